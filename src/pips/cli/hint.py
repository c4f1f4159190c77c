"""`pips hint`."""

from functools import partial

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.explain import say_step
from pips.cli.output import examples, say, show_board
from pips.puzzle import Puzzle
from pips.reasoning import Hint
from pips.render.scene import Scene
from pips.service.explaining import hint

STRENGTHS = ("where", "idea", "why", "move")


@click.command(
    epilog=examples(
        "pips hint today --level hard --show where",
        'pips hint puzzle.pips --place "3-3 at r1c1 r2c1" --show why',
        "pips hint today --level hard --about r2c3",
    )
)
@batch_options
@click.option(
    "--show",
    "strength",
    type=click.Choice(STRENGTHS, case_sensitive=False),
    default="move",
    show_default=True,
    help="How much to give away: where to look, the idea, why, or the move itself.",
)
@click.option("--about", metavar="CELL|DOMINO", help="Ask about one cell (r2c3) or one domino (5-1).")
def command(batch: Batch, strength: str, about: str | None) -> None:
    """Help with the next domino, from where you are.

    The hint follows your own line if it leads to any solution, and says so if it is a dead end.
    """
    batch.run(partial(hint, about=about, timeout=batch.timeout), partial(_show, strength=strength))


def _show(puzzle: Puzzle, found: Hint, strength: str) -> None:
    if found.status not in ("on-track", "dead-end"):
        advice = " `pips diagnose` looks for the slip." if found.status == "unsolvable" else ""
        say(found.where + advice, hang=0)
    elif strength == "move":
        _show_move(puzzle, found)
    else:
        show_board(puzzle, highlight=found.why_cells if strength == "why" else found.cells)
        stronger = STRENGTHS.index(strength) + 1
        for shown in STRENGTHS[:stronger]:
            say(getattr(found, shown), hang=2)
        say(f"For more, use --show {STRENGTHS[stronger]}.", dim=True)


def _show_move(puzzle: Puzzle, found: Hint) -> None:
    moved = [cell for placement in found.place + found.remove for cell in placement.cells]
    show_board(puzzle, puzzle.placed + found.place, highlight=moved, tray=False)
    # The argument counts the tray as the player has it, with the hinted domino still in it.
    if tray := Scene(puzzle, None, (), True).tray:
        label = "Tray before this move:" if found.place else "Tray:"
        say(" ".join([label, *(f"[{first}|{second}]" for first, second in tray)]), hang=6)
    # Mostly `where` only points at what the steps go on to say. At a dead end, or when it answers --about
    # itself, it says something that they do not.
    if found.remove or (found.about and found.early == bool(found.options)):
        say(found.where, hang=2)
    for step in found.steps:
        say_step(step)
    say(found.move, bold=True, hang=2)
