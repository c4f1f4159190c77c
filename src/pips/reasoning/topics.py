"""The cell, the domino or the region that a player asks about."""

import re
import reprlib
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from pips.errors import InvalidRequest
from pips.puzzle import Cell, Domino, Placement, Puzzle, Rule, cell_name, domino_kind, domino_name
from pips.results import as_json
from pips.sentence import cell_ref, domino_ref, region_ref

About: TypeAlias = str | Sequence[int] | Mapping[str, Sequence[int] | int]

_CELL = re.compile(r"r\s*(\d{1,4})[\s,]*c\s*(\d{1,4})", re.IGNORECASE)
_DOMINO = re.compile(r"(\d)\s*[-–|:/x]\s*(\d)")
_REGION = re.compile(r"region\s+(.+)", re.IGNORECASE)


class Topic(NamedTuple):
    """A domino, or some `cells`: one, or all those of the `region` that has this index."""

    cells: tuple[Cell, ...] = ()
    domino: Domino | None = None
    region: int | None = None

    @property
    def ref(self) -> str:
        if self.domino:
            return domino_ref(self.domino)
        return cell_ref(self.cells[0]) if self.region is None else region_ref(self.region)

    def is_in(self, placement: Placement) -> bool:
        if self.domino:
            return domino_kind(self.domino) == domino_kind(placement.pips)
        return any(cell in self.cells for cell in placement.cells)

    def to_json(self) -> dict[Literal["cell", "domino"], tuple[int, int]] | dict[Literal["region"], int]:
        if self.region is not None:
            region: dict[Literal["region"], int] = {"region": self.region}
            return region
        what: Literal["cell", "domino"] = "domino" if self.domino else "cell"
        return {what: as_json(self.domino or self.cells[0])}


def read_topic(about: About, puzzle: Puzzle) -> Topic:
    """The cell or region of the board, or the domino of the tray, that `about` names."""
    match about:
        case str() if topic := _read_text(about.strip(), puzzle):
            return topic
        case [int(row), int(column)] | {"cell": [int(row), int(column)]}:
            return _cell((row, column), puzzle)
        case {"domino": [int(first), int(second)]}:
            return _domino((first, second), puzzle)
        case {"region": int(index)}:
            return _region(index, puzzle)
    raise InvalidRequest(
        "ask about a cell, such as r2c3, a domino, such as 5-1, or a region of this board by its letter, "
        f"not {reprlib.repr(about)}"
    )


def _read_text(text: str, puzzle: Puzzle) -> Topic | None:
    if domino := _DOMINO.fullmatch(text):
        return _domino((int(domino[1]), int(domino[2])), puzzle)
    region = _REGION.fullmatch(text)
    name = region[1] if region else text
    if cell := _CELL.fullmatch(name):
        topic = _cell((int(cell[1]) - 1, int(cell[2]) - 1), puzzle)
        return _region(puzzle.region_of()[topic.cells[0]], puzzle) if region else topic
    # A typed board may use both a and A, so another case is tried only if the name as given is not there.
    names = puzzle.region_names()
    return next(
        (_region(names.index(each), puzzle) for each in (name, name.swapcase()) if each and each in names),
        None,
    )


def _cell(cell: Cell, puzzle: Puzzle) -> Topic:
    if cell not in puzzle.cells:
        raise InvalidRequest(f"{cell_name(cell)} is not on the board")
    return Topic((cell,))


def _domino(asked: Domino, puzzle: Puzzle) -> Topic:
    for domino in puzzle.dominoes:
        if domino_kind(domino) == domino_kind(asked):
            return Topic(domino=domino)
    raise InvalidRequest(f"the tray has no {domino_name(asked)}")


def _region(index: int, puzzle: Puzzle) -> Topic:
    if not 0 <= index < len(puzzle.regions):
        raise InvalidRequest(f"the board has no region with index {index}")
    if puzzle.regions[index].rule is Rule.EMPTY:
        raise InvalidRequest("that region has no rule, so ask about one of its cells")
    return Topic(tuple(puzzle.regions[index].cells), region=index)
