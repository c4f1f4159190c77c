"""Sets of pips and of ways to lay a domino, held as bits. bits.pxd is the C twin of this file.

A set of *values* has bit v for a half with v pips. A set of *ways* has bit 8a + b for a domino
that lies with a pips on its dark cell and b on its light one, the board being coloured as for chess.
"""

ALL_VALUES = 0x7F


def bit(index: int) -> int:
    return 1 << index


def values(state: int) -> int:
    """The values part of a cell's state."""
    return state & ALL_VALUES


def size(members: int) -> int:
    return members.bit_count()


def lowest(members: int) -> int:
    """The index of the lowest bit of a set that is not empty."""
    return (members & -members).bit_length() - 1


def dark_values(ways: int) -> int:
    """The pips that these ways put on the dark cell."""
    return light_values(turned(ways))


def light_values(ways: int) -> int:
    """The pips that these ways put on the light cell."""
    ways |= ways >> 32
    ways |= ways >> 16
    return (ways | ways >> 8) & ALL_VALUES


def turned(ways: int) -> int:
    """The same dominoes end for end: an 8 by 8 bit matrix, transposed."""
    for shift, mask in ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0)):
        swap = (ways ^ ways >> shift) & mask
        ways ^= swap | swap << shift
    return ways


def scrambled(word: int) -> int:
    """A well-mixed 62-bit number, for hashing and for repeatable shuffles."""
    product = word * 0x9E3779B97F4A7C15 & 0xFFFFFFFFFFFFFFFF
    return (product ^ product >> 32) & 0x3FFFFFFFFFFFFFFF
