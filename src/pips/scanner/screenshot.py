"""Read one picture: its board, position, regions, badges and tray, and what these do not explain."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pips.puzzle import Cell
from pips.scanner.blemishes import Blemishes, find_blemishes
from pips.scanner.board import Board, find_board
from pips.scanner.border import Border, find_border
from pips.scanner.draft import Label
from pips.scanner.glyphs import label_costs
from pips.scanner.pixels import inside_margins
from pips.scanner.position import Position, find_position
from pips.scanner.regions import Grouping, find_regions
from pips.scanner.result import View
from pips.scanner.sampling import Array
from pips.scanner.tray import Tray, read_tray


@dataclass(frozen=True)
class Frame:
    """Where the pixels that were read lie in the player's own picture."""

    picture: int
    size: tuple[int, int]
    matrix: Array
    """The projective map from (x, y, 1) in those pixels to the picture."""

    @property
    def is_photo(self) -> bool:
        """Whether the pixels were straightened, and not just moved or given a quarter turn."""
        return bool(self.matrix[2, :2].any() or np.count_nonzero(self.matrix[:2, :2]) > 2)

    def after(self, matrix: ArrayLike) -> "Frame":
        """The frame of other pixels, which `matrix` maps to these."""
        return Frame(self.picture, self.size, self.matrix @ matrix)

    def view(self, centres: ArrayLike, reach: float) -> View:
        """The part of the picture that shows all within `reach` of these points."""
        steps = reach * np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])
        points = (np.reshape(centres, (-1, 1, 2)) + steps).reshape(-1, 2)
        mapped = np.column_stack([points, np.ones(len(points))]) @ self.matrix.T
        places = mapped[:, :2] / mapped[:, 2:]
        left, top, width, height = map(round, (*places.min(axis=0), *np.ptp(places, axis=0)))
        return View(self.picture, self.size, (left, top, width, height))


@dataclass(frozen=True)
class TrayShot:
    """What was read from a picture, which may show no board."""

    frame: Frame
    tray: Tray


@dataclass(frozen=True)
class Screenshot(TrayShot):
    """All that was read from one picture that shows a board."""

    board: Board
    border: Border
    position: Position
    grouping: Grouping
    badges: dict[Cell, dict[Label, float]]
    labels: dict[Cell, Label]
    """The likeliest reading of each badge."""
    blemishes: Blemishes

    @property
    def tray_size(self) -> float:
        """How many dominoes the tray must hold."""
        return len(self.board.squares) / 2 - len(self.position.placed)


def read_screenshot(whole: Array, frame: Frame) -> TrayShot:
    box = inside_margins(whole)
    pixels, frame = whole[box], frame.after([(1, 0, box[1].start), (0, 1, box[0].start), (0, 0, 1)])
    board = find_board(pixels)
    if board is None:
        return TrayShot(frame, read_tray(pixels))
    position = find_position(pixels, board)
    badges = {cell: label_costs(pixels, badge.centre, badge.radius) for cell, badge in board.badges.items()}
    labels = {cell: min(costs, key=costs.__getitem__) for cell, costs in badges.items()}
    return Screenshot(
        frame,
        read_tray(pixels, board, len(board.squares) // 2 - len(position.placed)),
        board,
        find_border(whole, box, board),
        position,
        find_regions(pixels, board, position.covered),
        badges,
        labels,
        find_blemishes(pixels, board, labels, position.placed),
    )
