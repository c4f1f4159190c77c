"""A maker's own board, to be finished: its regions, and as much of a tray as it has."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from pips.diagnosis.states import state_of
from pips.errors import InvalidRequest
from pips.formats import MissingTray, from_json, read_content
from pips.generator.shapes import require_tileable
from pips.generator.style import MOST_FREE
from pips.puzzle import Cell, Domino, Puzzle, Region, Rule, counted, require_puzzle
from pips.sentence import cell_ref, sentence

DraftSource: TypeAlias = Puzzle | Mapping[str, Any] | str | bytes | MissingTray


@dataclass(frozen=True)
class Draft:
    regions: tuple[Region, ...]
    dominoes: tuple[Domino, ...]

    @cached_property
    def cells(self) -> list[Cell]:
        return sorted(cell for region in self.regions for cell in region.cells)

    @cached_property
    def ruled(self) -> tuple[Region, ...]:
        return tuple(region for region in self.regions if region.rule is not Rule.EMPTY)

    @cached_property
    def free(self) -> list[Cell]:
        return sorted(cell for region in self.regions if region.rule is Rule.EMPTY for cell in region.cells)

    def without(self, rules: Collection[Region]) -> "Draft":
        regions = (Region(region.cells) if region in rules else region for region in self.regions)
        return Draft(tuple(regions), self.dominoes)

    @property
    def has_tray(self) -> bool:
        return 2 * len(self.dominoes) == len(self.cells)

    @property
    def is_sparse(self) -> bool:
        """Whether it has more cells with no rule than a new puzzle may."""
        return len(self.free) > MOST_FREE * len(self.cells)


def checked_draft(source: object) -> Draft:
    """The draft, or an error with the reason that it cannot be read or finished."""
    board = _read(source)
    if isinstance(board, Puzzle):
        require_puzzle(board)
    draft = Draft(board.regions, board.dominoes)
    # Filling the tray with 0-0s lets Puzzle validate the board. An odd number of cells still leaves the tray
    # short, and `require_tileable` explains that better.
    blanks = [(0, 0)] * (len(draft.cells) // 2 - len(draft.dominoes))
    with suppress(MissingTray):
        Puzzle([*draft.dominoes, *blanks], draft.regions)
    require_tileable(draft.cells)
    for region in draft.ruled:
        if state_of(region, []) == "broken":
            where = f"on {counted(len(region.cells), 'cell')}, at {cell_ref(region.cells[0])}"
            raise InvalidRequest(
                sentence(f"The draft cannot be finished: no pips meet the rule {region.badge} {where}.")
            )
    return draft


def _read(source: object) -> Puzzle | MissingTray:
    if isinstance(source, Puzzle | MissingTray):
        return source
    if isinstance(source, Mapping):
        try:
            return from_json(source)
        except MissingTray as partial:
            return partial
    if not isinstance(source, str | bytes):
        raise InvalidRequest(f"a draft is one Puzzle, or its JSON or text, not a {type(source).__name__}")
    first, *more = (entry.content for entry in read_content(source))
    if more:
        raise InvalidRequest(f"a draft is one board, but this holds {1 + len(more)}")
    if isinstance(first, Puzzle | MissingTray):
        return first
    raise first
