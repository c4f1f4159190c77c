"""Steer a draft with one solution to a grade: firmer rules make it easier, and looser ones harder."""

from random import Random
from typing import NamedTuple

from pips.diagnosis.deadline import Deadline
from pips.generator.draft import Draft
from pips.generator.style import looks_real
from pips.generator.unique import is_unique, wandered
from pips.reasoning import GRADES, Rating, rate

_ROUNDS = 8
_FIRMNESS_STEP = 8
# Rating a very hard board takes seconds. The nodes that the search needs tell much the same in microseconds,
# so a draft is rated only once it is proved within these.
_NODES = {"easy": 4, "medium": 8, "hard": 40, "expert": 100, None: 30}


class Graded(NamedTuple):
    draft: Draft
    grade: str
    score: float


def graded(draft: Draft, grade: str | None, rng: Random, deadline: Deadline) -> Graded | None:
    """The draft, changed until it looks real and rates as asked. None when a fresh one is a better bet."""
    nodes = _NODES[grade]
    firmness = 0
    for _ in range(_ROUNDS):
        deadline.left()
        draft = wandered(draft, 5 * len(draft.grid), firmness, rng, nodes=nodes)
        if not looks_real(draft.regions):
            firmness = 0
            continue
        rating = rate(draft.puzzle(), timeout=deadline.left()) if is_unique(draft, nodes) else None
        excess = _excess(rating, grade)
        if not excess and rating and rating.grade and rating.score is not None:
            return Graded(draft, rating.grade, rating.score)
        firmness += excess * _FIRMNESS_STEP
    return None


def _excess(rating: Rating | None, grade: str | None) -> int:
    """1 when it is too hard, -1 when too easy, else 0."""
    if rating is None or rating.searches or (rating.what_ifs and rating.grade == "easy"):
        return 1
    if grade is None or rating.grade == grade:
        return 0
    return 1 if GRADES.index(str(rating.grade)) > GRADES.index(grade) else -1
