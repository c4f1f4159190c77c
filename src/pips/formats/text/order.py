"""Where the cells with no rule go among the regions, since no rule line gives them a place."""

from collections.abc import Iterable
from heapq import merge

from pips.puzzle import Cell, Region


def with_free_cells(regions: Iterable[Region], free: Iterable[Cell]) -> list[Region]:
    """The regions in their own order, with one for each free cell slotted in by reading order."""
    singles = [Region([cell]) for cell in sorted(free)]
    return list(merge(regions, singles, key=lambda region: region.cells[0]))
