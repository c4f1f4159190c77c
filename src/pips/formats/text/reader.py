"""Find each puzzle in a text, and the board in each puzzle.

A line alone does not say what it is: `A 1` may be a rule or a spaced row, and `Sunday` a title or a row. So
each stretch of lines that could be the board is tried in turn, as a `Layout`, until one gives a puzzle.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile

from pips.errors import InvalidPuzzle, LimitExceeded
from pips.formats.entry import Entry, attempt, printable
from pips.formats.lines import Line, plain, without_comment
from pips.formats.text.faults import no_board, other_notation
from pips.formats.text.grid import could_be_row
from pips.formats.text.layout import Item, Layout
from pips.formats.text.rules import rules_in
from pips.formats.text.tray import dominoes_in
from pips.formats.text.writer import DOUBT
from pips.limits import MAX_TEXT_CHARACTERS
from pips.puzzle import Puzzle

_DIVIDER = r"\s*(?:-{3,}|={3,}|\*{3,})"
_OWN_NAME = r"(?i)\s*#\s*name:\s*(\S.*)"
_DOUBT = rf"(?i)\s*{DOUBT}(.*)"
_SECTIONS = r"board|grid|layout|regions|rules|constraints|conditions|tray|domino(?:e?s)?|pieces|tiles|placed"
_HEADING = (
    rf"(?i)\s*[\[*]*(?:the )?(?:{_SECTIONS})(?: \(\d+\))?[\]*]*(?:\s*[:=]\**|$|(?<=[sy])\s(?=\W*\d\W?\d))"
)
_WIDE_GAP = r" +\| +|\s{2,}|\t"
# These bound the work on a text that is no puzzle. A real one needs a few tries at most.
_MOST_STARTS = 12
_MOST_GAPS = 80
_CHARACTERS_TO_TRY = 2 * MAX_TEXT_CHARACTERS


def read_text(lines: Iterable[Line], name: str) -> Iterator[Entry]:
    """Each puzzle. Several are divided by a line of dashes, and each may have a `# name:` comment."""
    for own_name, part, doubts in _parts(lines):
        yield attempt(partial(_puzzle, part, own_name or name, doubts), own_name or name, name)


def looks_typed(lines: Iterable[Line]) -> bool:
    """Whether there is a tray, and a rule for a region that is drawn, whatever else is wrong."""
    items = [Item(line._replace(text=_without_heading(line.text))) for line in lines]
    drawn = {mark for item in items if item.is_row and not item.rules for mark in item.line.text.casefold()}
    has_rule = any(rule.name.casefold() in drawn for item in items for rule in item.rules)
    return has_rule and any(len(item.dominoes) > 1 or (item.dominoes and not item.rules) for item in items)


def _parts(lines: Iterable[Line]) -> Iterator[tuple[str, list[Line], list[str]]]:
    """Each puzzle's name, the lines that matter (no comments, headings or blanks), and its doubts."""
    part: list[Line] = []
    doubts: list[str] = []
    name, gap, size = "", 0, 0
    for line in lines:
        text = _without_heading(without_comment(line.text))
        size += len(text) + 1
        if size > MAX_TEXT_CHARACTERS:
            cause = f"a typed puzzle is past the limit of {MAX_TEXT_CHARACTERS:,} characters"
            raise line.blamed(LimitExceeded(cause))
        if named := re.match(_OWN_NAME, line.text):
            name = named[1].strip()
        elif doubt := re.match(_DOUBT, line.text):
            doubts.append(printable(doubt[1].strip(), 500))
        elif re.fullmatch(_DIVIDER, text):
            if len(part) > 1 and dominoes_in(part[-1].text):
                yield name, part, doubts
                part, doubts, name, size = [], [], "", 0
            gap = 1
        elif text:
            if part:
                part[-1] = _lined_up(part[-1], text)
            part.append(Line(line.number, text, line.typed, gap))
            gap = 0
        elif not line.text.strip():
            gap += 1
    if part:
        yield name, part, doubts


def _without_heading(text: str) -> str:
    """Spaces take the heading's place, so that a row on its line keeps its columns."""
    heading = re.match(_HEADING, text)
    return (" " * heading.end() + text[heading.end() :]).rstrip() if heading else text


