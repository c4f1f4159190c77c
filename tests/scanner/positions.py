"""Games in progress: made-up positions, and composites of a real solved board and its cleared twin."""

import random
from functools import cache

from PIL import Image

from pips.puzzle import Placement, Puzzle, domino_kind, neighbours
from pips.search import solve
from tests.scanner.scoring import PICTURES, real_screenshots

SOLVED, CLEARED = PICTURES / "solved-2025-10-14-hard.jpeg", PICTURES / "cleared-2025-10-14-hard.jpeg"
# Measured on the two pictures: the corner of r1c1 and the size of a cell.
_SOLVED_GRID, _CLEARED_GRID = (22.5, 23.0, 64.0), (14.1, 21.7, 42.2)
# The first domino of the cleared tray, once the boards are laid on each other, and the step to the next.
_SLOT, _SLOT_STEP = (54, 440, 128, 481), (79.4, 44)


def played(puzzle: Puzzle, chance: random.Random, *, full: bool = False) -> Puzzle:
    """Some or all of the dominoes on the board: as in a solution, shuffled on its outlines, or anywhere."""
    placed = list(solve(puzzle) or ())
    manner = chance.choice(("shuffled",) if full else ("right", "shuffled", "anywhere"))
    if manner != "right":
        pairs = [placement.cells for placement in placed]
        if manner == "anywhere":
            free, pairs = set(puzzle.cells), []
            for cell in chance.sample(puzzle.cells, len(free)):
                if cell in free and (others := sorted(free.intersection(neighbours(cell)))):
                    pairs.append((cell, chance.choice(others)))
                    free -= set(pairs[-1])
        placed = list(map(Placement, pairs, chance.sample(puzzle.dominoes, len(pairs))))
    count = len(placed) if full or chance.random() < 0.2 else chance.randint(1, len(placed))
    return puzzle.with_placed(chance.sample(placed, count))


def composite(chance: random.Random) -> tuple[Image.Image, Puzzle]:
    """The cleared picture with some dominoes of the solved one pasted on, and their slots filled."""
    truth = real_screenshots(PICTURES)[SOLVED]
    placed = chance.sample(truth.placed, chance.randint(1, len(truth.placed)))
    solved, picture = _pair()[0], _pair()[1].copy()
    left, top, pitch = _SOLVED_GRID
    scale, slot = pitch / _CLEARED_GRID[2], (chance.randint(150, 240),) * 3
    for placement in placed:
        (first, second), pips = placement.normalized()
        corners = first[1], first[0], second[1] + 1, second[0] + 1
        x0, y0, x1, y1 = (
            round(at + pitch * cells) for at, cells in zip((left, top) * 2, corners, strict=True)
        )
        picture.paste(solved.crop((x0, y0, x1, y1)), (x0, y0))
        row, column = divmod(list(map(domino_kind, truth.dominoes)).index(domino_kind(pips)), 4)
        steps = (column * _SLOT_STEP[0], row * _SLOT_STEP[1]) * 2
        x0, y0, x1, y1 = (round(scale * (at + step)) for at, step in zip(_SLOT, steps, strict=True))
        picture.paste(slot, (x0, y0, x1, y1))
    return picture, truth.with_placed(placed)


@cache
def _pair() -> tuple[Image.Image, Image.Image]:
    """The solved picture, and the cleared one scaled and moved to lie under it."""
    cleared = Image.open(CLEARED).convert("RGB")
    step = _CLEARED_GRID[2] / _SOLVED_GRID[2]
    left, top = (_CLEARED_GRID[axis] - step * _SOLVED_GRID[axis] for axis in (0, 1))
    size = round(cleared.width / step), round((cleared.height - top) / step)
    return Image.open(SOLVED).convert("RGB"), cleared.transform(
        size,
        Image.Transform.AFFINE,
        (step, 0, left, 0, step, top),
        Image.Resampling.BICUBIC,
        fillcolor=(245,) * 3,
    )
