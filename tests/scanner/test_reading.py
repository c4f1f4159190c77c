"""Pictures that we draw: every rule, digit, shape and look."""

import random
from dataclasses import replace
from itertools import product

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from pips.formats import load
from pips.puzzle import Puzzle, Region
from pips.scanner import scan
from tests.scanner.drawing import DARK, INVERTED, LIGHT, PAINTS, Look, screenshot
from tests.scanner.pictures import RING, assert_sure, read, ring_picture, typed
from tests.scanner.scoring import is_exact
from tests.scanner.sharing import WAYS, narrowed, saved, sideways
from tests.support import ROOT

ISLANDS = typed("AA.|__B|___|___|.CC|__C||A =|B 4|C 9||2-2 1-4 0-3 1-5")


@pytest.mark.parametrize("inset", [True, False], ids=["inset", "shared"])
@pytest.mark.parametrize("theme", [LIGHT, DARK, INVERTED], ids=["light", "dark", "inverted"])
def test_each_theme_and_outline(theme, inset):
    assert_sure(read(screenshot(RING, Look(theme, inset=inset))), RING)


@pytest.mark.parametrize("pitch", [30, 180])
def test_small_and_large_cells(pitch):
    assert is_exact(read(screenshot(RING, Look(pitch=pitch))).puzzle, RING)


@pytest.mark.parametrize("way", WAYS)
def test_after_sharing(way):
    assert is_exact(scan(WAYS[way](ring_picture())).puzzle, RING)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "HEIF", "AVIF", "TIFF"])
def test_exif_rotation(kind):
    assert_sure(scan(sideways(ring_picture(), kind)), RING)


@pytest.mark.parametrize("rule", ["sum", "less", "greater"])
def test_every_digit_in_both_places(rule):
    targets = [*range(10), 10, 11, 16, 21, 32, 43, 54, 65, 76, 87, 98, 19, 20, 28]
    regions = [Region([divmod(index, 6)], rule, target) for index, target in enumerate(targets)]
    puzzle = Puzzle([(index % 7, index // 2) for index in range(12)], regions)
    assert read(screenshot(puzzle)).puzzle == puzzle


def test_every_domino_on_a_board_of_one_cell_regions():
    dominoes = [(left, right) for left in range(7) for right in range(left, 7)]
    random.Random(0).shuffle(dominoes)
    halves = [half for domino in dominoes for half in domino]
    puzzle = Puzzle(dominoes, [Region([divmod(index, 8)], "sum", half) for index, half in enumerate(halves)])
    assert_sure(read(screenshot(puzzle, Look(tray_columns=7, tray_scale=0.6))), puzzle)


@pytest.mark.parametrize(
    "text",
    [
        "AA||A 7||3-4",
        "AAAAAAAA||A !=||0-1 2-3 4-5 6-6",
        "AAA|AAA|AAA|AAA||A 63||6-6 6-5 5-5 6-4 5-4 6-5",
        "AA__|__..|BB__||A =|B >4||1-1 0-0 2-3",
        "AA__..||A =||5-5 1-2",
        "AAAAAA|A____A|A_BB_A|A____A|AAAAAA||A >20|B =||0-0 1-2 1-3 1-4 1-5 1-6 2-3 2-4 2-5 2-6",
    ],
    ids=["one domino", "one row", "one region", "corners touch", "island with no badge", "island in a lake"],
)
def test_odd_shapes(text):
    puzzle = typed(text)
    assert read(screenshot(puzzle)).puzzle.cells == puzzle.cells
    assert is_exact(read(screenshot(puzzle, Look(DARK, inset=False))).puzzle, puzzle)


@pytest.mark.parametrize("inset", [True, False], ids=["inset", "shared"])
def test_neighbours_of_one_colour(inset):
    puzzle = typed("ABBB|AACB|DACC|DDDC||A =|B 10|C !=|D >9||1-1 1-2 2-3 3-4 0-1 1-6 5-6 2-5")
    assert is_exact(read(screenshot(puzzle, Look(inset=inset, paints=PAINTS[:1]))).puzzle, puzzle)


@pytest.mark.parametrize(("right", "down"), [(0.5, 0.5), (0.3, 1.4), (-0.5, 1.75), (0, 1.82)])
def test_islands_off_one_grid(right, down):
    picture = screenshot(ISLANDS)
    upper = picture.crop((0, 80, picture.width, 260))
    picture.paste(LIGHT.page, (0, 80, picture.width, 260))
    moved = Image.new("RGB", picture.size, LIGHT.page)
    moved.paste(upper, (round(64 * right), 80 + round(64 * down)))
    assert_sure(read(ImageChops.darker(picture, moved)), ISLANDS)


@pytest.mark.parametrize("frame", [0, 50])
def test_tight_crop(frame):
    below_the_bar = ring_picture().crop((0, 80, *ring_picture().size))
    tight = below_the_bar.crop(ImageOps.invert(below_the_bar).getbbox())
    assert_sure(read(ImageOps.expand(tight, frame, "tan")), RING)


def test_the_largest_board_is_read_among_thumbnails_and_a_logo():
    screen = Image.new("RGB", (1300, 900), "whitesmoke")
    screen.paste(screenshot(ISLANDS), (700, 50))
    for row, column in product(range(3), repeat=2):
        screen.paste(narrowed(ring_picture(), 210), (220 * column, 240 * row))
    pen = ImageDraw.Draw(screen)
    pen.regular_polygon((300, 810, 70), 4, 45, "teal")
    pen.text((300, 810), "P", "white", anchor="mm", font_size=50)
    assert_sure(read(screen), ISLANDS)


@pytest.mark.parametrize("length", [2, 30], ids=["speck", "scratch"])
def test_page_colour_between_two_cells_does_not_part_them(length):
    puzzle = typed("AAA.||A 6||1-2 3-4")
    picture = screenshot(puzzle, Look(DARK))
    x, y = picture.width // 2 + 64, 64 * 2 - 8
    picture.paste(DARK.page, (x, y - length // 2, x + 2, y + length // 2))
    assert read(picture).puzzle == puzzle


def test_a_last_domino_with_a_hairline_outline():
    puzzle = typed(".AA|BBB|CC||A 1|B =|C 4||0-0 3-1 3-3 4-0")
    assert is_exact(read(screenshot(puzzle, Look(pitch=41, tray_columns=3, tray_scale=0.58))).puzzle, puzzle)


def test_badges_clipped_by_the_tray():
    picture = ring_picture().copy()
    picture.paste(LIGHT.page, (0, round(64 * 5.65), picture.width, 64 * 6))
    assert_sure(read(picture), RING)


def test_transparent_page():
    picture = screenshot(RING, Look(replace(LIGHT, page=(1, 2, 3))))
    picture.info["transparency"] = (1, 2, 3)
    assert is_exact(scan(saved(picture)).puzzle, RING)


def test_the_example_picture_is_the_demo():
    reading = scan(ROOT / "examples" / "screenshot.png")
    assert_sure(reading, load(ROOT / "examples" / "demo.pips")[0])
    assert reading.puzzle.name == "screenshot.png"


def test_the_comparison_notices_a_wrong_reading():
    assert not is_exact(replace(RING, dominoes=((3, 4), *RING.dominoes[1:])), RING)
    assert not is_exact(typed("AA|BB||A 1|B 2||0-1 1-1"), typed("AA|BB||A 1|B <2||0-1 1-1"))
    assert not is_exact(typed("AA|BB||A 1|B 2||0-1 1-1"), typed("AA|AB||A 1|B 2||0-1 1-1"))
