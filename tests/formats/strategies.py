"""Any valid puzzle at all, solvable or not."""

from hypothesis import strategies as st

from pips import Placement, Puzzle, Region, Rule


@st.composite
def puzzles(draw):
    side = draw(st.sampled_from([2, 4, 9, 64]))
    width = draw(st.sampled_from([1, side]))
    size = draw(st.integers(1, min(20, side * width // 2)))
    spots = st.tuples(st.integers(0, side - 1), st.integers(0, width - 1))
    cells = draw(st.lists(spots, min_size=2 * size, max_size=2 * size, unique=True))
    dominoes = draw(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=size, max_size=size))
    regions, left = [], cells
    while left:
        taken = draw(st.sampled_from([1, 1, 1, 2, 5]))
        target = draw(st.integers(-3, 30) | st.just(10**9))
        regions.append(Region(left[:taken], draw(st.sampled_from(Rule)), target))
        left = left[taken:]
    pairs = [(cell, (cell[0] + 1, cell[1])) for cell in cells if (cell[0] + 1, cell[1]) in cells]
    placed = [Placement(pairs[0], dominoes[-1][::-1])] if pairs and draw(st.booleans()) else []
    return Puzzle(dominoes, regions, placed)
