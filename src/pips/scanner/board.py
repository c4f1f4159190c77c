"""The board's cells, each with its colour and its badge."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import TypeAlias

import numpy as np

from pips.errors import ScanError
from pips.limits import MAX_CELLS, MAX_SIDE
from pips.puzzle import Cell, neighbours
from pips.scanner.badges import Diamond, find_diamonds, shows_a_side
from pips.scanner.grid import OFF_PAGE, Grid, Island, find_grid
from pips.scanner.sampling import Array, Point, brightness, colourfulness, distance, window

Edge: TypeAlias = tuple[Cell, Cell]

# The part of a cell that neither an outline nor a badge reaches.
_MIDDLE = np.add.outer(*[np.abs(np.linspace(-0.31, 0.31, 16))] * 2) < 0.46
_MOST_CELLS_TO_A_BADGE = 20


@dataclass(frozen=True)
class Square:
    """How one cell looks in the picture."""

    centre: Point
    colour: Array
    is_marked: bool
    """Whether something, such as a pip, is drawn on it."""
    badge: Diamond | None = None
    """The badge on its lower right corner."""

    @property
    def is_white(self) -> bool:
        """Whether it is as white as a domino, which no open cell is."""
        return bool(brightness(self.colour) > 228)


@dataclass(frozen=True)
class Board:
    pitch: float
    """The width of a cell, in pixels."""
    page: Array
    """The colour behind the board."""
    rim: Array
    """The beige along the board's edge."""
    squares: dict[Cell, Square]
    """In reading order."""
    clipped: list[Cell]
    """Cells whose badge has writing that may run off the picture."""
    strays: int
    """How many badges were seen that belong to no cell."""

    @cached_property
    def badges(self) -> dict[Cell, Diamond]:
        return {cell: square.badge for cell, square in self.squares.items() if square.badge}

    def under_badges(self, cell: Cell, xs: Array, ys: Array, reach: float) -> Array:
        """Which of these points are hidden by a badge on one of the cell's four corners.

        Each badge is taken as `reach` times its real size, to leave out its soft edge too.
        """
        hidden = np.zeros(np.broadcast_shapes(xs.shape, ys.shape), bool)
        for owner in product((cell[0] - 1, cell[0]), (cell[1] - 1, cell[1])):
            if badge := self.badges.get(owner):
                hidden |= badge.reach(xs, ys) < reach + 1.5 / badge.radius
        return hidden

    def surrounds(self, point: Array) -> bool:
        """Whether a point lies in the box around the board."""
        centres = np.array([square.centre for square in self.squares.values()])
        reach = 0.6 * self.pitch
        return bool(((centres.min(axis=0) - reach < point) & (point < centres.max(axis=0) + reach)).all())


def find_board(pixels: Array) -> Board | None:
    """The largest board in the picture."""
    boards = (_board_under(pixels, diamonds) for diamonds in find_diamonds(pixels))
    board = next(filter(None, boards), None)
    if board is None:
        return None
    if len(board.squares) > MAX_CELLS or max(map(max, board.squares)) >= MAX_SIDE:
        # With so few badges it is a desk or a shadow around the game, and a mended picture may do better.
        if len(board.squares) > _MOST_CELLS_TO_A_BADGE * len(board.badges):
            return None
        raise ScanError(f"the board is past the limit of {MAX_CELLS} cells on {MAX_SIDE} rows and columns")
    return board


def _board_under(pixels: Array, diamonds: Sequence[Diamond]) -> Board | None:
    """The board that these badges sit on, or None if half of them or more are on no cell."""
    grid = find_grid(pixels, diamonds)
    if grid is None:
        return None
    squares: dict[Cell, Square] = {}
    for island in grid.islands:
        found = dict(_squares(pixels, grid, island))
        if island.badged or not _is_flat(pixels, found, grid.pitch):
            squares |= _joined(found, squares, grid.pitch)
    squares, strays = _with_badges(pixels, squares, diamonds, grid.pitch)
    if len(squares) < 2 or 2 * strays >= len(diamonds):
        return None
    top, left = (min(cell[axis] for cell in squares) for axis in (0, 1))
    from_origin = {(row - top, column - left): squares[row, column] for row, column in sorted(squares)}
    clipped = [cell for cell, square in from_origin.items() if _is_clipped(pixels, square.badge)]
    return Board(grid.pitch, grid.page, grid.rim, from_origin, clipped, strays)


