"""Never wrong in silence."""

import json
from dataclasses import replace

import pytest
from PIL import ImageDraw

import pips
from pips.formats import from_json
from pips.puzzle import Rule
from pips.scanner import Mark, Scan
from pips.scanner.draft import BadgeChange, Draft, Label, PipsChange, RegionChange
from pips.scanner.repair import PLAUSIBLE, settle
from pips.sentence import Sentence
from pips.service.failure import Failure
from pips.service.operations import OPERATIONS
from tests.scanner.drawing import LIGHT, PAINTS, Look, screenshot
from tests.scanner.pictures import RING, read, ring_picture, typed
from tests.scanner.sharing import narrowed

LEFT, MIDDLE, RIGHT, END = ((0, column) for column in range(4))
# AABB with A = 3 and B = 11, solved by 1-2 and 5-6.
DRAFT = Draft(
    {LEFT: MIDDLE, MIDDLE: MIDDLE, RIGHT: END, END: END},
    {MIDDLE: Label(Rule.SUM, 3), END: Label(Rule.SUM, 11)},
    ((1, 2), (5, 6)),
)


def misread(target):
    return replace(DRAFT, labels={**DRAFT.labels, MIDDLE: Label(Rule.SUM, target)})


def test_a_solvable_reading_is_kept():
    assert settle(DRAFT, [BadgeChange(0.1, MIDDLE, Label(Rule.SUM, 8))]) == (DRAFT, [])


def test_the_likeliest_solvable_badge_is_taken_and_reported():
    options = [
        BadgeChange(8, MIDDLE, Label(Rule.LESS, 8)),
        BadgeChange(2, MIDDLE, Label(Rule.SUM, 3)),
        BadgeChange(1, MIDDLE, Label(Rule.SUM, 9)),
    ]
    text = "The badge at r1c2 looked like 8, but that left no solution, so it was read as 3."
    assert settle(misread(8), options) == (DRAFT, [Mark(text, (LEFT, MIDDLE), region=0)])


def test_two_slips_are_repaired_together():
    wrong = replace(misread(8), dominoes=((1, 2), (4, 6)))
    draft, marks = settle(wrong, [PipsChange(2, 1, 0, 5), BadgeChange(3, MIDDLE, Label(Rule.SUM, 3))])
    assert draft == DRAFT
    assert [(mark.domino, mark.region) for mark in marks] == [(1, None), (None, 0)]
    assert "Domino 2 in the tray looked like 4-6" in marks[0].text


def test_a_cell_is_moved_to_the_region_that_makes_sense():
    wrong = replace(DRAFT, homes={**DRAFT.homes, RIGHT: MIDDLE})
    draft, [mark] = settle(wrong, [RegionChange(2, RIGHT, END)])
    assert (draft, mark.cells, mark.region) == (DRAFT, (RIGHT,), 1)


def test_a_close_rival_with_a_solution_is_a_doubt():
    draft, [mark] = settle(DRAFT, [BadgeChange(1, END, Label(Rule.GREATER, 1))])
    assert (draft, mark.text) == (DRAFT, "The badge at r1c4 was read as 11, but may be >1.")


def test_an_implausible_change_is_not_made():
    draft, [mark] = settle(misread(8), [BadgeChange(PLAUSIBLE + 1, MIDDLE, Label(Rule.SUM, 3))])
    assert draft == misread(8)
    assert "no solution" in mark.text


def test_a_clear_picture_with_no_solution_is_read_as_it_is():
    puzzle = typed("AA|BB||A 12|B =||1-2 4-4")
    reading = read(screenshot(puzzle))
    assert reading.puzzle == puzzle
    assert reading.doubts == ("As read, the puzzle has no solution. Compare it with the picture.",)
    assert reading.marks[0].unsolvable


def pixel(picture, row, column):
    """Where a point of RING's board is in its picture."""
    return picture.width / 2 + 64 * (column - 2), 64 * (row + 1.5)


def test_a_blotted_badge_is_marked_on_its_region():
    picture = ring_picture().copy()
    ImageDraw.Draw(picture).circle(pixel(picture, 3, 1), 15, PAINTS[2])
    reading = read(picture)
    [mark] = reading.marks
    assert "no legible badge" in mark.text
    assert mark.cells == reading.puzzle.regions[mark.region].cells == ((1, 0), (2, 0))


def test_a_region_whose_badge_is_gone_is_not_taken_for_rule_free_cells():
    picture = ring_picture().copy()
    bare = screenshot(typed("AABB|C__D|C..D|EE..||A =|B !=|C 11|D <4|E >9||3-3 2-4 5-6 1-2 0-6 4-6 0-0"))
    x, y = map(round, pixel(picture, 4, 4))
    corner = (x - 27, y - 27, x + 28, y + 28)
    picture.paste(bare.crop(corner), corner)
    assert any("no legible badge" in mark.text and (3, 2) in mark.cells for mark in read(picture).marks)


def test_a_pointer_on_a_cell_is_a_doubt_and_not_a_refusal():
    picture = ring_picture().copy()
    ImageDraw.Draw(picture).regular_polygon((*pixel(picture, 0.5, 0.5), 9), 3, fill=LIGHT.pip)
    reading = read(picture)
    assert reading.puzzle.dominoes == RING.dominoes
    assert [mark.cells for mark in reading.marks] == [((0, 0),)]


def test_a_badge_at_the_edge_of_the_picture_is_a_doubt():
    picture = screenshot(RING, Look(tray_columns=2))
    reading = read(picture.crop((0, 0, pixel(picture, 0, 4.15)[0], picture.height)))
    assert any("r1c4 is cut off" in doubt for doubt in reading.doubts)


def test_a_tiny_board_is_a_doubt():
    reading = read(narrowed(ring_picture(), ring_picture().width * 19 // 64))
    assert any("very small" in doubt for doubt in reading.doubts)


def test_json_is_a_puzzle_with_its_doubts_and_their_places():
    mark = Mark(Sentence("Look here."), ((0, 1),), region=0)
    reading = replace(read(ring_picture()), marks=(mark,))
    data = json.loads(json.dumps(reading.to_json()))
    assert from_json(data) == reading.puzzle
    assert data["doubts"] == ["Look here."]
    assert data["marks"] == [
        {
            "text": "Look here.",
            "template": "Look here.",
            "parts": ["Look here."],
            "cells": [[0, 1]],
            "region": 0,
            "domino": None,
            "about": "board",
        }
    ]


@pytest.mark.parametrize(
    "name",
    ["solve", "solutions", "count", "explain", "hint", "check", "diagnose", "rate", "to_link", "to_svg"],
)
def test_the_library_answers_a_doubted_reading_only_once_it_is_accepted(name):
    puzzle = Scan(DRAFT.puzzle(), (Mark(Sentence("Look here.")),)).puzzle.with_placed([])
    with pytest.raises(pips.DoubtedReading, match="Look here") as refusal:
        list(getattr(pips, name)(puzzle))  # `solutions` is lazy.
    assert refusal.value.doubts == ("Look here.",)
    assert getattr(pips, name)(puzzle.accepted()) is not None


def test_the_api_does_not_answer_a_doubted_reading():
    body = json.dumps(Scan(RING, (Mark(Sentence("Look here.")),)).to_json())
    with pytest.raises(pips.DoubtedReading) as refusal:
        OPERATIONS["solve"].perform(body, {})
    reply = Failure.of(refusal.value).to_json()
    assert (reply["status"], reply["doubts"]) == ("doubted", ["Look here."])
