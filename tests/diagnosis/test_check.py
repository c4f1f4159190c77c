from itertools import combinations
from random import Random

import pytest

from pips import InvalidRequest, OutOfTime, Placement
from pips.diagnosis import check
from pips.search import solutions, solve
from tests.diagnosis.boards import carelessly_played, planted, strip
from tests.support import EXAMPLE, needs_shared, real_puzzles

DOUBLE = Placement(((0, 0), (1, 0)), (3, 3))
BACKWARDS = Placement(((1, 1), (0, 1)), (1, 5))


def test_every_solution_is_solved_and_every_part_of_one_is_on_track():
    for solution in solutions(EXAMPLE):
        assert check(EXAMPLE.with_placed(solution)).status == "solved"
        for size in range(3):
            for part in combinations(solution, size):
                result = check(EXAMPLE.with_placed(part))
                assert (result.status, result.remove) == ("on-track", ())


def test_a_dead_end_names_the_broken_rule_and_the_domino_as_the_player_wrote_it():
    assert check(EXAMPLE.with_placed([BACKWARDS, DOUBLE])).to_json() == {
        "status": "dead-end",
        "remove": [{"cells": [[1, 1], [0, 1]], "pips": [1, 5]}],
        "regions": ["met", "broken", "open"],
        "turn": True,
        "solvable": True,
        "fewest": True,
        "reason": "",
        "reason_template": "",
        "reason_parts": [],
        "why": "",
        "why_template": "",
        "why_parts": [],
        "parts": [
            {"region": 1, "capital": True},
            " is broken. Turn round ",
            {"placement": BACKWARDS.to_json()},
            ".",
        ],
        "text": "Dead end: region B is broken. Turn round 1-5 at r2c2 r1c2.",
        "template": "Dead end: {region:1} is broken. Turn round 1-5 at r2c2 r1c2.",
    }


def test_dominoes_that_lie_the_wrong_way_round_are_to_be_turned():
    puzzle = strip([(1, 2), (3, 4), (5, 6)], *[(1, "sum", pips) for pips in range(1, 7)])
    first, second, third = solve(puzzle)
    backwards = [Placement(each.cells, each.pips[::-1]) for each in (first, third)]
    assert check(puzzle.with_placed([*backwards, second])).text.endswith(
        "Turn round 2 dominoes: 2-1 at r1c1 r1c2 and 6-5 at r1c5 r1c6."
    )
    misplaced = check(puzzle.with_placed([backwards[0], Placement(second.cells, third.pips)]))
    assert not misplaced.turn
    assert "Take back 2 dominoes" in misplaced.text


def test_a_domino_that_can_be_turned_is_blamed_before_a_later_one():
    first, second = Placement(((0, 0), (0, 1)), (2, 1)), Placement(((0, 2), (0, 3)), (1, 1))
    puzzle = strip([(1, 2), (1, 1), (3, 4)], (1, "empty"), (2, "unequal")).with_placed([first, second])
    assert solve(puzzle.with_placed([first]))
    assert (check(puzzle).remove, check(puzzle).turn) == ((first,), True)


def test_a_dead_end_need_not_break_a_rule():
    result = check(EXAMPLE.with_placed([Placement(((0, 2), (1, 2)), (3, 3))]))
    assert result.status == "dead-end"
    assert "no rule is broken yet" in result.text


@pytest.mark.parametrize("placed", [[], [Placement(((0, 0), (0, 1)), (1, 2))]])
def test_nothing_is_taken_back_when_the_puzzle_itself_has_no_solution(placed):
    result = check(strip([(1, 2), (3, 4)], (4, "sum", 11)).with_placed(placed))
    assert (result.status, result.remove, result.solvable) == ("dead-end", (), False)


def test_of_two_dominoes_that_cannot_both_stay_the_later_goes():
    first, second = Placement(((0, 0), (0, 1)), (0, 1)), Placement(((0, 2), (0, 3)), (2, 1))
    puzzle = strip([(0, 1), (1, 2), (3, 4)], (4, "unequal"))
    assert check(puzzle.with_placed([first, second])).remove == (second,)
    assert check(puzzle.with_placed([second, first])).remove == (first,)


def assert_fewest(position):
    placed = {placement.normalized() for placement in position.placed}
    fewest = min(
        len(placed - {placement.normalized() for placement in solution})
        for solution in solutions(position.with_placed([]))
    )
    result = check(position)
    assert len(result.remove) == fewest
    assert result.fewest
    assert (result.status == "dead-end") == (fewest > 0)
    assert solve(position.with_placed(set(position.placed) - set(result.remove)))


def test_what_is_taken_back_is_the_fewest_over_all_solutions():
    rng = Random(1)
    for _ in range(150):
        assert_fewest(carelessly_played(planted(rng, rng.randint(3, 6)), rng))


@needs_shared
def test_fewest_on_real_puzzles():
    rng = Random(2)
    for puzzle in [puzzle for puzzle in real_puzzles() if len(puzzle.dominoes) < 10][::8]:
        assert_fewest(carelessly_played(puzzle, rng))


def test_with_no_time_the_status_is_never_guessed():
    with pytest.raises(OutOfTime):
        check(EXAMPLE, timeout=0)


def test_with_no_time_a_broken_rule_is_still_a_dead_end():
    result = check(EXAMPLE.with_placed([BACKWARDS, DOUBLE]), timeout=0)
    assert (result.status, result.remove, result.fewest) == ("dead-end", (BACKWARDS, DOUBLE), False)
    assert "Time ran out" in result.text


@pytest.mark.parametrize("timeout", [-1, float("nan")])
def test_a_senseless_timeout_is_refused(timeout):
    with pytest.raises(InvalidRequest, match="timeout"):
        check(EXAMPLE, timeout=timeout)
