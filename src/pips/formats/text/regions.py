"""Put the marks of a board together with the rule lines."""

from collections.abc import Sequence
from typing import NamedTuple

from pips.errors import InvalidPuzzle, LimitExceeded
from pips.formats.lines import Line
from pips.formats.text.grid import FREE, with_free_cells
from pips.formats.text.rules import TypedRule
from pips.limits import MAX_SIDE
from pips.puzzle import Cell, Region, Rule, islands

_BLANK_LINE_FIX = "Remove the blank line, or write _ on it if the board has a blank row there."


class Mark(NamedTuple):
    """A cell as drawn. `blank_rows` counts the blank lines between its row and the one above."""

    cell: Cell
    text: str
    line: Line
    blank_rows: int


def regions_of(marks: Sequence[Mark], typed_rules: Sequence[tuple[TypedRule, Line]]) -> list[Region]:
    """Letter case tells two regions apart only if each has a rule."""
    rules = _by_name(typed_rules)
    folded = {name.casefold(): name for name in rules}
    members: dict[str, list[Mark]] = {name: [] for name in (FREE, *rules)}
    for mark in marks:
        name = mark.text if mark.text in members else folded.get(mark.text.casefold())
        if name is None:
            fix = f"Add a line such as '{mark.text} 5' or '{mark.text} empty', or draw its cells as dots."
            raise mark.line.fault(f"region {mark.text} has no rule", fix)
        if max(mark.cell) >= MAX_SIDE:
            cause = f"the board is past the limit of {MAX_SIDE} rows and columns"
            raise mark.line.blamed(LimitExceeded(cause))
        members[name].append(mark)
    regions = [_region(rule, members[name], line) for name, (rule, line) in rules.items()]
    return with_free_cells(regions, [mark.cell for mark in members[FREE]])


def refuse_stray_blank_line(marks: Sequence[Mark]) -> None:
    """A blank line is a slip if dominoes cannot cover the board with it, but could without it."""
    cells = [mark.cell for mark in marks]
    below_blanks = {mark.line: mark for mark in marks if mark.blank_rows}
    if not below_blanks or _is_balanced(cells):
        return
    for (start, _), _, line, blank_rows in below_blanks.values():
        if _is_balanced([(row - blank_rows if row >= start else row, column) for row, column in cells]):
            cause = "the blank line above this row cuts the board into parts that dominoes cannot cover"
            raise line.fault(cause, _BLANK_LINE_FIX)


def _is_balanced(cells: list[Cell]) -> bool:
    """On a chessboard a domino covers a dark and a light square, so each island needs as many of each."""
    return all(2 * sum(sum(cell) % 2 for cell in island) == len(island) for island in islands(cells))


def _by_name(typed_rules: Sequence[tuple[TypedRule, Line]]) -> dict[str, tuple[TypedRule, Line]]:
    rules: dict[str, tuple[TypedRule, Line]] = {}
    for rule, line in typed_rules:
        earlier, earlier_line = rules.setdefault(rule.name, (rule, line))
        if earlier != rule:
            fix = "Give each region its own name. Between two puzzles, put a line of ---."
            raise line.fault(f"region {rule.name} already has a rule, on line {earlier_line.number}", fix)
    return rules


def _region(rule: TypedRule, marks: list[Mark], line: Line) -> Region:
    if not marks:
        fix = "Draw it, or remove its rule. A row that starts with # is a comment; a hole is _."
        raise line.fault(f"there is no {rule.name} on the board", fix)
    cells = {mark.cell for mark in marks}
    spellings = sorted({mark.text for mark in marks})
    if len(spellings) > 1 and len(islands(cells)) > 1:
        fix = "If they are two regions, give each a rule. If they are one, use one letter case."
        raise line.fault(f"this rule could be for {' or '.join(spellings)}", fix)
    # A blank line is a blank row of the board, but one that runs through a region is a slip.
    for (row, column), name, below, blank_rows in marks:
        if blank_rows and rule.rule is not Rule.EMPTY and (row - blank_rows - 1, column) in cells:
            raise below.fault(f"the blank line above this row cuts region {name} in two", _BLANK_LINE_FIX)
    try:
        return Region(cells, rule.rule, rule.target, spellings[0])
    except InvalidPuzzle as error:
        raise line.blamed(error) from None
