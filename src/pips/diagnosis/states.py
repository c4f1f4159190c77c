"""How each rule stands, judged from the placed dominoes alone. Nothing here searches."""

from typing import Literal, Protocol, TypeAlias

from pips.limits import MAX_PIPS
from pips.puzzle import Cell, Puzzle, Region, Rule, grid_of, require_puzzle
from pips.verify import rule_holds

RegionState: TypeAlias = Literal["met", "broken", "open"]


class Ruled(Protocol):
    """A region, or what an edit makes of one."""

    @property
    def cells(self) -> tuple[Cell, ...]: ...
    @property
    def rule(self) -> Rule: ...
    @property
    def target(self) -> int: ...


def region_states(puzzle: Puzzle) -> tuple[RegionState, ...]:
    """Each region's state: `met` when full and right, `broken` when no pips could save it, else `open`."""
    require_puzzle(puzzle)
    shown = grid_of(puzzle.placed)
    return tuple(
        state_of(region, [shown[cell] for cell in region.cells if cell in shown]) for region in puzzle.regions
    )


def state_of(region: Region, values: list[int]) -> RegionState:
    """The state of a region whose covered cells show these pips."""
    bare = len(region.cells) - len(values)
    if not bare:
        return "met" if rule_holds(region, values) else "broken"
    if region.rule is Rule.EQUALS:
        possible = len(set(values)) <= 1
    elif region.rule is Rule.UNEQUAL:
        possible = len(set(values)) == len(values) and len(region.cells) <= MAX_PIPS + 1
    else:
        least, most = total_range(region)
        possible = max(least, sum(values)) <= min(most, sum(values) + MAX_PIPS * bare)
    return "open" if possible else "broken"


def total_range(region: Ruled) -> tuple[int, int]:
    """The least and the most that the rule lets its cells add up to. If no total will do, least > most."""
    full = MAX_PIPS * len(region.cells)
    match region.rule:
        case Rule.SUM:
            return max(region.target, 0), min(region.target, full)
        case Rule.LESS:
            return 0, min(region.target - 1, full)
        case Rule.GREATER:
            return max(region.target + 1, 0), full
        case _:
            return 0, full
