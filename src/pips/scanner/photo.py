"""Make a photo of a screen look like a screenshot: straighten it, crop it, and even out the light."""

from collections.abc import Iterator

import numpy as np

from pips.scanner.badges import find_diamonds
from pips.scanner.grid import find_grid
from pips.scanner.light import brightened, evened
from pips.scanner.masks import patches
from pips.scanner.perspective import camera_tilt, warped
from pips.scanner.sampling import Array, shrunk

_SEARCH_SIDE = 450
_SCREEN_PIXELS, _PHOTO_PIXELS = 1_500_000, 3_500_000
_LEAST_SCREEN = 0.2
# The screen's own edge is blurred into its frame, so this share of each side is left out.
_INSET = 0.006
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


def as_screenshots(photo: Array) -> Iterator[tuple[Array, Array]]:
    """The picture mended for the light theme and then for the dark, each with the projective map back.

    A picture that needs no mending gives neither.
    """
    tilt, screen = camera_tilt(photo), _screen_points(photo)
    corners = _SQUARE * photo.shape[1::-1]
    is_tilted = (tilt != np.eye(3)).any()
    if screen is not None and (is_tilted or (np.abs(screen / corners[2] - 0.5) < 0.495).all()):
        pixels, matrix = _straightened(photo, tilt, screen, _INSET, _SCREEN_PIXELS)
        yield evened(pixels), matrix
    elif (even := evened(photo)) is not photo:
        yield even, np.eye(3)
    if is_tilted:
        # A dark screen cannot be told from its frame, so all of the photo is kept.
        pixels, matrix = _straightened(photo, tilt, corners, 0, _PHOTO_PIXELS)
        yield brightened(pixels), matrix


def squared(pixels: Array) -> tuple[Array, Array] | None:
    """The picture stretched so that its cells are square, and the map back. None if it shows no cells.

    A screen that is seen at an angle looks shorter than it is, and its corners do not say by how much.
    """
    grid = next(filter(None, (find_grid(pixels, diamonds) for diamonds in find_diamonds(pixels))), None)
    if grid is None:
        return None
    matrix = np.diag([1, grid.stretch, 1])
    return warped(pixels, matrix, np.array([pixels.shape[1], len(pixels) / grid.stretch])), matrix


def turned(pixels: Array, turns: int) -> tuple[Array, Array]:
    """The picture after so many quarter turns to the left, and the map back."""
    matrix = np.eye(3)
    for _ in range(turns):
        matrix = matrix @ [(0, -1, pixels.shape[1] - 1), (1, 0, 0), (0, 0, 1)]
        pixels = np.rot90(pixels)
    return np.ascontiguousarray(pixels), matrix


def _screen_points(photo: Array) -> Array | None:
    """Points all over the bright patch that fills most of the photo's middle, as rows of x and y."""
    scale = max(1, round(np.sqrt(photo[..., 0].size) / _SEARCH_SIDE))
    grey = shrunk(photo[..., 1], scale)
    dark, bright = np.percentile(grey, (2, 95))
    found = patches(grey > 0.55 * dark + 0.45 * bright, corners_join=False)
    labels = found.painted(np.arange(len(found.is_set)))
    nearness = np.outer(*(np.hanning(side) ** 2 for side in grey.shape))
    shares = np.bincount(labels.ravel(), nearness.ravel()) * found.is_set / nearness.sum()
    if shares.max() < _LEAST_SCREEN:
        return None
    return (np.argwhere(labels == shares.argmax())[:, ::-1] + 0.5) * scale - 0.5


def _straightened(
    photo: Array, tilt: Array, points: Array, inset: float, most_pixels: int
) -> tuple[Array, Array]:
    """The box around these points of the photo, seen straight on, and the map back."""
    mapped = np.column_stack([points, np.ones(len(points))]) @ np.linalg.inv(tilt).T
    # A far corner of a steep photo is stretched without limit.
    places = mapped[:, :2] / np.maximum(mapped[:, 2:], 0.5 * np.median(mapped[:, 2]))
    size = np.ptp(places, axis=0)
    (left, top), size = places.min(axis=0) + inset * size, (1 - 2 * inset) * size
    step = max(1, np.sqrt(size.prod() / min(most_pixels, 1.5 * photo[..., 0].size)))
    matrix = tilt @ [(step, 0, left), (0, step, top), (0, 0, 1)]
    return warped(photo, matrix, np.maximum(size / step, 16)), matrix
