"""Make a photo of a screen look like a screenshot: find the screen, straighten it, and even out the light.

The screen is found as a bright patch with four straight sides, so the game must be in its light theme.
"""

import numpy as np

from pips.scanner.badges import find_diamonds
from pips.scanner.grid import find_grid
from pips.scanner.masks import patches
from pips.scanner.sampling import Array, brightness, shrunk

_SEARCH_SIDE = 450
_MOST_PIXELS = 1_500_000
_BAND_ROWS = 64
_LEAST_SCREEN = 0.08
# The screen's own edge is blurred into its frame, so this share of each side is left out.
_INSET = 0.006
_LIGHT_SAMPLES = 60
_LIGHT_DEGREE = 4
_DARKEST_PAGE = 90
_EVEN = 4
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


def as_screenshot(photo: Array) -> tuple[Array, Array] | None:
    """The mended picture, and the projective map from it to the photo. None if there is nothing to mend."""
    corners = _screen_corners(photo)
    if corners is None:
        evened = _evened(photo)
        return None if evened is photo else (evened, np.eye(3))
    sides = np.hypot(*(corners - np.roll(corners, -1, axis=0)).T)
    size = (sides[:2] + sides[2:]) / 2
    size *= min(1, np.sqrt(_MOST_PIXELS / size.prod()))
    matrix = _projection(size * (_SQUARE * (1 + 2 * _INSET) - _INSET), corners)
    return _evened(_warped(photo, matrix, size)), matrix


def squared(pixels: Array) -> tuple[Array, Array] | None:
    """The picture stretched so that its cells are square, and the map back. None if it shows no cells.

    A screen that is seen at an angle looks shorter than it is, and its corners do not say by how much.
    """
    grid = next(filter(None, (find_grid(pixels, diamonds) for diamonds in find_diamonds(pixels))), None)
    if grid is None:
        return None
    matrix = np.diag([1, grid.stretch, 1])
    return _warped(pixels, matrix, np.array([pixels.shape[1], len(pixels) / grid.stretch])), matrix


def turned(pixels: Array, turns: int) -> tuple[Array, Array]:
    """The picture after so many quarter turns to the left, and the map back."""
    matrix = np.eye(3)
    for _ in range(turns):
        matrix = matrix @ [(0, -1, pixels.shape[1] - 1), (1, 0, 0), (0, 0, 1)]
        pixels = np.rot90(pixels)
    return np.ascontiguousarray(pixels), matrix


def _screen_corners(photo: Array) -> Array | None:
    """Clockwise from the upper left. The screen is the largest bright patch that lies within the photo."""
    scale = max(1, round(np.sqrt(photo[..., 0].size) / _SEARCH_SIDE))
    grey = shrunk(photo[..., 1], scale)
    dark, bright = np.percentile(grey, (2, 95))
    found = patches(grey > 0.55 * dark + 0.45 * bright, corners_join=False)
    left, top, width, height = found.boxes()
    is_within = (left > 0) & (top > 0) & (left + width < grey.shape[1]) & (top + height < len(grey))
    areas = width * height * (is_within & found.is_set)
    if areas.max() < _LEAST_SCREEN * grey.size:
        return None
    screen = found.painted(np.arange(len(areas)) == areas.argmax())
    (left, right), (top, bottom) = _sides(screen), _sides(screen.T)[:, [1, 0, 2]]
    corners = np.cross([left, top, right, bottom], [top, right, bottom, left])
    with np.errstate(all="ignore"):
        corners = (corners[:, :2] / corners[:, 2:] + 0.5) * scale - 0.5
    is_near = np.abs(corners / photo.shape[1::-1] - 0.5) < 0.6
    return corners if is_near.all() and (corners[2] - corners[0] > 64).all() else None


