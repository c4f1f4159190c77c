"""The two textbook searches, in plain Python: to read, to test against, and to measure against."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from math import inf
from time import monotonic

from pips.errors import OutOfTime
from pips.puzzle import Cell, Placement, Puzzle, Rule, Solution, domino_kind, neighbours


class Backtracking(ABC):
    """Lay a domino, look ahead, go deeper, and take it back.

    A strategy says which cell to cover next, and which placements are worth following.
    """

    def __init__(self, puzzle: Puzzle, timeout: float | None, max_nodes: int | None) -> None:
        self.puzzle = puzzle
        self.nodes = 0
        self._max_nodes = inf if max_nodes is None else max_nodes
        self._deadline = inf if timeout is None else monotonic() + timeout
        self._banned: set[Placement] = set()
        self._laid: list[Placement] = []
        self._spare = Counter(map(domino_kind, puzzle.dominoes))

        self.cells = puzzle.cells
        self.open = set(self.cells)
        self.touching = {cell: [n for n in neighbours(cell) if n in self.open] for cell in self.cells}
        self.region_of = puzzle.region_of()
        # How many halves in the tray show each value.
        self.pool = [sum(domino.count(pips) for domino in puzzle.dominoes) for pips in range(7)]
        # For each region's covered cells: their pips, their number, how many values they show, and how often
        # each.
        self.total = [0 for _ in puzzle.regions]
        self.filled = [0 for _ in puzzle.regions]
        self.distinct = [0 for _ in puzzle.regions]
        self.tally = [[0] * 7 for _ in puzzle.regions]

    @abstractmethod
    def next_cell(self) -> Cell:
        """The open cell to cover next."""

    def is_promising(self, placement: Placement) -> bool:
        """Whether to go on from the placement just made."""
        return all(self._rule_can_hold(self.region_of[cell]) for cell in placement.cells)

    def first(self, without: tuple[Placement, ...]) -> Solution | None:
        self._banned = {*without, *(placement.flipped() for placement in without)}
        return next(self.every(), None)

    def every(self) -> Iterator[Solution]:
        for placement in self.puzzle.placed:
            self._lay(placement, +1)
            if placement in self._banned or not self.is_promising(placement):
                return
        yield from self._completions()

    def close(self) -> None:
        self._laid.clear()

    def open_neighbours(self, cell: Cell) -> list[Cell]:
        return [other for other in self.touching[cell] if other in self.open]

    def _completions(self) -> Iterator[Solution]:
        if not self.open:
            yield self._solution()
            return
        if self.nodes >= self._max_nodes or monotonic() >= self._deadline:
            raise OutOfTime(f"the search gave up after {self.nodes:,} nodes")
        self.nodes += 1
        for placement in self._placements_on(self.next_cell()):
            self._lay(placement, +1)
            if placement not in self._banned and self.is_promising(placement):
                yield from self._completions()
            self._lay(placement, -1)

    def _placements_on(self, cell: Cell) -> Iterator[Placement]:
        for other in self.open_neighbours(cell):
            for (low, high), copies in self._spare.items():
                if copies:
                    yield Placement((cell, other), (low, high))
                    if low != high:
                        yield Placement((cell, other), (high, low))

    def _lay(self, placement: Placement, step: int) -> None:
        """Make a placement (+1) or take it back (-1)."""
        if step > 0:
            self._laid.append(placement)
        else:
            self._laid.pop()
        self._spare[domino_kind(placement.pips)] -= step
        self.open.symmetric_difference_update(placement.cells)
        for cell, pips in zip(placement.cells, placement.pips, strict=True):
            region = self.region_of[cell]
            was_shown = self.tally[region][pips] > 0
            self.pool[pips] -= step
            self.total[region] += step * pips
            self.filled[region] += step
            self.tally[region][pips] += step
            self.distinct[region] += (self.tally[region][pips] > 0) - was_shown

    def _rule_can_hold(self, index: int) -> bool:
        """In constant time, taking each open cell to be anything from 0 to 6."""
        region = self.puzzle.regions[index]
        if region.rule is Rule.EQUALS:
            return self.distinct[index] <= 1
        if region.rule is Rule.UNEQUAL:
            return self.distinct[index] == self.filled[index]
        return self.target_within(index, 0, 6 * (len(region.cells) - self.filled[index]))

    def target_within(self, index: int, least: int, most: int) -> bool:
        """Whether a region's total can come right if its open cells add from `least` to `most`."""
        region = self.puzzle.regions[index]
        wanted = region.target - self.total[index]
        match region.rule:
            case Rule.SUM:
                return least <= wanted <= most
            case Rule.LESS:
                return least < wanted
            case Rule.GREATER:
                return most > wanted
        return True

    def _solution(self) -> Solution:
        unclaimed = [*self._laid, *(placement.flipped() for placement in self._laid)]
        in_tray_order = []
        for domino in self.puzzle.dominoes:
            placement = next(candidate for candidate in unclaimed if candidate.pips == domino)
            unclaimed.remove(placement)
            unclaimed.remove(placement.flipped())
            in_tray_order.append(placement)
        return Solution(self.puzzle, tuple(in_tray_order))


class RowScan(Backtracking):
    """The `row-scan` strategy: cover the board as one reads a page."""

    def next_cell(self) -> Cell:
        # All before it is covered, so its open neighbours are to the right and below.
        return min(self.open)


class FewestNeighbours(Backtracking):
    """The `mrv` strategy: cover the cell with fewest open neighbours, and check regions against the tray."""

    def next_cell(self) -> Cell:
        best, least_room = self.cells[0], 5
        for cell in self.cells:
            if cell in self.open and (room := len(self.open_neighbours(cell))) < least_room:
                best, least_room = cell, room
                if room <= 1:
                    break
        return best

    def is_promising(self, placement: Placement) -> bool:
        return (
            super().is_promising(placement)
            and not self._strands_a_neighbour(placement)
            and all(map(self._pool_can_finish, range(len(self.puzzle.regions))))
        )

    def _strands_a_neighbour(self, placement: Placement) -> bool:
        return any(
            not self.open_neighbours(other)
            for cell in placement.cells
            for other in self.open_neighbours(cell)
        )

    def _pool_can_finish(self, index: int) -> bool:
        region, shown = self.puzzle.regions[index], self.tally[index]
        unfilled = len(region.cells) - self.filled[index]
        if not unfilled or region.rule is Rule.EMPTY:
            return True
        if region.rule is Rule.EQUALS:
            return any(self.pool[pips] >= unfilled and shown[pips] == self.filled[index] for pips in range(7))
        if region.rule is Rule.UNEQUAL:
            return sum(self.pool[pips] > 0 and not shown[pips] for pips in range(7)) >= unfilled
        return self.target_within(
            index, self._greedy_total(unfilled, range(7)), self._greedy_total(unfilled, range(6, -1, -1))
        )

    def _greedy_total(self, halves: int, order: Iterable[int]) -> int:
        """The pips on so many halves from the tray, taking the values in this order."""
        total = 0
        for pips in order:
            taken = min(halves, self.pool[pips])
            total += taken * pips
            halves -= taken
        return total
