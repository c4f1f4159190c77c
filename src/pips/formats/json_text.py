"""Take JSON text apart one puzzle at a time: a value, a list, values in a row, or JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator

from pips.errors import InvalidPuzzle, LimitExceeded, PipsError
from pips.formats.entry import Entry, located, printable, within
from pips.formats.lines import past
from pips.formats.nyt import entries_of, is_puzzle_or_day
from pips.limits import MAX_NESTING, MAX_PUZZLE_BYTES

# Comment lines and Markdown fences come along when JSON is copied from a page or a chat.
_REMARK = r"(?:#(?!v[0-9]+\.)|//|```)[^\n]*+"
_BLANK = rf"\s*+(?:{_REMARK}\s*+)*+"
_DECODER = json.JSONDecoder()
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(range(256)).translate(None, b'[]{}"')
_TOO_DEEP = f"the JSON is nested past the limit of {MAX_NESTING} levels"
_TOO_LARGE = f"one puzzle is past the limit of {MAX_PUZZLE_BYTES // 2**20} MB"


def looks_like_json(text: str) -> bool:
    return re.match(r"\{|\[\s*+(?:[\[{\]]|$)", text[past(_BLANK, text, 0) :]) is not None


def looks_like_json_lines(text: str) -> bool:
    """Whether the first line is a whole object. If that line is damaged, the second one decides.

    A first line such as `[` or `{"puzzles": [` is not damaged: it opens one long document.
    """
    first, end = _line_from(text, 0)
    goes_on = first.endswith((":", "{", "[")) or (first.startswith("[") and not first.endswith("]"))
    return _is_object(first) or (not goes_on and _is_object(_line_from(text, end)[0]))


def decode_json(text: str) -> object:
    """One JSON value, within the limits on size and nesting."""
    if len(text) > MAX_PUZZLE_BYTES:
        raise LimitExceeded(_TOO_LARGE)
    return _Cursor(text).only_value()


def read_json_lines(pieces: Iterable[str], name: str) -> Iterator[Entry]:
    """One puzzle or day a line. A bad line spoils only itself."""
    lines = (line for piece in pieces for line in piece.removesuffix("\n").split("\n"))
    for number, line in enumerate(lines, 1):
        cursor = _Cursor(line, number)
        if cursor.index == len(line):
            continue
        try:
            value = cursor.only_value()
        except PipsError as error:
            yield Entry(name, located(error, name))
            continue
        for item in value if isinstance(value, list) and value else [value]:
            yield from entries_of(item, name, within(name, f"line {number}"))


def read_json(text: str, name: str) -> Iterator[Entry]:
    """Every puzzle of a JSON document. Broken syntax ends it."""
    for place, value in _Cursor(text).values():
        yield from entries_of(value, name, within(name, place))


def json_values(text: str) -> Iterator[tuple[str, object]]:
    """Each value of a JSON document, or each item if it is a list, with its place."""
    return _Cursor(text).values()


def _line_from(text: str, index: int) -> tuple[str, int]:
    """The next line that holds anything, and where it ends."""
    start = past(_BLANK, text, index)
    end = text.find("\n", start) + 1 or len(text)
    return text[start:end].rstrip(), end


def _is_object(line: str) -> bool:
    try:
        return line.startswith("{") and decode_json(line) is not None
    except PipsError:
        return False


class _Cursor:
    """A position in JSON text, from which the standard decoder reads one value at a time.

    `json.loads` would not do: it takes no remarks or values in a row, and a slip at the end of a long list
    would cost all the puzzles before it.
    """

    def __init__(self, text: str, first_line: int = 1) -> None:
        self.text = text
        self.first_line = first_line
        self.index = past(_BLANK, text, 0)

    def only_value(self) -> object:
        value = self._value()
        if self.index < len(self.text):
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
        """The next character that is not blank or part of a remark, or nothing at the end."""
        self.index = past(_BLANK, self.text, self.index)
        return self.text[self.index : self.index + 1]

    def _take(self, mark: str) -> bool:
        found = self._peek() == mark
        self.index += found
        return found

    def _value(self) -> object:
        try:
            value, end = _DECODER.raw_decode(self.text, self.index)
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            raise self._broken(cause[0].lower() + cause[1:], error.pos) from None
        except RecursionError:
            raise LimitExceeded(_TOO_DEEP) from None
        except ValueError:
            raise LimitExceeded("a number has thousands of digits, past the limit") from None
        source = self.text[self.index : end]
        if len(source) > MAX_PUZZLE_BYTES and not _is_archive(source, value):
            raise LimitExceeded(_TOO_LARGE)
        _check_nesting(source)
        self.index = end
        return value

    def _broken(self, cause: str, index: int) -> InvalidPuzzle:
        index = min(index, len(self.text.rstrip()))
        start = self.text.rfind("\n", 0, index) + 1
        line = self.first_line + self.text.count("\n", 0, index)
        before = printable(self.text[max(start, index - 40) : index])
        after = printable(self.text[index : index + 30].partition("\n")[0])
        advice = _advice(self.text[max(0, index - 200) : index], self.text[index : index + 200])
        return InvalidPuzzle(
            f"line {line}, column {index - start + 1}: this is not valid JSON: {cause}\n"
            f"    {before}{after}\n    {' ' * len(before)}^\n{advice}"
        )


def _is_archive(source: str, value: object) -> bool:
    """The limit is for one puzzle or day, so an object that wraps many may be as many times larger."""
    return len(source) <= MAX_PUZZLE_BYTES * source.lower().count('"regions"') and not is_puzzle_or_day(value)


def _advice(before: str, after: str) -> str:
    if not after.strip():
        return "It stops too soon: check that all of it was copied."
    if after[0] in "'“”‘’":
        return 'Use straight double quotes (").'
    # Python marks the bracket up to 3.12, and the comma from then on.
    if re.match(r",\s*[\]}]", after) or (before.rstrip().endswith(",") and after[0] in "]}"):
        return "Remove the last comma."
    return "Look for a missing comma, quote or bracket near the mark."


def _check_nesting(source: str) -> None:
    """Keep only the brackets outside strings, and remove the innermost pairs once for each level allowed.

    So `{"a": [[1], [2]]}` becomes `[[[][]]]`, then `[[]]`, then `[]`, and is gone after three rounds.
    """
    unescaped = source.replace("\\\\", "").replace('\\"', "")
    marks = unescaped.encode(errors="replace").translate(_AS_SQUARE, _NOT_STRUCTURE)
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    for _ in range(MAX_NESTING):
        if not (brackets := brackets.replace(b"[]", b"")):
            return
    raise LimitExceeded(_TOO_DEEP)
