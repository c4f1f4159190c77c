"""The first form of a puzzle, which may well have many solutions.

Tile the board, plan regions and their kinds of rule, deal dominoes that suit the plans, and then read each
target off the pips.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from pips.generator.draft import Draft
from pips.generator.planted import Planted
from pips.generator.shapes import random_tiling
from pips.generator.style import PLAIN, Kind, Style, fitted, random_pips, suits
from pips.generator.uniqueness import NODES, random_solution, skipped_if_slow
from pips.limits import MAX_PIPS
from pips.puzzle import (
    Cell,
    Domino,
    Placement,
    Puzzle,
    Region,
    Rule,
    Solution,
    domino_kind,
    grid_of,
    neighbours,
)
from pips.search import solve
from pips.search.deadline import Deadline
from pips.verify import rule_holds

# The two cells of one domino of the tiling.
_Slot = tuple[Cell, Cell]
# A region whose target is still to be set.
_Plan = tuple[Rule, list[Cell]]
# For each cell, the pips that would suit its rule best, and how much that matters.
_Preferences = dict[Cell, tuple[int, int]]
_ORIENTED_DOMINOES: list[Domino] = list(product(range(MAX_PIPS + 1), range(MAX_PIPS + 1)))
_TILINGS_COMPARED = 6
_WEIGHT_OF_A_GIVEN_RULE = 100


def new_planted(cells: list[Cell], style: Style, rng: Random) -> Planted | None:
    """None when the regions that the style features find no room, or no dominoes."""
    slots = random_tiling(cells, rng)
    free = _from_the_middle(cells) if style.features else cells
    featured = []
    for kind in style.features:
        if not (plan := _plan(kind, free, slots, rng)):
            return None
        featured.append(plan)
        free = rng.sample(rest := [cell for cell in free if cell not in plan[1]], len(rest))
    plans = [*featured, *_plans(free, slots, style, rng)]
    placements = _dealt(slots, _preferences(plans, rng), (), rng)
    grid = grid_of(placements)
    if not all(suits(rule, [grid[cell] for cell in group]) for rule, group in featured):
        return None
    regions = _ruled(plans, grid, rng)
    return Planted(placements, grid, regions, _mix(plans), style, frozenset(regions[: len(featured)]))


def planted_on(draft: Draft, solution: Solution | None, rng: Random, deadline: Deadline) -> Planted:
    """A first form for a draft. `solution` is any one of its solutions, or None if its tray is not whole.

    Dominoes that are dealt to fill the tray may break some of the draft's rules. Those rules count as lost.
    """
    if solution:
        solution = random_solution(
            replace(solution, puzzle=Puzzle(draft.dominoes, draft.regions)), rng, deadline
        )
    slots = [placement.cells for placement in solution] if solution else _tiling_for(draft, rng)
    blanks: list[_Plan] = [(Rule.EMPTY, [cell]) for cell in draft.free]
    plans = _plans(draft.free, slots, PLAIN, rng) if draft.is_sparse else blanks
    if solution:
        placements = _meeting(plans, draft, solution, deadline).placements
    else:
        preferences = _preferences(plans, rng)
        for region in draft.ruled:
            wanted = [(pips, _WEIGHT_OF_A_GIVEN_RULE) for pips in random_pips(region, rng)]
            preferences.update(zip(region.cells, wanted, strict=True))
        placements = _dealt(slots, preferences, draft.dominoes, rng)
    grid = grid_of(placements)
    given = [
        region if rule_holds(region, values) else fitted(region.cells, values, region.rule, rng)
        for region in draft.ruled
        for values in [[grid[cell] for cell in region.cells]]
    ]
    mix = _mix(plans) + Counter((region.rule, len(region.cells)) for region in draft.ruled)
    regions = (*given, *_ruled(plans, grid, rng))
    return Planted(placements, grid, regions, mix, PLAIN, frozenset(draft.ruled), tray=draft.dominoes)


def _from_the_middle(cells: list[Cell]) -> list[Cell]:
    rows, columns = map(sum, zip(*cells, strict=True))
    size = len(cells)
    return sorted(cells, key=lambda cell: abs(size * cell[0] - rows) + abs(size * cell[1] - columns))


def _mix(plans: Iterable[_Plan]) -> Counter[Kind]:
    return Counter((rule, len(group)) for rule, group in plans)


def _ruled(plans: Iterable[_Plan], grid: dict[Cell, int], rng: Random) -> tuple[Region, ...]:
    return tuple(fitted(group, [grid[cell] for cell in group], rule, rng) for rule, group in plans)


def _tiling_for(draft: Draft, rng: Random) -> list[_Slot]:
    """Half the time, a tiling with few dominoes inside the given regions, where they could be turned round.

    Not always, since some rules can be met only with a domino inside them.
    """
    if rng.random() < 0.5:
        return random_tiling(draft.cells, rng)
    home = {cell: region for region in draft.ruled for cell in region.cells}

    def inside(cell: Cell, other: Cell) -> bool:
        return cell in home and home[cell] is home.get(other)

    def trouble(slots: list[_Slot]) -> int:
        held = Counter(home[cell] for cell, other in slots if inside(cell, other))
        return sum(number - (region.rule is Rule.EQUALS) for region, number in held.items())

    return min((random_tiling(draft.cells, rng, inside) for _ in range(_TILINGS_COMPARED)), key=trouble)


def _meeting(plans: list[_Plan], draft: Draft, solution: Solution, deadline: Deadline) -> Solution:
    """A solution that meets as many of the planned = regions as it can. A random one would meet few."""
    regions, free = list(draft.ruled), set(draft.free)
    for group in (group for rule, group in plans if rule is Rule.EQUALS):
        more = [*regions, Region(group, Rule.EQUALS)]
        blanks = [Region([cell]) for cell in sorted(free.difference(group))]
        with skipped_if_slow(deadline):
            if found := solve(
                Puzzle(draft.dominoes, more + blanks), timeout=deadline.left(), max_nodes=NODES
            ):
                solution, regions, free = found, more, free.difference(group)
    return solution


def _plans(cells: Sequence[Cell], slots: list[_Slot], style: Style, rng: Random) -> list[_Plan]:
    """Connected groups that cover the cells, the largest laid first while there is room for them."""
    free = rng.sample(cells, len(cells))
    plans: list[_Plan] = []
    supply = style.kinds(len(slots), rng)
    while free:
        kinds: list[Kind] = []
        while sum(size for _, size in kinds) < len(free):
            kinds.append(next(supply))
        for kind in sorted(kinds, key=lambda kind: -kind[1]):
            if plan := _plan(kind, free, slots, rng):
                plans.append(plan)
                free = [cell for cell in free if cell not in plan[1]]
    return plans


def _plan(kind: Kind, free: list[Cell], slots: list[_Slot], rng: Random) -> _Plan | None:
    """A group grown from the first of the free cells that has room."""
    rule, size = kind
    partner = dict(slots) | {second: first for first, second in slots}
    for start in free:
        group = [start]
        while len(group) < size:
            edge = [near for cell in group for near in neighbours(cell) if near in free and near not in group]
            # A domino inside one region can be turned round for a second solution, unless it is a double.
            # So only an equal region may hold one, and only one, since a second would be the same double.
            if rule is not Rule.EQUALS or any(partner[cell] in group for cell in group):
                edge = [cell for cell in edge if partner[cell] not in group]
            if not edge:
                break
            # Published regions are mostly bars and blocks.
            group.append(min(rng.choices(edge, k=4), key=lambda cell: _box([*group, cell])))
        else:
            return rule, group
    return None


def _box(cells: list[Cell]) -> int:
    rows, columns = zip(*cells, strict=True)
    return len(set(rows)) * len(set(columns))


def _dealt(
    slots: list[_Slot], preferences: _Preferences, given: Sequence[Domino], rng: Random
) -> tuple[Placement, ...]:
    """Lay the given dominoes where they fit best. Then deal unused ones, strongest preferences first."""

    def miss(slot: _Slot, pips: Domino) -> int:
        (first, first_weight), (second, second_weight) = preferences[slot[0]], preferences[slot[1]]
        return abs(pips[0] - first) * first_weight + abs(pips[1] - second) * second_weight

    laid: dict[_Slot, Domino] = {}
    for domino in given:
        options = [(slot, pips) for slot in slots if slot not in laid for pips in (domino, domino[::-1])]
        laid.update([min(rng.sample(options, len(options)), key=lambda option: miss(*option))])
    stock = rng.sample(_ORIENTED_DOMINOES, len(_ORIENTED_DOMINOES))
    for slot in sorted(slots, key=lambda slot: -preferences[slot[0]][1] - preferences[slot[1]][1]):
        if slot not in laid:
            used = set(map(domino_kind, laid.values()))
            stock = [option for option in stock if domino_kind(option) not in used]
            laid[slot] = min(stock, key=lambda pips: miss(slot, pips))
    return tuple(map(Placement._make, laid.items()))


def _preferences(plans: list[_Plan], rng: Random) -> _Preferences:
    preferences = {}
    values = range(MAX_PIPS + 1)
    asked = Counter[int]()
    for rule, group in plans:
        if rule is Rule.EQUALS:
            wanted, weight = [min(rng.sample(values, 3), key=asked.__getitem__)] * len(group), 20
        elif rule is Rule.UNEQUAL:
            wanted, weight = rng.sample(values, len(group)), 8
        elif rule is Rule.LESS or rule is Rule.GREATER:
            wanted, weight = [rng.choice(values[:3] if rule is Rule.LESS else values[-3:]) for _ in group], 2
        elif rule is Rule.SUM and len(group) > 1 and (len(group) > 4 or rng.random() < 0.4):
            # Setters like sums near the ends of their range, which give a player somewhere to start.
            wanted, weight = [rng.choice((0, 0, 1, 5, 6, 6))] * len(group), 2
        else:
            wanted, weight = [rng.choice(values) for _ in group], 0
        asked.update(wanted if weight else ())
        preferences.update({cell: (pips, weight) for cell, pips in zip(group, wanted, strict=True)})
    return preferences
