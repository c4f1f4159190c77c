"""CSV: the text format laid out in a spreadsheet, with a field for each cell of the board."""

import csv
import io
import re
from collections.abc import Iterator

from pips.formats.entry import printable
from pips.formats.lines import Line, numbered
from pips.formats.text.grid import FREE, HOLE
from pips.formats.text.writer import board_rows, region_marks, tray_items
from pips.puzzle import Puzzle, Rule, require_puzzle

_SAMPLE = 2**14
_HINT = r'(?i)"?sep=.\W*'
_AS_TEXT = r"""="(.*)"|'(.*)"""
# The place before a sign that could start a field, once a spreadsheet has split the line and dropped spaces
# and quotes. Some take the full-width signs for a formula too. The dash of `Pips - hard` is harmless.
_BEFORE_A_FORMULA = r'(?<![^,;| "])(?!(?<=\w )- )(?=[-=+@\uff0d\uff1d\uff0b\uff20])'
_RULES = {
    Rule.SUM: "sum {}",
    Rule.LESS: "less than {}",
    Rule.GREATER: "greater than {}",
    Rule.EQUALS: "equal",
    Rule.UNEQUAL: "unequal",
    Rule.EMPTY: "empty",
}


def csv_text(value: str) -> str:
    """A user's text as a field that no spreadsheet runs as a formula, whichever separator it splits on."""
    return re.sub(_BEFORE_A_FORMULA, "'", printable(value, len(value)))


def to_csv(puzzle: Puzzle) -> str:
    """Rules are in words and dominoes in brackets, since a spreadsheet would mangle `=` and `4-4`."""
    require_puzzle(puzzle)
    marks = region_marks(puzzle)
    rows = board_rows(puzzle, marks)
    # A hole is an empty field, except in the first column. A `_` there keeps a blank row or a margin, which
    # would otherwise be trimmed when the file is read.
    rows = [[first, *("" if mark == HOLE else mark for mark in rest)] for first, *rest in rows]
    rules = [
        [mark, _RULES[region.rule].format(region.target)]
        for mark, region in zip(marks, puzzle.regions, strict=True)
    ]
    tray = [[f"[{domino.replace('-', '|')}]{where}"] for domino, where in tray_items(puzzle)]
    rows += [[], *(rule for rule in rules if rule[0] != FREE), [], *tray]
    width = max(2, *map(len, rows))
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(row + [""] * (width - len(row)) for row in rows)
    return output.getvalue()


def find_delimiter(text: str) -> str | None:
    """The mark that most lines use between short fields, if the text is from a spreadsheet."""
    sample = text[:_SAMPLE]
    scores = {mark: len(re.findall(rf'(?m)^ ?"?[\w.]{{0,12}}"? ?{mark}', sample)) for mark in "\t;,"}
    best = max(scores, key=lambda mark: scores[mark])
    return best if scores[best] or re.search('(?m)^"', sample) else None


def with_tabs(text: str, delimiter: str) -> Iterator[Line]:
    """The lines as a spreadsheet would paste them, which the text reader takes.

    In a file that writes an empty row as `,,` a line with nothing on it is no row of the sheet.
    """
    writes_empty_rows = delimiter != "\t" and re.search(rf"(?m)^{delimiter}+$", text[:_SAMPLE])
    for line in numbered(text):
        if re.fullmatch(_HINT, line.text) or (writes_empty_rows and not line.text.strip()):
            continue
        try:
            fields = next(
                csv.reader([line.text], delimiter=delimiter, skipinitialspace=delimiter in line.text), []
            )
        except csv.Error:
            fields = [line.text]
        yield line._replace(text="\t".join(map(_unwrapped, fields)))


def _unwrapped(field: str) -> str:
    """Spreadsheets keep a field as text with `'4-4` or `="4-4"`."""
    wrapped = re.fullmatch(_AS_TEXT, field)
    return wrapped[1] or wrapped[2] or "" if wrapped else field
