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

STRENGTHS = ("where", "idea", "fact", "why", "move")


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
    help="How much to give away: where to look, the idea, the first useful fact, why, or the move itself.",
)
@click.option(
    "--about", metavar="CELL|DOMINO|REGION", help="Ask about a cell (r2c3), a domino (5-1) or a region (B)."
)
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
        # A hint whose domino is near has no fact to stop at.
        _show_part(puzzle, found, "why" if strength == "fact" and not found.fact else strength)


def _show_part(puzzle: Puzzle, found: Hint, strength: str) -> None:
    fact_cells = [cell for step in found.steps[: found.fact_steps] for cell in step.cells]
    show_board(puzzle, highlight={"fact": fact_cells, "why": found.why_cells}.get(strength, found.cells))
    say(found.where, hang=2)
    if strength != "where":
        say(f"{found.lesson_title}: {found.idea}" if found.lesson_title else found.idea, hang=2)
    if strength in ("fact", "why") and found.fact:
        say(found.fact, bold=True, hang=2)
    if strength == "why":
        say(found.why.removeprefix(found.fact).lstrip(), hang=2)
    offered = [each for each in STRENGTHS if each != "fact" or found.fact]
    say(f"For more, use --show {offered[offered.index(strength) + 1]}.", dim=True)


def _show_move(puzzle: Puzzle, found: Hint) -> None:
    moved = [cell for placement in found.place + found.remove for cell in placement.cells]
    show_board(puzzle, puzzle.placed + found.place, highlight=moved, tray=False)
    # The argument counts the tray as the player has it, with the hinted domino still in it.
    if tray := Scene(puzzle, None, (), True).tray:
        label = "Tray before this move:" if found.place else "Tray:"
        say(" ".join([label, *(f"[{first}|{second}]" for first, second in tray)]), hang=6)
    if found.remove:
        say(f"This is a dead end. {found.mistake}", hang=2)
    elif found.answer:
        say(found.answer, hang=2)
    for number, step in enumerate(found.steps, 1):
        say_step(step, bold=number == found.fact_steps)
        if number == found.fact_steps:
            say("You could stop there. The rest leads to the next domino.", dim=True, hang=2)
    say(found.move, bold=True, hang=2)
