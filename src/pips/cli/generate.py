"""`pips generate`."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import click

from pips.cli.batch import Batch, Seconds, accept_doubts_option
from pips.cli.output import complain, emit, examples, note, progress, say, show_board, warn
from pips.cli.saving import check_output, save
from pips.cli.sources import refuse_printing_to
from pips.errors import InvalidRequest, OutOfTime, PipsError
from pips.formats import LEVELS, MissingLevel, MissingTray, decode, printable, to_link, to_text
from pips.formats.entry import located
from pips.generator import Generated
from pips.generator.generation import DEFAULT_TIMEOUT
from pips.generator.shapes import MAX_DOMINOES, MIN_DOMINOES
from pips.limits import MAX_PUZZLE_BYTES
from pips.puzzle import Puzzle, counted
from pips.reasoning import GRADES
from pips.service.generating import generate_several, sheet_of
from pips.service.replies import TimedOut, json_line


@click.command(
    epilog=examples(
        "pips generate --grade medium",
        "pips generate --dominoes 8 --seed 7 > mine.pips",
        'pips generate --shape "####/#..#/####"',
        "pips generate --from draft.pips",
        "pips generate --grade easy --count 12 --sheet puzzles.html",
    )
)
@click.option("--grade", type=click.Choice(GRADES, case_sensitive=False), help="How hard. By default, any.")
@click.option("--dominoes", type=int, metavar="N", help=f"How large, from {MIN_DOMINOES} to {MAX_DOMINOES}.")
@click.option(
    "--shape",
    help="The board: # for a cell, . for a gap, / between rows. Or a file that holds it, or - for stdin.",
)
@click.option(
    "--from",
    "source",
    metavar="DRAFT",
    help="Finish this board, so that it has one solution. Its tray and some of its rules may be missing.",
)
@click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), help="The draft, when DRAFT is a day."
)
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="How many puzzles.")
@click.option("--seed", type=int, metavar="N", help="The same options and seed give the same puzzles.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line per puzzle.")
@click.option(
    "--to",
    "form",
    type=click.Choice(("board", "text", "json", "link"), case_sensitive=False),
    help="What to print. By default, the board in a terminal, and text in a file or a pipe.",
)
@click.option(
    "--sheet",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write an HTML sheet to print, with the answers on a separate page.",
)
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Cores to use. By default, all.")
@click.option(
    "--timeout", type=Seconds(), default=DEFAULT_TIMEOUT, show_default=True, help="The limit for each puzzle."
)
@accept_doubts_option
def command(
    grade: str | None,
    dominoes: int | None,
    shape: str | None,
    source: str | None,
    level: str | None,
    count: int,
    seed: int | None,
    as_json: bool,
    form: str | None,
    sheet: Path | None,
    jobs: int | None,
    timeout: float,
    accept_doubts: bool,
) -> None:
    """Make new puzzles that have one solution and need no guessing, or finish a draft."""
    if as_json and form not in (None, "json"):
        raise click.UsageError(f"--json and --to {form} do not go together.")
    if source is not None and shape is not None:
        raise click.UsageError("--from and --shape do not go together: a draft has its own shape.")
    if level and source is None:
        raise click.UsageError("--level picks the draft from a day. To say how hard, use --grade.")
    inputs = [name for name in (source, shape) if name is not None]
    refuse_printing_to(inputs)
    if sheet:
        check_output(sheet, "sheet", inputs)
    request = {"grade": grade, "dominoes": dominoes, "seed": seed}
    drawing = None if shape is None else _shape_text(shape)

    def make(draft: Puzzle | MissingTray | None = None) -> Iterator[Generated]:
        return generate_several(
            {**request, "shape": drawing, "draft": draft}, count=count, timeout=timeout, workers=jobs
        )

    usual = None if sheet else "board" if sys.stdout.isatty() else "text"
    form = "json" if as_json else form or usual
    batch = Batch(() if source is None else (source,), level, form == "json", accept_doubts=accept_doubts)
    made = _finished(batch, make, count) if batch.sources else make()
    _deliver(made, count, form, sheet, drafts=bool(source))
    batch.finish()


def _finished(batch: Batch, make: Callable[..., Iterator[Generated]], count: int) -> Iterator[Generated]:
    """Each draft of the source in turn, under its own name. One that fails does not stop the rest."""
    for found in batch.read():
        name, draft = found.entry.name, found.entry.content
        if isinstance(draft, Puzzle):
            if not batch.admits(draft, found):
                continue
            draft = draft.accepted()
        if isinstance(draft, MissingLevel) and not batch.level:
            warn(f"{draft}; skipped")
        elif not isinstance(draft, Puzzle | MissingTray):
            batch.reject(name, draft)
        else:
            try:
                for made in make(draft=draft):
                    own = name if count == 1 else f"{name}-{made.seed}"
                    yield replace(made, puzzle=replace(made.puzzle, name=own))
            except OutOfTime as error:
                complain(str(located(error, name)))
                batch.record("timeout")
                if batch.as_json:
                    emit(json_line(name, TimedOut()))
            except PipsError as error:
                batch.reject(name, located(error, name))


def _shape_text(shape: str) -> str:
    if shape == "-":
        return _decoded(sys.stdin.buffer)
    if os.path.isfile(shape):  # noqa: PTH113 (Path raises on a drawing that is too long to be a name)
        with Path(shape).open("rb") as file:
            return _decoded(file)
    # A drawing uses one mark, so several different letters are the name of a file.
    if len({mark for mark in shape if mark.isalpha()}) > 2:
        raise InvalidRequest(f"{printable(shape)}: no such file; to draw a shape, type # for a cell")
    return shape.replace("\\n", "\n")


def _decoded(file: BinaryIO) -> str:
    return decode(file.read(MAX_PUZZLE_BYTES))


def _deliver(
    made: Iterable[Generated], count: int, form: str | None, sheet: Path | None, *, drafts: bool
) -> None:
    """If a batch stops early, the sheet still gets the puzzles that were made."""
    kept = []
    try:
        with progress("Making puzzles", count) as advance:
            for index, generated in enumerate(made):
                if form:
                    _print(generated, form, first=not index)
                if drafts and form != "json":
                    note(
                        "\n".join(generated.changes)
                        or "Nothing changed: it already has exactly one solution."
                    )
                if sheet:
                    kept.append(generated)
                advance()
    except OutOfTime:
        if sheet and kept:
            _write_sheet(kept, sheet)
        raise
    if sheet and kept:
        _write_sheet(kept, sheet)


def _print(generated: Generated, form: str, *, first: bool) -> None:
    puzzle = generated.puzzle
    if form == "json":
        emit(json_line(puzzle.name, generated))
    elif form == "link":
        say(to_link(puzzle))
    elif form == "text":
        say(("" if first else "---\n") + f"# name: {printable(puzzle.name)}\n{to_text(puzzle).rstrip()}")
    else:
        say(("" if first else "\n") + generated.caption, bold=True)
        show_board(puzzle, highlight=generated.changed_cells)
        say(f"With `pips serve` running, play it at {to_link(puzzle)}", dim=True)


def _write_sheet(made: list[Generated], path: Path) -> None:
    save(path, sheet_of(made))
    note(f"Wrote {counted(len(made), 'puzzle')} to {path}, with answers. Open it in a browser to print it.")
