"""Measure the search beside CP-SAT and the classic search in C."""

import argparse
import json
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pips
from benchmarks import DAYS, SHARED
from benchmarks.speed.race import race
from benchmarks.speed.solvers import baseline, or_tools, ours
from pips.puzzle import Puzzle
from pips.search import search
from tests.boards.impossible import IMPOSSIBLE
from tests.boards.loose import LOOSE, half_the_rules
from tests.boards.planted import planted
from tests.outside import published_counts


class Benchmark:
    """Each method races some solvers, each for its number of rounds, and prints a table."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        if SHARED.is_dir():
            self.everyday, self.called = pips.load(DAYS), "real puzzles"
        else:
            self.everyday = [planted(size, Random(number)) for size in range(4, 13) for number in range(30)]
            self.called = "generated puzzles"

    def solve(self) -> None:
        solvers = {"pips": (ours(pips.solve), 15)}
        with TemporaryDirectory() as folder:
            if SHARED.is_dir():
                solvers["baseline.c"] = baseline(SHARED / "bench" / "baseline.c", Path(folder)), 15
            race(f"Solving {self.called}", self.everyday, solvers)

    def count(self) -> None:
        results = race(f"Counting {self.called}", self.everyday, {"pips": (ours(pips.count), 15)})
        if SHARED.is_dir():
            known = published_counts()
            if [total for _seconds, total in results["pips"]] != [known[each.name] for each in self.everyday]:
                raise SystemExit("a count differs from the independent one")

    def grids(self) -> None:
        solvers = {"pips": (ours(partial(pips.count, grids=True), 30), 3)}
        race(f"Counting the grids of {self.called}", self.everyday, solvers)

    def impossible(self) -> None:
        made = [
            make(size, Random(f"{self.seed} {size}"))
            for make in IMPOSSIBLE.values()
            for size in (12, 16, 20, 28)
        ]
        boards = [board for board in made + _known_slow("solve") if not search(board, timeout=1).solution]
        race(
            "Boards with no solution", boards, {"pips": (ours(pips.solve, 2), 3), "CP-SAT": (or_tools(2), 1)}
        )

    def loose(self) -> None:
        random = Random(self.seed)
        boards = [make(size, random) for make in LOOSE.values() for size in (10, 12, 14, 16, 16)]
        large = [puzzle for puzzle in self.everyday if len(puzzle.dominoes) >= 12]
        boards += [half_the_rules(puzzle, random) for puzzle in random.sample(large, 25)]
        boards += [board for board in _known_slow("count") if len(board.dominoes) <= 16]
        race("Counting loose boards", boards, {"pips": (ours(pips.count, 10), 1)})

    def sizes(self) -> None:
        """Solvable boards of the usual size and far beyond it."""
        sets = {self.called: self.everyday[::10]}
        for size, number in ((24, 10), (50, 3), (100, 10)):
            sets[f"{size} dominoes"] = [planted(size, Random(f"{self.seed} {n}")) for n in range(number)]
        for called, boards in sets.items():
            solvers = {"pips": (ours(pips.solve), 5)}
            if len(boards[0].dominoes) < 100:
                solvers["CP-SAT"] = or_tools(5), 1
            race(f"A sample: {called}", boards, solvers)


def _known_slow(operation: str) -> list[Puzzle]:
    path = SHARED / "boards" / "slow.jsonl"
    boards = map(json.loads, path.read_text().splitlines() if path.exists() else [])
    return [pips.from_json(board) for board in boards if operation in board["slow"]]


def main() -> None:
    parts = ["solve", "count", "grids", "impossible", "loose", "sizes"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seed", type=int, default=0, help="for the generated boards")
    options = parser.parse_args()
    print(f"Compiled kernel: {pips.COMPILED}\n")
    benchmark = Benchmark(options.seed)
    for part in options.only:
        getattr(benchmark, part)()


if __name__ == "__main__":
    main()
