"""The board as a picture. It has no ids, classes or styles, so any number of them can share a page."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from pips.colours import badge_cell
from pips.formats import printable, to_link
from pips.puzzle import (
    Cell,
    Domino,
    Placement,
    Puzzle,
    checked_placements,
    counted,
    domino_kind,
    number_pairs,
    require_puzzle,
    require_text,
)
from pips.render.outline import outline
from pips.render.scene import Scene

_CELL = 64
_MARGIN = 30
_LABEL_ROOM = 20
_TITLE_ROOM = 34
_TILE = 60  # The side of a half on the board.
_BADGE = 25  # From the middle of a diamond to a tip.
_TRAY_HALF, _TRAY_GAP = 32, 12
_FONT = "ui-rounded, 'Segoe UI', system-ui, 'Helvetica Neue', Arial, sans-serif"
_PAPER, _BOARD, _IVORY, _INK, _FAINT, _GLOW = "#fffdf9", "#dac2b9", "#f8f8f6", "#2b2733", "#7d766b", "#ffd60a"
_SOCKET, _LIP = "#e4d0c9", "#d2d2d0"
_DASHED: dict[str, str] = {"stroke_width": "1.75", "stroke_dasharray": "5 4"}
# Each face's pips on a domino that lies flat, as places on a three by three grid in reading order.
_FACES = ((), (4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 1, 2, 6, 7, 8))


class Picture(NamedTuple):
    """SVG elements that fill a box at the origin."""

    width: float
    height: float
    body: str
    description: str

    def to_svg(self) -> str:
        size = {"width": self.width, "height": self.height}
        paper = _tag("rect", **size, rx=16, fill=_PAPER)
        return _tag(
            "svg",
            f"\n{_tag('title', _as_text(self.description))}\n{paper}\n{self.body}\n",
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {self.width:g} {self.height:g}",
            **size,
            role="img",
            font_family=_FONT,
            font_weight=700,
            text_anchor="middle",
        )


def to_svg(
    puzzle: Puzzle,
    placements: Iterable[Placement] | None = None,
    *,
    highlight: Iterable[Cell] = (),
    highlight_dominoes: Iterable[Domino] = (),
    tray: bool | None = None,
    title: str = "",
    labels: bool = False,
) -> str:
    """The board with `placements` (by default `puzzle.placed`) and, unless `tray` is False, the rest.

    `labels` adds the names that sentences use for regions, rows and columns.
    The picture carries the puzzle as a link, so it opens again like any other file.
    """
    require_puzzle(puzzle)
    require_text(title, "a title")
    laid = None if placements is None else checked_placements(placements)
    scene = Scene(puzzle, laid, number_pairs(highlight, "a cell"), tray)
    lit = number_pairs(highlight_dominoes, "a domino")
    return draw(scene, highlight_dominoes=lit, title=title, labels=labels).to_svg()


def is_our_picture(start: bytes) -> bool:
    """Whether a file that starts with these bytes was drawn here: an SVG that carries a puzzle's link."""
    return start.startswith(b"<svg ") and b"<metadata>#v" in start


def draw(
    scene: Scene, *, highlight_dominoes: Iterable[Domino] = (), title: str = "", labels: bool = False
) -> Picture:
    """The title, the board and the tray, centred one below the other."""
    lit = set(map(domino_kind, highlight_dominoes))
    side = _LABEL_ROOM * bool(labels)
    board_width = _CELL * len(scene.columns)
    tray = _tray(scene.tray, board_width, lit)
    title = printable(title, 60)
    width = 2 * _MARGIN + max(board_width + 2 * side, tray.width, 10 * len(title))
    top = _MARGIN + _TITLE_ROOM * bool(title) + side
    bottom: float = top + _CELL * len(scene.rows) + _MARGIN
    layers = [
        *_board(scene),
        *_placed(scene),
        *_regions(scene),
        *_highlights(scene, lit),
        *_badges(scene, labels),
    ]
    layers += _coordinates(scene) if labels else []
    left = (width - board_width) / 2
    parts = [
        _tag("metadata", to_link(scene.puzzle, "", named=True).replace("&", "&amp;")),
        _moved("\n".join(layers), left - _CELL * scene.columns[0], top - _CELL * scene.rows[0]),
    ]
    if title:
        parts.append(_text(title, width / 2, _MARGIN + 4, 17, _INK))
    if scene.tray:
        parts.append(_moved(tray.body, (width - tray.width) / 2, bottom + 4))
        bottom += tray.height + _MARGIN
    return Picture(width, bottom, "\n".join(parts), _description(scene))


