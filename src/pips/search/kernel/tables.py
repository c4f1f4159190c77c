"""Answers to small questions about sets of values and of ways (see bits.py), worked out once."""

from collections.abc import Callable

from pips.search.kernel.native import ALL_EXITS


def _summed(part: Callable[[int], int]) -> list[int]:
    """For each set of values, the sum of its members' parts. Each further value doubles the table."""
    table = [0]
    for addend in map(part, range(7)):
        table += [total + addend for total in table]
    return table


def _ways_where(test: Callable[[int, int], bool]) -> int:
    return sum([1 << 8 * dark + light for dark in range(7) for light in range(7) if test(dark, light)])


def _ways_below(total: int) -> int:
    return _ways_where(lambda dark, light: dark + light < total)


# These are looked up by a set of values. The empty set, which a covered cell has, gives 0.
LEAST = [0] + [(values & -values).bit_length() - 1 for values in range(1, 128)]
MOST = [0] + [values.bit_length() - 1 for values in range(1, 128)]
IS_SINGLE = [int(values.bit_count() == 1) for values in range(128)]
# The most and the least side by side, so that one addition sums both over many cells.
BOUNDS = [most << 16 | least for most, least in zip(MOST, LEAST, strict=True)]
# The set of 6 - v for each member v.
FROM_SIX = _summed(lambda value: 1 << 6 - value)
# The ways that put one of the values on the dark cell (whole rows), or on the light cell (whole columns).
WITH_DARK = _summed(lambda value: 0x7F << 8 * value)
WITH_LIGHT = _summed(lambda value: 0x01010101010101 << value)
# A *tally* is seven counters in one word, one for each value. Nine bits are enough for 400 halves.
#
#     bits    62..54  53..45  44..36  35..27  26..18  17..9   8..0
#     counts   sixes   fives   fours  threes    twos   ones  blanks
#
# So one addition counts a cell under every value that it may show, or under the one that it must show.
TALLY = _summed(lambda value: 1 << 9 * value)
TALLY_IF_SURE = [tally * single for tally, single in zip(TALLY, IS_SINGLE, strict=True)]

# These are looked up by `128 * room + values`, and are masks for a cell's state. They keep its exits, and the
# values that are at most `room` above its least, or at most `room` below its most.
ABOVE_LEAST = [(2 << least + room) - 1 & 0x7F | ALL_EXITS for room in range(7) for least in LEAST]
BELOW_MOST = [-(1 << most) >> room for room in range(7) for most in MOST]

# The sets of values whose halves distribution.py counts. Counting the halves in a set also counts those
# outside it, so sets of up to three values cover every case. The first set that fails is given to the player
# as the reason, so the plainest come first: single values, the odd values, then values that lie close.
VALUE_SETS = sorted(
    (values for values in range(1, 128) if values.bit_count() <= 3),
    key=lambda values: (
        values.bit_count() > 1,
        values != 0b101010,
        values.bit_count(),
        MOST[values] - LEAST[values],
    ),
)
EVERY_BIT = 2**63 - 1

ANY_WAY = _ways_where(lambda dark, light: True)
DOUBLES = _ways_where(lambda dark, light: dark == light)
# One way for each domino: the way that is also its kind.
KINDS = _ways_where(lambda dark, light: dark <= light)
# By total, from 0 to 13: the ways whose halves add up to less than it.
TOTAL_BELOW = list(map(_ways_below, range(14)))

# By way: the same domino turned end for end, and its kind.
TURNED = [way % 8 * 8 + way // 8 for way in range(64)]
KIND = list(map(min, range(64), TURNED))
