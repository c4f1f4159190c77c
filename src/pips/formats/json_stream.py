"""Take JSON text apart one puzzle at a time: a value, a list, values in a row, or JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator

from pips.errors import InvalidPuzzle, LimitExceeded, PipsError
from pips.formats.entry import Entry, located, printable, within
from pips.formats.nyt import entries_of
from pips.limits import MAX_NESTING, MAX_PUZZLE_BYTES

# Comment lines and Markdown fences come along when JSON is copied from a page or a chat.
_REMARK = r"(?:#(?!v[0-9]+\.)|//|```)[^\n]*+"
_BLANK = re.compile(rf"\s*+(?:{_REMARK}\s*+)*+")
_OPENING = re.compile(rf"{_BLANK.pattern}(?:\{{|\[\s*+(?:[\[{{\]]|$))")
_DECODER = json.JSONDecoder()
# Most puzzles fit the first window, which spares copying a megabyte for each one of a long list.
_WINDOWS = (2**14, MAX_PUZZLE_BYTES)
_TOO_DEEP = f"the JSON is nested past the limit of {MAX_NESTING} levels"
_TOO_LARGE = f"one puzzle is past the limit of {MAX_PUZZLE_BYTES // 2**20} MB"


def looks_like_json(text: str) -> bool:
    return _OPENING.match(text) is not None


def is_remark(line: str) -> bool:
    """Whether the line is blank or a comment."""
    return _BLANK.fullmatch(line) is not None


def decode_json(text: str) -> object:
    """One JSON value, within the limits on size and nesting."""
    return _Cursor(text).only_value()


def is_json_line(line: str) -> bool:
    """Whether the line is a whole JSON object."""
    try:
        return line.lstrip().startswith("{") and decode_json(line) is not None
    except PipsError:
        return False


def opens_document(line: str) -> bool:
    """Whether a line that is not whole JSON starts a value that goes on, rather than being a bad line."""
    text = line.strip()
    return text == "{" or text.endswith(":") or (text.startswith("[") and not text.endswith("]"))


def read_json_lines(lines: Iterable[str], name: str) -> Iterator[Entry]:
    """One puzzle or day a line. A bad line spoils only itself."""
    for number, line in enumerate(lines, 1):
        if is_remark(line):
            continue
        try:
            value = _Cursor(line, number).only_value()
        except PipsError as error:
            yield Entry(name, located(error, name))
        else:
            for item in value if isinstance(value, list) and value else [value]:
                yield from entries_of(item, name, within(name, f"line {number}"))


def read_json(text: str, name: str) -> Iterator[Entry]:
    """Every puzzle of a JSON document. Broken syntax ends it."""
    for place, value in _Cursor(text).values():
        yield from entries_of(value, name, within(name, place))


class _Cursor:
    """A position in JSON text. The standard decoder reads each value, within our limits."""

    def __init__(self, text: str, first_line: int = 1) -> None:
        self.text = text
        self.first_line = first_line
        self.index = 0

    def only_value(self) -> object:
        value = self._value()
        self._take(",")
        if self._peek():
            raise self._broken("more follows the end of the puzzle", self.index)
        return value

    def values(self) -> Iterator[tuple[str, object]]:
        """Each value, or each item if it is a list, with its place."""
        number = 0
        while self._peek():
            listed = self._take("[")
            for value in self._items() if listed else [self._value()]:
                number += 1
                yield f"puzzle {number}" if listed or number > 1 else "", value

    def _items(self) -> Iterator[object]:
        while not self._take("]"):
            yield self._value()
            if not self._take(",") and self._peek() != "]":
                raise self._broken("expecting ',' or ']'", self.index)

    def _peek(self) -> str:
        blank = _BLANK.match(self.text, self.index)
        self.index = blank.end() if blank else self.index
        return self.text[self.index : self.index + 1]

    def _take(self, mark: str) -> bool:
        found = self._peek() == mark
        self.index += found
        return found

    def _value(self) -> object:
        self._peek()
        for size in _WINDOWS:
            window = self.text[self.index : self.index + size]
            try:
                value, length = _DECODER.raw_decode(window)
            except json.JSONDecodeError as error:
                cut_short = error.pos >= size - 16 or error.msg.startswith("Unterminated")
                if cut_short and self.index + size < len(self.text):
                    continue
                cause = error.msg.removesuffix(" at").removesuffix(" starting")
                raise self._broken(cause[0].lower() + cause[1:], self.index + error.pos) from None
            except RecursionError:
                raise LimitExceeded(_TOO_DEEP) from None
            except ValueError:
                raise LimitExceeded("a number has thousands of digits, past the limit") from None
            _check_nesting(value)
            self.index += length
            return value
        raise LimitExceeded(_TOO_LARGE)

    def _broken(self, cause: str, index: int) -> InvalidPuzzle:
        index = min(index, len(self.text.rstrip()))
        start = self.text.rfind("\n", 0, index) + 1
        line = self.first_line + self.text.count("\n", 0, index)
        before = printable(self.text[max(start, index - 40) : index])
        after = printable(self.text[index : index + 30].partition("\n")[0])
        return InvalidPuzzle(
            f"line {line}, column {index - start + 1}: this is not valid JSON: {cause}\n"
            f"    {before}{after}\n    {' ' * len(before)}^\n{_advice(before, after)}"
        )


def _advice(before: str, after: str) -> str:
    if not after.strip():
        return "It stops too soon: check that all of it was copied."
    if after[0] in "'“”‘’":
        return 'Use straight double quotes (").'
    if before.rstrip().endswith(",") and after[0] in "]}":
        return "Remove the last comma."
    return "Look for a missing comma, quote or bracket near the mark."


def _check_nesting(value: object) -> None:
    layer = [value]
    for _ in range(MAX_NESTING + 1):
        groups = [
            item.values() if type(item) is dict else item for item in layer if isinstance(item, dict | list)
        ]
        if not groups:
            return
        layer = [item for group in groups for item in group]
    raise LimitExceeded(_TOO_DEEP)
