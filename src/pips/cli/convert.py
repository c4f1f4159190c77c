"""`pips convert`."""

import json
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import examples, note, saving
from pips.cli.pictures import Pictures
from pips.errors import InvalidRequest
from pips.formats import printable, to_csv, to_link, to_sectioned, to_text
from pips.formats.link import DEFAULT_BASE
from pips.puzzle import Puzzle
from pips.reports import puzzle_report

_FORMATS = ("text", "json", "svg", "link", "csv", "sectioned")
_BY_SUFFIX = {".json": "json", ".jsonl": "json", ".svg": "svg", ".csv": "csv"}


@click.command(
    epilog=examples(
        "pips convert today --level easy --to text",
        "pips convert puzzle.pips --to link",
        "pips convert puzzle.pips --output puzzle.svg",
    )
)
@batch_options
@click.option("--to", "form", type=click.Choice(_FORMATS, case_sensitive=False), help="The format to write.")
@click.option("--base", default=DEFAULT_BASE, metavar="URL", help="The address that a link opens.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
def command(batch: Batch, form: str | None, base: str, output: Path | None) -> None:
    """Write a puzzle in another format.

    Without --to, the format is text, or what the ending of --output says.
    """
    if batch.as_json and form not in (None, "json"):
        raise click.UsageError(f"--json and --to {form} ask for different formats; give one.")
    form = (
        "json" if batch.as_json else form or _BY_SUFFIX.get(output.suffix.lower() if output else "", "text")
    )
    if output:
        batch.as_json = False
        with saving(output) as write:
            for piece in _pieces(batch, form, base):
                write(piece)
            if batch.invalid or not batch.taken:
                note(f"{output} was left as it is.")
                batch.finish()
    elif batch.as_json:
        for puzzle in batch.puzzles():
            batch.emit(puzzle_report(puzzle))
    else:
        for piece in _pieces(batch, form, base):
            print(piece, end="", flush=True)
    batch.finish()


def _pieces(batch: Batch, form: str, base: str) -> Iterator[str]:
    puzzles = batch.puzzles()
    match form:
        case "json":
            return (json.dumps(puzzle_report(puzzle)) + "\n" for puzzle in puzzles)
        case "link":
            return (to_link(puzzle, base) + "\n" for puzzle in puzzles)
        case "svg":
            return _picture(puzzles)
        case "sectioned":
            return _only_one(puzzles)
        case _:
            return _divided(puzzles, to_csv if form == "csv" else to_text)


def _picture(puzzles: Iterator[Puzzle]) -> Iterator[str]:
    pictures = Pictures()
    for puzzle in puzzles:
        pictures.add(puzzle)
    if pictures.scenes:
        yield pictures.to_svg()


def _only_one(puzzles: Iterator[Puzzle]) -> Iterator[str]:
    first = list(islice(puzzles, 2))
    if len(first) > 1:
        raise InvalidRequest("a sectioned file holds one puzzle; give one, or pick from a day with --level")
    return map(to_sectioned, first)


def _divided(puzzles: Iterator[Puzzle], write: Callable[[Puzzle], str]) -> Iterator[str]:
    """Several puzzles get their names, and a line between them."""
    first = list(islice(puzzles, 2))
    for index, puzzle in enumerate(chain(first, puzzles)):
        name = printable(puzzle.name)
        if write is to_csv:
            # Neither delimiter may start a new field, which a spreadsheet could take for a formula.
            name = name.translate(str.maketrans(',;"', "   "))
        divider = "\n***\n\n" if write is to_csv else "\n---\n\n"
        yield divider * (index > 0) + f"# name: {name}\n" * (len(first) > 1) + write(puzzle)
