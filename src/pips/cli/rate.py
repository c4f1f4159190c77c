"""`pips rate`."""

import csv
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import examples, say
from pips.cli.table import Column, Table
from pips.errors import OutOfTime
from pips.formats import LEVELS, csv_text
from pips.puzzle import Puzzle, counted
from pips.search.deadline import Deadline
from pips.service.explaining import rate
from pips.service.replies import TimedOut, json_line
from pips.service.solving import count

# The count is only a column beside the rating, so it is not waited for.
_COUNTING_SECONDS = 2.0
_DAY_AND_LEVEL = re.compile(rf"(?:(\d{{4}}-\d\d-\d\d)|.*)/({'|'.join(LEVELS)})")


class Row(NamedTuple):
    """One puzzle in the table. A figure that could not be had is None."""

    name: str
    status: str
    grade: str | None
    score: float | None
    dominoes: int
    solutions: int | None = None
    steps: int | None = None
    what_ifs: int | None = None
    reason: str = ""
    date: str = ""
    level: str = ""
    techniques: str = ""


@click.command(
    epilog=examples(
        "pips rate today", "pips rate puzzles/ --sort score", "pips rate puzzles/ --csv > ratings.csv"
    )
)
@batch_options
@click.option("--csv", "as_csv", is_flag=True, help="Print the table as CSV.")
@click.option(
    "--sort",
    type=click.Choice(["name", "score", "dominoes", "solutions", "steps"], case_sensitive=False),
    help="Print a table, lowest first by this column.",
)
@click.option("--reverse", is_flag=True, help="Sort highest first (by score, unless --sort says otherwise).")
def command(batch: Batch, as_csv: bool, sort: str | None, reverse: bool) -> None:
    """Give a score, a grade and the reason for them.

    The rating comes from the reasoning that the empty board needs. A folder gives a table.
    """
    sort = sort or ("score" if reverse else None)
    if batch.as_json and (as_csv or sort):
        raise click.UsageError(
            "--json prints lines in the order read; leave out --csv, --sort and --reverse."
        )
    if batch.as_json:
        batch.each(lambda puzzle: batch.emit(json_line(puzzle.name, rate(puzzle, timeout=batch.timeout))))
    elif as_csv or sort or batch.has_folder:
        rows: Iterable[Row] = (_row(puzzle, batch) for puzzle in batch.puzzles())
        write = _print_csv if as_csv else _print_table
        write(_sorted(list(rows), sort, reverse) if sort else rows)
    else:
        batch.each(lambda puzzle: _show(_row(puzzle, batch)))
    batch.finish()


def _show(row: Row) -> None:
    if row.grade:
        solutions = "" if row.solutions is None else f", {counted(row.solutions, 'solution')}"
        say(f"{row.grade.capitalize()}: score {row.score}{solutions}")
    say(row.reason, hang=0)


def _row(puzzle: Puzzle, batch: Batch) -> Row:
    deadline = Deadline(batch.timeout)
    rating = rate(puzzle, timeout=batch.timeout)
    batch.record(rating.status)
    day = _DAY_AND_LEVEL.fullmatch(puzzle.name)
    date, level = day.groups("") if day else ("", "")
    row = Row(
        puzzle.name, rating.status, rating.grade, rating.score, len(puzzle.dominoes), date=date, level=level
    )
    if isinstance(rating, TimedOut):
        return row._replace(reason="Out of time. Try a longer --timeout.")
    # The count comes second, and gets only the time that the rating leaves.
    with suppress(OutOfTime):
        seconds = min(deadline.left() or _COUNTING_SECONDS, _COUNTING_SECONDS)
        row = row._replace(solutions=count(puzzle.with_placed(()), timeout=seconds).count)
    if rating.grade:
        techniques = " ".join(f"{name}:{uses}" for name, uses in rating.techniques.items())
        row = row._replace(steps=rating.steps, what_ifs=rating.what_ifs, techniques=techniques)
    return row._replace(reason=rating.reason)


def _sorted(rows: list[Row], column: str, reverse: bool) -> list[Row]:
    """Rows that lack the figure go last, either way."""
    ranked = [row for row in rows if getattr(row, column) is not None]
    ranked.sort(key=lambda row: getattr(row, column), reverse=reverse)
    return ranked + [row for row in rows if getattr(row, column) is None]


def _print_table(rows: Iterable[Row]) -> None:
    figures = (
        Column(title, 5, right=True) for title in ("Score", "Dominoes", "Solutions", "Steps", "What-ifs")
    )
    table = Table([Column("Puzzle", 18), Column("Grade", 11), *figures])
    for row in rows:
        grade = row.grade or ("out of time" if row.status == "timeout" else "no solution")
        numbers = row.score, row.dominoes, row.solutions, row.steps, row.what_ifs
        table.add(row.name, grade, *("-" if number is None else f"{number:,}" for number in numbers))


def _print_csv(rows: Iterable[Row]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(Row._fields)
    for row in rows:
        writer.writerow(row._replace(name=csv_text(row.name)))
