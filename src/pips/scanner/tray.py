"""Find the dominoes in the tray, and count their pips."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from pips.scanner.arrays import Array, window
from pips.scanner.board import Board

_THRESHOLDS = (232, 220, 205, 180, 150, 110, 70, 40)
_MOST_BOXES = 500
_WIDTH, _HEIGHT = 96, 48
# The nine places of a half in reading order, with each way that a number is drawn on them.
_FACES = (
    (0, "... ... ..."),
    (1, "... .o. ..."),
    (2, "o.. ... ..o"),
    (2, "..o ... o.."),
    (3, "o.. .o. ..o"),
    (3, "..o .o. o.."),
    (4, "o.o ... o.o"),
    (5, "o.o .o. o.o"),
    (6, "ooo ... ooo"),
    (6, "o.o o.o o.o"),
)
_NUMBERS = np.array([number for number, _ in _FACES])
_PATTERNS = np.array([[place == "o" for place in face.replace(" ", "")] for _, face in _FACES], np.float32)
# Where the places may lie on a domino: a half's middle from the divider and from the top, and their spacing.
_LAYOUTS = np.array(list(product(range(22, 27), range(20, 26), range(9, 16), range(9, 15))))
_COST_OF_A_PIP = 16
_ILLEGIBLE = 1.2 * _COST_OF_A_PIP
_NO_DOMINOES = np.empty((0, 2, 7))


class _Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def read_tray(pixels: Array, board: Board) -> Array:
    """How unlikely each number is on each half, indexed by domino in reading order, half and number."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    readings = [
        (boxes[0].width, _read(grey, _in_reading_order(boxes)))
        for threshold in _THRESHOLDS
        for boxes in _same_sized(_boxes(grey, threshold, board))
    ]
    # Thumbnails can hold more dominoes than the tray does, but much smaller ones.
    widest = max((width for width, costs in readings if _merit(costs) > len(board.squares) / 4), default=0)
    return max(
        (costs for width, costs in readings if width > 0.65 * widest), key=_merit, default=_NO_DOMINOES
    )


def _merit(costs: Array) -> float:
    """One for each domino, less a part for how badly its pips fit."""
    return float((1 - costs.min(axis=2).mean(axis=1) / _ILLEGIBLE).sum())


def _boxes(grey: Array, threshold: int, board: Board) -> list[_Box]:
    """Rounded rectangles of about two squares, light on dark or dark on light, that are off the board."""
    # Tracing both sides closes an outline that is one pixel thin, or lies on the picture's edge.
    outlines = [
        outline
        for side in (grey > threshold, grey <= threshold)
        for outline in cv2.findContours(side.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    ]
    boxes = []
    for outline in outlines:
        left, top, width, height = box = _Box(*cv2.boundingRect(outline))
        if (
            max(0.7 * board.pitch, 16) < width < 4.5 * board.pitch
            and 1.6 < width / height < 2.9
            and cv2.contourArea(cv2.convexHull(outline)) > 0.85 * (width - 1) * (height - 1)
            and not board.covers((left + width / 2, top + height / 2))
        ):
            boxes.append(box)
    return sorted(boxes, key=lambda box: -box.width)[:_MOST_BOXES]


def _same_sized(boxes: list[_Box]) -> Iterator[list[_Box]]:
    """Sets of boxes of one size, less any loner. One whose lower edge is cut off gets its height back."""
    while boxes:
        sets = (
            [box for box in boxes if abs(box.width - one.width) <= 1 + 0.012 * one.width] for one in boxes
        )
        alike = max(sets, key=len)
        boxes = [box for box in boxes if box not in alike]
        height = round(np.percentile([box.height for box in alike], 70))
        kept: list[_Box] = []
        for box in sorted(alike, key=lambda box: abs(box.height - height)):
            # The two sides of a thin outline can be as good as equal in size.
            if 0.8 < box.height / height < 1.2 and not any(_are_near(box, other, 0.5) for other in kept):
                kept.append(box._replace(height=height))
        together = [box for box in kept if sum(_are_near(box, other, 2.5) for other in kept) > 1]
        if kept:
            yield together or kept[:1]


def _are_near(box: _Box, other: _Box, sizes: float) -> bool:
    return abs(box.left - other.left) < sizes * box.width and abs(box.top - other.top) < sizes * box.height


def _in_reading_order(boxes: list[_Box]) -> list[_Box]:
    def row(box: _Box) -> int:
        return min(other.top for other in boxes if abs(other.top - box.top) < box.height / 2)

    return sorted(boxes, key=lambda box: (row(box), box.left))


def _read(grey: Array, boxes: list[_Box]) -> Array:
    """The costs for those of the boxes that look like dominoes."""
    faces = np.stack([_face(grey, box) for box in boxes])
    ink = np.abs(faces - np.median(faces[:, 8:-8, 8:-8]))
    places = _at_places(ink, _best_layout(ink))
    darkest = places.max(axis=2)
    if darkest.max() < 40:
        return _NO_DOMINOES
    pip = np.median(darkest[darkest > darkest.max() / 2])
    shares = np.clip((places / pip - 0.15) / 0.7, 0, 1)
    misfits = _COST_OF_A_PIP * ((shares[:, :, np.newaxis] - _PATTERNS) ** 2).sum(axis=3)
    costs = np.stack([misfits[..., number == _NUMBERS].min(axis=2) for number in range(7)], axis=2)
    legible = costs.min(axis=2).max(axis=1) < _ILLEGIBLE
    return np.asarray(costs[legible])


def _face(grey: Array, box: _Box) -> Array:
    centre = box.left + (box.width - 1) / 2, box.top + (box.height - 1) / 2
    return cv2.GaussianBlur(window(grey, centre, (box.width, box.height), (_WIDTH, _HEIGHT)), (0, 0), 1.6)


def _at_places(ink: Array, layouts: Array) -> Array:
    """The ink at the nine places, indexed by domino, layout (if there are several), half and place."""
    out, down, across_step, down_step = np.moveaxis(layouts, -1, 0)[..., np.newaxis, np.newaxis]
    rows, columns = np.divmod(np.arange(9), 3)
    middles = np.array([[_WIDTH // 2 - 1], [_WIDTH // 2]]) + out * np.array([[-1], [1]])
    return np.asarray(ink[:, down + (rows - 1) * down_step, middles + (columns - 1) * across_step])


def _best_layout(ink: Array) -> Array:
    """The layout whose places, over the whole tray, best land on pips and miss everything else."""
    places = _at_places(ink, _LAYOUTS)
    gains = (places - 0.5 * ink[:, 8:-12, 8:-8].max()) @ _PATTERNS.T
    return np.asarray(_LAYOUTS[(gains.max(axis=3) - 0.3 * places.sum(axis=3)).sum(axis=(0, 2)).argmax()])
