"""Tell apart the formats that are not JSON: links, sectioned text, CSV and our own text."""

import re
from collections.abc import Iterator
from functools import partial

from pips.errors import InvalidPuzzle, LimitExceeded
from pips.formats.entry import Entry, attempt, within
from pips.formats.lines import Line, plain
from pips.formats.link import from_link, looks_like_link
from pips.formats.sectioned import from_sectioned, looks_sectioned
from pips.formats.spreadsheet import find_delimiter, with_tabs
from pips.formats.text.reader import read_text
from pips.limits import MAX_TEXT_CHARACTERS

_BINARY = re.compile(r"[\x00-\x08]")
_TOO_LONG = f"past the limit of {MAX_TEXT_CHARACTERS:,} characters"


def read_typed(text: str, name: str) -> Iterator[Entry]:
    start = text[:MAX_TEXT_CHARACTERS]
    if _BINARY.search(start):
        raise InvalidPuzzle(_not_text(start))
    if start.strip() and all(map(looks_like_link, re.findall(r"\S.*", start)[:2])):
        yield from _links(text, name)
    elif looks_sectioned(start):
        if len(text) > len(start):
            raise LimitExceeded(f"a typed puzzle is {_TOO_LONG}")
        yield attempt(partial(from_sectioned, _lines(text), name), name, name)
    else:
        delimiter = find_delimiter(start)
        yield from read_text(with_tabs(_lines(text), delimiter) if delimiter else _lines(text), name)


def _not_text(start: str) -> str:
    if start.startswith("PK"):
        return "this is a zip file or a workbook; unpack it, or save the sheet as CSV"
    return "this is not a text file; give JSON, text or CSV, or scan it if it is a picture"


def _lines(text: str) -> Iterator[Line]:
    for number, typed in enumerate(_split(text), 1):
        if len(typed) > MAX_TEXT_CHARACTERS:
            raise LimitExceeded(f"line {number} is {_TOO_LONG}")
        yield Line(number, plain(typed), typed)


def _split(text: str) -> Iterator[str]:
    for line in re.finditer(r".+\n?|\n", text):
        yield from line[0].splitlines()


def _links(text: str, name: str) -> Iterator[Entry]:
    for number, line in enumerate(_split(text), 1):
        if line.strip():
            place = name if len(line) >= len(text) - 1 else within(name, f"line {number}")
            yield attempt(partial(from_link, line, name or "link"), name or "link", place)
