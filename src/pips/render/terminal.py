"""The board as text: solid boxes for dominoes, dashed ones for the bare parts of regions.

Colour is an extra. Without it each cell still shows its region's name, and each region its rule.
Each cell is drawn by itself, as a block of three lines that holds its own part of the outline.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from pips.colours import badge_cell
from pips.formats import printable
from pips.puzzle import Cell, Placement, Puzzle
from pips.render.scene import Scene
from pips.render.screen import Screen

_MARGIN = 4
_WIDE, _NARROW = 7, 5
_DARK, _WHITE, _YELLOW = ("#26222b", 235), ("#ffffff", 231), ("#fff04d", 226)
_DIM = "2"


class _Pen(NamedTuple):
    """`corners` are top left, top right, bottom left, bottom right."""

    across: str
    down: str
    corners: str


_DOMINO = {True: _Pen("─", "│", "╭╮╰╯"), False: _Pen("-", "|", "++++")}
_BARE = {True: _Pen("╌", "╎", "┌┐└┘"), False: _Pen(".", ":", "..::")}


class _Glyph(NamedTuple):
    char: str
    style: str = ""


def to_terminal(
    puzzle: Puzzle,
    placements: Iterable[Placement] | None = None,
    *,
    highlight: Iterable[Cell] = (),
    tray: bool | None = None,
    screen: Screen | None = None,
) -> str:
    """The board with `placements` (by default `puzzle.placed`), and the dominoes that are left."""
    return "\n".join(_Drawing(Scene(puzzle, placements, highlight, tray), screen or Screen()).lines())


class _Drawing:
    def __init__(self, scene: Scene, screen: Screen) -> None:
        self.scene = scene
        self.screen = screen
        self.width = _WIDE if _MARGIN + _WIDE * len(scene.columns) <= screen.columns else _NARROW
        self.partner = {
            one: other for each in scene.placements for one, other in (each.cells, each.cells[::-1])
        }

    def lines(self) -> Iterator[str]:
        """A board too wide for the screen is shown in bands, one below the other."""
        band = max(1, (self.screen.columns - _MARGIN) // self.width)
        for start in range(0, len(self.scene.columns), band):
            yield from self._band(self.scene.columns[start : start + band])
        yield from self._listed("Rules:", self._rules_left_out())
        yield from self._listed("Tray:", [f"[{first}|{second}]" for first, second in self.scene.tray])

    def _band(self, columns: range) -> Iterator[str]:
        heads = "".join(f"c{column + 1}".center(self.width) for column in columns)
        yield self._joined(self._text(" " * _MARGIN + heads.rstrip(), _DIM))
        for row in self.scene.rows:
            label = f"r{row + 1}".rjust(_MARGIN - 1) + " "
            if not any((row, column) in self.scene.region_of for column in columns):
                yield self._joined(self._text(label.rstrip(), _DIM))
                continue
            blocks = [self._block((row, column)) for column in columns]
            for index in range(3):
                margin = self._text(label, _DIM) if index == 1 else self._text(" " * _MARGIN)
                yield self._joined(margin + [glyph for block in blocks for glyph in block[index]])

    def _block(self, cell: Cell) -> list[list[_Glyph]]:
        """One cell: three lines of glyphs."""
        if cell not in self.scene.region_of:
            return [self._text(" " * self.width)] * 3
        index = self.scene.region_of[cell]
        region, name, colour = (
            self.scene.puzzle.regions[index],
            self.scene.names[index],
            self.scene.colours[index],
        )
        tint, ink = (colour.tint, colour.tint_256), (colour.ink, colour.ink_256)
        if cell in self.scene.pips:
            frame = self._frame(cell, (cell, self.partner[cell]), _DOMINO[self.screen.unicode])
            top, middle, bottom = (self._text(line, self._style(_DARK, tint)) for line in frame)
            if cell == region.cells[0] or not self.screen.colours:
                _write(top, 1, self._text(self._fitted(name), self._style(ink, tint)))
            face, face_ink = str(self.scene.pips[cell]), _DARK
        else:
            bare = {other for other in region.cells if other not in self.scene.pips} if name else {cell}
            frame = self._frame(cell, bare, _BARE[self.screen.unicode])
            top, middle, bottom = (self._text(line, self._style(ink, tint)) for line in frame)
            face, face_ink = self._fitted(name) or " ", ink
        if cell in self.scene.highlight:
            face, face_ink, tint = f"*{face}*", _DARK, _YELLOW
        _write(
            middle, (self.width - len(face)) // 2, self._text(face, self._style(face_ink, tint, bold=True))
        )
        if cell == badge_cell(region) and (badge := self._badge(index)):
            _write(
                bottom, self.width - 1 - len(badge), self._text(badge, self._style(_WHITE, ink, bold=True))
            )
        return [top, middle, bottom]

    def _frame(self, cell: Cell, shape: Collection[Cell], pen: _Pen) -> list[str]:
        """The part of a shape's outline that passes through one of its cells."""

        def joins(down: int, right: int) -> bool:
            return (cell[0] + down, cell[1] + right) in shape

        def corner(down: int, right: int) -> str:
            """A straight line if the shape goes on along one side, an outer corner if along neither.

            If along both, it is an inner corner, or blank when the diagonal cell is in the shape too.
            """
            if joins(down, 0) != joins(0, right):
                return pen.down if joins(down, 0) else pen.across
            if not joins(down, 0):
                return pen.corners[(down + 1) + (right + 1) // 2]
            return " " if joins(down, right) else pen.corners[(1 - down) + (1 - right) // 2]

        inner = self.width - 2
        top, bottom = (
            corner(down, -1) + (" " if joins(down, 0) else pen.across) * inner + corner(down, 1)
            for down in (-1, 1)
        )
        left, right = (" " if joins(0, side) else pen.down for side in (-1, 1))
        return [top, left + " " * inner + right, bottom]

    def _rule(self, index: int) -> str:
        badge = self.scene.puzzle.regions[index].badge
        return badge if self.screen.unicode else badge.replace("≠", "!=")

    def _badge(self, index: int) -> str:
        """The rule as it goes on the outline, or nothing if there is no room."""
        rule = self._rule(index)
        if not rule or len(rule) + 2 > self.width - 2:
            return ""
        return f" {rule} " if self.screen.colours else f"({rule})"

    def _fitted(self, name: str) -> str:
        return printable(name)[:3]

    def _rules_left_out(self) -> list[str]:
        names = enumerate(self.scene.names)
        return [
            f"{printable(name)} ({self._rule(index)})"
            for index, name in names
            if name and not self._badge(index)
        ]

    def _listed(self, label: str, items: list[str]) -> Iterator[str]:
        if not items:
            return
        line = label
        for item in items:
            if len(line) + 1 + len(item) > self.screen.columns:
                yield line
                line = " " * len(label)
            line += f" {item}"
        yield line

    def _style(self, ink: tuple[str, int], paper: tuple[str, int], *, bold: bool = False) -> str:
        return f"{'1;' * bold}38;{self._code(*ink)};48;{self._code(*paper)}"

    def _code(self, exact: str, nearest: int) -> str:
        if self.screen.colours <= 256:
            return f"5;{nearest}"
        return ";".join(map(str, (2, *bytes.fromhex(exact[1:]))))

    def _text(self, text: str, style: str = "") -> list[_Glyph]:
        return [_Glyph(char, style if self.screen.colours else "") for char in text]

    @staticmethod
    def _joined(glyphs: list[_Glyph]) -> str:
        runs = (
            ("".join(char for char, _ in run), style) for style, run in groupby(glyphs, lambda g: g.style)
        )
        return "".join(f"\x1b[{style}m{text}\x1b[0m" if style else text for text, style in runs).rstrip()


def _write(line: list[_Glyph], start: int, glyphs: list[_Glyph]) -> None:
    line[start : start + len(glyphs)] = glyphs
