from itertools import product
from random import Random

from pips.diagnosis.shape import mend_shape, mending_gaps, shape_fault
from pips.puzzle import neighbours


def coverable(cells):
    first = min(cells, default=None)
    return not cells or any(
        coverable(cells - {first, other}) for other in neighbours(first) if other in cells
    )


def shapes(seed):
    rng = Random(seed)
    return [set(rng.sample(list(product(range(4), repeat=2)), rng.randint(3, 14))) for _ in range(300)]


def test_a_fault_and_a_mend_come_just_when_dominoes_cannot_cover_the_shape():
    for cells in shapes(1):
        mend = mend_shape(cells)
        assert (mend is None) == (shape_fault(cells) is None) == coverable(cells)
        if mend:
            assert coverable(cells.difference(mend.drop).union(mend.add))
            if any(coverable(cells - {cell}) for cell in cells):
                assert len(mend.add + mend.drop) == 1


def test_every_mending_gap_is_found():
    for cells in shapes(2):
        gaps = [gap for gap in product(range(-1, 5), repeat=2) if gap not in cells]
        assert list(mending_gaps(cells)) == [gap for gap in gaps if coverable(cells | {gap})]


def test_the_mend_smooths_the_outline():
    block = set(product(range(2), range(3)))
    assert mend_shape(block | {(2, 1)}).text == "Dropping r3c2 would let dominoes cover it."
    assert (
        mend_shape(set(product(range(4), repeat=2)) - {(1, 1)}).text
        == "Adding r2c2 would let dominoes cover it."
    )
    assert (
        mend_shape([(0, 0), (0, 1), (0, 2), (1, 1)]).text
        == "Moving r1c1 to r2c1 would let dominoes cover it."
    )
