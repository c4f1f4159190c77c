"""One way to divide a text into title, board, rules and tray, and the puzzle that it gives."""

import re
from collections.abc import Iterator, Sequence

from pips.errors import InvalidPuzzle, LimitExceeded
from pips.formats.entry import printable, reworded
from pips.formats.lines import Line
from pips.formats.text.faults import unreadable
from pips.formats.text.grid import FREE, HOLE, could_be_row, marks_by_row
from pips.formats.text.regions import Mark, refuse_stray_blank_line, regions_of
from pips.formats.text.rules import TypedRule, rules_in
from pips.formats.text.tray import TypedDomino, check_pips, dominoes_in
from pips.puzzle import MissingTray, Placement, Puzzle, Region, counted

# A line that starts with a word of three letters or more, and has no domino, cell or sign of a rule in it.
_PROSE = r"(?i)\W*+(?:region\s+)?+([^\W\d_]{3,}+)(?!.*(?:\b[0-9][-|][0-9]\b|r[0-9]+c[0-9]|[<=>]))"
_PLACED = r"(?i)r[0-9]{1,3}c[0-9].{1,9}r[0-9]{1,3}c[0-9]"
_DEMAND = (
    r"(?i)\b(?:must|sums?|totals?|adds? up|equals?|same|differ\w*|even|odd|(?:less|more|greater) than)\b"
)
_STARTS_AS_TRAY = r"\W*[0-9]+-[0-9]"


