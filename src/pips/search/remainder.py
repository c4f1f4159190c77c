"""What is left of a puzzle once its forced dominoes are laid, as the kernel hands it to plain Python.

Values, ways and kinds are described in kernel/bits.py, and the rules are those of kernel/native.py.
"""

from typing import NamedTuple


class OpenCell(NamedTuple):
    region: int  # 0 for a cell that depends on no other, whose whole rule is then in `values`
    rule: int
    values: int
    low: int  # bounds on the total of the region's open cells
    high: int


class Remainder(NamedTuple):
    kinds: list[int]  # one for each domino in the tray, sorted
    cells: list[OpenCell]  # in the order of a sweep along the board's longer side
    edges: list[tuple[int, int, int]]  # a dark and a light cell, by index into `cells`, and the ways that fit


def ways_in(ways: int) -> list[int]:
    """The members of a set of ways."""
    return [way for way in range(ways.bit_length()) if ways >> way & 1]
