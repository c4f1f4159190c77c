"""Diagnose: why a puzzle has no solution, and what would give it one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pips.diagnosis.causes import board_cause, counting_cause, hopeless_region, named_rules
from pips.diagnosis.conflict import MOST_READABLE_RULES, Conflict, find_conflict, with_only
from pips.diagnosis.likelihood import MANY
from pips.diagnosis.position import fewest_to_take_back
from pips.diagnosis.repairs import Repair, count_up_to, find_repairs
from pips.diagnosis.shape import ShapeFault, shape_fault
from pips.errors import OutOfTime
from pips.puzzle import Cell, Placement, Puzzle, counted, require_puzzle
from pips.results import Result
from pips.search.deadline import Deadline
from pips.search.shortage import Shortage, find_shortage
from pips.sentence import Sentence, placement_ref, sentence
from pips.wording import listed_briefly

_NO_DEAL = "Even if the dominoes were cut in two, their halves could not be shared out to meet every rule."


@dataclass(frozen=True, slots=True)
class Diagnosis(Result):
    """Whether a puzzle has a solution and, if it has none, why not and what would give it one."""

    status: Literal["solvable", "unsolvable", "timeout"]
    reason: Sentence
    cause: Literal["shape", "rules", "placed"] | None = None
    """What is at fault: a shape that dominoes cannot cover, the rules, or only the placed dominoes."""
    conflict: tuple[int, ...] = ()
    """Indices of regions whose rules cannot all hold."""
    cells: tuple[Cell, ...] = ()
    """The cells that show the fault."""
    repairs: tuple[Repair, ...] = ()
    """Single edits that give a solution, the likeliest first."""
    smallest: bool = True
    """Whether it was proved that no rule can be dropped from `conflict`."""
    complete: bool = True
    """Whether every edit was tried."""
    solutions: int | None = None
    """How many a solvable puzzle has, counted up to a hundred."""

    def __repr__(self) -> str:
        return f"<Diagnosis: {self.status}, {counted(len(self.repairs), 'repair')}>"


def diagnose(
    puzzle: Puzzle, *, timeout: float | None = None, thorough: bool = False, repairs: bool = True
) -> Diagnosis:
    """Why the puzzle has no solution, with every single edit that gives it one, likeliest first.

    When the tray simply has too many or too few of some number, hundreds of edits may work. The unlikely and
    the slow ones are then tried only if `thorough` is set. With `repairs=False` no edit is tried, which is
    quicker. At the time limit it returns what it has found, and does not raise.
    """
    require_puzzle(puzzle)
    deadline = Deadline(timeout)
    if fault := shape_fault(puzzle.cells):
        return _blame_shape(puzzle, fault, deadline, repairs)
    board = puzzle.with_placed(())
    hopeless, shortage = hopeless_region(board), find_shortage(board, steps=10**6)
    if hopeless is None and not shortage:
        try:
            if deadline.solve(puzzle) is not None:
                return _solvable(board, deadline)
        except OutOfTime:
            reason = sentence("Time ran out before it was known whether this puzzle has a solution.")
            return Diagnosis("timeout", reason, complete=False)
        remove, fewest = fewest_to_take_back(puzzle, deadline)
        if remove:
            return _blame_placed(puzzle, remove, fewest, deadline)
    # A shortage of halves involves most of the board, so its conflict is long and its repairs are many.
    exhaustive = thorough or not shortage
    if hopeless is None:
        conflict = find_conflict(board, deadline.share(0.3), thorough=exhaustive)
    else:
        conflict = Conflict((hopeless,), smallest=True)
    found, complete = (
        find_repairs(puzzle, conflict.regions, deadline, thorough=exhaustive) if repairs else ((), False)
    )
    reason = sentence(_conflict_sentence(board, conflict, shortage), puzzle)
    cells = tuple(sorted(cell for index in conflict.regions for cell in puzzle.regions[index].cells))
    return Diagnosis(
        "unsolvable", reason, "rules", conflict.regions, cells, found, conflict.smallest, complete
    )


def _solvable(board: Puzzle, deadline: Deadline) -> Diagnosis:
    solutions = count_up_to(MANY, board, deadline)
    if solutions == 1:
        reason = "Nothing is wrong: this puzzle has exactly one solution."
    elif solutions is None and count_up_to(2, board, deadline) != 2:
        reason = "This puzzle has a solution. Whether it has others was not found out."
    else:
        number = f"{MANY} or more" if solutions == MANY else solutions or "several"
        reason = (
            f"This puzzle has {number} solutions, and any of them wins. "
            "If you are making it, finishing it looks for changes that leave exactly one."
        )
    return Diagnosis("solvable", sentence(reason), solutions=solutions)


def _blame_shape(puzzle: Puzzle, fault: ShapeFault, deadline: Deadline, repair: bool) -> Diagnosis:
    repairs, complete = find_repairs(puzzle, None, deadline) if repair else ((), False)
    return Diagnosis(
        "unsolvable", fault.reason, "shape", cells=fault.cells, repairs=repairs, complete=complete
    )


def _blame_placed(puzzle: Puzzle, remove: Sequence[Placement], fewest: bool, deadline: Deadline) -> Diagnosis:
    conflict = find_conflict(puzzle, deadline)
    cells = tuple(sorted(cell for placement in remove for cell in placement.cells))
    repairs: tuple[Repair, ...] = ()
    if not fewest and len(remove) == len(puzzle.placed):
        reason = "The placed dominoes are a dead end. Time ran out before the rest of the puzzle was checked."
    else:
        reason = "The puzzle itself has a solution, but the placed dominoes are a dead end."
        text = sentence(f"Take back {listed_briefly(map(placement_ref, remove))}.")
        kept = puzzle.with_placed(placement for placement in puzzle.placed if placement not in remove)
        repairs = (Repair("take-back", text, kept, cells, changed=cells),)
    return Diagnosis(
        "unsolvable", sentence(reason), "placed", conflict.regions, cells, repairs, conflict.smallest, fewest
    )


def _conflict_sentence(board: Puzzle, conflict: Conflict, shortage: Shortage | None) -> str:
    """The plainest reason: a count within the conflict, or else its rules or a count over the board."""
    size = len(conflict.regions)
    rules = named_rules(board, conflict.regions)
    few = size <= MOST_READABLE_RULES
    if (few or not shortage) and (cause := counting_cause(board, conflict.regions)):
        return cause
    if size > 1:
        general = f"These {size} rules cannot all hold with this tray: {rules}."
    else:
        general = f"However the dominoes are laid, {rules} cannot be met, even with no other rule."
    cause = board_cause(board, shortage)
    if not cause:
        return f"{general} {_NO_DEAL}" if shortage and not few else general
    if not few:
        return cause
    if find_shortage(with_only(board, conflict.regions)):
        return f"{general} {cause}"
    return f"{general} A count rules the puzzle out too. {cause}"
