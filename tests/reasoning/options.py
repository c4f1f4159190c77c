"""Judge choices and search steps by trying every option, from the JSON, sharing nothing with the reasoner."""

import re
from itertools import product

from pips import find_fault
from pips.puzzle import Placement, Puzzle, domino_kind
from pips.search import solve
from tests.reasoning.claims import CELL, NUMBERS, Pencil, can_meet, cells_in
from tests.reasoning.soundness import placements


def open_options(pencil, cell):
    """The moves at a cell that the tray has, that no step has excluded, and that break no rule."""
    for other in sorted(pencil.partners(cell)):
        rules = [pencil.regions[pencil.region_of[each]] for each in (cell, other)]
        for pips in product(pencil.marks[cell], pencil.marks[other]):
            move, marks = Placement((cell, other), pips), pencil.marks | {cell: {pips[0]}, other: {pips[1]}}
            if (
                pencil.tray[domino_kind(pips)]
                and move not in pencil.ruled_out
                and all(can_meet(region, [marks[each] for each in region.cells]) for region in rules)
            ):
                yield move


def can_be_completed(puzzle, placed):
    """The solver's yes counts only with a solution that the verifier accepts."""
    position = puzzle.with_placed(placed)
    solution = solve(position)
    return solution is not None and find_fault(position, solution) is None


def option_faults(puzzle: Puzzle, steps: list[dict]) -> list[str]:
    """A sentence for each choice that hides a failing option, and each search step that miscounts."""
    pencil, placed, found = Pencil(puzzle), list(puzzle.placed), []
    for index, step in enumerate(steps):
        problem = None
        if step["kind"] == "choice":
            cell = tuple(step["choice_at"])
            works = [can_be_completed(puzzle, [*placed, move]) for move in open_options(pencil, cell)]
            if not all(works):
                problem = f"hides {works.count(False)} of {len(works)} options that fail"
            elif len(works) < 2 or cell not in placements(step, "place")[0].cells:
                problem = "is no choice at its cell"
        elif step["kind"] == "search" and not step.get("contradiction"):
            said, name = re.search(rf"only (\w+) of the \w+ moves .*?({CELL})", step["text"]).groups()
            options = open_options(pencil, *cells_in(name))
            count = sum(can_be_completed(puzzle, [*placed, move]) for move in options)
            if count != (int(said) if said.isdigit() else NUMBERS.index(said)):
                problem = f"miscounts the {count} options that work"
        if problem:
            found.append(f"{puzzle.name} step {index} {problem}: {step['text']}")
        pencil.note(step)
        placed += placements(step, "place")
    return found
