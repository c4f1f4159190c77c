from itertools import product

import pytest

from pips import Placement, Region
from pips.diagnosis import region_states
from pips.diagnosis.states import state_of
from pips.verify import rule_holds
from tests.support import EXAMPLE


def test_an_empty_board_is_open():
    assert region_states(EXAMPLE) == ("open", "open", "open")


def test_states_follow_the_placed_dominoes():
    placed = [Placement(((0, 0), (1, 0)), (3, 3)), Placement(((0, 1), (1, 1)), (5, 1))]
    assert region_states(EXAMPLE.with_placed(placed)) == ("met", "broken", "open")


@pytest.mark.parametrize("rule", ["sum", "less", "greater", "equals", "unequal", "empty"])
def test_broken_means_that_no_pips_could_meet_the_rule(rule):
    for target, covered in product((-1, 0, 1, 7, 13, 18, 19), range(4)):
        region = Region([(0, 0), (0, 1), (0, 2)], rule, target)
        for shown in product((0, 1, 6), repeat=covered):
            possible = any(
                rule_holds(region, [*shown, *rest]) for rest in product(range(7), repeat=3 - covered)
            )
            expected = "broken" if not possible else "met" if covered == 3 else "open"
            assert state_of(region, list(shown)) == expected


def test_eight_cells_cannot_all_differ():
    assert state_of(Region([(0, column) for column in range(8)], "unequal"), []) == "broken"
