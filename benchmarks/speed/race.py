"""Run several solvers over one set of puzzles, and tabulate the result."""

from collections.abc import Callable
from statistics import median

from benchmarks.speed.solvers import Runs, Solver
from pips.puzzle import Puzzle

Results = dict[str, Runs]
_FIGURES: tuple[Callable[[list[float]], float], ...] = (sum, median, max)


def race(title: str, puzzles: list[Puzzle], solvers: dict[str, tuple[Solver, int]]) -> Results:
    """The solvers run alternately, each for its number of rounds. A puzzle's time is its best."""
    rounds: dict[str, list[Runs]] = {name: [] for name in solvers}
    for number in range(max(wanted for _solver, wanted in solvers.values())):
        for name, (solver, wanted) in solvers.items():
            if number < wanted:
                rounds[name].append(solver(puzzles))
    results = {
        name: [(min(seconds for seconds, _ in tries), tries[0][1]) for tries in zip(*each, strict=True)]
        for name, each in rounds.items()
    }
    for index, row in enumerate(zip(*results.values(), strict=True)):
        if len({answer for _seconds, answer in row} - {None}) > 1:
            raise SystemExit(f"the solvers disagree on board {index + 1} of: {title}")
    print(_table(f"{title} ({len(puzzles)} boards)", results), flush=True)
    return results


def _table(title: str, results: Results) -> str:
    """Markdown. The ratios are to the first solver; a capped run counts as its cap."""
    lines = [f"### {title}", ""]
    lines += [
        "| Solver | Total | Median | Worst | Capped | Total ratio | Median ratio | Worst ratio | Boards won |"
    ]
    lines += ["|---|" + "--:|" * 8]
    ours = [seconds for seconds, _answer in next(iter(results.values()))]
    for name, runs in results.items():
        times = [seconds for seconds, _answer in runs]
        capped = sum(answer is None for _seconds, answer in runs)
        won = sum(
            answer is not None and seconds < our for (seconds, answer), our in zip(runs, ours, strict=True)
        )
        columns = [name, *(_duration(figure(times)) for figure in _FIGURES), str(capped or "")]
        columns += [_ratio(figure(times) / figure(ours)) for figure in _FIGURES]
        lines.append(f"| {' | '.join(columns)} | {won or ''} |")
    return "\n".join([*lines, ""])


def _ratio(ratio: float) -> str:
    return f"{ratio:,.{2 if ratio < 10 else 0}f}×"


def _duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 0.9995e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"
