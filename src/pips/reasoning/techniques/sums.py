"""Arguments from one region's total: a sum, a ceiling or a floor.

A *make-up* of a total is the values that add up to it, in any order: 2+6, 3+5 and 4+4 are those of 8.
"""

from functools import lru_cache
from typing import NamedTuple

from pips.reasoning.core.bitsets import (
    ANY_VALUE,
    HIGHEST,
    LOWEST,
    PIPS,
    VALUES,
    WITH_FIRST,
    between,
    first_values,
    totalling,
    union,
    value_set,
)
from pips.reasoning.core.knowledge import Finding, Knowledge, Pair, narrowing
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques.supply import free_halves

# Beyond these, a player does not go through the possibilities in the head.
_MOST_MAKE_UPS = 4
_MOST_CELLS = 6


class TightSum(NamedTuple):
    """The least and the most that the region's unsettled cells can give."""

    region: RuledRegion
    least: int
    most: int


class Sums(NamedTuple):
    """The make-ups of a total, and for each cell the values that it has in them."""

    make_ups: tuple[tuple[int, ...], ...]
    values: tuple[int, ...]


class MakeUps(NamedTuple):
    """What the `free` halves can make in the region's unsettled cells, which had these `values` before."""

    region: RuledRegion
    values: tuple[int, ...]
    free: list[int]
    sums: Sums


class InsideSum(NamedTuple):
    """The ways on a pair that are too small, or else too big, as the `others` give at best `limit`."""

    region: RuledRegion
    pair: Pair
    others: list[int]
    too_small: bool
    limit: int


class ThirdHalf(NamedTuple):
    """`inner` must pair inside the region, and the half left over can't have the `barred` values.

    `third` holds the cell that is left over, if that is known.
    """

    region: RuledRegion
    inner: int
    third: set[int]
    barred: int


def tight_sum(known: Knowledge, region: RuledRegion) -> Finding | None:
    """A cell must supply what the others in its region can't reach, and leave room for the least that they
    give. For example, if three cells total 14 and one is at most 3, each of the others is at least 5.
    """
    cells, values, low, high = known.rest(region)
    if len(cells) < 2 or (len(cells) == 2 and low == high):
        return None
    least, most, allowed = _bounds(values, low, high)
    if allowed is None:
        return None
    return narrowing(known, dict(zip(cells, allowed, strict=True)), TightSum(region, least, most))


def make_ups(known: Knowledge, region: RuledRegion) -> Finding | None:
    """List the sums that make a region's total from the halves that are left. If there are few, each cell
    shows a number from one of them. For example, with no 2s or 3s left, 8 on two cells can only be 4+4.
    """
    cells, _, low, high = known.rest(region)
    if not 1 < len(cells) <= _MOST_CELLS:
        return None
    cells = sorted(cells, key=known.values.__getitem__)
    values, free = tuple(known.values[cell] for cell in cells), free_halves(known, region)
    sums = sums_from(free, values, low, high)
    if sums is None:
        return None
    return narrowing(known, dict(zip(cells, sums.values, strict=True)), MakeUps(region, values, free, sums))


def inside_sum(known: Knowledge, pair: Pair) -> Finding | None:
    """A domino wholly inside a region must leave a total that the other cells can supply. For example, if
    three cells total 10 and the third is at most 2, a domino on the first two totals at least 8.
    """
    region = known.region_of[pair[0]]
    if region is None or not region.adds_up or pair[1] not in region.cells:
        return None
    others = [cell for cell in region.cells if cell not in pair]
    least, most = (sum(end[known.values[cell]] for cell in others) for end in (LOWEST, HIGHEST))
    fitting = known.fits(*pair)
    small, big = fitting & totalling(0, region.low - most - 1), fitting & ~totalling(0, region.high - least)
    if (not small and not big) or region.high < least:
        return None
    facts = InsideSum(region, pair, others, bool(small), most if small else least)
    return Finding(facts, bans={pair: small or big})


