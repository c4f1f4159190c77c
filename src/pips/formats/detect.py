"""Tell the formats apart by their content."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain

from pips.errors import InvalidPuzzle, LimitExceeded
from pips.formats.dates import named_day
from pips.formats.entry import TOO_LARGE, Entry, OnlyNamesADay, attempt, within
from pips.formats.json_text import looks_like_json, looks_like_json_lines, read_json, read_json_lines
from pips.formats.lines import numbered, split_lines, unquoted
from pips.formats.link import from_link, links_in, looks_like_link
from pips.formats.sectioned import from_sectioned, looks_sectioned
from pips.formats.spreadsheet import find_delimiter, with_tabs
from pips.limits import MAX_FILE_BYTES, MAX_TEXT_CHARACTERS
from pips.puzzle import Puzzle

NOT_TEXT = "this is not a text file; give JSON, text or CSV saved as UTF-8, or scan it if it is a picture"
_GAMES_PAGE = r"(?i)\s*(?:https?://)?(?:www\.)?nytimes\.com/games/pips[^\s#]*\s*"
_DRAWN_WITH_HASHES = r"\s*+(?=#)(?:\.*+#[#. ]*+\s*+)++"
_MARKUP = r"(?i)\s*<(?:!doctype|html|\?xml|svg)\b"


def read_pieces(pieces: Iterator[str], name: str) -> Iterator[Entry]:
    """The puzzles of a text that arrives in pieces, each of whole lines.

    JSON Lines are read piece by piece, so that a pipe gets its answers as it goes. All else is read whole.
    """
    first = next(pieces, "")
    if looks_like_json_lines(first):
        return read_json_lines(chain([first], pieces), name)
    held, size = [first], len(first)
    for piece in pieces:
        held.append(piece)
        size += len(piece)
        if size > MAX_FILE_BYTES:
            raise LimitExceeded(TOO_LARGE)
    return _read_whole(unquoted("".join(held)), name)


def _read_whole(text: str, name: str) -> Iterator[Entry]:
    start = text[:MAX_TEXT_CHARACTERS]
    if start.startswith("{\\rtf"):
        raise InvalidPuzzle("this is rich text (RTF); save it as plain text, or paste the puzzle itself")
    if looks_like_json(text):
        return read_json(text, name)
    if re.search(r"[\x00-\x08]", start):
        raise InvalidPuzzle(NOT_TEXT)
    if "pips" in start.lower() and not re.match(_MARKUP, start) and (named := named_day(text)):
        raise OnlyNamesADay(
            f"this names a day, {named[0]}, but holds no puzzle; ask for that date instead", *named
        )
    if re.fullmatch(_GAMES_PAGE, start):
        raise InvalidPuzzle(
            "this is the address of the game, which holds no puzzle; ask for today, or a date"
        )
    if start.strip() and all(map(looks_like_link, re.findall(r"\S.*", start)[:3])):
        return _listed_links(text, name)
    if re.match(_MARKUP, start):
        if links := links_in(text):
            return _found_links(links, name)
        raise InvalidPuzzle(
            "this is a web page or an SVG picture with no puzzle inside; paste the puzzle itself, "
            "or give a screenshot"
        )
    if looks_sectioned(start):
        return iter([Entry(name, from_sectioned(numbered(text), name))])
    # A link in a comment says where a typed puzzle came from. Any other may be all that a message holds.
    links = links_in(re.sub(r"(?m)^[ \t]*(?:# |//).*", "", text))
    if links and (len(text) > len(start) or not _holds_typed_puzzle(text)):
        return _found_links(links, name)
    if re.fullmatch(_DRAWN_WITH_HASHES, start):
        raise InvalidPuzzle("# starts a comment; in a puzzle or a draft, draw a cell as . and a hole as _")
    return _typed(text, name)


def _typed(text: str, name: str) -> Iterator[Entry]:
    from pips.formats.text.reader import read_text  # Slow to load, and JSON does not need it.

    delimiter = find_delimiter(text)
    return read_text(with_tabs(text, delimiter) if delimiter else numbered(text), name)


def _holds_typed_puzzle(text: str) -> bool:
    """A typed puzzle with a slip in it counts too, or a link beside it would be answered in its stead."""
    from pips.formats.text.reader import looks_typed

    return looks_typed(numbered(text)) or any(isinstance(entry.content, Puzzle) for entry in _typed(text, ""))


def _listed_links(text: str, name: str) -> Iterator[Entry]:
    for number, line in enumerate(split_lines(text), 1):
        if line.strip():
            yield _link(line, name, name if len(line) >= len(text) - 1 else within(name, f"line {number}"))


def _found_links(links: list[str], name: str) -> Iterator[Entry]:
    for number, link in enumerate(links, 1):
        yield _link(link, name, within(name, f"link {number}") if len(links) > 1 else name)


def _link(link: str, name: str, place: str) -> Entry:
    return attempt(partial(from_link, link, name or "link"), name or "link", place)
