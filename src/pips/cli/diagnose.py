"""`pips diagnose`."""

from functools import partial

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import examples, say, show_board
from pips.diagnosis import Diagnosis, Repair
from pips.puzzle import Puzzle, counted
from pips.service.checking import diagnose

_USUAL_LIST = 10


@click.command(epilog=examples("pips diagnose puzzle.pips", "pips diagnose screenshot.png --all"))
@batch_options
@click.option(
    "--all", "every", is_flag=True, help=f"Find and list every repair, not the {_USUAL_LIST} likeliest."
)
def command(batch: Batch, every: bool) -> None:
    """Say why there is no solution, and find the slip.

    Shows the rules that clash, and the single edits that make the puzzle solvable, likeliest first.
    With --json, all that were found are listed, each with the repaired puzzle.
    """

    def show(puzzle: Puzzle, diagnosis: Diagnosis) -> None:
        if diagnosis.status == "unsolvable":
            show_board(puzzle, highlight=diagnosis.cells)
        describe(diagnosis, most=None if every else _USUAL_LIST)
        if diagnosis.solutions not in (None, 1):
            say("`pips generate --from` does that.")

    batch.run(partial(diagnose, timeout=batch.timeout, thorough=every), show)


def describe(diagnosis: Diagnosis, most: int | None = 3) -> None:
    """Print the reason and the likeliest repairs, for a person."""
    lines: list[str] = [diagnosis.reason]
    repairs = diagnosis.repairs
    if diagnosis.cause == "placed":
        lines += [repair.text for repair in repairs]
    elif repairs:
        several = "Any one of these edits makes it solvable. The likeliest slip is first:"
        lines.append(several if len(repairs) > 1 else "This edit makes it solvable:")
        lines += [f"{rank:3}. {_with_count(repair)}" for rank, repair in enumerate(repairs[:most], 1)]
        if unlisted := len(repairs) - len(repairs[:most]):
            lines.append(f"     ...and {unlisted} more, which `pips diagnose --all` lists.")
    elif diagnosis.cause == "shape":
        lines.append("Look for a cell that is missing, extra or out of place.")
    elif diagnosis.cause == "rules" and diagnosis.complete:
        lines.append("No single edit makes it solvable, so look for more than one slip.")
    if diagnosis.cause in ("rules", "shape") and not diagnosis.complete:
        lines.append(
            "Not every edit was tried. `pips diagnose --all` tries them, for as long as --timeout allows."
        )
    for line in lines:
        say(line, hang=5 if line.startswith(" ") else 0)


def _with_count(repair: Repair) -> str:
    if repair.solutions is None:
        return repair.text
    return f"{repair.text} ({counted(repair.solutions, 'solution')})"
