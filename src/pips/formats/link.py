"""A puzzle in the fragment of a link. docs/formats.md describes version 1, which must never change.

Our own pictures carry such a link, so that they open again.
"""

import re
from collections.abc import Iterable, Iterator
from string import ascii_letters
from urllib.parse import quote, unquote

from pips.errors import InvalidPuzzle, LimitExceeded
from pips.formats.entry import printable
from pips.limits import MAX_LINK_CHARACTERS
from pips.puzzle import Cell, Domino, Placement, Puzzle, Region, Rule, require_puzzle, require_text

DEFAULT_BASE = "http://127.0.0.1:8000/"
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"

_RULES = (Rule.SUM, Rule.LESS, Rule.GREATER, Rule.EQUALS, Rule.UNEQUAL, Rule.EMPTY)
_NUMBER = r"([0-9]{0,9})([a-zA-Z])"
_FRAGMENT = r"(?i:#|%23)v([0-9]{1,6})\.([0-9a-zA-Z]*+)((?i:&|%26)[\w%&=;/+.~-]*+)?"
_NAME = r"&(?:amp;)?name=([^&]*[^&.;])"
_LONGEST_NAME = 100
_LINK = r"(?i)[<(\"']?[a-z][a-z0-9+.-]{0,20}://\S*|[^\s#]*(?:#|%23)v[0-9]+\.\S*"
_DAMAGED = "the link is cut short or damaged; copy all of it again"


def to_link(puzzle: Puzzle, base: str = DEFAULT_BASE, *, named: bool = False) -> str:
    """The app's address with the whole puzzle in its fragment. `named` adds the puzzle's name."""
    require_puzzle(puzzle)
    require_text(base, "a link's base")
    link = base.partition("#")[0] + fragment_of(list(numbers_of(puzzle)))
    if not (named and puzzle.name):
        return link
    # Chat apps take a last dot or dash for punctuation and leave it out of the link, so it is escaped.
    name = quote(printable(puzzle.name, _LONGEST_NAME))
    return f"{link}&name=" + re.sub(r"[-._~]$", lambda last: f"%{ord(last[0]):X}", name)


def from_link(text: str, name: str = "link") -> Puzzle:
    """The puzzle in a link with any base, or in a bare fragment. `name` serves if it has none of its own."""
    require_text(text, "a link")
    require_text(name, "a name")
    bare = text.strip()
    fragment = re.search(_FRAGMENT, bare) or re.match(_FRAGMENT, f"#{unquote(bare).rpartition('#')[2]}")
    if not fragment:
        raise InvalidPuzzle("the link holds no puzzle; one that does has #v1. and then letters and digits")
    version, code, extras = fragment.groups("")
    if len(code) > MAX_LINK_CHARACTERS:
        raise LimitExceeded(f"the link is past the limit of {MAX_LINK_CHARACTERS:,} characters")
    if version != "1":
        raise InvalidPuzzle(f"the link is of version {version}; upgrade pips-solver to read it")
    numbers = [int(tens or 0) * 52 + ascii_letters.index(last) for tens, last in re.findall(_NUMBER, code)]
    if re.sub(_NUMBER, "", code) or not numbers or numbers.pop() != _checksum(numbers):
        raise InvalidPuzzle(_DAMAGED)
    # A redirecting address, as mail programs make, has the whole link escaped once more.
    own = re.search(_NAME, unquote(extras.partition("&")[0]) if extras.startswith("%") else extras)
    return _Reader(numbers).puzzle(printable(unquote(own[1]), _LONGEST_NAME) if own else name)


def links_in(text: str) -> list[str]:
    """The different puzzle fragments anywhere in a message or a page."""
    return list(dict.fromkeys(found[0].rstrip(".;") for found in re.finditer(_FRAGMENT, text) if found[2]))


def carried_puzzle(data: bytes, name: str = "") -> Puzzle | None:
    """The puzzle inside one of our own PNG or SVG pictures. Any other file has none."""
    if data.startswith(PNG_SIGNATURE):
        link = _png_text(data, b"pips")
    else:
        element = re.search(rb"<metadata[^<>]{0,200}>(#v[^<]*)<", data)
        link = element[1] if element else None
    return None if link is None else from_link(link.decode("latin-1"), name)


def _png_text(data: bytes, keyword: bytes) -> bytes | None:
    """The text that a PNG file stores under a keyword. Pillow could read it, but is optional.

    After its signature the file is a row of chunks: four bytes of length, four of kind, the content, and
    four of checksum. That checksum is passed over, since a link has one of its own.
    """
    at, wanted = len(PNG_SIGNATURE), b"tEXt" + keyword + b"\0"
    while data[at + 4 : at + 8].isalpha():
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if data.startswith(wanted, at + 4):
            return data[at + 4 + len(wanted) : end]
        at = end + 4
    return None


def looks_like_link(text: str) -> bool:
    return re.fullmatch(_LINK, text.strip()[: MAX_LINK_CHARACTERS + 1]) is not None


def fragment_of(numbers: list[int]) -> str:
    checked = [*numbers, _checksum(numbers)]
    return "#v1." + "".join(f"{number // 52 or ''}{ascii_letters[number % 52]}" for number in checked)


def numbers_of(puzzle: Puzzle) -> Iterator[int]:
    """The numbers of the table in docs/formats.md, all but the checksum. `_Reader` undoes this."""
    width = 1 + max(column for _, column in puzzle.cells)
    yield width
    yield len(puzzle.dominoes)
    yield from (7 * first + second for first, second in puzzle.dominoes)
    for region in puzzle.regions:
        yield 6 * (len(region.cells) - 1) + _RULES.index(region.rule)
        if region.rule.has_target:
            yield 2 * region.target if region.target >= 0 else -2 * region.target - 1
        yield from (row * width + column for row, column in region.cells)
    yield len(puzzle.placed)
    for cells, (first, second) in puzzle.placed:
        yield 7 * first + second
        yield from (row * width + column for row, column in cells)


def _checksum(numbers: Iterable[int]) -> int:
    total = 1
    for number in numbers:
        total = (31 * total + number) % 509
    return total


class _Reader:
    def __init__(self, numbers: list[int]) -> None:
        self.unread = numbers[::-1]
        self.width = self._number()

    def puzzle(self, name: str) -> Puzzle:
        dominoes = [self._domino() for _ in range(self._number())]
        regions, cells = [], 0
        while cells < 2 * len(dominoes):
            regions.append(self._region())
            cells += len(regions[-1].cells)
        placed = [self._placement() for _ in range(self._number())]
        if self.unread:
            raise InvalidPuzzle(_DAMAGED)
        return Puzzle(dominoes, regions, placed, name)

    def _number(self) -> int:
        if not self.unread:
            raise InvalidPuzzle(_DAMAGED)
        return self.unread.pop()

    def _domino(self) -> Domino:
        return divmod(self._number(), 7)

    def _cell(self) -> Cell:
        if not self.width:
            raise InvalidPuzzle(_DAMAGED)
        return divmod(self._number(), self.width)

    def _region(self) -> Region:
        more_cells, kind = divmod(self._number(), 6)
        half, negative = divmod(self._number() if _RULES[kind].has_target else 0, 2)
        cells = [self._cell() for _ in range(1 + more_cells)]
        return Region(cells, _RULES[kind], -half - 1 if negative else half)

    def _placement(self) -> Placement:
        pips = self._domino()
        return Placement((self._cell(), self._cell()), pips)
