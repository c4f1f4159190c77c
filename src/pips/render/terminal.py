"""The board as text."""

from collections.abc import Iterable

from pips.puzzle import Cell, Placement, Puzzle
from pips.render.screen import Screen


def to_terminal(
    puzzle: Puzzle,
    placements: Iterable[Placement] | None = None,
    *,
    highlight: Iterable[Cell] = (),
    tray: bool | None = None,
    screen: Screen | None = None,
) -> str:
    return "\n".join(map(str, puzzle.placed if placements is None else placements))
