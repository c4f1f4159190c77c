"""The cell or the domino that a player asks about."""

import re
import reprlib
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from pips.errors import InvalidRequest
from pips.puzzle import Placement, Puzzle, cell_name, domino_kind, domino_name
from pips.results import as_json
from pips.sentence import cell_ref, domino_ref

About: TypeAlias = str | Sequence[int] | Mapping[str, Sequence[int]]

_CELL = re.compile(r"r\s*(\d{1,4})[\s,]*c\s*(\d{1,4})", re.IGNORECASE)
_DOMINO = re.compile(r"(\d)\s*[-–|:/x]\s*(\d)")


class Topic(NamedTuple):
    what: Literal["cell", "domino"]
    numbers: tuple[int, int]

    @property
    def name(self) -> str:
        return cell_name(self.numbers) if self.what == "cell" else domino_name(self.numbers)

    @property
    def ref(self) -> str:
        return cell_ref(self.numbers) if self.what == "cell" else domino_ref(self.numbers)

    def is_in(self, placement: Placement) -> bool:
        if self.what == "cell":
            return self.numbers in placement.cells
        return domino_kind(self.numbers) == domino_kind(placement.pips)

    def to_json(self) -> dict[Literal["cell", "domino"], tuple[int, int]]:
        return {self.what: as_json(self.numbers)}


def read_topic(about: About, puzzle: Puzzle) -> Topic:
    """The cell of the board or the domino of the tray that `about` names."""
    topic = _read(about)
    if topic.what == "cell":
        if topic.numbers not in puzzle.cells:
            raise InvalidRequest(f"{topic.name} is not on the board")
        return topic
    for domino in puzzle.dominoes:
        if domino_kind(domino) == domino_kind(topic.numbers):
            return Topic("domino", domino)
    raise InvalidRequest(f"the tray has no {topic.name}")


def _read(about: object) -> Topic:
    match about:
        case str() if cell := _CELL.fullmatch(about.strip()):
            return Topic("cell", (int(cell[1]) - 1, int(cell[2]) - 1))
        case str() if domino := _DOMINO.fullmatch(about.strip()):
            return Topic("domino", (int(domino[1]), int(domino[2])))
        case [int(row), int(column)] | {"cell": [int(row), int(column)]}:
            return Topic("cell", (row, column))
        case {"domino": [int(first), int(second)]}:
            return Topic("domino", (first, second))
    raise InvalidRequest(
        f"ask about a cell, such as r2c3, or a domino, such as 5-1, not {reprlib.repr(about)}"
    )
