"""An oracle too simple to be wrong, and small random puzzles to put to it."""

from hypothesis import strategies as st

from pips import Placement, Puzzle, Region, Rule, is_solution
from pips.puzzle import neighbours


def all_solutions(puzzle):
    """Every way to cover the board that the verifier accepts, as sets of placements."""
    covers = _covers(frozenset(puzzle.cells), list(puzzle.dominoes))
    return {frozenset(cover) for cover in covers if is_solution(puzzle, cover)}


def _covers(cells, tray):
    if not cells:
        yield []
        return
    cell = min(cells)
    for other in cells.intersection(neighbours(cell)):
        for domino in set(tray):
            rest = list(tray)
            rest.remove(domino)
            for cover in _covers(cells - {cell, other}, rest):
                for pips in {domino, domino[::-1]}:
                    yield [Placement((cell, other), pips), *cover]


def as_set(solution):
    return frozenset(placement.normalized() for placement in solution)


def grid_of(placements):
    return frozenset(half for cells, pips in placements for half in zip(cells, pips, strict=True))


@st.composite
def small_puzzles(draw, most=4):
    """Rules that a hidden layout meets or nearly meets, on boards with holes, islands and repeats."""
    random = draw(st.randoms(use_true_random=True))
    spare = {(row, column) for row in range(3) for column in range(4)}
    values = random.sample(range(7), random.randint(1, 7))
    layout = []
    for _ in range(random.randint(1, most)):
        pairs = [(cell, other) for cell in sorted(spare) for other in neighbours(cell) if other in spare]
        if pairs:
            layout.append(Placement(random.choice(pairs), (random.choice(values), random.choice(values))))
            spare -= set(layout[-1].cells)
    grid = dict(sorted(grid_of(layout)))
    placed = layout[: random.choice((0, 0, 0, 1, 2))]
    if random.random() < 0.2:
        placed = [Placement(cells, pips[::-1]) for cells, pips in placed]
    elif not placed and random.random() < 0.1:
        grid[random.choice(sorted(spare))] = grid.pop(random.choice(list(grid)))
    groups = {}
    group_count = random.randint(1, len(grid))
    for cell in grid:
        groups.setdefault(random.randrange(group_count), []).append(cell)
    regions = [_region(cells, [grid[cell] for cell in cells], random) for cells in groups.values()]
    return Puzzle([placement.pips for placement in layout], regions, placed)


def _region(cells, shown, random):
    rules = [Rule.SUM, Rule.SUM, Rule.LESS, Rule.GREATER, Rule.EMPTY]
    rules += [Rule.EQUALS] * 3 if len(set(shown)) == 1 or random.random() < 0.05 else []
    rules += [Rule.UNEQUAL] * 2 if len(set(shown)) == len(shown) or random.random() < 0.05 else []
    rule = random.choice(rules)
    slack = random.choice((0, 1, 1, 2, 3, 5, 50))
    offset = {Rule.LESS: slack, Rule.GREATER: -slack}.get(rule, random.choice((0,) * 12 + (1, -1)))
    return Region(cells, rule, sum(shown) + offset)
