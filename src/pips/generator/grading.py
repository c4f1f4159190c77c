"""Steer a puzzle with one solution to a grade: firmer rules make it easier, and looser ones harder."""

from math import inf
from random import Random
from typing import NamedTuple

from pips.generator.planted import Planted
from pips.generator.request import Request
from pips.generator.uniqueness import is_unique, wandered
from pips.puzzle import Solution
from pips.reasoning import GRADE_STARTS, GRADES, Rating, deducible, rate, rate_within
from pips.reasoning.rating import least_score_with_trial
from pips.search.deadline import Deadline

_PATIENCE = 10
_FIRMNESS_STEP = 6
_FIRMEST = 48
# The longer a puzzle is stuck, the further it may stray from its mix.
_LEEWAY_STEP = 60
# Points past the grade within which a score still shows the way.
_WORTH_KNOWING = 15
# Rating a very hard board takes seconds. The nodes that the search needs tell much the same in microseconds,
# so a puzzle is rated only once it is proved within these.
_NODES = {"easy": 4, "medium": 8, "hard": 16, "expert": 40, None: 30}


class Graded(NamedTuple):
    solution: Solution
    grade: str
    score: float
    rating: Rating


def rated(solution: Solution, deadline: Deadline) -> Graded:
    """However hard it turns out."""
    return _with_rating(solution, rate(solution.puzzle, timeout=deadline.left()))


def _with_rating(solution: Solution, rating: Rating) -> Graded:
    assert rating.grade is not None
    assert rating.score is not None
    return Graded(solution, rating.grade, rating.score, rating)


def graded(
    planted: Planted, request: Request, rng: Random, deadline: Deadline, tolerance: int = 1
) -> Graded | None:
    """The puzzle, changed until it rates as asked. None when a fresh one is a better bet.

    `tolerance` is how many times the usual nodes its proof may take.
    """
    nodes = tolerance * _NODES[request.grade]
    cells = len(planted.grid)
    planted = wandered(planted, 5 * cells, 0, rng, deadline, nodes=nodes)
    if not planted.looks_real():
        return None
    best = _if_promising(planted, request, nodes, rng, deadline)
    firmness = idle = 0
    while excess := _excess(best, request.grade):
        if idle == _PATIENCE:
            return None
        firmness += _FIRMNESS_STEP if excess > 0 else -_FIRMNESS_STEP
        firmness = max(-_FIRMEST, min(firmness, _FIRMEST))
        # Far from the grade, stride. Near it, take steps small enough to keep only the good ones.
        tries = 2 * cells if best else 5 * cells
        varied = wandered(planted, tries, firmness, rng, deadline, nodes=nodes, leeway=_LEEWAY_STEP * idle)
        trial = best if varied is planted else _if_promising(varied, request, nodes, rng, deadline)
        gap = abs(_excess(trial, request.grade))
        idle = 0 if gap < abs(excess) else idle + 1
        if gap <= abs(excess):
            planted, best = varied, trial
    return best


def _if_promising(
    planted: Planted, request: Request, nodes: int, rng: Random, deadline: Deadline
) -> Graded | None:
    """None for a puzzle that is plainly too hard."""
    if not is_unique(planted, nodes, deadline):
        return None
    solution = planted.published(rng)
    # On a board that is large for its grade, one what-if is one too many.
    end, with_trial = _end_of(request.grade), least_score_with_trial(len(solution))
    plain = request.grade == GRADES[0] or with_trial >= end
    if plain and not deducible(solution.puzzle):
        return None
    most = min(end + _WORTH_KNOWING, max(with_trial, end) if plain else inf)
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
