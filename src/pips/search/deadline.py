"""One time limit, shared by the many searches that an answer takes."""

from __future__ import annotations

from time import monotonic

from pips.errors import OutOfTime
from pips.puzzle import Puzzle, Solution
from pips.search.api import check_timeout, solve

# Nodes for a first try. Nearly every question about a board of the usual size is settled well within it.
QUICK = 2_000


class Deadline:
    def __init__(self, seconds: float | None) -> None:
        check_timeout(seconds, least=0)
        self._seconds = seconds
        self._start = monotonic()

    def left(self) -> float | None:
        """The seconds that remain, or None without a limit. Raises OutOfTime when there are none."""
        if self._seconds is None:
            return None
        left = self._seconds - (monotonic() - self._start)
        if left <= 0:
            raise OutOfTime(f"out of time after {self._seconds:g} s")
        return left

    def share(self, fraction: float) -> Deadline:
        """An earlier deadline, for a part of the work that must leave time for the rest."""
        if self._seconds is None:
            return self
        return Deadline(max(self._start + self._seconds - monotonic(), 0) * fraction)

    def solve(self, puzzle: Puzzle) -> Solution | None:
        return solve(puzzle, timeout=self.left())

    def solvable(self, puzzle: Puzzle, max_nodes: int | None) -> bool | None:
        """Whether there is a solution, or None if `max_nodes` are too few. Only the clock raises."""
        try:
            return solve(puzzle, timeout=self.left(), max_nodes=max_nodes) is not None
        except OutOfTime:
            self.left()
            return None
