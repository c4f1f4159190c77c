"""A puzzle in the making: a planted solution, and rules that it meets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from pips.generator.shapes import random_tiling
from pips.generator.style import (
    Kind,
    information,
    mix_distance,
    random_kinds,
    random_region,
    ruled_region,
    suits,
)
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
    islands,
    neighbours,
)

_Plot = tuple[Rule, list[Cell]]
_EVERY_WAY: list[Domino] = list(product(range(MAX_PIPS + 1), range(MAX_PIPS + 1)))


@dataclass(frozen=True, slots=True)
class Draft:
    """`mix` is the mix of regions that was first drawn, which later changes try to stay near."""

    placements: tuple[Placement, ...]
    grid: dict[Cell, int]
    regions: tuple[Region, ...]
    mix: Counter[Kind]

    def puzzle(self) -> Puzzle:
        return Puzzle([placement.pips for placement in self.placements], self.regions)

    def published(self, rng: Random) -> Solution:
        """With the tray shuffled and its dominoes turned at random, so that it gives nothing away."""
        shuffled = rng.sample(self.placements, len(self.placements))
        placements = tuple(rng.choice((placement, placement.flipped())) for placement in shuffled)
        regions = sorted(self.regions, key=lambda region: region.cells)
        return Solution(Puzzle([placement.pips for placement in placements], regions), placements)

    def cost(self, firmness: int) -> int:
        """Lower is better: near the mix, and with firm rules, or with loose ones at a negative firmness."""
        return 100 * mix_distance(self.regions, self.mix) - firmness * information(self.regions)

    def exchanged(self, cell: Cell, rng: Random) -> Draft:
        """The draft with the domino at a cell turned, or swapped with another, and the rules made to fit."""
        placements = list(self.placements)
        here = next(index for index, placement in enumerate(placements) if cell in placement.cells)
        there = rng.choice((here, rng.randrange(len(placements))))
        first, second = placements[here], placements[there]
        placements[here] = Placement(first.cells, second.pips)
        placements[there] = Placement(second.cells, first.flipped().pips)
        grid = grid_of(placements)
        moved = {*first.cells, *second.cells}
        regions = (
            region if moved.isdisjoint(region.cells) else _fitted(region.rule, region.cells, grid, rng)
            for region in self.regions
        )
        return Draft(tuple(placements), grid, tuple(regions), self.mix)

    def varied(self, cell: Cell, rng: Random) -> Draft | None:
        """The draft with other rules or borders at a cell, or None when the change drawn does not fit."""
        own = self._region_at(cell)
        rest = [other for other in own.cells if other != cell]
        beside = [other for other in neighbours(cell) if other in self.grid and other not in own.cells]
        move = rng.choice(("rule", "split", "merge", "cede") if beside else ("rule", "split"))
        if move == "rule":
            return self._recut([own], [list(own.cells)], rng)
        if move == "split":
            return self._recut([own], [[cell], *islands(rest)], rng)
        other = self._region_at(rng.choice(beside))
        if move == "merge":
            return self._recut([own, other], [[*own.cells, *other.cells]], rng)
        return self._recut([own, other], [[cell, *other.cells], *islands(rest)], rng)

    def _region_at(self, cell: Cell) -> Region:
        return next(region for region in self.regions if cell in region.cells)

    def _recut(self, old: list[Region], groups: list[list[Cell]], rng: Random) -> Draft | None:
        drawn = [random_region(group, [self.grid[cell] for cell in group], rng) for group in groups]
        new = [region for region in drawn if region is not None]
        if len(new) < len(drawn) or new == old:
            return None
        kept = [region for region in self.regions if region is not old[0] and region is not old[-1]]
        return replace(self, regions=(*kept, *new))


def first_draft(cells: list[Cell], rng: Random) -> Draft:
    """Plot regions and their rules, then deal the dominoes that suit them. It may have many solutions."""
    slots = random_tiling(cells, rng)
    plots = _plots(slots, rng)
    placements = _dealt(slots, plots, rng)
    grid = grid_of(placements)
    regions = tuple(_fitted(rule, group, grid, rng) for rule, group in plots)
    return Draft(tuple(placements), grid, regions, Counter((rule, len(group)) for rule, group in plots))


def _fitted(rule: Rule, cells: Sequence[Cell], grid: dict[Cell, int], rng: Random) -> Region:
    """The target is read off the pips. Where they do not suit the rule, it becomes a sum."""
    values = [grid[cell] for cell in cells]
    return ruled_region(cells, values, rule if suits(rule, values) else Rule.SUM, rng)


def _plots(slots: list[tuple[Cell, Cell]], rng: Random) -> list[_Plot]:
    """Connected groups that cover the board, the largest laid first while there is room for them."""
    partner = dict(slots) | {second: first for first, second in slots}
    free = rng.sample(sorted(partner), len(partner))
    plots: list[_Plot] = []
    supply = random_kinds(len(slots), rng)
    while free:
        kinds: list[Kind] = []
        while sum(size for _, size in kinds) < len(free):
            kinds.append(next(supply))
        for rule, size in sorted(kinds, key=lambda kind: -kind[1]):
            groups = (_grown(start, size, rule, free, partner, rng) for start in free)
            if group := next((group for group in groups if len(group) == size), None):
                plots.append((rule, group))
                free = [cell for cell in free if cell not in group]
    return plots


def _grown(
    start: Cell, size: int, rule: Rule, free: list[Cell], partner: dict[Cell, Cell], rng: Random
) -> list[Cell]:
    group = [start]
    while len(group) < size:
        edge = [other for cell in group for other in neighbours(cell) if other in free and other not in group]
        # A domino inside one region can be turned round for a second solution, unless it is a double.
        # So only an equal region may hold one, and only one, since a second would be the same double.
        if rule is not Rule.EQUALS or any(partner[cell] in group for cell in group):
            edge = [cell for cell in edge if partner[cell] not in group]
        if not edge:
            break
        group.append(rng.choice(edge))
    return group


def _dealt(slots: list[tuple[Cell, Cell]], plots: list[_Plot], rng: Random) -> list[Placement]:
    """Different dominoes, each as near as is left to what its cells wish for. The fussiest choose first."""
    wishes = _wishes(plots, rng)
    stock = rng.sample(_EVERY_WAY, len(_EVERY_WAY))
    placements = []
    for slot in sorted(slots, key=lambda slot: -wishes[slot[0]][1] - wishes[slot[1]][1]):
        (first, first_weight), (second, second_weight) = wishes[slot[0]], wishes[slot[1]]
        misses = [abs(a - first) * first_weight + abs(b - second) * second_weight for a, b in stock]
        pips = stock[misses.index(min(misses))]
        stock = [way for way in stock if domino_kind(way) != domino_kind(pips)]
        placements.append(Placement(slot, pips))
    return placements


def _wishes(plots: list[_Plot], rng: Random) -> dict[Cell, tuple[int, int]]:
    """For each cell, the pips that it would like, and how much that matters."""
    wishes = {}
    values = range(MAX_PIPS + 1)
    asked = Counter[int]()
    for rule, group in plots:
        if rule is Rule.EQUALS:
            wanted, weight = [min(rng.sample(values, 3), key=asked.__getitem__)] * len(group), 20
        elif rule is Rule.UNEQUAL:
            wanted, weight = rng.sample(values, len(group)), 4
        elif rule is Rule.LESS or rule is Rule.GREATER:
            wanted, weight = [rng.choice(values[:3] if rule is Rule.LESS else values[-3:]) for _ in group], 2
        elif rule is Rule.SUM and len(group) > 1 and rng.random() < 0.4:
            # Setters like sums near the ends of their range, which give a player somewhere to start.
            wanted, weight = [rng.choice((0, 0, 1, 5, 6, 6))] * len(group), 2
        else:
            wanted, weight = [rng.choice(values) for _ in group], 0
        asked.update(wanted if weight else ())
        wishes.update({cell: (pips, weight) for cell, pips in zip(group, wanted, strict=True)})
    return wishes
