"""What a published puzzle looks like: how often each rule appears, and on how many cells."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import log2, perm
from random import Random
from typing import TypeAlias

from pips.limits import MAX_PIPS
from pips.puzzle import Cell, Region, Rule

Kind: TypeAlias = tuple[Rule, int]

# Weights by size, from one cell up. A cell with no rule counts as a region. Loose rules weigh more than their
# share of published puzzles, since many of them give way to sums on the road to a single solution.
_SHARES: dict[Rule, tuple[float, ...]] = {
    Rule.SUM: (6, 14, 4.5, 1.8, 0.5),
    Rule.LESS: (4, 1.4, 0.4, 0.1),
    Rule.GREATER: (4.5, 1.4, 0.4, 0.1),
    Rule.EQUALS: (0, 12, 9, 5, 2.2, 0.7),
    Rule.UNEQUAL: (0, 0.8, 1.4, 1, 0.6, 0.3),
    Rule.EMPTY: (26,),
}
_KINDS = {(rule, size): share for rule, row in _SHARES.items() for size, share in enumerate(row, 1) if share}
# Large boards need firmer rules to have one solution. This is what each domino past eight adds to a share.
_PER_DOMINO: dict[Kind, float] = {(Rule.SUM, 1): 1.0, (Rule.EMPTY, 1): -1.1}


def random_kinds(dominoes: int, rng: Random) -> Iterator[Kind]:
    """Rules and sizes without end, each as often as a board of this size has it."""
    shares = [share + _PER_DOMINO.get(kind, 0) * max(dominoes - 8, 0) for kind, share in _KINDS.items()]
    while True:
        yield from rng.choices(list(_KINDS), shares, k=dominoes)


def random_region(cells: Sequence[Cell], values: Sequence[int], rng: Random) -> Region | None:
    """These cells under a rule that their pips meet, or None when no usual rule suits them."""
    rules = [rule for rule in Rule if (rule, len(cells)) in _KINDS and suits(rule, values)]
    if not rules:
        return None
    (rule,) = rng.choices(rules, [_KINDS[rule, len(cells)] for rule in rules])
    return ruled_region(cells, values, rule, rng)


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


def ruled_region(cells: Sequence[Cell], values: Sequence[int], rule: Rule, rng: Random) -> Region:
    # `<1` and `>5` are sums in disguise, so the ends of the range get more slack.
    slack = rng.choice((1, 1, 2) if 0 < sum(values) < MAX_PIPS * len(values) else (1, 2, 2, 2, 3))
    return Region(cells, rule, sum(values) + {Rule.LESS: slack, Rule.GREATER: -slack}.get(rule, 0))


def mix_of(regions: Iterable[Region]) -> Counter[Kind]:
    return Counter((region.rule, len(region.cells)) for region in regions)


def mix_distance(regions: Iterable[Region], wanted: Counter[Kind]) -> int:
    """How far the regions are from a wanted mix. Squares spread any excess over many kinds."""
    gaps = mix_of(regions)
    gaps.subtract(wanted)
    # A ≠ says so little that it would always be the first rule to go.
    return sum(gap * gap * (40 if rule is Rule.UNEQUAL else 1) for (rule, _), gap in gaps.items())


def information(regions: Iterable[Region]) -> int:
    """How much the rules give away, in tenths of a bit. Whole numbers add up alike on every machine."""
    return sum(_information(region.rule, len(region.cells), region.target) for region in regions)


@cache
def _information(rule: Rule, size: int, target: int) -> int:
    faces = MAX_PIPS + 1
    totals = [1]
    for _ in range(size):
        totals = [sum(totals[max(end - faces, 0) : end]) for end in range(1, len(totals) + faces)]
    ways = {
        Rule.SUM: sum(totals[target : target + 1]),
        Rule.LESS: sum(totals[:target]),
        Rule.GREATER: sum(totals[target + 1 :]),
        Rule.EQUALS: faces,
        Rule.UNEQUAL: perm(faces, size),
        Rule.EMPTY: sum(totals),
    }
    return round(10 * log2(sum(totals) / ways[rule]))


def looks_real(regions: Sequence[Region]) -> bool:
    """Not mostly given numbers, nor mostly blank, nor all of one rule."""
    mix = mix_of(regions)
    cells = sum(len(region.cells) for region in regions)
    single = sum(len(region.cells) == 1 for region in regions)
    rules = {region.rule for region in regions} - {Rule.EMPTY}
    commonest = max(mix[Rule.SUM, 1], mix[Rule.EMPTY, 1])
    return commonest <= 0.35 * cells and single <= 0.67 * cells and len(rules) > 1
