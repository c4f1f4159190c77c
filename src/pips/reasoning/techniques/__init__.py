"""The techniques, in the order that a player tries them.

A technique is a function from what is known, and one subject such as a cell, to a `Finding` or None. Its
docstring gives the whole argument, and is copied into the manual. It holds no English: the finding carries
the facts that the technique worked out, and `pips.reasoning.wording` makes sentences of them.
docs/techniques.md says how to add one.
"""

from collections.abc import Callable, Iterable

from pips.reasoning.core.arguments import Technique
from pips.reasoning.core.bitsets import EVEN, ODD, PIPS, between
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques import (
    broken,
    cases,
    choices,
    counting,
    doubles,
    equal,
    fitting,
    geometry,
    joint,
    places,
    room,
    sums,
    total,
    what_if,
)


def _cells(known: Knowledge) -> list[int]:
    return known.open


def _hemmed_in(known: Knowledge) -> list[int]:
    partners = known.partners
    return [cell for cell in known.open if len(partners[cell]) < 2]


def _equal_cells(known: Knowledge) -> list[int]:
    return [cell for region in equal.equal_regions(known) for cell in region.cells if known.partners[cell]]


def _totals(known: Knowledge) -> list[RuledRegion]:
    return [region for region in known.board.large_regions if region.adds_up]


def _always(*subjects: object) -> Callable[[Knowledge], Iterable[object]]:
    return lambda _: subjects


def _singly(subjects: Callable[[Knowledge], Iterable[object]]) -> Callable[[Knowledge], Iterable[object]]:
    """For a technique that can take several subjects in one step: each as a tuple of one."""
    return lambda known: zip(subjects(known))


# Each value as a set of one, from the extremes inwards: 0, 6, 1, 5, 2, 4, 3.
_VALUES = _always(*(1 << value for value in sorted(PIPS, key=lambda value: -abs(value - 3))))
_RANGES = _always(between(5, 6), between(0, 1), between(4, 6), between(0, 2), between(3, 6), between(0, 3))

BROKEN_RULE = Technique("broken-rule", 1, broken.broken_rule, "region", lambda known: known.broken)
ONLY_FIT = Technique("only-fit", 1, fitting.only_fit, "cell", _cells)
WHAT_IF = Technique("what-if", 10, what_if.what_if, "move", kind="what-if")
CHOICE = Technique("choice", 1, choices.choice, "move", kind="choice")
SEARCH = Technique("search", 80, choices.search, "move", kind="search")

# A tier is tried only when those before it give nothing short. The first holds the usual last steps of a
# proof. Each row is a name, an effort, the argument, the sort of its subjects, and the subjects to try.
TIERS = (
    (BROKEN_RULE, ONLY_FIT),
    (
        Technique("corridor", 1.5, geometry.corridor, "cell", _hemmed_in),
        Technique("only-neighbour", 1, geometry.only_neighbour, "cell", _hemmed_in),
        Technique("enough-halves", 2, equal.enough_halves, "regions", _singly(equal.equal_regions)),
        Technique("double-inside", 2, doubles.double_inside, "cell", _equal_cells),
        Technique("tight-sum", 1.5, sums.tight_sum, "region", _totals),
        Technique("only-partner", 2, fitting.only_partner, "cell", _cells),
    ),
    (
        Technique("make-ups", 3, sums.make_ups, "region", _totals),
        Technique("spoken-for", 3, counting.spoken_for, "values", _VALUES),
        Technique("other-half", 2.5, fitting.other_half, "cell", _cells),
        Technique("narrow-neck", 2, geometry.narrow_neck, "pair", geometry.necks),
        Technique("cut-off", 3, geometry.cut_off, "pair", geometry.blocked_pairs),
        Technique("untileable", 3, geometry.untileable, "shape", _always(None)),
        Technique("last-home", 3, places.last_home, "domino", places.with_few_places),
    ),
    (
        Technique("none-left", 2, counting.none_left, "tray", _always(None)),
        Technique("one-count", 4, equal.one_count, "regions", equal.rival_regions),
        Technique("no-fit", 3, fitting.no_fit, "pair", Knowledge.pairs),
        Technique("reserved", 3.5, fitting.reserved, "cell", _cells),
        Technique("twins", 4, doubles.twins, "pairs", doubles.equal_pairs),
        Technique("inside-sum", 3.5, sums.inside_sum, "pair", sums.pairs_inside),
        Technique("nowhere-else", 4, room.nowhere_else, "values", _VALUES),
        Technique("total", 5, total.the_total, "tray", _always(None)),
    ),
    (
        Technique("usable-halves", 4, equal.usable_halves, "region", equal.equal_regions),
        Technique("one-double", 4, doubles.one_double, "cell", _equal_cells),
        Technique("third-half", 4, sums.third_half, "region", _totals),
        Technique("joint-fit", 5, joint.joint_fit, "cells", joint.tight_cells),
        Technique("joint-halves", 5, joint.joint_halves, "cells", joint.tight_cells),
        Technique("either-way", 4, cases.either_way, "cell", _cells),
        Technique("either-place", 4.5, cases.either_place, "domino", places.with_few_places),
        Technique("pinned-domino", 5, places.pinned_domino, "domino", places.with_few_places),
        Technique("no-partner", 4, fitting.no_partner, "cells", _singly(_cells)),
        Technique("odd-halves", 6, counting.odd_halves, "values", _always(ODD, EVEN)),
        Technique("highs-and-lows", 6, counting.highs_and_lows, "values", _RANGES),
        Technique("total-make-ups", 8, total.total_make_ups, "tray", _always(None)),
        Technique("reserved-group", 6, fitting.reserved_group, "cells", fitting.competing_cells),
    ),
)
TECHNIQUES = (*(technique for tier in TIERS for technique in tier), WHAT_IF, CHOICE, SEARCH)
