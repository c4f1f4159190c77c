"""Partial credit: the most of some placements that any one solution has."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from pips.errors import InvalidPuzzle, OutOfTime
from pips.puzzle import Placement, Puzzle
from pips.search import solutions
from pips.search.deadline import Deadline

# Up to this many solutions are listed once, after which an answer needs no search.
_MOST_LISTED = 256


class Overlap:
    """Compares any number of answers with the solutions of one puzzle. `timeout` is for each answer."""

    def __init__(self, puzzle: Puzzle, timeout: float | None = None) -> None:
        self._puzzle, self._timeout = puzzle, timeout
        self._listed: list[frozenset[Placement]] = []
        self._lists_all = False
        with suppress(OutOfTime):
            for solution in islice(solutions(puzzle, timeout=timeout), _MOST_LISTED):
                self._listed.append(_as_set(solution))
            self._lists_all = len(self._listed) < _MOST_LISTED

    def most(self, placements: Iterable[Placement]) -> int:
        """The placements may clash with each other, the board or the tray. Raises OutOfTime."""
        given = _as_set(placements)
        best = max((len(given & solution) for solution in self._listed), default=0)
        if self._lists_all or best == len(given):
            return best
        deadline, placed = Deadline(self._timeout), _as_set(self._puzzle.placed)

        def can_finish(chosen: list[Placement]) -> bool:
            try:
                return deadline.solve(self._puzzle.with_placed([*placed, *chosen])) is not None
            except InvalidPuzzle:
                return False

        def extend(chosen: list[Placement], candidates: list[Placement]) -> None:
            """Branch and bound: keep each candidate in turn, with only the later ones that can join it."""
            nonlocal best
            size = len(given & placed) + len(chosen)
            best = max(best, size)
            fitting = [each for each in candidates if can_finish([*chosen, each])]
            for index, each in enumerate(fitting):
                if size + len(fitting) - index > best:
                    extend([*chosen, each], fitting[index + 1 :])

        if not can_finish([]):
            return 0
        extend([], sorted(given - placed))
        return best


def _as_set(placements: Iterable[Placement]) -> frozenset[Placement]:
    return frozenset(placement.normalized() for placement in placements)
