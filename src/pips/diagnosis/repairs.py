"""The single edits that make a puzzle solvable, likeliest first."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from pips.diagnosis import edits, weights
from pips.diagnosis.clash import GLANCE, READABLE
from pips.diagnosis.edits import Edit, EditKind, with_region
from pips.diagnosis.likelihood import MANY, Counting, Cure, close_traits, log_odds, rough_traits
from pips.diagnosis.position import fewest_to_take_back
from pips.errors import OutOfTime
from pips.puzzle import Cell, Placement, Puzzle, Region, Rule, domino_kind
from pips.results import Result
from pips.search import count, solve
from pips.search.deadline import QUICK, Deadline
from pips.search.shortage import Shortage, find_shortage
from pips.sentence import Sentence, placement_ref, sentence
from pips.wording import listed_briefly

# So many repairs get a close look. The true one is nearly always among them.
SHORTLIST = 12
_BUDGET_GROWTH = 16
_COUNTING_NODES = 5 * QUICK
# Without patience, the hunt ends once so many first tries' nodes are wasted since the last good repair.
_MOST_WASTED_TRIES = 40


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
    puzzle: Puzzle, clash: Collection[int] | None, deadline: Deadline, *, patient: bool = True
) -> tuple[tuple[Repair, ...], bool]:
    """The repairs of a board that has no solution, and whether every edit was tried.

    `clash` is None when the shape is at fault.
    """
    board = puzzle.with_placed(())
    found: list[Cure] = []
    complete = False
    with suppress(OutOfTime):
        for cure in cures(board, clash, deadline.share(0.8 if puzzle.placed else 1), patient=patient):
            found.append(cure)
        complete = True
    found.sort(key=lambda cure: -log_odds(rough_traits(board, cure), weights.ROUGH))
    glance = glancing(deadline)
    found[:SHORTLIST] = sorted(
        found[:SHORTLIST], key=lambda cure: -log_odds(close_traits(board, cure, glance), weights.CLOSE)
    )
    return tuple(_repair(puzzle, cure, deadline) for cure in found), complete


def glancing(deadline: Deadline) -> Counting:
    return lambda limit, puzzle: count_up_to(limit, puzzle, deadline, GLANCE)


def cures(
    board: Puzzle, clash: Collection[int] | None, deadline: Deadline, *, patient: bool = True
) -> Iterator[Cure]:
    """Easy slips first, and in rounds, so that an edit that is slow to settle cannot hold up the others.

    Raises OutOfTime, after the last one found, if any edit is left untried.
    """
    suspects = _suspects(board, clash or (), deadline.share(0.25), QUICK if patient else GLANCE)
    # Each = or ≠ could have been any of some fifty totals, which is too far-fetched to try for many of them.
    far_fetched = patient or sum(not board.regions[index].rule.has_target for index in suspects) <= READABLE
    budget, counting_nodes = (QUICK, _COUNTING_NODES) if far_fetched else (GLANCE, 2 * GLANCE)
    wasted, most_wasted = 0, inf if patient else _MOST_WASTED_TRIES * budget
    waiting = []
    for edit in _edits(board, clash, suspects, far_fetched):
        deadline.left()
        waiting.append(edit)
    waiting.sort(key=lambda edit: edit.off)
    while waiting:
        unsettled = []
        for edit in waiting:
            if wasted > most_wasted:
                raise OutOfTime("the edits that are left are slow to settle, or more of the same")
            edited = edit.applied(board)
            seconds = deadline.left()
            try:
                solution = solve(edited, timeout=seconds, max_nodes=budget)
            except OutOfTime:
                unsettled.append(edit)
                wasted += budget
                continue
            if solution is not None:
                solutions = count_up_to(MANY, edited, deadline, counting_nodes) or MANY
                # Among many = and ≠, one repair with countless solutions is as good as the next.
                wasted = 0 if solutions < MANY else wasted + budget * (not far_fetched)
                yield Cure(edit, solution, solutions)
        waiting, budget = unsettled, budget * _BUDGET_GROWTH
    if not far_fetched:
        raise OutOfTime("the edits that are left are far-fetched")


def count_up_to(limit: int, puzzle: Puzzle, deadline: Deadline, nodes: int = _COUNTING_NODES) -> int | None:
    """The number of solutions, or None when that is not quickly found."""
    with suppress(OutOfTime):
        return count(puzzle, limit=limit, timeout=deadline.left(), max_nodes=nodes)
    return None


def _suspects(board: Puzzle, clash: Collection[int], deadline: Deadline, nodes: int) -> list[int]:
    """A rule can be to blame only if it is in the clash, and the puzzle has a solution without it."""
    cleared = set()
    with suppress(OutOfTime):
        for index in clash:
            if (
                deadline.solvable(with_region(board, index, Region(board.regions[index].cells)), nodes)
                is False
            ):
                cleared.add(index)
    return [index for index in clash if index not in cleared]


def _edits(
    board: Puzzle, clash: Collection[int] | None, suspects: list[int], far_fetched: bool
) -> Iterator[Edit]:
    # Moves and swaps leave each region its size, so they cannot cure a shortage of halves.
    if not (shortage := find_shortage(board)):
        yield from edits.move_edits(board, tileable=clash is not None)
        yield from edits.swap_edits(board, clash or ())
    if clash is not None:
        for index in suspects:
            yield from edits.rule_edits(board, index, guess_targets=far_fetched)
        yield from (edit for edit in edits.domino_edits(board) if _may_cure(shortage, board, edit))
        yield from (edit for edit in edits.cell_edits(board, clash) if far_fetched or not _idles_a_rule(edit))


def _may_cure(shortage: Shortage | None, board: Puzzle, edit: Edit) -> bool:
    """A new domino leaves the regions' needs as they are, so it must put the count right."""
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
    return any(
        len(new.cells) == 1 and new.rule in (Rule.EQUALS, Rule.UNEQUAL) for new in edit.regions.values()
    )


def _repair(puzzle: Puzzle, cure: Cure, deadline: Deadline) -> Repair:
    edit, repaired, markup = cure.edit, cure.solution.puzzle, cure.edit.markup
    if puzzle.placed:
        before = {_slid(placement, edit.shift): placement for placement in puzzle.placed}
        repaired = _keeping(repaired, before, deadline)
        if lost := [placement_ref(old) for new, old in before.items() if new not in repaired.placed]:
            markup += f" This takes back {listed_briefly(lost)}."
    return Repair(
        edit.kind,
        sentence(markup, puzzle),
        repaired,
        cells=tuple(cell for cell in edit.cells if min(cell) >= 0),
        changed=edits.slid(edit.cells[1:], edit.shift) if edit.kind == "move" else edit.cells,
        domino=edit.domino[0] if edit.domino else None,
        solutions=cure.solutions if cure.solutions < MANY else None,
    )


def _slid(placement: Placement, shift: Cell) -> Placement:
    first, second = edits.slid(placement.cells, shift)
    return Placement((first, second), placement.pips)


def _keeping(board: Puzzle, placed: Collection[Placement], deadline: Deadline) -> Puzzle:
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
