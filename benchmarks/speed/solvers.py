"""The solvers under test, behind one interface. Each checks its answers outside its timing."""

import gc
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from time import perf_counter, process_time

import pips
from pips.errors import OutOfTime
from pips.puzzle import Puzzle, Rule, Solution

# Seconds and an answer for each puzzle: a count, 1 or 0 for solvable or not, or None at the cap.
Runs = list[tuple[float, int | None]]
Solver = Callable[[list[Puzzle]], Runs]
_Answer = Solution | int | OutOfTime | None


def ours(operation: Callable[..., Solution | int | None], cap: float | None = None) -> Solver:
    """`pips.solve` or `pips.count`, with a cap in seconds for each puzzle."""
    call = partial(operation, timeout=cap) if cap else operation

    def run(puzzles: list[Puzzle]) -> Runs:
        # Fresh copies, so that no round finds its puzzles where the last one left them in the processor's
        # cache.
        copies = [pips.from_json(pips.to_json(puzzle)) for puzzle in puzzles]
        timed = list(_timed(call, copies))
        return [
            (seconds, _checked(puzzle, answer))
            for puzzle, (seconds, answer) in zip(copies, timed, strict=True)
        ]

    return run


def _timed(call: Callable[[Puzzle], _Answer], puzzles: list[Puzzle]) -> Iterator[tuple[float, _Answer]]:
    gc.collect()
    busy = process_time()
    for puzzle in puzzles:
        started = perf_counter()
        try:
            answer = call(puzzle)
        except OutOfTime as error:
            answer = error
        seconds = perf_counter() - started
        # Processor time leaves out other programs, but takes too long to read for the quickest work.
        if seconds > 1e-4:
            now = process_time()
            seconds, busy = min(seconds, now - busy), now
        else:
            busy += seconds
        yield seconds, answer


def _checked(puzzle: Puzzle, answer: _Answer) -> int | None:
    if isinstance(answer, Solution):
        if fault := pips.find_fault(puzzle, answer):
            raise SystemExit(f"a wrong answer: {fault}")
        return 1
    return None if isinstance(answer, OutOfTime) else answer or 0


def baseline(source: Path, folder: Path) -> Solver:
    program = folder / "baseline"
    subprocess.run(["gcc", "-O2", "-o", program, source], check=True)

    def run(puzzles: list[Puzzle]) -> Runs:
        text = "\n".join(map(_baseline_line, puzzles))
        output = subprocess.run([program], input=text, text=True, capture_output=True, check=True).stdout
        return [
            (float(micro) / 1e6, int(solved)) for _, solved, micro, _ in map(str.split, output.splitlines())
        ]

    return run


def or_tools(cap: float) -> Solver:
    return lambda puzzles: [_run_cp_sat(puzzle, cap) for puzzle in puzzles]


def _run_cp_sat(puzzle: Puzzle, cap: float) -> tuple[float, int | None]:
    from ortools.sat.python import cp_model

    from benchmarks.speed import cp_sat

    model, made = cp_sat.build(puzzle)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = cap
    started = process_time()
    status = solver.solve(model)
    seconds = min(process_time() - started, solver.wall_time)
    if status != cp_model.OPTIMAL:
        return seconds, 0 if status == cp_model.INFEASIBLE else None
    if fault := pips.find_fault(
        puzzle, [placement for placement, literal in made.items() if solver.value(literal)]
    ):
        raise SystemExit(f"a wrong answer from CP-SAT: {fault}")
    return seconds, 1


def _baseline_line(puzzle: Puzzle) -> str:
    kinds = [Rule.EMPTY, Rule.SUM, Rule.LESS, Rule.GREATER, Rule.EQUALS, Rule.UNEQUAL]
    numbers = [len(puzzle.dominoes), *chain(*puzzle.dominoes), len(puzzle.regions)]
    for region in puzzle.regions:
        numbers += [kinds.index(region.rule), region.target, len(region.cells), *chain(*region.cells)]
    return " ".join(["puzzle", *map(str, numbers)])
