"""Diagnose: why a puzzle has no solution, and what would give it one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pips.diagnosis.causes import board_cause, counting_cause, hopeless_region, named_rules
from pips.diagnosis.clash import READABLE, Clash, find_clash, with_only
from pips.diagnosis.likelihood import MANY
from pips.diagnosis.position import fewest_to_take_back
from pips.diagnosis.repairs import Repair, count_up_to, find_repairs
from pips.diagnosis.shape import ShapeFault, shape_fault
from pips.errors import OutOfTime
from pips.puzzle import Cell, Placement, Puzzle, counted, require_puzzle
from pips.search.deadline import Deadline
from pips.search.shortage import Shortage, find_shortage
from pips.wording import listed_briefly, spelled_out

_NO_DEAL = "Even if the dominoes were cut in two, their halves could not be shared out to meet every rule."


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """Why there is no solution.

    `conflict` indexes the regions whose rules cannot hold together, and `cells` are the ones to light up.
    `smallest` is false when a rule of the conflict was not proved to be needed, and `complete` when not
    every edit was tried. `solutions` counts those of a solvable puzzle, up to a hundred.
    """

    status: Literal["solvable", "unsolvable", "timeout"]
    reason: str
    reason_template: str
    cause: Literal["shape", "rules", "placed"] | None = None
    conflict: tuple[int, ...] = ()
    cells: tuple[Cell, ...] = ()
    repairs: tuple[Repair, ...] = ()
    smallest: bool = True
    complete: bool = True
    solutions: int | None = None

    def __repr__(self) -> str:
        return f"<Diagnosis: {self.status}, {counted(len(self.repairs), 'repair')}>"

    def to_json(self) -> dict[str, object]:
        return {
            "status": self.status,
            "cause": self.cause,
            "reason": self.reason,
            "reason_template": self.reason_template,
            "conflict": list(self.conflict),
            "cells": [list(cell) for cell in self.cells],
            "smallest": self.smallest,
            "complete": self.complete,
            "solutions": self.solutions,
            "repairs": [repair.to_json() for repair in self.repairs],
        }


def diagnose(
    puzzle: Puzzle, *, timeout: float | None = None, thorough: bool = False, repairs: bool = True
) -> Diagnosis:
    """Why the puzzle has no solution, with every single edit that gives it one, likeliest first.

    Where a count rules the board out, hundreds of edits may do. Unless `thorough`, the far-fetched and the
    slow ones are then left untried. Without `repairs`, no edit is tried, which is quicker. At the time limit
    it returns what it has found, and does not raise.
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
            reason = "Time ran out before it was known whether this puzzle has a solution."
            return Diagnosis("timeout", reason, reason, complete=False)
        remove, fewest = fewest_to_take_back(puzzle, deadline)
        if remove:
            return _blame_placed(puzzle, remove, fewest, deadline)
    patient = thorough or not shortage
    if hopeless is None:
        clash = find_clash(board, deadline.share(0.3), patient=patient)
    else:
        clash = Clash((hopeless,), smallest=True)
    found, complete = (
        find_repairs(puzzle, clash.regions, deadline, patient=patient) if repairs else ((), False)
    )
    template = _clash_sentence(board, clash, shortage)
    cells = tuple(sorted(cell for index in clash.regions for cell in puzzle.regions[index].cells))
    reason = spelled_out(template, puzzle)
    return Diagnosis(
        "unsolvable", reason, template, "rules", clash.regions, cells, found, clash.smallest, complete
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
    return Diagnosis("solvable", reason, reason, solutions=solutions)


def _blame_shape(puzzle: Puzzle, fault: ShapeFault, deadline: Deadline, repair: bool) -> Diagnosis:
    repairs, complete = find_repairs(puzzle, None, deadline) if repair else ((), False)
    reason = fault.reason
    return Diagnosis("unsolvable", reason, reason, "shape", (), fault.cells, repairs, True, complete)


def _blame_placed(puzzle: Puzzle, remove: Sequence[Placement], fewest: bool, deadline: Deadline) -> Diagnosis:
    clash = find_clash(puzzle, deadline)
    cells = tuple(sorted(cell for placement in remove for cell in placement.cells))
    if not fewest and len(remove) == len(puzzle.placed):
        reason = "The placed dominoes are a dead end. Time ran out before the rest of the puzzle was checked."
        return Diagnosis(
            "unsolvable", reason, reason, "placed", clash.regions, cells, (), clash.smallest, False
        )
    text = f"Take back {listed_briefly(map(str, remove))}."
    kept = puzzle.with_placed(placement for placement in puzzle.placed if placement not in remove)
    repairs = (Repair("take-back", text, text, kept, cells, changed=cells),)
    reason = "The puzzle itself has a solution, but the placed dominoes are a dead end."
    return Diagnosis(
        "unsolvable", reason, reason, "placed", clash.regions, cells, repairs, clash.smallest, fewest
    )


def _clash_sentence(board: Puzzle, clash: Clash, shortage: Shortage | None) -> str:
    size = len(clash.regions)
    rules = named_rules(board, clash.regions)
    few = size <= READABLE
    if (few or not shortage) and (cause := counting_cause(board, clash.regions)):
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
    if find_shortage(with_only(board, clash.regions)):
        return f"{general} {cause}"
    return f"{general} A count rules the puzzle out too. {cause}"
