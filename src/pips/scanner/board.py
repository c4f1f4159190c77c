"""The board's cells, each with its colour and its badge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pips.errors import ScanError
from pips.puzzle import Cell, neighbours
from pips.scanner.arrays import Array, Point, brightness, distance, window
from pips.scanner.diamonds import Diamond, find_diamonds, shows_a_side
from pips.scanner.lattice import OFF_PAGE, Island, Lattice, find_lattice

_NOT_PIPS = (
    "no Pips board was found in the picture; "
    "use an upright screenshot that shows the whole board and the tray of dominoes"
)
_PLAYED = "the board has dominoes on it; press Clear in the game and take the screenshot again"


@dataclass(frozen=True)
class Square:
    centre: Point
    colour: Array
    badge: Diamond | None = None
    """The badge on its lower right corner."""


@dataclass(frozen=True)
class Board:
    pitch: float
    squares: dict[Cell, Square]
    """In reading order."""
    strays: int
    """How many badges were seen that belong to no cell."""

    @property
    def badges(self) -> dict[Cell, Diamond]:
        return {cell: square.badge for cell, square in self.squares.items() if square.badge}

    def covers(self, point: Point) -> bool:
        return any(
            max(abs(point[0] - x), abs(point[1] - y)) < 0.6 * self.pitch
            for x, y in (square.centre for square in self.squares.values())
        )


def find_board(pixels: Array) -> Board:
    diamonds = find_diamonds(pixels)
    lattice = find_lattice(pixels, diamonds) if diamonds else None
    if lattice is None:
        raise ScanError(_NOT_PIPS)
    squares: dict[Cell, Square] = {}
    played = False
    for island in lattice.islands:
        found, covered = _squares(pixels, lattice, island)
        played |= covered and island.badged
        if island.badged or not covered:
            squares |= _joined(found, squares, lattice.pitch)
    squares, strays = _with_badges(pixels, squares, diamonds, lattice.pitch)
    if played:
        raise ScanError(_PLAYED)
    if 2 * strays > len(diamonds) or len(squares) < 2:
        raise ScanError(_NOT_PIPS)
    top, left = (min(cell[axis] for cell in squares) for axis in (0, 1))
    from_origin = {(row - top, column - left): squares[row, column] for row, column in sorted(squares)}
    return Board(lattice.pitch, from_origin, strays)


def _squares(pixels: Array, lattice: Lattice, island: Island) -> tuple[dict[Cell, Square], bool]:
    """An island's bare cells, and whether something lies on any of the others."""
    squares, covered = {}, False
    for row, column in np.argwhere(island.cover > 0.7).tolist():
        centre = (
            island.corner[0] + (column + 0.5) * lattice.pitch,
            island.corner[1] + (row + 0.5) * lattice.pitch,
        )
        middle = window(pixels, centre, (0.5 * lattice.pitch,) * 2, (12, 12)).reshape(-1, 3)
        colour = np.median(middle, axis=0)
        if np.mean(np.abs(brightness(middle - colour)) > 35) > 0.04:
            covered = True
        elif distance(colour, lattice.page) > OFF_PAGE:
            squares[row, column] = Square(centre, colour)
        else:
            # A hole shows the page itself; the face of a blank domino is a shade off it.
            covered |= abs(float(brightness(colour - lattice.page))) > 5
    return squares, covered


def _joined(island: dict[Cell, Square], board: dict[Cell, Square], pitch: float) -> dict[Cell, Square]:
    """The island's cells, numbered on the board's grid. Islands off that grid are kept from touching it."""
    if not board or not island:
        return island
    (here, ours), (there, theirs) = next(iter(island.items())), next(iter(board.items()))
    exact = np.subtract(ours.centre, theirs.centre)[::-1] / pitch + np.subtract(there, here)
    taken = {near for cell in board for near in (cell, *neighbours(cell))}
    spread = range(-len(board) - 2, len(board) + 3)
    shifts = np.rint(exact).astype(int) + np.array([(down, right) for down in spread for right in spread])
    moves = (
        {(row + down, column + right): square for (row, column), square in island.items()}
        for down, right in shifts[np.argsort(distance(shifts, exact), kind="stable")].tolist()
    )
    return next(moved for moved in moves if taken.isdisjoint(moved))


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
    for cell, square in squares.items():
        expected = Diamond(square.centre[0] + offset[0], square.centre[1] + offset[1], radius)
        if cell in whole:
            badged[cell] = replace(square, badge=whole[cell]._replace(radius=radius))
        elif shows_a_side(pixels, expected):
            badged[cell] = replace(square, badge=expected)
    return badged, len(diamonds) - len(whole)
