"""Settle on the likeliest reading that has a solution, and say what is changed or still unsure."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations

from pips.scanner.draft import Change, Draft
from pips.scanner.result import Mark
from pips.search.deadline import Deadline
from pips.sentence import sentence

PLAUSIBLE = 9.0
"""The most that changes may cost. Past it the picture is believed, even with no solution."""
_CLOSE = 3.0
_MOST_CHANGES = 3
_MOST_OPTIONS = 40
_MOST_READINGS = 200
_MOST_NODES = 20_000
_UNSOLVABLE = "As read, the puzzle has no solution. Compare it with the picture."


def settle(likeliest: Draft, options: Sequence[Change]) -> tuple[Draft, list[Mark]]:
    """The likeliest reading that has a solution, and the doubts about it.

    A published puzzle always has one, so a reading with none is probably wrong. The cheapest sets of changes
    are tried in turn. If none helps, the first reading stands, with a doubt that says so.
    """
    options = sorted(options, key=lambda change: change.cost)[:_MOST_OPTIONS]
    for changes in _likeliest_first(options):
        draft = _changed(likeliest, changes)
        if may_be_solvable(draft):
            marks = [_repair_mark(change, likeliest, draft) for change in changes]
            return draft, marks + list(_rival_marks(draft, changes, options))
    weakest = {change.spot: change for change in reversed(options) if change.cost < _CLOSE}
    return likeliest, [
        Mark(sentence(_UNSOLVABLE), unsolvable=True),
        *(_rival_mark(change, likeliest) for change in weakest.values()),
    ]


def _likeliest_first(options: Sequence[Change]) -> list[tuple[Change, ...]]:
    sets = (
        changes
        for size in range(_MOST_CHANGES + 1)
        for changes in combinations(options, size)
        if _cost(changes) < PLAUSIBLE and len({change.spot for change in changes}) == size
    )
    return sorted(sets, key=_cost)[:_MOST_READINGS]


def _rival_marks(draft: Draft, made: Sequence[Change], options: Sequence[Change]) -> Iterator[Mark]:
    """Spots where another reading is nearly as likely, and has a solution too."""
    marked: set[object] = set()
    for rival in options:
        undone = _cost([change for change in made if change.spot == rival.spot])
        is_close = rival.cost - undone < _CLOSE and rival not in made and rival.spot not in marked
        if is_close and may_be_solvable(rival.applied(draft)):
            marked.add(rival.spot)
            yield _rival_mark(rival, draft)


def _repair_mark(change: Change, likeliest: Draft, draft: Draft) -> Mark:
    return change.mark(
        f"{change.subject} looked like {change.shown(likeliest)}, but that left no solution, "
        f"so it was read as {change.shown(draft)}.",
        draft,
    )


def _rival_mark(rival: Change, draft: Draft) -> Mark:
    other = rival.shown(rival.applied(draft))
    return rival.mark(f"{rival.subject} was read as {rival.shown(draft)}, but may be {other}.", draft)


def _cost(changes: Sequence[Change]) -> float:
    return sum(change.cost for change in changes)


def _changed(draft: Draft, changes: Sequence[Change]) -> Draft:
    return reduce(lambda so_far, change: change.applied(so_far), changes, draft)


def may_be_solvable(draft: Draft) -> bool:
    """A search that runs out of nodes has proved nothing, so the reading is given the benefit."""
    return Deadline(None).solvable(draft.puzzle(), _MOST_NODES) is not False
