"""Try every single edit, keep those that give the puzzle a solution, and put the likeliest first."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from pips.diagnosis.edits import Edit, EditKind, cell_edits, domino_edits, rule_edits
from pips.diagnosis.likelihood import solutions_surprise
from pips.errors import OutOfTime
from pips.formats import to_json
from pips.puzzle import Cell, Puzzle, Region
from pips.search import count
from pips.search.deadline import QUICK, Deadline
from pips.wording import spelled_out

# Past this many solutions, the exact number says little more about which repair is right.
_MANY = 100
_BUDGET_GROWTH = 16


@dataclass(frozen=True, slots=True)
class Repair:
    """One edit, and the solvable puzzle that it gives.

    `cells` and `domino` (an index into the tray) say what it touches. `solutions` is None when the repaired
    puzzle has many, or they were not counted.
    """

    kind: EditKind
    text: str
    template: str
    puzzle: Puzzle
    cells: tuple[Cell, ...] = ()
    domino: int | None = None
    solutions: int | None = None

    def to_json(self) -> dict[str, object]:
        return {
            "kind": self.kind,
            "text": self.text,
            "template": self.template,
            "puzzle": to_json(self.puzzle),
            "cells": [list(cell) for cell in self.cells],
            "domino": self.domino,
            "solutions": self.solutions,
        }


def find_repairs(puzzle: Puzzle, clash: Collection[int], deadline: Deadline) -> tuple[list[Repair], bool]:
    """The repairs of an empty board that has no solution, and whether there was time to try every edit."""
    found: list[tuple[float, Repair]] = []
    complete = False
    with suppress(OutOfTime):
        waiting = sorted(_worth_trying(puzzle, clash, deadline), key=lambda edit: edit.surprise)
        budget = QUICK
        # In rounds, so that one edit that is slow to settle cannot keep the others from their turn.
        while waiting:
            unsettled = []
            for edit in waiting:
                edited = edit.apply()
                solvable = deadline.solvable(edited, budget)
                if solvable:
                    found.append(_weighed(edit, puzzle, edited, deadline))
                elif solvable is None:
                    unsettled.append(edit)
            waiting, budget = unsettled, budget * _BUDGET_GROWTH
        complete = True
    return [repair for _, repair in sorted(found, key=lambda pair: pair[0])], complete


def _worth_trying(puzzle: Puzzle, clash: Collection[int], deadline: Deadline) -> Iterator[Edit]:
    """A rule can be to blame only if it is in the clash, and the puzzle has a solution without it."""
    screening = deadline.share(0.25)
    for index in clash:
        if _might_be_to_blame(puzzle, index, screening):
            yield from rule_edits(puzzle, index)
    yield from domino_edits(puzzle)
    for edit in cell_edits(puzzle, clash):
        deadline.left()
        yield edit


def _might_be_to_blame(puzzle: Puzzle, index: int, deadline: Deadline) -> bool:
    regions = list(puzzle.regions)
    regions[index] = Region(regions[index].cells)
    with suppress(OutOfTime):
        return deadline.solvable(replace(puzzle, regions=tuple(regions)), QUICK) is not False
    return True


def _weighed(edit: Edit, puzzle: Puzzle, edited: Puzzle, deadline: Deadline) -> tuple[float, Repair]:
    solutions = _MANY
    with suppress(OutOfTime):
        solutions = count(edited, limit=_MANY, timeout=deadline.left(), max_nodes=5 * QUICK)
    text = spelled_out(edit.template, puzzle)
    known = solutions if solutions < _MANY else None
    repair = Repair(edit.kind, text, edit.template, edited, edit.cells, edit.domino, known)
    return edit.surprise + solutions_surprise(solutions), repair
