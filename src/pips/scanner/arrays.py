"""The array types of the scanner, and the two ways in which it samples a picture."""

from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Point: TypeAlias = tuple[float, float]
"""(x, y) in pixels. A pixel's centre is a whole number."""


def brightness(pixels: Array) -> Array:
    """Luma. JPEG keeps it at full resolution, so fine detail is always read from it."""
    return pixels.astype(np.float32) @ np.array([0.299, 0.587, 0.114], np.float32)


def distance(colours: Array, others: Array) -> Array:
    """How far apart colours are, along the last axis."""
    difference = colours.astype(np.float32) - others
    return np.asarray(np.sqrt(np.einsum("...i,...i", difference, difference)))


def window(pixels: Array, centre: Point, span: Point, size: tuple[int, int]) -> Array:
    """The rectangle of `span` pixels about `centre`, resampled to `size`. Edges repeat outwards."""
    # Sampling finely and then averaging keeps thin strokes from falling between samples.
    fine = max(1, round(span[0] / size[0]))
    width, height = size[0] * fine, size[1] * fine
    step_x, step_y = span[0] / width, span[1] / height
    left, top = centre[0] - step_x * (width - 1) / 2, centre[1] - step_y * (height - 1) / 2
    sampled = cv2.warpAffine(
        pixels,
        np.array([[step_x, 0, left], [0, step_y, top]]),
        (width, height),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return cv2.resize(sampled, size, interpolation=cv2.INTER_AREA).astype(np.float32)


def colours_at(pixels: Array, xs: Array, ys: Array) -> Array:
    """The nearest pixel to each point."""
    rows = np.clip(np.rint(ys).astype(int), 0, pixels.shape[0] - 1)
    columns = np.clip(np.rint(xs).astype(int), 0, pixels.shape[1] - 1)
    return np.asarray(pixels[rows, columns], np.float32)
