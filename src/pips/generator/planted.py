"""A puzzle in the making: a planted solution, rules that it meets, and the small changes that it allows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from pips.generator.style import Kind, Style, fitted, information, mix_distance, random_pips
from pips.puzzle import (
    Cell,
    Domino,
    Placement,
    Puzzle,
    Region,
    Solution,
    domino_kind,
    grid_of,
    islands,
    neighbours,
)
from pips.verify import rule_holds

_COST_OF_A_LOSS = 5_000


@dataclass(frozen=True, slots=True)
class Planted:
    """Dominoes on a board, and rules that they meet. Each change gives a new one whose rules still hold."""

    placements: tuple[Placement, ...]
    grid: dict[Cell, int]
    regions: tuple[Region, ...]
    mix: Counter[Kind]
    """The mix of regions that was first drawn, which later changes try to stay near."""
    style: Style
    kept: frozenset[Region] = frozenset()
    """Regions that should stay as they are: a draft's own, or those that the style features."""
    may_lose: int = 0
    """How many of the kept regions may be changed all the same."""
    tray: tuple[Domino, ...] | None = None
    """The dominoes that a draft gives. None for a new puzzle."""

    def puzzle(self) -> Puzzle:
        return Puzzle([placement.pips for placement in self.placements], self.regions)

    def shuffled(self, rng: Random) -> Solution:
        """The solution with its tray in a random order, which gives nothing away. A draft's order stays."""
        shuffled = rng.sample(self.placements, len(self.placements))
        rest = [rng.choice((placement, placement.flipped())) for placement in shuffled]
        given = []
        for domino in self.tray or ():
            placement = next(each for each in rest if domino_kind(each.pips) == domino_kind(domino))
            rest.remove(placement)
            given.append(placement if placement.pips == domino else placement.flipped())
        placements = (*given, *rest)
        regions = sorted(self.regions, key=lambda region: region.cells)
        return Solution(Puzzle([placement.pips for placement in placements], regions), placements)

    @property
    def lost(self) -> int:
        """How many of the kept regions have been changed."""
        return len(self.kept.difference(self.regions)) if self.kept else 0

    @property
    def repeats(self) -> int:
        """How many dominoes were dealt though the tray already had them."""
        given = self.tray or ()
        kinds = {domino_kind(placement.pips) for placement in self.placements}
        return len(self.placements) - len(kinds) - len(given) + len(set(map(domino_kind, given)))

    def faulty_cells(self) -> list[Cell]:
        """The cells of lost regions and of repeated dominoes."""
        cells = [cell for region in self.kept.difference(self.regions) for cell in region.cells]
        if self.repeats:
            copies = _kinds(pips for _, pips in self.placements)
            cells += [
                cell for slot, pips in self.placements if copies[domino_kind(pips)] > 1 for cell in slot
            ]
        return sorted(cells)

    @property
    def deals(self) -> bool:
        """Whether dominoes may be traded for others to suit a draft's rules."""
        return self.tray is not None and len(self.tray) < len(self.placements)

    def looks_real(self) -> bool:
        return self.style.allows(self.regions, frozenset() if self.tray is None else self.kept)

    def cost(self, strictness: int) -> int:
        """Lower is better. Straying from the mix and losing a kept region both cost.

        At a positive `strictness`, rules that give more away cost less. At a negative one they cost more.
        """
        looks = 100 * mix_distance(self.regions, self.mix)
        return looks + _COST_OF_A_LOSS * self.lost - strictness * information(self.regions)

    def changed(self, cell: Cell, rng: Random) -> Planted | None:
        """One change of any kind at a cell, or None when the one drawn does not fit."""
        if rng.random() < 0.3:
            return self.with_dominoes_moved(cell, rng)
        if self.deals and rng.random() < (0.8 if self._region_at(cell) in self.kept else 0.1):
            return self.with_other_pips(cell, rng)
        return self.with_other_rules(cell, rng)

    def with_dominoes_moved(self, cell: Cell, rng: Random) -> Planted | None:
        """With the domino at a cell turned round, or swapped with another, and the rules made to fit."""
        placements = list(self.placements)
        here = next(index for index, placement in enumerate(placements) if cell in placement.cells)
        there = rng.choice((here, rng.randrange(len(placements))))
        first, second = placements[here], placements[there]
        placements[here] = Placement(first.cells, second.pips)
        placements[there] = Placement(second.cells, first.flipped().pips)
        grid = grid_of(placements)
        moved = {*first.cells, *second.cells}
        regions = tuple(
            region if moved.isdisjoint(region.cells) else self._refitted(region, grid, rng)
            for region in self.regions
        )
        return self._if_allowed(replace(self, placements=tuple(placements), grid=grid, regions=regions))

    def with_other_pips(self, cell: Cell, rng: Random) -> Planted | None:
        """With other pips in the region at a cell, and so other dominoes. The given ones stay in the tray."""
        old = self._region_at(cell)
        new = self._first_form(old)
        grid = self.grid | dict(zip(new.cells, random_pips(new, rng), strict=True))
        placements = tuple(Placement(cells, (grid[cells[0]], grid[cells[1]])) for cells, _ in self.placements)
        if self.tray and _kinds(self.tray) - _kinds(pips for _, pips in placements):
            return None
        regions = tuple(new if region is old else region for region in self.regions)
        other = replace(self, placements=placements, grid=grid, regions=regions)
        return other if other.repeats <= self.repeats or other.lost < self.lost else None

    def with_other_rules(self, cell: Cell, rng: Random) -> Planted | None:
        """With other rules or borders at a cell."""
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

    def _first_form(self, region: Region) -> Region:
        """The kept region on the same cells, if there is one, so that a lost rule can come back."""
        return next((each for each in self.kept if each.cells == region.cells), region)

    def _refitted(self, region: Region, grid: dict[Cell, int], rng: Random) -> Region:
        first, values = self._first_form(region), [grid[cell] for cell in region.cells]
        if first in self.kept and rule_holds(first, values):
            return first
        return fitted(region.cells, values, region.rule, rng)

    def _recut(self, old: list[Region], groups: Sequence[list[Cell]], rng: Random) -> Planted | None:
        if not self.may_lose and not self.kept.isdisjoint(old):
            return None
        drawn = [self.style.region(group, [self.grid[cell] for cell in group], rng) for group in groups]
        new = [region for region in drawn if region is not None]
        if len(new) < len(drawn) or new == old:
            return None
        others = [region for region in self.regions if region is not old[0] and region is not old[-1]]
        return self._if_allowed(replace(self, regions=(*others, *new)))

    def _if_allowed(self, other: Planted) -> Planted | None:
        return other if other.lost <= max(self.may_lose, self.lost) else None


def _kinds(dominoes: Iterable[Domino]) -> Counter[Domino]:
    return Counter(map(domino_kind, dominoes))
