"""Explain, hint and rate every real puzzle, and print the figures that the reasoner is held to.

Run as `python -m benchmarks.reasoning`. Times are CPU time, from one pass in one process.
"""

import argparse
import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import correlation, fmean, median
from time import process_time
from typing import NamedTuple, TypeVar

from benchmarks import DAYS
from pips.formats import LEVELS, load
from pips.puzzle import Puzzle, Region
from pips.reasoning import GRADES, Explanation, explain, hint, rate
from pips.search import count
from pips.verify import is_solution

_Result = TypeVar("_Result")


class Rated(NamedTuple):
    day: str
    level: int
    dominoes: int
    score: float
    grade: str
    needs_trial: bool


def timed(work: Callable[[Puzzle], _Result], puzzles: Sequence[Puzzle]) -> tuple[list[_Result], str]:
    results, seconds = [], []
    for puzzle in puzzles:
        start = process_time()
        results.append(work(puzzle))
        seconds.append(process_time() - start)
    seconds.sort()
    figures = median(seconds), seconds[math.ceil(0.99 * len(seconds)) - 1], seconds[-1]
    return results, "median {:.1f} ms, p99 {:.0f} ms, worst {:.0f} ms".format(
        *(1000 * each for each in figures)
    )


def show(label: str, figure: str, target: str = "") -> None:
    print(f"  {label:<48}{figure}{f'  (target: {target})' if target else ''}")


def share(flags: Sequence[bool]) -> str:
    return f"{fmean(flags):.1%} ({sum(flags):,} of {len(flags):,})" if flags else "none to compare"


def report_explanations(puzzles: Sequence[Puzzle]) -> list[Explanation]:
    explanations, times = timed(explain, puzzles)
    both = list(zip(puzzles, explanations, strict=True))
    kinds = [{step.kind for step in each.steps} for each in explanations]
    unique = [used for puzzle, used in zip(puzzles, kinds, strict=True) if count(puzzle, limit=2) == 1]
    steps = [step for each in explanations for step in each.steps]
    ends = [
        is_solution(puzzle, [move for step in each.steps for move in step.place]) for puzzle, each in both
    ]
    print("Explain")
    show("ends in a verified solution", share(ends), "all")
    show(
        "one-solution puzzles with no what-if or search",
        share([used == {"deduction"} for used in unique]),
        "85%",
    )
    show("puzzles with a search step", share(["search" in used for used in kinds]), "at most 1%")
    per_domino = median(len(each.steps) / len(puzzle.dominoes) for puzzle, each in both)
    show("median steps per domino", f"{per_domino:.2f}", "at most 2.5")
    show("steps of at most 50 words", share([len(step.text.split()) <= 50 for step in steps]), "95%")
    if chains := [len(step.chain) - 1 for step in steps if step.chain]:
        show("links in a what-if", f"median {median(chains):g}, longest {max(chains)}")
    show("time", times, "100 ms, 1 s")
    return explanations


def report_hints(puzzles: Sequence[Puzzle], explanations: Sequence[Explanation]) -> None:
    """Positions part way are random parts of a solution, so they are not ones that the reasoner chose."""
    rng = Random(0)
    solutions = [[move for step in each.steps for move in step.place] for each in explanations]
    positions = [
        puzzle.with_placed(rng.sample(moves, rng.randrange(len(moves))))
        for puzzle, moves in zip(puzzles, solutions, strict=True)
    ]
    print("Hint")
    show("time from the empty board", timed(hint, puzzles)[1], "50 ms")
    show("time from part way", timed(hint, positions)[1], "50 ms")


def report_ratings(puzzles: Sequence[Puzzle]) -> None:
    ratings, times = timed(rate, puzzles)
    rated = [
        Rated(day, LEVELS.index(level), len(puzzle.dominoes), each.score or 0, each.grade or "", trial)
        for puzzle, each in zip(puzzles, ratings, strict=True)
        for day, _, level in [puzzle.name.rpartition("/")]
        for trial in [each.what_ifs + each.searches > 0]
    ]
    rng = Random(0)
    unmoved = [
        rate(mirrored(puzzle, rng)).score == each.score for puzzle, each in zip(puzzles, rated, strict=True)
    ]
    print("Rate")
    show("days on which easy scores below hard", share(easy_below_hard(rated)), "97%")
    levels = [each.level for each in rated]
    show(
        "rank correlation with the level",
        f"{rank_correlation([each.score for each in rated], levels):.3f}",
        "0.85",
    )
    show(
        "the same for the domino count alone",
        f"{rank_correlation([each.dominoes for each in rated], levels):.3f}",
    )
    show("pairs of one size with the what-if board above", share(trial_above_plain(rated)), "all")
    show("same score when mirrored and shuffled", share(unmoved))
    for index, level in enumerate(LEVELS):
        grades = Counter(each.grade for each in rated if each.level == index)
        show(
            f"grades of the published {level} puzzles", ", ".join(f"{grades[name]} {name}" for name in GRADES)
        )
    show("time", times)


def easy_below_hard(rated: Sequence[Rated]) -> list[bool]:
    scores = {(each.day, each.level): each.score for each in rated}
    return [
        score < scores[day, 2] for (day, level), score in scores.items() if not level and (day, 2) in scores
    ]


def trial_above_plain(rated: Sequence[Rated]) -> list[bool]:
    return [
        hard.score > plain.score
        for hard in rated
        if hard.needs_trial
        for plain in rated
        if not plain.needs_trial and plain.dominoes == hard.dominoes
    ]


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float:
    """Spearman's, with tied values sharing their mean rank."""

    def ranks(values: Sequence[float]) -> list[int]:
        ordered = sorted(values)
        return [bisect_left(ordered, value) + bisect_right(ordered, value) for value in values]

    return correlation(ranks(first), ranks(second))


def mirrored(puzzle: Puzzle, rng: Random) -> Puzzle:
    right = max(column for _, column in puzzle.cells)
    regions = [
        Region([(row, right - column) for row, column in region.cells], region.rule, region.target)
        for region in puzzle.regions
    ]
    return Puzzle(rng.sample(puzzle.dominoes, len(puzzle.dominoes)), rng.sample(regions, len(regions)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", nargs="?", type=Path, default=DAYS, help="a folder of published days")
    days = parser.parse_args().days
    puzzles = [puzzle for path in sorted(days.glob("*.json")) for puzzle in load(path)]
    if not puzzles:
        parser.error(f"there are no days in {days}")
    print(f"{len(puzzles)} puzzles")
    report_hints(puzzles, report_explanations(puzzles))
    report_ratings(puzzles)


if __name__ == "__main__":
    main()
