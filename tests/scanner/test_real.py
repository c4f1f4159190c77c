"""The game's own screenshots, and its own shapes."""

import random

import pytest
from PIL import Image, ImageFilter

from pips.errors import ScanError
from pips.scanner import scan
from tests.scanner.drawing import screenshot, varied_look
from tests.scanner.pictures import assert_sure, read
from tests.scanner.positions import composite
from tests.scanner.scoring import PICTURES, SCREENSHOTS, is_exact, real_screenshots
from tests.scanner.sharing import WAYS, cropped, narrowed
from tests.support import needs_shared, real_puzzles

pytestmark = needs_shared
PATHS = [
    path
    for folder in (SCREENSHOTS, PICTURES)
    for path in sorted(folder.glob("*.*g"))
    if "-only-" not in path.name
]


def truth(path):
    return real_screenshots(path.parent)[path]


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_exact_and_sure(path):
    assert_sure(scan(path), truth(path))


@pytest.mark.parametrize("path", [*PATHS[1::8], *PATHS[-3:]], ids=lambda path: path.stem)
def test_exact_when_small_and_compressed(path):
    shared = WAYS["600 px wide, JPEG 70"](Image.open(path).convert("RGB"))
    assert is_exact(scan(shared).puzzle, truth(path))


def test_a_board_and_a_tray():
    board, tray = (PICTURES / f"{part}-only-2025-12-19-medium.png" for part in ("board", "tray"))
    assert_sure(scan(board, tray), truth(board))


@pytest.mark.parametrize("seed", range(4))
def test_part_of_the_solved_board_on_the_cleared_one(seed):
    picture, puzzle = composite(random.Random(seed))
    assert_sure(read(picture), puzzle)


@pytest.mark.parametrize(
    ("name", "box"),
    [
        ("phone-light-2025-10-26-easy.png", (0, 0, 819, 2532)),
        ("phone-light-2025-10-23-easy.png", (351, 0, 1170, 2532)),
        ("desktop-light-crop-medium.png", (0, 0, 704, 1444)),
    ],
)
def test_a_side_crop_that_adds_up_to_a_smaller_puzzle_is_a_doubt(name, box):
    assert "board is cut off" in read(Image.open(SCREENSHOTS / name).crop(box)).doubts[0]


def test_a_crop_through_an_island_that_loses_its_badges_is_refused():
    with pytest.raises(ScanError, match="part of the board seems cut off"):
        read(Image.open(SCREENSHOTS / "desktop-light-crop-hard-3.png").crop((0, 0, 779, 1532)))


@pytest.mark.parametrize("side", range(4), ids=["left", "top", "right", "bottom"])
@pytest.mark.parametrize("name", ["phone-light-2025-10-26-easy.png", "desktop-light-crop-medium.png"])
def test_no_crop_is_wrong_in_silence(name, side):
    picture = narrowed(Image.open(SCREENSHOTS / name), 400)
    for percent in range(6, 50, 6):
        try:
            reading = read(cropped(picture, side, percent / 100))
        except ScanError:
            continue
        assert reading.doubts or is_exact(reading.puzzle, truth(SCREENSHOTS / name)), percent


def test_a_blurred_picture_is_called_so():
    picture = Image.open(SCREENSHOTS / "desktop-light-crop-medium.png")
    with pytest.raises(ScanError, match="blurred"):
        read(picture.filter(ImageFilter.GaussianBlur(6)))


@pytest.mark.parametrize("index", range(2, 669, 108))
def test_real_shapes_as_we_draw_them(index):
    puzzle = real_puzzles()[index]
    assert is_exact(read(screenshot(puzzle, varied_look(random.Random(index)))).puzzle, puzzle)
