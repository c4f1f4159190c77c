"""Pictures with something in the way, photos of a screen, and pictures that do not belong together."""

import random
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageOps

from pips.errors import ScanError
from pips.puzzle import Placement, Region
from pips.scanner import PartialScan, scan
from tests.outside import SHARED
from tests.scanner.drawing import DARK, LIGHT, Look, screenshot
from tests.scanner.pictures import RING, assert_sure, halves, read, ring_picture, typed
from tests.scanner.scoring import PICTURES, is_exact, real_screenshots
from tests.scanner.sharing import saved
from tests.scanner.spoiling import photographed
from tests.scanner.test_doubts import pixel
from tests.support import needs_shared

SPOILED = SHARED / "spoiled"


def shows(view, point):
    left, top, width, height = view.box
    return left < point[0] < left + width and top < point[1] < top + height


@needs_shared
@pytest.mark.parametrize("name", ["pen-on-a-badge.png", "button-over-a-badge.png"])
def test_a_covered_badge_is_a_doubt_that_offers_the_truth(name):
    [mark] = [mark for mark in scan(SPOILED / name).marks if (5, 3) in mark.cells]
    assert "0" in [region.badge for region in mark.other_rules]


@needs_shared
def test_a_cut_along_a_placed_domino_is_a_doubt():
    assert "cut off" in scan(SPOILED / "top-cut-off.png").doubts[0]


@needs_shared
@pytest.mark.parametrize("name", ["uneven-light.png", "small-badge-text.png"])
def test_read_rightly_with_no_doubt(name):
    assert_sure(scan(SPOILED / name), real_screenshots(SPOILED)[SPOILED / name])


@needs_shared
def test_small_type_matches_its_day_without_a_tray():
    truth = real_screenshots(SPOILED)[SPOILED / "small-badge-text.png"]
    assert_sure(scan(SPOILED / "small-badge-text-board-only.png", known=[truth]), truth)


@needs_shared
def test_one_days_board_does_not_take_another_days_tray():
    with pytest.raises(ScanError, match="different puzzles"):
        scan(PICTURES / "board-only-2025-12-19-medium.png", SPOILED / "small-badge-text.png")


@pytest.mark.parametrize("ink", ["red", "black", "white"])
def test_a_stroke_across_a_badge_is_a_doubt_that_points_at_it(ink):
    picture = ring_picture().copy()
    x, y = pixel(picture, 3, 4)
    ImageDraw.Draw(picture).line((x + 4, y - 22, x + 9, y + 22), ink, 5)
    [mark] = [mark for mark in read(picture).marks if mark.other_rules]
    assert mark.cells == ((1, 3), (2, 3))
    assert shows(mark.view, (x, y))


def test_a_stroke_across_a_placed_domino_is_a_doubt():
    picture = screenshot(RING.with_placed([Placement(((0, 0), (0, 1)), (4, 2))]))
    x, y = pixel(picture, 0.5, 0.5)
    ImageDraw.Draw(picture).line((x - 20, y, x + 20, y), "green", 5)
    assert [(mark.about, mark.cells) for mark in read(picture).marks] == [("position", ((0, 0), (0, 1)))]


def test_a_domino_that_a_white_ring_makes_part_of_the_page_is_a_doubt():
    laid = typed("..AA|__AA||A >9||4-4 at r1c1 r1c2|1-4 2-3")
    picture = screenshot(laid)
    x, y = pixel(picture, 0.65, 0.3)
    ImageDraw.Draw(picture).circle((x, y), 34, None, "white", 7)
    assert "cells may be missing" in read(picture).doubts[0]


def test_an_island_whose_only_badge_is_covered_is_not_left_out():
    picture = screenshot(typed("AABB|____|____|_.__|_C__||A >9|B 5|C 1||0-1 at r4c2 r5c2|5-5 2-3"))
    ImageDraw.Draw(picture).circle(pixel(picture, 4.7, 2.1), 30, "silver")
    reading = read(picture)
    assert (len(reading.puzzle.cells), bool(reading.doubts)) == (6, True)


def pip(picture, domino, half, across=0, down=0):
    """Where a place for a pip is, on a domino in the first row of RING's tray."""
    x, y = pixel(picture, 5.3 + 0.8 * 0.5, 2 + 0.8 * (2.2 * domino - 3.3 + 0.485 * (2 * half - 1)))
    return x + 11.3 * across, y + 10.5 * down


def doubted_dominoes(picture):
    return [mark.domino for mark in read(picture).marks if "in the tray are unclear" in mark.text]


