"""Gather the boards of a batch into one SVG."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pips.cli.output import warn
from pips.puzzle import Placement, Puzzle

if TYPE_CHECKING:
    from pips.render.scene import Scene

MAX_PICTURES = 300


class Pictures:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.offered = 0

    def add(self, puzzle: Puzzle, placements: Iterable[Placement] | None = None) -> None:
        from pips.render.scene import Scene

        self.offered += 1
        if self.offered <= MAX_PICTURES:
            self.scenes.append(Scene(puzzle, placements, (), None))

    def to_svg(self) -> str:
        from pips.render.svg import draw, gallery

        if self.offered > MAX_PICTURES:
            warn(f"the picture holds the first {MAX_PICTURES} of {self.offered:,} boards")
        several = len(self.scenes) > 1
        drawn = [draw(scene, title=scene.puzzle.name if several else "") for scene in self.scenes]
        return gallery(drawn).to_svg() + "\n"
