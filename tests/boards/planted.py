"""Boards to measure on: planted ones of any size, and disguised or spoiled copies of any puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pips.limits import MAX_SIDE
from pips.puzzle import Cell, Puzzle, Region, Rule, neighbours

REGION_SIZES = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5)


def planted(
    dominoes: int, random: Random, sizes: tuple[int, ...] = REGION_SIZES, free: float = 0.15
) -> Puzzle:
    """A solvable board: random dominoes laid in a blob, under rules that they happen to meet."""
    pairs = _blob(dominoes, random)
    grid = {cell: random.randrange(7) for pair in pairs for cell in pair}
    regions = [_region_over(cells, grid, random, free) for cells in _patches(set(grid), random, sizes)]
    random.shuffle(pairs)
    return Puzzle(
        [(grid[first], grid[second]) for first, second in pairs], regions, name=f"planted-{dominoes}"
    )


def laid_out(
    dominoes: int,
    random: Random,
    rules: Sequence[Rule],
    sizes: tuple[int, ...],
    values: Sequence[int] = range(7),
) -> Puzzle:
    """A solvable board with only these kinds of rule and these values, in a blob or a rectangle."""
    pairs = _blob(dominoes, random) if random.random() < 0.7 else _rectangle(dominoes, random)
    grid: dict[Cell, int] = {}
    regions = []
    for cells in _patches({cell for pair in pairs for cell in pair}, random, sizes):
        rule = random.choice(rules)
        shown = random.choices(values, k=len(cells))
        if rule is Rule.EQUALS:
            shown = shown[:1] * len(cells)
        elif rule is Rule.UNEQUAL and len(cells) <= len(set(values)):
            shown = random.sample(sorted(set(values)), len(cells))
        elif rule is Rule.UNEQUAL:
            rule = Rule.EMPTY
        grid.update(zip(cells, shown, strict=True))
        slack = {Rule.LESS: 1, Rule.GREATER: -1}.get(rule, 0) * random.randint(1, 2)
        regions.append(Region(cells, rule, sum(shown) + slack))
    random.shuffle(pairs)
    return Puzzle([(grid[first], grid[second]) for first, second in pairs], regions)


def disguised(puzzle: Puzzle, random: Random) -> Puzzle:
    """The same puzzle rotated or mirrored, with its tray and regions shuffled."""
    transpose, flip_rows, flip_columns = (random.random() < 0.5 for _ in range(3))
    last = max(max(cell) for cell in puzzle.cells)

    def moved(cell: Cell) -> Cell:
        row, column = cell[::-1] if transpose else cell
        return last - row if flip_rows else row, last - column if flip_columns else column

    regions = [replace(region, cells=tuple(map(moved, region.cells))) for region in puzzle.regions]
    tray = [domino[::-1] if random.random() < 0.5 else domino for domino in puzzle.dominoes]
    return Puzzle(random.sample(tray, len(tray)), random.sample(regions, len(regions)), name=puzzle.name)


def slipped(puzzle: Puzzle, random: Random) -> Puzzle:
    """A copy with one number off by one: a target, or a half of a domino."""
    regions, tray = list(puzzle.regions), list(puzzle.dominoes)
    with_target = [index for index, region in enumerate(regions) if region.rule.has_target]
    step = random.choice((-1, 1))
    if with_target and random.random() < 0.5:
        index = random.choice(with_target)
        regions[index] = replace(regions[index], target=abs(regions[index].target + step))
    else:
        index = random.randrange(len(tray))
        kept, changed = random.sample(tray[index], 2)
        tray[index] = kept, changed + step if 0 <= changed + step <= 6 else changed - step
    return Puzzle(tray, regions, name=puzzle.name)


def _blob(dominoes: int, random: Random) -> list[tuple[Cell, Cell]]:
    pairs: list[tuple[Cell, Cell]] = []
    cells: list[Cell] = []
    while len(pairs) < dominoes:
        first = random.choice(neighbours(random.choice(cells))) if cells else (MAX_SIDE // 2, MAX_SIDE // 2)
        second = random.choice(neighbours(first))
        if first not in cells and second not in cells:
            pairs.append((first, second))
            cells += first, second
    return pairs


def _rectangle(dominoes: int, random: Random) -> list[tuple[Cell, Cell]]:
    """Rows of dominoes, the last of which may be short."""
    across = random.randint(2, 4)
    places = (divmod(index, across) for index in range(dominoes))
    return [((row, 2 * column), (row, 2 * column + 1)) for row, column in places]


def _patches(spare: set[Cell], random: Random, sizes: tuple[int, ...]) -> list[list[Cell]]:
    patches = []
    while spare:
        patch: list[Cell] = []
        choices = sorted(spare)
        for _ in range(random.choice(sizes)):
            if choices:
                patch.append(random.choice(choices))
                spare.remove(patch[-1])
                choices = [other for cell in patch for other in neighbours(cell) if other in spare]
        patches.append(patch)
    return patches


def _region_over(cells: list[Cell], grid: dict[Cell, int], random: Random, free: float) -> Region:
    if random.random() < free:
        return Region(cells)
    roll = random.random()
    if len(cells) > 1 and roll < 0.35:
        grid.update(dict.fromkeys(cells, grid[cells[0]]))
        return Region(cells, Rule.EQUALS)
    if 1 < len(cells) <= 7 and roll < 0.4:
        grid.update(zip(cells, random.sample(range(7), len(cells)), strict=True))
        return Region(cells, Rule.UNEQUAL)
    total = sum(grid[cell] for cell in cells)
    if roll > 0.93:
        return Region(cells, Rule.LESS, total + random.randint(1, 2))
    if roll > 0.86 and total > 1:
        return Region(cells, Rule.GREATER, total - random.randint(1, 2))
    return Region(cells, Rule.SUM, total)
