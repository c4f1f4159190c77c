"""Time the generator, check its promises, set its puzzles beside real ones, and finish real drafts.

Run as `python -m benchmarks.generate`. Without the folder of real days, only our own columns are shown.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import fmean, median
from time import process_time

from benchmarks import DAYS
from pips.errors import PipsError
from pips.formats import LEVELS, load
from pips.generator import generate, generate_rated
from pips.puzzle import Cell, Puzzle, Rule, islands
from pips.reasoning import GRADES
from pips.search import count
from tests.generator.promises import keeps_its_promises, ruled

Figure = Callable[[Sequence[Puzzle]], str]


def boxed(puzzle: Puzzle) -> tuple[set[Cell], int, int]:
    """The cells, moved into the corner, and the height and width of their box."""
    rows, columns = zip(*puzzle.cells, strict=True)
    cells = {(row - min(rows), column - min(columns)) for row, column in puzzle.cells}
    return cells, max(rows) - min(rows) + 1, max(columns) - min(columns) + 1


def fill(puzzle: Puzzle) -> float:
    cells, height, width = boxed(puzzle)
    return len(cells) / (height * width)


def is_symmetric(puzzle: Puzzle) -> bool:
    cells, height, width = boxed(puzzle)
    return cells in (
        {(row, width - 1 - column) for row, column in cells},
        {(height - 1 - row, column) for row, column in cells},
        {(height - 1 - row, width - 1 - column) for row, column in cells},
    )


def has_hole(puzzle: Puzzle) -> bool:
    cells, height, width = boxed(puzzle)
    around = {(row, column) for row in range(-1, height + 1) for column in range(-1, width + 1)}
    return len(islands(around - cells)) > 1


def mean_of(measure: Callable[[Puzzle], float], style: str = ".0%") -> Figure:
    return lambda puzzles: format(fmean(map(measure, puzzles)), style)


def share_of_regions(wanted: Callable[[Rule, int], bool]) -> Figure:
    def figure(puzzles: Sequence[Puzzle]) -> str:
        kinds: list[tuple[Rule, int]] = []
        for region in (region for puzzle in puzzles for region in puzzle.regions):
            size = len(region.cells)
            kinds += [(Rule.EMPTY, 1)] * size if region.rule is Rule.EMPTY else [(region.rule, size)]
        return f"{fmean(wanted(*kind) for kind in kinds):.0%}"

    return figure


FIGURES: dict[str, Figure] = {
    "Dominoes": mean_of(lambda puzzle: len(puzzle.dominoes), ".1f"),
    "15 dominoes or more": mean_of(lambda puzzle: len(puzzle.dominoes) >= 15),
    "A ruled region of 5 cells or more": mean_of(
        lambda one: any(len(each.cells) >= 5 for each in ruled(one))
    ),
    "A ≠ region": mean_of(lambda puzzle: any(region.rule is Rule.UNEQUAL for region in puzzle.regions)),
    "No rule-free cell": mean_of(lambda puzzle: len(ruled(puzzle)) == len(puzzle.regions)),
    "One kind of rule": mean_of(lambda puzzle: len({region.rule for region in ruled(puzzle)}) == 1),
    "Box filled": mean_of(fill),
    "Symmetric": mean_of(is_symmetric),
    "With a hole": mean_of(has_hole),
    "In islands": mean_of(lambda puzzle: len(islands(puzzle.cells)) > 1),
    "Doubles": mean_of(lambda puzzle: fmean(low == high for low, high in puzzle.dominoes)),
    "Regions: one-cell sum": share_of_regions(lambda rule, size: rule is Rule.SUM and size == 1),
    "Regions: larger sum": share_of_regions(lambda rule, size: rule is Rule.SUM and size > 1),
    "Regions: < or >": share_of_regions(lambda rule, _: rule in (Rule.LESS, Rule.GREATER)),
    "Regions: =": share_of_regions(lambda rule, _: rule is Rule.EQUALS),
    "Regions: ≠": share_of_regions(lambda rule, _: rule is Rule.UNEQUAL),
    "Regions: cell with no rule": share_of_regions(lambda rule, _: rule is Rule.EMPTY),
    "Regions of 1 cell": share_of_regions(lambda _, size: size == 1),
    "Regions of 2 cells": share_of_regions(lambda _, size: size == 2),
    "Regions of 3 cells": share_of_regions(lambda _, size: size == 3),
    "Regions of 4 or more": share_of_regions(lambda _, size: size > 3),
}


def timed_batch(grade: str, number: int) -> list[Puzzle]:
    """Makes the puzzles, and prints their row of times."""
    puzzles, times = [], []
    for seed in range(number):
        start = process_time()
        puzzles.append(generate(grade, seed=seed))
        times.append(1000 * (process_time() - start))
    kept = sum(keeps_its_promises(puzzle, grade) for puzzle in puzzles)
    print(f"| {grade} | {kept} of {number} | {median(times):.0f} | {max(times):.0f} |", flush=True)
    return puzzles


def finish_drafts(drafts: Sequence[Puzzle]) -> None:
    """Prints their row of times, and how much had to change."""
    changes, times = [], []
    for draft in drafts:
        start = process_time()
        with suppress(PipsError):
            made = generate_rated(draft=draft, seed=0)
            if count(made.puzzle) == 1 and (made.puzzle.cells, made.puzzle.dominoes) == (
                draft.cells,
                draft.dominoes,
            ):
                changes.append(len(made.changes))
        times.append(1000 * (process_time() - start))
    print(f"| real drafts | {len(changes)} of {len(drafts)} | {median(times):.0f} | {max(times):.0f} |")
    print(f"\nDrafts by number of changes: {dict(sorted(Counter(changes).items()))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=Path, default=DAYS, help="a folder of NYT days")
    parser.add_argument("--count", type=int, default=100, help="puzzles of each grade")
    options = parser.parse_args()
    real = [puzzle for path in sorted(options.days.glob("*.json")) for puzzle in load(path)]
    print("| Grade | Promises kept | Median ms | Worst ms |\n|---|---|---|---|")
    columns: dict[str, list[Puzzle]] = {}
    for grade in GRADES:
        columns[grade] = timed_batch(grade, options.count)
        if real and grade in LEVELS:
            columns[f"NYT {grade}"] = [puzzle for puzzle in real if puzzle.name.endswith(grade)]
    if real:
        finish_drafts([puzzle for puzzle in real if count(puzzle, limit=2) > 1])
    print(f"\n| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for label, figure in FIGURES.items():
        print(f"| {label} | {' | '.join(map(figure, columns.values()))} |")


if __name__ == "__main__":
    main()
