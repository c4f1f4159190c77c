"""Small sets held as bits.

A set of *values* has bit v for each number of pips v. So 0b0100110 means "1, 2 or 5".

A *way* is one way round to lay a domino on an ordered pair of cells: (a, b) puts a on the first cell and b on
the second. It is bit 8b + a, so a set of ways has one byte for each value of the second cell:

    byte      b=6       ...   b=1        b=0
    bit a     -6543210  ...   -6543210   -6543210

A domino's *kind* is the same whichever way round it lies: it is the bit of the way (low, high).
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from pips.limits import MAX_PIPS
from pips.puzzle import Domino

PIPS = range(MAX_PIPS + 1)
ANY_VALUE = (1 << len(PIPS)) - 1
ODD = sum(1 << value for value in PIPS if value % 2)
EVEN = ANY_VALUE & ~ODD

# Each table is indexed by a set of values.
VALUES = [tuple(value for value in PIPS if values >> value & 1) for values in range(ANY_VALUE + 1)]
LOWEST = [min(values, default=0) for values in VALUES]
HIGHEST = [max(values, default=0) for values in VALUES]
IS_SINGLE = [len(values) == 1 for values in VALUES]


def way_of(first: int, second: int) -> int:
    return 1 << (8 * second + first)


# The ways that put one of some values on the first cell, and on the second.
WITH_FIRST = [sum(way_of(first, second) for first in values for second in PIPS) for values in VALUES]
WITH_SECOND = [sum(way_of(first, second) for first in PIPS for second in values) for values in VALUES]
ANY_WAY = WITH_FIRST[ANY_VALUE]
DOUBLES = sum(way_of(value, value) for value in PIPS)
_LOW_FIRST = sum(way_of(low, high) for high in PIPS for low in range(high + 1))


def value_set(values: Iterable[int]) -> int:
    return sum(1 << value for value in set(values))


def between(low: int, high: int) -> int:
    """The values from `low` to `high`, either of which may lie outside 0 to 6."""
    low, high = max(low, 0), min(high, MAX_PIPS)
    return (2 << high) - (1 << low) if low <= high else 0


@lru_cache(maxsize=1 << 11)
def short_of(total: int, values: int) -> int:
    """What it takes to bring one of these values up to a total."""
    return value_set(total - value for value in VALUES[values] if total - value in PIPS)


@lru_cache(maxsize=1 << 14)
def dominoes_of(ways: int) -> tuple[Domino, ...]:
    return tuple(sorted(divmod(way.bit_length() - 1, 8)[::-1] for way in each_bit(ways)))


@lru_cache(maxsize=1 << 14)
def turned(ways: int) -> int:
    """The ways with their halves swapped, which is also how the same ways look from the other cell."""
    return sum(way_of(second, first) for first, second in dominoes_of(ways))


@lru_cache(maxsize=1 << 14)
def kinds_of(ways: int) -> int:
    return (ways | turned(ways)) & _LOW_FIRST


def first_values(ways: int) -> int:
    """The values that these ways put on the first cell: the union of all the bytes, by folding in half."""
    ways |= ways >> 32
    ways |= ways >> 16
    return (ways | ways >> 8) & ANY_VALUE


@cache
def _totalling(low: int, high: int) -> int:
    return sum(way_of(first, second) for first in PIPS for second in PIPS if low <= first + second <= high)


def totalling(low: int, high: int) -> int:
    """The ways whose two halves add up to between `low` and `high`."""
    return _totalling(max(low, 0), min(high, 2 * MAX_PIPS)) if high >= 0 and low <= 2 * MAX_PIPS else 0


def each_bit(bits: int) -> list[int]:
    """A set's members, lowest first, each as a set of one. `bits & -bits` is the lowest bit."""
    found = []
    while bits:
        found.append(bits & -bits)
        bits &= bits - 1
    return found


def union(sets: Iterable[int]) -> int:
    together = 0
    for bits in sets:
        together |= bits
    return together
