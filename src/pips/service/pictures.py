"""Draw a position, or what solving, checking or a hint says of it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from pips import search
from pips.errors import OutOfTime
from pips.puzzle import Cell, Domino, Placement, Puzzle, require_puzzle
from pips.service.options import Option

# Drawing and reasoning are slow to load, and every conversion imports this module for its options.
if TYPE_CHECKING:
    from pips.diagnosis import Check
    from pips.reasoning import Hint

SUBJECT = Option("What a picture shows.", choices=("position", "solution", "check", "hint"))
STRENGTH = Option(
    "How much a hint gives away: where to look, the idea, why, or the move itself.",
    choices=("where", "idea", "why", "move"),
)
_TITLES = {"solved": "Solved", "on-track": "On track", "dead-end": "Dead end", "unsolvable": "No solution"}


class View(NamedTuple):
    """What a picture shows beyond the empty board. The fields are the arguments of `to_svg`."""

    placements: Iterable[Placement] | None = None
    highlight: Iterable[Cell] = ()
    highlight_dominoes: Iterable[Domino] = ()
    title: str = ""
    labels: bool = False

    def drawn(self, puzzle: Puzzle, form: str) -> bytes:
        from pips.render.png import to_png
        from pips.render.svg import to_svg

        if form == "png":
            return to_png(puzzle, **self._asdict())
        return (to_svg(puzzle, **self._asdict()) + "\n").encode()


def draw(
    puzzle: Puzzle,
    subject: str = "position",
    *,
    to: str = "png",
    show: str = "move",
    about: str | None = None,
    timeout: float | None = None,
) -> bytes:
    """A PNG or SVG file of the `position`, a `solution`, a `check`, or a `hint` at the strength `show`."""
    require_puzzle(puzzle)
    SUBJECT.read("the subject", str(subject))
    STRENGTH.read("show", str(show))
    Option(choices=("png", "svg")).read("the format of a picture", str(to))
    if subject == "solution":
        solution = search.solve(puzzle, timeout=timeout)
        view = View(title=_TITLES["unsolvable"]) if solution is None else View(solution)
    elif subject == "check":
        from pips.diagnosis import check

        view = check_view(check(puzzle, timeout=timeout))
    elif subject == "hint":
        from pips.reasoning import hint

        view = hint_view(puzzle, hint(puzzle, about=about, timeout=timeout), show)
    else:
        view = View()
    return view.drawn(puzzle, to)


def check_view(checked: "Check") -> View:
    """The dominoes to take back are lit."""
    title = _TITLES[checked.status if checked.solvable else "unsolvable"]
    return View(highlight=_cells_under(checked.remove), title=title, labels=True)


def hint_view(puzzle: Puzzle, hint: "Hint", strength: str) -> View:
    """It lights only what the hint has spoken of by this strength."""
    if hint.status == "timeout":
        raise OutOfTime("time ran out before a hint was found")
    view = View(title="" if hint.status == "on-track" else _TITLES[hint.status], labels=True)
    if strength == "move":
        moved = _cells_under(hint.place + hint.remove)
        return view._replace(placements=puzzle.placed + hint.place, highlight=moved)
    if strength == "why":
        return view._replace(highlight=hint.why_cells)
    return view._replace(highlight=hint.cells, highlight_dominoes=hint.dominoes if strength == "idea" else ())


def _cells_under(placements: Iterable[Placement]) -> list[Cell]:
    return [cell for placement in placements for cell in placement.cells]
