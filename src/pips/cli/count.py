"""`pips count`."""

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import examples, say
from pips.puzzle import Puzzle, counted
from pips.reports import count_report


@click.command(epilog=examples("pips count today", "pips count puzzle.pips --grids"))
@batch_options
@click.option("--grids", is_flag=True, help="Count distinct grids of pips, whatever the outlines.")
def command(batch: Batch, grids: bool) -> None:
    """Count the solutions exactly."""

    def show(puzzle: Puzzle) -> str:
        from pips.search import count

        total = count(puzzle, grids=grids, timeout=batch.timeout)
        say(counted(total, "solution"))
        return "counted" if total else "unsolvable"

    batch.run(lambda puzzle: count_report(puzzle, grids=grids, timeout=batch.timeout), show)
