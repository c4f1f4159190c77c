import random
import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from pips import check, diagnose
from pips.errors import InvalidRequest
from pips.formats import load, parse
from pips.puzzle import Placement
from pips.reasoning import hint
from pips.search import solutions, solve
from pips.sentence import PlacementRef
from tests.reasoning.boards import random_puzzle
from tests.reasoning.claims import cells_in, false_claims, kinds_in
from tests.reasoning.idea_claims import false_ideas
from tests.reasoning.options import option_faults
from tests.reasoning.soundness import faults
from tests.support import EXAMPLE, needs_shared, real_puzzles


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
        assert false_ideas(puzzle, found.idea_template) == []
        assert not option_faults(puzzle, found.to_json()["steps"])
        assert not re.search(r"\d-\d at", found.where)
        assert found.why.startswith(found.fact)
        assert found.fact_steps < len(found.steps)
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
    assert found.why.startswith("Your 2-4 at r1c1–r2c1 can't stay: it puts a 2 and a 4 in purple region A.")
    assert check(EXAMPLE.with_placed([wrong])).why == found.why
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
        assert found.status == "solved" or false_ideas(puzzle, found.idea_template) == []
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
        ("region Z", "by its letter"),
        ({"region": -1}, "no region with index -1"),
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


def test_an_answer_settles_what_was_asked_or_says_what_is_known():
    answers = Counter()
    (puzzle,) = load(Path(__file__).parents[2] / "examples" / "demo.pips")[-1:]
    for move in solve(puzzle)[::3]:
        for about in move.cells[0], {"domino": move.pips}:
            found = hint(puzzle, about=about)
            steps = found.to_json()["steps"]
            assert faults(puzzle, steps) == false_claims(puzzle, steps) == []
            assert found.about.is_in(found.place[0]) != found.early
            assert found.where.startswith(found.answer)
            assert false_ideas(puzzle, found.idea_template) == []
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


@pytest.mark.parametrize("about", ["C", "c", "region C", "Region r2c3", {"region": 2}])
def test_a_region_is_asked_about_by_its_letter_a_cell_or_its_index(about):
    found = hint(EXAMPLE, about=about)
    assert found.to_json()["about"] == {"region": 2}
    assert set(found.place[0].cells) & set(EXAMPLE.regions[2].cells)


def test_a_region_with_no_rule_cannot_be_asked_about():
    with pytest.raises(InvalidRequest, match="no rule"):
        hint(*parse(CORRIDOR), about="region r1c3")


def test_a_double_is_not_said_to_have_a_way_round():
    for board in "..\n\n3-3", "AA..\n\nA =\n\n3-3 1-2":
        found = hint(*parse(board))
        assert "way round" not in found.idea + found.why


def test_a_domino_that_is_needed_elsewhere_is_said_to_be():
    (puzzle,) = parse("A.....\n\nA 5\n\n5-1 2-4 at r1c3 r1c4 3-6")
    found = check(puzzle.with_placed([*puzzle.placed, Placement(((0, 4), (0, 5)), (5, 1))]))
    assert found.why.startswith(
        "You used 5-1 at r1c5–r1c6, and it is needed for r1c1. "
        "It would be wrong even with no other domino laid."
    )
    assert check(puzzle).why == ""


def test_what_is_said_of_a_wrong_domino_is_borne_out_by_the_search():
    said = Counter()
    for seed in range(600, 720):
        puzzle, (spot, *laid) = random_puzzle(seed)
        right = laid[: len(laid) // 2]
        wrong = Placement(spot.cells, (laid or [spot])[-1].pips)
        found = hint(puzzle.with_placed([*right, wrong]))
        if found.status != "dead-end":
            continue
        (blamed,) = (part.placement for part in found.mistake.parts if isinstance(part, PlacementRef))
        assert [blamed.normalized()] == [each.normalized() for each in found.remove]
        rest = [each for each in found.puzzle.placed if each not in found.remove]
        if needed := re.search(r"needed for (r\d+c\d+)", found.mistake):
            (cell,) = cells_in(needed[1])
            for solution in islice(solutions(puzzle.with_placed(rest)), 20):
                assert [sorted(move.pips) for move in solution if cell in move.cells] == [sorted(blamed.pips)]
            said["needed"] += 1
        if others := re.search(r"wrong even with (.*)", found.mistake):
            kept = [each for each in rest if tuple(sorted(each.pips)) in kinds_in(others[1])]
            assert solve(puzzle.with_placed([*kept, blamed])) is None
            said["alone"] += 1
    assert min(said["needed"], said["alone"]) > 0


def test_a_false_idea_is_caught():
    (puzzle,) = parse(CORRIDOR)
    assert false_ideas(puzzle, "r1c1 has just one neighbour to pair with. The tray holds 21 pips.") == []
    for idea in "r1c2 has no neighbour to pair with.", "Only one domino can cover r1c4.", "Pips is easy.":
        assert false_ideas(puzzle, idea) == [idea]


def published(name):
    return next(puzzle for puzzle in real_puzzles() if puzzle.name == name)


@needs_shared
@pytest.mark.parametrize(
    ("name", "about", "cell", "value"),
    [
        ("2025-11-27/hard", None, (2, 2), 0),
        ("2026-02-11/hard", None, (5, 0), 1),
        ("2026-07-25/hard", "r3c6", (2, 5), 3),
    ],
)
def test_a_far_domino_waits_behind_a_useful_fact(name, about, cell, value):
    found = hint(published(name), about=about)
    assert (cell, (value,)) in found.steps[found.fact_steps - 1].pips
    assert cell in found.cells
    assert "what-if" not in found.where
    assert about or len(found.fact.split()) < 40


@needs_shared
def test_a_cell_that_every_solution_agrees_on_gets_its_own_argument():
    found = hint(published("2025-09-23/hard"), about="r1c1")
    assert (found.early, sorted(found.place[0].pips)) == (False, [1, 6])


@pytest.mark.parametrize(
    ("link", "ending"),
    [
        (
            "#v1.deizoGjbcfeaefgeghaijfkcighzbe3i",
            "The tray has no 3s left, and purple region A still needs one.",
        ),
        ("#v1.eeWCgjgmbfaacfemKgjkfhbCef6d", "The dominoes left hold 21 pips, but the sums need 24."),
        ("#v1.eeDymjfaacdsweijkgmhlbmae6b", "hold 14 pips, but the sums need 13 and no other cell is left."),
    ],
)
def test_a_shortage_says_that_it_counts_what_the_move_has_left(link, ending):
    assert hint(parse(link)[0]).why.endswith(ending)
