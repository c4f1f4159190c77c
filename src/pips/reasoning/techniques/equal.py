"""Arguments from the halves that equal regions need."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pips.puzzle import Rule
from pips.reasoning.core.bitsets import (
    ANY_VALUE,
    DOUBLES,
    IS_SINGLE,
    VALUES,
    WITH_FIRST,
    WITH_SECOND,
    each_bit,
    kinds_of,
    union,
    way_of,
)
from pips.reasoning.core.knowledge import Finding, Knowledge, Pair, narrowing
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques.supply import Block, unclaimed

_MOST_RIVALS = 4
_MOST_LISTED = 4


class EnoughHalves(NamedTuple):
    """Each region needs at least `size` equal halves. Of their possible `values`, `enough` have so many."""

    regions: tuple[RuledRegion, ...]
    size: int
    values: int
    enough: int


class OneCount(NamedTuple):
    """Equal regions that compete for the tray, and the size and possible values of each."""

    regions: tuple[RuledRegion, ...]
    blocks: tuple[Block, ...]


class UsableHalves(NamedTuple):
    """The `short` values have too few halves for the region, as the `useless` ways have nowhere to end."""

    region: RuledRegion
    short: int
    useless: int


def enough_halves(known: Knowledge, regions: tuple[RuledRegion, ...]) -> Finding | None:
    """An equal region needs as many halves of one value as it has cells. So a region of four can't be 2s if
    only three 2s are left, once other cells and regions have taken those that they are sure to need.
    """
    possible, size = 0, len(known.values)
    for region in regions:
        values = known.values[region.cells[0]]
        if IS_SINGLE[values] or known.region_of[region.cells[0]] is None:
            return None
        possible, size = possible | values, min(size, len(region.cells))
    enough = with_enough(unclaimed(known), size, possible)
    if enough == possible:
        return None
    allowed = {cell: enough for region in regions for cell in region.cells}
    finding = narrowing(known, allowed, EnoughHalves(regions, size, possible, enough))
    return None if finding and finding.contradiction and enough else finding


def one_count(known: Knowledge, regions: tuple[RuledRegion, ...]) -> Finding | None:
    """Equal regions draw on the same tray, so a value is possible for one only if the others can still be
    filled. For example, with four 6s and three 2s, a region of four takes the 6s and one of three the 2s.
    """
    if any(region not in known.regions or IS_SINGLE[known.values[region.cells[0]]] for region in regions):
        return None
    free = unclaimed(known)
    blocks = tuple((len(region.cells), known.values[region.cells[0]]) for region in regions)
    if not all(with_enough(free, *block) for block in blocks):
        return None
    shown = zip(regions, shared_out(blocks, tuple(free)), strict=True)
    allowed = {cell: values for region, values in shown for cell in region.cells}
    return narrowing(known, allowed, OneCount(regions, blocks))


def usable_halves(known: Knowledge, region: RuledRegion) -> Finding | None:
    """A half can help to fill an equal region only if the rest of its domino has somewhere to go. Count only
    those halves, and rule out each value that then has fewer than the region has cells.
    """
    values, size = known.values[region.cells[0]], len(region.cells)
    exits, inner = exits_of(known, region)
    outward = WITH_SECOND[union(known.values[cell] for cell in exits)] & known.tray
    free, short, useless = unclaimed(known), 0, 0
    for value in () if IS_SINGLE[values] else VALUES[values]:
        double = way_of(value, value)
        usable = dominoes_left(known, outward & WITH_FIRST[1 << value] & ~DOUBLES)
        # A double gives two halves if it can lie inside the region, and one if it can only reach in.
        usable += known.copies.get(double, 0) * (2 if inner else bool(outward & double))
        if usable < size <= free[value]:
            short |= 1 << value
            useless |= known.tray & WITH_FIRST[1 << value] & ~outward & ~(DOUBLES if inner else 0)
    if not short or kinds_of(useless).bit_count() > _MOST_LISTED:
        return None
    allowed = dict.fromkeys(region.cells, ANY_VALUE & ~short)
    return narrowing(known, allowed, UsableHalves(region, short, useless))


def equal_regions(known: Knowledge) -> list[RuledRegion]:
    return [region for region in known.board.large_regions if region.rule is Rule.EQUALS]


def rival_regions(known: Knowledge) -> list[tuple[RuledRegion, ...]]:
    """The two, three or four equal regions that have the fewest values to choose from."""
    free = unclaimed(known)
    choice = {
        region: with_enough(free, len(region.cells), values)
        for region in known.regions
        if region.rule is Rule.EQUALS
        and len(region.cells) > 1
        and not IS_SINGLE[values := known.values[region.cells[0]]]
    }
    regions = sorted(choice, key=lambda region: (choice[region].bit_count(), -len(region.cells)))
    groups = [tuple(regions[:count]) for count in range(2, min(len(regions), _MOST_RIVALS) + 1)]
    return [group for group in groups if union(map(choice.__getitem__, group)).bit_count() <= len(group) + 1]


def exits_of(known: Knowledge, region: RuledRegion) -> tuple[list[int], list[Pair]]:
    """The cells outside a region that it may pair with, and the pairs inside it."""
    pairs = [(cell, other) for cell in region.cells for other in known.partners[cell]]
    exits = dict.fromkeys(other for _, other in pairs if other not in region.cells)
    return list(exits), [(cell, other) for cell, other in pairs if cell < other and other not in exits]


def dominoes_left(known: Knowledge, ways: int) -> int:
    """How many dominoes are left that can lie in these ways."""
    return sum(map(known.copies.__getitem__, each_bit(kinds_of(ways))))


def with_enough(halves: list[int], size: int, among: int) -> int:
    """Those of some values that have enough halves for an equal region of this size."""
    return sum([1 << value for value in VALUES[among & ANY_VALUE] if halves[value] >= size])


@lru_cache(maxsize=1 << 12)
def shared_out(blocks: tuple[Block, ...], halves: tuple[int, ...]) -> tuple[int, ...]:
    """For each block, the values that it has in some sharing of the halves among them all."""
    shown = [0] * len(blocks)
    for picks in product(
        *([value for value in VALUES[among] if halves[value] >= size] for size, among in blocks)
    ):
        left = list(halves)
        for (size, _), value in zip(blocks, picks, strict=True):
            left[value] -= size
        if all(left[value] >= 0 for value in picks):
            shown = [values | 1 << value for values, value in zip(shown, picks, strict=True)]
    return tuple(shown)
