"""`pips solve`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import click

from pips.cli.batch import OUT_OF_TIME, Batch, batch_options
from pips.cli.output import examples, note, say, show_board, warn_if_cut
from pips.cli.table import Column, Table
from pips.limits import MAX_PICTURES
from pips.puzzle import Puzzle, Solution, counted
from pips.results import keys_of
from pips.search import COMPILED, STRATEGIES, SearchResult
from pips.service.solving import count, has_several_solutions, solve, solve_all

# A person is also told how many solutions there are, or why there is none, if that can be found this soon.
_COUNTING_SECONDS = 0.05
_DIAGNOSING_SECONDS = 2.0
_SLOW_PATH = (
    "Note: pips is on the slow path, since its kernel is not compiled. The answers are the same. "
    "For full speed, install a C compiler and then reinstall pips-solver."
)


@click.command(
    epilog=examples(
        "pips solve today --level hard",
        "pips solve screenshot.png",
        "pips solve puzzle.pips --svg answer.svg",
        "pips solve puzzle.pips --all --limit 10 --json",
    )
)
@batch_options
@click.option("--all", "every", is_flag=True, help="Show every solution, as it is found.")
@click.option(
    "--limit", type=click.IntRange(1, 10**18), metavar="N", help="Show up to N solutions of a puzzle."
)
@click.option(
    "--strategy",
    type=click.Choice(STRATEGIES, case_sensitive=False),
    default="default",
    help="The search to use. The others are the slow classic ones.",
)
@click.option(
    "--svg", type=click.Path(dir_okay=False, path_type=Path), help="Also save the answer as a picture."
)
def command(batch: Batch, every: bool, limit: int | None, strategy: str, svg: Path | None) -> None:
    """Solve a puzzle and show the answer.

    A folder gives a table, with a row for each puzzle.
    """
    if not COMPILED:
        note(_SLOW_PATH)
    if svg:
        # Slow to load, and most runs write no file.
        from pips.cli.saving import check_output, save
        from pips.service.writing import picture

        check_output(svg, "svg", batch.sources)
    solver = _Solver(batch, strategy, every or limit is not None, limit, drawing=bool(svg))
    if batch.has_folder and not (batch.as_json or solver.every):
        solver.tabulate()
    else:
        batch.each(solver.emit if batch.as_json else solver.show)
    if svg and solver.drawn:
        warn_if_cut(solver.found)
        save(svg, picture([(solution.puzzle, solution) for solution in solver.drawn]))
    elif svg:
        note(f"There is no answer to draw, so {svg} was not written.")
    batch.finish()


@dataclass
class _Solver:
    """Prints the answers of one run. With `drawing`, it counts them in `found` and keeps them in `drawn`."""

    batch: Batch
    strategy: str
    every: bool
    limit: int | None
    drawing: bool
    drawn: list[Solution] = field(default_factory=list)
    found: int = 0

    def emit(self, puzzle: Puzzle) -> None:
        for result in self._results(puzzle):
            # Not `json_line`, so that the solution stays a Solution, which `emit` writes faster.
            values = {key.name: getattr(result, key.name) for key in keys_of(SearchResult)}
            self.batch.emit({"name": puzzle.name, **values})

    def show(self, puzzle: Puzzle) -> None:
        found = 0
        for result in self._results(puzzle):
            if result.status == "unsolvable":
                _show_why_not(puzzle, self.batch.at_most(_DIAGNOSING_SECONDS, spent=result.seconds))
            elif result.status == "timeout":
                say(f"Out of time after {counted(found, 'solution')}." if found else OUT_OF_TIME, hang=0)
            else:
                found += 1
                if self.every:
                    say(f"Solution {found:,}", dim=True)
                show_board(puzzle, result.solution)
        if result.status == "solved":
            say(self._closing(puzzle, result, found), hang=0)
        self.batch.record(result.status)

    def tabulate(self) -> None:
        numbers = (Column(title, 9, right=True) for title in ("Dominoes", "Solutions", "Nodes", "Time"))
        table = Table([Column("Puzzle", 18), Column("Result", 11), *numbers])
        words = {"solved": "solved", "unsolvable": "no solution", "timeout": "out of time"}
        tally: Counter[str] = Counter()
        seconds = 0.0
        for puzzle in self.batch.puzzles():
            (result,) = self._results(puzzle)
            total = self._quick_count(puzzle) if result.solution else {"unsolvable": 0}.get(result.status)
            costs = (f"{result.nodes:,}", _duration(result.seconds))
            table.add(
                puzzle.name,
                words[result.status],
                len(puzzle.dominoes),
                "?" if total is None else f"{total:,}",
                *costs,
            )
            self.batch.record(result.status)
            tally[words[result.status]] += 1
            seconds += result.seconds
        tally["invalid"] = self.batch.invalid
        tally["doubted"] = self.batch.doubted
        outcomes = ", ".join(f"{number:,} {word}" for word, number in tally.items() if number)
        if table.rows:
            say(
                f"\n{counted(tally.total(), 'puzzle')}: {outcomes}. The search took {_duration(seconds)}.",
                bold=True,
            )

    def _results(self, puzzle: Puzzle) -> Iterator[SearchResult]:
        strategy, timeout = self.strategy, self.batch.timeout
        results: Iterable[SearchResult]
        if self.every:
            results = solve_all(puzzle, limit=self.limit, strategy=strategy, timeout=timeout)
        else:
            results = [solve(puzzle, strategy=strategy, timeout=timeout)]
        for result in results:
            if self.drawing and result.solution:
                self.found += 1
                if self.found <= MAX_PICTURES:
                    self.drawn.append(result.solution)
            yield result

    def _closing(self, puzzle: Puzzle, result: SearchResult, found: int) -> str:
        kept = " with the placed dominoes" if puzzle.placed else ""
        if self.every:
            total = self._quick_count(puzzle) if found == self.limit else found
            if total == found:
                return f"{counted(found, 'solution')} in all{kept}."
            return f"Stopped at the limit, after {found:,}{f' of {total:,}' if total else ''}."
        return f"Solved in {_duration(result.seconds)}. {self._uniqueness(puzzle, kept)}"

    def _uniqueness(self, puzzle: Puzzle, kept: str) -> str:
        total = self._quick_count(puzzle)
        if total is None and has_several_solutions(puzzle, timeout=self.batch.at_most(_COUNTING_SECONDS)):
            return f"There are other solutions{kept}; `pips count` says how many."
        if total is None:
            return "`pips count` says whether this is the only solution."
        if total == 1:
            return f"This is the only solution{kept}."
        return f"This is one of {total:,} solutions{kept}; --all shows them."

    def _quick_count(self, puzzle: Puzzle) -> int | None:
        return count(puzzle, timeout=self.batch.at_most(_COUNTING_SECONDS)).count


def _show_why_not(puzzle: Puzzle, timeout: float) -> None:
    # Slow to load, and most puzzles have a solution.
    from pips.cli.diagnose import describe
    from pips.service.checking import diagnose

    diagnosis = diagnose(puzzle, timeout=timeout)
    show_board(puzzle, highlight=diagnosis.cells)
    say("No solution.", bold=True)
    if diagnosis.status == "unsolvable":
        describe(diagnosis)
    else:
        say("`pips diagnose` looks for the slip.", hang=0)


def _duration(seconds: float) -> str:
    if seconds < 0.001:
        return f"{seconds * 1e6:.0f} µs"
    return f"{seconds * 1e3:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"
