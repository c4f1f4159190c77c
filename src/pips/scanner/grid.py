"""Find the board's silhouette around its badges, and the grid that each of its islands lies on.

The badges give a rough size of cell and a place to sample the page's colour. Whatever differs from the page
is the silhouette, and the spacing of its edges gives the exact size.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from pips.scanner.badges import Diamond
from pips.scanner.masks import patches, spread, thinned
from pips.scanner.sampling import Array, Point, brightness, colourfulness, colours_at, distance

# Proportions of the game's drawing, in cells. They only start the search: the pitch is measured.
_BADGE_RADIUS = 0.43
_RIM = 0.06
_WORKING_PITCH = 48
# An island is seldom more than two cells from the next.
_WIDEST_GAP = 2.3
# In fitting the grid, a badge counts for several cells' length of edge. A badge is always on a grid line,
# while the edge of a board that is cut off is not.
_BADGE_WEIGHT = 8
OFF_PAGE = 24
"""The least distance in colour between the board and the page behind it."""
# The board stands out far more from a dark page, so its blurred edge reaches further.
_OFF_DARK_PAGE = 60


@dataclass(frozen=True)
class Island:
    """A connected piece of the silhouette, in the picture's pixels."""

    corner: Point
    """The upper left corner of the box around its cells."""
    cover: Array
    """How much of each grid square the silhouette fills, by row and column."""
    badged: bool


@dataclass(frozen=True)
class Grid:
    pitch: float
    page: Array
    """The colour behind the board."""
    rim: Array
    """The beige along the board's edge."""
    islands: list[Island]
    stretch: float
    """A cell's height over its width, which is 1 in a screenshot."""


@dataclass(frozen=True)
class _Piece:
    mask: Array
    left: int
    top: int
    badges: list[Diamond]
    rim: Array
    is_plain: bool
    """Whether it is mostly the colour of its rim, as an empty slot of the tray is."""

    def gap(self, other: "_Piece") -> float:
        """The distance between the two boxes, across or down."""
        starts = np.array([(self.top, self.left), (other.top, other.left)])
        ends = starts + np.array([self.mask.shape, other.mask.shape])
        return float((starts.max(axis=0) - ends.min(axis=0)).max())


def find_grid(pixels: Array, diamonds: Sequence[Diamond]) -> Grid | None:
    """None when the diamonds are not on a board."""
    rough = float(np.median([diamond.radius for diamond in diamonds])) / _BADGE_RADIUS
    step = max(1, round(rough / _WORKING_PITCH))
    small = np.ascontiguousarray(pixels[::step, ::step])
    badges = [Diamond(*(value / step for value in diamond)) for diamond in diamonds]
    page = _page_colour(small, badges)
    pieces = list(_pieces(small, _silhouette(small, page, badges, rough / step), badges, rough / step))
    badged = [piece for piece in pieces if piece.badges]
    if not badged:
        return None
    pitch = _pitch(badged, rough / step)
    plain = [piece for piece in pieces if not piece.badges and _belongs(piece, badged, pitch)]
    rim = max(badged, key=lambda piece: piece.mask.size).rim
    islands = [_island(piece, pitch, step) for piece in badged + plain]
    return Grid(pitch * step, page, rim, islands, _stretch(badged, pitch))


