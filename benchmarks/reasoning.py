"""Explain and hint the published puzzles, and print how long the explanations are to read and to find.

Run as `python -m benchmarks.reasoning`. docs/techniques.md has the figures. Times are CPU time.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import TypeVar

from benchmarks import DAYS, SHARED
from pips.formats import load
from pips.puzzle import Puzzle, Region
from pips.reasoning import Explanation, explain, hint
from pips.search import solve
from tests.reasoning.options import option_faults

_Result = TypeVar("_Result")

_LONG = 200
_LOOSE_BOARDS = SHARED / "boards" / "slow.jsonl"


def timed(label: str, operation: Callable[[Puzzle], _Result], puzzles: Iterable[Puzzle]) -> list[_Result]:
    """The result for each puzzle. It prints the median time and the worst."""
    results, milliseconds = [], []
    for puzzle in puzzles:
        clear_caches()
        start = time.process_time()
        results.append(operation(puzzle))
        milliseconds.append(1000 * (time.process_time() - start))
    row(f"{label}, median and worst ms", f"{median(milliseconds):.1f}, {max(milliseconds):.0f}")
    return results


def clear_caches() -> None:
    """What one puzzle worked out must not speed up the next."""
    for module in [module for name, module in sys.modules.items() if name.startswith("pips.reasoning")]:
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def words_a_domino(explanation: Explanation) -> list[int]:
    """For each placement, the words of all the steps since the one before."""
    counts, words = [], 0
    for step in explanation.steps:
        words += len(step.text.split())
        if step.place:
            counts.append(words)
            words = 0
    return counts


def variant(puzzle: Puzzle) -> Puzzle:
    """A puzzle that nobody has read: the pips are permuted, and each target is moved to suit a solution."""
    pips = Random(puzzle.name).sample(range(7), 7)
    grid = {cell: half for move in solve(puzzle) or () for cell, half in zip(*move, strict=True)}
    regions = []
    for region in puzzle.regions:
        target = region.target + sum(pips[grid[cell]] - grid[cell] for cell in region.cells)
        regions.append(
            Region(region.cells, region.rule, max(target, 0)) if region.rule.has_target else region
        )
    tray = [(pips[first], pips[second]) for first, second in puzzle.dominoes]
    return Puzzle(tray, regions, name=puzzle.name)


def row(label: str, figure: str, goal: str = "") -> None:
    print(f"{label:<70}{figure:>12}{goal:>7}", flush=True)


def report_steps(explained: list[tuple[Puzzle, Explanation]]) -> None:
    words = [words_a_domino(explanation) for _, explanation in explained]
    kinds = {puzzle.name: [step.kind for step in explanation.steps] for puzzle, explanation in explained}
    faults = [fault for puzzle, each in explained for fault in option_faults(puzzle, each.to_json()["steps"])]
    choices = sum(each.count("choice") for each in kinds.values())
    row(f"Of {len(explained)} medium and hard puzzles:", "", "goal")
    row(f"Choices, of {choices}, that hide a failing option", str(len(faults)), "0")
    searched = fmean("search" in each for name, each in kinds.items() if name.endswith("hard"))
    row("Hard puzzles with a search step", f"{searched:.1%}", "8%")
    row("Mean words a domino", f"{fmean(count for each in words for count in each):.1f}", "33")
    row("Puzzles with a what-if", f"{fmean('what-if' in each for each in kinds.values()):.1%}", "13%")
    long = fmean(max(each) > _LONG for each in words)
    row(f"Puzzles in which one domino takes over {_LONG} words", f"{long:.1%}", "8%")
    row("The most words for one domino", str(max(map(max, words))), "450")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", nargs="?", type=Path, default=DAYS, help="a folder of published days")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth day")
    parser.add_argument("--start", type=int, default=0, metavar="N", help="pass over the first N days")
    parser.add_argument("--variants", action="store_true", help="permute the pips, for a fresh test")
    options = parser.parse_args()
    paths = sorted(options.days.glob("*.json"))[options.start :: options.every]
    puzzles = [puzzle for path in paths for puzzle in load(path)]
    if not puzzles:
        parser.error(f"there are no days in {options.days}")
    if options.variants:
        puzzles = [each for each in map(variant, puzzles) if solve(each)]
    explanations = timed(f"Explanation of {len(puzzles)} puzzles", explain, puzzles)
    timed("First hint", hint, puzzles)
    if _LOOSE_BOARDS.exists():
        loose = [puzzle for puzzle in load(_LOOSE_BOARDS) if puzzle.name.startswith("real-drop")]
        timed(f"Explanation of {len(loose)} boards that lack a rule or two", explain, loose)
    explained = zip(puzzles, explanations, strict=True)
    report_steps(
        [(puzzle, explanation) for puzzle, explanation in explained if not puzzle.name.endswith("easy")]
    )


if __name__ == "__main__":
    main()
