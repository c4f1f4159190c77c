"""Every conclusion holds in every remaining solution, and follows from what its step cites."""

import random
import re
from functools import cache

import pytest

from pips.reasoning import explain
from tests.reasoning.boards import random_puzzle
from tests.reasoning.claims import READERS, claims_in
from tests.reasoning.options import option_faults
from tests.reasoning.soundness import ending_fault, faults
from tests.support import EXAMPLE, needs_shared, real_puzzles


def steps_of(puzzle):
    return explain(puzzle).to_json()["steps"]


@cache
def explained_real_puzzles():
    """Every fourth, which takes in all three levels."""
    return [(puzzle, steps_of(puzzle)) for puzzle in real_puzzles()[::4]]


@cache
def explained_random_puzzles():
    """Every third one starts from some of the placements that it was built round."""
    puzzles = []
    for seed in range(240):
        puzzle, laid = random_puzzle(seed)
        placed = random.Random(seed).sample(laid, seed % len(laid)) if seed % 3 == 0 else ()
        puzzles.append(puzzle.with_placed(placed))
    return [(puzzle, steps_of(puzzle)) for puzzle in puzzles]


BOTH = pytest.mark.parametrize(
    "explained", [explained_random_puzzles, pytest.param(explained_real_puzzles, marks=needs_shared)]
)


@BOTH
def test_every_step_is_sound(explained):
    assert [fault for puzzle, steps in explained() for fault in faults(puzzle, steps)] == []


@BOTH
def test_no_choice_hides_an_option_that_fails(explained):
    assert sum(step["kind"] == "choice" for _, steps in explained() for step in steps) > 50
    assert [fault for puzzle, steps in explained() for fault in option_faults(puzzle, steps)] == []


def test_the_judge_catches_a_choice_whose_failing_options_were_not_argued_away():
    caught = 0
    for puzzle, steps in explained_random_puzzles():
        bare = [step for step in steps if "place" in step]
        caught += any("hides" in fault for fault in option_faults(puzzle, bare))
    assert caught > 10


def test_where_no_argument_is_found_a_search_step_counts_the_options_that_work(monkeypatch):
    monkeypatch.setattr("pips.reasoning.engine.shortest.ProofSearch.pursue", lambda *_: None)
    narrowed = 0
    for puzzle in (random_puzzle(seed, 4)[0] for seed in range(10)):
        steps = steps_of(puzzle)
        assert faults(puzzle, steps) == option_faults(puzzle, steps) == []
        assert ending_fault(puzzle, steps) is None
        narrowed += sum(step["kind"] == "search" and "rule_out" in step for step in steps)
    assert narrowed


@BOTH
def test_what_every_sentence_claims_on_the_way_is_true(explained):
    read = [claim for puzzle, steps in explained() for claim in claims_in(puzzle, steps)]
    assert [(text, about) for _, text, about, holds in read if not holds] == []
    assert {reader for reader, *_ in read} == set(READERS)


@pytest.mark.parametrize(
    ("template", "about"),
    [
        ("Only {region:1} and {region:2} can take a 5.", "who can take a 5"),
        ("Only {region:0} can take a 5.", "who can't take a 5"),
        ("r1c3 (at most 2) is open.", "r1c3 is at most 2"),
        ("r1c1 (not 5) is open.", "all that is known of r1c1"),
        ("r1c2 is 1.", "the reason for r1c2"),
        ("r1c3 must pair with r2c3.", "the partners of r1c3"),
        ("The tray has only two 5s.", "two in the tray"),
        ("{region:2} needs 6 more from r1c3.", "what {region:2} needs"),
        ("5-1 is ruled out there.", "where it is ruled out"),
        ("5-1 is ruled out at r1c2–r1c3.", "5-1 at r1c2–r1c3"),
        ("No domino left totals 7 or 6, so r1c3 can't be 4 or 5.", "the totals left"),
        ("In {region:1}, r1c2 must pair with r1c3. Only 2-4 can make that.", "the sets that can"),
        ("5-1 is needed elsewhere, and only 5-1 fits.", "what is needed elsewhere"),
        ("They can't fill an equal region, and can go only in {region:0} (two or none).", "no equal region"),
    ],
)
def test_the_reader_catches_a_false_claim(template, about):
    steps = [steps_of(EXAMPLE)[0], {"template": template, "text": template}]
    assert about in [claim[2] for claim in claims_in(EXAMPLE, steps) if not claim[3]]


@BOTH
def test_every_explanation_ends_in_a_solution(explained):
    assert {ending_fault(puzzle, steps) for puzzle, steps in explained()} == {None}


@BOTH
def test_a_step_is_one_or_two_finished_sentences_unless_it_is_a_chain_or_a_choice(explained):
    for step in (step for _, steps in explained() for step in steps):
        assert re.fullmatch(r"([A-Z\d]|r\d).*\.", step["text"]), step["text"]
        assert not re.search(r"  | [,.;]|\(\)|[{}]|None|\b(a|one) \ds\b", step["text"]), step["text"]
        assert step["text"].count(".") <= 2 + (step["kind"] == "choice") or "chain" in step, step["text"]


@BOTH
def test_a_step_lights_and_cites_all_that_it_names(explained):
    for step in (step for _, steps in explained() for step in steps):
        named = {(int(row) - 1, int(column) - 1) for row, column in re.findall(r"r(\d+)c(\d+)", step["text"])}
        assert named <= set(map(tuple, step["cells"]))
        assert set(map(int, re.findall(r"\{region:(\d+)\}", step["template"]))) <= set(step["regions"])


@needs_shared
def test_real_puzzles_seldom_need_more_than_deduction():
    kinds = [{step["kind"] for step in steps} for _, steps in explained_real_puzzles()]
    one_solution = [used for used in kinds if "choice" not in used]
    assert one_solution.count({"deduction"}) >= 0.85 * len(one_solution)
    assert sum("search" in used for used in kinds) <= 0.01 * len(kinds)


@pytest.mark.parametrize(
    ("index", "change", "complaint"),
    [
        (0, {"regions": []}, "does not follow"),
        (1, {"after": [], "regions": []}, "does not follow"),
        (0, {"pips": [{"cell": [0, 0], "values": [5]}]}, "is false"),
        (1, {"walls": [[[0, 0], [1, 0]]]}, "is false"),
        (1, {"kind": "choice"}, "calls a forced move a choice"),
        (2, {"kind": "deduction"}, "is false"),
    ],
)
def test_the_judge_catches_a_spoiled_step(index, change, complaint):
    steps = steps_of(EXAMPLE)
    steps[index] |= change
    assert any(f"step {index} {complaint}" in fault for fault in faults(EXAMPLE, steps))
