"""Boards of the largest size allowed, made to keep a search busy."""

import random

from pips import Puzzle, Region


def hardest_board(seed: int = 0) -> Puzzle:
    """A solvable 20 by 20 board of loose sums, each over cells that lie far apart."""
    chance = random.Random(seed)
    pips = {(row, column): chance.randint(0, 6) for row in range(20) for column in range(20)}
    tray = [(pips[row, column], pips[row, column + 1]) for row, column in pips if column % 2 == 0]
    cells = chance.sample(sorted(pips), len(pips))
    groups = [cells[start : start + 4] for start in range(0, len(cells), 4)]
    regions = [Region(group, "sum", sum(pips[cell] for cell in group)) for group in groups]
    return Puzzle(chance.sample(tray, len(tray)), regions, name=f"hardest-{seed}")
