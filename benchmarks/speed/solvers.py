"""The solvers under test, behind one interface. Each checks its answers outside its timing."""

import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from time import perf_counter
from typing import NamedTuple, TypeVar

from ortools.sat.python import cp_model

import pips
from benchmarks.speed import cp_sat
from pips.puzzle import Placement, Puzzle, Rule
from pips.search import search

_Answer = TypeVar("_Answer")


class Run(NamedTuple):
    seconds: float
    nodes: int | None
    answer: int | None  # 1 or 0 for solvable or not, or a count; None when it reached its cap


@dataclass(frozen=True)
class Solver:
    name: str
    run: Callable[[list[Puzzle]], list[Run]]
    slow: bool = False  # takes so long that it runs in the first round only


def ours() -> Solver:
    def run(puzzles: list[Puzzle]) -> list[Run]:
        # Nothing else runs between two solves, as with the baseline; the nodes come from a second pass.
        timed = [_timed(pips.solve, puzzle) for puzzle in puzzles]
        return [
            Run(seconds, search(puzzle).nodes, _checked(puzzle, solution))
            for puzzle, (seconds, solution) in zip(puzzles, timed, strict=True)
        ]

    return Solver("pips.solve", run)


def classic(strategy: str, cap: float) -> Solver:
    return Solver(strategy, lambda puzzles: [_run_classic(p, strategy, cap) for p in puzzles], slow=True)


def our_counter() -> Solver:
    def run(puzzles: list[Puzzle]) -> list[Run]:
        return [Run(seconds, None, total) for seconds, total in (_timed(pips.count, p) for p in puzzles)]

    return Solver("pips.count", run)


def baseline(source: Path, folder: Path) -> Solver:
    program = folder / "baseline"
    subprocess.run(["gcc", "-O2", "-o", program, source], check=True)

    def run(puzzles: list[Puzzle]) -> list[Run]:
        text = "\n".join(map(_baseline_line, puzzles))
        output = subprocess.run([program], input=text, text=True, capture_output=True, check=True).stdout
        rows = map(str.split, output.splitlines())
        return [Run(float(micro) / 1e6, int(nodes), int(solved)) for _, solved, micro, nodes in rows]

    return Solver("baseline.c", run)


def or_tools(cap: float, slow: bool = False) -> Solver:
    return Solver("CP-SAT", lambda puzzles: [_run_cp_sat(puzzle, cap) for puzzle in puzzles], slow)


def _timed(function: Callable[[Puzzle], _Answer], puzzle: Puzzle) -> tuple[float, _Answer]:
    started = perf_counter()
    answer = function(puzzle)
    return perf_counter() - started, answer


def _checked(puzzle: Puzzle, placements: Sequence[Placement] | None) -> int:
    if placements is not None and (fault := pips.find_fault(puzzle, placements)):
        raise SystemExit(f"a wrong answer for {puzzle.name}: {fault}")
    return int(placements is not None)


def _run_classic(puzzle: Puzzle, strategy: str, cap: float) -> Run:
    result = search(puzzle, strategy=strategy, timeout=cap)
    return Run(
        result.seconds,
        result.nodes,
        None if result.status == "timeout" else _checked(puzzle, result.solution),
    )


def _run_cp_sat(puzzle: Puzzle, cap: float) -> Run:
    model, made = cp_sat.build(puzzle)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = cap
    status = solver.solve(model)
    answer = 0 if status == cp_model.INFEASIBLE else None
    if status == cp_model.OPTIMAL:
        answer = _checked(puzzle, [placement for placement, literal in made.items() if solver.value(literal)])
    return Run(solver.wall_time, solver.num_branches, answer)


def _baseline_line(puzzle: Puzzle) -> str:
    kinds = [Rule.EMPTY, Rule.SUM, Rule.LESS, Rule.GREATER, Rule.EQUALS, Rule.UNEQUAL]
    numbers = [len(puzzle.dominoes), *chain(*puzzle.dominoes), len(puzzle.regions)]
    for region in puzzle.regions:
        numbers += [kinds.index(region.rule), region.target, len(region.cells), *chain(*region.cells)]
    return " ".join(["puzzle", *map(str, numbers)])
