"""A sentence as a value: words, with references to the cells, regions and dominoes that they speak of.

Write a sentence as an f-string, with a `*_ref` call for each thing that it names, and finish it with
`sentence`:

    said = sentence(f"{region_ref(0)} needs a 5 on {cell_ref((1, 2))}.", puzzle)

    said           "Region A needs a 5 on r2c3."
    said.template  "{region:0} needs a 5 on r2c3."
    said.parts     (RegionRef(0, capital=True), " needs a 5 on ", CellRef((1, 2), capital=False), ".")

The f-string is called markup. In it a reference is `{kind:how it is written}`, such as `{cell:r2c3}`, so
phrases can be joined and listed like any strings. Markup never leaves Python: the page is given `parts`.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, Self, TypeAlias

from pips.colours import region_colours
from pips.puzzle import Cell, Domino, Placement, Puzzle, cell_name, domino_name
from pips.results import Hidden, Text, json_key

_REFERENCE = re.compile(r"\{(region|cell|pair|domino|placement|text):([^{}]*)\}")
_NOT_A_REGION = re.compile(r"\{(?:cell|pair|domino|placement|text):([^{}]*)\}")
_REGION = re.compile(r"\{region:(\d+)\}")
_TEXT_ONLY = re.compile(r"\{text:[^{}]*\}")
# The first letter of each sentence, unless it starts the name of a cell: r2c3 keeps its small r.
_FIRST_LETTER = re.compile(r"(?:^|[.?] )(?!r\d+c\d)[a-z]")
_colours = lru_cache(maxsize=4)(region_colours)


class RegionRef(NamedTuple):
    """A region, by its index in the puzzle. With `capital`, its name starts a sentence."""

    region: int
    capital: bool


class CellRef(NamedTuple):
    """A cell. With `capital`, its name starts a sentence."""

    cell: Cell
    capital: bool


class PairRef(NamedTuple):
    """Two neighbouring cells that one domino might cover."""

    pair: tuple[Cell, Cell]


class DominoRef(NamedTuple):
    """A domino, with its halves in the order that they are named."""

    domino: Domino


class PlacementRef(NamedTuple):
    """A domino and where it lies. A page that marks the place on the board can name the domino alone."""

    placement: Placement


Part: TypeAlias = str | RegionRef | CellRef | PairRef | DominoRef | PlacementRef
Naming: TypeAlias = Callable[[Puzzle, int], str]
"""What a text calls the region that has this index."""


class Sentence(Text):
    """One or more finished sentences. As a string it is their plain text. `Sentence()` says nothing."""

    markup: Hidden[str]

    def __new__(cls, text: str = "", markup: str | None = None) -> Self:
        self = super().__new__(cls, text)
        self.markup = text if markup is None else markup
        return self

    @property
    @json_key
    def template(self) -> str:
        """The text with each region as `{region:INDEX}`, for a program that names regions in its own way."""
        return _capitalised(_written_out(self.markup))

    @property
    @json_key
    def parts(self) -> tuple[Part, ...]:
        """The words and the references in order, for a front end that draws the references itself."""
        return tuple(_parts(_capitalised(_TEXT_ONLY.sub("", self.markup))))


def region_ref(index: int) -> str:
    return f"{{region:{index}}}"


def cell_ref(cell: Cell) -> str:
    return f"{{cell:{cell_name(cell)}}}"


def pair_ref(first: Cell, second: Cell) -> str:
    return f"{{pair:{cell_name(first)}–{cell_name(second)}}}"


def domino_ref(domino: Domino) -> str:
    return f"{{domino:{domino_name(domino)}}}"


def placement_ref(placement: Placement, between: str = " ") -> str:
    """`5-1 at r1c1 r1c2`, as `--place` reads it, or with something else `between` the two cells."""
    return f"{{placement:{domino_name(placement.pips)} at {between.join(map(cell_name, placement.cells))}}}"


def text_only(words: str) -> str:
    """Words that `parts` leaves out since the page shows them anyway, such as the 11 in "region B's 11"."""
    return f"{{text:{words}}}"


def by_letter(puzzle: Puzzle, index: int) -> str:
    """`region A`."""
    return f"region {puzzle.region_names()[index]}"


def by_badge(puzzle: Puzzle, index: int) -> str:
    """`the teal = (region A)`, which a player can find on the game's own screen."""
    return f"the {_colours(puzzle)[index]} {puzzle.regions[index].badge} ({by_letter(puzzle, index)})"


def by_colour(met: Iterable[int] = ()) -> Naming:
    """`teal region A` the first time, and `teal A` after that or if the reader has `met` it before."""
    named = set(met)

    def name(puzzle: Puzzle, index: int) -> str:
        letter = puzzle.region_names()[index]
        short = index in named and letter[0].isupper()
        named.add(index)
        return f"{_colours(puzzle)[index]} {'' if short else 'region '}{letter}"

    return name


def sentence(markup: str, puzzle: Puzzle | None = None, naming: Naming = by_letter) -> Sentence:
    """Finish some markup, and start each sentence with a capital. Only a region's name needs the puzzle."""
    text = _written_out(markup)
    if puzzle is not None:
        text = _REGION.sub(lambda match: naming(puzzle, int(match[1])), text)
    return Sentence(_capitalised(text), markup)


def paragraph(sentences: Iterable[Sentence]) -> Sentence:
    """Finished sentences, one after another."""
    each = list(sentences)
    return Sentence(" ".join(each), " ".join(one.markup for one in each))


def _written_out(markup: str) -> str:
    """With every reference but a region's in its written form."""
    return "".join(_NOT_A_REGION.split(markup))


def _capitalised(text: str) -> str:
    return _FIRST_LETTER.sub(lambda letter: letter[0].upper(), text)


def _parts(markup: str) -> Iterator[Part]:
    done = 0
    for match in _REFERENCE.finditer(markup):
        if words := markup[done : match.start()]:
            yield words
        yield _reference(match[1], match[2], capital=not match.start() or words.endswith((". ", "? ")))
        done = match.end()
    if markup[done:]:
        yield markup[done:]


@lru_cache(maxsize=1024)
def _reference(kind: str, written: str, *, capital: bool) -> Part:
    numbers = [int(digits) for digits in re.findall(r"\d+", written)]

    def cell(at: int) -> Cell:
        return numbers[at] - 1, numbers[at + 1] - 1

    match kind:
        case "region":
            return RegionRef(numbers[0], capital)
        case "cell":
            return CellRef(cell(0), capital)
        case "pair":
            return PairRef((cell(0), cell(2)))
        case "domino":
            return DominoRef((numbers[0], numbers[1]))
    return PlacementRef(Placement((cell(2), cell(4)), (numbers[0], numbers[1])))
