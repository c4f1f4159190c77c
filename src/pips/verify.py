"""Is this a solution? Short enough to trust by eye, and sharing nothing with the search."""

from collections.abc import Iterable

from pips.puzzle import Placement, Puzzle, Region, Rule, cell_name, require_puzzle


def is_solution(puzzle: Puzzle, placements: Iterable[Placement] | None) -> bool:
    """Whether the placements solve the puzzle."""
    return find_fault(puzzle, placements) is None


def find_fault(puzzle: Puzzle, placements: Iterable[Placement] | None) -> str | None:
    """The first reason why the placements do not solve the puzzle, or None when they do."""
    require_puzzle(puzzle)
    laid = list(placements or ())
    if sorted(sorted(placement.pips) for placement in laid) != sorted(map(sorted, puzzle.dominoes)):
        return "the dominoes are not those of the tray"
    for placement in laid:
        (row, column), (other_row, other_column) = placement.cells
        if abs(row - other_row) + abs(column - other_column) != 1:
            return f"{placement}: the two cells do not touch"
    # There are as many halves as cells, so an overlap or a half off the board leaves a cell bare.
    grid = {cell: pips for cells, halves in laid for cell, pips in zip(cells, halves, strict=True)}
    for cell in puzzle.cells:
        if cell not in grid:
            return f"{cell_name(cell)} is not covered"
    kept = {placement.normalized() for placement in laid}
    for placement in puzzle.placed:
        if placement.normalized() not in kept:
            return f"{placement} was placed, and is missing"
    for name, region in zip(puzzle.region_names(), puzzle.regions, strict=True):
        values = [grid[cell] for cell in region.cells]
        if not rule_holds(region, values):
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
