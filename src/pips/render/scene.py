"""What a picture of a puzzle shows, whatever it is drawn with."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pips.colours import region_colours
from pips.puzzle import Cell, Domino, Placement, Puzzle, domino_kind, grid_of


class Colour(NamedTuple):
    """A tint to fill with and an ink that white text stands out on, also as xterm's 256 colours.

    The wash, laid thinly over a domino, gives it the tint.
    """

    tint: str
    ink: str
    tint_256: int
    ink_256: int
    wash: str = ""


# The game's own: the tint of a covered cell, and the ink of a badge.
_PALETTE = {
    "purple": Colour("#d5bfe6", "#8f51c6", 183, 91, "#8046b1"),
    "pink": Colour("#f3c4d1", "#db137a", 218, 162, "#f43a78"),
    "teal": Colour("#a6d5dd", "#008293", 116, 30, "#0f9db3"),
    "orange": Colour("#f6d5a8", "#d15609", 223, 166, "#f79a14"),
    "navy": Colour("#b7c1e0", "#1f4076", 147, 18, "#4450b0"),
    "green": Colour("#c3cfa3", "#547601", 150, 64, "#5a7a10"),
    "": Colour("#e6dad2", "#8b7d76", 253, 244),
}


class Scene:
    """`placements` defaults to the player's own. The tray shows by default while dominoes are left."""

    def __init__(
        self,
        puzzle: Puzzle,
        placements: Iterable[Placement] | None,
        highlight: Iterable[Cell],
        tray: bool | None,
    ) -> None:
        self.puzzle = puzzle
        laid = puzzle.placed if placements is None else placements
        self.placements = [placement.normalized() for placement in laid]
        self.region_of = puzzle.region_of()
        self.names = puzzle.region_names()
        self.colours = [_PALETTE[name] for name in region_colours(puzzle)]
        self.highlight = self.region_of.keys() & highlight
        self.pips = grid_of(self.placements)
        self.rows, self.columns = (
            range(min(side), max(side) + 1) for side in zip(*self.region_of, strict=True)
        )
        self.tray = [] if tray is False else self._unplaced()

    def _unplaced(self) -> list[Domino]:
        used = Counter(domino_kind(placement.pips) for placement in self.placements)
        left = []
        for domino in self.puzzle.dominoes:
            used[domino_kind(domino)] -= 1
            if used[domino_kind(domino)] < 0:
                left.append(domino)
        return left
