"""What a published puzzle looks like: how often each rule appears, on how many cells, and its one idea."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import log2, perm
from random import Random
from typing import TypeAlias

from pips.diagnosis.states import total_range
from pips.limits import MAX_PIPS
from pips.puzzle import Cell, Region, Rule

Kind: TypeAlias = tuple[Rule, int]
"""A kind of region: its rule and its number of cells. A mix is a count of each kind."""

# How often each rule is drawn, by size from one cell up. A cell with no rule counts as a region. Loose rules
# weigh more than their share of published puzzles, since many become sums while the solution is made unique.
_SHARES: dict[Rule, tuple[float, ...]] = {
    Rule.SUM: (6, 14, 4.5, 1.8, 0.5),
    Rule.LESS: (4, 1.4, 0.4, 0.1),
    Rule.GREATER: (4.5, 1.4, 0.4, 0.1),
    Rule.EQUALS: (0, 12, 9, 5, 2.2, 0.7),
    Rule.UNEQUAL: (0, 0.8, 1.4, 1, 0.6, 0.3),
    Rule.EMPTY: (26,),
}
_KINDS = {(rule, size): share for rule, row in _SHARES.items() for size, share in enumerate(row, 1) if share}
# Large boards need stricter rules to have one solution. This is what each domino past eight adds to a share.
_PER_DOMINO: dict[Kind, float] = {(Rule.SUM, 1): 1.0, (Rule.EMPTY, 1): -1.1}
# A board of one rule has mixes of its own, since that rule has to do all the work.
_ONLY_SUMS = {(Rule.SUM, 1): 9.0, (Rule.SUM, 2): 16, (Rule.SUM, 3): 6, (Rule.SUM, 4): 2, (Rule.EMPTY, 1): 4}
_ONLY_EQUALS = {
    (Rule.EQUALS, 2): 9.0,
    (Rule.EQUALS, 3): 9,
    (Rule.EQUALS, 4): 7,
    (Rule.EQUALS, 5): 3,
    (Rule.EMPTY, 1): 1,
}
_CENTREPIECES = {(Rule.EQUALS, 5): 8, (Rule.EQUALS, 6): 5, (Rule.EQUALS, 7): 2, (Rule.SUM, 5): 3}
_UNEQUAL_SIZES = (2, 2, 3, 3, 4, 4, 5, 6)
MOST_FREE = _MOST_GIVEN = 0.35
_MOST_SINGLE = 0.67


@dataclass(frozen=True, slots=True)
class Style:
    """The look that one puzzle aims for."""

    shares: dict[Kind, float]
    """The kinds of region that it may have, with their weights."""
    features: tuple[Kind, ...] = ()
    """The regions that it must have. The first goes in the middle of the board."""
    lettered: bool = False
    """Whether the board is shaped like a letter, a number or a word."""

    def kinds(self, dominoes: int, rng: Random) -> Iterator[Kind]:
        """Rules and sizes without end, each as often as a board of this size has it."""
        extra = max(dominoes - 8, 0)
        weights = [
            max(share + _PER_DOMINO.get(kind, 0) * extra, share / 8) for kind, share in self.shares.items()
        ]
        while True:
            yield from rng.choices(list(self.shares), weights, k=dominoes)

    def region(self, cells: Sequence[Cell], values: Sequence[int], rng: Random) -> Region | None:
        """These cells under a rule that their pips meet, or None when no rule of the style suits them."""
        rules = [rule for rule in _SHARES if (rule, len(cells)) in self.shares and suits(rule, values)]
        if not rules:
            return None
        (rule,) = rng.choices(rules, [self.shares[rule, len(cells)] for rule in rules])
        return fitted(cells, values, rule, rng)

    def allows(self, regions: Sequence[Region], exempt: frozenset[Region]) -> bool:
        """Whether these regions look like a published puzzle's, leaving aside the `exempt` ones.

        Too many one-cell sums, cells with no rule or single cells of any sort look wrong. So does a board
        with only one kind of rule, unless the style has only one.
        """
        mix = mix_of(region for region in regions if region not in exempt) if exempt else mix_of(regions)
        cells = sum(len(region.cells) for region in regions)
        rules, allowed = ({rule for rule, _ in kinds} for kinds in (mix, self.shares))
        varied = exempt or len(rules - {Rule.EMPTY}) >= min(len(allowed - {Rule.EMPTY}), 2)
        return (
            bool(varied)
            and rules <= allowed
            and mix[Rule.SUM, 1] <= _MOST_GIVEN * cells
            and mix[Rule.EMPTY, 1] <= MOST_FREE * cells
            and sum(number for (_, size), number in mix.items() if size == 1) <= _MOST_SINGLE * cells
        )


PLAIN = Style(_KINDS)


def random_style(dominoes: int, rng: Random) -> Style:
    """The chances follow the published puzzles, where a larger board is likelier to have each feature."""
    scale = min(max(dominoes - 5, 0) / 6, 1)
    lettered = rng.random() < 0.15 + 0.2 * scale
    shares = _KINDS
    if rng.random() < 0.1:
        shares = rng.choice((_ONLY_SUMS, _ONLY_SUMS, _ONLY_EQUALS))
    features = []
    if rng.random() < 0.34 * scale:
        pieces = {kind: share for kind, share in _CENTREPIECES.items() if (kind[0], 2) in shares}
        features += rng.choices(list(pieces), list(pieces.values()))
    if (Rule.UNEQUAL, 2) in shares and rng.random() < 0.32 * scale:
        features.append((Rule.UNEQUAL, rng.choice(_UNEQUAL_SIZES)))
    if (Rule.SUM, 1) in shares and rng.random() < 0.08 + 0.16 * scale:
        shares = {kind: share for kind, share in shares.items() if kind[0] is not Rule.EMPTY}
    return Style(shares, tuple(features), lettered)


def suits(rule: Rule, values: Sequence[int]) -> bool:
    """Whether the rule can hold for these pips, and still say something."""
    middle = MAX_PIPS * len(values) / 2
    match rule:
        case Rule.LESS:
            return sum(values) <= middle + (len(values) == 1)
        case Rule.GREATER:
            return sum(values) >= middle - (len(values) == 1)
        case Rule.EQUALS:
            return len(values) > 1 and len(set(values)) == 1
        case Rule.UNEQUAL:
            return len(set(values)) == len(values) > 1
        case _:
            return True


def fitted(cells: Sequence[Cell], values: Sequence[int], rule: Rule, rng: Random) -> Region:
    """The target is read off the pips. Where they do not suit the rule, it becomes a sum."""
    rule = rule if suits(rule, values) else Rule.SUM
    # On one cell `<1` can only mean 0, and `>5` only 6. So at either end the target is set further away.
    slack = rng.choice((1, 1, 2) if 0 < sum(values) < MAX_PIPS * len(values) else (1, 2, 2, 2, 3))
    return Region(cells, rule, sum(values) + {Rule.LESS: slack, Rule.GREATER: -slack}.get(rule, 0))


def random_pips(region: Region, rng: Random) -> list[int]:
    """Pips for the region's cells that meet its rule."""
    size = len(region.cells)
    if region.rule is Rule.EQUALS:
        return [rng.randint(0, MAX_PIPS)] * size
    if region.rule is Rule.UNEQUAL:
        return rng.sample(range(MAX_PIPS + 1), size)
    least, most = total_range(region)
    left = rng.choice(range(least, most + 1))
    values = []
    for others in reversed(range(size)):
        values.append(rng.randint(max(left - MAX_PIPS * others, 0), min(left, MAX_PIPS)))
        left -= values[-1]
    return rng.sample(values, size)


