"""Steer a puzzle with one solution to a grade: stricter rules make it easier, and looser ones harder."""

from math import inf
from random import Random
from typing import NamedTuple

from pips.generator.planted import Planted
from pips.generator.request import Request
from pips.generator.uniqueness import improved, is_unique
from pips.puzzle import Solution
from pips.reasoning import GRADE_STARTS, GRADES, Rating, deducible, rate, rate_within
from pips.reasoning.rating import Grade, least_score_with_trial
from pips.search.deadline import Deadline

_MOST_STEPS_WITHOUT_PROGRESS = 10
_STRICTNESS_STEP = 6
_STRICTEST = 48
# Each step without progress lets a change raise the cost by this much more, to escape a local minimum.
_LEEWAY_STEP = 60
# A score this far above the grade still tells a better change from a worse. Past that, rating stops early.
_WORTH_KNOWING = 15
# Rating a very hard board takes seconds, while the search shows in microseconds that a board is hard, by the
# nodes that it needs. So a puzzle is rated only if this many nodes prove that it has one solution.
_NODES = {"easy": 4, "medium": 8, "hard": 16, "expert": 40, None: 30}


class Graded(NamedTuple):
    solution: Solution
    grade: Grade
    score: float
    rating: Rating


def rated(solution: Solution, deadline: Deadline) -> Graded:
    """The puzzle as it is, with whatever grade it has."""
    return _with_rating(solution, rate(solution.puzzle, timeout=deadline.left()))


def _with_rating(solution: Solution, rating: Rating) -> Graded:
    assert rating.grade is not None
    assert rating.score is not None
    return Graded(solution, rating.grade, rating.score, rating)


def graded(
    planted: Planted, request: Request, rng: Random, deadline: Deadline, tolerance: int = 1
) -> Graded | None:
    """The puzzle, changed until it rates as asked. None when it is quicker to start afresh.

    `tolerance` multiplies the nodes that the search may use to prove that there is one solution.
    """
    nodes = tolerance * _NODES[request.grade]
    cells = len(planted.grid)
    planted = improved(planted, 5 * cells, 0, rng, deadline, nodes=nodes)
    if not planted.looks_real():
        return None
    best = _if_promising(planted, request, nodes, rng, deadline)
    strictness = idle = 0
    while excess := _excess(best, request.grade):
        if idle == _MOST_STEPS_WITHOUT_PROGRESS:
            return None
        strictness += _STRICTNESS_STEP if excess > 0 else -_STRICTNESS_STEP
        strictness = max(-_STRICTEST, min(strictness, _STRICTEST))
        # Far from the grade, make many changes between ratings. Near it make few, so as not to overshoot.
        tries = 2 * cells if best else 5 * cells
        varied = improved(planted, tries, strictness, rng, deadline, nodes=nodes, leeway=_LEEWAY_STEP * idle)
        trial = best if varied is planted else _if_promising(varied, request, nodes, rng, deadline)
        gap = abs(_excess(trial, request.grade))
        idle = 0 if gap < abs(excess) else idle + 1
        if gap <= abs(excess):
            planted, best = varied, trial
    return best


def _if_promising(
    planted: Planted, request: Request, nodes: int, rng: Random, deadline: Deadline
) -> Graded | None:
    """The puzzle with its rating, or None if a quick test shows that it is too hard."""
    if not is_unique(planted, nodes, deadline):
        return None
    solution = planted.shuffled(rng)
    # On a board that is large for its grade, a single what-if would lift the score past the grade. Such a
    # board, like any easy one, must yield to deductions alone.
    end, with_trial = _end_of(request.grade), least_score_with_trial(len(solution))
    deductions_only = request.grade == GRADES[0] or with_trial >= end
    if deductions_only and not deducible(solution.puzzle):
        return None
    most = min(end + _WORTH_KNOWING, max(with_trial, end) if deductions_only else inf)
    rating = rate_within(solution.puzzle, most, timeout=deadline.left())
    return _with_rating(solution, rating) if rating else None


def _excess(found: Graded | None, wanted: str | None) -> float:
    """How many points too hard it is: negative when too easy, and 0 when it will do."""
    if found is None:
        return inf
    if wanted is None or found.grade == wanted:
        return 0
    if found.score < GRADE_STARTS[wanted]:
        return found.score - GRADE_STARTS[wanted]
    return 0.1 + found.score - _end_of(wanted)


def _end_of(grade: str | None) -> float:
    return inf if grade is None or grade == GRADES[-1] else GRADE_STARTS[GRADES[GRADES.index(grade) + 1]]
