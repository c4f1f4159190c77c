"""The single edits that make a puzzle solvable, likeliest first."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from pips.diagnosis import edits
from pips.diagnosis.conflict import FEW_NODES, MOST_READABLE_RULES
from pips.diagnosis.edits import Edit, EditKind, with_region
from pips.diagnosis.likelihood import MANY, WorkingEdit, log_odds
from pips.diagnosis.position import fewest_to_take_back
from pips.errors import OutOfTime
from pips.puzzle import Cell, Placement, Puzzle, Region, Rule, domino_kind
from pips.results import Result
from pips.search import count, solve
from pips.search.deadline import QUICK, Deadline
from pips.search.shortage import Shortage, find_shortage
from pips.sentence import Sentence, placement_ref, sentence
from pips.wording import listed_briefly

# An edit that its budget of nodes leaves undecided is tried again later, with this many times as many.
_BUDGET_GROWTH = 16
_COUNTING_NODES = 5 * QUICK
# Unless it is thorough, the search for repairs gives up when the nodes spent to no purpose since the last
# good repair come to this many first budgets.
_MOST_WASTED_BUDGETS = 40


@dataclass(frozen=True, slots=True)
class Repair(Result):
    """One edit, and the solvable puzzle that it gives."""

    kind: EditKind
    text: Sentence
    puzzle: Puzzle
    """The repaired puzzle, with the placed dominoes that can stay."""
    cells: tuple[Cell, ...] = ()
    """The cells that the edit touches, in the puzzle as it was given."""
    changed: tuple[Cell, ...] = ()
    """The same cells in the repaired puzzle, which slides when a cell moves past its top or left edge."""
    domino: int | None = None
    """The index in the tray of the domino that changes."""
    solutions: int | None = None
    """How many the repaired puzzle has. None when it has a hundred or more, or they were not counted."""


def find_repairs(
    puzzle: Puzzle, conflict: Collection[int] | None, deadline: Deadline, *, thorough: bool = True
) -> tuple[tuple[Repair, ...], bool]:
    """The repairs of a board that has no solution, and whether every edit was tried.

    `conflict` is None when the shape is at fault.
    """
    board = puzzle.with_placed(())
    found: list[WorkingEdit] = []
    complete = False
    # With dominoes on the board, some time is kept back to work out which of them can stay.
    for_edits = deadline.share(0.8 if puzzle.placed else 1)
    with suppress(OutOfTime):
        for each in working_edits(board, conflict, for_edits, thorough=thorough):
            found.append(each)
        complete = True
    found.sort(key=lambda each: -log_odds(board, each))
    return tuple(_repair(puzzle, each, deadline) for each in found), complete


def working_edits(
    board: Puzzle, conflict: Collection[int] | None, deadline: Deadline, *, thorough: bool = True
) -> Iterator[WorkingEdit]:
    """Each edit that gives the board a solution. Raises OutOfTime, after the last, if any is left untried.

    Small changes are tried first. Each gets a budget of nodes, and those that it leaves undecided wait for
    the next round, so that one slow edit cannot use up the time of all the others.
    """
    suspects = _suspects(board, conflict or (), deadline.share(0.25), QUICK if thorough else FEW_NODES)
    # A = or ≠ could be a slip for any of some fifty sums and bounds. Such edits are far-fetched, so when many
    # of those rules are suspects, only a thorough search tries them.
    untargeted = sum(not board.regions[index].rule.has_target for index in suspects)
    try_all = thorough or untargeted <= MOST_READABLE_RULES
    budget, counting_nodes = (QUICK, _COUNTING_NODES) if try_all else (FEW_NODES, 2 * FEW_NODES)
    wasted, most_wasted = 0, inf if thorough else _MOST_WASTED_BUDGETS * budget
    waiting = []
    for edit in _edits(board, conflict, suspects, try_all):
        deadline.left()
        waiting.append(edit)
    waiting.sort(key=lambda edit: edit.distance)
    while waiting:
        undecided = []
        for edit in waiting:
            if wasted > most_wasted:
                raise OutOfTime("the edits that are left are slow to settle, or more of the same")
            edited = edit.applied(board)
            seconds = deadline.left()
            try:
                solution = solve(edited, timeout=seconds, max_nodes=budget)
            except OutOfTime:
                undecided.append(edit)
                wasted += budget
                continue
            if solution is not None:
                solutions = count_up_to(MANY, edited, deadline, counting_nodes) or MANY
                # A repair that leaves a hundred solutions is hardly the published puzzle. Where there are
                # too many edits to try them all, finding one counts as wasted work.
                wasted = 0 if solutions < MANY else wasted + budget * (not try_all)
                yield WorkingEdit(edit, edited, solutions)
        waiting, budget = undecided, budget * _BUDGET_GROWTH
    if not try_all:
        raise OutOfTime("the edits that are left are far-fetched")


def count_up_to(limit: int, puzzle: Puzzle, deadline: Deadline, nodes: int = _COUNTING_NODES) -> int | None:
    """The number of solutions, or None when that is not quickly found."""
    with suppress(OutOfTime):
        return count(puzzle, limit=limit, timeout=deadline.left(), max_nodes=nodes)
    return None


def _suspects(board: Puzzle, conflict: Collection[int], deadline: Deadline, nodes: int) -> list[int]:
    """A rule can be to blame only if it is in the conflict, and the puzzle has a solution without it."""
    cleared = set()
    with suppress(OutOfTime):
        for index in conflict:
            without_it = with_region(board, index, Region(board.regions[index].cells))
            if deadline.solvable(without_it, nodes) is False:
                cleared.add(index)
    return [index for index in conflict if index not in cleared]


def _edits(
    board: Puzzle, conflict: Collection[int] | None, suspects: list[int], try_all: bool
) -> Iterator[Edit]:
    # Moves and swaps leave each region its size, so they cannot end a shortage of halves.
    if not (shortage := find_shortage(board)):
        yield from edits.move_edits(board, tileable=conflict is not None)
        yield from edits.swap_edits(board, conflict or ())
    if conflict is not None:
        for index in suspects:
            yield from edits.rule_edits(board, index, guess_targets=try_all)
        yield from (edit for edit in edits.domino_edits(board) if _may_end_shortage(shortage, board, edit))
        yield from (edit for edit in edits.cell_edits(board, conflict) if try_all or not _idles_a_rule(edit))


def _may_end_shortage(shortage: Shortage | None, board: Puzzle, edit: Edit) -> bool:
    """A new domino changes no region's needs. If the tray has a 6 too many, it helps only by losing a 6."""
    if not shortage or shortage.kind == "other" or not edit.domino:
        return True
    index, new = edit.domino
    gained, lost = (
        sum(half in shortage.values for half in domino) if shortage.values else sum(domino)
        for domino in (new, board.dominoes[index])
    )
    if shortage.have > shortage.most:
        return shortage.have + gained - lost <= shortage.most
    return gained != lost and shortage.have + gained - lost >= shortage.least


