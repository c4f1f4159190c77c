"""Mark answers to puzzles, and sort the puzzles by difficulty for a summary."""

from dataclasses import dataclass

from pips.errors import OutOfTime
from pips.formats import LEVELS
from pips.formats.answers.marking import Mark, mark
from pips.puzzle import Puzzle
from pips.reasoning import rate
from pips.results import Inline, Result
from pips.service.options import Timeout


@dataclass(frozen=True, slots=True)
class GradedMark(Result):
    mark: Inline[Mark]
    grade: str


def verify(puzzle: Puzzle, answer: object, grade: str) -> GradedMark:
    """Mark one answer. `grade` comes from `grade_of`, which is asked once for all of a puzzle's answers."""
    return GradedMark(mark(puzzle, answer), grade)


def grade_of(puzzle: Puzzle, *, timeout: Timeout) -> str:
    """The level under which a puzzle was published, or else our own grade, or else `ungraded`."""
    day, _, level = puzzle.name.rpartition("/")
    if day and level in LEVELS:
        return level
    try:
        return rate(puzzle, timeout=timeout).grade or "ungraded"
    except OutOfTime:
        return "ungraded"
