"""The smallest hitting set: the fewest items that include a member of each of some sets."""

from collections.abc import Iterable

from pips.search.deadline import Deadline


def smallest_hitting_set(sets: Iterable[frozenset[int]], at_least: int, deadline: Deadline) -> frozenset[int]:
    """A smallest set that meets each of `sets`, given that none has under `at_least` items.

    Higher numbers are tried first. No set may be empty.
    """
    by_size = sorted(sets, key=len)
    size = at_least
    while (found := _hit(by_size, size, deadline)) is None:
        size += 1
    return found


def _hit(sets: list[frozenset[int]], size: int, deadline: Deadline) -> frozenset[int] | None:
    """A hitting set of at most `size` items, if any. It must have one of the shortest set's, so try each."""
    if not sets:
        return frozenset()
    if _disjoint_count(sets) > size:
        return None
    deadline.left()
    shortest = min(sets, key=len)
    for item in sorted(shortest, reverse=True):
        rest = _hit([other for other in sets if item not in other], size - 1, deadline)
        if rest is not None:
            return rest | {item}
        # Every answer with this item has now been tried.
        sets = [other - {item} for other in sets]
    return None


def _disjoint_count(sets: list[frozenset[int]]) -> int:
    """Sets that share nothing need an item each, which bounds the answer from below."""
    used: set[int] = set()
    count = 0
    for members in sets:
        if used.isdisjoint(members):
            used |= members
            count += 1
    return count
