"""Finish a draft that has its whole tray: pick one of its solutions, and edit rules until no other is left.

An edit makes a rule stricter, splits a region, or gives a rule to cells that had none.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from random import Random

from pips.generator.draft import Draft
from pips.generator.style import suits
from pips.generator.uniqueness import MANY, NODES, given_numbers, meets, random_solution, solutions_up_to
from pips.puzzle import Cell, Puzzle, Region, Rule, Solution, islands, neighbours
from pips.search import solutions
from pips.search.deadline import Deadline

_Regions = tuple[Region, ...]
_Edit = tuple[_Regions, _Regions]
_MOST_LISTED = 512
_DRAWN_AT_RANDOM = 8
_SOLUTIONS_TRIED = 4
_RIVALS_COMPARED = 6


def fewest_edits(draft: Draft, first: Solution, rng: Random, deadline: Deadline) -> Solution | None:
    """Aim at several solutions, and give the one whose edited puzzle loses and adds fewest rules."""
    targets = list(islice(_promising(draft, first, rng, deadline), _SOLUTIONS_TRIED))
    found = []
    for solution in targets or islice(_breaking_one_rule(draft, first, rng, deadline), 3 * _SOLUTIONS_TRIED):
        if edited := edited_towards(solution, draft, deadline):
            regions = {region for region in edited.puzzle.regions if region.rule is not Rule.EMPTY}
            lost, new = len(set(draft.ruled) - regions), len(regions - set(draft.ruled))
            found.append(((lost, new), edited))
            if new <= 1:
                break
    return min(found, key=lambda pair: pair[0])[1] if found else None


def edited_towards(solution: Solution, draft: Draft, deadline: Deadline) -> Solution | None:
    """The same solution, of a puzzle that is edited to have no other. None if no edits do that.

    Adding a rule to a free cell is better than changing one of the maker's. So first pretend that every
    free cell shows its number, and edit the maker's rules only against the rivals that are left even then.
    After that, give the free cells as few rules as will do.
    """
    given = tuple(region for region in solution.puzzle.regions if region.cells[0] not in draft.free)
    ruled = _narrowed(given, given_numbers(draft.free, solution.grid), solution, deadline)
    if ruled is None:
        return None
    filled = _narrowed(tuple(Region([cell]) for cell in draft.free), ruled, solution, deadline)
    if filled is None:
        return None
    return Solution(Puzzle(solution.puzzle.dominoes, ruled + filled), solution.placements)


def _promising(draft: Draft, first: Solution, rng: Random, deadline: Deadline) -> Iterator[Solution]:
    """Solutions to aim at: those whose pips no other solution shares, since rules see only pips.

    First come those that the fewest others match on the free cells, as they need the fewest rules changed.
    """
    listed = list(islice(solutions(first.puzzle, timeout=deadline.left()), _MOST_LISTED + 1))
    if len(listed) > _MOST_LISTED:
        drawn = [random_solution(first, rng, deadline) for _ in range(_DRAWN_AT_RANDOM)]
        tray = first.puzzle.dominoes
        drawn.sort(
            key=lambda one: solutions_up_to(
                MANY, Puzzle(tray, draft.ruled + given_numbers(draft.free, one.grid)), deadline
            )
        )
        yield from (
            one
            for one in drawn
            if solutions_up_to(2, Puzzle(tray, given_numbers(draft.cells, one.grid)), deadline) == 1
        )
        return
    rng.shuffle(listed)
    cells = [*draft.free, *draft.cells]
    pips = []
    for solution in listed:
        deadline.left()
        pips.append(tuple(map(solution.grid.__getitem__, cells)))
    on_free = [each[: len(draft.free)] for each in pips]
    tilings, alike = Counter(pips), Counter(on_free)
    order = sorted(range(len(listed)), key=lambda index: alike[on_free[index]])
    yield from (listed[index] for index in order if tilings[pips[index]] == 1)


def _breaking_one_rule(draft: Draft, first: Solution, rng: Random, deadline: Deadline) -> Iterator[Solution]:
    """Solutions to aim at when every one of the draft's shares its pips with another.

    No stricter rule helps then. So drop one rule, take a solution that this allows, and give the region
    the sum that it has there. Regions where the two tilings differ are tried first.
    """
    tilings = islice(
        solutions(Puzzle(draft.dominoes, given_numbers(draft.cells, first.grid)), timeout=deadline.left()), 2
    )
    first_tiling, *other_tilings = ({placement.normalized() for placement in each} for each in tilings)
    differing = {
        cell for tiling in other_tilings for placement in tiling - first_tiling for cell in placement.cells
    }
    for region in sorted(draft.ruled, key=lambda region: differing.isdisjoint(region.cells)):
        others = tuple(other for other in draft.regions if other is not region)
        loose = draft.without([region])
        start = Solution(Puzzle(loose.dominoes, loose.regions), first.placements)
        for solution in islice(_promising(loose, start, rng, deadline), 2):
            ruled = (*others, _strict_region(list(region.cells), Rule.SUM, solution.grid))
            yield Solution(Puzzle(draft.dominoes, ruled), solution.placements)


def _narrowed(start: _Regions, fixed: _Regions, solution: Solution, deadline: Deadline) -> _Regions | None:
    """Edit `start` until, beside `fixed`, it leaves one solution. Each edit is the one that leaves fewest."""
    grid = solution.grid

    def puzzle(regions: _Regions) -> Puzzle:
        return Puzzle(solution.puzzle.dominoes, regions + fixed)

    regions = start
    for _ in range(len(grid)):
        others = islice(solutions(puzzle(regions), timeout=deadline.left()), _RIVALS_COMPARED)
        rivals = [other.grid for other in others if other != solution]
        if not rivals:
            break
        # Every rival must be ruled out sooner or later. Take the one that differs on the fewest cells, since
        # only the regions over those cells need be tried.
        rival = max(rivals, key=lambda other: len(other.items() & grid.items()))
        fewest, best = MANY + 1, None
        for old, new in sorted(
            _edits(regions, grid, rival), key=lambda edit: (edit[0][0] in start, len(edit[1]))
        ):
            edited = (*(region for region in regions if region not in old), *new)
            if (left := solutions_up_to(min(fewest, MANY), puzzle(edited), deadline, 4 * NODES)) < fewest:
                fewest, best = left, edited
            if fewest == 1:
                break
        if best is None:
            return None
        regions = best
    else:
        return None
    # A later edit may have made an earlier one needless, so try putting each changed region back.
    for first in (region for region in start if region not in regions):
        inside = [region for region in regions if not set(region.cells).isdisjoint(first.cells)]
        undone = (*(region for region in regions if region not in inside), first)
        if sum(len(region.cells) for region in inside) == len(first.cells):
            regions = undone if solutions_up_to(2, puzzle(undone), deadline) == 1 else regions
    return regions


def _edits(regions: _Regions, grid: dict[Cell, int], rival: dict[Cell, int]) -> Iterator[_Edit]:
    """Regions to take out and to put in, such that the grid meets the new ones and the rival does not."""
    blanks = {region.cells[0]: region for region in regions if region.rule is Rule.EMPTY}
    for region in regions:
        if all(grid[cell] == rival[cell] for cell in region.cells):
            continue
        recuts: list[tuple[_Regions, list[list[Cell]]]] = [((region,), cut) for cut in _cuts(region.cells)]
        if region.rule is Rule.EMPTY:
            (cell,) = region.cells
            recuts += [
                ((region, blanks[near]), [[cell, near]]) for near in neighbours(cell) if near in blanks
            ]
        for old, groups in recuts:
            # Pieces keep the rule where they can, since that looks most like what the maker drew.
            rules = [Rule.UNEQUAL] * (region.rule is Rule.UNEQUAL) + [Rule.EQUALS, Rule.SUM]
            for new in dict.fromkeys(
                tuple(_strict_region(group, rule, grid) for group in groups) for rule in rules
            ):
                if not meets(rival, new):
                    yield old, new


def _cuts(cells: Sequence[Cell]) -> Iterator[list[list[Cell]]]:
    """Each division of a region: not at all, along a straight line, or by taking out one or two cells."""
    yield [list(cells)]
    parts: list[Collection[Cell]] = [
        [cell for cell in cells if cell[axis] < line]
        for axis in (0, 1)
        for line in sorted({cell[axis] for cell in cells})[1:]
    ]
    parts += [[cell] for cell in cells]
    parts += [[cell, near] for cell in cells for near in neighbours(cell)[2:] if near in cells]
    seen = [[list(cells)]]
    for part in parts:
        cut = sorted(islands(part) + islands(cell for cell in cells if cell not in part))
        if cut not in seen:
            seen.append(cut)
            yield cut


def _strict_region(cells: list[Cell], rule: Rule, grid: dict[Cell, int]) -> Region:
    values = [grid[cell] for cell in cells]
    return Region(cells, rule if suits(rule, values) else Rule.SUM, sum(values))
