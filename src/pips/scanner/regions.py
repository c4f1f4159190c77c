"""Group the cells into regions, by their colours and the dashed outlines between them.

Each edge between two cells gets a strength, which says how much it looks like a region's boundary. Cells are
then joined across the weakest edges first, as in Kruskal's algorithm.
"""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from pips.puzzle import Cell, neighbours
from pips.scanner.board import Board, Edge
from pips.scanner.sampling import Array, brightness, colourfulness, colours_at, distance

_SAME_COLOUR = 18
_FAINTEST_DASH = 15
# An edge's strength is about 0 inside a region, and 1 or more for a clear outline or a change of colour.
_FAINT, _CLEAR = 0.55, 1.0
_BESIDE_A_BADGE = 0.6
# How much a domino lightens a tinted cell: the step from beige to white, seen through the tint.
_LIFT_ON_LIGHT, _LIFT_ON_DARK = np.array([(10, 25, 29), (43, 57, 63)])


@dataclass(frozen=True)
class Grouping:
    homes: dict[Cell, Cell]
    """For each cell, the one in its region that has the badge, or else the region's last."""
    free: set[Cell]
    """Cells with no rule."""
    faint: list[Edge]
    """Edges between two regions that hardly look outlined."""
    crossed: list[Edge]
    """Edges inside a region that do."""


def find_regions(pixels: Array, board: Board, covered: set[Cell]) -> Grouping:
    """Grow a region from each badge, across the weakest edges first."""
    untinted = {cell for cell in covered if _is_untinted(board, cell)}
    board = _uncovered(board, covered - untinted, covered)
    dashes = _outlines(pixels, board)
    outer = {edge: dashes[edge] for edge in dashes if edge[1] not in board.squares and edge[0] not in covered}
    free = (_free_cells(board, outer) - covered) | untinted
    strengths = {
        edge: dashes[edge] + _other_signs(board, *edge)
        for edge in dashes
        if edge[0] < edge[1] and edge[1] in board.squares and free.isdisjoint(edge)
    }
    members = _grown(board, free, strengths)
    homes = {cell: max(region & board.badges.keys() or region) for cell, region in members.items()}
    inner = {edge for edge in strengths if homes[edge[0]] == homes[edge[1]]}
    return Grouping(
        homes | {cell: cell for cell in free},
        free,
        faint=[edge for edge in strengths if edge not in inner and strengths[edge] < _FAINT],
        crossed=[edge for edge in strengths if edge in inner and strengths[edge] > _FAINT],
    )


def _is_untinted(board: Board, cell: Cell) -> bool:
    """Whether a covered cell has no rule. A region tints the domino on it, so such a domino stays white.

    White may be pure, or have the same colour cast as a light page.
    """
    colour = board.squares[cell].colour
    is_white = min(colourfulness(colour), colourfulness(colour - board.page)) < 8
    return bool(is_white) and all(_colour_change(board, cell, owner) > 8 for owner in board.badges)


def _uncovered(board: Board, tinted: set[Cell], covered: set[Cell]) -> Board:
    """The board with each tinted, covered cell in the colour that it would have without its domino.

    A domino lightens every tint by the same amount. Cells of one tint, covered and open, say by how much.
    """
    lift = _LIFT_ON_LIGHT if brightness(board.page) > 128 else _LIFT_ON_DARK
    colours = {cell: square.colour for cell, square in board.squares.items()}
    pairs = product(tinted, colours.keys() - covered)
    lifts = np.array([colours[pale] - colours[bare] for pale, bare in pairs]).reshape(-1, 3)
    # A paler tint or a dimmer domino changes the size of the lift far more than its hue.
    misfits = np.abs(brightness(lifts - lift)) / 5 + colourfulness(lifts - lift)
    if len(lifts) and misfits.min() < 12:
        lift = np.median(lifts[misfits < misfits.min() + 3], axis=0)
    lifted = {cell: replace(board.squares[cell], colour=colours[cell] - lift) for cell in tinted}
    return replace(board, squares=board.squares | lifted)


