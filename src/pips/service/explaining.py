"""Explain a puzzle, hint at its next move, and rate it."""

from dataclasses import dataclass
from typing import Annotated

from pips import reasoning
from pips.errors import OutOfTime
from pips.puzzle import Puzzle
from pips.reasoning import Explanation, Hint, Rating
from pips.service.options import Option, Timeout
from pips.service.replies import TimedOut


def explain(puzzle: Puzzle, *, timeout: Timeout = None) -> Explanation:
    """Argue step by step from `placed` to a solution."""
    return reasoning.explain(puzzle, timeout=timeout)


def hint(
    puzzle: Puzzle,
    *,
    about: Annotated[str | None, Option("A cell (r2c3) or a domino (5-1) to ask about.")] = None,
    timeout: Timeout = None,
) -> Hint:
    """Argue from `placed` up to the next placement."""
    return reasoning.hint(puzzle, about=about, timeout=timeout)


@dataclass(frozen=True, slots=True)
class RatingTimedOut(TimedOut):
    score: None = None
    grade: None = None


def rate(puzzle: Puzzle, *, timeout: Timeout = None) -> Rating | RatingTimedOut:
    """Score and grade a puzzle's difficulty."""
    try:
        return reasoning.rate(puzzle, timeout=timeout)
    except OutOfTime:
        return RatingTimedOut()
