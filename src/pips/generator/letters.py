"""Boards in the shape of a letter, a digit, a number or a short word."""

from functools import cache
from itertools import accumulate
from random import Random
from string import digits
from typing import NamedTuple

from pips.diagnosis.shape import shape_fault
from pips.puzzle import Cell

# Three columns and five rows each, which are then stretched.
_FONT = {
    "0": "###/#.#/#.#/#.#/###",
    "1": "##./.#./.#./.#./###",
    "2": "###/..#/###/#../###",
    "3": "###/..#/###/..#/###",
    "4": "#.#/#.#/###/..#/..#",
    "5": "###/#../###/..#/###",
    "6": "###/#../###/#.#/###",
    "7": "###/..#/..#/..#/..#",
    "8": "###/#.#/###/#.#/###",
    "9": "###/#.#/###/..#/###",
    "A": "###/#.#/###/#.#/#.#",
    "C": "###/#../#../#../###",
    "E": "###/#../###/#../###",
    "F": "###/#../###/#../#..",
    "H": "#.#/#.#/###/#.#/#.#",
    "I": "###/.#./.#./.#./###",
    "J": "..#/..#/..#/#.#/###",
    "L": "#../#../#../#../###",
    "P": "###/#.#/###/#../#..",
    "T": "###/.#./.#./.#./.#.",
    "U": "#.#/#.#/#.#/#.#/###",
    "Y": "#.#/#.#/###/.#./.#.",
}
_WITH_A_STEM = "1ITY"
# 0 and 5 serve as O and S.
_WORDS = ("AH", "AT", "HA", "HI", "IF", "IT", "UP", "0H", "0F", "T0", "A5", "U5")
_LONGEST_SIDE = 9
_TRIES = 60


class _Proportions(NamedTuple):
    """In cells: an upright stroke, the space between two, and the font's five rows."""

    stem: int
    gap: int
    heights: tuple[int, ...]

    def widths(self, character: str) -> tuple[int, int, int]:
        return (
            (self.gap, self.stem, self.gap) if character in _WITH_A_STEM else (self.stem, self.gap, self.stem)
        )

    def suit(self, text: str) -> bool:
        """Whether each character is upright but not spindly, and the whole fits a phone."""
        height, widths = sum(self.heights), [sum(self.widths(character)) for character in text]
        upright = all(width <= height <= 2 * width + 1 for width in widths)
        return upright and max(height, sum(widths) + len(text) - 1) <= _LONGEST_SIDE


_PROPORTIONS = [
    _Proportions(stem, gap, (bar, upper, bar, lower, bar))
    for stem, bar in ((1, 1), (2, 1), (2, 2))
    for gap in (1, 2, 3, 4)
    for upper in (1, 2, 3)
    for lower in (upper, upper + 1)
]


def random_lettering(dominoes: int, rng: Random) -> list[Cell] | None:
    """Cells that so many dominoes can cover, or None when no text comes to that size."""
    for _ in range(_TRIES):
        number = rng.choice(digits[1:]) + rng.choice(digits)
        text = rng.choice((rng.choice(list(_FONT)),) * 3 + (number, rng.choice(_WORDS)))
        if fitting := [
            cells for cells in _renderings(text) if len(cells) == 2 * dominoes and not shape_fault(cells)
        ]:
            return list(rng.choice(fitting))
    return None


@cache
def _renderings(text: str) -> list[list[Cell]]:
    return [_written(text, proportions) for proportions in _PROPORTIONS if proportions.suit(text)]


def _written(text: str, proportions: _Proportions) -> list[Cell]:
    cells: list[Cell] = []
    left = 0
    for character in text:
        columns = _bands(left, proportions.widths(character))
        for rows, marks in zip(_bands(0, proportions.heights), _FONT[character].split("/"), strict=True):
            inked = (band for band, mark in zip(columns, marks, strict=True) if mark == "#")
            cells += [(row, column) for band in inked for column in band for row in rows]
        left = columns[-1].stop + 1
    return sorted(cells)


def _bands(start: int, sizes: tuple[int, ...]) -> list[range]:
    edges = accumulate(sizes, initial=start)
    return [range(edge, edge + size) for edge, size in zip(edges, sizes, strict=False)]
