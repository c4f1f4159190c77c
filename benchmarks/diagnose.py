"""Make random slips in real puzzles, and see how well and how fast they are found.

Run as `python -m benchmarks.diagnose`. It takes the days that the ranking was not fitted to, and passes over
slips that leave the puzzle solvable. `--counting` times boards that counting refutes, beside real typos.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from benchmarks import DAYS
from pips import Puzzle, check, diagnose, hint, load
from pips.search.shortage import find_shortage
from tests.boards.slips import SLIPS, essence, real_puzzles, slipped


class Trial(NamedTuple):
    rank: int | None
    repairs: int
    smallest: bool
    seconds: float


def trials(puzzles: Sequence[Puzzle], kind: str, seeds: int) -> Iterator[Trial]:
    for puzzle, typed in slipped(puzzles, kind, seeds):
        start = process_time()
        diagnosis = diagnose(typed)
        seconds = process_time() - start
        true = essence(puzzle)
        ranks = (rank for rank, repair in enumerate(diagnosis.repairs, 1) if essence(repair.puzzle) == true)
        yield Trial(next(ranks, None), len(diagnosis.repairs), diagnosis.smallest, seconds)


def row(label: str, results: Sequence[Trial]) -> str:
    times = sorted(1000 * trial.seconds for trial in results)
    within = [
        fmean(trial.rank is not None and trial.rank <= most for trial in results) for most in (10**9, 1, 3)
    ]
    figures = [
        str(len(results)),
        *(f"{share:.1%}" for share in within),
        f"{fmean(trial.smallest for trial in results):.1%}",
        f"{median(trial.repairs for trial in results):.0f}",
        *(f"{time:.0f}" for time in (median(times), times[len(times) * 99 // 100], times[-1])),
    ]
    return f"| {label} | {' | '.join(figures)} |"


def report_ranking(puzzles: Sequence[Puzzle], seeds: int) -> None:
    print("| Slip | Trials | Listed | First | Top 3 | Conflict proved | Repairs | Median ms | p99 | Worst |")
    print("|---" * 10 + "|")
    results = {}
    for kind in SLIPS:
        results[kind] = list(trials(puzzles, kind, seeds))
        print(row(kind, results[kind]), flush=True)
    print(row("all", [trial for group in results.values() for trial in group]))


def report_counting(puzzles: Sequence[Puzzle], boards: Sequence[Puzzle]) -> None:
    hard = [puzzle for puzzle in puzzles if puzzle.name.endswith("hard")]
    refuted = list(filter(find_shortage, boards))
    groups = {
        "typos in hard puzzles": [typed for _, typed in slipped(hard, "any half", 1)],
        "counting, to 16 dominoes": [board for board in refuted if len(board.dominoes) <= 16],
        "counting, larger": [board for board in refuted if len(board.dominoes) > 16],
    }
    print("| Median and worst ms | Boards | diagnose | check | hint |\n" + "|---" * 5 + "|")
    for label, group in groups.items():
        if group:
            times = (_median_and_worst(function, group) for function in (diagnose, check, hint))
            print(f"| {label} | {len(group)} | {' | '.join(times)} |", flush=True)


def _median_and_worst(function: Callable[[Puzzle], object], puzzles: Sequence[Puzzle]) -> str:
    times = []
    for puzzle in puzzles:
        start = process_time()
        function(puzzle)
        times.append(1000 * (process_time() - start))
    return f"{median(times):.1f}, {max(times):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=Path, default=DAYS, help="a folder of NYT days")
    parser.add_argument("--seeds", type=int, default=2, help="slips of each kind in each puzzle")
    parser.add_argument("--counting", type=Path, metavar="BOARDS", help="a file of boards with no solution")
    options = parser.parse_args()
    puzzles = real_puzzles(options.days, held_out=True)
    if not puzzles:
        parser.error(f"no days in {options.days}")
    if options.counting:
        report_counting(puzzles, load(options.counting))
    else:
        report_ranking(puzzles, options.seeds)


if __name__ == "__main__":
    main()
