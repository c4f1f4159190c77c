"""Explain a puzzle, and hint at its next move."""

from typing import Annotated

from pips import reasoning
from pips.puzzle import Puzzle
from pips.reasoning import Explanation, Hint
from pips.service.options import Option, Timeout


def explain(puzzle: Puzzle, *, timeout: Timeout = None) -> Explanation:
    """Argue step by step from `placed` to a solution."""
    return reasoning.explain(puzzle, timeout=timeout)


def hint(
    puzzle: Puzzle,
    *,
    about: Annotated[
        str | None, Option("A cell (r2c3), a domino (5-1) or a region (B, region r2c3) to ask about.")
    ] = None,
    timeout: Timeout = None,
) -> Hint:
    """Argue from `placed` up to the next placement."""
    return reasoning.hint(puzzle, about=about, timeout=timeout)
