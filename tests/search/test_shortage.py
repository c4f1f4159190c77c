from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

import pips
from pips import Placement, Puzzle, Region, Rule
from pips.search import search
from pips.search.shortage import Shortage, find_shortage


def columns(halves, *rules):
    """Regions side by side, each a column: a size, a rule and perhaps a target."""
    regions = [
        Region([(row, column) for row in range(size)], *rule) for column, (size, *rule) in enumerate(rules)
    ]
    numbers = list(map(int, halves))
    return Puzzle(zip(numbers[::2], numbers[1::2], strict=True), regions)


SEVEN_SIXES = columns("606162636465601223344515", *[(4, "unequal")] * 6)


def test_seven_sixes_for_six_regions():
    takes = dict.fromkeys(range(6), (0, 1))
    assert find_shortage(SEVEN_SIXES) == Shortage("too-many", (6,), 7, 0, 6, 1, takes)
    assert search(SEVEN_SIXES, max_nodes=100).status == "unsolvable"
    assert pips.count(SEVEN_SIXES, max_nodes=100) == pips.count(SEVEN_SIXES, grids=True, max_nodes=100) == 0
    assert list(pips.solutions(SEVEN_SIXES)) == []


def test_placed_halves_are_no_longer_loose():
    found = find_shortage(SEVEN_SIXES.with_placed([Placement(((0, 0), (0, 1)), (6, 0))]))
    assert (found.have, found.most, found.takes[0]) == (6, 5, (0, 0))


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (columns("333555", *[(2, "equals")] * 3), ("parity", (3,), 3, 0, 6, 2)),
        (columns("024624", (2, "sum", 5), (2, "sum", 7), (2,)), ("too-few", (1, 3, 5), 0, 2, 4, 1)),
        (columns("6655", (2, "less", 10), (2, "unequal")), ("total-high", (), 22, 1, 20, 1)),
        (columns("1122", (2, "sum", 4), (2, "sum", 3)), ("total-low", (), 6, 7, 7, 1)),
        (columns("1122", (2, "sum", 13), (2,)), ("other", (), 0, 0, 0, 1)),
    ],
)
def test_kinds_of_shortage(puzzle, expected):
    found = find_shortage(puzzle)
    assert (found.kind, found.values, found.have, found.least, found.most, found.step) == expected


def meets(region, filling):
    return {
        Rule.SUM: sum(filling) == region.target,
        Rule.LESS: sum(filling) < region.target,
        Rule.GREATER: sum(filling) > region.target,
        Rule.EQUALS: len(set(filling)) == 1,
        Rule.UNEQUAL: len(set(filling)) == len(filling),
        Rule.EMPTY: True,
    }[region.rule]


def fillings_of(region, values=range(7)):
    return [
        filling
        for filling in combinations_with_replacement(values, len(region.cells))
        if meets(region, filling)
    ]


def can_distribute(regions, pool):
    return not regions or any(
        Counter(filling) <= pool and can_distribute(regions[1:], pool - Counter(filling))
        for filling in fillings_of(regions[0], sorted(pool))
    )


def test_a_shortage_is_found_exactly_when_no_distribution_works():
    random, kinds = Random(0), Counter()
    for _ in range(500):
        values = random.sample(range(7), random.randint(2, 6))
        sizes = [random.randint(1, 4) for _ in range(random.randint(2, 4))]
        sizes[0] += sum(sizes) % 2
        halves = random.choices(values, k=sum(sizes))
        rules = [(size, random.choice([*Rule, Rule.SUM]), sum(random.sample(halves, size))) for size in sizes]
        puzzle = columns(halves, *rules)
        found = find_shortage(puzzle)
        assert (found is None) == can_distribute(puzzle.regions, Counter(halves))
        kinds[found and found.kind] += 1
        if found and found.values:
            assert found.have == sum(half in found.values for half in halves)
            for index, region in enumerate(puzzle.regions):
                amounts = [sum(half in found.values for half in filling) for filling in fillings_of(region)]
                assert found.takes[index] == (min(amounts), max(amounts))
    assert len(kinds) == 7


def test_large_regions_keep_their_parity_and_are_not_refused_wrongly():
    assert find_shortage(columns("0246" * 30, (60, "sum", 181), (60,))).values == (1, 3, 5)
    assert find_shortage(columns("0246" * 30, (60, "sum", 182), (60,))) is None
    assert find_shortage(columns("5" * 128, (64, "equals"), (64, "sum", 320))) is None
