import random

import pytest
from hypothesis import given, settings

from pips import Placement
from pips.diagnosis import overlap
from pips.puzzle import neighbours
from tests.search.brute_force import all_solutions, as_set, small_puzzles


@pytest.mark.parametrize("listed", [1, 256])
@settings(max_examples=40, deadline=None, derandomize=True)
@given(puzzle=small_puzzles(most=3))
def test_partial_credit_agrees_with_brute_force(puzzle, listed):
    solutions, chance = all_solutions(puzzle), random.Random(0)
    right = sorted(set().union(*solutions))
    anywhere = [
        Placement((cell, other), domino)
        for cell in puzzle.cells
        for other in neighbours(cell)
        for domino in (*puzzle.dominoes, (7, 0))
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(overlap, "_MOST_LISTED", listed)
        credit = overlap.Overlap(puzzle)
    for _ in range(5):
        answer = chance.choices(anywhere, k=2) + chance.choices(right or anywhere, k=4)
        assert credit.most(answer) == max((len(as_set(answer) & each) for each in solutions), default=0)