@pytest.mark.parametrize("ink", ["white", (255, 225, 215)])
def test_a_pale_dab_that_hides_a_pip_is_a_doubt(ink):
    picture = ring_picture().copy()
    ImageDraw.Draw(picture).circle(pip(picture, 2, 0), 7, ink)
    assert doubted_dominoes(picture) == [2]


def test_a_dark_stroke_that_adds_a_pip_is_a_doubt():
    picture = ring_picture().copy()
    ImageDraw.Draw(picture).line((*pip(picture, 1, 0, -1, -1), *pip(picture, 1, 0, 1, 1)), LIGHT.pip, 7)
    assert doubted_dominoes(picture) == [1]


def test_a_button_in_the_colour_of_a_domino_shows_where_it_hides_the_rim():
    picture = ring_picture().copy()
    ImageDraw.Draw(picture).circle(pip(picture, 3, 0, -1, 0.7), 21, LIGHT.face)
    assert doubted_dominoes(picture) == [3]


def test_a_stroke_that_adds_a_pip_to_a_placed_domino_is_a_doubt():
    picture = screenshot(RING.with_placed([Placement(((0, 0), (0, 1)), (4, 2))]))
    x, y = pixel(picture, 0.48, 0.51)
    ImageDraw.Draw(picture).line((x - 13, y - 13, x + 6, y + 6), "black", 7)
    assert ((0, 0), (0, 1)) in [mark.cells for mark in read(picture).marks if mark.about == "position"]


def test_a_white_stroke_that_stays_among_the_writing_is_a_doubt():
    picture = ring_picture().copy()
    x, y = pixel(picture, 4, 4)
    ImageDraw.Draw(picture).line((x - 19, y + 4, x + 3, y), "white", 3)
    assert "smudged" in read(picture).doubts[0]


def test_the_games_red_dots_are_no_doubt():
    assert_sure(read(screenshot(RING, Look(dot=(0.2, -0.2)))), RING)


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_noise_is_not_even_part_of_a_puzzle(mode):
    with pytest.raises(ScanError, match="no Pips board") as refusal:
        read(Image.frombytes(mode, (400, 400), random.Random(0).randbytes(480_000)))
    assert not isinstance(refusal.value, PartialScan)


def test_a_near_miss_of_a_known_puzzle_is_a_doubt_that_offers_its_values():
    regions = [Region(one.cells, "sum", 10) if one.badge == "11" else one for one in RING.regions]
    known = replace(RING, regions=regions, dominoes=((3, 4), *RING.dominoes[1:]), name="monday")
    reading = scan(saved(ring_picture()), known=[known])
    rule, domino = reading.marks
    assert is_exact(reading.puzzle, RING)
    assert "was read as 11, but is 10 in monday" in rule.text
    assert ([region.badge for region in rule.other_rules], domino.other_pips) == (["10"], ((3, 4),))
    assert shows(rule.view, pixel(ring_picture(), 3, 1))


def test_another_puzzle_of_the_same_shape_is_no_near_miss():
    other = typed("AABB|C__D|C..D|EEFF||A 4|B 5|C 6|D <4|E >9|F 0||3-3 2-4 5-6 1-2 0-6 4-6 0-0")
    assert_sure(scan(saved(ring_picture()), known=[other]), RING)


def test_a_doubt_names_the_picture_that_shows_it():
    picture = ring_picture().copy()
    ImageDraw.Draw(picture).circle(pixel(picture, 3, 1), 12, "grey")
    board, tray = map(saved, halves(picture))
    assert {mark.view.picture for mark in scan(tray, board).marks} == {1}


@pytest.mark.parametrize("degrees", [0, 90])
def test_a_photo_of_a_screen(degrees):
    photo = photographed(ring_picture(), random.Random(degrees)).reduce(2)
    assert_sure(read(photo.rotate(degrees, expand=True)), RING)


def test_a_photo_that_shows_no_whole_edge_of_the_screen():
    photo = photographed(ImageOps.expand(ring_picture(), 150, "white"), random.Random(1)).reduce(2)
    assert_sure(read(ImageOps.crop(photo, 110)), RING)


def test_a_photo_of_the_dark_theme():
    photo = photographed(screenshot(RING, Look(theme=DARK)), random.Random(2)).reduce(2)
    assert_sure(read(photo), RING)


def test_a_picture_on_its_side_is_read_and_its_views_turn_with_it():
    picture = ring_picture()
    reading = read(picture.rotate(270, expand=True))
    x, y = pixel(picture, 0.5, 0.5)
    assert_sure(reading, RING)
    assert shows(reading.reading.board_view, (picture.height - y, x))
