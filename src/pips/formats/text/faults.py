"""Guess what a line that cannot be read was meant to be, and say how to write it."""

import re
from collections.abc import Container, Sequence
from itertools import takewhile

from pips.errors import InvalidPuzzle
from pips.formats.entry import printable
from pips.formats.lines import Line
from pips.formats.text.grid import could_be_row
from pips.formats.text.rules import NAME, rules_in
from pips.formats.text.tray import dominoes_in, leading_dominoes

_SPREADSHEET_DATE = r"(?i)\b[0-9]{1,2}[-. ]+(?:jan|feb|m[aä]r|apr|ma[yi]|jun)|\b[0-9]+[-/.][0-9]+[-/.][0-9]+"
_SPREADSHEET_ERROR = r"#[A-Z]+[?!]|Err:[0-9]+"
_NAMED = rf"(?i)\W*(?:region )?({NAME})(.*)"
_NEEDS_TARGET = r"(?i)[\s:]*(?:[<>]|sum|total|less|greater|more)(?: than)?"
_NOT_A_MARK = r"[^\w.\s]"
_SIGN = r"(?:[<>]=?[0-9]{1,2}|!=|=|[0-9]{1,2})"
_RULE_IN_A_CELL = rf"{_SIGN}:?[^\W\d_]|[^\W\d_](?::{_SIGN}|(?![0-9]){_SIGN}|\({_SIGN}\))|(?![0-9]){_SIGN}"
_PLAIN_CELL = r"[._-]|[^\W\d_]?[0-9]{0,2}"
_RULES = "A rule is 11, <4, >4, =, != or empty."
_MARKS = "On the board, a letter or digit names a region, a dot is a cell with no rule, and _ is a hole."


def unreadable(line: Line, drawn: Container[str], *, under_board: bool) -> InvalidPuzzle:
    """The error for a line that is no row, rule or tray. `drawn` holds the board's marks in lower case."""
    dominoes, rest = leading_dominoes(line.text)
    named = re.match(_NAMED, line.text)
    odd = re.search(_NOT_A_MARK, line.text)
    if re.search(_SPREADSHEET_ERROR, line.typed):
        return line.fault("a spreadsheet took this rule for a formula", "Write = as equal, and =4 as sum 4.")
    if re.search(_SPREADSHEET_DATE, line.text):
        fix = "A spreadsheet turns 4-4 into a date. Write it as [4|4], or format the cells as text."
        return line.fault("this looks like a date, not a domino", fix)
    if "=>" in line.text:
        return line.fault("=> may be an arrow or 'at least'", "Write a sum as A 4, and 'at least' as A >= 4.")
    if named and named[1].casefold() in drawn and re.fullmatch(_NEEDS_TARGET, named[2]):
        return line.fault(f"the rule for {named[1]} needs a target", f"Add the number: {named[0].strip()} 4.")
    if under_board and odd and not dominoes and len(line.text.split()) != 2:
        return line.fault(f"'{printable(odd[0])}' cannot stand on the board", _MARKS)
    if named and named[1].casefold() in drawn and len(dominoes) < 2:
        return line.fault(f"cannot read the rule for {named[1]}", _RULES)
    if dominoes or rest[:1].isdigit():
        fix = "Write a domino as 3-5, and one on the board as 5-1 at r2c2 r1c2."
        return line.fault(f"cannot read the tray from '{printable(rest, 20)}'", fix)
    return line.fault(
        "this is not a row of the board, a rule or a domino", f"{_RULES} Start a remark with #."
    )


def other_notation(lines: Sequence[Line]) -> InvalidPuzzle | None:
    """The fault of a whole text that draws its board in a way of its own."""
    return _symbols_as_names(lines) or _rules_in_cells(lines) or _symbol_on_board(lines)


def _symbols_as_names(lines: Sequence[Line]) -> InvalidPuzzle | None:
    """A board drawn with `*` and `@`, or with emoji, that has a rule such as `* 7` for each."""
    ruled = {
        line: text[0]
        for line in lines
        if re.match(_NOT_A_MARK, text := line.text.strip()) and text[0] != "-" and rules_in(f"A {text[1:]}")
    }
    as_letters = dict.fromkeys(map(ord, ruled.values()), "A")
    for line in lines:
        drawn = line.text.translate(as_letters)
        is_row = drawn != line.text and could_be_row(drawn) and line not in ruled
        if is_row and not rules_in(line.text) and not dominoes_in(line.text):
            symbols = " ".join(dict.fromkeys(ruled.values()))
            fix = "Name each region with a letter or digit instead, on the board and in its rule."
            return line.fault(f"symbols cannot name regions: {symbols}", fix)
    return None


def _rules_in_cells(lines: Sequence[Line]) -> InvalidPuzzle | None:
    """A board on which each cell carries its region's rule, as in `A:= B:1 C:11`."""
    rows = [
        (line, ruled)
        for line in lines
        if len(fields := line.text.split()) > 1
        and (ruled := [field for field in fields if re.fullmatch(_RULE_IN_A_CELL, field)])
        and all(field in ruled or re.fullmatch(_PLAIN_CELL, field) for field in fields)
        and (len(set(ruled)) < len(ruled) or len(ruled) > 2 or not rules_in(line.text))
    ]
    if len(rows) < 2:
        return None
    fix = "Put only a region's letter in each cell, and list the rules below the board, one a line: A 11."
    return rows[0][0].fault(f"each cell holds its rule, as in '{rows[0][1][0]}', which is not read", fix)


def _symbol_on_board(lines: Sequence[Line]) -> InvalidPuzzle | None:
    """A row such as `AA-` or `0 0 *`: the names of regions that have rules, and a mark that is not ours."""
    named = {rule.name.casefold() for line in lines for rule in rules_in(line.text)}
    for line in takewhile(lambda line: len(dominoes_in(line.text)) < 2, lines):
        symbol = re.search(_NOT_A_MARK, line.text)
        if not symbol or symbol[0] in "<=>" or rules_in(line.text) or dominoes_in(line.text):
            continue
        words = re.findall(r"[^\W_]+", line.text.casefold())
        if words and all(word in named or set(word) <= named for word in words):
            return line.fault(f"'{printable(symbol[0])}' cannot stand on the board", _MARKS)
    return None


def no_board(line: Line) -> InvalidPuzzle:
    return line.fault("there is no board here", _MARKS)
