"""The techniques, in the order that a player tries them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from pips.puzzle import Rule
from pips.reasoning.bits import EVEN, ODD, PIPS, between
from pips.reasoning.board import Area
from pips.reasoning.knowledge import Finding, Knowledge
from pips.reasoning.techniques import counting, equal, fitting, geometry, homes, sums, total

Kind = Literal["deduction", "what-if", "search", "choice"]


@dataclass(frozen=True, slots=True, eq=False)
class Technique:
    """`argue` tries the argument on one of the `subjects`. `effort` is how hard it is to spot, from 1."""

    name: str
    title: str
    effort: float
    argue: Callable[[Knowledge, Any], Finding | None]
    subjects: Callable[[Knowledge], Iterable[object]]
    kind: Kind = "deduction"


def _cells(known: Knowledge) -> list[int]:
    return known.open


def _dominoes(known: Knowledge) -> Iterable[int]:
    return known.spare


def _regions(*rules: Rule) -> Callable[[Knowledge], list[Area]]:
    return lambda known: [area for area in known.areas if area.rule in rules]


def _always(*subjects: object) -> Callable[[Knowledge], Iterable[object]]:
    return lambda _: subjects


_EQUAL = _regions(Rule.EQUALS)
_UNEQUAL = _regions(Rule.UNEQUAL)
_SUMS = _regions(Rule.SUM, Rule.LESS, Rule.GREATER)
_VALUES = _always(*(1 << value for value in sorted(PIPS, key=lambda value: -abs(value - 3))))
_RANGES = _always(between(5, 6), between(0, 1), between(4, 6), between(0, 2), between(3, 6), between(0, 3))

# After any progress in one tier, the search for a finding starts again from the first.
TIERS = (
    (Technique("only-fit", "Only one domino fits", 1, fitting.only_fit, _cells),),
    (
        Technique("same-value", "All the same", 1, equal.same_value, _EQUAL),
        Technique("remainder", "What the region still needs", 1, sums.remainder, _SUMS),
        Technique("tight-sum", "A tight total", 1.5, sums.tight_sum, _SUMS),
        Technique("used-value", "Already used", 1, equal.used_value, _UNEQUAL),
        Technique("only-neighbour", "Only one neighbour", 1, geometry.only_neighbour, _cells),
    ),
    (
        Technique("double-inside", "A double inside", 2, equal.double_inside, _cells),
        Technique("enough-halves", "Enough equal halves", 2, equal.enough_halves, _EQUAL),
        Technique("no-double-inside", "No double inside", 1.5, equal.no_double_inside, _UNEQUAL),
        Technique("only-partner", "Only one partner", 2, fitting.only_partner, _cells),
        Technique("narrow-neck", "A narrow neck", 2, geometry.narrow_neck, geometry.necks),
    ),
    (
        Technique("make-ups", "Few ways to make it", 3, sums.make_ups, _SUMS),
        Technique("spoken-for", "All spoken for", 3, counting.spoken_for, _VALUES),
        Technique("other-half", "The other half", 2.5, fitting.other_half, _cells),
        Technique("cut-off", "Cutting off cells", 3, geometry.cut_off, geometry.blocked_pairs),
        Technique("untileable", "Cells that cannot pair up", 3, geometry.untileable, _always(None)),
    ),
    (Technique("last-home", "A domino's last home", 3, homes.last_home, _dominoes),),
    (
        Technique("no-fit", "Nothing fits across", 3, fitting.no_fit, Knowledge.pairs),
        Technique("reserved", "A reserved domino", 3.5, fitting.reserved, fitting.choosy_cells),
        Technique("twins", "No twins", 4, equal.twins, equal.equal_pairs),
        Technique("best-halves", "The best halves left", 3.5, sums.best_halves, _SUMS),
        Technique("nowhere-else", "Nowhere else to go", 4, counting.nowhere_else, _VALUES),
        Technique("odd-or-even", "Odd or even", 4, sums.odd_or_even, _SUMS),
    ),
    (
        Technique("total", "The total of the tray", 5, total.the_total, _always(None)),
        Technique("pinned-domino", "A pinned domino", 5, homes.pinned_domino, _dominoes),
        Technique(
            "no-partner", "No place for the other half", 4, fitting.no_partner, fitting.unsupported_values
        ),
    ),
    (
        Technique("odd-halves", "Counting odd halves", 6, counting.spoken_for, _always(ODD, EVEN)),
        Technique("highs-and-lows", "Counting highs and lows", 6, counting.spoken_for, _RANGES),
        Technique("reserved-group", "Reserved between them", 6, fitting.reserved, fitting.choosy_groups),
    ),
)
