"""Arguments from the total of the whole tray."""

from functools import lru_cache
from typing import NamedTuple

from pips.puzzle import Rule
from pips.reasoning.core.bitsets import (
    HIGHEST,
    LOWEST,
    VALUES,
    between,
    union,
    value_set,
)
from pips.reasoning.core.knowledge import Finding, Knowledge, narrowing
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques.supply import Block, unclaimed

# With more parts than this, a player reasons from their bounds and not from each combination.
MOST_COMBINED = 2
# Beyond these, a player does not go through the possibilities in the head.
_MOST_PARTS = 6
_MOST_LOOSE = 3
_MOST_LISTED = 4


class Part(NamedTuple):
    """Cells whose total is not fixed, the region that binds them, and the totals they can have."""

    cells: list[int]
    region: RuledRegion | None
    totals: list[int]


class Account(NamedTuple):
    """The pips in the tray, those that the sums need, and those that other settled cells take."""

    tray: int
    for_sums: int
    for_cells: int
    parts: list[Part]
    """The rest of the board, which shares what is `left`."""

    @property
    def left(self) -> int:
        return self.tray - self.for_sums - self.for_cells


class Total(NamedTuple):
    """The least and the most that the parts of an account can hold together."""

    account: Account
    least: int
    most: int


class TotalMakeUps(NamedTuple):
    """Each of the `fillings` gives a value to each of the account's parts, whose `blocks` these are."""

    account: Account
    blocks: tuple[Block, ...]
    fillings: list[tuple[int, ...]]


def the_total(known: Knowledge, _: None) -> Finding | None:
    """Every pip in the tray ends up on the board. Take away what the sums and the settled cells need, and
    the other cells hold exactly the rest. For example, if the tray has 40 pips and the sums need 38, the one
    cell outside the sums is a 2.
    """
    account = _account(known)
    parts, left = account.parts, account.left
    if not all(part.totals for part in parts):
        return None
    least, most = sum(part.totals[0] for part in parts), sum(part.totals[-1] for part in parts)
    values: dict[int, int] = {}
    for part in parts:
        if len(parts) == MOST_COMBINED:
            other = parts[part is parts[0]]
            totals = [total for total in part.totals if left - total in other.totals]
        else:
            low, high = left - most + part.totals[-1], left - least + part.totals[0]
            totals = [total for total in part.totals if low <= total <= high]
        if totals != part.totals:
            values |= _values_for(known, part, totals)
    if not least <= left <= most:
        return Finding(Total(account, least, most), contradiction=True)
    return narrowing(known, values, Total(account, least, most))


def total_make_ups(known: Knowledge, _: None) -> Finding | None:
    """The pips that the sums leave must fill the equal regions and the loose cells. List how the halves left
    can do that, such as 3×4+1 for 13 pips in an equal region of three and one more cell. If the list is
    short, each shows a value from it.
    """
    account = _account(known)
    parts = account.parts
    if not 1 < len(parts) <= _MOST_PARTS or any(part.region and part.region.adds_up for part in parts):
        return None
    if sum(part.region is None for part in parts) > _MOST_LOOSE:
        return None
    parts = sorted(parts, key=lambda part: -len(part.cells))
    blocks = tuple((len(part.cells), known.values[part.cells[0]]) for part in parts)
    # Cells of an unequal region have halves set aside for them already.
    if any((region := known.region_of[part.cells[0]]) and region.rule is Rule.UNEQUAL for part in parts):
        return None
    found = fillings_of(blocks, account.left, tuple(unclaimed(known)))
    if found is None:
        return None
    shown = [value_set(picks[index] for picks in found) for index in range(len(parts))]
    allowed = {cell: values for part, values in zip(parts, shown, strict=True) for cell in part.cells}
    return narrowing(known, allowed, TotalMakeUps(account._replace(parts=parts), blocks, found))


@lru_cache(maxsize=1 << 10)
def fillings_of(
    blocks: tuple[Block, ...], total: int, halves: tuple[int, ...]
) -> list[tuple[int, ...]] | None:
    """The values that the blocks can take to make a total; None if there are too many to list."""
    found: list[tuple[int, ...]] = []
    least, most = (
        [sum(size * end[values] for size, values in blocks[index:]) for index in range(len(blocks) + 1)]
        for end in (LOWEST, HIGHEST)
    )
    spare = list(halves)

    def extend(picks: tuple[int, ...], left: int) -> bool:
        index = len(picks)
        if index == len(blocks):
            found.append(picks)
            return len(found) <= _MOST_LISTED or len(distinct(blocks, found)) <= _MOST_LISTED
        size, values = blocks[index]
        for value in VALUES[values]:
            if spare[value] >= size and least[index + 1] <= left - size * value <= most[index + 1]:
                spare[value] -= size
                if not extend((*picks, value), left - size * value):
                    return False
                spare[value] += size
        return True

    return found if extend((), total) else None


def distinct(blocks: tuple[Block, ...], fillings: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """One of each set of fillings that only swap values between blocks of one size."""
    sizes = [size for size, _ in blocks]
    return list({tuple(sorted(zip(sizes, picks, strict=True))): picks for picks in fillings}.values())


@lru_cache(maxsize=1)
def _account(known: Knowledge) -> Account:
    tray = sum(value * count for value, count in enumerate(known.halves))
    for_sums, parts = 0, []
    loose = dict.fromkeys(known.open)
    for region in known.regions:
        if region.rule is Rule.SUM:
            for_sums += region.target - sum(
                LOWEST[known.values[cell]] for cell in region.cells if cell not in loose
            )
            cells = list(region.cells)
        elif region.rule is Rule.UNEQUAL or len(cells := known.unknown(region.cells)) < 2:
            continue
        else:
            parts.append(Part(cells, region, _totals(known, region, cells)))
        for cell in cells:
            loose.pop(cell, None)
    parts += [Part([cell], None, list(VALUES[known.values[cell]])) for cell in known.unknown(loose)]
    return Account(tray, for_sums, known.settled_total(loose), parts)


def _totals(known: Knowledge, region: RuledRegion, cells: list[int]) -> list[int]:
    values = [known.values[cell] for cell in cells]
    if region.rule is Rule.EQUALS:
        return [value * len(cells) for value in VALUES[union(values)]]
    settled = known.settled_total(region.cells)
    low = max(region.low - settled, sum(LOWEST[each] for each in values))
    return list(range(low, min(region.high - settled, sum(HIGHEST[each] for each in values)) + 1))


def _values_for(known: Knowledge, part: Part, totals: list[int]) -> dict[int, int]:
    """What each cell of a part may show, once the part is known to have one of these totals."""
    if not totals or part.region is None or part.region.rule is Rule.EQUALS:
        return dict.fromkeys(part.cells, value_set(total // len(part.cells) for total in totals))
    values = {cell: known.values[cell] for cell in part.cells}
    short = totals[0] - sum(HIGHEST[each] for each in values.values())
    room = totals[-1] - sum(LOWEST[each] for each in values.values())
    return {cell: between(short + HIGHEST[each], room + LOWEST[each]) for cell, each in values.items()}
