"""The drawn board: which mark stands on which cell, however the rows are spaced."""

import re
from collections.abc import Callable, Iterable, Sequence
from math import gcd
from textwrap import dedent
from typing import TypeAlias

from pips.formats.lines import Line
from pips.puzzle import Cell, neighbours

FREE = "."
HOLE = "_"
# Each row's marks with their columns.
Rows: TypeAlias = list[list[tuple[int, str]]]

_ROW = re.compile(r"[\w.\s]+")
_WORD = re.compile(r"\S+")
_CHARACTER = re.compile(r"\S")


def could_be_row(text: str) -> bool:
    return _ROW.fullmatch(text) is not None


def marks_by_row(lines: Sequence[Line], has_rule: Callable[[str], bool]) -> Rows:
    """Marks are longer than one character only where the rules name such a region."""
    texts = dedent("\n".join(line.text for line in lines)).split("\n")
    long_words = [word for text in texts for word in text.split() if len(word) > 1]
    long_names = any(map(has_rule, long_words))
    if any("\t" in text for text in texts) and (long_names or not long_words):
        fields = [[field.strip() for field in text.split("\t")] for text in texts]
        if not any(" " in field for row in fields for field in row):
            return _from_the_left([[(at, mark) for at, mark in enumerate(row) if mark] for row in fields])
    pattern = _WORD if long_names else _CHARACTER
    found = [[(mark.start(), mark[0]) for mark in pattern.finditer(text.expandtabs(4))] for text in texts]
    rows = _from_the_left(found)
    if long_names:
        return _long_names(rows, lines)
    return rows if long_words else _spaced(rows)


def pieces(cells: Iterable[Cell]) -> int:
    """How many separate parts the cells make."""
    unseen, total = set(cells), 0
    while unseen:
        total += 1
        frontier = [unseen.pop()]
        while frontier:
            touching = unseen.intersection(neighbours(frontier.pop()))
            unseen -= touching
            frontier += touching
    return total


def _from_the_left(rows: Rows) -> Rows:
    left = min(at for row in rows for at, _ in row)
    return [[(at - left, mark) for at, mark in row] for row in rows]


def _divided(rows: Rows, step: int) -> Rows:
    return [[(at // step, mark) for at, mark in row] for row in rows]


def _in_order(rows: Rows) -> Rows:
    return [[(index, mark) for index, (_, mark) in enumerate(row)] for row in rows]


def _step(rows: Rows) -> int:
    return gcd(*(at for row in rows for at, _ in row))


def _spaced(rows: Rows) -> Rows:
    """No two marks touch. Wider or uneven spacing is closed up only if that joins regions together."""
    step = _step(rows)
    literal = rows if step % 2 else _divided(rows, 2)
    if step in (0, 2):
        return literal
    return min(literal, _divided(rows, step) if step > 1 else _in_order(rows), key=_region_pieces)


def _region_pieces(rows: Rows) -> int:
    cells: dict[str, list[Cell]] = {}
    for index, row in enumerate(rows):
        for at, mark in row:
            if mark not in (FREE, HOLE):
                cells.setdefault(mark, []).append((index, at))
    return sum(map(pieces, cells.values()))


def _long_names(rows: Rows, lines: Sequence[Line]) -> Rows:
    """Names that line up on either side may leave holes blank. Otherwise they are taken in order."""
    longest = max(len(mark) for row in rows for _, mark in row)
    by_their_ends = _from_the_left([[(at + len(mark), mark) for at, mark in row] for row in rows])
    for aligned in (rows, by_their_ends):
        if (step := _step(aligned)) > longest:
            return _divided(aligned, step)
    for row, line in zip(rows, lines, strict=True):
        if len(row) < max(map(len, rows)) and (row[0][0] or "  " in line.text.strip()):
            raise line.fault("the columns do not line up", "Write _ for each place that is off the board.")
    return _in_order(rows)
