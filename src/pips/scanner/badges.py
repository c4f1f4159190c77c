"""Find the badges: the coloured diamonds that show each region's rule.

Nothing else on the screen has long edges at 45 degrees, whatever the colours or the scale. So the scan starts
here, and the badges' size and places then lead to the board.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pips.scanner.masks import spread
from pips.scanner.sampling import Array, Point, brightness, colours_at, distance, shrunk, window

# Three sides of a diamond, as (x, y) directions: upper right, lower right and lower left. The upper left side
# is not used, because the game cuts a notch out of it.
_SIDES = np.array([(1, -1), (1, 1), (-1, 1)])
_SEARCH_PIXELS = 2_000_000
# The sizes looked for in one level of the pyramid: radii of 8 to 14 pixels, halved.
_HALF_RADII = (4, 5, 6, 7)
_MOST_CANDIDATES = 250
_LEAST_CHROMA = 30
_LEAST_CONTRAST = 28
# A tinted domino between other badges can have a badge's shape, but is far paler.
_LIGHTEST_PAINT = 165


class Diamond(NamedTuple):
    x: float
    y: float
    radius: float
    """From the centre to a tip."""

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def reach(self, xs: Array | float, ys: Array | float) -> Array:
        """How far points are from the centre, in diamond-shaped rings: 0 at the centre, 1 on the outline."""
        return np.asarray((np.abs(xs - self.x) + np.abs(ys - self.y)) / self.radius)


def find_diamonds(pixels: Array) -> Iterator[list[Diamond]]:
    """Yield the badges that show whole, in sets of one size.

    The largest set comes first, so the real board is found before any thumbnail of one.
    """
    found: list[Diamond] = []
    given = 0
    for scale, level in _pyramid(pixels):
        for x, y, radius in _peaks(level):
            guess = Diamond((x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5, radius * scale)
            if any(other.reach(*guess.centre) < 0.7 for other in found) or not _has_writing(pixels, guess):
                continue
            diamond = _fitted(pixels, _fitted(pixels, guess))
            is_badge = _is_whole(pixels, diamond) and _has_writing(pixels, diamond)
            if is_badge and all(other.reach(*diamond.centre) > 1 for other in found):
                found.append(diamond)
        # Finer levels cost the most and find only smaller badges. So each set is yielded as soon as it is too
        # large for them to add to, and the caller can often stop there.
        is_last = 4 * level[0].size > min(_SEARCH_PIXELS, pixels.size // 3)
        found[given:] = sorted(found[given:], key=lambda diamond: -diamond.radius)
        while given < len(found) and (is_last or found[given].radius > 9 * scale):
            alike = [diamond for diamond in found[given:] if diamond.radius >= 0.8 * found[given].radius]
            given += len(alike)
            yield alike


def shows_a_side(pixels: Array, diamond: Diamond, cell_colours: Array) -> bool:
    """Whether a badge is here, though an edge, a dot or its own wide writing may hide most of its outline."""
    along = np.linspace(0.15, 0.85, 11)
    for inside, outside in zip(*_side_colours(pixels, diamond, (0.8, 1.2), along), strict=True):
        coloured = inside[np.ptp(inside, axis=1) > _LEAST_CHROMA]
        paint = np.median(coloured, axis=0) if len(coloured) else cell_colours[0]
        is_paint = distance(cell_colours, paint).min() > _LEAST_CONTRAST
        if is_paint and _is_edge(inside, outside, paint).mean() > 0.6:
            return True
    return False


def _pyramid(pixels: Array) -> list[tuple[int, Array]]:
    """Copies of the picture, each twice as wide as the last, with the factor by which each was shrunk.

    A badge of any size is 8 to 16 pixels in radius in one of them, so one small detector finds them all.
    """
    scale, level = 1, np.moveaxis(pixels, 2, 0)
    levels = []
    while min(level.shape[1:]) >= 32:
        if level[0].size <= _SEARCH_PIXELS:
            levels.append((scale, level))
        scale, level = 2 * scale, np.stack([shrunk(plane, 2) for plane in level])
    return levels[::-1]


def _peaks(level: Array) -> list[Diamond]:
    """The rough places and sizes of diamonds in one level of the pyramid.

    A diamond needs a diagonal edge at the middle of each of three sides, and colour just inside. A place
    scores as the weakest of those four signs, and the local maxima of that score are the candidates.
    """
    level = np.ascontiguousarray(level)
    falling, rising = _diagonal_edges(level)
    chroma = np.ptp(level, axis=0)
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
    rows, columns = np.nonzero((best > 14) & (best == spread(best, 3)))
    radii = 2 * np.take(_HALF_RADII, np.argmax([score[rows, columns] for score in scores], axis=0))
    order = np.argsort(best[rows, columns], kind="stable")[::-1][:_MOST_CANDIDATES]
    return [Diamond(float(columns[index]), float(rows[index]), float(radii[index])) for index in order]


def _diagonal_edges(level: Array) -> tuple[Array, Array]:
    """The strength of straight edges like \\ and like /. Upright and level edges score nothing."""
    falling, rising = np.zeros((2, *level.shape[1:]), np.uint8)
    for plane in level:
        padded = np.pad(plane, 1, "reflect").astype(np.int16)
        straight = padded[1:-1, 2:] - padded[1:-1, :-2], padded[:-2, 1:-1] - padded[2:, 1:-1]
        # Sobel filters along the two diagonals. An upright or level edge excites both equally, so their
        # difference responds to diagonal edges alone.
        one = np.abs(straight[0] + straight[1] + 2 * (padded[:-2, 2:] - padded[2:, :-2]))
        other = np.abs(straight[0] - straight[1] + 2 * (padded[2:, 2:] - padded[:-2, :-2]))
        lead = (one - other) // 4
        np.maximum(falling, lead.clip(0, 255).astype(np.uint8), out=falling)
        np.maximum(rising, (-lead).clip(0, 255).astype(np.uint8), out=rising)
    # An edge counts only if it holds for five pixels in a row, which rules out curves and noise.
    return (
        np.minimum.reduce([_moved(falling, step, step) for step in range(-2, 3)]),
        np.minimum.reduce([_moved(rising, step, -step) for step in range(-2, 3)]),
    )


def _moved(values: Array, right: int, down: int) -> Array:
    """At each place, the value that lies so far right and down of it."""
    return np.roll(values, (-down, -right), axis=(0, 1))


def _fitted(pixels: Array, guess: Diamond) -> Diamond:
    """Refine a guess, by moving each of its three sides to where the colour changes most sharply.

    Taking the weighted mean of the places near that peak locates a side to less than a pixel.
    """
    reaches = np.linspace(0.75, 1.3, 23)
    along = np.linspace(0.3, 0.7, 9)
    profiles = _side_colours(pixels, guess, reaches, along).mean(axis=2).swapaxes(0, 1)
    steps = distance(profiles[:, 2:], profiles[:, :-2])
    peak = reaches[1:-1][steps.argmax(axis=1)]
    weights = steps**2 * (np.abs(reaches[1:-1] - peak[:, np.newaxis]) < 0.05 + 1.5 / guess.radius) + 1e-9
    upper, lower, left = guess.radius * (weights @ reaches[1:-1]) / weights.sum(axis=1)
    return Diamond(guess.x + (lower - left) / 2, guess.y + (lower - upper) / 2, (upper + left) / 2)


def _is_whole(pixels: Array, diamond: Diamond) -> bool:
    """Whether one strong colour fills the diamond and stops at its outline.

    The test runs nearly to the tips, where a round button would fail it.
    """
    along = np.linspace(0.12, 0.88, 9)
    margin = 0.08 + 1 / diamond.radius
    inside, outside = _side_colours(pixels, diamond, (1 - margin, 1 + margin), along)
    paint = np.median(inside.reshape(-1, 3), axis=0)
    edged = _is_edge(inside, outside, paint)
    is_paint = np.ptp(paint) > _LEAST_CHROMA and brightness(paint) < _LIGHTEST_PAINT
    return bool(is_paint and edged.mean() > 0.8 and edged.mean(axis=1).min() > 0.6)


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
