"""Diagnose: why a puzzle has no solution, and what would give it one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pips.diagnosis.causes import counting_cause, named_rules, shortage, total_cause
from pips.diagnosis.clash import Clash, find_clash
from pips.diagnosis.position import fewest_to_take_back
from pips.diagnosis.repairs import Repair, find_repairs
from pips.diagnosis.shape import shape_fault
from pips.errors import OutOfTime
from pips.puzzle import Cell, Placement, Puzzle, Rule, domino_kind, require_puzzle
from pips.search.deadline import Deadline
from pips.wording import listed_briefly, spelled_out


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """Why there is no solution.

    `conflict` indexes the regions whose rules cannot hold together, and `cells` are the ones to light up.
    `smallest` is false when a rule of the conflict was not proved to be needed, and `complete` when time
    ran out before every edit was tried.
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
            "repairs": [repair.to_json() for repair in self.repairs],
        }


def diagnose(puzzle: Puzzle, *, timeout: float | None = None) -> Diagnosis:
    """Why the puzzle has no solution, with every single edit that gives it one, likeliest first.

    At the time limit it returns what it has found, and never raises OutOfTime.
    """
    require_puzzle(puzzle)
    deadline = Deadline(timeout)
    if fault := shape_fault(puzzle.cells):
        return Diagnosis("unsolvable", fault.reason, fault.reason, "shape", cells=fault.cells)
    board = puzzle.with_placed(())
    clash = _hopeless_region(board)
    if not (clash or total_cause(board) or shortage(board)):
        try:
            if deadline.solve(puzzle) is not None:
                reason = "Nothing is wrong: this puzzle has a solution."
                return Diagnosis("solvable", reason, reason)
        except OutOfTime:
            reason = "Time ran out before it was known whether this puzzle has a solution."
            return Diagnosis("timeout", reason, reason, complete=False)
        remove, fewest = fewest_to_take_back(puzzle, deadline)
        if remove:
            return _blame_placed(puzzle, remove, fewest, deadline)
    return _blame_rules(puzzle, clash or find_clash(board, deadline.share(0.3)), deadline)


def _hopeless_region(board: Puzzle) -> Clash | None:
    for index, region in enumerate(board.regions):
        if region.rule is not Rule.EMPTY and counting_cause(board, [index]):
            return Clash((index,), smallest=True)
    return None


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
    repairs = (Repair("take-back", text, text, kept, cells),)
    reason = "The puzzle itself has a solution, but the placed dominoes are a dead end."
    return Diagnosis(
        "unsolvable", reason, reason, "placed", clash.regions, cells, repairs, clash.smallest, fewest
    )


def _blame_rules(puzzle: Puzzle, clash: Clash, deadline: Deadline) -> Diagnosis:
    board = puzzle.with_placed(())
    repairs, complete = find_repairs(board, clash.regions, deadline.share(0.8 if puzzle.placed else 1))
    if puzzle.placed:
        repairs = [_keeping_placed(repair, puzzle.placed, deadline) for repair in repairs]
    template = _clash_sentence(board, clash)
    cells = tuple(sorted(cell for index in clash.regions for cell in puzzle.regions[index].cells))
    reason = spelled_out(template, puzzle)
    return Diagnosis(
        "unsolvable",
        reason,
        template,
        "rules",
        clash.regions,
        cells,
        tuple(repairs),
        clash.smallest,
        complete,
    )


def _clash_sentence(board: Puzzle, clash: Clash) -> str:
    size = len(clash.regions)
    rules = named_rules(board, clash.regions)
    cause = counting_cause(board, clash.regions)
    if size > 1:
        general = f"These {size} rules cannot all hold with this tray: {rules}."
    elif cause:
        return cause
    else:
        general = f"However the dominoes are laid, {rules} cannot be met, even with no other rule."
    total = total_cause(board)
    return f"{total} {general}" if total else cause or general


def _keeping_placed(repair: Repair, placed: Sequence[Placement], deadline: Deadline) -> Repair:
    """The repair with as much of the player's work on it as still leads to a solution."""
    spare = Counter(map(domino_kind, repair.puzzle.dominoes))
    kept = []
    for placement in placed:
        spare[domino_kind(placement.pips)] -= 1
        if spare[domino_kind(placement.pips)] >= 0:
            kept.append(placement)
    try:
        deadline.left()
        position = repair.puzzle.with_placed(kept)
        remove = () if deadline.solve(position) else fewest_to_take_back(position, deadline)[0]
        kept = [placement for placement in kept if placement not in remove]
    except OutOfTime:
        kept = []
    lost = [str(placement) for placement in placed if placement not in kept]
    note = f" This takes back {listed_briefly(lost)}." if lost else ""
    puzzle = repair.puzzle.with_placed(kept) if kept else repair.puzzle
    return replace(repair, text=repair.text + note, template=repair.template + note, puzzle=puzzle)
