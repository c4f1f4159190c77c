"""Arguments from the dominoes that can cover one cell."""

from itertools import combinations
from typing import NamedTuple

from pips.reasoning.core.bitsets import ANY_VALUE, WITH_FIRST, each_bit, first_values, kinds_of, turned, union
from pips.reasoning.core.knowledge import Finding, Knowledge, Pair, narrowing

# A player does not keep more dominoes than this in mind at once.
_MOST_LISTED = 4
_MOST_STRANDED = 6


class NoPartner(NamedTuple):
    """None of the cells can show any of the values."""

    cells: tuple[int, ...]
    values: int


class Reserved(NamedTuple):
    """The cells can be covered only by these kinds of domino."""

    cells: tuple[int, ...]
    kinds: int


def only_fit(known: Knowledge, cell: int) -> Finding | None:
    """Every cell must be covered. Try each domino left with each of a cell's neighbours, both ways round.
    If only one of these fits the rules, it goes there. If none does, the position is a dead end.
    """
    options = known.options(cell)
    if len(options) > 1 or not known.partners[cell]:
        return None
    if not options:
        return Finding(cell, contradiction=True)
    ((other, ways),) = options.items()
    return Finding(cell, place=(cell, other, ways)) if ways.bit_count() == 1 else None


def only_partner(known: Knowledge, cell: int) -> Finding | None:
    """If the dominoes left can join a cell to just one of its neighbours, it pairs with that one, even while
    the domino is unknown.
    """
    if len(known.partners[cell]) < 2 or len(options := known.options(cell)) != 1:
        return None
    pair = cell, next(iter(options))
    return Finding(pair, joins=(pair,))


def no_fit(known: Knowledge, pair: Pair) -> Finding | None:
    """If no domino left suits two neighbouring cells, they lie on different dominoes. For example, a 2
    beside a 5 is not a pair once 2-5 is gone.
    """
    cell, other = pair
    if other not in known.partners[cell] or other in known.options(cell):
        return None
    return Finding(pair, walls=(pair,))


def other_half(known: Knowledge, cell: int) -> Finding | None:
    """If only a few dominoes can cover a cell, it shows a half of one of them, and its partner shows the
    other half. For example, if the only 6s are on 6-1 and 6-2, the partner of a 6 is 1 or 2.
    """
    options = known.options(cell)
    ways = union(options.values())
    if not ways or ways.bit_count() > 2 * _MOST_LISTED or kinds_of(ways).bit_count() > _MOST_LISTED:
        return None
    values = {cell: first_values(ways)}
    if len(options) == 1:
        values[next(iter(options))] = first_values(turned(ways))
    return narrowing(known, values, cell)


def no_partner(known: Knowledge, cells: tuple[int, ...]) -> Finding | None:
    """A half comes with the rest of its domino. So a cell can't show a value if, for every domino that has
    the value, none of the cell's neighbours would take the other half.
    """
    stranded, values = first_values(known.tray), 0
    for cell in cells:
        supported = first_values(known.covers(cell))
        stranded &= known.values[cell] & ~supported if supported else 0
    for value in each_bit(stranded):
        if not values or kinds_of(known.tray & WITH_FIRST[values | value]).bit_count() <= _MOST_STRANDED:
            values |= value
    if not values:
        return None
    allowed = {each: ANY_VALUE & ~values for cell in cells for each in known.alike(cell)}
    finding = narrowing(known, allowed, NoPartner(cells, values))
    return None if finding and finding.contradiction else finding


def reserved(known: Knowledge, cell: int) -> Finding | None:
    """If only one domino can cover a cell, that domino goes nowhere else, even while it is unknown which
    neighbour takes its other half.
    """
    return reserved_group(known, (cell,)) if _kinds_for(known, cell).bit_count() == 1 else None


def reserved_group(known: Knowledge, cells: tuple[int, ...]) -> Finding | None:
    """Cells that can't pair with each other need a domino each. So if two such cells can be covered by only
    two dominoes between them, or three by three, those dominoes go nowhere else.
    """
    if any(other in known.partners[cell] for cell, other in combinations(cells, 2)):
        return None
    each = [_kinds_for(known, cell) for cell in cells]
    kinds = union(each)
    supply = sum(known.copies[kind] for kind in each_bit(kinds))
    if supply > len(cells) or not all(each):
        return None
    if supply < len(cells):
        return Finding(Reserved(cells, kinds), contradiction=True)
    ways = kinds | turned(kinds)
    # Each placement is banned from the cell that would take its lower half, so only those need a look.
    lower_halves = first_values(kinds)
    bans = {
        (cell, other): fitting & ways
        for cell in known.open
        if known.values[cell] & lower_halves and cell not in cells
        for other, fitting in known.options(cell).items()
        if fitting & kinds and other not in cells
    }
    if not bans:
        return None
    return Finding(Reserved(cells, kinds), bans=bans, reserved=dict.fromkeys(each_bit(kinds), cells))


def competing_cells(known: Knowledge) -> list[tuple[int, ...]]:
    """Two cells that only two kinds of domino can cover, and three that only three can."""
    kinds = {cell: found for cell in known.open if (found := _kinds_for(known, cell)).bit_count() <= 3}
    groups: list[tuple[int, ...]] = []
    for first, second in combinations(kinds, 2):
        both = kinds[first] | kinds[second]
        if not kinds[first] & kinds[second] or second in known.partners[first]:
            continue
        if both.bit_count() <= 2:
            groups.append((first, second))
        elif both.bit_count() == 3:
            groups += [
                (first, second, third) for third in kinds if third > second and not kinds[third] & ~both
            ]
    return sorted(groups, key=len)


def _kinds_for(known: Knowledge, cell: int) -> int:
    return kinds_of(known.covers(cell))
