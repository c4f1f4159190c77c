"""Boards that nearly have a solution, but for a reason of counting, parity or totals.

Each kind spoils a solvable board. That may leave it solvable, so callers keep the ones that are not.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from pips.puzzle import Puzzle, Region, Rule
from tests.boards.planted import laid_out, slipped

Kind = Callable[[int, Random], Puzzle]


def _with_halves(puzzle: Puzzle, value: int, wanted: int, random: Random) -> Puzzle:
    """Change halves at random until just so many show a value."""
    halves = [half for domino in puzzle.dominoes for half in domino]
    while (have := halves.count(value)) != min(wanted, len(halves)):
        index = random.randrange(len(halves))
        if have < wanted:
            halves[index] = value
        elif halves[index] == value:
            halves[index] = random.randrange(7)
    return Puzzle(zip(halves[::2], halves[1::2], strict=True), puzzle.regions)


def _pips_moved(puzzle: Puzzle, random: Random) -> Puzzle:
    """Move one pip from a target to another, so that the total still holds."""
    regions = list(puzzle.regions)
    for index, step in zip(random.sample(range(len(regions)), 2), (1, -1), strict=True):
        regions[index] = replace(regions[index], target=regions[index].target + step)
    return Puzzle(puzzle.dominoes, regions)


def _too_many(dominoes: int, random: Random) -> Puzzle:
    puzzle = laid_out(dominoes, random, [Rule.UNEQUAL], (4, 5, 6, 7))
    return _with_halves(puzzle, random.randrange(7), len(puzzle.regions) + 1, random)


def _too_few(dominoes: int, random: Random) -> Puzzle:
    puzzle = laid_out(dominoes, random, [Rule.UNEQUAL], (7,))
    full = sum(len(region.cells) == 7 for region in puzzle.regions)
    return _with_halves(puzzle, random.randrange(7), max(full - 1, 0), random)


def _too_many_sixes(dominoes: int, random: Random) -> Puzzle:
    puzzle = laid_out(dominoes, random, [Rule.EMPTY], (3, 4, 5), values=(0, 0, 1, 1, 2, 3))
    regions = [Region(region.cells, Rule.LESS, 12) for region in puzzle.regions]
    return _with_halves(Puzzle(puzzle.dominoes, regions), 6, len(regions) + 1, random)


def _tight_bounds(dominoes: int, random: Random) -> Puzzle:
    puzzle = laid_out(dominoes, random, [Rule.SUM] * 3 + [Rule.UNEQUAL], (3, 4, 5, 6))
    spare = sum(map(sum, puzzle.dominoes)) - 1
    for region in puzzle.regions:
        spare -= region.target or sum(range(7 - len(region.cells), 7)) * (region.rule is Rule.UNEQUAL)
    sums = [index for index, region in enumerate(puzzle.regions) if region.rule is Rule.SUM]
    extra = Counter(random.choices(sums, k=abs(spare)) if sums else ())
    regions = [
        Region(region.cells, Rule.LESS, region.target + 1 - extra[index]) if index in sums else region
        for index, region in enumerate(puzzle.regions)
    ]
    return Puzzle(puzzle.dominoes, regions)


def _few_doubles(dominoes: int, random: Random) -> Puzzle:
    """The same halves, paired afresh so that few dominoes are doubles."""
    return _repaired(laid_out(dominoes, random, [Rule.EQUALS], (4, 5, 6)), random, doubles=False)


def _many_doubles(dominoes: int, random: Random) -> Puzzle:
    return _repaired(laid_out(dominoes, random, [Rule.UNEQUAL], (5, 6, 7)), random, doubles=True)


def _repaired(puzzle: Puzzle, random: Random, doubles: bool) -> Puzzle:
    tray = list(puzzle.dominoes)
    for _ in range(random.choice((2, 5, 20)) * len(tray)):
        one, other = random.sample(range(len(tray)), 2)
        (a, b), (c, d) = tray[one], tray[other]
        if ((a == c) + (b == d) > (a == b) + (c == d)) == doubles:
            tray[one], tray[other] = (a, c), (d, b)
    return Puzzle(tray, puzzle.regions)


def _odd_islands(dominoes: int, random: Random) -> Puzzle:
    """Every domino has an even total, and each of two islands asks for an odd one."""
    tray = [(half, random.randrange(half % 2, 7, 2)) for half in random.choices(range(7), k=dominoes)]
    regions = []
    for top, part, step in ((0, tray[: dominoes // 2], 1), (20, tray[dominoes // 2 :], -1)):
        for start in range(0, len(part), 2):
            row = part[start : start + 2]
            cells = [(top + start // 2, column) for column in range(2 * len(row))]
            regions.append(Region(cells, Rule.SUM, sum(map(sum, row)) + step * (start == 0)))
    return Puzzle(tray, regions)


def _spoiled(
    spoil: Callable[[Puzzle, Random], Puzzle],
    rules: Sequence[Rule],
    sizes: tuple[int, ...],
    values: Sequence[int] = range(7),
) -> Kind:
    return lambda dominoes, random: spoil(laid_out(dominoes, random, rules, sizes, values), random)


IMPOSSIBLE: dict[str, Kind] = {
    "too many for unequal regions": _too_many,
    "too few for unequal regions": _too_few,
    "too many sixes for low totals": _too_many_sixes,
    "a typo among equal pairs": _spoiled(slipped, [Rule.EQUALS], (2,)),
    "a typo among equal regions": _spoiled(slipped, [Rule.EQUALS], (2, 3, 4, 4)),
    "a typo among sums and equals": _spoiled(slipped, [Rule.SUM, Rule.EQUALS], (2, 4)),
    "a typo among sums": _spoiled(slipped, [Rule.SUM], (3, 4, 5, 6)),
    "odd sums, even halves": _spoiled(_pips_moved, [Rule.SUM], (3, 4, 6), (0, 2, 4, 6)),
    "sums of threes": _spoiled(_pips_moved, [Rule.SUM], (3, 4, 6), (0, 3, 6)),
    "sums of few values": _spoiled(_pips_moved, [Rule.SUM], (3, 4, 6), (0, 1, 5, 6)),
    "bounds one short of the tray": _tight_bounds,
    "too few doubles": _few_doubles,
    "too many doubles": _many_doubles,
    "odd islands, even dominoes": _odd_islands,
}
