"""The `row-scan` strategy: cover the board as one reads a page."""

from pips.puzzle import Cell
from pips.search.classic.backtracking import Backtracking


class RowScan(Backtracking):
    def next_cell(self) -> Cell:
        # All before it is covered, so its open neighbours are to the right and below.
        return min(self.open)
