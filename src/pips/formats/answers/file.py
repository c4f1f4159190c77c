"""A file of answers, each under its puzzle's name. JSON Lines are read as they come, whatever their size."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from pips.errors import InvalidRequest, LimitExceeded
from pips.formats.entry import TOO_LARGE
from pips.formats.json_text import looks_like_json_lines
from pips.formats.keys import folded, misspellings, misspelt
from pips.limits import MAX_FILE_BYTES

_FORM = '{"name": "2025-10-14/hard", "answer": "5-1 at r2c2 r1c2 ..."}'


class Answer(NamedTuple):
    """`other_keys`, such as who gave the answer, are printed again beside its mark."""

    name: str
    content: object
    other_keys: dict[str, object]


def read_answers(pieces: Iterator[str]) -> Iterator[Answer | InvalidRequest]:
    """Each answer in a text that arrives in pieces of whole lines, or else what is wrong with its line."""
    for place, entry in _entries(pieces):
        try:
            yield _answer(entry)
        except InvalidRequest as error:
            yield InvalidRequest(f"{place}{error}")


def _answer(entry: object) -> Answer:
    """`id` and `solution` serve too, so that what `pips solve --json` prints can be marked."""
    if not isinstance(entry, dict):
        raise InvalidRequest(f" is not a JSON object; write {_FORM}")
    fields = folded(entry)
    for ours, other in (("name", "id"), ("answer", "solution")):
        if ours not in fields and other not in fields and (keys := misspellings(fields, ours)):
            raise InvalidRequest(f": {misspelt(keys[0], ours)}")
    name, key = fields.get("name", fields.get("id")), "answer" if "answer" in fields else "solution"
    if not isinstance(name, str | int) or key not in fields:
        raise InvalidRequest(f' needs "name" and "answer"; write {_FORM}')
    others = {each: value for each, value in entry.items() if each.strip().lower() not in ("name", key)}
    return Answer(str(name).strip().encode(errors="replace").decode(), fields[key], others)


def _entries(pieces: Iterator[str]) -> Iterator[tuple[str, object]]:
    """The items of one JSON list or object, or else the lines. One that is not JSON is None."""
    first = next(pieces, "")
    every: Iterable[str] = chain([first], pieces)
    if not looks_like_json_lines(first):
        every = [text := _joined(every)]
        if isinstance(whole := _parsed(text), list | dict):
            items = whole if isinstance(whole, list) else [whole]
            yield from ((f"item {number}", item) for number, item in enumerate(items, 1))
            return
    # Not splitlines, which also breaks at characters that a JSON string may hold.
    lines = (line for piece in every for line in piece.removesuffix("\n").split("\n"))
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith(("```", "#", "//")):
            yield f"line {number}", _parsed(line.strip().removesuffix(","))


def _joined(pieces: Iterable[str]) -> str:
    held, size = [], 0
    for piece in pieces:
        held.append(piece)
        if (size := size + len(piece)) > MAX_FILE_BYTES:
            raise LimitExceeded(f"{TOO_LARGE}; write one answer a line, for which there is no limit")
    return "".join(held)


def _parsed(text: str) -> object:
    try:
        return json.loads(text, strict=False, parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        return None
