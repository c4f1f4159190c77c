"""Slips that a person might make in entering a puzzle. They share no code with the repairs that undo them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from pips import load, solve
from pips.puzzle import Cell, Puzzle, Region, Rule, neighbours

Slip = Callable[[Puzzle, Random], Puzzle | None]


def _with_region(puzzle: Puzzle, old: Region, new: Region) -> Puzzle:
    return replace(puzzle, regions=tuple(new if region is old else region for region in puzzle.regions))


def _other_number(number: int, highest: int, by_one: bool, rng: Random) -> int:
    others = (number - 1, number + 1) if by_one else range(highest + 1)
    return rng.choice([other for other in others if other != number and 0 <= other <= highest])


def _target(puzzle: Puzzle, rng: Random, by_one: bool) -> Puzzle | None:
    regions = [region for region in puzzle.regions if region.rule.has_target]
    if not regions:
        return None
    old = rng.choice(regions)
    target = _other_number(old.target, 6 * len(old.cells) + 1, by_one, rng)
    return _with_region(puzzle, old, replace(old, target=target))


def _half(puzzle: Puzzle, rng: Random, by_one: bool) -> Puzzle:
    tray = list(puzzle.dominoes)
    index = rng.randrange(len(tray))
    kept, wrong = rng.sample(tray[index], 2)
    tray[index] = (kept, _other_number(wrong, 6, by_one, rng))
    return replace(puzzle, dominoes=tuple(tray))


def _kind(puzzle: Puzzle, rng: Random) -> Puzzle:
    old = rng.choice(puzzle.regions)
    rule = rng.choice([rule for rule in Rule if rule is not old.rule])
    target = old.target if old.rule.has_target else rng.randint(0, 6 * len(old.cells))
    return _with_region(puzzle, old, Region(old.cells, rule, target))


def _cell(puzzle: Puzzle, rng: Random) -> Puzzle | None:
    """A cell painted in a neighbour's colour. A ruled region keeps a cell, or its badge would be lost too."""
    region_of = puzzle.region_of()
    cell = rng.choice(puzzle.cells)
    source = puzzle.regions[region_of[cell]]
    beside = [other for other in neighbours(cell) if other in region_of and other not in source.cells]
    if not beside or (len(source.cells) == 1 and source.rule is not Rule.EMPTY):
        return None
    home = puzzle.regions[region_of[rng.choice(beside)]]
    regions = [
        replace(region, cells=cells)
        for region in puzzle.regions
        if (cells := (*region.cells, cell) if region is home else tuple(c for c in region.cells if c != cell))
    ]
    return replace(puzzle, regions=tuple(regions))


def _square_off(puzzle: Puzzle, rng: Random) -> Puzzle:
    """A cell painted on one of the eight squares around it. If a cell is there, the two trade places."""
    row, column = cell = rng.choice(puzzle.cells)
    other = rng.choice([(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c])
    moved = [
        [{cell: other, other: cell}.get(each, each) for each in region.cells] for region in puzzle.regions
    ]
    top, left = _corner(each for cells in moved for each in cells)
    regions = [
        replace(region, cells=tuple((r - top, c - left) for r, c in cells))
        for region, cells in zip(puzzle.regions, moved, strict=True)
    ]
    return replace(puzzle, regions=tuple(regions))


def _corner(cells: Iterable[Cell]) -> Cell:
    top, left = map(min, zip(*cells, strict=True))
    return top, left


SLIPS: dict[str, Slip] = {
    "target off by one": lambda puzzle, rng: _target(puzzle, rng, by_one=True),
    "half off by one": lambda puzzle, rng: _half(puzzle, rng, by_one=True),
    "any target": lambda puzzle, rng: _target(puzzle, rng, by_one=False),
    "any half": lambda puzzle, rng: _half(puzzle, rng, by_one=False),
    "kind of rule": _kind,
    "cell in next region": _cell,
    "cell one square off": _square_off,
}


def essence(puzzle: Puzzle) -> object:
    """Equal for puzzles that a player could not tell apart."""
    top, left = _corner(puzzle.cells)
    rules = set()
    for region in puzzle.regions:
        cells = [(row - top, column - left) for row, column in region.cells]
        groups = [[cell] for cell in cells] if region.rule is Rule.EMPTY else [cells]
        rules |= {(region.badge, *group) for group in groups}
    return sorted(map(sorted, puzzle.dominoes)), rules


def real_puzzles(days: Path, *, held_out: bool) -> list[Puzzle]:
    """Every fourth day is held out, and the ranking is fitted to the rest."""
    paths = [path for at, path in enumerate(sorted(days.glob("*.json"))) if (at % 4 == 1) == held_out]
    return [puzzle for path in paths for puzzle in load(path)]


def slipped(puzzles: Sequence[Puzzle], kind: str, seeds: int) -> Iterator[tuple[Puzzle, Puzzle]]:
    """Each puzzle beside itself with a slip, once for each seed where that leaves no solution."""
    for seed in range(seeds):
        rng = Random(f"{kind} {seed}")
        for puzzle in puzzles:
            if (typed := SLIPS[kind](puzzle, rng)) and not solve(typed):
                yield puzzle, typed