def gallery(pictures: Sequence[Picture], per_row: int = 3) -> Picture:
    """Several pictures as one."""
    if len(pictures) == 1:
        return pictures[0]
    parts, width, y = [], 0.0, 0.0
    for start in range(0, len(pictures), per_row):
        row, x = pictures[start : start + per_row], 0.0
        for picture in row:
            parts.append(_moved(_tag("title", _as_text(picture.description)) + picture.body, x, y))
            x += picture.width
        width, y = max(width, x), y + max(picture.height for picture in row)
    return Picture(width, y, "\n".join(parts), counted(len(pictures), "Pips board"))


def _description(scene: Scene) -> str:
    laid = "; ".join(map(str, scene.placements))
    board = f"{printable(scene.puzzle.name) or 'Pips'}: a board of {counted(len(scene.region_of), 'cell')}"
    return f"{board}, with {laid}" if laid else board


def _board(scene: Scene) -> Iterator[str]:
    yield _tag("path", d=outline(scene.region_of, _CELL, -5, 13), fill=_BOARD)
    yield _tag("path", d="".join(outline([cell], _CELL, 4, 8) for cell in scene.region_of), fill=_SOCKET)


def _regions(scene: Scene) -> Iterator[str]:
    """As in the game, a region's tint and outline lie over the dominoes."""
    for region, name, colour in zip(scene.puzzle.regions, scene.names, scene.colours, strict=True):
        if name:
            shape = outline(region.cells, _CELL, 2.25, 8)
            yield _tag("path", d=shape, fill=colour.wash, fill_opacity=0.3, stroke=colour.ink, **_DASHED)


def _highlights(scene: Scene, lit: set[Domino]) -> Iterator[str]:
    dominoes = [cells for cells, pips in scene.placements if domino_kind(pips) in lit]
    for cells in filter(None, [scene.highlight, *map(set, dominoes)]):
        shape = outline(cells, _CELL, 2, 9)
        yield _tag("path", d=shape, fill="none", stroke=_GLOW, stroke_width=10)
        yield _tag("path", d=shape, fill="none", stroke=_INK, stroke_width=3)


def _placed(scene: Scene) -> Iterator[str]:
    for (first, second), pips in scene.placements:
        centres = [(_CELL * (column + 0.5), _CELL * (row + 0.5)) for row, column in (first, second)]
        yield _domino(centres[0], centres[1], _TILE, pips, lit=False)


