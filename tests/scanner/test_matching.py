"""Several pictures of one game, and boards that are known already."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from pips.errors import PipsError, ScanError
from pips.puzzle import Placement
from pips.scanner import Mark, PartialScan, match_reading, scan
from pips.scanner.result import Reading
from pips.sentence import CellRef, Sentence, cell_ref, sentence
from tests.scanner.drawing import screenshot
from tests.scanner.pictures import RING, assert_sure, halves, ring_picture, typed
from tests.scanner.sharing import saved

BOARD = "AB.|AB.|CCD|__D||"
DAY = replace(typed(BOARD + "A =|B 4|C <3|D 9||2-2 1-3 0-1 4-5 6-6"), name="monday")
MOVE = Placement(((0, 1), (1, 1)), (3, 1))
PLAYED = RING.with_placed([Placement(((0, 0), (0, 1)), (4, 2))])


def reading(rules="A =|B 4|C <3|D 9", dominoes=((3, 1),), marks=()):
    regions = typed(BOARD + rules + "||0-0 0-0 0-0 0-0 0-0").regions
    return json.loads(json.dumps(Reading(dominoes, regions, (MOVE,), marks).to_json()))


def test_a_board_and_a_tray_in_either_order():
    board, tray = map(saved, halves(screenshot(PLAYED)))
    assert_sure(scan(board, tray), PLAYED)
    assert_sure(scan(tray, board), PLAYED)


def test_the_tray_may_be_from_before_the_game():
    board, tray = halves(screenshot(PLAYED))[0], halves(ring_picture())[1]
    assert scan(saved(board), saved(tray)).puzzle.dominoes == RING.dominoes


def test_a_tray_alone_keeps_its_dominoes():
    with pytest.raises(PartialScan, match="tray of 7 dominoes, but no Pips board") as refusal:
        scan(saved(halves(ring_picture())[1]))
    assert refusal.value.reading["dominoes"] == [list(domino) for domino in RING.dominoes]


def test_two_different_puzzles_are_refused():
    with pytest.raises(ScanError, match="different puzzles"):
        scan(saved(ring_picture()), saved(screenshot(DAY)))


def test_a_known_board_needs_no_tray():
    found = scan(saved(halves(screenshot(PLAYED))[0]), known=iter([DAY, replace(RING, name="ring")]))
    assert (found.puzzle, found.puzzle.name, found.doubts) == (PLAYED, "ring", ())
    assert found.to_json()["match"] == "ring"


@pytest.mark.parametrize(
    "twin",
    [reading("A =|B 4|C <4|D 9"), reading("A =|B 4|C <3|D empty"), reading(dominoes=((2, 3), (3, 1)))],
    ids=["target", "no rule", "domino"],
)
def test_a_near_twin_is_no_match(twin):
    assert match_reading(reading(), [DAY]).puzzle == DAY.with_placed([MOVE])
    assert match_reading(twin, [DAY]) is None


def test_two_candidates_are_no_match_until_the_tray_decides():
    revised = replace(DAY, dominoes=(*DAY.dominoes[:4], (5, 5)), name="revised")
    assert match_reading(reading(), [DAY, revised]) is None
    assert match_reading(reading(dominoes=((5, 5), (3, 1))), [DAY, revised]).match == "revised"
    assert match_reading(reading(), [DAY, DAY]).match == "monday"


def test_a_difference_that_was_in_doubt_is_settled_by_the_match():
    unsure = (Mark(Sentence("A 4?"), ((2, 0), (2, 1))), Mark(Sentence("A 2-3?"), domino=0, about="tray"))
    found = match_reading(reading("A =|B 4|C <4|D 9", ((2, 3), (3, 1)), unsure), [DAY])
    assert found.puzzle == DAY.with_placed([MOVE])
    assert found.doubts == found.puzzle.doubts == ()
    assert match_reading(reading(marks=unsure), [DAY]).doubts == ()


def test_an_illegible_badge_is_no_proof_of_a_region_without_a_rule():
    rules = "A =|B 4|C <3|D empty"
    twin = typed(BOARD + rules + "||2-2 1-3 0-1 4-5 6-6")
    assert match_reading(
        reading(rules, marks=(Mark(Sentence("No badge."), ((2, 2), (3, 2)), 5),)), [twin]
    ).doubts


def test_islands_take_the_known_places_and_position_doubts_go_with_them():
    seen = typed("AA_BB||A 3|B =||1-2|4-4 at r1c4 r1c5")
    known = typed("BB|__|__|AA||A 3|B =||4-4 1-2")
    mark = Mark(sentence(f"Look at {cell_ref((0, 3))}."), ((0, 3),), about="position")
    found = match_reading(Reading(seen.dominoes, seen.regions, seen.placed, (mark,)).to_json(), [known])
    assert found.puzzle.placed == (Placement(((0, 0), (0, 1)), (4, 4)),)
    assert found.marks == (Mark(Sentence("Look at r1c1."), ((0, 0),), about="position"),)
    assert found.marks[0].text.parts == ("Look at ", CellRef((0, 0), capital=False), ".")


@pytest.mark.parametrize(
    ("data", "known"),
    [
        (None, []),
        ({}, []),
        ({**reading(), "placed": [{"cells": [[9, 9], [9, 8]], "pips": [1, 3]}]}, [DAY]),
        ({**reading(), "dominoes": [[1]]}, [DAY]),
        ({**reading(), "marks": "none"}, [DAY]),
        (reading(), DAY),
        (reading(), ["monday"]),
    ],
)
def test_wrong_arguments(data, known):
    with pytest.raises(PipsError):
        match_reading(data, known)


def test_matching_needs_only_the_standard_library():
    program = (
        "import sys; sys.modules.update(numpy=None, PIL=None); import pips.scanner\n"
        f"assert pips.scanner.match_reading({reading()}, []) is None"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
