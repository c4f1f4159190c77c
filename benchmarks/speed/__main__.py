"""Measure the search beside an earlier release, CP-SAT and the classic search in C."""

import argparse
import csv
import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pips
from benchmarks import DAYS, SHARED
from benchmarks.release import RELEASE, release_environment
from benchmarks.speed.race import race
from benchmarks.speed.solvers import Build, baseline, build_of_pips, or_tools
from benchmarks.speed.worker import from_json
from pips.puzzle import Puzzle
from pips.search import search
from tests.boards.impossible import IMPOSSIBLE
from tests.boards.loose import LOOSE, half_the_rules
from tests.boards.planted import planted


class Benchmark:
    def __init__(self, ours: Build, release: Build, seed: int) -> None:
        self.ours, self.release, self.seed = ours, release, seed
        if SHARED.is_dir():
            self.everyday, self.called = pips.load(DAYS), "real puzzles"
        else:
            self.everyday = [planted(size, Random(number)) for size in range(4, 13) for number in range(30)]
            self.called = "generated puzzles"

    def solve(self) -> None:
        solvers = {"pips": (self.ours("solve", None), 15), RELEASE: (self.release("solve", None), 15)}
        solvers["pips, answer read in full"] = self.ours("read", None), 15
        with TemporaryDirectory() as folder:
            if SHARED.is_dir():
                solvers["baseline.c"] = baseline(SHARED / "bench" / "baseline.c", Path(folder)), 15
            race(f"Solving {self.called}", self.everyday, solvers)

    def count(self) -> None:
        solvers = {"pips": (self.ours("count", None), 15), RELEASE: (self.release("count", None), 15)}
        results = race(f"Counting {self.called}", self.everyday, solvers)
        if SHARED.is_dir():
            with (SHARED / "nyt" / "counts.csv").open() as file:
                known = {
                    f"{row['date']}/{row['level']}": int(row["solutions"]) for row in csv.DictReader(file)
                }
            if [total for _seconds, total in results["pips"]] != [known[each.name] for each in self.everyday]:
                raise SystemExit("a count differs from the independent one")

    def grids(self) -> None:
        solvers = {"pips": (self.ours("grids", 30), 3), RELEASE: (self.release("grids", 30), 3)}
        race(f"Counting the grids of {self.called}", self.everyday, solvers)

    def impossible(self) -> None:
        made = [
            make(size, Random(f"{self.seed} {size}"))
            for make in IMPOSSIBLE.values()
            for size in (12, 16, 20, 28)
        ]
        boards = [board for board in made + _known_slow("solve") if not search(board, timeout=1).solution]
        solvers = {"pips": (self.ours("solve", 2), 3), RELEASE: (self.release("solve", 0.3), 1)}
        race("Boards with no solution", boards, solvers | {"CP-SAT": (or_tools(2), 1)})

    def loose(self) -> None:
        random = Random(self.seed)
        boards = [make(size, random) for make in LOOSE.values() for size in (10, 12, 14, 16, 16)]
        large = [puzzle for puzzle in self.everyday if len(puzzle.dominoes) >= 12]
        boards += [half_the_rules(puzzle, random) for puzzle in random.sample(large, 25)]
        boards += [board for board in _known_slow("count") if len(board.dominoes) <= 16]
        solvers = {"pips": (self.ours("count", 10), 1), RELEASE: (self.release("count", 1.5), 1)}
        race("Counting loose boards", boards, solvers)

    def sizes(self) -> None:
        """Solvable boards of the usual size and far beyond it."""
        sets = {self.called: self.everyday[::10]}
        for size, number in ((24, 10), (50, 3), (100, 10)):
            sets[f"{size} dominoes"] = [planted(size, Random(f"{self.seed} {n}")) for n in range(number)]
        for called, boards in sets.items():
            solvers = {"pips": (self.ours("solve", None), 5), RELEASE: (self.release("solve", None), 5)}
            if len(boards[0].dominoes) < 100:
                solvers["CP-SAT"] = or_tools(5), 1
            race(f"A sample: {called}", boards, solvers)


def _known_slow(operation: str) -> list[Puzzle]:
    path = SHARED / "boards" / "slow.jsonl"
    boards = map(json.loads, path.read_text().splitlines() if path.exists() else [])
    return [from_json(board) for board in boards if operation in board["slow"]]


def main() -> None:
    parts = ["solve", "count", "grids", "impossible", "loose", "sizes"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seed", type=int, default=0, help="for the generated boards")
    options = parser.parse_args()
    print(f"Compiled kernel: {pips.COMPILED}\n")
    with build_of_pips() as ours, build_of_pips(release_environment()) as release:
        benchmark = Benchmark(ours, release, options.seed)
        for part in options.only:
            getattr(benchmark, part)()


if __name__ == "__main__":
    main()
