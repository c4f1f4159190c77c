"""Can dominoes cover these cells at all? If not, why not, and what would mend the shape?"""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from pips.limits import MAX_SIDE
from pips.puzzle import Cell, counted, islands, neighbours
from pips.search.matching import pair_up
from pips.sentence import Sentence, cell_ref, sentence, text_only
from pips.wording import listed, listed_briefly


class ShapeFault(NamedTuple):
    """Why a shape cannot be tiled, and the cells that show it."""

    reason: Sentence
    cells: tuple[Cell, ...]


class Mend(NamedTuple):
    """Cells to add and to drop, after which dominoes can cover the shape."""

    add: tuple[Cell, ...]
    drop: tuple[Cell, ...]

    @property
    def text(self) -> Sentence:
        add, drop = (listed(map(cell_ref, cells)) for cells in self)
        change = f"Moving {drop} to {add}" if add and drop else f"Adding {add}" if add else f"Dropping {drop}"
        return sentence(f"{change} would let dominoes cover it.")


def tiling(
    cells: Collection[Cell], around: Callable[[Cell], Sequence[Cell]] = neighbours
) -> dict[Cell, Cell]:
    """Each cell's partner in a largest set of dominoes. `around` gives the order in which to try pairs."""
    return pair_up(_adjacency(cells, around))[0]


def contacts(cells: Collection[Cell]) -> int:
    """How many pairs of cells touch: the places where a domino could lie."""
    return sum(map(len, _adjacency(cells).values())) // 2


def shape_fault(cells: Collection[Cell]) -> ShapeFault | None:
    """The plainest reason why dominoes cannot cover the cells, or None when they can."""
    odd = [island for island in islands(cells) if len(island) % 2]
    if odd:
        return _odd_island(min(odd, key=len), len(cells))
    groups = _crowded_groups(cells)
    if not groups:
        return None
    group, partners = map(sorted, min(groups, key=lambda pair: len(pair[0])))
    reason = (
        f"Dominoes cannot cover this shape: {counted(len(group), 'cell')} "
        f"({listed_briefly(map(cell_ref, group))}) "
        f"need a partner each, and between them they touch only {len(partners)} "
        f"({listed_briefly(map(cell_ref, partners))})."
    )
    return ShapeFault(sentence(reason), tuple(sorted(group + partners)))


def mend_shape(cells: Collection[Cell]) -> Mend | None:
    """The fewest cells to drop, or the one to add or move, so that dominoes can cover the shape.

    None when they already can. Of equal changes it takes the one that leaves the smoothest outline.
    """
    board = set(cells)

    def touching(cell: Cell) -> int:
        return len(board.intersection(neighbours(cell)))

    groups = _crowded_groups(board)
    spare = sorted({cell for group, _ in groups for cell in group})
    mends = []
    if len(groups) == 1:
        mends = [Mend((), (cell,)) for cell in spare] + [Mend((gap,), ()) for gap in mending_gaps(board)]
    elif len(groups) == 2:
        mends = [Mend((gap,), (cell,)) for cell in spare for gap in mending_gaps(board - {cell})]
    mends = [mend for mend in mends if all(0 <= at < MAX_SIDE for cell in mend.add for at in cell)]
    if mends:
        # The key is half the growth of the outline. Adding a cell that touches two others hides two edges
        # and shows two, so it changes nothing; one that touches three fills a notch.
        return min(
            mends,
            key=lambda mend: sum(2 - touching(c) for c in mend.add) + sum(touching(c) - 2 for c in mend.drop),
        )
    return Mend((), tuple(sorted(board - tiling(sorted(board)).keys()))) if groups else None


def mending_gaps(cells: Collection[Cell]) -> Iterator[Cell]:
    """Each place where one more cell lets dominoes cover the shape. It may be in row or column -1."""
    groups = _crowded_groups(cells)
    if len(groups) == 1:
        yield from sorted({gap for cell in groups[0][0] for gap in neighbours(cell)}.difference(cells))


def _adjacency(
    cells: Collection[Cell], around: Callable[[Cell], Sequence[Cell]] = neighbours
) -> dict[Cell, list[Cell]]:
    board = set(cells)
    return {cell: [other for other in around(cell) if other in board] for cell in cells}


def _crowded_groups(cells: Collection[Cell]) -> list[tuple[set[Cell], set[Cell]]]:
    """For each cell that a largest tiling leaves bare: some cells, and the fewer cells that they touch.

    Such a group proves that there is no tiling (Hall's theorem). In a T of four cells, each of the three
    tips needs the middle one as its partner.
    """
    return pair_up(_adjacency(sorted(cells)))[1]


def _odd_island(island: list[Cell], board_size: int) -> ShapeFault:
    first = cell_ref(island[0])
    if len(island) == 1:
        reason = f"{text_only('Cell ')}{first} touches no other cell, so no domino can cover it."
    else:
        what = "The shape" if len(island) == board_size else f"The island at {first}"
        reason = f"{what} has {len(island)} cells, an odd number, so dominoes cannot cover it."
    return ShapeFault(sentence(reason), tuple(island))
