from random import Random

import pytest

from pips import InvalidRequest
from pips.diagnosis.shape import shape_fault
from pips.generator.letters import random_lettering
from pips.generator.shapes import checked_shape, random_shape, random_tiling
from pips.puzzle import islands, neighbours

RING = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)]


@pytest.mark.parametrize("dominoes", range(3, 29))
def test_a_random_shape_has_the_size_asked_for_and_can_be_tiled(dominoes):
    rng = Random(dominoes)
    for _ in range(5):
        cells = random_shape(dominoes, rng)
        slots = random_tiling(cells, rng)
        assert len(slots) == dominoes
        assert sorted(cell for slot in slots for cell in slot) == cells
        assert all(second in neighbours(first) for first, second in slots)
        assert len(islands(cells)) <= 2


@pytest.mark.parametrize(
    "typed",
    [
        "###/#.#/###",
        "###\n# #\n###\n",
        "\n    xxx\r\n    x_x\r\n    xxx\r\n",
        "# # #\n# . #\n# # #",
        "# # #\n#   #\n# # #",
        "\ufeff███\n█·█\n███",
        "###\n#\xa0#\n###",
        "111/101/111",
        "...\n. .\n...",
        "...\n._.\n...",
        ".....\n.###.\n.#.#.\n.###.",
        [list(cell) for cell in reversed(RING)],
        iter(RING),
    ],
)
def test_ways_to_give_one_shape(typed):
    assert checked_shape(typed) == RING


@pytest.mark.parametrize("dominoes", range(4, 17))
def test_lettering_has_the_size_asked_for_and_can_be_tiled(dominoes):
    cells = random_lettering(dominoes, Random(dominoes))
    assert len(set(cells)) == 2 * dominoes
    assert shape_fault(cells) is None


def test_upright_strips_are_not_taken_for_a_spaced_grid():
    assert checked_shape("#.#/#.#/#.#/#.#") == [(row, column) for row in range(4) for column in (0, 2)]


@pytest.mark.parametrize(
    ("shape", "reason"),
    [
        ("", "has 0 cells, but a new puzzle needs 6 to 56"),
        ("##/##", "has 4 cells"),
        ("#" * 58, "has 58 cells"),
        ("####/###", "has 7 cells, an odd number"),
        ("###.###", "The island at r1c1 has 3 cells"),
        (".#../####/..#.", "Dominoes cannot cover this shape.* would let dominoes cover it"),
        ("##\t##\n##", "a tab or a control character at r1c3"),
        ("#" * 20_000, "more than 16,384 characters"),
        ([(0, -1)], "in the shape, cell .* is negative"),
        ([(0, 1, 2)], "two whole numbers"),
        (7, "text, or a list of cells"),
    ],
)
def test_a_shape_that_will_not_do_is_refused_with_the_reason(shape, reason):
    with pytest.raises(InvalidRequest, match=reason):
        checked_shape(shape)
