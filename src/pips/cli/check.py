"""`pips check`."""

from functools import partial

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import examples, say, show_board
from pips.diagnosis import Check
from pips.puzzle import Puzzle
from pips.service.checking import check


@click.command(
    epilog=examples('pips check today --level easy --place "5-1 at r2c2 r1c2"', "pips check game.pips --json")
)
@batch_options
def command(batch: Batch) -> None:
    """Say whether a position is solved, on track or a dead end.

    For a dead end, name the fewest dominoes to take back, and argue why they are wrong.
    """
    batch.run(partial(check, timeout=batch.timeout), _show)


def _show(puzzle: Puzzle, result: Check) -> None:
    show_board(puzzle, highlight=[cell for placement in result.remove for cell in placement.cells])
    say(result.text, hang=0)
    if result.remove:
        say(result.why, hang=0)
    if not result.solvable:
        say("`pips diagnose` looks for the slip.")
    elif not puzzle.placed:
        say('No domino is placed yet. Give yours like this: --place "5-1 at r2c2 r1c2"', dim=True)
