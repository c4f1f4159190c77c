"""What a scan gives back."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pips.errors import InvalidRequest, ScanError
from pips.puzzle import Cell, Domino, Placement, Puzzle, Region
from pips.results import Hidden, Inline, OmitEmpty, Result, json_key
from pips.sentence import Sentence, cell_ref, domino_ref


class View(NamedTuple):
    """A part of one picture: `box` is its left, top, width and height, on a picture of that `size`."""

    picture: int
    size: tuple[int, int]
    box: tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Mark(Result):
    """One doubt and where it lies: `region` indexes the regions, and `domino` the dominoes."""

    text: Sentence
    cells: tuple[Cell, ...] = ()
    region: int | None = None
    domino: int | None = None
    about: Literal["board", "tray", "position"] = "board"
    view: OmitEmpty[View | None] = field(default=None, compare=False)
    other_rules: OmitEmpty[tuple[Region, ...]] = ()
    """The likeliest other readings of the region's badge."""
    other_pips: OmitEmpty[tuple[Domino, ...]] = ()
    """The likeliest other readings of the domino in the tray, or of the one on `cells`."""
    unsolvable: OmitEmpty[bool] = False
    """Whether the doubt is only that the reading has no solution."""


@dataclass(frozen=True, slots=True)
class Reading(Result):
    """What was seen, whether or not it adds up to a puzzle."""

    dominoes: tuple[Domino, ...] = ()
    regions: tuple[Region, ...] = ()
    placed: tuple[Placement, ...] = ()
    marks: tuple[Mark, ...] = ()
    board_view: OmitEmpty[View | None] = None
    tray_view: OmitEmpty[View | None] = None

    @property
    @json_key
    def doubts(self) -> tuple[str, ...]:
        """A sentence for each mark. Empty when the reading is sure."""
        return tuple(mark.text for mark in self.marks)

    @staticmethod
    def from_json(data: Any) -> Reading:
        try:
            regions = tuple(map(_region, data["regions"]))
            cells = {cell: cell for region in regions for cell in region.cells}

            def on_board(places: Any) -> Any:
                return tuple(cells[row, column] for row, column in places)

            return Reading(
                tuple(map(_domino, data["dominoes"])),
                regions,
                tuple(
                    Placement(_two(on_board(one["cells"])), _domino(one["pips"]))
                    for one in data.get("placed", ())
                ),
                tuple(
                    Mark(
                        _sentence(str(one["text"]), one.get("parts")),
                        on_board(one["cells"]),
                        _index(one["region"]),
                        _index(one["domino"]),
                        one.get("about", "board"),
                        _view(one.get("view")),
                        tuple(map(_region, one.get("other_rules", ()))),
                        tuple(map(_domino, one.get("other_pips", ()))),
                        bool(one.get("unsolvable")),
                    )
                    for one in data.get("marks", ())
                ),
                _view(data.get("board_view")),
                _view(data.get("tray_view")),
            )
        except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
            raise InvalidRequest("the reading is not one that a scan gave") from None


def without_markup(words: str) -> str:
    """Words from outside, made safe to put in a sentence, where braces would begin a reference."""
    return words.replace("{", "(").replace("}", ")")


def _sentence(text: str, parts: Any) -> Sentence:
    """A doubt as it was before it became JSON. It refers only to cells and dominoes."""

    def markup(part: Any) -> str:
        if isinstance(part, str):
            return without_markup(part)
        if "cell" in part:
            return cell_ref(_two(map(int, part["cell"])))
        return domino_ref(_domino(part["domino"]))

    return Sentence(text, "".join(map(markup, parts or [text])))


def _region(data: Any) -> Region:
    return Region(data["indices"], data["type"], data.get("target"))


def _view(data: Any) -> View | None:
    if data is None:
        return None
    left, top, width, height = map(int, data["box"])
    return View(int(data["picture"]), _two(map(int, data["size"])), (left, top, width, height))


def _two(values: Any) -> tuple[Any, Any]:
    first, second = values
    return first, second


def _domino(halves: Any) -> Domino:
    return _two(map(int, halves))


def _index(value: Any) -> int | None:
    return None if value is None else int(value)


@dataclass(frozen=True, slots=True)
class Scan(Result):
    """The puzzle in a picture, with the dominoes that are placed, and whatever about it is unsure."""

    puzzle: Hidden[Puzzle]
    marks: Hidden[tuple[Mark, ...]] = ()
    match: OmitEmpty[str | None] = None
    """The name of the known puzzle that the picture shows, if it shows one."""
    views: Hidden[tuple[View | None, View | None]] = field(default=(None, None), compare=False)
    """Where the board and the tray are in the pictures."""

    def __post_init__(self) -> None:
        # The puzzle carries the doubts too, so that no function answers it as if it were sure.
        object.__setattr__(self, "puzzle", replace(self.puzzle, doubts=self.doubts))

    @property
    @json_key
    def status(self) -> OmitEmpty[Literal["doubted"] | None]:
        return "doubted" if self.marks else None

    @property
    @json_key
    def reading(self) -> Inline[Reading]:
        return Reading(self.puzzle.dominoes, self.puzzle.regions, self.puzzle.placed, self.marks, *self.views)

    @property
    def doubts(self) -> tuple[str, ...]:
        return self.reading.doubts


class PartialScan(ScanError):
    """The dominoes that were seen do not fill the board. `reading` has the shape of `Scan.to_json()`."""

    def __init__(self, message: str, reading: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.reading = reading or Reading().to_json()
