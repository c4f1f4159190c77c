"""Check a finished reading against the picture, and doubt whatever the reading does not explain.

Each step of the scan picks the likeliest of the things that the game draws, even for a spot that shows none
of them. So here each part is compared with how it must look if it was read rightly. That finds a pen mark, a
button or a banner without knowing anything about them.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pips.puzzle import Cell, Placement, grid_of
from pips.scanner.badge_blemishes import RED_DOT, blemished_badges
from pips.scanner.board import Board
from pips.scanner.boxes import Box, face_in
from pips.scanner.draft import Label
from pips.scanner.faces import misdrawn, off_pips
from pips.scanner.masks import spread
from pips.scanner.sampling import Array, brightness, colourfulness, distance, window

# The middle of a cell is resampled to points this far from its centre, in cells. Its outline and a domino's
# lip lie further out.
_ACROSS, _DOWN = np.meshgrid(*[np.linspace(-0.33, 0.33, 23)] * 2)
# The least shares that count. On clean pictures, compression alone gives about half as much.
_OF_A_CELL, _OF_A_FACE, _OF_A_RIM = 0.02, 0.03, 0.65


class Blemishes(NamedTuple):
    badges: list[Cell]
    cells: list[Cell]


def find_blemishes(
    pixels: Array, board: Board, labels: Mapping[Cell, Label], placed: Iterable[Placement]
) -> Blemishes:
    pips = grid_of(placed)
    halves = _misdrawn_halves(pixels, board, pips) if pips else {}
    cells = [
        cell
        for cell in board.squares
        if _cell_blemish(pixels, board, cell, pips.get(cell, 0)) > _OF_A_CELL
        or halves.get(cell, 0) > _OF_A_FACE
    ]
    return Blemishes(blemished_badges(pixels, board.badges, labels), cells)


def tray_blemishes(grey: Array, boxes: Sequence[Box], numbers: Sequence[int]) -> tuple[bool, ...]:
    """Whether each domino of the tray is blemished. `numbers` has two for each box."""
    usual = np.median([box.long for box in boxes])
    # A line across a domino can leave a shorter box, which reads well enough without the pips beyond it.
    return tuple(
        bool(share > _OF_A_FACE or box.long < 0.9 * usual or _rim_gap(grey, box, boxes) > _OF_A_RIM)
        for box, share in zip(boxes, _misdrawn_dominoes(grey, boxes, numbers), strict=True)
    )


def _cell_blemish(pixels: Array, board: Board, cell: Cell, pips: int) -> float:
    """The share of a cell's middle that is neither its own colour nor one of so many pips."""
    square = board.squares[cell]
    colours = window(pixels, square.centre, (0.69 * board.pitch,) * 2, _ACROSS.shape)
    xs, ys = square.centre[0] + board.pitch * _ACROSS, square.centre[1] + board.pitch * _DOWN
    change = colours - square.colour
    is_other = (np.abs(brightness(change)) > 30) | (colourfulness(change) > 35)
    is_other &= ~board.under_badges(cell, xs, ys, 1.2) & ~_by_red_dot(board, cell, colours, xs, ys)
    return float(off_pips(is_other, pips, _ACROSS, _DOWN + 0.02))


def _by_red_dot(board: Board, cell: Cell, colours: Array, xs: Array, ys: Array) -> Array:
    """Which points show the dot of a broken rule, or its white edge."""
    edge = round(0.07 * board.pitch / (xs[0, 1] - xs[0, 0]))
    return np.asarray(spread(distance(colours, RED_DOT) < 50, edge) & board.under_badges(cell, xs, ys, 1.9))


def _misdrawn_halves(pixels: Array, board: Board, pips: Mapping[Cell, int]) -> dict[Cell, float]:
    """How far each covered cell is from looking like the others."""
    across, down = np.meshgrid(*[np.linspace(-0.36, 0.36, 37)] * 2)
    judged = (np.abs(across) < 0.31) & (np.abs(down + 0.02) < 0.29)
    inks = []
    for cell in pips:
        square = board.squares[cell]
        colours = window(pixels, square.centre, (0.74 * board.pitch,) * 2, across.shape)
        ink = brightness(square.colour - colours)
        xs, ys = square.centre[0] + board.pitch * across, square.centre[1] + board.pitch * down
        ink[board.under_badges(cell, xs, ys, 1.08) | _by_red_dot(board, cell, colours, xs, ys)] = np.nan
        # A region's tint pales the pips, so each half is scaled to the same ink.
        inks.append(ink * 128 / max(np.nanmax(np.abs(ink[judged]), initial=0), 80) if pips[cell] else ink)
    shares = misdrawn(np.array(inks), list(pips.values()), across, down + 0.02, judged)
    return dict(zip(pips, shares, strict=True))


def _misdrawn_dominoes(grey: Array, boxes: Sequence[Box], numbers: Sequence[int]) -> list[float]:
    """For each domino, the share of its worse half that is neither its face nor its pips."""
    faces = np.stack([face_in(grey, box) for box in boxes])
    halves = np.stack([faces[:, 3:-6, 4:44], faces[:, 3:-6, -44:-4]], axis=1).reshape(-1, 39, 40)
    across, down = np.meshgrid((np.arange(40) - 19.5) / 52, (np.arange(39) - 19.5) / 52)
    judged = (np.abs(across) < 0.3) & (np.abs(down) < 0.27)
    shades = np.median(faces[:, 6:-8, 6:-6], axis=(1, 2)).repeat(2)
    shares = misdrawn(shades[:, np.newaxis, np.newaxis] - halves, numbers, across, down, judged)
    return [float(share) for share in shares.reshape(-1, 2).max(axis=1)]


def _rim_gap(grey: Array, box: Box, boxes: Sequence[Box]) -> float:
    """How much of a domino's rim is missing at its faintest point, from 0 to 1.

    A pale mark can hide pips and leave a face that looks clean, but seldom without crossing the rim.
    """
    lifted = (other for other in boxes if other.is_turned > box.is_turned or other.long > 1.03 * box.long)
    if any(other.overlaps(box) for other in lifted):
        return 0
    face = face_in(grey, box, 1.3)
    ink = np.abs(face - np.median(face[12:-14, 16:-16]))
    top, bottom = ink[:10, 20:-20].max(axis=0), ink[-10:, 20:-20].max(axis=0)
    sides = np.concatenate([top, ink[14:-16, 7:16].max(axis=1), ink[14:-16, -16:-7].max(axis=1)])
    usual = max(float(np.median(sides)), 1)
    # The screen may end, or a toolbar begin, all along the bottom.
    is_shown = bottom.max() > 0.7 * usual
    return float(1 - min(sides.min(), bottom.min() if is_shown else usual) / usual)
