"""`pips solve`."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

import click

from pips.cli.batch import OUT_OF_TIME, Batch, batch_options
from pips.cli.output import examples, note, say, show_board
from pips.cli.pictures import warn_if_cut
from pips.cli.table import Column, Table
from pips.errors import OutOfTime
from pips.limits import MAX_PICTURES
from pips.puzzle import Puzzle, Solution, counted
from pips.search import COMPILED, STRATEGIES, SearchResult, count, search, searches
from pips.service import result_report

# What a person is told beyond the answer must not keep them waiting.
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
        from pips.cli.saving import check_output, save

        check_output(svg, "svg", batch.sources)
    solver = _Solver(batch, strategy, every or limit is not None, limit, drawing=bool(svg))
    if batch.has_folder and not (batch.as_json or solver.every):
        solver.tabulate()
    else:
        batch.each(solver.report, solver.show)
    if svg and solver.drawn:
        from pips.service.documents import picture

        warn_if_cut(solver.found)
        save(svg, picture([(solution.puzzle, solution) for solution in solver.drawn]))
    elif svg:
        note(f"There is no answer to draw, so {svg} was not written.")
    batch.finish()


@dataclass
class _Solver:
    batch: Batch
    strategy: str
    every: bool
    limit: int | None
    drawing: bool
    drawn: list[Solution] = field(default_factory=list)
    found: int = 0

    def report(self, puzzle: Puzzle) -> dict[str, object] | Iterator[dict[str, object]]:
        if self.every or self.drawing:
            return (result_report(puzzle.name, result) for result in self._results(puzzle))
        # A large batch comes this way, and `emit` writes a Solution faster than its JSON.
        result = search(puzzle, strategy=self.strategy, timeout=self.batch.timeout)
        return result_report(puzzle.name, replace(result, solution=None)) | {"solution": result.solution}

    def show(self, puzzle: Puzzle) -> str:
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
        return result.status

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
        outcomes = ", ".join(f"{number:,} {word}" for word, number in tally.items() if number)
        if table.rows:
            say(
                f"\n{counted(tally.total(), 'puzzle')}: {outcomes}. The search took {_duration(seconds)}.",
                bold=True,
            )

    def _results(self, puzzle: Puzzle) -> Iterator[SearchResult]:
        timeout = self.batch.timeout
        if self.every:
            results = islice(searches(puzzle, strategy=self.strategy, timeout=timeout), self.limit)
        else:
            results = islice([search(puzzle, strategy=self.strategy, timeout=timeout)], 1)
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
        if total is None and self._quick_count(puzzle, limit=2) == 2:
            return f"There are other solutions{kept}; `pips count` says how many."
        if total is None:
            return "`pips count` says whether this is the only solution."
        if total == 1:
            return f"This is the only solution{kept}."
        return f"This is one of {total:,} solutions{kept}; --all shows them."

    def _quick_count(self, puzzle: Puzzle, limit: int | None = None) -> int | None:
        with suppress(OutOfTime):
            return count(puzzle, limit=limit, timeout=self.batch.at_most(_COUNTING_SECONDS))
        return None


def _show_why_not(puzzle: Puzzle, timeout: float) -> None:
    from pips.cli.diagnose import describe
    from pips.diagnosis import diagnose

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
