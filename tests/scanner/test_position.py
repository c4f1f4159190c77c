"""Games in progress, as we draw them."""

import random
from dataclasses import replace

import pytest

from pips.puzzle import Placement
from pips.scanner import PartialScan, scan
from pips.search import solve
from tests.scanner.drawing import DARK, LIGHT, Look, played_look, screenshot
from tests.scanner.pictures import RING, assert_sure, read, typed
from tests.scanner.positions import played
from tests.scanner.scoring import is_exact
from tests.scanner.sharing import saved

BLOCK = typed("AABB|A..B|CCDD||A =|B >2|C <9|D 6||0-0 2-2 2-1 3-4 1-1 6-5")
AROUND = [((0, 0), (1, 0)), ((0, 1), (0, 2)), ((0, 3), (1, 3)), ((2, 0), (2, 1)), ((2, 2), (2, 3))]
MIDDLE = Placement(((1, 1), (1, 2)), (0, 0))


@pytest.mark.parametrize("seed", range(12))
def test_any_position_in_any_look(seed):
    chance = random.Random(seed)
    puzzle = played(RING, chance)
    picture = screenshot(puzzle, played_look(chance))
    assert is_exact(scan(saved(picture, "JPEG", quality=75)).puzzle, puzzle)


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("blank", [[], [MIDDLE]], ids=["open", "0-0"])
def test_a_double_blank_is_told_from_two_open_cells_among_dominoes(theme, blank):
    puzzle = BLOCK.with_placed([*map(Placement, AROUND, BLOCK.dominoes[1:]), *blank])
    reading = read(screenshot(puzzle, Look(theme)))
    assert is_exact(reading.puzzle, puzzle)


@pytest.mark.parametrize("pips", [(5, 6), (6, 5)])
def test_a_broken_rule_is_not_mended(pips):
    puzzle = RING.with_placed([Placement(((3, 2), (3, 3)), pips)])
    assert_sure(read(screenshot(puzzle)), puzzle)


def test_a_full_board_needs_no_tray_and_may_have_red_dots():
    puzzle = RING.with_placed(solve(RING))
    picture = screenshot(puzzle, Look(dot=(0.2, -0.2)))
    assert is_exact(read(picture.crop((0, 0, picture.width, 400))).puzzle, puzzle)


@pytest.mark.parametrize("slot", [LIGHT.face, LIGHT.rim, (90, 90, 90), None])
def test_an_empty_slot_is_neither_a_double_blank_nor_an_island(slot):
    puzzle = RING.with_placed([placement for placement in solve(RING) if placement.pips != (0, 0)])
    assert_sure(read(screenshot(puzzle, Look(slot=slot, tray_scale=1.02))), puzzle)


def test_a_domino_on_an_island_with_no_badge():
    puzzle = typed("AA__..||A =||5-5|1-2 at r1c5 r1c6")
    assert_sure(read(screenshot(puzzle)), puzzle)


@pytest.mark.parametrize(("zoom", "turned"), [(1.2, False), (1, True), (1.1, True)])
def test_a_selected_domino_and_those_under_it(zoom, turned):
    assert is_exact(read(screenshot(RING, Look(selected=2, zoom=zoom, turned=turned))).puzzle, RING)


def test_a_domino_that_cannot_be_made_out_is_named_as_the_cause():
    picture = screenshot(RING, Look(tray_columns=2))
    page = picture.resize((picture.width, picture.height + 200)).point(lambda _: 255)
    page.paste(picture)
    box = (picture.width // 2, 430, picture.width // 2 + 112, 494)
    page.paste(picture.crop(box).rotate(40, fillcolor="white"), box)
    with pytest.raises(PartialScan, match="a domino in it is turned"):
        read(page)


def test_a_smudged_half_is_a_doubt_about_the_position():
    puzzle = RING.with_placed([Placement(((0, 0), (0, 1)), (4, 6))])
    picture = screenshot(puzzle)
    x, y = picture.width // 2 - 128, 96
    picture.paste(picture.getpixel((x + 32, y + 12)), (x + 10, y + 10, x + 27, y + 26))
    [mark] = [mark for mark in read(picture).marks if mark.about == "position"]
    assert mark.cells == ((0, 0), (0, 1))


def test_the_comparison_notices_a_wrong_position():
    one = Placement(((0, 0), (0, 1)), (2, 4))
    assert is_exact(RING.with_placed([one.flipped()]), RING.with_placed([one]))
    assert not is_exact(RING.with_placed([one._replace(pips=(4, 2))]), RING.with_placed([one]))
    assert not is_exact(replace(RING, placed=()), RING.with_placed([one]))


def test_a_slot_under_a_turned_domino_is_not_read_in_its_place():
    puzzle = typed("ABCC|BBBC||A 1|B =|C 18||6-6 at r1c4 r2c4|0-1|0-6 at r1c2 r1c3|0-0 at r2c2 r2c3")
    look = Look(DARK, pitch=99, tray_columns=3, slot=DARK.face, selected=1, zoom=1.22, turned=True)
    assert_sure(read(screenshot(puzzle, look)), puzzle)