def _is_flat(pixels: Array, squares: dict[Cell, Square], pitch: float) -> bool:
    """Whether an island is one plain patch, with no gutters between its cells.

    That is an empty slot of the tray, which otherwise looks like two rule-free cells.
    """
    for (row, column), square in squares.items():
        if square.is_marked or square.is_white:
            return False
        for other, span in (((row, column + 1), (0.06, 0.5)), ((row + 1, column), (0.5, 0.06))):
            if other in squares:
                x, y = np.add(square.centre, squares[other].centre) / 2
                gutter = window(pixels, (x, y), (span[0] * pitch, span[1] * pitch), (1, 1))
                if abs(brightness(gutter[0, 0] - square.colour)) > 2.5:
                    return False
    return True


def _is_clipped(pixels: Array, badge: Diamond | None) -> bool:
    height, width = pixels.shape[:2]
    return badge is not None and (
        badge.x + 0.6 * badge.radius > width or badge.y + 0.25 * badge.radius > height
    )


def _squares(pixels: Array, grid: Grid, island: Island) -> Iterator[tuple[Cell, Square]]:
    left, top = island.corner
    for row, column in np.argwhere(island.cover > 0.7).tolist():
        centre = left + (column + 0.5) * grid.pitch, top + (row + 0.5) * grid.pitch
        middle = window(pixels, centre, (0.66 * grid.pitch,) * 2, _MIDDLE.shape)[_MIDDLE]
        light = brightness(middle)
        # Six pips cover nearly half of the middle, so a cell's own colour is in its lighter part.
        colour = np.median(middle[light >= np.median(light)], axis=0)
        is_ink = (np.abs(light - brightness(colour)) > 35) & (colourfulness(middle - colour) < 50)
        is_marked = bool(is_ink.mean() > 0.03)
        # A hole shows the page itself, while the face of a domino is a shade off it.
        is_page = distance(colour, grid.page) < OFF_PAGE and abs(brightness(colour - grid.page)) < 3.5
        square = Square(centre, colour, is_marked)
        if not is_page or (is_marked and square.is_white):
            yield (row, column), square


def _joined(island: dict[Cell, Square], board: dict[Cell, Square], pitch: float) -> dict[Cell, Square]:
    """The island's cells, renumbered with the rows and columns of the board found so far.

    The game may draw an island part of a cell off the grid. It then goes to the nearest place where it does
    not touch the rest, since no domino could bridge the gap.
    """
    if not board or not island:
        return island
    (here, ours), (there, theirs) = next(iter(island.items())), next(iter(board.items()))
    exact = np.subtract(ours.centre, theirs.centre)[::-1] / pitch + np.subtract(there, here)
    taken = set(board)
    if np.abs(exact - np.rint(exact)).max() > 0.08:
        taken |= {near for cell in board for near in neighbours(cell)}
    spread = range(-MAX_SIDE, MAX_SIDE + 1)
    shifts = np.rint(exact).astype(int) + np.stack(np.meshgrid(spread, spread), axis=-1).reshape(-1, 2)
    moves = (
        {(row + down, column + right): square for (row, column), square in island.items()}
        for down, right in shifts[np.argsort(distance(shifts, exact), kind="stable")].tolist()
    )
    return next((moved for moved in moves if taken.isdisjoint(moved)), {})


def _with_badges(
    pixels: Array, squares: dict[Cell, Square], diamonds: Sequence[Diamond], pitch: float
) -> tuple[dict[Cell, Square], int]:
    """Give each cell its badge, whole or clipped, and count the diamonds that are left over."""
    whole = {
        cell: diamond
        for cell, square in squares.items()
        for diamond in diamonds
        if diamond.reach(square.centre[0] + pitch / 2, square.centre[1] + pitch / 2) < 0.5
    }
    if not whole:
        return squares, len(diamonds)
    offset = np.median([np.subtract(whole[cell].centre, squares[cell].centre) for cell in whole], axis=0)
    radius = float(np.median([diamond.radius for diamond in whole.values()]))
    badged = dict(squares)
    colours = np.array([square.colour for square in squares.values()])
    for cell, square in squares.items():
        # The whole badges show where on a cell a badge sits, so a partly hidden one can be looked for at
        # exactly that spot.
        expected = Diamond(square.centre[0] + offset[0], square.centre[1] + offset[1], radius)
        if cell in whole:
            badged[cell] = replace(square, badge=whole[cell]._replace(radius=radius))
        elif shows_a_side(pixels, expected, colours):
            badged[cell] = replace(square, badge=expected)
    return badged, len(diamonds) - len(whole)
