import random
import re
from dataclasses import replace

import pytest

from pips.formats import parse
from pips.puzzle import Placement
from pips.reasoning import hint
from pips.search import solutions, solve
from tests.reasoning.boards import random_puzzle
from tests.reasoning.soundness import faults
from tests.support import EXAMPLE


def test_three_strengths_give_away_more_and_more():
    (puzzle,) = parse("A.\n_..\n_..\n\nA 5\n\n5-1 2-4 3-6")
    found = hint(puzzle)
    assert (found.where, found.cells, found.regions) == ("Look at region A.", ((0, 0),), (0,))
    assert "r1c1 must be 5" in found.why
    assert "5-1" not in found.why
    assert found.move == "Place 5-1 at r1c1–r1c2, with the 5 on r1c1."
    assert found.place == (Placement(((0, 0), (0, 1)), (5, 1)),)


@pytest.mark.parametrize("solution", list(solutions(EXAMPLE)))
def test_a_hint_follows_the_players_own_line(solution):
    for missing in 0, 1:
        placed = [move for move in solution if move != solution[missing]]
        assert hint(EXAMPLE.with_placed(placed)).place == (solution[missing].normalized(),)
    assert hint(EXAMPLE.with_placed(solution)).status == "solved"


def test_hints_from_any_good_position_are_sound_and_end_on_one_placement():
    for seed in range(300, 400):
        puzzle, laid = random_puzzle(seed)
        puzzle = puzzle.with_placed(laid[: seed % len(laid)])
        found = hint(puzzle)
        assert faults(puzzle, found.to_json()["steps"]) == []
        assert [move for step in found.steps for move in step.place] == list(found.steps[-1].place)
        assert found.place == found.steps[-1].place
        assert not re.search(r"\d-\d", found.where)


def test_a_dead_end_is_said_first_then_why_then_what_to_take_back():
    wrong = Placement(((0, 0), (1, 0)), (2, 4))
    found = hint(EXAMPLE.with_placed([wrong]))
    assert (found.status, found.steps, found.remove) == ("dead-end", (), (wrong,))
    assert found.where.startswith("This is a dead end")
    assert found.why.startswith("Region A can't be all equal")
    assert found.move == "Take back 2-4 at r1c1–r2c1."


def test_taking_back_what_a_hint_says_always_leaves_a_solvable_position():
    dead_ends = 0
    for seed in range(400, 550):
        puzzle, laid = random_puzzle(seed)
        wrong = random.Random(seed).sample(puzzle.dominoes, min(2, len(laid)))
        puzzle = puzzle.with_placed(
            Placement(move.cells, pips) for move, pips in zip(laid, wrong, strict=False)
        )
        found = hint(puzzle)
        assert (found.status == "dead-end") == (solve(puzzle) is None)
        assert solve(puzzle.with_placed(move for move in puzzle.placed if move not in found.remove))
        assert found.why.endswith((".", "?"))
        dead_ends += found.status == "dead-end"
    assert dead_ends > 50


def test_no_solution_and_no_time_are_answers_of_their_own():
    assert hint(replace(EXAMPLE, dominoes=((3, 3), (5, 1), (2, 5)))).status == "unsolvable"
    assert hint(EXAMPLE, timeout=0).status == "timeout"
