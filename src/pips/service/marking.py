"""Mark answers to puzzles."""

from contextlib import suppress
from dataclasses import dataclass

from pips.diagnosis.overlap import Overlap
from pips.errors import OutOfTime
from pips.formats.answers.marking import Mark, mark
from pips.puzzle import Puzzle
from pips.reasoning import rate
from pips.results import Inline, Result
from pips.service.rating import date_and_level


@dataclass(frozen=True, slots=True)
class MarkedAnswer(Result):
    mark: Inline[Mark]
    right_dominoes: int | None
    """The most of its placements that any one solution has, or null if time ran out."""
    level: str | None
    """The level under which the puzzle was published, if its name says."""
    grade: str | None
    """Our own rating of the puzzle, or null if it has no solution or time ran out."""


class Marker:
    """Marks the answers to one puzzle, and does once the work that they share."""

    def __init__(self, puzzle: Puzzle, *, graded: bool, timeout: float | None) -> None:
        self._puzzle = puzzle
        self._overlap = Overlap(puzzle, timeout)
        _, self._level = date_and_level(puzzle)
        self._grade: str | None = None
        if graded:
            with suppress(OutOfTime):
                self._grade = rate(puzzle, timeout=timeout).grade

    def verify(self, answer: object) -> MarkedAnswer:
        marked = mark(self._puzzle, answer)
        right: int | None = len(marked.placements)
        if marked.status != "right":
            try:
                right = self._overlap.most(marked.placements)
            except OutOfTime:
                right = None
        return MarkedAnswer(marked, right, self._level, self._grade)
