"""`pips convert`."""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import examples, note, warn_if_cut
from pips.errors import InvalidRequest
from pips.formats import DEFAULT_BASE
from pips.puzzle import Puzzle
from pips.service.pictures import STRENGTH, SUBJECT, draw
from pips.service.writing import FORMATS, json_lines, prompt_line, puzzle_line, written

_BY_ENDING = {ending: name for name, form in FORMATS.items() for ending in form.endings}


@click.command(
    epilog=examples(
        "pips convert today --level easy --to text",
        "pips convert puzzle.pips --to link",
        "pips convert puzzle.pips --output puzzle.svg",
        "pips convert game.pips --draw hint --show where --output hint.png",
        "pips convert puzzles/ --to prompt --json",
        "pips convert puzzles/ --to sheet --output sheet.html",
    )
)
@batch_options
@click.option("--to", "form", type=click.Choice(FORMATS, case_sensitive=False), help="The format to write.")
@click.option("--base", default=DEFAULT_BASE, metavar="URL", help="The address that a link opens.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
@click.option(
    "--draw", "subject", type=click.Choice(SUBJECT.choices, case_sensitive=False), help=SUBJECT.about
)
@click.option("--show", type=click.Choice(STRENGTH.choices, case_sensitive=False), help=STRENGTH.about)
@click.option(
    "--about", metavar="CELL|DOMINO|REGION", help="Hint at a cell (r2c3), domino (5-1) or region (B)."
)
def command(
    batch: Batch,
    form: str | None,
    base: str,
    output: Path | None,
    subject: str | None,
    show: str | None,
    about: str | None,
) -> None:
    """Write a puzzle in another format, or draw it.

    Without --to, the format is text, or what the ending of --output says.
    """
    if batch.as_json and form not in (None, "json", "prompt"):
        raise click.UsageError(f"--json and --to {form} ask for different formats; give one.")
    ending = output.suffix.lower() if output else ""
    form = form or ("json" if batch.as_json else _BY_ENDING.get(ending, "text"))
    if (show or about) and subject != "hint":
        raise click.UsageError("--show and --about are for --draw hint.")
    if subject and form not in ("svg", "png"):
        raise click.UsageError("--draw is for a picture; add --output FILE.png, or --to svg.")
    if form == "png" and not output and sys.stdout.isatty():
        raise click.UsageError("A terminal cannot show a PNG; add --output FILE.png.")
    puzzles = batch.puzzles()
    lines = map(prompt_line if form == "prompt" else puzzle_line, puzzles)
    pieces: Iterator[str | bytes]
    if form == "png" or subject not in (None, "position"):
        drawing = partial(draw, subject=subject or "position", to=form, show=show or "move", about=about)
        pieces = (drawing(puzzle, timeout=batch.timeout) for puzzle in _at_most_one(puzzles))
    else:
        pieces = json_lines(lines) if batch.as_json else written(puzzles, form, base, batch.timeout)
    if output:
        from pips.cli.saving import check_output, saving  # Slow to load.

        check_output(output, form, batch.sources)
        batch.as_json = False  # A bad puzzle is reported on stderr alone, since the JSON goes to the file.
        with saving(output) as write:
            for piece in pieces:
                write(piece)
            _warn_of_rest(puzzles, batch)
            if batch.invalid or batch.doubted or not batch.taken:
                note(f"{output} was left as it is.")
                batch.finish()
    elif batch.as_json:
        for line in lines:
            batch.emit(line)
    else:
        for piece in pieces:
            if isinstance(piece, bytes):
                sys.stdout.buffer.write(piece)
            else:
                sys.stdout.write(piece)
            sys.stdout.flush()
        _warn_of_rest(puzzles, batch)
    batch.finish()


def _at_most_one(puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    if len(first := list(islice(puzzles, 2))) > 1:
        raise InvalidRequest("this picture holds one puzzle; give one, or pick one from a day with --level")
    yield from first


def _warn_of_rest(puzzles: Iterator[Puzzle], batch: Batch) -> None:
    if sum(1 for _ in puzzles):
        warn_if_cut(batch.taken)