def _sides(mask: Array) -> Array:
    """The left and the right side of a patch, each as the (a, b, c) of a line ax + by + c = 0.

    A side is the line that the ends of the most rows lie on, which ignores round corners and notches.
    """
    rows = np.flatnonzero(mask.any(axis=1))
    starts, stops = (np.linspace(*share, 12) * (len(rows) - 1) for share in ((0.05, 0.45), (0.55, 0.95)))
    first, second = (each.astype(int).ravel() for each in np.meshgrid(starts, stops))
    lines = []
    for ends in (mask[rows].argmax(axis=1) - 0.5, mask.shape[1] - 0.5 - mask[rows, ::-1].argmax(axis=1)):
        slopes = (ends[second] - ends[first]) / np.maximum(rows[second] - rows[first], 1)
        misses = ends[first, np.newaxis] + slopes[:, np.newaxis] * (rows - rows[first, np.newaxis]) - ends
        is_on = (np.abs(misses) < 1.2) & (np.abs(slopes[:, np.newaxis]) < 1)
        best = is_on[is_on.sum(axis=1).argmax()]
        slope, start = np.linalg.lstsq(np.vander(rows[best], 2), ends[best], rcond=None)[0]
        lines.append((1, -slope, -start))
    return np.array(lines)


def _projection(sources: Array, targets: Array) -> Array:
    """The projective map that takes four points to four others."""
    rows = [
        row
        for (x, y), (u, v) in zip(sources, targets, strict=True)
        for row in ((x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y))
    ]
    return np.append(np.linalg.lstsq(np.array(rows), targets.ravel(), rcond=None)[0], 1).reshape(3, 3)


def _warped(pixels: Array, matrix: Array, size: Array) -> Array:
    """Bilinear resampling, as Pillow would do it if it ran in the site."""
    width, height = map(round, size)
    warped, flat, stride = np.empty((height, width, 3), np.uint8), pixels.reshape(-1, 3), pixels.shape[1]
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
        warped[row : row + _BAND_ROWS] = above + lower * (below - above) + 0.5
    return warped


def _evened(pixels: Array) -> Array:
    """The picture with a page that is white all over, or the same array if the page is even or dark.

    The light is a smooth surface through the brightest parts, which are the page. It is fitted several times,
    each time without the parts that lay well below the last fit.
    """
    step = max(1, min(round(np.sqrt(pixels[..., 0].size) / _LIGHT_SAMPLES / 4), min(pixels.shape[:2]) // 8))
    samples = np.stack([shrunk(pixels[::step, ::step, channel], 4) for channel in range(3)], axis=-1)
    down, across = (
        np.vander(2 * (np.arange(count) + 0.5) * 4 * step / side - 1, _LIGHT_DEGREE + 1, increasing=True)
        for count, side in zip(samples.shape[:2], pixels.shape, strict=False)
    )
    terms, colours = np.kron(down, across), samples.reshape(-1, 3).astype(float)
    degrees = np.add.outer(*[np.arange(_LIGHT_DEGREE + 1)] * 2).ravel()
    is_page = np.ones(len(colours), bool)
    for degree, slack in ((1, 0.1), (1, 0.05), (2, 0.04), (2, 0.03), (4, 0.025), (4, 0.02), (4, 0.02)):
        used = terms * (degrees <= degree)
        weights = np.linalg.lstsq(used[is_page], colours[is_page], rcond=None)[0]
        light = terms @ weights
        is_page = (colours > (1 - slack) * light).all(axis=1)
    is_even = np.ptp(brightness(light)) < _EVEN and light.min() > 240
    if is_even or brightness(light).min() < _DARKEST_PAGE or is_page.mean() < 0.15:
        return pixels
    down, across = (
        np.vander(np.linspace(-1, 1, side, dtype=np.float32), _LIGHT_DEGREE + 1, increasing=True)
        for side in pixels.shape[:2]
    )
    evened = np.empty_like(pixels)
    for channel, grid in enumerate(weights.T.reshape(3, _LIGHT_DEGREE + 1, -1).astype(np.float32)):
        gain = 255 / np.maximum(down @ grid @ across.T, 1)
        evened[..., channel] = np.minimum(pixels[..., channel] * gain + 0.5, 255)
    return evened
