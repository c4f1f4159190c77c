from collections import Counter
from contextlib import closing
from random import Random

import pytest
from hypothesis import assume, given, settings

import pips
from pips import Puzzle, Region
from pips.search import search
from pips.search.kernel.engine import engine_for
from pips.search.layered_count import count_by_layers
from pips.search.layered_plan import make_plan
from pips.search.long_search import is_solvable
from pips.search.parity import breaks_parity
from pips.search.shortage import find_shortage
from tests.boards.hunting import KINDS, hunt, mutated
from tests.boards.impossible import IMPOSSIBLE
from tests.search.brute_force import all_solutions, small_puzzles


@settings(max_examples=150)
@given(small_puzzles())
def test_no_cut_loses_a_solution_that_brute_force_finds(puzzle):
    assume(all_solutions(puzzle))
    assert find_shortage(puzzle) is None
    with closing(engine_for(puzzle)) as engine:
        assert is_solvable(engine, 10**6) is not False


def test_second_opinions_agree_with_a_plain_search():
    random, verdicts = Random(0), Counter()
    for make in list(KINDS.values()) * 8:
        puzzle = mutated(make(6, random), random)
        solvable = pips.solve(puzzle, strategy="mrv") is not None
        assert (pips.solve(puzzle) is not None) == solvable
        assert not (solvable and find_shortage(puzzle))
        if search(puzzle).nodes > 1:
            with closing(engine_for(puzzle)) as engine:
                is_odd = breaks_parity(engine.remainder())
                assert is_solvable(engine, 10**6) == solvable
            verdicts[solvable, is_odd] += 1
    assert set(verdicts) == {(True, False), (False, False), (False, True)}


def test_counting_halves_inside_a_long_search_loses_no_solution():
    # A layered count makes no such cut, and only a board that is slow to solve brings it into play.
    random, verdicts = Random(1), []
    for make in KINDS.values():
        puzzle = hunt(make(11, random), random, tries=200, max_nodes=600)
        if search(puzzle).nodes >= 600:
            with closing(engine_for(puzzle)) as engine:
                total = count_by_layers(make_plan(engine.remainder(), 2**62, id), 2**27, id)
                assert engine.count((), None, 2**27, 2**62) == total
            verdicts.append(pips.solve(puzzle) is not None)
            assert verdicts[-1] == (total > 0)
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize(("islands", "status"), [(12, "solved"), (13, "unsolvable")])
def test_each_island_needs_a_domino_of_its_own(islands, status):
    full_set = [(low, high) for high in range(7) for low in range(high + 1)]
    assert sum(sum(domino) < 6 for domino in full_set) == 12
    small = [Region([(2 * row, 0), (2 * row, 1)], "less", 6) for row in range(islands)]
    rest = Region([(row, column) for row in range(28 - islands) for column in (3, 4)])
    assert search(Puzzle(full_set, [*small, rest]), max_nodes=10_000).status == status


def test_a_board_with_just_room_for_its_sixes_is_solved_quickly():
    columns = [Region([(row, column) for row in range(4)], "less", 12) for column in range(12)]
    puzzle = Puzzle([(6, n % 3) for n in range(8)] + [(6, 6)] * 2 + [(0, n % 2) for n in range(14)], columns)
    assert pips.is_solution(puzzle, pips.solve(puzzle, max_nodes=5000))


@pytest.mark.parametrize("kind", IMPOSSIBLE)
def test_boards_spoiled_by_counting_or_parity_are_settled(kind):
    for size in (12, 20):
        assert search(IMPOSSIBLE[kind](size, Random(0)), max_nodes=50_000).status != "timeout"
