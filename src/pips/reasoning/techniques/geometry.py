"""Arguments from the shape alone."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pips.reasoning.core.knowledge import Finding, Knowledge, Pair
from pips.search.matching import pair_up

_Shape = tuple[tuple[int, ...] | None, ...]
"""For each cell, the neighbours that it may pair with, or None if it is covered."""


class Stranded(NamedTuple):
    """Cells that can't all be covered, since they have fewer `partners` between them than they need.

    `island` is all the open cells that they are connected to.
    """

    cells: list[int]
    partners: list[int]
    island: set[int]


def only_neighbour(known: Knowledge, cell: int) -> Finding | None:
    """Every cell shares a domino with one of its neighbours. So a cell with one neighbour left pairs with
    it, and a cell with none is a dead end.
    """
    partners = known.partners[cell]
    if len(partners) > 1 or not known.is_open(cell):
        return None
    if not partners:
        return Finding(cell, contradiction=True)
    (other,) = partners
    return Finding(cell, joins=((cell, other),)) if len(known.partners[other]) > 1 else None


def corridor(known: Knowledge, cell: int) -> Finding | None:
    """A cell with one neighbour left pairs with it. That can leave the next cell with one neighbour too, and
    so on, which fixes a whole run of pairs, as along a corridor one cell wide.
    """
    partners = known.partners
    if len(partners[cell]) != 1:
        return None
    run = [(cell, next(iter(partners[cell])))]
    taken = set(run[0])
    for _, end in run:
        for near in partners[end]:
            left = [other for other in partners[near] if other not in taken]
            if near not in taken and len(left) == 1:
                run.append((near, left[0]))
                taken.update(run[-1])
    return Finding(run, joins=tuple(run)) if len(run) > 1 else None


def narrow_neck(known: Knowledge, pair: Pair) -> Finding | None:
    """Dominoes fill an even number of cells. So if an area with an odd number of cells meets the rest of the
    board at only one pair of cells, a domino lies across that pair.
    """
    cell, other = pair
    partners = known.partners
    if other not in partners[cell] or len(partners[cell]) == 1 or len(partners[other]) == 1:
        return None
    side = connected(known, cell, {other})
    if len(side) % 2 == 0 or any(near in side for near in partners[other] if near != cell):
        return None
    return Finding(pair, joins=(pair,))


def cut_off(known: Knowledge, pair: Pair) -> Finding | None:
    """All the other cells must still pair up once a domino is laid. So no domino lies where it would leave a
    cell on its own, an area with an odd number of cells, or some cells with too few neighbours between them.
    """
    return Finding(pair, walls=(pair,)) if pair in blocked_pairs(known) else None


def untileable(known: Knowledge, _: None) -> Finding | None:
    """If the open cells can't all be paired up with their neighbours, the position is a dead end, whatever
    the dominoes show.
    """
    return Finding(None, contradiction=True) if _survey(_shape(known))[0] is None else None


def necks(known: Knowledge) -> Iterable[Pair]:
    """The pairs that lie in every tiling, since any neck is one of them."""
    return _survey(_shape(known))[0] or ()


def blocked_pairs(known: Knowledge) -> tuple[Pair, ...]:
    """The pairs that lie in no tiling."""
    return _survey(_shape(known))[1]


def connected(known: Knowledge, start: int, avoiding: set[int]) -> set[int]:
    """The cells that can be reached from one, each step being to a possible partner."""
    seen, queue = {start}, [start]
    for cell in queue:
        for other in known.partners[cell]:
            if other not in seen and other not in avoiding:
                seen.add(other)
                queue.append(other)
    return seen


def stranded(known: Knowledge, taken: set[int]) -> Stranded:
    """The fewest cells found that show why the open cells, less those taken, can't be tiled."""
    left = {
        cell: tuple(other for other in known.partners[cell] if other not in taken)
        for cell in known.open
        if cell not in taken
    }
    cells, partners = min(pair_up(left)[1], key=lambda found: len(found[0]))
    return Stranded(list(cells), list(partners), connected(known, min(cells), taken))


@lru_cache(maxsize=1)
def _shape(known: Knowledge) -> _Shape:
    shape: list[tuple[int, ...] | None] = [None] * len(known.partners)
    for cell in known.open:
        shape[cell] = tuple(known.partners[cell])
    return tuple(shape)


@lru_cache(maxsize=512)
def _survey(shape: _Shape) -> tuple[tuple[Pair, ...] | None, tuple[Pair, ...]]:
    """The pairs in every tiling (None if there is no tiling), and the pairs in none."""
    near = {cell: others for cell, others in enumerate(shape) if others is not None}
    mate, unmatched = pair_up(near)
    if unmatched:
        return None, ()
    # Start from one tiling. If a cell takes another neighbour, that neighbour's mate is displaced and must
    # take another in turn. The new pair is possible exactly when this can lead back to the first cell, which
    # closes an alternating cycle. `reach` has a bit for each cell that a cell can displace, however far off.
    reach = {cell: 1 << cell for cell in near}
    order, growing = list(near), True
    while growing:
        growing = False
        order.reverse()
        for cell in order:
            before = found = reach[cell]
            for other in near[cell]:
                found |= reach[mate[other]]
            if found != before:
                reach[cell], growing = found, True
    blocked = {(cell, other) for cell in near for other in near[cell] if not reach[mate[other]] >> cell & 1}
    fixed = tuple(
        (cell, mate[cell])
        for cell in near
        if cell < mate[cell] and sum((cell, other) not in blocked for other in near[cell]) == 1
    )
    return fixed, tuple(sorted(pair for pair in blocked if pair[0] < pair[1]))
