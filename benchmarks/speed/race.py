"""Run several solvers over one set of puzzles, and tabulate the result."""

import gc
import pickle
from statistics import median

from benchmarks.speed.solvers import Run, Solver
from pips.puzzle import Puzzle

Results = dict[str, list[Run]]


def race(puzzles: list[Puzzle], solvers: list[Solver], rounds: int) -> Results:
    """The solvers take turns, round after round. A puzzle's time is its median over the rounds."""
    runs: dict[str, list[list[Run]]] = {solver.name: [] for solver in solvers}
    for number in range(rounds):
        for solver in solvers:
            if number == 0 or not solver.slow:
                fresh = pickle.loads(pickle.dumps(puzzles))
                gc.collect()
                runs[solver.name].append(solver.run(fresh))
    results = {
        name: [
            tries[0]._replace(seconds=median(run.seconds for run in tries))
            for tries in zip(*each, strict=True)
        ]
        for name, each in runs.items()
    }
    for puzzle, *row in zip(puzzles, *results.values(), strict=True):
        if len({run.answer > 0 for run in row if run.answer is not None}) > 1:
            raise SystemExit(f"the solvers disagree on whether {puzzle.name} has a solution")
    return results


def table(title: str, results: Results) -> str:
    """Markdown. The ratios are to the first solver; a capped run counts as its cap."""
    lines = [
        f"### {title}",
        "",
        "| Solver | Total | Median | p99 | Worst | Nodes | Capped | Total ratio | Worst ratio |",
    ]
    lines.append("|---|" + "--:|" * 8)
    ours = [run.seconds for run in next(iter(results.values()))]
    for name, runs in results.items():
        times = sorted(run.seconds for run in runs)
        capped = sum(run.answer is None for run in runs)
        nodes = sum(run.nodes or 0 for run in runs)
        columns = [
            name,
            *map(_duration, (sum(times), median(times), times[len(times) * 99 // 100], times[-1])),
        ]
        columns += [f"{nodes:,}" if nodes else "", str(capped or "")]
        for ratio in (sum(times) / sum(ours), times[-1] / max(ours)):
            columns.append(f"{'>' if capped else ''}{ratio:,.{1 if ratio < 10 else 0}f}×")
        lines.append(f"| {' | '.join(columns)} |")
    return "\n".join([*lines, ""])


def _duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 0.9995e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"
