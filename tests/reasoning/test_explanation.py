import json
from dataclasses import replace
from itertools import count
from unittest.mock import patch

import pytest

from pips import is_solution
from pips.formats import parse
from pips.puzzle import Placement, Puzzle, Region
from pips.reasoning import explain
from tests.reasoning.boards import random_puzzle
from tests.support import EXAMPLE

DOUBLE_THREE = Placement(((0, 0), (1, 0)), (3, 3))


def texts(puzzle):
    return [step.text for step in explain(puzzle).steps]


def test_the_example_ends_with_two_choices_that_work_either_way():
    explanation = explain(EXAMPLE)
    assert [step.kind for step in explanation.steps] == ["deduction", "deduction", "choice", "choice"]
    assert explanation.steps[0].text == (
        "Purple region A needs two equal halves, and only 3 appears twice, so it is all 3s."
    )
    assert explanation.steps[1].place == (DOUBLE_THREE,)
    assert all("so you may choose" in step.text for step in explanation.steps[2:])
    assert explanation.message == "Solved in 4 steps, with two free choices."


def test_the_argument_starts_from_what_is_placed():
    steps = explain(EXAMPLE.with_placed([DOUBLE_THREE])).steps
    assert is_solution(EXAMPLE, [DOUBLE_THREE, *(move for step in steps for move in step.place)])


def test_a_finished_board_needs_no_steps():
    finished = EXAMPLE.with_placed(move for step in explain(EXAMPLE).steps for move in step.place)
    assert (explain(finished).status, explain(finished).steps) == ("solved", ())


def test_a_dead_end_is_told_from_a_puzzle_with_no_solution():
    wrong = Placement(((0, 0), (1, 0)), (2, 4))
    dead_end = explain(EXAMPLE.with_placed([wrong]))
    assert (dead_end.status, dead_end.steps, dead_end.remove) == ("dead-end", (), (wrong,))
    unsolvable = explain(replace(EXAMPLE, dominoes=((3, 3), (5, 1), (2, 5))))
    assert (unsolvable.status, unsolvable.steps) == ("unsolvable", ())


def test_regions_go_by_the_users_own_names():
    (puzzle,) = parse("xyz\nxzz\n\nx =\ny 1\nz 11\n\n3-3 5-1 2-4")
    step = explain(puzzle).steps[0]
    assert step.text.startswith("Purple region x needs")
    assert step.template.startswith("{region:0} needs")


@pytest.mark.parametrize(
    ("domino", "words"), [("5-1", "5-1, goes at r1c2–r1c1"), ("1-5", "1-5, goes at r1c1–r1c2")]
)
def test_a_domino_keeps_its_name_and_its_cells_follow(domino, words):
    (puzzle,) = parse(f"A.\n\nA 1\n\n{domino}")
    assert words in texts(puzzle)[0]


def test_a_repeated_domino_is_never_called_the_only_half():
    (puzzle,) = parse("A.B.\n\nA 1\nB 1\n\n1-5 1-5")
    assert texts(puzzle)[0].endswith("Only 1-5 fits there.")


def test_a_rule_that_picks_the_domino_is_always_given():
    (puzzle,) = parse("AA__..\n\nA =\n\n5-5 2-3")
    assert "double" in texts(puzzle)[0]


def test_a_badge_that_allows_anything_is_not_quoted():
    (puzzle,) = parse("AB\n\nA <9\nB 2\n\n1-2")
    assert "region A" not in texts(puzzle)[0]


def test_a_value_seen_at_a_glance_comes_with_its_reason():
    (puzzle,) = parse("AAA.\n\nA 0\n\n0-0 at r1c1 r1c2\n0-4")
    assert texts(puzzle)[0].startswith("r1c3 needs a 0 for purple region A,")


def test_counting_halves_lights_the_dominoes_that_carry_them():
    assert explain(EXAMPLE).steps[0].dominoes == ((3, 3),)


def test_running_out_of_time_keeps_the_steps_so_far():
    puzzle, _ = random_puzzle(3, 9)
    whole = explain(puzzle).steps
    cut_short = []
    for ticks in 20, 80, 320:
        with patch("pips.search.deadline.monotonic", count().__next__):
            cut_short.append(explain(puzzle, timeout=ticks))
    assert cut_short[0].status == "timeout"
    assert any(0 < len(each.steps) < len(whole) for each in cut_short)
    assert all(each.steps == whole[: len(each.steps)] for each in cut_short)


def test_the_largest_board_stops_at_its_time_limit():
    cells = [(row, column) for row in range(20) for column in range(20)]
    puzzle = Puzzle([(index % 7, index // 7 % 7) for index in range(200)], [Region(cells)])
    assert explain(puzzle, timeout=0.05).status == "timeout"


def test_a_large_board_is_explained_to_the_end():
    puzzle, _ = random_puzzle(1, 40)
    assert is_solution(puzzle, [move for step in explain(puzzle).steps for move in step.place])


def test_the_json_is_plain_and_leaves_out_empty_conclusions():
    line = explain(EXAMPLE).to_json()
    assert json.loads(json.dumps(line)) == line
    first, second, *_ = line["steps"]
    assert first["pips"] == [{"cell": [0, 0], "values": [3]}, {"cell": [1, 0], "values": [3]}]
    assert "place" not in first
    assert (second["after"], second["dominoes"]) == ([0], [[3, 3]])


def test_a_notebook_shows_the_board_beside_the_steps_and_the_repr_is_one_line():
    explanation = explain(
        Puzzle(
            EXAMPLE.dominoes,
            [replace(each, name=f"<b{index}>") for index, each in enumerate(EXAMPLE.regions)],
        )
    )
    page = explanation._repr_html_()
    assert page.count("<svg") == 1
    assert page.count("<li>") == len(explanation.steps)
    assert "<b0>" not in page
    assert repr(explanation) == "<Explanation solved: Solved in 4 steps, with two free choices.>"
