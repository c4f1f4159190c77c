"""Undo the uneven, dim and tinted light of a photo."""

import numpy as np

from pips.scanner.masks import patches, spread
from pips.scanner.sampling import Array, brightness, colourfulness, shrunk

# The light is measured on about this many samples each way.
_SAMPLES = 80
_DEGREE = 4
_DARKEST_PAGE = 90
_EVEN = 4
_DOMINO = 246


def evened(pixels: Array) -> Array:
    """The picture with a page that is white all over, or the same array if the page is even or dark."""
    step = max(1, min(round(np.sqrt(pixels[..., 0].size) / _SAMPLES / 4), min(pixels.shape[:2]) // 8))
    samples = np.stack([shrunk(pixels[::step, ::step, channel], 4) for channel in range(3)], axis=-1)
    light = _broad_light(samples)
    if light is None:
        return pixels
    light *= _patchy_light(samples / light)
    if np.ptp(brightness(light)) < _EVEN and light.min() > 240:
        return pixels
    down, across = (
        _bells((np.arange(side) + 0.5) / (4 * step) - 0.5, count, 0.7)
        for side, count in zip(pixels.shape[:2], light.shape, strict=False)
    )
    result = np.empty_like(pixels)
    for channel in range(3):
        gain = down @ (255 / light[..., channel]).astype(np.float32) @ across.T
        result[..., channel] = np.minimum(pixels[..., channel] * gain + 0.5, 255)
    return result


def _broad_light(samples: Array) -> Array | None:
    """A smooth surface through the brightest parts, which are the page. None if the page is dark.

    It is fitted several times, each time without the parts that lay well below the last fit.
    """
    terms = np.kron(*(np.vander(np.linspace(-1, 1, side), _DEGREE + 1, True) for side in samples.shape[:2]))
    colours = samples.reshape(-1, 3).astype(float)
    degrees = np.add.outer(*[np.arange(_DEGREE + 1)] * 2).ravel()
    is_page = np.ones(len(colours), bool)
    for degree, slack in ((1, 0.1), (1, 0.05), (2, 0.04), (2, 0.03), (4, 0.025), (4, 0.02), (4, 0.02)):
        used = terms[:, degrees <= degree]
        light = used @ np.linalg.lstsq(used[is_page], colours[is_page], rcond=None)[0]
        is_page = (colours > (1 - slack) * light).all(axis=1)
    if brightness(light).min() < _DARKEST_PAGE or is_page.mean() < 0.15:
        return None
    return np.asarray(np.maximum(light, 1).reshape(samples.shape))


def _patchy_light(shares: Array) -> Array:
    """What glare or a shadow adds to the broad light. `shares` are the samples as shares of that light.

    It shows on wide, plain stretches of the page, and is carried from there across the board and the tray.
    """
    level = brightness(shares)
    is_plain = (
        (spread(level, 1) + spread(2 - level, 1) < 2.06) & (colourfulness(shares) < 0.04) & (level > 0.75)
    )
    found = patches(is_plain, corners_join=False)
    is_page = found.painted(
        found.is_set & (np.bincount(found.labels, found.ends - found.starts) > 0.04 * level.size)
    )
    gain = np.ones(level.shape)
    for reach in (8, 4, 2):
        down, across = (_bells(np.arange(side), side, reach) for side in level.shape)
        gain += down @ ((level - gain) * is_page) @ across.T / (down @ is_page @ across.T + 0.02)
    return np.maximum(gain, 0.5)[..., np.newaxis]


def _bells(places: Array, count: int, reach: float) -> Array:
    """For each place, weights that average the samples near it in a row of `count`."""
    weights = np.exp(-(np.subtract.outer(places, np.arange(count)) ** 2) / (2 * reach**2))
    # Single precision is slow on the tiny numbers far down a bell's tail.
    return np.asarray((weights / weights.sum(axis=1, keepdims=True)).round(6), np.float32)


def brightened(pixels: Array) -> Array:
    """With its brightest parts as white as a domino, since a dark page says little about the light."""
    height, width = pixels.shape[:2]
    middle = pixels[height // 8 : -height // 8 : 3, width // 4 : -width // 4 : 3].reshape(-1, 3)
    light = brightness(middle)
    white = np.median(middle[light >= np.percentile(light, 99)], axis=0)
    return np.asarray(
        np.minimum(pixels * (_DOMINO / np.maximum(white, 100)).astype(np.float32), 255), np.uint8
    )
