"""Change a puzzle until the planted solution is the only one, and keep it so."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from pips.errors import OutOfTime
from pips.generator.planted import Planted
from pips.generator.shapes import random_tiling
from pips.puzzle import Cell, Placement, Puzzle, Region, Rule, Solution
from pips.search import count, solve
from pips.search.deadline import Deadline
from pips.verify import rule_holds

# Budgets are in nodes and never in seconds, so that a seed gives the same puzzle on any machine.
NODES = 5_000
MANY = 10**9
_CHANGES_TO_WEIGH = 5
_TRIES_PER_RIVAL = 80
_MOST_EXCHANGES = 12
_DEALS_PER_CELL = 20


def made_unique(planted: Planted, rng: Random, deadline: Deadline) -> Planted | None:
    """Find a rival solution, change a rule so that it fails, and repeat. None when that gets nowhere."""
    with skipped_if_slow(deadline):
        current = with_one_tiling(planted, rng, deadline)
        for step in range(3 * len(planted.grid)):
            if current is None or (rival := _rival(current, rng, deadline)) is None:
                return current
            # The longer it takes, the more the strictness of a rule counts against its looks.
            current = _ruling_out(rival.grid, current, 10 + step, rng)
    return None


@contextmanager
def skipped_if_slow(deadline: Deadline) -> Iterator[None]:
    """Leave the block when a search in it uses up its nodes. Only the clock still raises OutOfTime."""
    try:
        yield
    except OutOfTime:
        deadline.left()


def improved(
    planted: Planted,
    tries: int,
    strictness: int,
    rng: Random,
    deadline: Deadline,
    *,
    nodes: int,
    leeway: int = 0,
) -> Planted:
    """Try random changes, and keep each that leaves one solution and costs at most `leeway` more.

    The search must be able to prove that there is one solution within `nodes`, or within what it needed
    before the change, so that the puzzle never drifts towards being very hard.
    """
    cells = list(planted.grid)
    cost = planted.cost(strictness)
    allowed = _nodes_to_prove(planted, nodes, deadline)
    for _ in range(tries):
        deadline.left()
        changed = planted.changed(rng.choice(cells), rng)
        if changed is None or (new_cost := changed.cost(strictness)) > cost + leeway:
            continue
        if (changed.looks_real() or not planted.looks_real()) and is_unique(changed, allowed, deadline):
            planted, cost, allowed = changed, new_cost, _nodes_to_prove(changed, nodes, deadline)
    return planted


def with_tray_meeting_rules(planted: Planted, rng: Random, deadline: Deadline) -> Planted:
    """Trade dominoes until the given rules hold and none is dealt twice, or as near as it gets."""
    for _ in range(_DEALS_PER_CELL * len(planted.grid)):
        deadline.left()
        if not (faulty := planted.faulty_cells()):
            break
        # Often some other domino must change first, to free the one that is needed.
        other = _traded(planted, rng.choice(faulty if rng.random() < 0.6 else list(planted.grid)), rng)
        planted = other or planted
    return planted


def with_tray_leaving_fewest(planted: Planted, rng: Random, deadline: Deadline) -> Planted:
    """Trade dominoes for others that leave fewer solutions under the same rules."""
    cells = list(planted.grid)
    left = solutions_up_to(MANY, planted.puzzle(), deadline)
    for _ in range(_DEALS_PER_CELL * len(cells)):
        deadline.left()
        if left == 1:
            break
        other = _traded(planted, rng.choice(cells), rng)
        if other and (its_left := solutions_up_to(min(left + 1, MANY), other.puzzle(), deadline)) <= left:
            planted, left = other, its_left
    return planted


def _traded(planted: Planted, cell: Cell, rng: Random) -> Planted | None:
    other = (planted.with_dominoes_moved if rng.random() < 0.25 else planted.with_other_pips)(cell, rng)
    return other if other and other.grid != planted.grid else None


def solutions_up_to(limit: int, puzzle: Puzzle, deadline: Deadline, nodes: int = NODES) -> int:
    """The number of solutions, or `limit` when there are that many or the nodes do not tell."""
    with skipped_if_slow(deadline):
        return count(puzzle, limit=limit, timeout=deadline.left(), max_nodes=nodes)
    return limit


def is_unique(planted: Planted, nodes: int, deadline: Deadline) -> bool:
    """Whether the search proves within so many nodes that there is only one solution."""
    return solutions_up_to(2, planted.puzzle(), deadline, nodes) == 1


def random_solution(solution: Solution, rng: Random, deadline: Deadline) -> Solution:
    """A solution of the same puzzle, chosen at random, where the search would always give the same one.

    Try to lay each domino on a random place, and keep it there if the puzzle can still be solved. If it
    cannot, forbid a random placement of the current solution instead, which also moves to another.
    """
    puzzle = solution.puzzle
    laid: list[Placement] = []
    banned: list[Placement] = []
    tray = rng.sample(puzzle.dominoes, len(puzzle.dominoes))
    for placement in map(Placement, random_tiling(puzzle.cells, rng), tray):
        for placed, without in (([*laid, placement], banned), (laid, [*banned, rng.choice(solution)])):
            with skipped_if_slow(deadline):
                position = puzzle.with_placed(placed)
                if found := solve(position, without=without, timeout=deadline.left(), max_nodes=NODES):
                    solution, laid, banned = found, placed, without
                    break
    return replace(solution, puzzle=puzzle)


def given_numbers(cells: Iterable[Cell], grid: dict[Cell, int]) -> tuple[Region, ...]:
    """A one-cell sum on each cell, which tells the player its pips."""
    return tuple(Region([cell], Rule.SUM, grid[cell]) for cell in cells)


def with_one_tiling(planted: Planted, rng: Random, deadline: Deadline) -> Planted | None:
    """Move dominoes until no other tiling shows the same pips on every cell. None if that fails.

    Rules see only pips, so no rule could tell two such solutions apart.
    """
    for _ in range(_MOST_EXCHANGES):
        rival = _rival(replace(planted, regions=given_numbers(planted.grid, planted.grid)), rng, deadline)
        if rival is None:
            return planted
        own = {placement.normalized().cells for placement in planted.placements}
        cells = sorted(cell for each in rival if each.normalized().cells not in own for cell in each.cells)
        options = [planted.with_dominoes_moved(rng.choice(cells), rng) for _ in range(_CHANGES_TO_WEIGH)]
        moved = [option for option in options if option and option.grid != planted.grid]
        planted = min(moved, key=lambda option: option.cost(0), default=planted)
    return None


def _nodes_to_prove(planted: Planted, at_least: int, deadline: Deadline) -> int:
    nodes = at_least
    while nodes < NODES and not is_unique(planted, nodes, deadline):
        nodes += nodes // 2 + 1
    return nodes


def _rival(planted: Planted, rng: Random, deadline: Deadline) -> Solution | None:
    """Another solution, if there is one. It must do without at least one of the planted placements."""
    puzzle = planted.puzzle()
    for placement in rng.sample(planted.placements, len(planted.placements)):
        if solution := solve(puzzle, without=[placement], timeout=deadline.left(), max_nodes=NODES):
            return solution
    return None


def _ruling_out(rival: dict[Cell, int], planted: Planted, strictness: int, rng: Random) -> Planted | None:
    """The cheapest of a few changes that the rival's pips fail."""
    fixed = {cell for region in planted.kept for cell in region.cells}
    differing = [cell for cell, pips in planted.grid.items() if rival[cell] != pips and cell not in fixed]
    if not differing:
        return None
    changes = []
    for _ in range(_TRIES_PER_RIVAL):
        varied = planted.with_other_rules(rng.choice(differing), rng)
        if varied and not meets(rival, varied.regions):
            changes.append(varied)
            if len(changes) == _CHANGES_TO_WEIGH:
                break
    return min(changes, key=lambda change: change.cost(strictness), default=None)


def meets(grid: dict[Cell, int], regions: Iterable[Region]) -> bool:
    return all(rule_holds(region, [grid[cell] for cell in region.cells]) for region in regions)
