"""`pips count`."""

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import examples, say
from pips.cli.table import Column, Table
from pips.formats import printable
from pips.service.replies import json_line
from pips.service.solving import count


@click.command(epilog=examples("pips count today", "pips count puzzle.pips --grids"))
@batch_options
@click.option("--grids", is_flag=True, help="Count distinct grids of pips, whatever the outlines.")
def command(batch: Batch, grids: bool) -> None:
    """Count the solutions exactly."""
    noun = "grid" if grids else "solution"
    table = Table([Column("Puzzle", 18), Column(f"{noun.title()}s", 11, right=True)])

    for puzzle in batch.puzzles():
        result = count(puzzle, grids=grids, timeout=batch.timeout)
        batch.record(result.status)
        total = "out of time" if result.count is None else f"{result.count:,}"
        if batch.as_json:
            batch.emit(json_line(puzzle.name, result))
        elif batch.has_folder:
            table.add(puzzle.name, total)
        else:
            unit = "" if result.count is None else f" {noun}" + "s" * (result.count != 1)
            say(f"{printable(puzzle.name)}: {total}{unit}")
    batch.finish()
