"""`pips rate`."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import click

from pips.cli.batch import OUT_OF_TIME, Batch, batch_options
from pips.cli.output import examples, say
from pips.cli.table import Column, Table, csv_printer
from pips.puzzle import Puzzle, counted
from pips.service.rating import rate
from pips.service.replies import json_line

Line: TypeAlias = dict[str, Any]

_FIGURES = ("score", "dominoes", "solutions", "steps", "what_ifs")
_COLUMNS = (
    *("name", "status", "grade", *_FIGURES),
    *("reason", "date", "level", "techniques", "searches", "choices"),
)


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
        batch.each(lambda puzzle: batch.emit(_line(puzzle, batch)))
    elif as_csv or sort or batch.has_folder:
        lines: Iterable[Line] = (_line(puzzle, batch) for puzzle in batch.puzzles())
        write = _print_csv if as_csv else _print_table
        write(_sorted(list(lines), sort, reverse) if sort else lines)
    else:
        batch.each(lambda puzzle: _show(_line(puzzle, batch)))
    batch.finish()


def _line(puzzle: Puzzle, batch: Batch) -> Line:
    line = json_line(puzzle.name, rate(puzzle, timeout=batch.timeout))
    batch.record(line["status"])
    return line


def _show(line: Line) -> None:
    if line["grade"]:
        solutions = "" if line["solutions"] is None else f", {counted(line['solutions'], 'solution')}"
        say(f"{line['grade'].capitalize()}: score {line['score']}{solutions}")
    say(OUT_OF_TIME if line["status"] == "timeout" else line["reason"], hang=0)


def _figure(line: Line, key: str) -> Any:
    """A puzzle with no rating has no steps to count, which is not the same as 0."""
    return None if key in ("steps", "what_ifs") and not line["grade"] else line[key]


def _sorted(lines: list[Line], key: str, reverse: bool) -> list[Line]:
    """Lines that lack the figure go last, either way."""
    ranked = [line for line in lines if _figure(line, key) is not None]
    ranked.sort(key=lambda line: line[key], reverse=reverse)
    return ranked + [line for line in lines if _figure(line, key) is None]


def _print_table(lines: Iterable[Line]) -> None:
    figures = (Column(key.replace("_", "-").capitalize(), 5, right=True) for key in _FIGURES)
    table = Table([Column("Puzzle", 18), Column("Grade", 11), *figures])
    for line in lines:
        grade = line["grade"] or ("out of time" if line["status"] == "timeout" else "no solution")
        numbers = (_figure(line, key) for key in _FIGURES)
        table.add(line["name"], grade, *("-" if number is None else f"{number:,}" for number in numbers))


def _print_csv(lines: Iterable[Line]) -> None:
    write = csv_printer(_COLUMNS)
    for line in lines:
        techniques = " ".join(f"{name}:{uses}" for name, uses in line.get("techniques", {}).items())
        write(line | {key: _figure(line, key) for key in _FIGURES} | {"techniques": techniques})
