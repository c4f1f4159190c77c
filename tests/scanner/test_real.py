"""The game's own screenshots, and its own shapes."""

import random

import pytest
from PIL import Image

from benchmarks.scan.drawing import screenshot, varied_look
from benchmarks.scan.scoring import SCREENSHOTS, is_exact, real_screenshots
from benchmarks.scan.sharing import WAYS
from pips.scanner import scan
from tests.scanner.pictures import assert_sure, read
from tests.support import needs_shared, real_puzzles

pytestmark = needs_shared
PATHS = sorted(SCREENSHOTS.glob("*.png"))


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_exact_and_sure(path):
    assert_sure(scan(path), real_screenshots()[path])


@pytest.mark.parametrize("path", PATHS[1::4], ids=lambda path: path.stem)
def test_exact_when_small_and_compressed(path):
    shared = WAYS["600 px wide, JPEG 70"](Image.open(path).convert("RGB"))
    assert is_exact(scan(shared).puzzle, real_screenshots()[path])


@pytest.mark.parametrize("index", range(2, 669, 54))
def test_real_shapes_as_we_draw_them(index):
    puzzle = real_puzzles()[index]
    assert is_exact(read(screenshot(puzzle, varied_look(random.Random(index)))).puzzle, puzzle)