def _tray(dominoes: Sequence[Domino], room: float, lit: set[Domino]) -> Picture:
    """Rows of nearly equal length, about as wide as the board."""
    across, down = 2 * _TRAY_HALF + _TRAY_GAP, _TRAY_HALF + _TRAY_GAP
    most = max(4, int((room + _TRAY_GAP) // across))
    rows = ceil(len(dominoes) / most)
    per_row = ceil(len(dominoes) / max(rows, 1))
    parts = []
    for index, domino in enumerate(dominoes):
        row, place = divmod(index, per_row)
        short_by = max(0, (row + 1) * per_row - len(dominoes))
        x, y = (place + short_by / 2) * across + _TRAY_HALF / 2, row * down + _TRAY_HALF / 2
        parts.append(_domino((x, y), (x + _TRAY_HALF, y), _TRAY_HALF, domino, domino_kind(domino) in lit))
    return Picture(per_row * across - _TRAY_GAP, rows * down - _TRAY_GAP, "\n".join(parts), "the tray")


def _domino(
    first: tuple[float, float], second: tuple[float, float], side: float, pips: Domino, lit: bool
) -> str:
    """`first` and `second` are the centres of its halves, in reading order."""
    (x, y), (far_x, far_y) = first, second
    upright = x == far_x
    box = {"x": x - side / 2, "y": y - side / 2, "width": far_x - x + side, "rx": side / 7}
    height, lip, reach = far_y - y + side, side / 12, side / 3
    middle_x, middle_y = (x + far_x) / 2, (y + far_y) / 2
    bar = f"M{middle_x - reach:g} {middle_y:g}h" if upright else f"M{middle_x:g} {middle_y - reach:g}v"
    parts = [
        _tag("rect", **box, height=height, fill="none", stroke=_GLOW, stroke_width=11) if lit else "",
        _tag("rect", **box, height=height, fill=_LIP),
        _tag("rect", **box, height=height - lip, fill=_IVORY),
        _tag("path", d=f"{bar}{2 * reach:g}", stroke=_LIP, stroke_width=1.5),
        _tag("rect", **box, height=height, fill="none", stroke=_INK, stroke_width=3 if lit else side / 28),
    ]
    for (centre_x, centre_y), half in zip((first, second), pips, strict=True):
        parts += _face(half, centre_x, centre_y - lip / 2, side, upright)
    return _tag("g", "".join(parts))


def _face(pips: int, x: float, y: float, side: float, upright: bool) -> Iterator[str]:
    """A face turns with its domino."""
    for place in _FACES[pips]:
        across, along = (0.23 * side * (at - 1) for at in divmod(place, 3))
        right, down = (-across, along) if upright else (along, across)
        yield _tag("circle", cx=x + right, cy=y + down, r=0.095 * side, fill=_INK)


def _badges(scene: Scene, labels: bool) -> Iterator[str]:
    """The rule is a diamond on a corner, as in the game. The name is on the region's first cell."""
    for region, name, colour in zip(scene.puzzle.regions, scene.names, scene.colours, strict=True):
        if not name:
            continue
        row, column = badge_cell(region)
        x, y, tip = _CELL * (column + 1), _CELL * (row + 1), _BADGE - 2
        # A long rule stretches its diamond to the left.
        longer = 10 * max(0, len(region.badge) - 3)
        shape = f"M{x} {y - tip}l{tip} {tip}l{-tip} {tip}h{-longer}l{-tip} {-tip}l{tip} {-tip}Z"
        yield _tag(
            "path", d=shape, fill=colour.ink, stroke=colour.ink, stroke_width=4, stroke_linejoin="round"
        )
        size = 32 if region.badge in ("=", "≠") else {1: 23, 2: 21}.get(len(region.badge), 16)
        yield _text(region.badge, x - longer / 2, y, size, "#fff")
        if labels:
            row, column = region.cells[0]
            width = 9 + 8 * len(name)
            x, y = _CELL * column + _BADGE, _CELL * row - 3
            yield _tag("rect", x=x, y=y, width=width, height=17, rx=6, fill="#fff", stroke=colour.ink)
            yield _text(printable(name), x + width / 2, y + 8.5, 11.5, colour.ink)


def _coordinates(scene: Scene) -> Iterator[str]:
    for column in scene.columns:
        yield _text(f"c{column + 1}", _CELL * (column + 0.5), _CELL * scene.rows[0] - 20, 12, _FAINT)
    for row in scene.rows:
        yield _text(f"r{row + 1}", _CELL * scene.columns[0] - 24, _CELL * (row + 0.5), 12, _FAINT)


def _text(text: str, x: float, y: float, size: float, fill: str) -> str:
    """Centred on the point. Not every viewer knows `dominant-baseline`, so the baseline is moved."""
    return _tag("text", _as_text(text), x=x, y=y + 0.35 * size, font_size=size, fill=fill)


def _as_text(text: str) -> str:
    return escape(text).encode("ascii", "xmlcharrefreplace").decode()


def _moved(body: str, x: float, y: float) -> str:
    return _tag("g", body, transform=f"translate({x:g} {y:g})")


def _tag(name: str, body: str | None = None, /, **attributes: float | str) -> str:
    """`body` is markup. No attribute ever holds a user's text."""
    values = {
        key: value if isinstance(value, str) else f"{round(value, 2):g}" for key, value in attributes.items()
    }
    listed = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in values.items())
    return f"<{name}{listed}/>" if body is None else f"<{name}{listed}>{body}</{name}>"
