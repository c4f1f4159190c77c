"""Find the dominoes in the tray, and count their pips.

The tray's colours vary, so the picture is cut into light and dark at several thresholds, and each gives some
boxes of a domino's shape. The tray is the set of equal boxes whose insides read best as pips. A domino that
the player is turning is larger or upright and may lie over others, so it is looked for apart.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from pips.puzzle import Domino
from pips.scanner.blemishes import tray_blemishes
from pips.scanner.board import Board
from pips.scanner.boxes import (
    HEIGHT,
    WIDTH,
    Box,
    face_in,
    find_boxes,
    greyscale,
    in_reading_order,
    same_sized,
)
from pips.scanner.faces import ILLEGIBLE, PATTERNS, number_costs
from pips.scanner.sampling import Array, shrunk

_THRESHOLDS = (232, 220, 205, 180, 150, 110, 70, 40)
# Counts of pixels below are on a domino that has been resampled to WIDTH by HEIGHT.
# The ways that the 3 by 3 places for pips may lie on a half: how far the middle one is from the divider and
# from the top, then the spacing across and down.
_LAYOUTS = np.array(list(product(range(22, 27), range(20, 26), range(9, 16), range(9, 15))))
_FAINTEST_PIP = 40
# With cells wider than this many pixels, the picture is read at half size, which loses nothing.
_LARGE_CELL = 100
_MOST_INK_OF_A_PIP = 130
_MOST_LIFTED_BOXES = 150


@dataclass(frozen=True)
class Tray:
    costs: Array
    """How unlikely each number is on each half, indexed by domino in reading order, half and number."""
    is_cut: bool = False
    """Whether a domino runs off the picture."""
    boxes: tuple[Box, ...] = ()
    """Where each domino is."""
    blemished: tuple[bool, ...] = ()
    """For each domino, whether it looks other than it must if it was read rightly."""

    @property
    def dominoes(self) -> tuple[Domino, ...]:
        return tuple((left, right) for left, right in self.costs.argmin(axis=2).tolist())

    @property
    def unclear(self) -> list[int]:
        """The dominoes with a half that fits no number well, or that shows more than its pips."""
        return [
            index
            for index, (costs, is_blemished) in enumerate(zip(self.costs, self.blemished, strict=True))
            if costs.min(axis=1).max() > ILLEGIBLE / 2 or is_blemished
        ]


class _Tile(NamedTuple):
    """A box that reads as a domino."""

    box: Box
    costs: Array
    face_shade: float
    """The brightness of its face."""

    @property
    def fit(self) -> float:
        """1 if the pips match two numbers exactly, falling to 0 where they are illegible."""
        return float(1 - self.costs.min(axis=1).mean() / ILLEGIBLE)


def read_tray(pixels: Array, board: Board | None = None, expected: int = 0) -> Tray:
    """Read the dominoes outside the board.

    If fewer than `expected` turn up, it looks harder. It gives whatever it finds, more or fewer.
    """
    scale = 2 if board and board.pitch > _LARGE_CELL else 1
    grey = shrunk(greyscale(pixels), scale)
    layers = [find_boxes(grey, threshold, board, scale) for threshold in _THRESHOLDS]
    tiles = _level_tiles(grey, layers, expected)
    every = [box for layer in layers for box in layer]
    is_overlaid = any(box.is_turned and box.overlaps(tile.box) for box in every for tile in tiles)
    if board is None or len(tiles) < expected or is_overlaid:
        tiles = _with_lifted_tile(grey, tiles, every)
    if not tiles:
        return Tray(np.empty((0, 2, 7)))
    # A partly covered empty slot can read as a domino, but has another shade. So the clearest domino sets the
    # shade that the others must have.
    face_shade = max(tiles, key=lambda tile: tile.fit * (1 + tile.costs.argmin(axis=1).sum())).face_shade
    costs = {tile.box: tile.costs for tile in tiles if abs(tile.face_shade - face_shade) < 25}
    boxes = in_reading_order(list(costs))
    usual = float(np.median([box.long for box in boxes]))
    return Tray(
        np.stack([costs[box] for box in boxes]),
        any(_is_cut(grey, box, usual) for box in boxes),
        tuple(Box(*(scale * length for length in box)) for box in boxes),
        tray_blemishes(grey, boxes, [int(number) for box in boxes for number in costs[box].argmin(axis=1)]),
    )


def _level_tiles(grey: Array, layers: Sequence[list[Box]], expected: int) -> list[_Tile]:
    """The best set of level dominoes of one size."""
    sets: list[list[Box]] = []
    for layer in layers:
        for boxes in same_sized([box for box in layer if not box.is_turned]):
            if not any(_are_same(boxes, other) for other in sets):
                sets.append(boxes)
    readings = [tiles for boxes in sets if (tiles := _read(grey, boxes))]
    # Thumbnails can hold more dominoes than the tray does, but much smaller ones.
    widest = max((tiles[0].box.long for tiles in readings if _total_fit(tiles) > expected / 2), default=0)
    return max((tiles for tiles in readings if tiles[0].box.long > 0.65 * widest), key=_total_fit, default=[])


def _are_same(boxes: list[Box], others: list[Box]) -> bool:
    return len(boxes) == len(others) and np.abs(np.subtract(boxes, others)).max() <= 0.012 * boxes[0].long


def _total_fit(tiles: Sequence[_Tile]) -> float:
    return sum(tile.fit for tile in tiles)


def _with_lifted_tile(grey: Array, tiles: list[_Tile], boxes: list[Box]) -> list[_Tile]:
    """Add a domino that is turned or enlarged, and read again whichever ones it lies over."""
    if tiles:
        usual = tiles[0].box
        boxes = [box for box in boxes if 0.6 < box.long / usual.long < 1.7 and usual.is_near(box, 12)]
    boxes = [box for box in boxes if not any(tile.box.holds(*box.centre) for tile in tiles)][
        :_MOST_LIFTED_BOXES
    ]
    found = [*tiles, *_best_at_each_place(tile for box in boxes for tile in _read(grey, [box]))]
    if not found:
        return []
    top = max(found, key=lambda tile: (tile.box.is_turned, tile.box.long))
    under = [
        box
        for box in (*boxes, *(tile.box for tile in tiles))
        if top.box.overlaps(box) and not top.box.holds(*box.centre)
    ]
    again = _best_at_each_place(tile for box in under for tile in _read(grey, [box], top.box))
    return [top, *again, *(tile for tile in found if not top.box.overlaps(tile.box))]


def _best_at_each_place(tiles: Iterator[_Tile]) -> list[_Tile]:
    """The best reading at each place."""
    kept: list[_Tile] = []
    for tile in sorted(tiles, key=lambda tile: (-round(tile.fit, 1), -tile.box.long)):
        if not any(other.box.holds(*tile.box.centre) or tile.box.holds(*other.box.centre) for other in kept):
            kept.append(tile)
    return kept


def _read(grey: Array, boxes: list[Box], cover: Box | None = None) -> list[_Tile]:
    """Those of the boxes, all of one size, that hold dominoes. What lies under `cover` does not count."""
    sharp = np.stack([face_in(grey, box) for box in boxes])
    seen = np.stack([_uncovered(box, cover) for box in boxes])
    face_shades = np.median(sharp[:, 6:-8, 6:-6], axis=(1, 2))
    ink = np.abs(_blurred((sharp - face_shades[:, np.newaxis, np.newaxis]) * seen))
    dotted = ink[:, 10:-12, 10:-10].max(axis=(1, 2)) > _FAINTEST_PIP
    layout = (
        _best_layout(ink[dotted], seen[dotted] if cover else None)
        if dotted.any()
        else _LAYOUTS[len(_LAYOUTS) // 2]
    )
    places = _at_places(ink, layout)
    darkest = places.max(axis=2)
    # How dark a pip is in this picture, and then how many pips' worth of ink each face holds. A box with much
    # more ink than its pips explain holds writing or an icon.
    pip = np.median(darkest[darkest > darkest.max() / 2]) if darkest.max() > _FAINTEST_PIP else 255
    costs = number_costs(places / pip, _at_places(_blurred(seen), layout) ** 2 if cover else np.ones(9))
    inked = (ink[:, 6:-8, 6:-6] > pip / 2).sum(axis=(1, 2)) / _MOST_INK_OF_A_PIP
    legible = (costs.min(axis=2).max(axis=1) < ILLEGIBLE) & (inked < costs.argmin(axis=2).sum(axis=1) + 2)
    numbered = legible & costs.argmin(axis=2).any(axis=1)
    face_shade = float(np.median(face_shades[numbered])) if numbered.any() else None
    return [
        _Tile(box, costs[index], float(face_shades[index]))
        for index, box in enumerate(boxes)
        if numbered[index] or (legible[index] and _is_double_blank(grey, box, face_shade))
    ]


def _is_double_blank(grey: Array, box: Box, face_shade: float | None) -> bool:
    """Whether a box with no pips is a domino. An empty slot lacks its shade, divider or rim."""
    face = face_in(grey, box, 1.25)
    level = float(np.median(face[14:-14, 16:-16]))
    if (level < 215) if face_shade is None else (abs(level - face_shade) > 10):
        return False
    along = np.abs(np.median(face[16:-16], axis=0) - level)
    divider = along[WIDTH // 2 - 3 : WIDTH // 2 + 3].max() - np.median(along[30:-30])
    rim = np.abs(np.median(face[:10, 20:-20], axis=1) - level).max()
    return bool(divider > 2 and rim > _FAINTEST_PIP)


def _uncovered(box: Box, cover: Box | None) -> Array:
    if cover is None or box.is_turned:
        return np.ones((HEIGHT, WIDTH), np.float32)
    xs, ys = box.left + np.linspace(0, box.width, WIDTH), box.top + np.linspace(0, box.height, HEIGHT)
    return np.asarray(~cover.with_rim().holds(xs[np.newaxis], ys[:, np.newaxis]), np.float32)


def _blurred(faces: Array) -> Array:
    """Averaging neighbouring pixels ten times over comes close to a Gaussian blur of 1.6 pixels."""
    faces = np.pad(faces, ((0, 0), (5, 5), (5, 5)), "reflect")
    for _ in range(10):
        faces = faces[:, 1:] + faces[:, :-1]
        faces = (faces[:, :, 1:] + faces[:, :, :-1]) / 4
    return faces


def _at_places(ink: Array, layouts: Array) -> Array:
    """The ink at the nine places, indexed by domino, layout (if there are several), half and place."""
    out, down, across_step, down_step = np.moveaxis(layouts, -1, 0)[..., np.newaxis, np.newaxis]
    rows, columns = np.divmod(np.arange(9), 3)
    middles = np.array([[WIDTH // 2 - 1], [WIDTH // 2]]) + out * np.array([[-1], [1]])
    return np.asarray(ink[:, down + (rows - 1) * down_step, middles + (columns - 1) * across_step])


def _best_layout(ink: Array, seen: Array | None) -> Array:
    """The layout whose places, over the first few dominoes, best land on pips and miss everything else."""
    places = _at_places(ink[:6], _LAYOUTS)
    due = 0.5 * ink[:, 8:-12, 8:-8].max() * (1 if seen is None else _at_places(seen[:6], _LAYOUTS))
    gains = PATTERNS @ (places - due).reshape(-1, 9).T
    fits = gains.max(axis=0).reshape(places.shape[:3]) - 0.3 * np.einsum("...i->...", places)
    return np.asarray(_LAYOUTS[fits.sum(axis=(0, 2)).argmax()])


def _is_cut(grey: Array, box: Box, usual_length: float) -> bool:
    """Whether the picture's edge cuts into this domino, or into one beside it."""
    rows = grey[box.top + box.height // 4 : box.top + 3 * box.height // 4]
    for beside in (rows[:, : box.left][:, ::-1], rows[:, box.left + box.width :]):
        room, past_rim = beside.shape[1], round(0.12 * box.short)
        if room < 2 and box.long < max(1.75 * box.short, 0.95 * usual_length):
            return True
        if past_rim + 1 < room < 0.9 * box.long:
            # A neighbour too short to be whole shows as a white face after something dark.
            levels = np.median(beside[:, past_rim:], axis=0)
            if (levels - np.minimum.accumulate(levels)).max() > 100:
                return True
    return len(grey) - box.top - box.height < 2 and box.long > 2.25 * box.short
