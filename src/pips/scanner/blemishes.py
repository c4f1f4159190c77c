"""Check a finished reading against the picture, and doubt whatever the reading does not explain.

Each step of the scan picks the likeliest of the things that the game draws, even for a spot that shows none
of them. So here each part is compared with how it must look if it was read rightly. That finds a pen mark, a
button or a banner without knowing anything about them.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pips.puzzle import Cell, Placement, grid_of
from pips.scanner.badges import Diamond
from pips.scanner.board import Board
from pips.scanner.faces import off_pips
from pips.scanner.masks import spread, thinned
from pips.scanner.sampling import Array, brightness, colourfulness, distance, window

# A badge is resampled to 40 by 40 points, which lie this far right of and below its centre, in radii.
_X, _Y = np.meshgrid(*[np.linspace(-0.975, 0.975, 40)] * 2)
_REACH = np.abs(_X) + np.abs(_Y)
_NOTCH = (_X < 0) & (_Y < 0) & (_REACH > 0.5) & (_X < -0.12) & (_Y < -0.12)
# The game's own tray can hide the tip of a badge, below the writing.
_FACE = (_REACH < 0.82) & ~_NOTCH & (_Y < 0.36)
_WRITING = _FACE & (_Y > -0.55)
_TIPS = (_REACH < 0.85) & ~_NOTCH & (np.abs(_Y) > 0.55)
_RED_DOT = np.array([225, 30, 40])
# Likewise the middle of a cell, in cells. Its outline and a domino's lip lie further out.
_ACROSS, _DOWN = np.meshgrid(*[np.linspace(-0.33, 0.33, 23)] * 2)
# The least shares that count. On clean pictures, compression alone gives about a third as much.
_OF_A_BADGE, _OF_A_CELL = 0.035, 0.02


class Blemishes(NamedTuple):
    badges: list[Cell]
    cells: list[Cell]


def find_blemishes(pixels: Array, board: Board, placed: Iterable[Placement]) -> Blemishes:
    pips = grid_of(placed)
    return Blemishes(
        [cell for cell, badge in board.badges.items() if _badge_blemish(pixels, badge) > _OF_A_BADGE],
        [
            cell
            for cell in board.squares
            if _cell_blemish(pixels, board, cell, pips.get(cell, 0)) > _OF_A_CELL
        ],
    )


def _badge_blemish(pixels: Array, badge: Diamond) -> float:
    """The share of a badge that is neither its paint nor white writing across its middle."""
    colours = window(pixels, badge.centre, (2 * badge.radius,) * 2, _X.shape)
    paint = np.median(colours[_FACE & (_REACH > 0.55)], axis=0)
    light = brightness(colours)
    white = max(float(light[_WRITING].max()), float(brightness(paint)) + 60)
    whiteness = (light - brightness(paint)) / (white - brightness(paint))
    # JPEG smears colour, so a point of any brightness may have any tint between the paint's and none.
    tints, tint = (each - np.mean(each, axis=-1, keepdims=True) for each in (colours, paint))
    strength = np.clip(tints @ tint / max(float(tint @ tint), 1), 0, 1.15)
    is_foreign = (distance(tints, strength[..., np.newaxis] * tint) > 42) | (whiteness < -0.22)
    is_foreign |= (strength < 0.3) & (whiteness < 0.45)
    is_foreign |= (whiteness > 0.45) & (~_WRITING | _is_thick(whiteness > 0.6))
    shown = ~_under_red_dot(colours, paint)
    # A white stroke passes for writing, except where it crosses a tip. What the tray hides is whole rows.
    in_tips = (whiteness > 0.45) & _TIPS & shown
    in_tips &= (_Y < 0) | (in_tips.sum(axis=1) < 0.7 * _TIPS.sum(axis=1))[:, np.newaxis]
    return float(is_foreign[_FACE & shown].mean() + in_tips.sum() / _TIPS.sum() / 2)


def _is_thick(mask: Array) -> Array:
    """The parts of a mask that are wider than any stroke of the writing."""
    return spread(thinned(mask, 3), 3)


def _under_red_dot(colours: Array, paint: Array) -> Array:
    """The game puts a dot on the upper right of a badge whose rule is broken. It is clear of the writing."""
    is_red = distance(colours, _RED_DOT) < min(50, distance(paint, _RED_DOT) / 2)
    if not is_red.any() or (is_red & (_X - _Y < 0.45)).any():
        return np.zeros_like(is_red)
    return np.asarray(np.hypot(_X - _X[is_red].mean(), _Y - _Y[is_red].mean()) < 0.45)


def _cell_blemish(pixels: Array, board: Board, cell: Cell, pips: int) -> float:
    """The share of a cell's middle that is neither its own colour nor one of so many pips."""
    square = board.squares[cell]
    colours = window(pixels, square.centre, (0.69 * board.pitch,) * 2, _ACROSS.shape)
    xs, ys = square.centre[0] + board.pitch * _ACROSS, square.centre[1] + board.pitch * _DOWN
    change = colours - square.colour
    is_other = (np.abs(brightness(change)) > 30) | (colourfulness(change) > 35)
    is_other &= ~board.under_badges(cell, xs, ys, 1.2)
    is_other &= ~(spread(distance(colours, _RED_DOT) < 50, 2) & board.under_badges(cell, xs, ys, 1.9))
    return float(off_pips(is_other, pips, _ACROSS, _DOWN + 0.02))
