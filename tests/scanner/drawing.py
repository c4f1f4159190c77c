"""Draw any puzzle in the manner of the game, to test the scanner on what real screenshots do not cover.

The writing is in Pillow's own font, which the badge network was not trained on.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from PIL import Image, ImageDraw, ImageFont

from pips.colours import COLOURS, region_colours
from pips.puzzle import Cell, Domino, Placement, Puzzle, Region, Rule, domino_kind, neighbours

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
INDIGO: Colour = (70, 79, 177)
"""The game's other look for navy. Its tint is close to purple's."""
# Where the game tints a region in a colour that is not quite its badge's.
_TINTS = {
    PAINTS[0]: (122, 66, 172),
    PAINTS[1]: (240, 50, 110),
    PAINTS[2]: (0, 152, 170),
    PAINTS[3]: (245, 142, 0),
}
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
    tint: float = 0.3
    rim: float = 0.03
    """The width of a placed domino's rim, in cells."""
    rim_colour: Colour = (10, 10, 10)
    gap: float = 0.005
    """Between a placed domino and the edge of its cells."""
    lip: Colour = (175, 175, 175)
    slot: Colour | None = (200, 200, 200)
    """What a played domino leaves in the tray."""
    dot: tuple[float, float] | None = None
    """Where every other badge has the red dot of a broken rule, in cells from its centre."""
    selected: int | None = None
    """The index of a domino in the tray that is drawn over the others, `zoom` times as large."""
    zoom: float = 1.0
    turned: bool = False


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
        painted = [
            (region, self.look.paints[COLOURS.index(colour) % len(self.look.paints)])
            for region, colour in zip(self.puzzle.regions, region_colours(self.puzzle), strict=True)
            if colour
        ]
        for placement in self.puzzle.placed:
            self._played(placement)
        for region, paint in painted:
            self._region(region, paint)
        for region, paint in painted:
            self._badge(region, paint)
        for region, _ in painted[::2] if self.look.dot else ():
            self._dot(region)
        self._tray()
        return self.image.reduce(_FINE)

    def _scaled(self, lengths: Sequence[float]) -> list[float]:
        return [(length + start) * self.unit for length, start in zip(lengths, cycle(self.origin))]

    def _box(self, box: Box, radius: float, fill: Colour) -> None:
        left, top, right, bottom = map(round, self._scaled(box))
        self.pen.rounded_rectangle((left, top, right - 1, bottom - 1), radius * self.unit, fill)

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
            self.image.paste(
                Image.blend(under, Image.new("RGB", under.size, _TINTS.get(paint, paint)), self.look.tint),
                (x0, y0),
            )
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

    def _dot(self, region: Region) -> None:
        (row, column), (right, down) = region.cells[-1], self.look.dot or (0, 0)
        centre = self._scaled((column + 1 + right, row + 1 + down))
        self.pen.circle(centre, 0.1 * self.unit, (225, 30, 40), "white", round(0.025 * self.unit))

    def _played(self, placement: Placement) -> None:
        ((top, left), (bottom, right)), pips = placement.normalized()
        gap = self.look.gap
        box = left + gap, top + gap, right + 1 - gap, bottom + 1 - gap
        self._domino(pips, box, self.look.rim, self.look.rim_colour)

    def _tray(self) -> None:
        look, size, columns = self.look, self.look.tray_scale, self.look.tray_columns
        played = Counter(domino_kind(placement.pips) for placement in self.puzzle.placed)
        for index in sorted(range(len(self.puzzle.dominoes)), key=lambda index: index == look.selected):
            domino = self.puzzle.dominoes[index]
            row, column = divmod(index, columns)
            in_row = min(columns, len(self.puzzle.dominoes) - row * columns)
            x = self.columns / 2 + (2.2 * (column - in_row / 2) + 1.1) * size
            y = self.tray_top + (1.2 * row + 0.52) * size
            across, down = size, 0.52 * size
            if played[domino_kind(domino)]:
                played[domino_kind(domino)] -= 1
                if look.slot:
                    self._box((x - across, y - down, x + across, y + down), 0.16 * size, look.slot)
                continue
            if index == look.selected:
                across, down = (
                    look.zoom * side for side in ((down, across) if look.turned else (across, down))
                )
            self._domino(domino, (x - across, y - down, x + across, y + down), 0.04 * size, self.theme.pip)

    def _domino(self, domino: Domino, box: Box, rim: float, rim_colour: Colour) -> None:
        left, top, right, bottom = box
        size, is_upright = max(right - left, bottom - top) / 2, bottom - top > right - left
        self._box(box, 0.15 * size, rim_colour)
        left, top, right, bottom = left + rim, top + rim, right - rim, bottom - rim
        self._box((left, top, right, bottom), 0.12 * size, self.look.lip)
        self._box((left, top, right, bottom - 0.08 * size), 0.12 * size, self.theme.face)
        x, y = (left + right) / 2, (top + bottom) / 2 - 0.02 * size
        across, down = (0, size) if is_upright else (size, 0)
        divider = x - 0.35 * down, y - 0.35 * across, x + 0.35 * down, y + 0.35 * across
        self.pen.line(self._scaled(divider), (205, 205, 205), max(2, round(0.015 * size * self.unit)))
        for number, way in zip(domino, (-0.485, 0.485), strict=True):
            for row, column in (divmod(int(place), 3) for place in _PIPS[number]):
                along, aside = (column - 1) * 0.22 * size, (row - 1) * 0.205 * size
                if is_upright:
                    along, aside = -aside, along
                centre = self._scaled((x + way * across + along, y + way * down + aside))
                self.pen.circle(centre, 0.09 * size * self.unit, self.theme.pip)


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


def played_look(chance: random.Random) -> Look:
    """Any look that the game is known or said to have while it is played."""
    page = chance.choice((255, 255, 245))
    light = replace(LIGHT, page=_grey(page), face=_grey(chance.choice((239, page - 9))))
    theme = chance.choice((light, light, replace(DARK, face=light.face)))
    grey = _grey(chance.randint(40, 250))
    return replace(
        varied_look(chance),
        theme=theme,
        paints=(*PAINTS[:4], chance.choice((PAINTS[4], INDIGO)), PAINTS[5]),
        tint=chance.uniform(0.22, 0.36),
        rim=chance.uniform(0.022, 0.045),
        rim_colour=_grey(chance.choice((0, 20, 40, 66))),
        gap=chance.uniform(0, 0.02),
        lip=_grey(chance.randint(165, 205)),
        slot=chance.choice((grey, grey, theme.face, theme.tile, theme.rim, None)),
    )


def _grey(level: int) -> Colour:
    return level, level, level
