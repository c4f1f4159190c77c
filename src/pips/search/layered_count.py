"""Count a loose board by dynamic programming: every position with one domino laid, then with two, and so on.

The positions with the same number of dominoes form a *layer*, and each carries the number of partial
solutions that reach it. A depth-first count meets the same positions one at a time through its memo. Taking a
whole layer at once is far quicker when the rules leave most of them possible.

layered_plan.py decides the order in which the board is filled, and kernel/layers.py has the inner loops.
"""

from math import comb

from pips.search.kernel import native
from pips.search.kernel.engine import COMPILED, Layers
from pips.search.layered_plan import Plan, Spend

# Work between two looks at the clock; a few milliseconds on either path.
_SLICE_WORK = 2**21 if COMPILED else 2**14
# Each split doubles the number of cases to count.
_MOST_SPLITS = 12


class _NoRoom(Exception):
    """A layer did not fit. The argument is its number of dominoes."""


def count_by_layers(plan: Plan, memory: int, spend: Spend) -> int | None:
    """The number of solutions, or None if `memory` bytes are too few. `spend` is told of the work done.

    The middle layers are the largest. When one does not fit, the solutions are split into two cases: those
    that lay the first domino by the midpoint, and those that lay it later. Each case has middle layers of
    about half the size. If that is not enough, the second domino splits them again, and so on.
    """
    dominoes = len(plan.kinds)
    counter = Layers(plan.kinds, memory // 8 // 3)  # words: a third for each of two layers, and for the rest
    total = splits = midpoint = 0
    cases = [(0, 0)]  # the dominoes that are laid early, and late, as bits
    while cases:
        early, late = cases.pop()
        decided = early | late
        if decided.bit_count() < splits:
            # The decided dominoes are the lowest bits, so `decided + 1` is the bit of the next one.
            cases += [(early | decided + 1, late), (early, late | decided + 1)]
            continue
        try:
            total += _count_case(counter, plan, early, late, midpoint, spend)
        except _NoRoom as full:
            splits, midpoint = splits + 1, midpoint or max(full.args[0], dominoes // 2)
            if splits > min(dominoes, _MOST_SPLITS):
                return None
            cases.append((early, late))
    return total * plan.factor


def _count_case(counter: Layers, plan: Plan, early: int, late: int, midpoint: int, spend: Spend) -> int:
    """The solutions that lay the dominoes of `early` by the midpoint, and those of `late` after it."""
    reported = counter.work

    def gather(laid: int) -> None:
        nonlocal reported
        outcome = native.PAUSED
        while outcome == native.PAUSED:
            outcome = counter.gather(comb(len(plan.kinds), laid), _SLICE_WORK)
            spend(counter.work - reported)
            reported = counter.work
        if outcome == native.OVERFLOWED:
            raise _NoRoom(laid)

    counter.start()
    bounds = [0, counter.length]  # where the groups of each node of the plan start and end in the layer
    for laid, layer in enumerate(plan.layers, 1):
        counter.next_layer(*((late, early, midpoint - laid) if laid <= midpoint else (0, 0, 0)))
        sources, bounds = bounds, [0]
        for arcs in layer:
            for source, ways, weight, halves in arcs:
                start, end = sources[source], sources[source + 1]
                while (start := counter.follow(start, end, ways, weight, halves)) < end:
                    gather(laid)
            gather(laid)
            bounds.append(counter.length)
    return counter.total()
