"""Is this a solution? Short enough to trust by eye, and sharing nothing with the search."""

from dataclasses import dataclass
from typing import Literal

from pips.answers import Unreadable, read_answer
from pips.errors import InvalidPuzzle, InvalidRequest
from pips.puzzle import Placement, Puzzle, Region, Rule, cell_name, counted, grid_of, require_puzzle


@dataclass(frozen=True, slots=True)
class Mark:
    """How one answer fared. `fault` is None only when it is right."""

    status: Literal["right", "wrong", "incomplete", "unreadable", "missing"]
    fault: str | None = None

    def to_json(self) -> dict[str, object]:
        return {"status": self.status, "fault": self.fault}


def is_solution(puzzle: Puzzle, placements: object) -> bool:
    """Whether an answer solves the puzzle: placements, their JSON, the NYT's solution list, or text."""
    return find_fault(puzzle, placements) is None


def find_fault(puzzle: Puzzle, placements: object) -> str | None:
    """The first reason why an answer does not solve the puzzle, or None when it does."""
    require_puzzle(puzzle)
    try:
        return _first_fault(puzzle, read_answer(puzzle, placements))
    except Unreadable as error:
        return str(error)


def mark(puzzle: Puzzle, answer: object) -> Mark:
    """Mark an answer, whatever it holds. One that stops short is `incomplete` unless it is already wrong."""
    require_puzzle(puzzle)
    if answer is None:
        return Mark("missing", "no answer was given")
    try:
        laid = read_answer(puzzle, answer)
        for placement in laid:
            if outside := set(placement.cells).difference(puzzle.cells):
                return Mark("wrong", f"{placement}: {cell_name(min(outside))} is not on the board")
        # A puzzle refuses, by name, a placement that overlaps another or is not from the tray.
        puzzle.with_placed(laid)
    except InvalidRequest as error:
        return Mark("unreadable", str(error))
    except InvalidPuzzle as error:
        return Mark("wrong", str(error))
    short = len(puzzle.dominoes) - len(laid)
    if fault := _broken_rule(puzzle, laid) if short else _first_fault(puzzle, laid):
        return Mark("wrong", fault)
    if short:
        return Mark("incomplete", f"{counted(short, 'domino')} of {len(puzzle.dominoes)} not placed")
    return Mark("right")


def _first_fault(puzzle: Puzzle, laid: list[Placement]) -> str | None:
    if sorted(sorted(placement.pips) for placement in laid) != sorted(map(sorted, puzzle.dominoes)):
        return "the dominoes are not those of the tray"
    for placement in laid:
        (row, column), (other_row, other_column) = placement.cells
        if abs(row - other_row) + abs(column - other_column) != 1:
            return f"{placement}: the two cells do not touch"
    # There are as many halves as cells, so an overlap or a half off the board leaves a cell bare.
    grid = grid_of(laid)
    for cell in puzzle.cells:
        if cell not in grid:
            return f"{cell_name(cell)} is not covered"
    kept = {placement.normalized() for placement in laid}
    for placement in puzzle.placed:
        if placement.normalized() not in kept:
            return f"{placement} was placed, and is missing"
    return _broken_rule(puzzle, laid)


def _broken_rule(puzzle: Puzzle, laid: list[Placement]) -> str | None:
    grid = grid_of(laid)
    for name, region in zip(puzzle.region_names(), puzzle.regions, strict=True):
        values = [grid[cell] for cell in region.cells if cell in grid]
        if len(values) == len(region.cells) and not rule_holds(region, values):
            return f"region {name} ({region.badge}) shows {', '.join(map(str, values))}"
    return None


def rule_holds(region: Region, values: list[int]) -> bool:
    """Whether a full region that shows these pips meets its rule."""
    match region.rule:
        case Rule.SUM:
            return sum(values) == region.target
        case Rule.LESS:
            return sum(values) < region.target
        case Rule.GREATER:
            return sum(values) > region.target
        case Rule.EQUALS:
            return len(set(values)) == 1
        case Rule.UNEQUAL:
            return len(set(values)) == len(values)
        case Rule.EMPTY:
            return True
