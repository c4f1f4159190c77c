"""Steer a draft with one solution to a grade: firmer rules make it easier, and looser ones harder."""

from math import inf
from random import Random
from typing import NamedTuple

from pips.generator.draft import Draft
from pips.generator.order import Order
from pips.generator.style import looks_real
from pips.generator.unique import is_unique, wandered
from pips.puzzle import Solution
from pips.reasoning import GRADE_STARTS, GRADES, deducible, rate_within
from pips.search.deadline import Deadline

_PATIENCE = 10
_FIRMNESS_STEP = 6
_FIRMEST = 48
# The longer a draft is stuck, the further it may stray from its mix.
_LEEWAY_STEP = 60
# Points past the grade within which a score still shows the way.
_WORTH_KNOWING = 15
# Rating a very hard board takes seconds. The nodes that the search needs tell much the same in microseconds,
# so a draft is rated only once it is proved within these.
_NODES = {"easy": 4, "medium": 8, "hard": 40, "expert": 80, None: 30}


class Graded(NamedTuple):
    solution: Solution
    grade: str
    score: float


def graded(draft: Draft, order: Order, rng: Random, deadline: Deadline) -> Graded | None:
    """The draft, changed until it rates as asked. None when a fresh one is a better bet."""
    nodes = _NODES[order.grade]
    cells = len(draft.grid)
    draft = wandered(draft, 5 * cells, 0, rng, nodes=nodes)
    if not looks_real(draft.regions):
        return None
    best = _rated(draft, order, rng, deadline)
    firmness = idle = 0
    while excess := _excess(best, order.grade):
        if idle == _PATIENCE:
            return None
        firmness += _FIRMNESS_STEP if excess > 0 else -_FIRMNESS_STEP
        firmness = max(-_FIRMEST, min(firmness, _FIRMEST))
        # Far from the grade, stride. Near it, take steps small enough to keep only the good ones.
        tries = 2 * cells if best else 5 * cells
        varied = wandered(draft, tries, firmness, rng, nodes=nodes, leeway=_LEEWAY_STEP * idle)
        trial = best if varied is draft else _rated(varied, order, rng, deadline)
        gap = abs(_excess(trial, order.grade))
        idle = 0 if gap < abs(excess) else idle + 1
        if gap <= abs(excess):
            draft, best = varied, trial
    return best


def _rated(draft: Draft, order: Order, rng: Random, deadline: Deadline) -> Graded | None:
    """None for a draft that is plainly too hard."""
    deadline.left()
    if not is_unique(draft, _NODES[order.grade]):
        return None
    solution = draft.published(rng)
    # On a board that is large for its grade, one what-if is one too many.
    plain = order.grade == GRADES[0] or (order.stretch > 0 and order.grade != GRADES[-1])
    if plain and not deducible(solution.puzzle):
        return None
    rating = rate_within(solution.puzzle, _end_of(order.grade) + _WORTH_KNOWING, timeout=deadline.left())
    if rating is None or rating.score is None or rating.grade is None:
        return None
    return Graded(solution, rating.grade, rating.score)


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
