"""Puzzles of our own for the scanner's tests, and short ways to draw and read them."""

from functools import cache

from pips.formats import parse
from pips.scanner import scan
from tests.scanner.drawing import screenshot
from tests.scanner.scoring import is_exact
from tests.scanner.sharing import saved


def typed(text):
    return parse(text.replace("|", "\n"))[0]


# Every rule, a hole, rule-free cells, a blank and a six.
RING = typed("AABB|C__D|C..D|EEFF||A =|B !=|C 11|D <4|E >9|F 0||3-3 2-4 5-6 1-2 0-6 4-6 0-0")


@cache
def ring_picture():
    return screenshot(RING)


def read(image):
    return scan(saved(image, "BMP"))


def assert_sure(reading, puzzle):
    assert is_exact(reading.puzzle, puzzle), reading
    assert reading.doubts == ()


def halves(picture):
    """The board and the tray of a picture of RING."""
    return picture.crop((0, 0, picture.width, 400)), picture.crop((0, 400, *picture.size))