def _outlines(pixels: Array, board: Board) -> dict[Edge, float]:
    """How dashed each side of each cell is, where 1 is this picture's usual outline."""
    # An edge between two cells is needed from its second cell only if that one has a badge.
    edges = [
        (cell, other)
        for cell in board.squares
        for other in neighbours(cell)
        if cell < other or other not in board.squares or cell in board.badges
    ]
    dashes = {edge: _dashes(pixels, board, *edge) for edge in edges}
    known = [dashes[edge] for edge in edges if edge[0] in board.badges and _is_surely_outlined(board, *edge)]
    usual = max(float(np.percentile(known or [0], 70)), _FAINTEST_DASH)
    return {edge: dashes[edge] / usual for edge in edges}


def _is_surely_outlined(board: Board, cell: Cell, other: Cell) -> bool:
    """Whether this edge of a cell with a badge is surely outlined."""
    return other not in board.squares or _colour_change(board, cell, other) > _SAME_COLOUR


def _colour_change(board: Board, cell: Cell, other: Cell) -> float:
    return float(distance(board.squares[cell].colour, board.squares[other].colour))


def _other_signs(board: Board, first: Cell, second: Cell) -> float:
    """The evidence for a boundary besides dashes: a change of colour, or a badge on the first cell."""
    # A badge is at its region's lower right, so the region seldom goes on past that cell.
    return (_colour_change(board, first, second) / _SAME_COLOUR) ** 2 + _BESIDE_A_BADGE * bool(
        board.squares[first].badge
    )


def _dashes(pixels: Array, board: Board, cell: Cell, other: Cell) -> float:
    """How much the brightness varies along an edge. Gutters and the board's rim are even; dashes are not."""
    x, y = board.squares[cell].centre
    down, right = other[0] - cell[0], other[1] - cell[1]
    along, across = np.meshgrid(np.linspace(-0.27, 0.27, 24), np.linspace(0.38, 0.62, 17))
    xs = x + board.pitch * (right * across + down * along)
    ys = y + board.pitch * (down * across + right * along)
    hidden = board.under_badges(cell, xs, ys, 1.1)
    light = brightness(colours_at(pixels, xs, ys))
    spans = np.where(hidden, 0, light).max(axis=1) - np.where(hidden, 255, light).min(axis=1)
    return max(float(spans.max()), 0)


def _free_cells(board: Board, outer_dashes: dict[Edge, float]) -> set[Cell]:
    """The open cells with no rule, which are beige like the board's rim.

    A region's tint can be close to beige. So a cell is not free if a badge's cell has its colour, or if cells
    of its colour have a dashed outline along the board's edge.
    """
    free = {
        cell
        for cell, square in board.squares.items()
        if colourfulness(square.colour - board.rim) < _SAME_COLOUR
        and all(_colour_change(board, cell, owner) > _SAME_COLOUR for owner in board.badges)
    }
    for cell in sorted(free):
        alike = {other for other in free if _colour_change(board, cell, other) < _SAME_COLOUR / 2}
        outlines = [strength for (inner, _), strength in outer_dashes.items() if inner in alike]
        if outlines and np.median(outlines) > _FAINT:
            free -= alike
    return free


def _grown(board: Board, free: set[Cell], strengths: dict[Edge, float]) -> dict[Cell, set[Cell]]:
    """The region of each cell that has a rule.

    No region gets two badges. One crosses a clear outline only if the colour is the same on both sides and
    the two parts have exactly one badge between them.
    """
    members = {cell: {cell} for cell in board.squares if cell not in free}
    owners = board.badges.keys()
    for first, second in sorted(strengths, key=strengths.__getitem__):
        joined = members[first] | members[second]
        is_alike = len(joined & owners) == 1 and _colour_change(board, first, second) < _SAME_COLOUR / 2
        if (strengths[first, second] < _CLEAR or is_alike) and len(joined & owners) < 2:
            members |= dict.fromkeys(joined, joined)
    return members