def _idles_a_rule(edit: Edit) -> bool:
    """Whether the edit leaves a = or a ≠ on one cell, where it says nothing."""
    return any(
        len(new.cells) == 1 and new.rule in (Rule.EQUALS, Rule.UNEQUAL) for new in edit.regions.values()
    )


def _repair(puzzle: Puzzle, found: WorkingEdit, deadline: Deadline) -> Repair:
    edit, repaired, markup = found.edit, found.repaired, found.edit.markup
    if puzzle.placed:
        before = {_shifted(placement, edit.shift): placement for placement in puzzle.placed}
        repaired = _with_what_can_stay(repaired, before, deadline)
        if lost := [placement_ref(old) for new, old in before.items() if new not in repaired.placed]:
            markup += f" This takes back {listed_briefly(lost)}."
    return Repair(
        edit.kind,
        sentence(markup, puzzle),
        repaired,
        cells=tuple(cell for cell in edit.cells if min(cell) >= 0),
        changed=edits.shifted(edit.cells[1:], edit.shift) if edit.kind == "move" else edit.cells,
        domino=edit.domino[0] if edit.domino else None,
        solutions=found.solutions if found.solutions < MANY else None,
    )


def _shifted(placement: Placement, shift: Cell) -> Placement:
    first, second = edits.shifted(placement.cells, shift)
    return Placement((first, second), placement.pips)


def _with_what_can_stay(board: Puzzle, placed: Collection[Placement], deadline: Deadline) -> Puzzle:
    """The board with as much of the player's work on it as still leads to a solution."""
    spare = Counter(map(domino_kind, board.dominoes))
    cells = set(board.cells)
    kept = []
    for placement in placed:
        if cells.issuperset(placement.cells) and spare[domino_kind(placement.pips)]:
            spare[domino_kind(placement.pips)] -= 1
            kept.append(placement)
    with suppress(OutOfTime):
        deadline.left()
        position = board.with_placed(kept)
        remove = () if deadline.solve(position) else fewest_to_take_back(position, deadline)[0]
        return board.with_placed(placement for placement in kept if placement not in remove)
    return board
