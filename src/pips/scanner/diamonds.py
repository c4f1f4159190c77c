"""Find the badges. Nothing else on the screen has long edges at 45 degrees, whatever the colours or scale."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike

from pips.scanner.arrays import Array, Point, brightness, colours_at, distance, window

# The upper left side is missing from this list because the game cuts a notch out of it.
_SIDES = np.array([(1, -1), (1, 1), (-1, 1)])
_SEARCH_PIXELS = 1_300_000
_HALF_RADII = (4, 5, 6, 7)
_MOST_CANDIDATES = 250
_LEAST_CHROMA = 30
_LEAST_CONTRAST = 28


class Diamond(NamedTuple):
    x: float
    y: float
    radius: float
    """From the centre to a tip."""

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def reach(self, xs: Array | float, ys: Array | float) -> Array:
        """0 at the centre and 1 on the outline."""
        return np.asarray((np.abs(xs - self.x) + np.abs(ys - self.y)) / self.radius)


def find_diamonds(pixels: Array) -> Iterator[list[Diamond]]:
    """Whole badges, in sets of one size. The largest come first, and so a board before its thumbnails."""
    found: list[Diamond] = []
    for guess in _guesses(pixels):
        if not _has_writing(pixels, guess) or any(other.reach(*guess.centre) < 0.7 for other in found):
            continue
        diamond = _fitted(pixels, _fitted(pixels, guess))
        is_badge = _is_whole(pixels, diamond) and _has_writing(pixels, diamond)
        if is_badge and all(other.reach(*diamond.centre) > 1 for other in found):
            found.append(diamond)
    while found:
        least = 0.8 * max(diamond.radius for diamond in found)
        yield [diamond for diamond in found if diamond.radius >= least]
        found = [diamond for diamond in found if diamond.radius < least]


def shows_a_side(pixels: Array, diamond: Diamond) -> bool:
    """Whether a badge is here, though the edge of the picture or the tray may hide most of it."""
    along = np.linspace(0.3, 0.7, 5)
    inside, outside = _side_colours(pixels, diamond, (0.8, 1.2), along)
    paints = np.median(inside, axis=1, keepdims=True)
    coloured = np.ptp(paints, axis=2)[:, 0] > _LEAST_CHROMA
    return bool((coloured & (_is_edge(inside, outside, paints).mean(axis=1) > 0.7)).any())


def _guesses(pixels: Array) -> Iterator[Diamond]:
    """Rough places and sizes, from a pyramid of which each level holds one octave of sizes."""
    height, width = pixels.shape[:2]
    scale, level = min(1.0, sqrt(_SEARCH_PIXELS / (height * width))), pixels
    levels = []
    while min(height, width) * scale >= 32:
        size = round(width * scale), round(height * scale)
        level = cv2.resize(level, size, interpolation=cv2.INTER_AREA)
        levels.append(level)
        scale /= 2
    for level in reversed(levels):
        across, down = width / level.shape[1], height / level.shape[0]
        for x, y, radius in _peaks(level):
            yield Diamond((x + 0.5) * across - 0.5, (y + 0.5) * down - 0.5, radius * across)


def _peaks(level: Array) -> list[Diamond]:
    falling, rising = _diagonal_edges(level)
    red, green, blue = cv2.split(level)
    chroma = cv2.max(cv2.max(red, green), blue) - cv2.min(cv2.min(red, green), blue)
    scores = [
        np.minimum.reduce(
            [
                _moved(falling, half, -half),
                _moved(rising, half, half),
                _moved(falling, -half, half),
                _moved(chroma, half - 1, 1 - half),
            ]
        )
        for half in _HALF_RADII
    ]
    best = np.maximum.reduce(scores)
    rows, columns = np.nonzero((best > 14) & (best == cv2.dilate(best, np.ones((7, 7), np.uint8))))
    radii = 2 * np.take(_HALF_RADII, np.argmax([score[rows, columns] for score in scores], axis=0))
    order = np.argsort(best[rows, columns], kind="stable")[::-1][:_MOST_CANDIDATES]
    return [Diamond(float(columns[index]), float(rows[index]), float(radii[index])) for index in order]


def _diagonal_edges(level: Array) -> tuple[Array, Array]:
    """The strength of straight edges like \\ and like /. Upright and level edges score nothing."""
    slope = np.array([[0, 1, 2], [-1, 0, 1], [-2, -1, 0]], np.float32) / 4
    falling, rising = (
        cv2.convertScaleAbs(cv2.filter2D(level, cv2.CV_16S, kernel)) for kernel in (slope, slope[::-1])
    )
    line = np.eye(5, dtype=np.uint8)
    return (
        cv2.erode(np.maximum.reduce(cv2.split(cv2.subtract(falling, rising))), line),
        cv2.erode(np.maximum.reduce(cv2.split(cv2.subtract(rising, falling))), line[::-1].copy()),
    )


def _moved(values: Array, right: int, down: int) -> Array:
    """At each place, the value that lies so far right and down of it."""
    return np.roll(values, (-down, -right), axis=(0, 1))


def _fitted(pixels: Array, guess: Diamond) -> Diamond:
    """Move each of the three sides to where the paint ends."""
    reaches = np.linspace(0.75, 1.3, 23)
    along = np.linspace(0.3, 0.7, 9)
    profiles = _side_colours(pixels, guess, reaches, along).mean(axis=2).swapaxes(0, 1)
    steps = distance(profiles[:, 2:], profiles[:, :-2])
    peak = reaches[1:-1][steps.argmax(axis=1)]
    weights = steps**2 * (np.abs(reaches[1:-1] - peak[:, np.newaxis]) < 0.05 + 1.5 / guess.radius) + 1e-9
    upper, lower, left = guess.radius * (weights @ reaches[1:-1]) / weights.sum(axis=1)
    return Diamond(guess.x + (lower - left) / 2, guess.y + (lower - upper) / 2, (upper + left) / 2)


def _is_whole(pixels: Array, diamond: Diamond) -> bool:
    """Whether one strong colour fills the diamond out to its tips, as it does not in a circle, and ends."""
    along = np.linspace(0.12, 0.88, 9)
    margin = 0.08 + 1 / diamond.radius
    inside, outside = _side_colours(pixels, diamond, (1 - margin, 1 + margin), along)
    paint = np.median(inside.reshape(-1, 3), axis=0)
    edged = _is_edge(inside, outside, paint)
    return bool(np.ptp(paint) > _LEAST_CHROMA and edged.mean() > 0.8 and edged.mean(axis=1).min() > 0.6)


def _is_edge(inside: Array, outside: Array, paint: Array) -> Array:
    contrast = distance(outside, paint)
    return np.asarray((contrast > _LEAST_CONTRAST) & (distance(inside, paint) < 0.45 * contrast))


def _has_writing(pixels: Array, diamond: Diamond) -> bool:
    middle = window(pixels, diamond.centre, (0.6 * diamond.radius,) * 2, (12, 12))
    return bool(np.ptp(brightness(middle)) > _LEAST_CONTRAST)


def _side_colours(pixels: Array, diamond: Diamond, reaches: ArrayLike, along: Array) -> Array:
    """Colours on lines parallel to the three sides, indexed by reach, side, and place along the side."""
    sizes = np.multiply(reaches, diamond.radius)
    xs = diamond.x + np.multiply.outer(sizes, np.outer(_SIDES[:, 0], along))
    ys = diamond.y + np.multiply.outer(sizes, np.outer(_SIDES[:, 1], 1 - along))
    return colours_at(pixels, xs, ys)
