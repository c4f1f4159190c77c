"""The drawn board: which mark stands on which cell, however the rows are spaced."""

import re
from collections.abc import Callable, Iterable, Sequence
from heapq import merge
from math import gcd
from textwrap import dedent
from typing import TypeAlias

from pips.formats.lines import Line
from pips.puzzle import Cell, Region, islands, neighbours

FREE = "."
HOLE = "_"
# Each row's marks with their columns.
Rows: TypeAlias = list[list[tuple[int, str]]]


def with_free_cells(regions: Iterable[Region], free: Iterable[Cell]) -> list[Region]:
    """The regions, with a one-cell region that has no rule added for each free cell.

    The order of the rule lines gives the order of the regions. A free cell has no such line, so it goes in
    where reading order puts it.
    """
    singles = [Region([cell]) for cell in sorted(free)]
    return list(merge(regions, singles, key=lambda region: region.cells[0]))


def could_be_row(text: str) -> bool:
    return re.fullmatch(r"[\w.\s]+", text) is not None


def marks_by_row(lines: Sequence[Line], has_rule: Callable[[str], bool]) -> Rows:
    """The marks of each row, with the column of the board on which each stands.

    A row may be packed (`AAB`), spaced (`A A B`) or pasted from a spreadsheet with tabs. `A1` is two cells,
    unless there is a rule for a region of that name.
    """
    texts = dedent("\n".join(line.text for line in lines)).split("\n")
    long_words = [word for text in texts for word in text.split() if len(word) > 1]
    long_names = any(map(has_rule, long_words))
    if any("\t" in text for text in texts) and (long_names or not long_words):
        fields = [[field.strip() for field in text.split("\t")] for text in texts]
        if not any(" " in field for row in fields for field in row):
            return _from_the_left([[(at, mark) for at, mark in enumerate(row) if mark] for row in fields])
    pattern = r"\S+" if long_names else r"\S"
    found = [[(mark.start(), mark[0]) for mark in re.finditer(pattern, text.expandtabs(4))] for text in texts]
    rows = _from_the_left(found)
    if long_names:
        return _long_names(rows, lines)
    if long_words:
        _refuse_mixed_spacing(rows, lines)
        return rows
    return _spaced(rows, lines)


def _from_the_left(rows: Rows) -> Rows:
    left = min(at for row in rows for at, _ in row)
    return [[(at - left, mark) for at, mark in row] for row in rows]


def _divided(rows: Rows, step: int) -> Rows:
    return [[(at // step, mark) for at, mark in row] for row in rows]


def _in_order(rows: Rows) -> Rows:
    return [[(index, mark) for index, (_, mark) in enumerate(row)] for row in rows]


def _step(rows: Rows) -> int:
    """How many characters one column of the board takes up, if the marks are evenly spaced."""
    return gcd(*(at for row in rows for at, _ in row))


def _spaced(rows: Rows, lines: Sequence[Line]) -> Rows:
    """The columns of a board on which no two marks touch.

    One space is the usual gap. A wider one may be more of the same, or a hole: `A   A` could be two cells
    side by side, or have a hole between. The reading that leaves the regions in fewer pieces wins.
    """
    step = _step(rows)
    literal = rows if step % 2 else _divided(rows, 2)
    if step in (0, 2):
        return literal
    if step > 1:
        return min(literal, _divided(rows, step), key=_region_pieces)
    if _region_pieces(literal) <= _region_pieces(_in_order(rows)) and not _has_lone_cell(literal):
        return literal
    return _closed_up(rows, lines)


def _closed_up(rows: Rows, lines: Sequence[Line]) -> Rows:
    """The marks in order, unless a short row has a gap that may or may not be a hole."""
    for row, line in zip(rows, lines, strict=True):
        if len(row) < max(map(len, rows)) and (row[0][0] or "  " in line.text.strip()):
            raise line.fault("the columns do not line up", "Write _ for each place that is off the board.")
    return _in_order(rows)


def _refuse_mixed_spacing(rows: Rows, lines: Sequence[Line]) -> None:
    """Catch `A B C` above `A CC`, where a space was left out.

    Once any marks touch, each space counts as a hole. If that cuts a cell off from all the others, and
    ignoring the spaces would not, then the spaces were not meant as holes.
    """
    touching = [line for line in lines if any(len(word) > 1 for word in line.text.split())]
    has_spaced_row = any(len(row) > 1 and line not in touching for row, line in zip(rows, lines, strict=True))
    if has_spaced_row and _has_lone_cell(rows) and not _has_lone_cell(_in_order(rows)):
        fix = "Put a space between all the marks or between none, and write _ for a hole."
        raise touching[0].fault("this row is not spaced like the others", fix)


def _has_lone_cell(rows: Rows) -> bool:
    cells = {(index, at) for index, row in enumerate(rows) for at, mark in row if mark != HOLE}
    return any(cells.isdisjoint(neighbours(cell)) for cell in cells)


def _region_pieces(rows: Rows) -> int:
    """How many separate patches the regions form."""
    cells: dict[str, list[Cell]] = {}
    for index, row in enumerate(rows):
        for at, mark in row:
            if mark not in (FREE, HOLE):
                cells.setdefault(mark, []).append((index, at))
    return sum(len(islands(group)) for group in cells.values())


def _long_names(rows: Rows, lines: Sequence[Line]) -> Rows:
    """Names that line up on either side may leave holes blank. Otherwise they are taken in order."""
    longest = max(len(mark) for row in rows for _, mark in row)
    by_their_ends = _from_the_left([[(at + len(mark), mark) for at, mark in row] for row in rows])
    for aligned in (rows, by_their_ends):
        if (step := _step(aligned)) > longest:
            return _divided(aligned, step)
    return _closed_up(rows, lines)
