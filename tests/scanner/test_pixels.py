"""Pictures that come as pixels, and the shapes that are found in them."""

import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from pips.errors import ScanError
from pips.puzzle import islands
from pips.scanner import scan_pixels
from pips.scanner.masks import patches, spread, thinned
from tests.scanner.pictures import RING, assert_sure, ring_picture
from tests.scanner.sharing import narrowed


def raw(picture):
    return *picture.size, picture.convert("RGBA").tobytes()


def test_pixels_need_no_pillow():
    width, height, data = raw(ring_picture())
    program = (
        "import sys; sys.modules.update(PIL=None, pi_heif=None); import pips.scanner\n"
        f"print(pips.scanner.scan_pixels(({width}, {height}, sys.stdin.buffer.read())).puzzle.dominoes)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], input=data).decode().strip() == str(
        RING.dominoes
    )


def test_a_huge_picture_is_shrunk():
    assert_sure(scan_pixels(raw(narrowed(ring_picture(), 2301))), RING)


@pytest.mark.parametrize(
    ("pictures", "message"),
    [
        ([], "1 to 4 pictures"),
        ([b"abc"], "width, height, RGBA"),
        ([(70, 70, "text")], "width, height, RGBA"),
        ([(70, 70, bytes(70 * 70 * 3))], "not the RGBA pixels"),
        ([(-70, -70, bytes(70 * 70 * 4))], "too small"),
        ([(70, 70, bytes(70 * 70 * 4))], "no Pips board"),
    ],
)
def test_wrong_pixels(pictures, message):
    with pytest.raises(ScanError, match=message):
        scan_pixels(*pictures)


@pytest.mark.parametrize("seed", range(5))
def test_patches_are_the_islands_of_both_colours(seed):
    mask = np.random.default_rng(seed).random((17, 23)) < 0.5
    found = patches(mask, corners_join=False)
    labels = found.painted(np.arange(len(found.is_set)))
    ours = [list(map(tuple, np.argwhere(labels == label).tolist())) for label in range(len(found.is_set))]
    theirs = [one for side in (mask, ~mask) for one in islands(map(tuple, np.argwhere(side).tolist()))]
    assert sorted(ours) == sorted(theirs)


@pytest.mark.parametrize("way", [1, -1])
def test_corners_join_when_asked(way):
    line = np.eye(5, dtype=bool)[::way]
    assert [patches(line, corners_join=join).is_set.sum() for join in (True, False)] == [1, 5]


@pytest.mark.parametrize("reach", range(4))
def test_spreading_and_thinning(reach):
    mask = np.random.default_rng(reach).random((12, 15)) < 0.96
    padded, holes = np.pad(mask, reach), np.pad(~mask, reach)
    for row, column in product(range(12), range(15)):
        around = np.s_[row : row + 2 * reach + 1, column : column + 2 * reach + 1]
        assert thinned(mask, reach)[row, column] == padded[around].all()
        assert spread(~mask, reach)[row, column] == holes[around].any()
