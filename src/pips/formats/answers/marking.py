"""Mark an answer: read it, and have the verifier judge its placements."""

from dataclasses import dataclass, field, replace
from typing import Literal

from pips.errors import InvalidPuzzle, InvalidRequest
from pips.formats.answers.final_list import Unreadable
from pips.formats.answers.reader import read_answer
from pips.puzzle import Placement, Puzzle, cell_name, counted, require_puzzle
from pips.results import Hidden, Result
from pips.verify import broken_rule, first_fault


@dataclass(frozen=True, slots=True)
class Mark(Result):
    """How one answer fared. `fault` is None only when it is right."""

    status: Literal["right", "wrong", "incomplete", "unreadable", "missing"]
    fault: str | None = None
    placements: Hidden[tuple[Placement, ...]] = field(default=(), compare=False, repr=False)


def is_solution(puzzle: Puzzle, placements: object) -> bool:
    """Whether an answer solves the puzzle: placements, their JSON, the NYT's solution list, or text."""
    return find_fault(puzzle, placements) is None


def find_fault(puzzle: Puzzle, placements: object) -> str | None:
    """The first reason why an answer does not solve the puzzle, or None when it does."""
    require_puzzle(puzzle)
    try:
        return first_fault(puzzle, read_answer(puzzle, placements))
    except Unreadable as error:
        return str(error)


def mark(puzzle: Puzzle, answer: object) -> Mark:
    """Mark an answer, whatever it holds. One that stops short is `incomplete` unless it is already wrong."""
    require_puzzle(puzzle)
    if answer is None:
        return Mark("missing", "no answer was given")
    try:
        laid = read_answer(puzzle, answer)
    except InvalidRequest as error:
        return Mark("unreadable", str(error))
    return replace(_judged(puzzle, laid), placements=tuple(laid))


def _judged(puzzle: Puzzle, laid: list[Placement]) -> Mark:
    try:
        for placement in laid:
            if outside := set(placement.cells).difference(puzzle.cells):
                return Mark("wrong", f"{placement}: {cell_name(min(outside))} is not on the board")
        # A puzzle refuses, by name, a placement that overlaps another or is not from the tray.
        puzzle.with_placed(laid)
    except InvalidPuzzle as error:
        return Mark("wrong", str(error))
    short = len(puzzle.dominoes) - len(laid)
    if fault := broken_rule(puzzle, laid) if short else first_fault(puzzle, laid):
        return Mark("wrong", fault)
    if short:
        return Mark("incomplete", f"{counted(short, 'domino')} of {len(puzzle.dominoes)} not placed")
    return Mark("right")
