"""`pips explain`."""

from functools import partial

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import examples, say, show_board
from pips.puzzle import Puzzle
from pips.reasoning import Explanation, Step
from pips.service.explaining import explain


@click.command(
    epilog=examples("pips explain today --level easy", 'pips explain puzzle.pips --place "3-3 at r1c1 r2c1"')
)
@batch_options
@click.option("--boards", is_flag=True, help="Draw the board again after each domino.")
def command(batch: Batch, boards: bool) -> None:
    """Solve step by step, with the reason for each step.

    The argument starts from any dominoes that are placed. Cells are named by row and column, from 1.
    In "5-1 goes at r1c2–r1c3", the 5 lies on r1c2.
    """

    def show(puzzle: Puzzle, explanation: Explanation) -> None:
        show_board(puzzle, highlight=[cell for placement in explanation.remove for cell in placement.cells])
        if explanation.steps:
            say("A domino's first number lies on the first cell named.", dim=True)
        placed = list(puzzle.placed)
        width = len(str(len(explanation.steps)))
        for number, step in enumerate(explanation.steps, 1):
            say_step(step, f"{number:>{width}}. ", bold=bool(step.place))
            placed += step.place
            if step.place and (boards or step is explanation.steps[-1]):
                show_board(puzzle, placed, highlight=step.place[0].cells if boards else ())
        say(explanation.message, hang=0)
        if explanation.status == "unsolvable":
            say("`pips diagnose` looks for the slip.")

    batch.run(partial(explain, timeout=batch.timeout), show)


def say_step(step: Step, label: str = "", *, bold: bool = False) -> None:
    """A what-if is set out with each consequence on a line of its own."""
    hang = max(len(label), 2)
    if not step.chain:
        say(label + step.text, bold=bold, hang=hang)
        return
    supposition, *consequences = step.chain
    say(label + supposition.text, hang=hang)
    for consequence in consequences:
        say(" " * (len(label) + 2) + consequence.text, hang=len(label) + 4)
    say(" " * len(label) + step.conclusion, hang=hang)
