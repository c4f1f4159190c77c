"""Solvable boards with very many solutions, to count."""

from collections.abc import Callable
from random import Random

from pips.puzzle import Puzzle, Region, Rule
from tests.boards.planted import laid_out, planted


def half_the_rules(puzzle: Puzzle, random: Random) -> Puzzle:
    """A puzzle as it stands when half of it has been typed in."""
    dropped = random.sample(puzzle.regions, len(puzzle.regions) // 2)
    regions = [Region(region.cells) if region in dropped else region for region in puzzle.regions]
    return Puzzle(puzzle.dominoes, regions, name=puzzle.name)


def _all_of(rule: Rule, *sizes: int) -> Callable[[int, Random], Puzzle]:
    return lambda dominoes, random: laid_out(dominoes, random, [rule], sizes)


LOOSE: dict[str, Callable[[int, Random], Puzzle]] = {
    "half the rules": lambda dominoes, random: half_the_rules(planted(dominoes, random), random),
    "all unequal": _all_of(Rule.UNEQUAL, 2, 3, 4, 5, 6, 7),
    "big sums": _all_of(Rule.SUM, 6, 8, 10, 12),
    "small sums": _all_of(Rule.SUM, 2, 3, 4),
    "bounds": lambda dominoes, random: laid_out(dominoes, random, [Rule.LESS, Rule.GREATER], (1, 2, 3, 4)),
}
