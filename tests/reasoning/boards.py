"""Seeded random puzzles that have a solution, with islands, repeated dominoes and every rule."""

import random

from pips.puzzle import Placement, Puzzle, Region, neighbours

NEEDS_A_WHAT_IF = "ABC\nABDDE\n\nA =\nB 2\nC 2\nD !=\nE 0\n\n2-2 1-2 1-0 2-0\n"


def random_puzzle(seed, dominoes=None):
    """A puzzle, and the placements that it was built round."""
    chance = random.Random(seed)
    top = chance.choice([2, 4, 6, 6, 6])
    laid = [
        Placement(cells, (chance.randint(0, top), chance.randint(0, top)))
        for cells in _tiling(chance, dominoes or chance.randint(1, 9))
    ]
    grid = {cell: pips for move in laid for cell, pips in zip(*move, strict=True)}
    return Puzzle([move.pips for move in laid], _regions(chance, grid), name=f"seed {seed}"), laid


def turned_and_shuffled(puzzle, seed):
    """The same puzzle in another orientation, with its regions and tray in another order."""
    chance = random.Random(seed)
    flip_rows, flip_columns, transpose = (seed >> bit & 1 for bit in range(3))

    def moved(cell):
        row, column = 40 - cell[0] if flip_rows else cell[0], 40 - cell[1] if flip_columns else cell[1]
        return (column, row) if transpose else (row, column)

    regions = [Region(map(moved, region.cells), region.rule, region.target) for region in puzzle.regions]
    tray = [chance.choice([domino, domino[::-1]]) for domino in puzzle.dominoes]
    return Puzzle(chance.sample(tray, len(tray)), chance.sample(regions, len(regions)))


def _tiling(chance, dominoes):
    side = 2 + round((2 * dominoes) ** 0.5)
    spots = [(row, column) for row in range(side) for column in range(side)]
    free, pairs = set(spots), []
    while len(pairs) < dominoes:
        cell = chance.choice(spots)
        other = chance.choice(neighbours(cell))
        if {cell, other} <= free:
            free -= {cell, other}
            pairs.append((cell, other))
    return pairs


def _regions(chance, grid):
    left = sorted(grid)
    chance.shuffle(left)
    while left:
        cells, alike = [left.pop()], chance.random() < 0.35
        for _ in range(chance.choice([0, 1, 1, 2, 3, 5])):
            near = [cell for cell in left if set(neighbours(cell)) & set(cells)]
            near = [cell for cell in near if not alike or grid[cell] == grid[cells[0]]]
            if near:
                cells.append(chance.choice(near))
                left.remove(cells[-1])
        values = [grid[cell] for cell in cells]
        total, slack = sum(values), chance.randint(1, 2)
        rules = [("sum", total)] * 4 + [("less", total + slack), ("greater", total - slack), ("empty", None)]
        rules += [("equals", None)] * (12 if len(cells) > 1 else 1) * (len(set(values)) == 1)
        rules += [("unequal", None)] * 2 * (len(set(values)) == len(values))
        yield Region(cells, *chance.choice(rules))
