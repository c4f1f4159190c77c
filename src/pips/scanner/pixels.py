"""From raw RGBA to opaque pixels of a workable size. Working in bands keeps large copies out of memory."""

import numpy as np

from pips.scanner.picture import Picture, shrink_factor
from pips.scanner.sampling import Array, shrunk

_BAND_ROWS = 64
_MOST_MARGINS = 3
_MARGIN_NOISE = 24


def opaque_pixels(picture: Picture) -> Array:
    """Rows of 8-bit RGB, with white behind whatever is transparent."""
    width, height, data = picture
    source = np.frombuffer(data, np.uint8).reshape(height, width, 4)
    factor = shrink_factor(width, height)
    pixels = np.empty((height // factor, width // factor, 3), np.uint8)
    for row in range(0, len(pixels), _BAND_ROWS):
        band = source[row * factor : (row + _BAND_ROWS) * factor]
        if band[..., 3].min() < 255:
            band = 255 - ((255 - band) * band[..., 3:].astype(np.uint16) // 255).astype(np.uint8)
        for channel in range(3):
            pixels[row : row + _BAND_ROWS, :, channel] = shrunk(band[..., channel], factor)
    return pixels


def inside_margins(pixels: Array) -> tuple[slice, slice]:
    """The rows and columns inside any plain margins, of which there may be one within another.

    They are removed because a margin around a tightly cropped board would be taken for part of it.
    """
    top, left, (bottom, right) = 0, 0, pixels.shape[:2]
    for _ in range(_MOST_MARGINS):
        rows, colour = pixels[top:bottom, left:right], pixels[top, left].astype(np.int16)
        if (plain := _plain_rows(rows, colour)) == len(rows):
            break
        top, bottom = top + plain, bottom - _plain_rows(rows[::-1], colour)
        columns = pixels[top:bottom, left:right].swapaxes(0, 1)
        left, right = left + _plain_rows(columns, colour), right - _plain_rows(columns[::-1], colour)
    return slice(top, bottom), slice(left, right)


def _plain_rows(pixels: Array, colour: Array) -> int:
    """How many rows from the top hold nothing but this colour."""
    for row in range(0, len(pixels), _BAND_ROWS):
        channels = np.moveaxis(pixels[row : row + _BAND_ROWS], 2, 0).copy()
        extremes = np.stack([channels.min(axis=2), channels.max(axis=2)])
        marked = (np.abs(extremes - colour[:, np.newaxis]) > _MARGIN_NOISE).any(axis=(0, 1))
        if marked.any():
            return row + int(marked.argmax())
    return len(pixels)
