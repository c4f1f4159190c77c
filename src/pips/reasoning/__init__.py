"""Explain a puzzle as a good player would, hint from the player's position, and rate the difficulty.

Each layer imports only those below it:

    explanation, hints, rating    the operations, and `steps`, which makes their results
    lessons                       the techniques, grouped into the ideas that a player learns
    engine/                       finds a short proof for each placement
    wording/                      the English for each technique, which also gives a proof its length
    techniques/                   the logic of each technique
    core/                         the numbered board, what is known of it, and what an argument is
"""

from pips.reasoning.explanation import Explanation, explain
from pips.reasoning.game_review import Review, review
from pips.reasoning.hints import Hint, check, hint
from pips.reasoning.lessons import LESSONS, Lesson
from pips.reasoning.rating import GRADE_STARTS, GRADES, Rating, deducible, rate, rate_within
from pips.reasoning.steps import Statement, Step

__all__ = [
    "GRADES",
    "GRADE_STARTS",
    "LESSONS",
    "Explanation",
    "Hint",
    "Lesson",
    "Rating",
    "Review",
    "Statement",
    "Step",
    "check",
    "deducible",
    "explain",
    "hint",
    "rate",
    "rate_within",
    "review",
]
