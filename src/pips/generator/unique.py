"""Change a draft until the planted solution is the only one, and keep it so."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from pips.errors import OutOfTime
from pips.generator.draft import Draft
from pips.generator.style import looks_real
from pips.puzzle import Cell, Region, Rule, Solution
from pips.search import count, solve
from pips.verify import rule_holds

# Budgets are in nodes and never in seconds, so that a seed gives the same puzzle on any machine.
_NODES = 5_000
_CHANGES_TO_WEIGH = 5
_TRIES_PER_RIVAL = 80


def made_unique(draft: Draft, rng: Random) -> Draft | None:
    """Find a rival solution, change a rule so that it fails, and repeat. None when that gets nowhere."""
    with suppress(OutOfTime):
        current = _with_one_tiling(draft, rng)
        for step in range(3 * len(draft.grid)):
            if current is None or (rival := _rival(current, rng)) is None:
                return current
            # The longer it takes, the more the firmness of a rule counts against its looks.
            current = _ruling_out(rival.grid, current, 10 + step, rng)
    return None


def wandered(draft: Draft, tries: int, firmness: int, rng: Random, *, nodes: int, leeway: int = 0) -> Draft:
    """Try changes at random, and keep each that leaves one solution and costs at most `leeway` more.

    No change may make that harder to prove, unless the proof stays within `nodes`.
    """
    cells = list(draft.grid)
    cost = draft.cost(firmness)
    allowed = _nodes_to_prove(draft, nodes)
    for _ in range(tries):
        cell = rng.choice(cells)
        varied = draft.exchanged(cell, rng) if rng.random() < 0.3 else draft.varied(cell, rng)
        if varied is None or (new_cost := varied.cost(firmness)) > cost + leeway:
            continue
        if (looks_real(varied.regions) or not looks_real(draft.regions)) and is_unique(varied, allowed):
            draft, cost, allowed = varied, new_cost, _nodes_to_prove(varied, nodes)
    return draft


def is_unique(draft: Draft, nodes: int) -> bool:
    """Whether the search proves within so many nodes that there is only one solution."""
    with suppress(OutOfTime):
        return count(draft.puzzle(), limit=2, max_nodes=nodes) == 1
    return False


def _nodes_to_prove(draft: Draft, at_least: int) -> int:
    nodes = at_least
    while nodes < _NODES and not is_unique(draft, nodes):
        nodes += nodes // 2 + 1
    return nodes


def _with_one_tiling(draft: Draft, rng: Random) -> Draft | None:
    """No rule can tell apart two solutions with the same pips, so there the dominoes have to move."""
    for _ in draft.grid:
        every_number_given = tuple(Region([cell], Rule.SUM, pips) for cell, pips in draft.grid.items())
        rival = _rival(replace(draft, regions=every_number_given), rng)
        if rival is None:
            return draft
        planted = {placement.cells for placement in draft.placements}
        cells = [cell for each in rival if each.normalized().cells not in planted for cell in each.cells]
        options = [draft.exchanged(rng.choice(sorted(cells)), rng) for _ in range(_CHANGES_TO_WEIGH)]
        draft = min(options, key=lambda option: option.cost(0))
    return None


def _rival(draft: Draft, rng: Random) -> Solution | None:
    puzzle = draft.puzzle()
    for placement in rng.sample(draft.placements, len(draft.placements)):
        if solution := solve(puzzle, without=[placement], max_nodes=_NODES):
            return solution
    return None


def _ruling_out(rival: dict[Cell, int], draft: Draft, firmness: int, rng: Random) -> Draft | None:
    """The cheapest of a few changes that the rival's pips fail."""
    differing = [cell for cell, pips in draft.grid.items() if rival[cell] != pips]
    changes = []
    for _ in range(_TRIES_PER_RIVAL):
        varied = draft.varied(rng.choice(differing), rng)
        if varied and not all(rule_holds(r, [rival[cell] for cell in r.cells]) for r in varied.regions):
            changes.append(varied)
            if len(changes) == _CHANGES_TO_WEIGH:
                break
    return min(changes, key=lambda change: change.cost(firmness), default=None)
