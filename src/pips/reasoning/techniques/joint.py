"""Arguments from the few sets of dominoes that can cover two or three cells of one region together."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from pips.puzzle import Rule
from pips.reasoning.core.bitsets import (
    ANY_VALUE,
    WITH_FIRST,
    dominoes_of,
    first_values,
    kinds_of,
    turned,
    union,
    way_of,
)
from pips.reasoning.core.knowledge import Finding, Knowledge, narrowing
from pips.reasoning.core.numbering import Move, RuledRegion, ordered

# Beyond these, nobody matches the dominoes up in the head.
_MOST_CELLS = 3
_MOST_PARTNERS = 7
_MOST_WAYS = 12
_MOST_SETS = 3

Covering = tuple[Move, ...]
_Options = tuple[tuple[int, tuple[tuple[int, int], ...]], ...]
"""Each cell, with its neighbours and the ways that fit there."""


class Joint(NamedTuple):
    """Some cells of a region, and every set of moves that covers them and meets its rule."""

    region: RuledRegion
    cells: tuple[int, ...]
    coverings: list[Covering]


def joint_fit(known: Knowledge, cells: tuple[int, ...]) -> Finding | None:
    """Take two or three cells of one region, and list the sets of moves that cover them all and meet its
    rule. If the list is short and every set has the same move in it, that move is made.
    """
    joint = _joint(known, cells)
    if not joint or not joint.coverings:
        return None
    common = set.intersection(*map(set, joint.coverings))
    return Finding(joint, place=min(common)) if common else None


def joint_halves(known: Knowledge, cells: tuple[int, ...]) -> Finding | None:
    """Take two or three cells of one region, and list the sets of moves that cover them all and meet its
    rule. If the list is short, a cell that every set covers shows a half that one of them puts there.
    """
    joint = _joint(known, cells)
    if joint is None:
        return None
    region, _, found = joint
    if not found:
        return Finding(joint, contradiction=True)
    shown = [
        {
            cell: first_values(ways)
            for one, other, way in moves
            for cell, ways in ((one, way), (other, turned(way)))
        }
        for moves in found
    ]
    covered = [cell for cell in shown[0] if all(cell in each for each in shown)]
    values = {cell: union(each[cell] for each in shown) for cell in covered}
    if region.rule is Rule.EQUALS:
        values |= dict.fromkeys(region.cells, values[cells[0]])
    return narrowing(known, values, joint)


@lru_cache(maxsize=1)
def tight_cells(known: Knowledge) -> list[tuple[int, ...]]:
    """The cells worth taking together: those left in a small total, or an equal region's hardest to cover."""
    groups: list[tuple[int, ...]] = []
    for region in known.board.large_regions:
        cells = (
            known.rest(region).cells
            if region.adds_up
            else [cell for cell in region.cells if known.partners[cell]]
        )
        if region.rule is Rule.UNEQUAL or len(cells) < 2 or (region.adds_up and len(cells) > _MOST_CELLS):
            continue
        ways = {cell: known.covers(cell).bit_count() for cell in cells}
        cells = sorted(cells, key=ways.__getitem__)[:_MOST_CELLS]
        if ways[cells[0]] <= _MOST_WAYS:
            groups += combinations(cells, 2) if region.rule is Rule.EQUALS and len(cells) > 2 else ()
            groups.append(tuple(cells))
    return groups


@lru_cache(maxsize=32)
def _joint(known: Knowledge, cells: tuple[int, ...]) -> Joint | None:
    """None if there is too much to go through."""
    region = known.region_of[cells[0]]
    if (
        region is None
        or region in known.broken
        or sum(len(known.partners[cell]) for cell in cells) > _MOST_PARTNERS
    ):
        return None
    options = tuple((cell, tuple(known.options(cell).items())) for cell in cells)
    rest = known.rest(region)
    if not all(ways for _, ways in options) or (region.adds_up and set(rest.cells) != set(cells)):
        return None
    found = _few_coverings(options, (rest.low, rest.high) if region.adds_up else None, known.without_twin())
    return None if found is None else Joint(region, cells, found)


@lru_cache(maxsize=1 << 11)
def _few_coverings(options: _Options, total: tuple[int, int] | None, lone: int) -> list[Covering] | None:
    """The cells make the `total`, or are equal if there is none. No `lone` domino is used twice."""
    cells = dict(options)

    def extend(moves: Covering, shown: dict[int, int], used: int) -> Iterator[Covering]:
        values = [shown[cell] for cell in cells if cell in shown]
        if len(values) == len(cells):
            if total is None or total[0] <= sum(values) <= total[1]:
                yield moves
            return
        cell = next(cell for cell in cells if cell not in shown)
        free = WITH_FIRST[1 << values[0] if values and total is None else ANY_VALUE] & ~(used | turned(used))
        for other, ways in cells[cell]:
            for first, second in () if other in shown else dominoes_of(ways & free):
                move, now = ordered((cell, other, way_of(first, second))), {cell: first, other: second}
                yield from extend((*moves, move), shown | now, used | kinds_of(move[2]) & lone)

    found, sets = [], set()
    for moves in extend((), {}, 0):
        found.append(moves)
        sets.add(kinds_in(moves))
        if len(sets) > _MOST_SETS:
            return None
    return found


def kinds_in(moves: Covering) -> tuple[int, ...]:
    return tuple(sorted(kinds_of(way) for _, _, way in moves))
