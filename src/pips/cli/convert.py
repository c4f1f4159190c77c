"""`pips convert`."""

from collections.abc import Iterator
from pathlib import Path

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import examples, note, warn_if_cut
from pips.formats import DEFAULT_BASE
from pips.puzzle import Puzzle
from pips.service.writing import FORMATS, json_lines, prompt_line, puzzle_line, written

_BY_ENDING = {ending: name for name, form in FORMATS.items() for ending in form.endings}


@click.command(
    epilog=examples(
        "pips convert today --level easy --to text",
        "pips convert puzzle.pips --to link",
        "pips convert puzzle.pips --output puzzle.svg",
        "pips convert puzzles/ --to prompt --json",
        "pips convert puzzles/ --to sheet --output sheet.html",
    )
)
@batch_options
@click.option("--to", "form", type=click.Choice(FORMATS, case_sensitive=False), help="The format to write.")
@click.option("--base", default=DEFAULT_BASE, metavar="URL", help="The address that a link opens.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file.")
def command(batch: Batch, form: str | None, base: str, output: Path | None) -> None:
    """Write a puzzle in another format.

    Without --to, the format is text, or what the ending of --output says.
    """
    if batch.as_json and form not in (None, "json", "prompt"):
        raise click.UsageError(f"--json and --to {form} ask for different formats; give one.")
    ending = output.suffix.lower() if output else ""
    form = form or ("json" if batch.as_json else _BY_ENDING.get(ending, "text"))
    puzzles = batch.puzzles()
    lines = map(prompt_line if form == "prompt" else puzzle_line, puzzles)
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
            print(piece, end="", flush=True)
        _warn_of_rest(puzzles, batch)
    batch.finish()


def _warn_of_rest(puzzles: Iterator[Puzzle], batch: Batch) -> None:
    if sum(1 for _ in puzzles):
        warn_if_cut(batch.taken)
