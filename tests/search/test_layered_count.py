from contextlib import closing
from itertools import combinations
from math import factorial
from random import Random

import pytest
from hypothesis import assume, given, settings

import pips
from pips import Puzzle, Region
from pips.search.kernel.engine import engine_for
from pips.search.layered_count import count_by_layers
from pips.search.layered_plan import make_plan
from tests.boards.loose import LOOSE
from tests.search.brute_force import all_solutions, small_puzzles

ROOMY = 2**27


def ignore(_work):
    pass


def plan_for(puzzle):
    with closing(engine_for(puzzle)) as engine:
        return make_plan(engine.remainder(), 2**62, ignore)


def searched(puzzle):
    with closing(engine_for(puzzle)) as engine:
        return engine.count((), None, ROOMY, 10**9)


@settings(max_examples=150)
@given(small_puzzles())
def test_a_layered_count_agrees_with_brute_force(puzzle):
    assume(pips.solve(puzzle) and (plan := plan_for(puzzle)))
    assert count_by_layers(plan, ROOMY, ignore) == len(all_solutions(puzzle))


@pytest.mark.parametrize("kind", LOOSE)
def test_a_layered_count_agrees_with_the_search(kind):
    random, planned = Random(0), 0
    for _ in range(25):
        puzzle = LOOSE[kind](random.randint(5, 8), random)
        puzzle = puzzle.with_placed(pips.solve(puzzle)[: random.choice((0, 0, 1, 2))])
        if plan := plan_for(puzzle):
            planned += 1
            assert count_by_layers(plan, ROOMY, ignore) == searched(puzzle)
    assert planned > 15


def test_a_layered_count_short_of_memory_is_split_and_still_exact():
    puzzle = LOOSE["all unequal"](8, Random(0))
    plan, expected, works = plan_for(puzzle), searched(puzzle), set()
    for memory in (ROOMY, 2**15):
        spent = []
        assert count_by_layers(plan, memory, spent.append) == expected
        works.add(sum(spent))
    assert len(works) == 2
    assert count_by_layers(plan, 2**8, ignore) is None


def test_a_layered_count_counts_beyond_64_bits():
    cells = [(row, column) for row in range(4) for column in range(8)]
    plan = plan_for(Puzzle(list(combinations(range(7), 2))[:16], [Region(cells)]))
    assert count_by_layers(plan, ROOMY, ignore) == 2245 * factorial(16) * 2**16


def test_a_layered_count_keeps_to_the_limits():
    puzzle = LOOSE["all unequal"](16, Random(16))
    assert pips.count(puzzle, max_nodes=50_000) == 1_943_078_436_864
    assert pips.count(puzzle, limit=10**12) == 10**12
    columns = [Region([(row, column) for row in range(5)], "unequal") for column in range(8)]
    wide = Puzzle(list(combinations(range(7), 2))[:20], columns)
    for limits in ({"max_nodes": 20_000}, {"timeout": 0.05}):
        with pytest.raises(pips.OutOfTime):
            pips.count(wide, **limits)