def third_half(known: Knowledge, region: RuledRegion) -> Finding | None:
    """If a sum of three cells must hold a whole domino, the third half has to leave the total of some domino
    in the tray. For example, in a sum of 9 it can't be 2 unless some domino totals 7.
    """
    cells, _, total, high = known.rest(region)
    if len(cells) != 3 or total != high:
        return None
    partners, three = known.partners, set(cells)
    enclosed = [cell for cell in cells if partners[cell] and partners[cell].keys() <= three]
    if not enclosed:
        return None
    inner = min(enclosed, key=lambda cell: len(partners[cell]))
    lacking = value_set(value for value in PIPS if not known.tray & totalling(total - value, total - value))
    if third := three - {inner, *partners[inner]}:
        facts = ThirdHalf(region, inner, third, lacking & known.values[min(third)])
        return narrowing(known, dict.fromkeys(third, ANY_VALUE & ~lacking), facts)
    # Either of two cells may be the third, and it is whichever pairs with a cell outside.
    bans = {
        (cell, other): ways & WITH_FIRST[lacking]
        for cell in cells
        for other, ways in known.options(cell).items()
        if other not in three and ways & WITH_FIRST[lacking]
    }
    if not bans:
        return None
    return Finding(ThirdHalf(region, inner, third, first_values(union(bans.values()))), bans=bans)


def pairs_inside(known: Knowledge) -> list[Pair]:
    """The pairs that lie wholly inside a total of three cells or more."""
    return [
        (cell, other)
        for region in known.regions
        if region.adds_up and len(region.cells) > 2
        for cell in region.cells
        for other in known.partners[cell]
        if cell < other and known.region_of[other] is region
    ]


def sums_from(halves: list[int], values: tuple[int, ...], low: int, high: int) -> Sums | None:
    """How cells with these values can total `low` to `high`; None if there are too many make-ups to list."""
    # More halves of a value than there are cells make no difference. Capping the counts helps the cache.
    size = len(values)
    return _make_ups(values, low, high, tuple([size if count > size else count for count in halves]))


@lru_cache(maxsize=1 << 12)
def _bounds(values: tuple[int, ...], low: int, high: int) -> tuple[int, int, list[int] | None]:
    """The least and the most that some cells give, and what the total then allows each, if that is news."""
    least, most = sum(LOWEST[each] for each in values), sum(HIGHEST[each] for each in values)
    allowed = [each & between(low - most + HIGHEST[each], high - least + LOWEST[each]) for each in values]
    return least, most, None if tuple(allowed) == values else allowed


@lru_cache(maxsize=1 << 13)
def _make_ups(values: tuple[int, ...], low: int, high: int, halves: tuple[int, ...]) -> Sums | None:
    found: set[tuple[int, ...]] = set()
    shown = dict.fromkeys(values, 0)
    least = [sum(LOWEST[each] for each in values[index:]) for index in range(len(values) + 1)]
    most = [sum(HIGHEST[each] for each in values[index:]) for index in range(len(values) + 1)]

    def extend(parts: tuple[int, ...], total: int) -> None:
        index = len(parts)
        if total + least[index] > high or total + most[index] < low or len(found) > _MOST_MAKE_UPS:
            return
        if index == len(values):
            found.add(tuple(sorted(parts)))
            for each, part in zip(values, parts, strict=True):
                shown[each] |= 1 << part
            return
        # Cells with the same values are interchangeable, so one order of them is enough.
        start = parts[-1] if index and values[index] == values[index - 1] else 0
        for value in VALUES[values[index]]:
            if value >= start and parts.count(value) < halves[value]:
                extend((*parts, value), total + value)

    extend((), 0)
    if len(found) > _MOST_MAKE_UPS:
        return None
    return Sums(tuple(sorted(found)), tuple(shown[each] for each in values))
