"""A puzzle in the fragment of a link. docs/formats.md describes version 1, which must never change."""

import re
from collections.abc import Iterable, Iterator
from string import ascii_letters
from urllib.parse import unquote

from pips.errors import InvalidPuzzle, LimitExceeded
from pips.limits import MAX_LINK_CHARACTERS
from pips.puzzle import Cell, Domino, Placement, Puzzle, Region, Rule, require_puzzle

DEFAULT_BASE = "http://127.0.0.1:8000/"

_RULES = (Rule.SUM, Rule.LESS, Rule.GREATER, Rule.EQUALS, Rule.UNEQUAL, Rule.EMPTY)
_NUMBER = re.compile(r"([0-9]{0,9})([a-zA-Z])")
_FRAGMENT = re.compile(r"v([0-9]{1,6})\.([0-9a-zA-Z]*)(?:&.*|\W*)")
_LINK = re.compile(r"[<(\"']?[a-z][a-z0-9+.-]{0,20}://\S*|[^\s#]*(?:#|%23)v[0-9]+\.\S*", re.IGNORECASE)
_DAMAGED = "the link is cut short or damaged; copy all of it again"


def to_link(puzzle: Puzzle, base: str = DEFAULT_BASE) -> str:
    """The app's address with the whole puzzle in its fragment."""
    require_puzzle(puzzle)
    return base.partition("#")[0] + fragment_of(list(numbers_of(puzzle)))


def from_link(text: str, name: str = "link") -> Puzzle:
    """The puzzle in a link with any base, or in a bare fragment."""
    if len(text) > MAX_LINK_CHARACTERS:
        raise LimitExceeded(f"the link is past the limit of {MAX_LINK_CHARACTERS:,} characters")
    fragment = _FRAGMENT.fullmatch(unquote(text.strip()).rpartition("#")[2])
    if not fragment:
        raise InvalidPuzzle("the link holds no puzzle; one that does has #v1. and then letters and digits")
    if fragment[1] != "1":
        raise InvalidPuzzle(f"the link is of version {fragment[1]}; upgrade pips-solver to read it")
    numbers = [int(tens or 0) * 52 + ascii_letters.index(last) for tens, last in _NUMBER.findall(fragment[2])]
    if _NUMBER.sub("", fragment[2]) or not numbers or numbers.pop() != _checksum(numbers):
        raise InvalidPuzzle(_DAMAGED)
    return _Reader(numbers).puzzle(name)


def looks_like_link(text: str) -> bool:
    return _LINK.fullmatch(text.strip()[: MAX_LINK_CHARACTERS + 1]) is not None


def fragment_of(numbers: list[int]) -> str:
    checked = [*numbers, _checksum(numbers)]
    return "#v1." + "".join(f"{number // 52 or ''}{ascii_letters[number % 52]}" for number in checked)


def numbers_of(puzzle: Puzzle) -> Iterator[int]:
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