def _lined_up(line: Line, below: str) -> Line:
    """A row after a heading starts where the heading does, unless the next row is indented to match it."""
    heading = re.match(_HEADING, plain(line.typed))
    if not heading or _indent(below.expandtabs()) >= heading.end():
        return line
    return line._replace(text=" " * _indent(heading[0]) + line.text[heading.end() :].removeprefix(" "))


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _puzzle(lines: list[Line], name: str, doubts: list[str]) -> Puzzle:
    """The puzzle of the first layout that gives one, or else the error of the most plausible."""
    failures = []
    tries = _CHARACTERS_TO_TRY // sum(len(line.text) + 1 for line in lines)
    for layout in _layouts(lines, tries):
        try:
            puzzle = layout.puzzle(name)
            return replace(puzzle, doubts=tuple(doubts)) if doubts else puzzle
        except InvalidPuzzle as error:
            failures.append((layout.plausibility(), error))
    likeliest = max(failures, key=lambda failure: failure[0])[1] if failures else no_board(lines[0])
    raise other_notation(lines) or likeliest


def _layouts(lines: list[Line], tries: int) -> Iterator[Layout]:
    for arrange in (list, _one_below_the_other):
        items = [Item(line) for line in arrange(lines)]
        for start, end in islice(_board_spans(items), tries):
            yield Layout(items, start, end)


def _one_below_the_other(lines: list[Line]) -> list[Line]:
    """Move any rules or dominoes that stand beside the board to below it. With none there, give no lines."""
    halves = [_row_and_lists(line.text) for line in lines]
    if not any(row.strip() and lists for row, lists in halves):
        return []
    below: list[Line] = []
    rows, gap = [], 0
    for line, (row, lists) in zip(lines, halves, strict=True):
        below += [line._replace(text=text, gap=int(not below)) for text in lists]
        gap += line.gap
        if row.strip():
            rows.append(line._replace(text=row, gap=gap))
        gap = 0 if row.strip() else gap + 1
    return rows + below


def _row_and_lists(text: str) -> tuple[str, list[str]]:
    """A line cut at the wide gaps before its rules and its dominoes."""
    lists: list[str] = []
    for is_list in (_is_tray, rules_in):
        gaps = sorted(islice(re.finditer(_WIDE_GAP, text), _MOST_GAPS), key=lambda gap: -len(gap[0]))
        for row, rest in [*((text[: gap.start()], text[gap.end() :]) for gap in gaps), ("", text)]:
            if is_list(rest) and (
                not row or (could_be_row(row) if is_list is rules_in else not _is_tray(row))
            ):
                text = row
                lists.insert(0, rest.strip())
                break
    return text, lists


def _is_tray(text: str) -> bool:
    """Beside the board a tray needs signs, as in `3-5`, since bare digits could end a row or a rule."""
    return bool(re.match(r"\W*[0-9][-|/:][0-9]", text) and dominoes_in(text))


def _board_spans(items: Sequence[Item]) -> Iterator[tuple[int, int]]:
    """Each stretch of lines that could be the board. Those that end at a blank line come first."""
    for start in islice(_starts(items), _MOST_STARTS):
        run = takewhile(lambda item: item.is_row, items[start:])
        last = start + sum(1 for _ in run)
        ends = [end for end in range(start + 1, last) if _could_follow_board(items[end])]
        for end in sorted([*ends, last], key=lambda end: end < len(items) and not items[end].line.gap):
            yield start, end


def _could_follow_board(item: Item) -> bool:
    return bool(item.rules or item.dominoes or (item.line.gap and _is_wordy(item.line.text)))


def _starts(items: Sequence[Item]) -> Iterator[int]:
    """Where the board may start: up to the first line that can only be one of its rows."""
    ruled = {rule.name.casefold() for item in items for rule in item.rules}
    for index, item in enumerate(items):
        if not item.is_row:
            continue
        listed = bool(item.rules or item.dominoes)
        if not listed or not index or item.line.gap or not items[index - 1].rules:
            yield index
        if not listed and not _could_be_title(item.line.text, ruled, items[index + 1 : index + 2]):
            return


def _could_be_title(text: str, ruled: set[str], following: Sequence[Item]) -> bool:
    """A title has a word in it, and a mark with no rule or else a blank line below it."""
    words = text.casefold().split()
    unknown = any(word not in ruled and not set(word) <= ruled | {".", "_"} for word in words)
    set_apart = any(item.line.gap for item in following) and text.strip().istitle()
    return _is_wordy(text) and (unknown or set_apart)


def _is_wordy(text: str) -> bool:
    """Whether it has what could be a word: three marks or more, and not all of one region."""
    return any(len(word) > 2 and word[0] != "_" and len(set(word) - {".", "_"}) > 1 for word in text.split())
