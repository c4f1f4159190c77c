"""Make random slips in real puzzles, and see how well and how fast they are found.

Run as `python -m benchmarks.diagnose`. It takes the days that the ranking was not fitted to, and passes over
slips that leave the puzzle solvable. `--counting` times boards that counting refutes, beside real typos.
`--release` times real typos beside the earlier release.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from benchmarks import DAYS
from benchmarks.release import RELEASE, release_environment
from pips import Puzzle, check, diagnose, hint, load
from pips.formats import to_json
from pips.search.shortage import find_shortage
from tests.boards.slips import RELEASE_SLIPS, SLIPS, essence, real_puzzles, slipped

# Reads puzzles, and prints the CPU seconds that each took to diagnose.
_TIMER = """
import sys, time, pips
for puzzle in pips.parse(sys.stdin.read()):
    start = time.process_time()
    pips.diagnose(puzzle)
    print(time.process_time() - start)
"""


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
    print("| Slip | Trials | Listed | First | Top 3 | Clash proved | Repairs | Median ms | p99 | Worst |")
    print("|---" * 10 + "|")
    results = {}
    for kind in SLIPS:
        results[kind] = list(trials(puzzles, kind, seeds))
        print(row(kind, results[kind]), flush=True)
    print(row("the first six", [trial for kind in RELEASE_SLIPS for trial in results[kind]]))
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


def report_release(puzzles: Sequence[Puzzle], rounds: int = 3) -> None:
    """The two take turns, and each slip keeps its best time."""
    typos = [typed for at, kind in enumerate(RELEASE_SLIPS) for _, typed in slipped(puzzles[at::4], kind, 1)]
    lines = "\n".join(json.dumps(to_json(typed)) for typed in typos)
    runs = [
        subprocess.check_output([sys.executable, "-c", _TIMER], input=lines, env=environment, text=True)
        for environment in [None, release_environment()] * rounds
    ]
    times = [list(map(float, run.split())) for run in runs]
    now, then = (list(map(min, zip(*times[first::2], strict=True))) for first in (0, 1))
    print(
        f"{len(typos)} slips take {sum(now) / sum(then):.2f} times the CPU time of {RELEASE} in total, "
        f"and {median(now) / median(then):.2f} times at the median ({1000 * median(now):.1f} ms)"
    )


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
    parser.add_argument("--release", action="store_true", help="time it beside the earlier release")
    options = parser.parse_args()
    puzzles = real_puzzles(options.days, held_out=True)
    if not puzzles:
        parser.error(f"no days in {options.days}")
    if options.counting:
        report_counting(puzzles, load(options.counting))
    elif options.release:
        report_release(puzzles)
    else:
        report_ranking(puzzles, options.seeds)


if __name__ == "__main__":
    main()
