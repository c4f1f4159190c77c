"""Small random puzzles and positions, often with no solution."""

from dataclasses import replace

from pips import Placement, Puzzle, Region, Rule
from pips.generator.draft import first_draft
from pips.generator.shapes import random_shape, random_tiling


def planted(rng, dominoes):
    """A solvable puzzle, perhaps with many solutions."""
    return first_draft(random_shape(dominoes, rng), rng).puzzle()


def scrambled(rng, dominoes):
    """A puzzle with one or two dominoes swapped for any others."""
    puzzle = planted(rng, dominoes)
    tray = list(puzzle.dominoes)
    for _ in range(rng.randint(1, 2)):
        tray[rng.randrange(dominoes)] = (rng.randint(0, 6), rng.randint(0, 6))
    return replace(puzzle, dominoes=tray)


def carelessly_played(puzzle, rng):
    slots = random_tiling(puzzle.cells, rng)
    tray = rng.sample(puzzle.dominoes, len(slots))
    return puzzle.with_placed(rng.sample(list(map(Placement, slots, tray)), rng.randint(0, len(slots))))


def with_only(puzzle, kept):
    regions = [
        region if index in kept else Region(region.cells) for index, region in enumerate(puzzle.regions)
    ]
    return replace(puzzle, regions=regions)


def strip(dominoes, *rules):
    """One row, from (cells, rule, target) for each region in turn. What is left over has no rule."""
    regions, column = [], 0
    for size, *rule in rules:
        regions.append(Region([(0, column + step) for step in range(size)], *rule))
        column += size
    return Puzzle(
        dominoes, regions + [Region([(0, c)], Rule.EMPTY) for c in range(column, 2 * len(dominoes))]
    )
