"""Cutting a proof down to what its ending needs."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import inf

from pips.reasoning.core.arguments import Argument, Inference, Proof, replayed
from pips.reasoning.wording.registry import words_in, written
from pips.search.deadline import Deadline

# The subject of each of these is a tuple, so that two uses can be joined into one step.
_REPEATABLE = "enough-halves", "twins", "no-partner"


def needed(count: int, enough: Callable[[int, list[int]], bool], deadline: Deadline) -> Iterator[int]:
    """The indices of a few of `count` items that are enough for some purpose, last first.

    `enough(start, kept)` says whether the first `start` items will do along with those kept so far. It must
    hold for all the items together. Each round bisects for the shortest start that will do. The last item of
    that start is needed, so it is kept, and the next round looks only at the items before it.
    """
    kept: list[int] = []
    in_a_run = False
    while count:
        deadline.left()
        # Needed items often come in runs, such as every placement so far. One test then saves a bisection.
        if in_a_run and not enough(count - 1, kept):
            shortest = count
        elif enough(0, kept):
            return
        else:
            shortest = bisect_left(range(count), True, 1, key=lambda start: enough(start, kept))
        in_a_run, count = shortest == count, shortest - 1
        kept.insert(0, count)
        yield count


def trimmed(trail: Sequence[Inference], most_words: float, deadline: Deadline) -> Proof:
    """A proof of the trail's last inference, with only those before it that it needs.

    It is empty if those are likely to take more than `most_words`.
    """
    last = trail[-1]

    def enough(start: int, kept: list[int]) -> bool:
        known = trail[start].before
        for index in kept:
            finding = trail[index].argument.tried_on(known)
            if finding is None or finding.contradiction:
                return finding is not None
            known = known.after(finding)
        if (finding := last.argument.tried_on(known)) is None:
            return False
        return finding.contradiction if last.finding.contradiction else finding.place is not None

    proof = [last]
    for index in needed(len(trail) - 1, enough, deadline):
        proof.insert(0, trail[index])
        if most_words < inf and words_in(proof) > most_words:
            return []
    return proof if len(proof) == len(trail) else replayed(trail[0].before, [each.argument for each in proof])


def said_once(proof: Proof) -> Proof:
    """The same proof with a step that it repeats for other subjects made one, if that is shorter.

    For example, "A needs three equal halves... B needs three equal halves..." becomes "A and B each need...".
    """
    repeatable = [each.argument for each in proof if each.technique.name in _REPEATABLE]
    for first, second in combinations(repeatable, 2):
        if first.technique is second.technique:
            both = Argument(first.technique, tuple(dict.fromkeys(first.subject + second.subject)))
            kept = [each.argument for each in proof if each.argument is not second]
            merged = replayed(proof[0].before, [both if each is first else each for each in kept])
            if merged and _ends_alike(merged, proof) and words_in(merged) < words_in(proof):
                return said_once(merged)
    return proof


def to_the_point(proof: Proof) -> Proof:
    """The same proof, in which no step says what it found of a cell unless a later step needs that."""
    best = proof
    for index in reversed(range(len(best) - 1)):
        inference = best[index]
        concluded = inference.finding.values if written(inference).itemised else ()
        for cells in dict.fromkeys(map(inference.before.alike, concluded)):
            first, *rest = (each.argument for each in best[index:])
            fewer = replayed(inference.before, [first._replace(unsaid=first.unsaid.union(cells)), *rest])
            if len(fewer) > len(rest) and _ends_alike(fewer, best):
                best = best[:index] + fewer
    return min(proof, best, key=words_in)


def _ends_alike(one: Proof, other: Proof) -> bool:
    first, second = one[-1].finding, other[-1].finding
    return first.place == second.place and first.contradiction == second.contradiction
