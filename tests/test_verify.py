import pytest

from pips import Placement, Region, find_fault, is_solution
from pips.verify import rule_holds
from tests.support import EXAMPLE

DOUBLE = Placement(((0, 0), (1, 0)), (3, 3))
MIDDLE = Placement(((1, 1), (0, 1)), (5, 1))
RIGHT = Placement(((0, 2), (1, 2)), (2, 4))


def test_a_solution_in_any_order_and_from_either_end():
    assert is_solution(EXAMPLE, [RIGHT.flipped(), DOUBLE, MIDDLE])


@pytest.mark.parametrize(
    ("placements", "fault"),
    [
        ([DOUBLE, MIDDLE], "the dominoes are not those of the tray"),
        ([DOUBLE, MIDDLE, RIGHT._replace(pips=(3, 3))], "the dominoes are not those of the tray"),
        ([DOUBLE, MIDDLE._replace(pips=(1, 5)), RIGHT], "region B (1) shows 5"),
        ([DOUBLE, MIDDLE, RIGHT._replace(cells=((0, 2), (0, 1)))], "r2c3 is not covered"),
        ([DOUBLE, MIDDLE, RIGHT._replace(cells=((0, 2), (0, 3)))], "r2c3 is not covered"),
        (
            [DOUBLE, MIDDLE._replace(cells=((1, 2), (0, 1))), RIGHT._replace(cells=((0, 2), (1, 1)))],
            "5-1 at r2c3 r1c2: the two cells do not touch",
        ),
    ],
)
def test_spoiled_solutions(placements, fault):
    assert find_fault(EXAMPLE, placements) == fault


def test_a_solution_keeps_what_was_placed():
    puzzle = EXAMPLE.with_placed([RIGHT._replace(pips=(4, 2))])
    assert find_fault(puzzle, [DOUBLE, MIDDLE, RIGHT]) == "4-2 at r1c3 r2c3 was placed, and is missing"


@pytest.mark.parametrize(
    ("rule", "target", "meets", "breaks"),
    [
        ("sum", 6, [1, 2, 3], [1, 2, 4]),
        ("less", 6, [1, 2, 2], [1, 2, 3]),
        ("greater", 6, [1, 2, 4], [1, 2, 3]),
        ("equals", None, [2, 2, 2], [2, 2, 3]),
        ("unequal", None, [1, 2, 3], [1, 2, 1]),
    ],
)
def test_each_rule(rule, target, meets, breaks):
    region = Region([(0, 0), (0, 1), (0, 2)], rule, target)
    assert rule_holds(region, meets)
    assert not rule_holds(region, breaks)
