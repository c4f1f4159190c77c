"""Is this a solution? Short enough to trust by eye, and sharing nothing with the search."""

from pips.puzzle import Placement, Puzzle, Region, Rule, cell_name, grid_of


def first_fault(puzzle: Puzzle, laid: list[Placement]) -> str | None:
    """The first reason why these placements do not solve the puzzle, or None when they do."""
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
    return broken_rule(puzzle, laid)


def broken_rule(puzzle: Puzzle, laid: list[Placement]) -> str | None:
    """The first region that these placements fill, and whose rule they break."""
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
