"""Explain a puzzle as a good player would, hint from the player's position, and rate the difficulty."""

from pips.reasoning.explanation import Explanation, explain
from pips.reasoning.hints import Hint, hint
from pips.reasoning.rating import GRADE_STARTS, GRADES, Rating, deducible, rate, rate_within
from pips.reasoning.steps import Statement, Step

__all__ = [
    "GRADES",
    "GRADE_STARTS",
    "Explanation",
    "Hint",
    "Rating",
    "Statement",
    "Step",
    "deducible",
    "explain",
    "hint",
    "rate",
    "rate_within",
]
