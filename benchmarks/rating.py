"""Set the ratings of real puzzles beside their published levels, or fit the scale to them.

Run as `python -m benchmarks.rating`. Odd days of the month are for fitting, and even days for reporting.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks import DAYS
from pips.formats import LEVELS, load
from pips.puzzle import Puzzle, Region
from pips.reasoning import GRADE_STARTS, GRADES, rate
from pips.reasoning.rating import LEAST_WORK, POINTS_PER_DOUBLING
from tests.reasoning.levels import (
    Rated,
    easy_below_hard,
    is_for_fitting,
    rank_correlation,
    ratings_of,
    trial_above_plain,
)


def mirrored(puzzle: Puzzle, rng: Random) -> Puzzle:
    right = max(column for _, column in puzzle.cells)
    regions = [
        Region([(row, right - column) for row, column in region.cells], region.rule, region.target)
        for region in puzzle.regions
    ]
    return Puzzle(rng.sample(puzzle.dominoes, len(puzzle.dominoes)), rng.sample(regions, len(regions)))


def report(puzzles: Sequence[Puzzle]) -> None:
    rated, rng = ratings_of(puzzles), Random(0)
    levels = [each.level for each in rated]
    unmoved = [rate(mirrored(one, rng)).score == each.score for one, each in zip(puzzles, rated, strict=True)]
    for label, flags in {
        "Days on which easy scores below hard": easy_below_hard(rated),
        "Pairs of one size in which the what-if board scores higher": trial_above_plain(rated),
        "Same score when mirrored and shuffled": unmoved,
    }.items():
        print(f"{label}: {sum(flags):,} of {len(flags):,}")
    by_score = rank_correlation([each.score for each in rated], levels)
    by_size = rank_correlation([each.dominoes for each in rated], levels)
    print(f"Rank correlation with the level: {by_score:.3f} (the domino count alone: {by_size:.3f})")
    for index, level in enumerate(LEVELS):
        grades = Counter(each.grade for each in rated if each.level == index)
        print(f"Published {level}: {', '.join(f'{grades[name]} {name}' for name in GRADES)}")


def fit(puzzles: Sequence[Puzzle]) -> None:
    """Prints the zero of the scale that starts medium and hard nearest to where the levels part."""
    rated = ratings_of(puzzles)
    low, high = (_parting(rated, level) for level in (1, 2))
    excess = (low - GRADE_STARTS["medium"] + high - GRADE_STARTS["hard"]) / 2
    print(f"The levels part at {low:.1f} and {high:.1f}. For reasoning/rating.py:")
    print(f"LEAST_WORK = {LEAST_WORK * 2 ** (excess / POINTS_PER_DOUBLING):.2g}")


def _parting(rated: Sequence[Rated], level: int) -> float:
    """The middle of the scores that put nearly the fewest puzzles on the wrong side of a level."""
    wrong = {
        tenths / 10: sum((each.score >= tenths / 10) != (each.level >= level) for each in rated)
        for tenths in range(1000)
    }
    allowed = min(wrong.values()) + len(rated) / 100
    return fmean(score for score, number in wrong.items() if number <= allowed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", nargs="?", type=Path, default=DAYS, help="a folder of published days")
    parser.add_argument("--fit", action="store_true", help="fit the scale, after the reasoner has changed")
    options = parser.parse_args()
    puzzles = [puzzle for path in sorted(options.days.glob("*.json")) for puzzle in load(path)]
    if not puzzles:
        parser.error(f"there are no days in {options.days}")
    (fit if options.fit else report)([puzzle for puzzle in puzzles if is_for_fitting(puzzle) == options.fit])


if __name__ == "__main__":
    main()
