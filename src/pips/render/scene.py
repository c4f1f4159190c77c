"""What a picture of a puzzle shows, whatever it is drawn with."""

from collections import Counter
from collections.abc import Iterable

from pips.puzzle import Cell, Domino, Placement, Puzzle, domino_kind, grid_of
from pips.render.palette import region_colours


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
        self.placements = [
            each.normalized() for each in (puzzle.placed if placements is None else placements)
        ]
        self.region_of = puzzle.region_of()
        self.names = puzzle.region_names()
        self.colours = region_colours(puzzle)
        self.highlight = {(row, column) for row, column in highlight} & self.region_of.keys()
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
