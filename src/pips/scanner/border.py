"""What the board's outer edge tells of the picture: whether it holds all the board, and how sharp it is."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pips.puzzle import Cell, neighbours
from pips.scanner.board import Board
from pips.scanner.grid import OFF_PAGE
from pips.scanner.sampling import Array, brightness, colourfulness, colours_at, distance

# In cells from a cell's centre. The board's rim ends at about 0.57.
_OUTWARD = np.linspace(0.5, 0.74, 13)
_ALONG = np.linspace(-0.3, 0.3, 13)[:, np.newaxis]
# Where the picture ends if it was cropped along the rim.
_FLUSH = (0.53, 0.61)
# Where the rim is looked for, and how far from its colour it may be.
_ACROSS_RIM = np.linspace(0.48, 0.6, 13)
_OFF_RIM = 45
_FARTHEST_ISLAND = 4


@dataclass(frozen=True)
class Border:
    cut: list[Cell]
    """Cells beyond which the board seems to go on, or that are not whole themselves."""
    blur: float
    """The width of the step from board to page, in cells."""


def find_border(whole: Array, box: tuple[slice, slice], board: Board) -> Border:
    """Look outwards from each outer edge of the board, where the page should begin.

    If it does not, the board is cut off or covered there. The board was found in `box`, the picture without
    its plain margins. This looks at the `whole` picture, since a margin may be the page itself.
    """
    cut, widths = [], []
    for cell, square in board.squares.items():
        for other in neighbours(cell):
            down, right = other[0] - cell[0], other[1] - cell[1]
            xs = square.centre[0] + board.pitch * (right * _OUTWARD + down * _ALONG)
            ys = square.centre[1] + board.pitch * (down * _OUTWARD + right * _ALONG)
            shown = ~board.under_badges(cell, xs, ys, 1.3).any(axis=1)
            if other in board.squares or not shown.any():
                continue
            xs, ys = xs[shown] + box[1].start, ys[shown] + box[0].start
            colours = colours_at(whole, xs, ys)
            if not _shows_rim(whole, xs[:, :1], ys[:, :1], (right, down), board):
                cut.append(cell)
                continue
            is_page = (distance(colours, board.page) < OFF_PAGE).mean(axis=0) > 0.25
            is_page &= _within(xs[0], ys[0], *_all_of(whole))
            if is_page.any() and not is_page[:3].all():
                widths.append(_step_width(np.median(brightness(colours - board.page), axis=0)))
                continue
            # A picture may be cropped just along the top or bottom rim. That is no cause for doubt: if the
            # crop had removed open cells, the tray would hold too many dominoes, which is caught later. And a
            # domino on them would show in place of the rim.
            end = _OUTWARD[max(0, _within(xs[0], ys[0], *box).sum() - 1)]
            last = np.median(colours[:, end == _OUTWARD][:, 0], axis=0)
            is_rim = distance(last, np.linspace(board.rim, board.page, 9)).min() < _OFF_RIM / 2
            if not (down and _FLUSH[0] < end < _FLUSH[1] and is_rim):
                cut.append(cell)
    cut += _beside_cut_islands(whole, box, board)
    cut += _beside_lost_cells(whole[box], board)
    return Border(sorted(set(cut)), float(np.median(widths or [0])))


def _shows_rim(whole: Array, xs: Array, ys: Array, outward: tuple[int, int], board: Board) -> bool:
    """Whether the board's rim runs along these points of a cell's edge, with nothing over it."""
    steps = board.pitch * (_ACROSS_RIM - _OUTWARD[0])
    colours = np.median(colours_at(whole, xs + outward[0] * steps, ys + outward[1] * steps), axis=0)
    return bool(distance(colours, board.rim).min() < _OFF_RIM)


def _beside_cut_islands(whole: Array, box: tuple[slice, slice], board: Board) -> Iterator[Cell]:
    """The cell nearest to each place where an island that was not read runs off the picture."""
    cells, centres = list(board.squares), np.array([square.centre for square in board.squares.values()])
    origin = np.array([box[1].start, box[0].start])
    height, width = whole[box].shape[:2]
    across, down = np.arange(0, width, board.pitch / 50), np.arange(0, height, board.pitch / 50)
    for xs, ys, outward in (
        (0, down, (-2, 0)),
        (width - 1, down, (2, 0)),
        (across, 0, (0, -2)),
        (across, height - 1, (0, 2)),
    ):
        points = np.stack(np.broadcast_arrays(xs, ys), axis=1)
        inside, beyond = (colours_at(whole, *(points + origin + step).T) for step in ((0, 0), outward))
        is_beige = _is_beige(inside, board) & (distance(beyond, board.page) > OFF_PAGE)
        gaps = np.abs(points[is_beige, np.newaxis] - centres).max(axis=2) / board.pitch
        apart = gaps[(gaps.min(axis=1) > 0.8) & (gaps.min(axis=1) < _FARTHEST_ISLAND)]
        if len(apart) > 2:
            yield cells[apart.min(axis=0).argmin()]


def _beside_lost_cells(pixels: Array, board: Board) -> Iterator[Cell]:
    """The cells from which the board's rim goes on, round a place that was not read as a cell.

    A placed domino is nearly the colour of the page, and passes for it if a pale mark breaks its outline.
    """
    centres = np.array([complex(*square.centre) for square in board.squares.values()])
    # Points are complex numbers here. These lie across the four sides of a place, in cells from its centre.
    turns = np.array([1, 1j, -1, -1j])[:, np.newaxis, np.newaxis]
    offsets = turns * (np.array([0.38, *_ACROSS_RIM[::2], 0.72]) + 1j * _ALONG[::2])
    edges = [
        (cell, other) for cell in board.squares for other in neighbours(cell) if other not in board.squares
    ]
    for cell, other in edges:
        step = complex(other[1] - cell[1], other[0] - cell[0])
        points = complex(*board.squares[cell].centre) + board.pitch * (step + offsets)
        gaps = (points[:, 3, 4, np.newaxis] - centres) / board.pitch
        is_apart = np.maximum(np.abs(gaps.real), np.abs(gaps.imag)).min(axis=1) > 0.8
        colours = colours_at(pixels, points.real, points.imag)
        # Beyond the picture its last pixels are repeated, which would stretch a badge's soft tip into a line.
        is_beige = _is_beige(colours, board) & _within(points.real, points.imag, *_all_of(pixels))
        # A rim is thin, which an empty slot of the tray is not.
        is_rim = is_beige[..., 1:-1].any(axis=-1) & ~is_beige[..., 0]
        is_rim &= distance(colours[..., -1, :], board.page) < OFF_PAGE
        if (is_apart & (is_rim.mean(axis=1) > 0.7)).any():
            yield cell


def _is_beige(colours: Array, board: Board) -> Array:
    return np.asarray((distance(colours, board.rim) < 35) & (colourfulness(colours - board.rim) < 9))


def _all_of(pixels: Array) -> tuple[slice, slice]:
    return slice(0, pixels.shape[0]), slice(0, pixels.shape[1])


def _within(xs: Array, ys: Array, rows: slice, columns: slice) -> Array:
    xs, ys = np.rint(xs), np.rint(ys)
    return np.asarray((columns.start <= xs) & (xs < columns.stop) & (rows.start <= ys) & (ys < rows.stop))


def _step_width(levels: Array) -> float:
    """How far it takes the last of the board to fade into the page."""
    outer = np.abs(levels[2:])
    return float(outer.max() / max(np.abs(np.diff(outer)).max(), 1) * (_OUTWARD[1] - _OUTWARD[0]))
