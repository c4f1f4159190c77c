"""Check: can the player's position still be finished, and if not, what must come off the board?"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from pips.diagnosis.causes import plain_cause
from pips.diagnosis.hitting import smallest_hitting_set
from pips.diagnosis.states import RegionState, region_states
from pips.errors import OutOfTime
from pips.puzzle import Placement, Puzzle, counted, require_puzzle
from pips.results import Result
from pips.search.deadline import QUICK, Deadline
from pips.sentence import Sentence, placement_ref, region_ref, sentence, text_only
from pips.wording import listed_briefly

_NO_REASON = Sentence()
_SLIP = "It may have been entered with a slip."


@dataclass(frozen=True, slots=True)
class Check(Result):
    """How a player's position stands."""

    status: Literal["solved", "on-track", "dead-end"]
    regions: tuple[RegionState, ...]
    """How each region's rule stands, judged from the placed dominoes alone."""
    text: Sentence
    remove: tuple[Placement, ...] = ()
    """The fewest placements to take back."""
    turn: bool = False
    """Whether turning each of `remove` round where it lies would do too."""
    fewest: bool = True
    """False if time ran out before it was proved that taking back fewer would not do."""
    solvable: bool = True
    """False if even the empty board was found to have no solution, so that taking back cannot help."""
    reason: Sentence = _NO_REASON
    """Why the empty board has no solution, if its shape or a count of pips shows it."""
    why: Sentence = _NO_REASON
    """At a dead end, the argument from the wrong domino to a contradiction."""


def check(puzzle: Puzzle, *, timeout: float | None = None) -> Check:
    """Whether `puzzle.placed` is a solution, leads to one, or is a dead end. `pips.check` adds `why`.

    Raises OutOfTime only when the time limit leaves even that unknown.
    """
    require_puzzle(puzzle)
    deadline = Deadline(timeout)
    states = region_states(puzzle)
    if "broken" not in states:
        left = len(puzzle.dominoes) - len(puzzle.placed)
        if not left:
            return Check("solved", states, sentence("Solved: every domino is placed and every rule is met."))
        if deadline.solve(puzzle) is not None:
            outlook = f"this position can be finished, with {counted(left, 'domino')} to go."
            return Check("on-track", states, sentence(text_only("On track: ") + outlook))
    no_solution = f"This puzzle has no solution{', even from the empty board' * bool(puzzle.placed)}."
    if cause := plain_cause(puzzle.with_placed(())):
        text = sentence(f"{no_solution} {cause} {_SLIP}", puzzle)
        return Check("dead-end", states, text, solvable=False, reason=sentence(cause, puzzle))
    remove, fewest = fewest_to_take_back(puzzle, deadline)
    if not remove:
        return Check("dead-end", states, sentence(f"{no_solution} {_SLIP}"), solvable=False)
    turn = False
    with suppress(OutOfTime):
        turn = bool(deadline.solvable(_turned(puzzle, remove), QUICK))
    text = _dead_end_sentence(puzzle, states, remove, fewest, turn)
    return Check("dead-end", states, text, remove, turn, fewest)


def fewest_to_take_back(puzzle: Puzzle, deadline: Deadline) -> tuple[tuple[Placement, ...], bool]:
    """For a dead end: the placements to remove (none when that cannot help), and whether they are fewest."""
    best: Collection[int] = range(len(puzzle.placed))
    proved = True
    try:
        best = _single_culprit(puzzle, deadline.share(0.5)) or _not_in_a_solution(puzzle, deadline)
        if len(best) > 1:
            best = _fewer_than(best, puzzle, deadline)
    except OutOfTime:
        proved = not best
    return tuple(puzzle.placed[index] for index in sorted(best)), proved


def _without(puzzle: Puzzle, removed: Collection[int]) -> Puzzle:
    return puzzle.with_placed(each for index, each in enumerate(puzzle.placed) if index not in removed)


def _turned(puzzle: Puzzle, chosen: Collection[Placement]) -> Puzzle:
    return puzzle.with_placed(each.turned() if each in chosen else each for each in puzzle.placed)


def _single_culprit(puzzle: Puzzle, deadline: Deadline) -> list[int]:
    """The index of one placement whose removal is enough, if there is one.

    This is the usual case, and is quick even on a board that takes long to solve from empty. Among several,
    it prefers one that need only be turned round, and then the one that was placed last.
    """
    culprits = []
    with suppress(OutOfTime):
        for index in reversed(range(len(puzzle.placed))):
            if deadline.solvable(_without(puzzle, [index]), QUICK):
                culprits.append(index)
                if deadline.solvable(_turned(puzzle, [puzzle.placed[index]]), QUICK):
                    return [index]
    return culprits[:1]


def _not_in_a_solution(puzzle: Puzzle, deadline: Deadline) -> list[int]:
    """Solve the empty board, and give the placements that differ. Removing those is enough, if not least."""
    solution = deadline.solve(puzzle.with_placed(())) if puzzle.placed else None
    if solution is None:
        return []
    right = {placement.normalized() for placement in solution}
    return [index for index, placement in enumerate(puzzle.placed) if placement.normalized() not in right]


def _fewer_than(enough: Collection[int], puzzle: Puzzle, deadline: Deadline) -> Collection[int]:
    """The fewest placements to remove, given some that are `enough`.

    Find a group of placements that cannot all stay, so that any answer removes one of them. Try the smallest
    set that has a member of every such group so far. If it still leaves a dead end, that holds a new group.
    """
    groups: list[frozenset[int]] = []
    removed: frozenset[int] = frozenset()
    while len(removed) < len(enough):
        if deadline.solve(_without(puzzle, removed)) is not None:
            return removed
        groups.append(_dead_end_group(puzzle, removed, deadline))
        removed = smallest_hitting_set(groups, len(removed), deadline)
    return enough


def _dead_end_group(puzzle: Puzzle, removed: frozenset[int], deadline: Deadline) -> frozenset[int]:
    """A few of the remaining placements that are a dead end by themselves."""
    everything = frozenset(range(len(puzzle.placed)))
    for index in sorted(everything - removed):
        if deadline.solvable(_without(puzzle, removed | {index}), QUICK) is False:
            removed |= {index}
    return everything - removed


def _dead_end_sentence(
    puzzle: Puzzle, states: tuple[RegionState, ...], remove: tuple[Placement, ...], fewest: bool, turn: bool
) -> Sentence:
    broken = [region_ref(index) for index, state in enumerate(states) if state == "broken"]
    if broken:
        trouble = f"{listed_briefly(broken)} {'is' if len(broken) == 1 else 'are'} broken"
    else:
        trouble = "no rule is broken yet, but the remaining dominoes cannot finish the board"
    number = f"{len(remove)} dominoes: " if len(remove) > 1 else ""
    # When every domino is to come off, not even the empty board may have been solved.
    unsure = ", or the puzzle might have no solution" * (len(remove) == len(puzzle.placed))
    caveat = "" if fewest else f" Time ran out, so fewer might do{unsure}."
    action = "Turn round" if turn else "Take back"
    dominoes = listed_briefly(map(placement_ref, remove))
    return sentence(f"{text_only('Dead end: ')}{trouble}. {action} {number}{dominoes}.{caveat}", puzzle)
