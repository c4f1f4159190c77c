"""Sets of pips and sets of dominoes, each held in the bits of one number. bits.pxd is this file in C.

A *value* is the pips on one half, 0 to 6. A set of values has bit v for value v:

    bit    6 5 4 3 2 1 0
           1 1 0 0 0 0 1     is {0, 5, 6}

Colour the board as for chess, so that every domino covers one dark cell and one light one. A *way* is a
domino one way round, numbered `8 * dark + light` from the values on those two cells. So `way >> 3` is
the dark value and `way & 7` the light. A set of ways is a square of bits, with a byte for each row:

                  light value
                  0  1  2  3  4  5  6
             0    0  1  2  3  4  5  6     Each row's eighth bit, and the eighth row, are unused.
     dark    1    8  9 10 11 12 13 14
     value   2   16 17 18 19 20 21 22     The domino 2-5 has two ways, bits 21 and 42.
             3   24 25 26 27 28 29 30     A double has one, on the diagonal.
             4   32 33 34 35 36 37 38
             5   40 41 42 43 44 45 46     "The dark cell shows 2" is one row,
             6   48 49 50 51 52 53 54     and "the light cell shows 5" is one column.

The whole tray is one such set, so a few ANDs find every domino that fits on two cells. A domino's *kind*
names it whichever way round it lies: it is the lower of its two ways, so 21 for both 2-5 and 5-2.

Two idioms recur. `members &= members - 1` drops the lowest member of a set. `-(test)` is all ones if the
test holds and all zeros if not, so `x & -(test)` is `x if test else 0`, without a branch.
"""

ALL_VALUES = 0x7F


def bit(index: int) -> int:
    """A set of one member. In C a plain `1 << index` would overflow beyond 31 bits."""
    return 1 << index


def values(state: int) -> int:
    """The values in a cell's state, without its exits. position.py draws the layout."""
    return state & ALL_VALUES


def size(members: int) -> int:
    return members.bit_count()


def lowest(members: int) -> int:
    """The index of the lowest bit of a set that is not empty."""
    return (members & -members).bit_length() - 1


def dark_values(ways: int) -> int:
    """The values that these ways put on the dark cell: the rows that are not empty."""
    return light_values(turned(ways))


def light_values(ways: int) -> int:
    """The values that these ways put on the light cell, found by folding all the rows onto the first."""
    ways |= ways >> 32
    ways |= ways >> 16
    return (ways | ways >> 8) & ALL_VALUES


def turned(ways: int) -> int:
    """The same dominoes turned end for end, which reflects the square in its diagonal.

    The three steps swap the two off-diagonal quarters of every 2 by 2 block, then of every 4 by 4 block,
    then of the whole square.
    """
    for shift, mask in ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0)):
        swap = (ways ^ ways >> shift) & mask
        ways ^= swap | swap << shift
    return ways


def scrambled(word: int) -> int:
    """A well-mixed 62-bit number, for hashing and for repeatable shuffles."""
    product = word * 0x9E3779B97F4A7C15 & 0xFFFFFFFFFFFFFFFF
    return (product ^ product >> 32) & 0x3FFFFFFFFFFFFFFF
