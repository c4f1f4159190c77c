import random
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from pips.diagnosis import check, diagnose
from pips.errors import InvalidRequest
from pips.formats import load, parse
from pips.puzzle import Placement
from pips.reasoning import hint
from pips.search import solutions, solve
from pips.sentence import PlacementRef
from tests.reasoning.boards import random_puzzle
from tests.reasoning.claims import cells_in, false_claims
from tests.reasoning.soundness import faults
from tests.support import EXAMPLE


def test_four_strengths_give_away_more_and_more():
    (puzzle,) = parse("A.\n_..\n_..\n\nA 5\n\n5-1 2-4 3-6")
    found = hint(puzzle)
    assert (found.where, found.cells, found.regions) == ("Look at the purple 5 (region A).", ((0, 0),), (0,))
    assert "r1c1 must be 5" in found.why
    assert found.idea == "Only one domino has the number that r1c1 needs."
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
        assert false_claims(puzzle, found.to_json()["steps"]) == []
        assert not re.search(r"\d-\d", found.where)
        assert re.fullmatch(r"[^.]+\.", found.idea)
        assert not re.search(r"\d-\d.*r\dc\d", found.idea)
        assert found.why_template.endswith(found.question_template)
        assert found.why.endswith(found.question)
        (named,) = (part.placement for part in found.move.parts if isinstance(part, PlacementRef))
        assert (named.normalized(),) == found.place
        assert set(cells_in(found.where + found.idea)) <= set(found.cells)
        assert set(cells_in(found.why)) <= set(found.why_cells)
        assert set(cells_in(found.question_template)) <= set(found.question_cells)


def test_a_dead_end_is_said_first_then_why_then_what_to_take_back():
    wrong = Placement(((0, 0), (1, 0)), (2, 4))
    found = hint(EXAMPLE.with_placed([wrong]))
    assert (found.status, found.remove) == ("dead-end", (wrong,))
    assert [(step.technique, step.contradiction) for step in found.steps] == [("broken-rule", True)]
    assert found.where.startswith("This is a dead end")
    assert found.where.endswith("Look at the purple = (region A).")
    assert found.why.startswith("Purple region A can't be all equal")
    assert found.move == "Take back 2-4 at r1c1–r2c1."


def test_a_domino_that_is_only_the_wrong_way_round_is_said_to_be():
    found = hint(EXAMPLE.with_placed([Placement(((0, 1), (0, 2)), (5, 1))]))
    assert found.move == "Take back 5-1 at r1c2–r1c3, and lay it the other way round."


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
        steps = found.to_json()["steps"]
        assert faults(puzzle, steps) == false_claims(puzzle, steps) == []
        assert steps == [] or steps[-1].get("contradiction", False) == (found.status == "dead-end")
        dead_ends += found.status == "dead-end"
    assert dead_ends > 50


def test_no_solution_and_no_time_are_answers_of_their_own():
    assert hint(replace(EXAMPLE, dominoes=((3, 3), (5, 1), (2, 5)))).status == "unsolvable"
    assert hint(EXAMPLE, timeout=0).status == "timeout"


CORRIDOR = "A.....\n\nA 5\n\n5-1 2-4 3-6"


@pytest.mark.parametrize(
    "about", ["r1c2", " R1 C2 ", (0, 1), [0, 1], {"cell": [0, 1]}, "1-5", {"domino": (5, 1)}]
)
def test_a_cell_or_a_domino_is_asked_about_in_text_or_in_numbers(about):
    found = hint(*parse(CORRIDOR), about=about)
    assert (found.place, found.early) == ((Placement(((0, 0), (0, 1)), (5, 1)),), False)
    assert found.to_json()["about"] in ({"cell": [0, 1]}, {"domino": [5, 1]})


@pytest.mark.parametrize(
    ("about", "message"),
    [
        ("r9c9", "r9c9 is not on the board"),
        ("6-6", "the tray has no 6-6"),
        ("top", "such as r2c3"),
        (3, "not 3"),
    ],
)
def test_what_is_not_there_cannot_be_asked_about(about, message):
    with pytest.raises(InvalidRequest, match=message):
        hint(EXAMPLE, about=about)


def test_asking_where_the_choice_is_free_says_so():
    found = hint(*parse(CORRIDOR), about="r1c6")
    assert found.steps[-1].kind == "choice"
    assert (0, 5) in found.place[0].cells


def test_asking_about_what_is_placed_says_so_and_goes_on():
    found = hint(EXAMPLE.with_placed([Placement(((0, 0), (1, 0)), (3, 3))]), about="3-3")
    assert found.where.startswith("3-3 is already placed")
    assert (len(found.place), found.early) == (1, False)


def test_an_answer_settles_what_was_asked_or_says_that_it_is_too_early():
    answers = Counter()
    (puzzle,) = load(Path(__file__).parents[2] / "examples" / "demo.pips")[-1:]
    for move in solve(puzzle)[::3]:
        for about in move.cells[0], {"domino": move.pips}:
            found = hint(puzzle, about=about)
            steps = found.to_json()["steps"]
            assert faults(puzzle, steps) == false_claims(puzzle, steps) == []
            assert found.about.is_in(found.place[0]) != found.early == ("too early" in found.where)
            assert move.normalized() in found.options
            answers[found.early] += 1
    assert min(answers[True], answers[False]) >= 2


def test_a_notebook_keeps_the_stronger_hints_folded_away():
    found = hint(EXAMPLE)
    assert found._repr_html_().count("<details>") == 3
    assert repr(found) == f"<Hint on-track: {found.where}>"


@pytest.mark.parametrize(
    "board", ["AB\n\nA 1\nB 1\n\n1-2", "A.B.\n\nA 1\nB 2\n\n1-2 3-4", "_.\n...\n\n1-2 3-4"]
)
def test_a_board_with_no_solution_is_given_the_reason(board):
    (puzzle,) = parse(board)
    found = hint(puzzle)
    assert found.status == "unsolvable"
    assert (check(puzzle).reason_template or diagnose(puzzle).reason_template) in found.why_template
    assert found.where == found.idea == found.why == found.move
