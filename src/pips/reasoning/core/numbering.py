"""A puzzle's fixed facts, with its cells numbered.

The numbering comes from the puzzle itself, not from how it was written down. So a board that is
mirrored or rotated, or whose tray is shuffled, gets the same argument and the same rating.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from pips.diagnosis.states import total_range
from pips.puzzle import Cell, Placement, Puzzle, Region, Rule, neighbours
from pips.reasoning.core.bitsets import dominoes_of, turned, way_of

Move = tuple[int, int, int]
"""Two cells, and the one way that a domino lies on them."""


def ordered(move: Move) -> Move:
    """The same move from its lower-numbered cell, for comparing."""
    first, second, way = move
    return move if first < second else (second, first, turned(way))


@dataclass(frozen=True, slots=True, eq=False)
class RuledRegion:
    """A region that has a rule. `low` and `high` bound its total, and `index` is its place in the puzzle."""

    index: int
    cells: tuple[int, ...]
    rule: Rule
    target: int
    low: int
    high: int
    adds_up: bool
    """Whether the rule is about the total: a sum, a ceiling or a floor."""
    badge: str
    members: frozenset[int]


class Board:
    """A puzzle whose cells are numbered from 0. `cells` and `number` convert to and from (row, column)."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        # Whichever orientation the puzzle came in, it has the same eight readings, and so the same least.
        self.cells = min(_readings(puzzle))[1]
        self.number = {cell: number for number, cell in enumerate(self.cells)}
        self.touching = [
            sorted(self.number[other] for other in neighbours(cell) if other in self.number)
            for cell in self.cells
        ]
        regions = [
            self._ruled(index, region)
            for index, region in enumerate(puzzle.regions)
            if region.rule is not Rule.EMPTY
        ]
        self.regions = sorted(regions, key=lambda region: region.cells)
        self.large_regions = [region for region in self.regions if len(region.cells) > 1]
        self.work = 0
        """A count of the reasoning done on this board. Unlike a clock, it is the same on every machine."""

    @cached_property
    def affected(self) -> list[set[int]]:
        """For each cell, those whose options can change with it: its region, and all that touch that."""
        found = [{cell, *others} for cell, others in enumerate(self.touching)]
        for region in self.large_regions:
            around = set().union(*(found[cell] for cell in region.cells))
            for cell in region.cells:
                found[cell] = around
        return found

    def move(self, placement: Placement) -> Move:
        return self.number[placement.cells[0]], self.number[placement.cells[1]], way_of(*placement.pips)

    def placement(self, move: Move) -> Placement:
        first, second, way = move
        return Placement((self.cells[first], self.cells[second]), dominoes_of(way)[0]).normalized()

    def _ruled(self, index: int, region: Region) -> RuledRegion:
        low, high = total_range(region)
        cells = tuple(sorted(self.number[cell] for cell in region.cells))
        rule, members = region.rule, frozenset(cells)
        return RuledRegion(
            index, cells, rule, region.target, low, high, rule.has_target, region.badge, members
        )


def _readings(puzzle: Puzzle) -> Iterator[tuple[list[tuple[int, int, str, int]], list[Cell]]]:
    """The board read in each of its eight orientations: what is seen, and the cells in that order."""
    cells = [
        (cell, index, str(region.rule), region.target)
        for index, region in enumerate(puzzle.regions)
        for cell in region.cells
    ]
    unruled = [index for index, region in enumerate(puzzle.regions) if region.rule is Rule.EMPTY]
    # Sorting by row * down + column * across reads by rows or by columns, and each in either direction.
    far = 256
    for down, across in (*product((far, -far), (1, -1)), *product((1, -1), (far, -far))):
        reading = sorted([(each[0][0] * down + each[0][1] * across, each) for each in cells])
        origin = reading[0][0]
        # A region is known by where it starts, since its index depends on how the puzzle was written.
        starts = dict.fromkeys(unruled, -1)
        seen = [
            (position - origin, starts.setdefault(index, position - origin), rule, target)
            for position, (_, index, rule, target) in reading
        ]
        yield seen, [each[0] for _, each in reading]
