"""Finish a draft: fill in what it leaves open, and give up its rules only when that keeps failing."""

from dataclasses import replace
from random import Random

from pips.diagnosis import diagnose
from pips.errors import InvalidRequest
from pips.generator.draft import Draft
from pips.generator.grading import Graded, graded, rated
from pips.generator.planted import Planted
from pips.generator.planting import planted_on
from pips.generator.request import Request
from pips.generator.rule_edits import edited_towards, fewest_edits
from pips.generator.uniqueness import (
    made_unique,
    skipped_if_slow,
    solutions_up_to,
    with_one_tiling,
    with_tray_leaving_fewest,
    with_tray_meeting_rules,
)
from pips.puzzle import Puzzle, Solution
from pips.search.deadline import Deadline
from pips.sentence import paragraph, sentence

# The work goes in rounds. Round 0 keeps every given rule, and each later round lets more of them change.
_TRIES_PER_ROUND = 24
_ROUNDS = 10
# A sparse draft's few rules are its theme, and its free cells leave much to try, so round 0 is longer.
_TRIES_FOR_A_THEME = 200
# A missing tray is dealt afresh at each try. Round 0 deals about this many cells: more tries if it is small.
_CELLS_DEALT = 1_500
# A sparse board with fewer solutions than this needs a rule or two, not filling in.
_NEARLY_SETTLED = 50


def finished(draft: Draft, request: Request, rng: Random, deadline: Deadline) -> Graded:
    """The draft with one solution. If its tray is whole, a few edits of its rules are tried first."""
    solution = _any_solution(draft, deadline)
    first_tries = _TRIES_FOR_A_THEME if draft.is_sparse else _TRIES_PER_ROUND
    if not solution:
        first_tries = max(first_tries, _CELLS_DEALT // len(draft.cells))
    elif not (draft.is_sparse and _is_wide_open(solution.puzzle, deadline)):
        edited = fewest_edits(draft, solution, rng, deadline)
        found = edited and rated(edited, deadline)
        if found and request.grade in (None, found.grade):
            return found
        first_tries = first_tries if edited else 0
    schedule = [0] * first_tries + sorted([*range(1, _ROUNDS)] * _TRIES_PER_ROUND)
    for round_number in schedule:
        deadline.left()
        # Some rules allow no single solution, or not the grade, however their regions are split. So from
        # round 3 on, a few rules are dropped altogether.
        dropped = rng.sample(draft.ruled, min(max(round_number - 2, 0), len(draft.ruled)))
        planted = _unique(draft.without(dropped), solution, round_number, rng, deadline)
        if planted is None:
            continue
        if request.grade is None and (round_number or not draft.is_sparse):
            return rated(planted.shuffled(rng), deadline)
        planted = replace(planted, may_lose=max(planted.lost, round_number))
        if steered := graded(planted, request, rng, deadline, tolerance=1 + round_number + bool(draft.ruled)):
            return steered
    wanted = f"one solution and the grade {request.grade}" if request.grade else "one solution"
    raise InvalidRequest(
        f"The draft cannot be finished: even with other rules, no way was found to give it {wanted}. "
        f"Change its {'grade, ' if request.grade else ''}shape or tray."
    )


def _any_solution(draft: Draft, deadline: Deadline) -> Solution | None:
    """None for a draft whose tray is still to be filled."""
    if not draft.has_tray:
        return None
    puzzle = Puzzle(draft.dominoes, draft.regions)
    if solution := deadline.solve(puzzle):
        return solution
    reason = diagnose(puzzle, timeout=deadline.share(0.1).left(), repairs=False).reason
    raise InvalidRequest(
        paragraph([sentence("The draft has no solution, so it cannot be narrowed to one."), reason])
    )


def _is_wide_open(puzzle: Puzzle, deadline: Deadline) -> bool:
    return solutions_up_to(_NEARLY_SETTLED, puzzle, deadline) == _NEARLY_SETTLED


def _unique(
    draft: Draft, solution: Solution | None, round_number: int, rng: Random, deadline: Deadline
) -> Planted | None:
    """One try at a single solution. Round 0 keeps every given rule, and deals no domino twice."""
    # Lost rules and repeated dominoes count alike. Squaring allows few at first, and many in the end.
    most_faults = round_number**2
    planted = planted_on(draft, solution, rng, deadline)
    if planted.deals and draft.ruled:
        planted = with_tray_meeting_rules(planted, rng, deadline)
        if planted.lost + planted.repeats > most_faults:
            return None
        planted = with_tray_leaving_fewest(planted, rng, deadline)
    if draft.is_sparse and (unique := made_unique(planted, rng, deadline)):
        return unique
    if draft.is_sparse and not round_number:
        return None
    with skipped_if_slow(deadline):
        tiled = with_one_tiling(replace(planted, may_lose=round_number), rng, deadline)
        edited = tiled and edited_towards(Solution(tiled.puzzle(), tiled.placements), draft, deadline)
        if tiled and edited:
            planted = replace(tiled, regions=edited.puzzle.regions)
            return planted if planted.lost + planted.repeats <= most_faults else None
    return None
