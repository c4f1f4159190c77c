"""The array types of the scanner, and the ways in which it samples a picture."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Point: TypeAlias = tuple[float, float]
"""(x, y) in pixels. A pixel's centre is a whole number."""


def brightness(pixels: Array) -> Array:
    """Luma. JPEG keeps it at full resolution, so fine detail is always read from it."""
    return pixels.astype(np.float32) @ np.array([0.299, 0.587, 0.114], np.float32)


def colourfulness(colours: Array) -> Array:
    """How far colours are from grey.

    Given the difference of two colours, it measures their change of hue and ignores light and shade.
    """
    red, green, blue = np.moveaxis(np.asarray(colours, np.float32), -1, 0)
    return np.asarray(np.sqrt(((red - green) ** 2 + (green - blue) ** 2 + (blue - red) ** 2) / 3))


def distance(colours: Array, others: Array) -> Array:
    """How far apart colours are, along the last axis."""
    difference = colours.astype(np.float32) - others
    return np.asarray(np.sqrt(np.einsum("...i,...i", difference, difference)))


def window(pixels: Array, centre: Point, span: Point, size: tuple[int, int]) -> Array:
    """The rectangle of `span` pixels about `centre`, resampled to `size`. Edges repeat outwards."""
    rows = _taps(centre[1], span[1], size[1], pixels.shape[0])
    columns = _taps(centre[0], span[0], size[0], pixels.shape[1])
    left, right = columns[0].min(), columns[0].max()
    strip = _mixed(pixels[:, left : right + 1], *rows)
    return _mixed(strip.swapaxes(0, 1), columns[0] - left, columns[1]).swapaxes(0, 1)


def _taps(centre: float, span: float, size: int, length: int) -> tuple[Array, Array]:
    """For each of `size` samples along one axis, the pixels that it mixes and their weights."""
    # Sampling finely and then averaging keeps thin strokes from falling between samples.
    fine = max(1, round(span / size))
    places = (centre + (np.arange(size * fine) - (size * fine - 1) / 2) * span / (size * fine)).reshape(
        size, -1
    )
    before = np.floor(places)
    indices = np.hstack([before, before + 1]).clip(0, length - 1).astype(np.intp)
    return indices, (np.hstack([before + 1 - places, places - before]) / fine).astype(np.float32)


def _mixed(values: Array, indices: Array, weights: Array) -> Array:
    return np.asarray(np.einsum("st...,st->s...", values[indices].astype(np.float32), weights))


def shrunk(plane: Array, factor: int) -> Array:
    """The mean of each square of bytes, in the last two axes. What is left over at the far edges is lost."""
    if factor == 1:
        return plane
    height, width = (side - side % factor for side in plane.shape[-2:])
    rows = plane[..., :height:factor, :].astype(np.uint16)
    for start in range(1, factor):
        rows += plane[..., start:height:factor, :]
    sums = rows[..., :width:factor] + np.uint16(factor**2 // 2)
    for start in range(1, factor):
        sums += rows[..., start:width:factor]
    sums //= factor**2
    return np.asarray(sums, np.uint8)


def colours_at(pixels: Array, xs: Array, ys: Array) -> Array:
    """The nearest pixel to each point."""
    rows = np.clip(np.rint(ys).astype(int), 0, pixels.shape[0] - 1)
    columns = np.clip(np.rint(xs).astype(int), 0, pixels.shape[1] - 1)
    return np.asarray(pixels[rows, columns], np.float32)
