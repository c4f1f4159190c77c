"""Each technique by itself, whether or not it would be the shortest argument."""

import re
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from docs.techniques.draw import FOLDER, PAGE, files
from pips.formats import load, parse
from pips.puzzle import Placement, neighbours
from pips.reasoning import LESSONS, explain, hint
from pips.reasoning.core.arguments import Argument, findings, replayed
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Board
from pips.reasoning.engine.citations import Citations
from pips.reasoning.engine.deduction import deductions
from pips.reasoning.steps import steps_for
from pips.reasoning.techniques import BROKEN_RULE, TECHNIQUES, TIERS
from pips.reasoning.wording.ideas import idea_of
from pips.reasoning.wording.registry import WORDINGS
from pips.search.deadline import Deadline
from pips.sentence import sentence
from tests.reasoning.boards import random_puzzle
from tests.reasoning.claims import false_claims
from tests.reasoning.idea_claims import false_ideas
from tests.reasoning.soundness import faults
from tests.support import EXAMPLE

EXAMPLES = {puzzle.name: puzzle for puzzle in load(FOLDER / "examples.pips")}


@cache
def opening(seed):
    """The first few deductions on a random board. Every fourth has a domino placed, most often wrongly."""
    puzzle, laid = random_puzzle(seed, 3 + seed % 5)
    if seed % 4 == 0:
        cell = laid[0].cells[0]
        other = next(near for near in neighbours(cell) if near in puzzle.cells)
        puzzle = puzzle.with_placed([Placement((cell, other), laid[1].pips)])
    inferences = []
    for inference in islice(deductions(Knowledge.at_start(Board(puzzle)), Deadline(None)), 1 + seed % 7):
        inferences.append(inference)
        if inference.finding.contradiction:
            break
    return inferences


def uses(technique):
    """Openings whose last step is this technique's."""
    for inferences in filter(None, map(opening, range(4000))):
        known = inferences[-1].before
        if not known.broken or technique is BROKEN_RULE:
            yield from ([*inferences[:-1], inference] for inference in islice(findings(technique, known), 1))


@pytest.mark.parametrize("technique", [each for tier in TIERS for each in tier], ids=lambda each: each.name)
def test_a_technique_is_sound_and_speaks_the_truth(technique):
    found = list(islice(uses(technique), 8))
    assert found
    for inferences in found:
        board = inferences[0].before.board
        steps = [step.to_json() for step in steps_for(inferences, Citations(board, Deadline(None)))]
        assert faults(board.puzzle, steps) == false_claims(board.puzzle, steps) == []
        idea = sentence(idea_of(inferences[-1]).markup, board.puzzle)
        assert idea.endswith((".", "?"))
        # A name that is left among the plain words would not be drawn as one by the page.
        words = [part for part in (*steps[-1]["parts"], *idea.parts) if isinstance(part, str)]
        assert not re.search(r"r\dc\d|\d-\d|[{}]", " ".join(words))


def test_the_idea_of_each_technique_is_true_of_the_board():
    """Only a step that needs no other before it gives its idea."""
    seen = Counter()
    for seed in range(500):
        puzzle, laid = random_puzzle(seed)
        puzzle = puzzle.with_placed([move.turned() if seed % 5 == 0 else move for move in laid[: seed % 3]])
        known = Knowledge.at_start(Board(puzzle))
        for technique in [BROKEN_RULE] if known.broken else [each for tier in TIERS for each in tier]:
            for inference in islice(findings(technique, known), int(seen[technique] < 25)):
                assert false_ideas(puzzle, sentence(idea_of(inference).markup, puzzle).template) == [], seed
                seen[technique] += 1
    assert len(seen) > 0.8 * sum(map(len, TIERS))


def test_every_technique_has_its_words():
    assert WORDINGS.keys() == {technique.name for technique in TECHNIQUES}


def test_every_argument_is_taught_by_one_lesson():
    taught = [name for lesson in LESSONS for name in lesson.techniques]
    assert sorted(taught) == sorted(each.name for each in TECHNIQUES if each.kind in ("deduction", "what-if"))


def test_a_step_carries_its_lesson_and_a_choice_has_none():
    first, *_, last = explain(EXAMPLE).to_json()["steps"]
    assert (first["lesson"], first["lesson_title"]) == ("equal-regions", "Enough to match")
    assert (last["kind"], last["lesson"], last["lesson_title"]) == ("choice", None, None)


def test_a_conclusion_that_nothing_needs_is_neither_said_nor_recorded():
    technique = next(each for tier in TIERS for each in tier if each.name == "other-half")
    (puzzle,) = parse("..\n\n5-1")
    known = Knowledge.at_start(Board(puzzle))
    argument = Argument(technique, 0, frozenset([known.board.number[0, 0]]))
    (step,) = steps_for(replayed(known, [argument]), Citations(known.board, Deadline(None)))
    assert step.pips == (((0, 1), (1, 5)),)
    assert step.text.endswith("so r1c2 is 1 or 5.")


def test_a_what_if_shows_its_chain():
    step = next(step for step in hint(EXAMPLES["what-if"]).steps if step.chain)
    assert step.chain[0].text.startswith("Suppose")
    assert step.conclusion.startswith("So ")
    assert step.text == " ".join([*(statement.text for statement in step.chain), step.conclusion])


def test_where_no_what_if_is_found_a_search_step_says_that_it_is_one(monkeypatch):
    monkeypatch.setattr("pips.reasoning.engine.what_ifs.WhatIfSearch.what_ifs", lambda *_: [])
    puzzle = EXAMPLES["what-if"]
    found = hint(puzzle)
    assert faults(puzzle, found.to_json()["steps"]) == []
    assert found.steps[-1].kind == "search"
    assert "not a deduction" in found.steps[-1].text
    assert "search" in found.why


def test_the_manual_has_the_present_words():
    assert dict(files())[PAGE] == PAGE.read_text(encoding="utf-8"), "run python -m docs.techniques.draw"
