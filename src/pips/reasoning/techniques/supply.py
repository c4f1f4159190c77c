"""How many halves of some values each region needs, and so how many are free for the others."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pips.puzzle import Rule
from pips.reasoning.core.bitsets import HIGHEST, IS_SINGLE, LOWEST, PIPS, VALUES, union
from pips.reasoning.core.knowledge import Knowledge, Rest
from pips.reasoning.core.numbering import RuledRegion

# Beyond this, nobody works out in the head what a region needs.
_MOST_CELLS = 8

Block = tuple[int, int]
"""Cells that all show the same value: how many they are, and the values that they may show."""


class Claim(NamedTuple):
    """The fewest and the most halves, of some values, that a region's unsettled cells can take."""

    region: RuledRegion
    cells: list[int]
    fewest: int
    most: int


class _Tally(NamedTuple):
    groups: list[tuple[RuledRegion, Rest]]
    """The regions whose rule may bear on a count."""
    unclaimed: list[int]


def claims(known: Knowledge, wanted: int) -> tuple[list[Claim], list[int]]:
    """The claims of the regions whose rule bears on the count, and the open cells that count singly."""
    found: list[Claim] = []
    grouped: list[int] = []
    for region, (cells, values, low, high) in _tally(known).groups:
        if counts := _counts(region.rule, values, low, high, wanted):
            found.append(Claim(region, cells, *counts))
            grouped += cells
    return found, [cell for cell in known.open if cell not in grouped] if grouped else known.open


def unclaimed(known: Knowledge) -> list[int]:
    """For each value, the halves that no settled cell and no region is sure to need."""
    return _tally(known).unclaimed


def free_halves(known: Knowledge, region: RuledRegion) -> list[int]:
    """For each value, the halves that a region's unsettled cells can draw on."""
    free = unclaimed(known).copy()
    for value, fewest in _needs(region.rule, *known.rest(region)[1:]) or ():
        free[value] += fewest
    return free


def fewest_set_aside(
    known: Knowledge, free: list[int], result: Callable[[list[int]], object]
) -> tuple[list[int], list[int]]:
    """Which of the halves that other regions need really matter to a result, so that a step cites no more.

    For each value in turn, try the whole tray's count in place of the `free` one, and keep it if the result
    is the same. It gives the counts that remain, and the values for which some halves must be set aside.
    """
    halves, wanted = [max(count, 0) for count in free], result(free)
    for value in PIPS:
        whole = [*halves[:value], known.halves[value], *halves[value + 1 :]]
        if whole != halves and result(whole) == wanted:
            halves = whole
    return halves, [value for value in PIPS if halves[value] != known.halves[value]]


@lru_cache(maxsize=1)
def _tally(known: Knowledge) -> _Tally:
    groups, free = [], known.halves.copy()
    for cell in known.open:
        if IS_SINGLE[values := known.values[cell]]:
            free[LOWEST[values]] -= 1
    for region in known.board.large_regions:
        if region.rule is not Rule.EQUALS and known.region_of[region.cells[0]]:
            rest = known.rest(region)
            if rest.cells and (needs := _needs(region.rule, rest.values, rest.low, rest.high)) is not None:
                groups.append((region, rest))
                for value, fewest in needs:
                    free[value] -= fewest
    return _Tally(groups, free)


@lru_cache(maxsize=1 << 12)
def _needs(rule: Rule, values: tuple[int, ...], low: int, high: int) -> list[tuple[int, int]] | None:
    """The values that a region must have, with how many; None if it is not to be counted as a whole.

    A total that needs the most or the least from every cell is not counted: a plainer step settles them.
    """
    least, most = (sum(end[each] for each in values) for end in (LOWEST, HIGHEST))
    if not 1 < len(values) <= _MOST_CELLS or not (rule is Rule.UNEQUAL or (least < high and low < most)):
        return None
    found = ((value, _counts(rule, values, low, high, 1 << value)) for value in PIPS)
    return [(value, counts[0]) for value, counts in found if counts and counts[0]]


@lru_cache(maxsize=1 << 15)
def _counts(rule: Rule, values: tuple[int, ...], low: int, high: int, wanted: int) -> tuple[int, int] | None:
    """The fewest and most cells that can show a wanted value; None if the rule adds nothing to that."""
    plain = sum(not each & ~wanted for each in values), sum(bool(each & wanted) for each in values)
    if rule is Rule.UNEQUAL:
        offered = union(values)
        fewest = max(plain[0], len(values) - (offered & ~wanted).bit_count())
        counts = fewest, min(plain[1], (offered & wanted).bit_count())
    else:
        possible = _possible_counts(values, low, high, wanted)
        counts = (possible[0], possible[-1]) if possible else plain
    return None if counts == plain else counts


def _possible_counts(values: tuple[int, ...], low: int, high: int, wanted: int) -> list[int]:
    """How many of the cells can show a wanted value while they total `low` to `high`."""
    # Cells are added one at a time. Bit t of totals[n] is set if those so far can total t with n wanted.
    totals = [1] + [0] * len(values)
    for each in values:
        before, totals = totals, [0] * len(totals)
        for count, reached in enumerate(before[:-1]):
            for value in VALUES[each]:
                totals[count + (wanted >> value & 1)] |= reached << value
    allowed = (2 << high) - (1 << max(low, 0)) if high >= max(low, 0) else 0
    return [count for count, reached in enumerate(totals) if reached & allowed]
