"""Make one random slip of each kind in every real puzzle, and see how well and how fast it is found.

Run as `python -m benchmarks.diagnose`. Slips that leave the puzzle solvable are passed over.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from benchmarks import DAYS
from benchmarks.slips import SLIPS, essence
from pips.diagnosis import diagnose
from pips.formats import load
from pips.puzzle import Puzzle
from pips.search import solve


class Trial(NamedTuple):
    rank: int | None
    repairs: int
    smallest: bool
    seconds: float


def trials(puzzles: Sequence[Puzzle], kind: str, seed: int) -> Iterator[Trial]:
    rng = Random(f"{kind} {seed}")
    for puzzle in puzzles:
        slipped = SLIPS[kind](puzzle, rng)
        if slipped is None or solve(slipped):
            continue
        start = process_time()
        diagnosis = diagnose(slipped)
        seconds = process_time() - start
        repaired = [essence(repair.puzzle) for repair in diagnosis.repairs]
        rank = repaired.index(essence(puzzle)) + 1 if essence(puzzle) in repaired else None
        yield Trial(rank, len(repaired), diagnosis.smallest, seconds)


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=Path, default=DAYS, help="a folder of NYT days")
    parser.add_argument("--every", type=int, default=1, help="take every Nth day")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    puzzles = [
        puzzle for path in sorted(options.days.glob("*.json"))[:: options.every] for puzzle in load(path)
    ]
    if not puzzles:
        parser.error(f"no days in {options.days}")
    print("| Slip | Trials | Listed | First | Top 3 | Clash proved | Repairs | Median ms | p99 | Worst |")
    print("|---" * 10 + "|")
    results = {}
    for kind in SLIPS:
        results[kind] = list(trials(puzzles, kind, options.seed))
        print(row(kind, results[kind]), flush=True)
    print(row("either off by one", results["target off by one"] + results["half off by one"]))
    print(row("all", [trial for group in results.values() for trial in group]))


if __name__ == "__main__":
    main()
