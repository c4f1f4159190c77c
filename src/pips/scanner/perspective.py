"""Undo the tilt of a camera.

Nearly every edge in the game is level or upright, and so are the edges of the screen. In a photo, the edges
of each kind point at one vanishing point. The two points give the tilt, with no need to see the whole screen.
"""

from itertools import product

import numpy as np

from pips.scanner.sampling import Array, shrunk

_SEARCH_SIDE = 600
_BAND_ROWS = 64
# The least slope of an edge in grey levels a pixel, and how well the directions around it must agree.
_FAINTEST_EDGE, _STRAIGHT = 4, 0.9
# Edges count less the further they are from the middle, where the game is. In shares of the photo's sides.
_MIDDLE = 0.3
_MOST_ROLL = np.radians(25)
_MOST_EDGES = 3000
# The spacing of the slopes that are tried in each round, and how far off its line's slope an edge may be.
_STEPS, _ASKEW = (0.035, 0.008, 0.002), 0.1
# In a screenshot, at least this share of each kind of edge is level or upright to within this slope.
_EXACT_SHARE, _EXACT = 0.25, 0.01


def camera_tilt(photo: Array) -> Array:
    """The projective map to the photo from a view that is straight on. The identity if it is that already."""
    places, normals, weights = _edges(photo)
    slants = np.abs(normals.real), np.abs(normals.imag)
    if all(weights @ (slant < _EXACT) >= _EXACT_SHARE * weights @ (slant < 0.45) for slant in slants):
        return np.eye(3)
    # Four times its angle is the same for a level edge and an upright one. The badges' edges lie between.
    rolls = np.exp(1j * np.linspace(-_MOST_ROLL, _MOST_ROLL, 31))
    roll = max(rolls, key=lambda roll: weights @ np.exp(8 * (normals**4 / roll**4).real))
    level, upright = (_vanishing_point(places, normals, weights, way) for way in (roll, 1j * roll))
    tilt = np.column_stack([level, upright, (0, 0, 1)])
    height, width = photo.shape[:2]
    unit = max(height, width) / 2
    to_pixels = np.array([(unit, 0, width / 2), (0, unit, height / 2), (0, 0, 1)])
    return np.asarray(to_pixels @ tilt @ np.linalg.inv(to_pixels))


def _edges(photo: Array) -> tuple[Array, Array, Array]:
    """Points on straight edges: their places, the directions across them, and how much each counts.

    The first two are complex numbers. A place is from the photo's middle, in halves of its longer side.
    """
    scale = max(1, min(round(np.sqrt(photo[..., 0].size) / _SEARCH_SIDE), min(photo.shape[:2]) // 16))
    grey = shrunk(photo[..., 1], scale)
    down, across = np.gradient(_smoothed(grey.astype(np.float32)))
    # Squaring makes the two sides of a line agree, while around a curve or in noise the squares cancel.
    squares = (across + 1j * down) ** 2
    agreed, total = _smoothed(_smoothed(squares)), _smoothed(_smoothed(np.abs(squares)))
    strength = np.sqrt(np.abs(agreed)) * (np.abs(agreed) > _STRAIGHT * total)
    # Only the crest of each edge is kept.
    is_crest = [
        (strength >= np.roll(strength, 1, axis)) & (strength > np.roll(strength, -1, axis)) for axis in (0, 1)
    ]
    rows, columns = np.nonzero(np.where(agreed.real < 0, *is_crest) & (strength > _FAINTEST_EDGE))
    (height, width), margin = grey.shape, (len(grey) - len(strength)) / 2
    xs, ys = columns + margin - width / 2, rows + margin - height / 2
    nearness = np.exp(-((xs / width) ** 2 + (ys / height) ** 2) / (2 * _MIDDLE**2))
    normals = np.exp(0.5j * np.angle(agreed[rows, columns]))
    return (xs + 1j * ys) / (max(height, width) / 2), normals, nearness * np.sqrt(strength[rows, columns])


def _smoothed(values: Array) -> Array:
    """A slight blur, which loses two rows or columns on each side."""
    for _ in range(4):
        values = values[1:] + values[:-1]
        values = (values[:, 1:] + values[:, :-1]) / 4
    return values


def _vanishing_point(places: Array, normals: Array, weights: Array, way: complex) -> Array:
    """The point (x, y, w) that the edges running about this way lead to. If they are parallel, w is 0.

    Seen from the right point, the edges gather on a few long lines. So points are tried on a finer and finer
    grid. Each is scored by how sharply the edges pile up, when they are slid along its lines to meet.
    """
    places, normals = places / way, normals / way
    kept = np.flatnonzero(np.abs(normals.real) < 0.45)
    kept = kept[:: len(kept) // _MOST_EDGES + 1]
    if not len(kept):
        return np.array([way.real, way.imag, 0])
    xs, ys, slopes = places.real[kept], places.imag[kept], -normals.real[kept] / normals.imag[kept]
    best, steps = np.zeros(2), np.array(list(product(range(-6, 7), repeat=2)))
    for step in _STEPS:
        # The lines have this slope in the middle, and fan out by so much.
        tried = best + steps * (step, 1.5 * step)
        slope, fan = tried.T[..., np.newaxis]
        at_middle = (ys - slope * xs) / (1 - fan * xs)
        votes = weights[kept] * np.exp(-(((slope - fan * at_middle - slopes) / _ASKEW) ** 2))
        # They meet at their own mean, or else a fan that only squeezed them together would score well.
        met = at_middle * (1 - fan * np.average(xs, weights=weights[kept]))
        bins = ((met.clip(-2, 2) + 2) / max(step / 2, 0.003)).astype(int)
        best = tried[np.argmax([_sharpness(*each) for each in zip(bins, votes, strict=True)])]
    point = way * (1 + 1j * best[0])
    return np.array([point.real / abs(point), point.imag / abs(point), best[1] / abs(point)])


def _sharpness(bins: Array, votes: Array) -> float:
    piles = np.convolve(np.bincount(bins, votes, 1), (1, 2, 1))
    return float(piles @ piles)


def warped(pixels: Array, matrix: Array, size: Array) -> Array:
    """Bilinear resampling, as Pillow would do it if it ran in the site."""
    width, height = map(round, size)
    result, flat, stride = np.empty((height, width, 3), np.uint8), pixels.reshape(-1, 3), pixels.shape[1]
    for row in range(0, height, _BAND_ROWS):
        down, across = np.ogrid[row : min(row + _BAND_ROWS, height), :width]
        xs, ys, depth = (a * across + b * down + c for a, b, c in matrix)
        right, left = np.modf(np.nan_to_num(xs / depth).clip(0, stride - 1.001))
        lower, top = np.modf(np.nan_to_num(ys / depth).clip(0, len(pixels) - 1.001))
        at = (top * stride + left).astype(np.intp)
        right, lower = (share.astype(np.float32)[..., np.newaxis] for share in (right, lower))
        above, below = (
            (1 - right) * flat.take(start, axis=0) + right * flat.take(start + 1, axis=0)
            for start in (at, at + stride)
        )
        result[row : row + _BAND_ROWS] = above + lower * (below - above) + 0.5
    return result
