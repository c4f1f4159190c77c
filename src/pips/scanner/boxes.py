"""Find the rectangles that have a domino's shape."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pips.scanner.board import Board
from pips.scanner.masks import Patches, patches
from pips.scanner.sampling import Array, Point, window

WIDTH, HEIGHT = 96, 48
"""The size that every domino is resampled to."""
_MOST_BOXES = 500
_SHORTEST = 16


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def is_turned(self) -> bool:
        return self.height > self.width

    @property
    def long(self) -> int:
        return max(self.width, self.height)

    @property
    def short(self) -> int:
        return min(self.width, self.height)

    @property
    def centre(self) -> Point:
        return self.left + (self.width - 1) / 2, self.top + (self.height - 1) / 2

    def holds(self, xs: Array | float, ys: Array | float) -> Array:
        """Whether points lie inside the box."""
        x, y = self.centre
        return np.asarray((np.abs(xs - x) < self.width / 2) & (np.abs(ys - y) < self.height / 2))

    def is_near(self, other: Box, sizes: float) -> bool:
        """Whether the centres are less than `sizes` times this box's own size apart."""
        across, down = (abs(ours - theirs) for ours, theirs in zip(self.centre, other.centre, strict=True))
        return across < sizes * self.long and down < sizes * self.short

    def with_rim(self) -> Box:
        """Grown by as much as a domino's rim and lip, since the box may hold only its face."""
        rim, lip = round(0.07 * self.short), round(0.1 * self.short)
        return Box(self.left - rim, self.top - rim, self.width + 2 * rim, self.height + 2 * rim + lip)

    def overlaps(self, other: Box) -> bool:
        grown = self.with_rim()
        across, down = (abs(ours - theirs) for ours, theirs in zip(grown.centre, other.centre, strict=True))
        return 2 * across < grown.width + other.width and 2 * down < grown.height + other.height


def greyscale(pixels: Array) -> Array:
    grey = np.empty(pixels.shape[:2], np.uint8)
    for row in range(0, len(grey), 64):
        red, green, blue = (pixels[row : row + 64, :, channel].astype(np.uint16) for channel in range(3))
        grey[row : row + 64] = (77 * red + 150 * green + 29 * blue + 128) >> 8
    return grey


def find_boxes(grey: Array, threshold: int, board: Board | None, scale: int) -> list[Box]:
    """Rounded rectangles of about two squares, light on dark or dark on light, that are off the board.

    `grey` is `scale` times smaller than the picture in which the board was found.
    """
    found = patches(grey > threshold, corners_join=True)
    sides = found.boxes()
    short, long = np.minimum(*sides[2:]), np.maximum(*sides[2:])
    least, most = (0.7 * board.pitch / scale, 4.5 * board.pitch / scale) if board else (2 * _SHORTEST, np.inf)
    fits = (max(least, _SHORTEST) < long) & (long < most) & (1.6 * short < long) & (long < 2.9 * short)
    # The tray's own ground can have a domino's shape, and its slots the pattern of pips.
    fits &= (sides[2] < grey.shape[1]) & (_lost_corners(found, *sides) < 0.13)
    boxes = [Box(*box) for box in np.transpose(sides)[fits].tolist()]
    boxes = [box for box in boxes if not (board and board.surrounds(np.multiply(box.centre, scale)))]
    return sorted(boxes, key=lambda box: -box.long)[:_MOST_BOXES]


def _lost_corners(found: Patches, left: Array, top: Array, width: Array, height: Array) -> Array:
    """The share of each patch's bounding box that can be cut from its corners without touching the patch.

    The cuts are at 45 degrees. A rounded rectangle loses little, while an oval button or a word loses much.
    """
    gaps = [
        corner + edge - found.greatest(across + down)
        for corner, across in ((-left, -found.starts), (left + width, found.ends))
        for edge, down in ((-top, -found.rows), (top + height - 1, found.rows))
    ]
    return np.asarray(np.square(gaps, dtype=float).sum(axis=0) / 2 / width / height)


def same_sized(boxes: list[Box]) -> Iterator[list[Box]]:
    """Split the boxes into sets of one width, the largest set first, each in reading order.

    Every box gets its set's usual height, which restores one whose lower edge is cut off.
    """
    while boxes:
        widths = np.array([box.width for box in boxes])
        is_alike = np.abs(widths - widths[:, np.newaxis]) <= 1 + 0.012 * widths[:, np.newaxis]
        chosen = is_alike[is_alike.sum(axis=1).argmax()]
        alike = [box for box, is_in in zip(boxes, chosen, strict=True) if is_in]
        boxes = [box for box, is_in in zip(boxes, chosen, strict=True) if not is_in]
        height = round(np.percentile([box.height for box in alike], 70))
        kept: list[Box] = []
        for box in sorted(alike, key=lambda box: abs(box.height - height)):
            # A thin outline gives two boxes, its inside and its outside. Only one is kept.
            if 0.8 < box.height / height < 1.2 and not any(box.is_near(other, 0.5) for other in kept):
                kept.append(box._replace(height=height))
        if kept:
            yield in_reading_order(kept)


def in_reading_order(boxes: list[Box]) -> list[Box]:
    def row(box: Box) -> float:
        return min(other.centre[1] for other in boxes if abs(other.centre[1] - box.centre[1]) < box.short / 2)

    return sorted(boxes, key=lambda box: (row(box), box.left))


def face_in(grey: Array, box: Box, zoom: float = 1) -> Array:
    """The box with its long side level. A turned domino has its upper half on the left."""
    span = box.width * zoom, box.height * zoom
    if box.is_turned:
        return np.rot90(window(grey, box.centre, span, (HEIGHT, WIDTH)))
    return window(grey, box.centre, span, (WIDTH, HEIGHT))