def _page_colour(pixels: Array, badges: Sequence[Diamond]) -> Array:
    """The colour behind the board, by a vote among points near the badges.

    A point's vote weighs more if it is close to a badge, in an even patch, and near white or black.
    """
    across, down = np.meshgrid(*[np.linspace(-5, 5, 41)] * 2)
    views = [colours_at(pixels, x + across * radius, y + down * radius) for x, y, radius in badges]
    is_flat = [spread(light, 2) + spread(255 - light, 2) < 255 + 12 for light in map(brightness, views)]
    nearness = (np.exp(-np.hypot(across, down) / 1.5) * (0.05 + np.array(is_flat))).ravel()
    colours = np.concatenate(views).reshape(-1, 3)
    plainness = (np.abs(brightness(colours) - 128) / 128) ** 4 * np.exp(-np.ptp(colours, axis=1) / 20)
    # Each channel is cut into 22 bands of 12 levels, and the three bands make one number.
    bins = (colours // 12).astype(int) @ np.array([22 * 22, 22, 1])
    return np.asarray(np.median(colours[bins == np.bincount(bins, nearness * plainness).argmax()], axis=0))


def _silhouette(pixels: Array, page: Array, badges: Sequence[Diamond], pitch: float) -> Array:
    """A mask of whatever is unlike the page, with its small holes filled.

    A small hole is a domino's white face on a light page, or its black rim on a dark one. A hole more than
    two cells long may be a real gap in the board, so only its thin parts are filled.
    """
    unlike = sum((pixels[..., channel] - page[channel]) ** 2 for channel in range(3))
    mask = np.asarray(unlike > (OFF_PAGE if brightness(page) > 128 else _OFF_DARK_PAGE) ** 2)
    for badge in badges:
        y, x = (max(0, round(middle - badge.radius)) for middle in (badge.y, badge.x))
        around = mask[y : round(badge.y + badge.radius), x : round(badge.x + badge.radius)]
        ys, xs = np.arange(around.shape[0])[:, np.newaxis], np.arange(around.shape[1])
        around |= badge.reach(x + xs, y + ys) < 0.85
    found = patches(mask, corners_join=False)
    left, top, width, height = found.boxes()
    is_inside = (left > 0) & (top > 0) & (left + width < mask.shape[1]) & (top + height < mask.shape[0])
    is_hole = is_inside & ~found.is_set
    wide = found.painted(is_hole & (np.maximum(width, height) > 2.2 * pitch))
    reach = max(1, round(0.08 * pitch))
    return np.asarray((mask | found.painted(is_hole)) & ~spread(thinned(wide, reach), reach))


def _pieces(pixels: Array, silhouette: Array, badges: Sequence[Diamond], pitch: float) -> Iterator[_Piece]:
    """The connected parts of the silhouette that are most of a cell thick.

    Thinning the mask and thickening it again drops text and lines, and parts two islands that touch only at a
    corner.
    """
    reach, depth = round(0.35 * pitch), max(1, round(0.045 * pitch))
    cores = patches(thinned(silhouette, reach), corners_join=True)
    labels = cores.painted(np.arange(len(cores.is_set), dtype=np.int32))
    boxes = np.transpose(cores.boxes()) + reach * np.array([-1, -1, 2, 2])
    # A badge sits on the lower right corner of its cell, so its piece is found up and to the left.
    xs, ys, _ = np.transpose(badges) - 0.42 * pitch
    owners = colours_at(labels, xs, ys)
    for label in np.flatnonzero(cores.is_set):
        left, top, width, height = boxes[label].tolist()
        box = np.s_[top : top + height, left : left + width]
        mask = spread(labels[box] == label, reach)
        rim = np.median(pixels[box][thinned(mask, depth - 1) & ~thinned(mask, depth)], axis=0)
        is_plain = (distance(pixels[box][::3, ::3][mask[::3, ::3]], rim) < 35).mean() > 0.5
        yield _Piece(mask, left, top, list(compress(badges, owners == label)), rim, bool(is_plain))


def _belongs(piece: _Piece, board: Sequence[_Piece], pitch: float) -> bool:
    """Whether a piece with no badge is an island, and not a button or a domino."""
    sides = np.array(piece.mask.shape) / pitch - 2 * _RIM
    near = min(abs(piece.left - other.left) + abs(piece.top - other.top) for other in board) < 20 * pitch
    # The edge of a domino or a slot can be as light as the board's, but it is grey.
    same_rim = any(
        distance(piece.rim, other.rim) < 35
        and colourfulness(piece.rim - other.rim) < 15
        and colourfulness(piece.rim) > 0.4 * colourfulness(other.rim)
        for other in board
    )
    is_whole = np.abs(sides - np.rint(sides)).max() < 0.15
    # Whatever hides an island's only badge spoils its outline too. It is kept, so that it can be doubted.
    is_covered = not piece.is_plain and min(map(piece.gap, board)) < _WIDEST_GAP * pitch
    return bool(near and same_rim and (is_whole or is_covered))


def _pitch(pieces: Sequence[_Piece], rough: float) -> float:
    """The size of cell, near the rough one, whose grid lines best fit the edges and the badges."""
    pitches = rough * np.geomspace(0.8, 1.25, 450)
    agreement = sum(np.abs(_phases(piece, axis, pitches)) for piece in pieces for axis in (0, 1))
    # A plain rectangle fits several pitches, and then the size of the badges decides.
    return float(pitches[np.argmax(agreement * (1 - 2 * np.log(pitches / rough) ** 2))])


def _stretch(pieces: Sequence[_Piece], pitch: float) -> float:
    pitches = pitch * np.geomspace(0.9, 1.1, 201)
    down, across = (sum(np.abs(_phases(piece, axis, pitches)) for piece in pieces) for axis in (0, 1))
    return float(pitches[np.argmax(down)] / pitches[np.argmax(across)])


def _phases(piece: _Piece, axis: int, pitches: Array) -> Array:
    """How well grid lines at each pitch fit the piece along one axis, as a complex number.

    This is one term of a Fourier transform. Each edge and badge adds an arrow, whose angle is its position
    modulo the pitch. At the true pitch the arrows agree, so the sum is long, and its angle says where the
    lines fall. At any other pitch they mostly cancel.

    The silhouette starts a rim's width before a line and ends as far after one, so those arrows are turned by
    that much. A badge sits right on a line.
    """
    crossings = np.diff(np.pad(piece.mask.astype(np.int8), 1), axis=axis)
    rim = np.exp(2j * np.pi * _RIM)
    weights = (crossings > 0).sum(axis=1 - axis) * rim + (crossings < 0).sum(axis=1 - axis) / rim
    lines = np.flatnonzero(weights)
    places = (piece.top, piece.left)[axis] + lines - 0.5
    edges = np.exp(2j * np.pi * places / pitches[:, np.newaxis]) @ weights[lines]
    badges = sum(
        badge.radius * np.exp(2j * np.pi * badge.centre[1 - axis] / pitches) for badge in piece.badges
    )
    return np.asarray(edges + _BADGE_WEIGHT * badges)


def _island(piece: _Piece, pitch: float, step: int) -> Island:
    """Lay the grid over a piece, and measure how much of each square it fills."""
    starts, counts = [], []
    for axis, edge in enumerate((piece.top, piece.left)):
        line = float(np.angle(_phases(piece, axis, np.array([pitch]))[0])) / (2 * np.pi) * pitch
        starts.append(line + round((edge - line) / pitch) * pitch)
        counts.append(max(1, round((edge + piece.mask.shape[axis] - starts[-1]) / pitch)))
    within = np.linspace(0.2, 0.8, 5)
    ys, xs = (
        start - edge + 1 + pitch * np.add.outer(np.arange(count), within)
        for start, count, edge in zip(starts, counts, (piece.top, piece.left), strict=True)
    )
    filled = colours_at(
        np.pad(piece.mask, 1), xs[np.newaxis, :, np.newaxis, :], ys[:, np.newaxis, :, np.newaxis]
    )
    return Island((starts[1] * step, starts[0] * step), filled.mean(axis=(2, 3)), bool(piece.badges))
