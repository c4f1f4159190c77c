"""Find the badges that do not look as they must if they were read rightly. See `blemishes`."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pips.puzzle import Cell
from pips.scanner.badges import Diamond
from pips.scanner.draft import Label
from pips.scanner.masks import spread, thinned
from pips.scanner.sampling import Array, brightness, distance, window

# A badge is resampled to 40 by 40 points, which lie this far right of and below its centre, in radii.
_X, _Y = np.meshgrid(*[np.linspace(-0.975, 0.975, 40)] * 2)
_REACH = np.abs(_X) + np.abs(_Y)
_NOTCH = (_X < 0) & (_Y < 0) & (_REACH > 0.5) & (_X < -0.12) & (_Y < -0.12)
# The game's own tray can hide the tip of a badge, below the writing.
_FACE = (_REACH < 0.82) & ~_NOTCH & (_Y < 0.36)
_WRITING = _FACE & (_Y > -0.55)
_INSIDE = (_REACH < 0.85) & ~_NOTCH
# How the game sets its writing, in radii: the top and the foot of a digit, and how much further the foot is
# from the centre. Then the most that = or ≠ reaches across, up and down.
_USUAL_LINE, _SAG = (-0.2, 0.35), 0.12
_SIGN = (0.5, -0.5, 0.66)
# The most that one, two or three characters reach across, in heights of a digit.
_HALF_WIDTHS = (0.5, 1.0, 1.2)
# The most that a clean badge may have of each fault. Compression alone gives about half as much.
_FOREIGN_SHARE, _STRAY_POINTS, _OFF_CENTRE, _TOO_SHORT = 0.035, 3, 0.11, 0.13
RED_DOT = np.array([225, 30, 40])


class _Badge(NamedTuple):
    """Masks of one badge."""

    white: Array
    foreign: Array
    """Neither its paint nor strokes of writing."""
    shown: Array
    """Not under the tray or a red dot."""

    @property
    def line(self) -> tuple[float, float]:
        """The top and the foot of the writing, in radii below the centre."""
        rows = _Y[self.white]
        return float(rows.min(initial=0)), float(rows.max(initial=0))


def blemished_badges(
    pixels: Array, diamonds: Mapping[Cell, Diamond], labels: Mapping[Cell, Label]
) -> list[Cell]:
    badges = {cell: _badge(pixels, diamond) for cell, diamond in diamonds.items()}
    lines = [badge.line for cell, badge in badges.items() if _is_in_usual_type(labels[cell])]
    top, foot = np.median(lines or [_USUAL_LINE], axis=0)
    # The tray may hide the feet of most badges, but writing always sits a little below the middle.
    foot = max(foot, _SAG - top)
    return [
        cell
        for cell, badge in badges.items()
        if (badge.foreign & badge.shown)[_FACE].mean() > _FOREIGN_SHARE
        or _is_misset(badge, labels[cell], top, foot)
    ]


def _badge(pixels: Array, diamond: Diamond) -> _Badge:
    colours = window(pixels, diamond.centre, (2 * diamond.radius,) * 2, _X.shape)
    paint = np.median(colours[_FACE & (_REACH > 0.55)], axis=0)
    light = brightness(colours)
    white = max(float(light[_WRITING].max()), float(brightness(paint)) + 60)
    whiteness = (light - brightness(paint)) / (white - brightness(paint))
    # JPEG smears colour, so a point of any brightness may have any tint between the paint's and none.
    tints, tint = (each - np.mean(each, axis=-1, keepdims=True) for each in (colours, paint))
    strength = np.clip(tints @ tint / max(float(tint @ tint), 1), 0, 1.15)
    is_foreign = (distance(tints, strength[..., np.newaxis] * tint) > 42) | (whiteness < -0.22)
    is_foreign |= (strength < 0.3) & (whiteness < 0.45)
    is_white = (whiteness > 0.45) & _INSIDE
    is_foreign |= is_white & _is_thick(whiteness > 0.6)
    # What the tray hides is whole rows, down to the tip.
    is_hidden = (_Y[:, 0] > 0.3) & (is_white.sum(axis=1) >= 0.8 * _INSIDE.sum(axis=1))
    tray = _Y[np.logical_and.accumulate(is_hidden[::-1])[::-1]].min()
    shown = ~_under_red_dot(colours, paint) & (tray - _Y > 0.07)
    return _Badge(is_white & shown, is_foreign, shown)


def _is_in_usual_type(label: Label) -> bool:
    return label.rule.has_target and len(str(label)) < 3


def _is_misset(badge: _Badge, label: Label, top: float, foot: float) -> bool:
    """Whether the white on a badge lies other than where the game would set this label.

    A white stroke passes for writing, and can turn one digit into another. But writing is centred, is as
    tall as on the board's other badges, and is only as wide as its characters need.
    """
    if not badge.white.any():
        return False
    across, above, below = _SIGN
    if label.rule.has_target:
        across, above, below = (
            _HALF_WIDTHS[len(str(label)) - 1] * (foot - top) + 0.12,
            top - 0.13,
            foot + 0.13,
        )
    outside = badge.white & ((np.abs(_X) > across) | (np.clip(_Y, above, below) != _Y))
    off_centre = abs(_X[badge.white].min() + _X[badge.white].max()) / 2
    shortfall = badge.line[0] - top if _is_in_usual_type(label) else 0
    return bool(outside.sum() > _STRAY_POINTS or off_centre > _OFF_CENTRE or shortfall > _TOO_SHORT)


def _is_thick(mask: Array) -> Array:
    """The parts of a mask that are wider than any stroke of the writing."""
    return spread(thinned(mask, 3), 3)


def _under_red_dot(colours: Array, paint: Array) -> Array:
    """The game puts a dot on the upper right of a badge whose rule is broken. It is clear of the writing."""
    is_red = distance(colours, RED_DOT) < min(50, distance(paint, RED_DOT) / 2)
    if not is_red.any() or (is_red & (_X - _Y < 0.45)).any():
        return np.zeros_like(is_red)
    return np.asarray(np.hypot(_X - _X[is_red].mean(), _Y - _Y[is_red].mean()) < 0.45)