def mix_of(regions: Iterable[Region]) -> Counter[Kind]:
    return Counter((region.rule, len(region.cells)) for region in regions)


def mix_distance(regions: Iterable[Region], wanted: Counter[Kind]) -> int:
    """How far the regions are from a mix. Gaps are squared, so several small ones beat one large one."""
    gaps = mix_of(regions)
    gaps.subtract(wanted)
    # A ≠ rules out so little that it would always be the first rule replaced, so losing one costs more.
    return sum(gap * gap * (40 if rule is Rule.UNEQUAL else 1) for (rule, _), gap in gaps.items())


def information(regions: Iterable[Region]) -> int:
    """How much the rules give away, in tenths of a bit: a rule that 1 in 8 fillings meet gives 30.

    Whole numbers add up alike on every machine, which floats need not, and a seed must give the same puzzle.
    """
    return sum(_information(region.rule, len(region.cells), region.target) for region in regions)


@cache
def _information(rule: Rule, size: int, target: int) -> int:
    faces = MAX_PIPS + 1
    # totals[n] is the number of fillings of the cells that add up to n.
    totals = [1]
    for _ in range(size):
        totals = [sum(totals[max(end - faces, 0) : end]) for end in range(1, len(totals) + faces)]
    fillings = {
        Rule.SUM: sum(totals[target : target + 1]),
        Rule.LESS: sum(totals[:target]),
        Rule.GREATER: sum(totals[target + 1 :]),
        Rule.EQUALS: faces,
        Rule.UNEQUAL: perm(faces, size),
        Rule.EMPTY: sum(totals),
    }
    return round(10 * log2(sum(totals) / fillings[rule]))
