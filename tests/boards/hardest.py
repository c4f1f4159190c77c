"""Boards of the largest size allowed, made to keep a search busy."""

import random

from pips import Puzzle, Region


def hardest_board(seed: int = 0) -> Puzzle:
    """A 20 by 20 board of one-cell sums: the tray's own halves, scattered at random."""
    chance = random.Random(seed)
    tray = [(chance.randint(0, 6), chance.randint(0, 6)) for _ in range(200)]
    halves = chance.sample([half for domino in tray for half in domino], 400)
    regions = [Region([divmod(index, 20)], "sum", half) for index, half in enumerate(halves)]
    return Puzzle(tray, regions, name=f"hardest-{seed}")
