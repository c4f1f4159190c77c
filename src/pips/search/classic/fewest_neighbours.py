"""The `mrv` strategy: cover the cell with fewest open neighbours, and check regions against the tray."""

from collections.abc import Iterable

from pips.puzzle import Cell, Placement, Rule
from pips.search.classic.backtracking import Backtracking


class FewestNeighbours(Backtracking):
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
