"""Draw any puzzle in the manner of the game, to test the scanner on what real screenshots do not cover.

The writing is in Pillow's own font, which the badge network was not trained on.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from PIL import Image, ImageDraw, ImageFont

from pips.puzzle import Cell, Domino, Placement, Puzzle, Region, Rule, neighbours

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]

PAINTS: tuple[Colour, ...] = (
    (145, 80, 200),
    (218, 20, 120),
    (0, 128, 145),
    (210, 88, 10),
    (20, 62, 118),
    (84, 118, 4),
)
_PIPS = ("", "4", "08", "048", "0268", "02468", "012678")
_FINE = 2


@dataclass(frozen=True)
class Theme:
    page: Colour
    rim: Colour
    tile: Colour
    face: Colour
    pip: Colour


LIGHT = Theme((255, 255, 255), (218, 194, 185), (225, 204, 198), (246, 246, 246), (66, 66, 66))
DARK = Theme((18, 18, 18), (166, 147, 138), (180, 161, 152), (246, 246, 246), (66, 66, 66))
# Not a theme of the game: it checks that nothing leans on the colours of the two above.
INVERTED = Theme((18, 18, 18), (88, 76, 72), (70, 60, 58), (44, 44, 46), (225, 225, 225))


@dataclass(frozen=True)
class Look:
    theme: Theme = LIGHT
    pitch: int = 64
    inset: bool = True
    """Thick outlines with gutters between regions, rather than thin ones that regions share."""
    paints: Sequence[Colour] = PAINTS
    tray_columns: int = 4
    tray_scale: float = 0.8
    """A domino's height, in cells."""
    type_scale: float = 1.0


def screenshot(puzzle: Puzzle, look: Look | None = None) -> Image.Image:
    """The board above the tray. Placed dominoes lie on the board and leave their slots empty."""
    return _Screen(puzzle, look or Look()).drawn()