class Item:
    """A line, with everything that it could be."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.is_row = could_be_row(line.text)
        self.rules = rules_in(line.text)
        self.dominoes = dominoes_in(line.text)


class Layout:
    """A reading of the text in which `items[start:end]` is the board, and the lines round it are the rest.

    `skipped` holds the lines taken as titles or remarks, and `strays` those that could not be read at all.
    """

    def __init__(self, items: Sequence[Item], start: int, end: int) -> None:
        self.rows = [item.line for item in items[start:end]]
        self.rules: list[tuple[TypedRule, Line]] = []
        self.tray: list[tuple[TypedDomino, Line]] = []
        self.strays: list[Line] = []
        self.skipped: list[Line] = []
        drawn = " ".join(row.text for row in self.rows).casefold()
        self._drawn = {*drawn, *drawn.split()}
        self._ruled: set[str] = set()
        for item in items[end:]:
            self._take(item)
        wants_tray = not self.tray
        for item in items[:start]:
            # What stands above the board is a title, unless to skip it would lose a part of the puzzle.
            if (
                self._gives_rules(item)
                or (wants_tray and item.dominoes)
                or re.search(_PLACED, item.line.text)
            ):
                self._take(item)
            else:
                self.skipped.append(item.line)
        # Some mail programs put a blank line after every line. Those are not blank rows of the board.
        self._double_spaced = len(self.rules) > 1 and all(item.line.gap for item in items[1:])

    def plausibility(self) -> int:
        """A score for choosing whose error to report, when no layout gives a puzzle.

        A mark on the board earns 2 if it has a rule, and costs 1 if not. Each rule and domino earns 1, and
        each line that could not be read costs 1.
        """
        words = [word for row in self.rows for word in row.text.split()]
        marks = [mark for word in words for mark in ([word] if self._has_rule(word) else word)]
        known = sum(mark in (FREE, HOLE) or self._has_rule(mark) for mark in marks)
        return 3 * known - len(marks) - len(self.strays) + len(self.rules) + len(self.tray)

    def puzzle(self, name: str) -> Puzzle:
        if self.strays:
            line = self.strays[0]
            raise unreadable(line, self._drawn, under_board=line.number == self.rows[-1].number + 1)
        try:
            marks = list(self._marks())
            puzzle = self._filled(regions_of(marks, self.rules), name)
        except InvalidPuzzle as error:
            raise self._noting_skipped(error) from None
        refuse_stray_blank_line(marks)
        for domino, line in self.tray:
            if domino.cells:
                puzzle = _with_placement(puzzle, Placement(domino.cells, domino.pips), line)
        return puzzle

    def _take(self, item: Item) -> None:
        like_tray = item.dominoes or re.match(_STARTS_AS_TRAY, item.line.text)
        if item.rules and (not like_tray or self._is_rule_for_a_digit(item)) and not self._is_prose(item):
            self.rules += [(rule, item.line) for rule in item.rules]
            self._ruled.update(rule.name.casefold() for rule in item.rules)
        elif item.dominoes:
            self.tray += [(domino, item.line) for domino in item.dominoes]
        else:
            (self.skipped if self._is_prose(item) else self.strays).append(item.line)

    def _gives_rules(self, item: Item) -> bool:
        return bool(item.rules) and item.rules[0].name.casefold() in self._drawn

    def _is_rule_for_a_digit(self, item: Item) -> bool:
        """`1 3` is a rule while region 1 lacks one, and after that a domino."""
        if len(item.rules) > 1 or re.match(_STARTS_AS_TRAY, item.line.text):
            return False
        return self._gives_rules(item) and not self._has_rule(item.rules[0].name)

    def _is_prose(self, item: Item) -> bool:
        """Whether a line is a remark, such as `Sent from my phone`.

        It is safe to err here. If the line was a row, a rule or a part of the tray, then the puzzle is
        incomplete without it, and that is an error.
        """
        prose = None if self._gives_rules(item) else re.match(_PROSE, item.line.text)
        return prose is not None and prose[1].casefold() not in self._drawn and not self._is_demand(item)

    def _is_demand(self, item: Item) -> bool:
        """A further rule in words, such as `Also, A must be even`. To skip it would change the puzzle."""
        text = item.line.text
        # `I` and `a` are more often words than names.
        names = {name.casefold() for name in re.findall(r"\b[A-HJ-Z][0-9]?\b", text)}
        return bool(names & self._drawn and re.search(_DEMAND, text)) and not text.endswith("?")

    def _has_rule(self, mark: str) -> bool:
        return mark.casefold() in self._ruled

    def _marks(self) -> Iterator[Mark]:
        row = -1
        for line, marks in zip(self.rows, marks_by_row(self.rows, self._has_rule), strict=True):
            blank_rows = 0 if row < 0 else line.gap // 2 if self._double_spaced else line.gap
            row += 1 + blank_rows
            yield from (Mark((row, at), text, line, blank_rows) for at, text in marks if text.strip(HOLE))

    def _filled(self, regions: list[Region], name: str) -> Puzzle:
        if not self.tray:
            last = self.rules[-1][1] if self.rules else self.rows[-1]
            raise last.blamed(
                MissingTray("the tray is missing", regions),
                "After this line, list the dominoes: 3-3 5-1 2-4.",
            )
        for (pips, _), line in self.tray:
            try:
                check_pips(pips)
            except InvalidPuzzle as error:
                raise line.blamed(error, "Count its pips again; a blank half is 0.") from None
        # Some people list the whole tray and then say where one of them lies. Others list a placed domino
        # only once, with its cells. The size of the board tells which.
        dominoes = [domino.pips for domino, _ in self.tray if not domino.cells]
        if 2 * len(dominoes) != sum(len(region.cells) for region in regions):
            dominoes = [domino.pips for domino, _ in self.tray]
        try:
            return Puzzle(dominoes, regions, name=name)
        except LimitExceeded:
            raise
        except InvalidPuzzle as error:
            raise self._mismatch(error, regions, len(dominoes)) from None

    def _mismatch(self, error: InvalidPuzzle, regions: list[Region], dominoes: int) -> InvalidPuzzle:
        dotted = [row for row in self.rows if FREE in row.text]
        dots = sum(row.text.count(FREE) for row in dotted)
        if dots and sum(len(region.cells) for region in regions) - dots == 2 * dominoes:
            cause = f"{error}; a dot counts as a cell, and the board fits without its {counted(dots, 'dot')}"
            fix = "A dot is a cell with no rule. For a gap in the board, write _. Or else check the tray."
            return dotted[0].blamed(reworded(error, cause), fix)
        rows = f"{counted(len(self.rows), 'row')} from line {self.rows[0].number}"
        fix = f"Check the tray, and the board ({rows}): a cell with no rule is a dot, and a hole is _."
        return self.tray[-1][1].blamed(error, fix)

    def _noting_skipped(self, error: InvalidPuzzle) -> InvalidPuzzle:
        """What seems to be missing may be on a line that was skipped."""
        if not self.skipped:
            return error
        line = min(self.skipped, key=lambda each: abs(each.number - self.rows[0].number))
        shown = printable(line.typed.strip(), 60)
        return reworded(error, f"{error}\nLine {line.number} was taken as a title or remark: {shown}")


def _with_placement(puzzle: Puzzle, placement: Placement, line: Line) -> Puzzle:
    fix = "Give the two cells in the order of the numbers. The top left is r1c1."
    if min(*placement.cells[0], *placement.cells[1]) < 0:
        raise line.fault("rows and columns count from 1", fix)
    try:
        return puzzle.with_placed((*puzzle.placed, placement))
    except InvalidPuzzle as error:
        raise line.blamed(error, fix) from None
