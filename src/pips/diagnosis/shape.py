"""Can dominoes cover these cells at all, and if not, why not?"""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from pips.puzzle import Cell, cell_name, counted, islands, neighbours
from pips.wording import listed_briefly


class ShapeFault(NamedTuple):
    """Why a shape cannot be tiled, and the cells that show it."""

    reason: str
    cells: tuple[Cell, ...]


def tiling(
    cells: Collection[Cell], around: Callable[[Cell], Sequence[Cell]] = neighbours
) -> dict[Cell, Cell]:
    """Each cell's partner in a largest set of dominoes. `around` gives the order in which to try pairs."""
    board = set(cells)
    partner: dict[Cell, Cell] = {}

    def pair_up(cell: Cell, tried: set[Cell]) -> bool:
        for other in around(cell):
            if other in board and other not in tried:
                tried.add(other)
                if other not in partner or pair_up(partner[other], tried):
                    partner[cell], partner[other] = other, cell
                    return True
        return False

    for cell in cells:
        if sum(cell) % 2:
            pair_up(cell, set())
    return partner


def shape_fault(cells: Collection[Cell]) -> ShapeFault | None:
    """The plainest reason why dominoes cannot cover the cells, or None when they can."""
    odd = [island for island in islands(cells) if len(island) % 2]
    if odd:
        return _odd_island(min(odd, key=len), len(cells))
    partner = tiling(cells)
    board = set(cells)
    crowds = [_crowd(cell, board, partner) for cell in sorted(cells) if cell not in partner]
    if not crowds:
        return None
    crowd, homes = min(crowds, key=lambda pair: len(pair[0]))
    reason = (
        f"Dominoes cannot cover this shape: {counted(len(crowd), 'cell')} "
        f"({listed_briefly(map(cell_name, crowd))}) "
        f"need a partner each, and between them they touch only {len(homes)} "
        f"({listed_briefly(map(cell_name, homes))})."
    )
    return ShapeFault(reason, tuple(sorted(crowd + homes)))


def _odd_island(island: list[Cell], board_size: int) -> ShapeFault:
    first = cell_name(island[0])
    if len(island) == 1:
        return ShapeFault(f"Cell {first} touches no other cell, so no domino can cover it.", tuple(island))
    what = "The shape" if len(island) == board_size else f"The island at {first}"
    return ShapeFault(
        f"{what} has {len(island)} cells, an odd number, so dominoes cannot cover it.", tuple(island)
    )


def _crowd(bare: Cell, board: set[Cell], partner: dict[Cell, Cell]) -> tuple[list[Cell], list[Cell]]:
    """Cells that compete with a bare one, and their neighbours, who are one too few (Hall's theorem)."""
    crowd = [bare]
    homes: set[Cell] = set()
    for cell in crowd:
        fresh = [other for other in neighbours(cell) if other in board and other not in homes]
        homes.update(fresh)
        crowd += [partner[other] for other in fresh]
    return sorted(crowd), sorted(homes)