class _Screen:
    """Lengths are in cells, from the board's upper left corner."""

    def __init__(self, puzzle: Puzzle, look: Look) -> None:
        self.puzzle, self.look, self.theme = puzzle, look, look.theme
        self.unit = look.pitch * _FINE
        rows, self.columns = (max(cell[axis] for cell in puzzle.cells) + 1 for axis in (0, 1))
        self.tray_top = rows + 1.3
        width = max(self.columns + 1.4, (2.2 * look.tray_columns + 0.6) * look.tray_scale)
        height = self.tray_top + 1.2 * look.tray_scale * -(-len(puzzle.dominoes) // look.tray_columns) + 1.9
        self.origin = (width - self.columns) / 2, 1.5
        self.image = Image.new("RGB", (round(width * self.unit), round(height * self.unit)), self.theme.page)
        self.pen = ImageDraw.Draw(self.image)

    def drawn(self) -> Image.Image:
        self._write("9:41    Clear    ?", self.columns / 2, -1, 0.3, (128, 128, 128))
        self.pen.line(self._scaled((-99, self.tray_top - 0.5, 99, self.tray_top - 0.5)), (160, 160, 160), 2)
        for row, column in self.puzzle.cells:
            self._box((column - 0.06, row - 0.06, column + 1.06, row + 1.06), 0.14, self.theme.rim)
        for row, column in self.puzzle.cells:
            self._box((column + 0.05, row + 0.05, column + 0.95, row + 0.95), 0.14, self.theme.tile)
        ruled = [region for region in self.puzzle.regions if region.rule is not Rule.EMPTY]
        painted = list(zip(ruled, cycle(self.look.paints)))
        for region, paint in painted:
            self._region(region, paint)
        for placement in self.puzzle.placed:
            self._played(placement)
        for region, paint in painted:
            self._badge(region, paint)
        self._tray()
        return self.image.reduce(_FINE)

    def _scaled(self, lengths: Sequence[float]) -> list[float]:
        return [(length + start) * self.unit for length, start in zip(lengths, cycle(self.origin))]

    def _box(self, box: Box, radius: float, fill: Colour, outline: Colour | None = None) -> None:
        line = max(2, round(0.035 * self.unit * self.look.tray_scale))
        self.pen.rounded_rectangle(self._scaled(box), radius * self.unit, fill, outline, line)

    def _write(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        font = ImageFont.load_default(size * self.unit)
        left, top = self._scaled((x, y))
        self.pen.text((left, top), text, colour, font, "mm", stroke_width=0.022 * size * self.unit)

    def _region(self, region: Region, paint: Colour) -> None:
        gap, line, dashes = (0.045, 0.04, 4) if self.look.inset else (0.0, 0.025, 6)
        for cell in region.cells:
            up, left, right, down = walls = [near not in region.cells for near in neighbours(cell)]
            row, column = cell
            box = column + gap * left, row + gap * up, column + 1 - gap * right, row + 1 - gap * down
            x0, y0, x1, y1 = map(round, self._scaled(box))
            under = self.image.crop((x0, y0, x1, y1))
            self.image.paste(Image.blend(under, Image.new("RGB", under.size, paint), 0.32), (x0, y0))
            for dash in _dashes(cell, walls, gap, line, dashes):
                self.pen.rectangle(self._scaled(dash), paint)

    def _badge(self, region: Region, paint: Colour) -> None:
        y, x = (place + 1 for place in region.cells[-1])
        notch = [(x - 0.12, y - 0.28), (x - 0.11, y - 0.17), (x - 0.17, y - 0.11), (x - 0.28, y - 0.12)]
        outline = [(x - 0.4, y), (x, y + 0.4), (x + 0.4, y), (x, y - 0.4), *notch]
        self.pen.polygon(self._scaled([length for point in outline for length in point]), paint)
        white = (255, 255, 255)
        if region.rule.has_target:
            size = (0.33 if len(region.badge) < 3 else 0.27) * self.look.type_scale
            self._write(region.badge, x, y + 0.01, size, white)
            return
        for top in (y - 0.09, y + 0.035):
            self.pen.rectangle(self._scaled((x - 0.15, top, x + 0.15, top + 0.06)), white)
        if region.rule is Rule.UNEQUAL:
            slash = self._scaled((x + 0.1, y - 0.17, x - 0.1, y + 0.17))
            self.pen.line(slash, paint, round(0.1 * self.unit))
            self.pen.line(slash, white, round(0.05 * self.unit))

    def _played(self, placement: Placement) -> None:
        ((top, left), (bottom, right)), _ = placement.normalized()
        self._box(
            (left + 0.04, top + 0.04, right + 0.96, bottom + 0.96), 0.14, self.theme.face, self.theme.pip
        )
        for (row, column), number in zip(*placement, strict=True):
            self._pips(number, column + 0.5, row + 0.5, 0.92)

    def _tray(self) -> None:
        size, columns = self.look.tray_scale, self.look.tray_columns
        played = [sorted(placement.pips) for placement in self.puzzle.placed]
        for index, domino in enumerate(self.puzzle.dominoes):
            row, column = divmod(index, columns)
            in_row = min(columns, len(self.puzzle.dominoes) - row * columns)
            left = self.columns / 2 + (2.2 * (column - in_row / 2) + 0.1) * size
            top = self.tray_top + 1.2 * size * row
            if sorted(domino) in played:
                self._box((left, top, left + 2 * size, top + size), 0.16 * size, (200, 200, 200))
            else:
                self._domino(domino, left, top, size)

    def _domino(self, domino: Domino, left: float, top: float, size: float) -> None:
        right, middle = left + 2 * size, left + size
        self._box((left, top, right, top + 1.04 * size), 0.16 * size, (170, 170, 170), self.theme.pip)
        inner = left + 0.04 * size, top + 0.04 * size, right - 0.04 * size, top + 0.92 * size
        self._box(inner, 0.13 * size, self.theme.face)
        self.pen.line(
            self._scaled((middle, top + 0.15 * size, middle, top + 0.85 * size)), (190, 190, 190), 2
        )
        for number, x in zip(domino, (middle - 0.48 * size, middle + 0.48 * size), strict=True):
            self._pips(number, x, top + 0.5 * size, size)

    def _pips(self, number: int, x: float, y: float, size: float) -> None:
        for row, column in (divmod(int(place), 3) for place in _PIPS[number]):
            across, down = self._scaled((x + (column - 1) * 0.22 * size, y + (row - 1) * 0.21 * size))
            self.pen.circle((across, down), 0.09 * size * self.unit, self.theme.pip)


def _dashes(cell: Cell, walls: Sequence[bool], gap: float, line: float, count: int) -> Iterator[Box]:
    row, column = cell
    up, left, right, down = walls
    for start, end in (((index + 0.22) / count, (index + 0.78) / count) for index in range(count)):
        for wall, inside in ((up, gap), (down, 1 - gap - line)):
            if wall:
                yield column + start, row + inside, column + end, row + inside + line
        for wall, inside in ((left, gap), (right, 1 - gap - line)):
            if wall:
                yield column + inside, row + start, column + inside + line, row + end


def varied_look(chance: random.Random) -> Look:
    """Any theme, size and outline style. With few paints, neighbouring regions often share a colour."""
    return Look(
        theme=chance.choice((LIGHT, LIGHT, DARK, INVERTED)),
        pitch=chance.randint(40, 110),
        inset=chance.random() < 0.5,
        paints=chance.sample(PAINTS, chance.choice((2, 6, 6))),
        tray_columns=chance.randint(3, 6),
        tray_scale=chance.uniform(0.55, 1.0),
        type_scale=chance.uniform(0.8, 1.1),
    )
