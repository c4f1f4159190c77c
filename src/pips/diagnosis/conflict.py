"""Find a conflict: rules that cannot hold together, though they can as soon as any one is dropped.

The field calls this a minimal unsatisfiable subset. There are two steps.

1. Start with all the rules, and drop each in turn unless the rest then have a solution. No rule of what is
   left can be dropped, but a shorter conflict may lie elsewhere on the board.
2. Each solution met on the way is a near miss: it obeys all the rules but a few. A conflict must include
   one of those few, or the near miss would satisfy it. So take the fewest rules that include one from every
   near miss. If they have no solution, no conflict is shorter. If they have one, it is another near miss.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from pips.diagnosis.edits import unchecked_copy
from pips.diagnosis.hitting import smallest_hitting_set
from pips.errors import OutOfTime
from pips.puzzle import Puzzle, Region, Rule
from pips.search import solve
from pips.search.deadline import QUICK, Deadline
from pips.search.shortage import find_shortage
from pips.verify import rule_holds

# A board with few rules left can be slow to refute. A rule that one budget of nodes leaves undecided is tried
# again with the next.
_BUDGETS = (QUICK, 30 * QUICK, 1000 * QUICK)
# The budget where hundreds of searches are to be made, and a missed answer costs little.
FEW_NODES = QUICK // 8
# Step 2 can take exponential time, so it stops after this many near misses. Step 1's answer then stands.
_ROUNDS = 24
# With more rules than this, a conflict is no longer something that a reader can check.
MOST_READABLE_RULES = 4


class Conflict(NamedTuple):
    """Indices of regions. `smallest` says that each of them was proved to be needed."""

    regions: tuple[int, ...]
    smallest: bool


def find_conflict(puzzle: Puzzle, deadline: Deadline, *, thorough: bool = True) -> Conflict:
    """The conflict in a puzzle that has no solution, as small as the time allows.

    Without `thorough`, no more work is spent on a conflict that a quick step 1 leaves too long to read.
    """
    return _ConflictFinder(puzzle, deadline).run(thorough)


def with_only(puzzle: Puzzle, kept: Collection[int]) -> Puzzle:
    """The puzzle with no rule but those of these regions."""
    regions = [
        region if index in kept or region.rule is Rule.EMPTY else Region(region.cells)
        for index, region in enumerate(puzzle.regions)
    ]
    return unchecked_copy(puzzle, puzzle.dominoes, regions)


def _short_of_halves(puzzle: Puzzle) -> list[int]:
    """Regions that between them need more halves of some sort than the tray has, if there are any."""
    shortage = find_shortage(puzzle)
    needy = [index for index, (least, _) in shortage.takes.items() if least] if shortage else []
    return needy if needy and find_shortage(with_only(puzzle, needy)) else []


class _ConflictFinder:
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._puzzle = puzzle
        self._deadline = deadline
        self._ruled = frozenset(i for i, region in enumerate(puzzle.regions) if region.rule is not Rule.EMPTY)
        self._conflict = self._ruled.intersection(_short_of_halves(puzzle)) or self._ruled
        self._needed: set[int] = set()
        # The rules that each near miss broke.
        self._misses: list[frozenset[int]] = []

    def run(self, thorough: bool) -> Conflict:
        with suppress(OutOfTime):
            self._shorten(_BUDGETS[0] if thorough else FEW_NODES)
            if thorough or len(self._conflict) <= MOST_READABLE_RULES:
                self._look_for_smaller()
                for budget in _BUDGETS:
                    self._shorten(budget)
        return Conflict(tuple(sorted(self._conflict)), self._conflict <= self._needed)

    def _shorten(self, budget: int) -> None:
        """Step 1: drop each rule that the conflict can do without."""
        for index in sorted(self._conflict - self._needed, reverse=True):
            rest = self._conflict - {index}
            with suppress(_OutOfNodes):
                if broken := self._broken_while_keeping(rest, budget):
                    self._needed.add(index)
                    self._misses.append(broken)
                else:
                    self._conflict = rest

    def _look_for_smaller(self) -> None:
        """Step 2: try the fewest rules that no near miss obeys."""
        rules: frozenset[int] = frozenset()
        with suppress(_OutOfNodes):
            for _ in range(_ROUNDS):
                rules = smallest_hitting_set(self._misses, len(rules), self._deadline)
                if len(rules) >= len(self._conflict):
                    return
                broken = self._broken_while_keeping(rules, QUICK)
                if not broken:
                    self._conflict, self._needed = rules, set(rules)
                    return
                self._misses.append(self._nearer_miss(broken))

    def _nearer_miss(self, broken: frozenset[int]) -> frozenset[int]:
        """Obey as many of the broken rules as can be. A miss that breaks fewer narrows the choice more."""
        for index in sorted(broken):
            if index in broken and len(broken) > 1:
                with suppress(_OutOfNodes):
                    broken = self._broken_while_keeping(self._ruled - broken | {index}, QUICK) or broken
        return broken

    def _broken_while_keeping(self, kept: Collection[int], budget: int) -> frozenset[int] | None:
        """The rules broken by some solution that obeys the kept ones, or None when those conflict."""
        puzzle = self._puzzle
        try:
            solution = solve(with_only(puzzle, kept), timeout=self._deadline.left(), max_nodes=budget)
        except OutOfTime:
            self._deadline.left()  # This raises if it was the clock, and not the nodes, that ran out.
            raise _OutOfNodes from None
        if solution is None:
            return None
        grid = solution.grid
        return frozenset(
            index
            for index, region in enumerate(puzzle.regions)
            if index not in kept and not rule_holds(region, [grid[cell] for cell in region.cells])
        )


class _OutOfNodes(Exception):
    """A search used up its nodes."""
