"""Measure the search, and print the tables of docs/benchmarks.md."""

import argparse
import csv
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pips
from benchmarks import DAYS, SHARED
from benchmarks.speed import chart, solvers
from benchmarks.speed.boards import disguised, planted, slipped
from benchmarks.speed.race import Results, race, table
from pips.puzzle import Puzzle

SIZES = (16, 24, 32, 50, 100)

# Linux's own figure, since getrusage would report the parent's peak from before the fork.
MEMORY = """
import pathlib, pips, sys
for path in pathlib.Path(sys.argv[1]).iterdir():
    for puzzle in pips.load(path):
        pips.solve(puzzle), pips.count(puzzle), pips.count(puzzle, grids=True)
print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument(
        "--classic-cap", type=float, default=0.2, help="seconds a puzzle for row-scan and mrv"
    )
    parser.add_argument("--cp-sat-cap", type=float, default=10, help="seconds a puzzle for CP-SAT")
    parser.add_argument("--chart", type=Path, help="write the chart of time against size here")
    options = parser.parse_args()
    print(f"Compiled kernel: {pips.COMPILED}. Rounds: {options.rounds}.", end=" ")
    print(f"Caps: {options.classic_cap:g} s for row-scan and mrv, {options.cp_sat_cap:g} s for CP-SAT.\n")
    with TemporaryDirectory() as folder:
        _everyday_puzzles(options, Path(folder))
    by_size = {size: _large_boards(size, options) for size in SIZES}
    if options.chart:
        chart.draw(by_size, options.chart)
    if SHARED.is_dir() and sys.platform == "linux":
        peak = subprocess.check_output([sys.executable, "-W", "ignore", "-c", MEMORY, DAYS])
        print(f"Peak memory to solve and count every real puzzle, grids too: {int(peak) / 1024:.0f} MB")


def _everyday_puzzles(options: argparse.Namespace, folder: Path) -> None:
    random = Random(0)
    rivals = [solvers.or_tools(options.cp_sat_cap)]
    if SHARED.is_dir():
        title = "real puzzles"
        puzzles = pips.load(DAYS)
        rivals.insert(0, solvers.baseline(SHARED / "bench" / "baseline.c", folder))
    else:
        title = "generated puzzles"
        puzzles = [planted(size, random) for size in range(4, 13) for _ in range(30)]
    classics = [solvers.classic(strategy, options.classic_cap) for strategy in ("mrv", "row-scan")]
    results = race(puzzles, [solvers.ours(), solvers.our_counter(), *rivals, *classics], options.rounds)
    if SHARED.is_dir():
        _check_counts(puzzles, results)
    print(table(f"{len(puzzles)} {title}", results), flush=True)

    turned = [disguised(puzzle, random) for puzzle in puzzles]
    results = race(turned, [solvers.ours(), solvers.our_counter(), *rivals], options.rounds)
    print(table("The same, rotated or mirrored, with shuffled trays", results), flush=True)

    spoiled = [slip for puzzle in puzzles if pips.solve(slip := slipped(puzzle, random)) is None]
    results = race(spoiled, [solvers.ours(), *rivals], options.rounds)
    print(table(f"{len(spoiled)} made unsolvable by one slip", results), flush=True)


def _large_boards(size: int, options: argparse.Namespace) -> Results:
    if SHARED.is_dir():
        puzzles = pips.load(SHARED / "boards" / f"planted-{size:03}.jsonl")
    else:
        puzzles = [planted(size, Random(seed)) for seed in range(20)]
    results = race(
        puzzles, [solvers.ours(), solvers.or_tools(options.cp_sat_cap, slow=size > 32)], options.rounds
    )
    print(table(f"{len(puzzles)} boards of {size} dominoes", results), flush=True)
    return results


def _check_counts(puzzles: list[Puzzle], results: Results) -> None:
    with (SHARED / "nyt" / "counts.csv").open() as file:
        known = {f"{row['date']}/{row['level']}": int(row["solutions"]) for row in csv.DictReader(file)}
    for puzzle, run in zip(puzzles, results["pips.count"], strict=True):
        if run.answer != known[puzzle.name]:
            raise SystemExit(f"a wrong count for {puzzle.name}: {run.answer}")


if __name__ == "__main__":
    main()
