"""Narrow each cell's values by its region's rule, and by the halves that are left in the tray."""

from pips.search.kernel import bits, native, tables
from pips.search.kernel.position import Position


def apply_rules(p: Position) -> bool:
    """Narrow every unfinished region, and set its `pair_ways`. False if one cannot meet its rule."""
    p.least_in_totals = p.most_in_totals = 0
    for region in range(1, p.region_count):
        if not p.unfilled[region]:
            continue
        if p.rule[region] == native.TOTAL:
            holds = _apply_total(p, region)
        elif p.rule[region] == native.EQUAL:
            holds = _apply_equal(p, region)
        else:
            holds = _apply_unequal(p, region)
        if not holds:
            for cell in range(p.start[region], p.end[region]):
                p.failures[cell] += 1
            return False
    return True


def _apply_total(p: Position, region: int) -> bool:
    """Each cell must make up what the others cannot reach, and leave room for the least that they hold.

    Three cells that make 16 can reach 18, so there is room for 2 below the most: each is at least 4.
    """
    bounds = seen = 0
    for cell in range(p.start[region], p.end[region]):
        bounds += tables.BOUNDS[bits.values(p.state[cell])]
        seen |= p.state[cell]
    least, most, seen = bounds & 0xFFFF, bounds >> 16, bits.values(seen)
    low, high = max(p.at_least[region], least), min(p.at_most[region], most)
    # `share_halves` measures the whole board's room from these, so add them before that room tightens them.
    p.least_in_totals += low
    p.most_in_totals += high
    low, high = max(low, high - p.room_below), min(high, low + p.room_above)
    if low > high:
        return False
    if p.unfilled[region] == 2 and low == high:
        _keep_partners(p, region, low)
    else:
        above, below = _room(high - least), _room(most - low)
        for cell in range(p.start[region], p.end[region]):
            values = bits.values(p.state[cell])
            p.state[cell] &= tables.ABOVE_LEAST[above + values] & tables.BELOW_MOST[below + values]
    # A domino that lies wholly inside the region must bring what the other open cells cannot.
    others = p.unfilled[region] - 2
    p.pair_ways[region] = _totals(low - others * tables.MOST[seen], high - others * tables.LEAST[seen])
    return True


def _keep_partners(p: Position, region: int, target: int) -> None:
    """Of two cells that make a sum, each keeps a value only if the other has the rest."""
    # Covered cells have no values, so XOR-ing one open cell's values out of `both` leaves the other's.
    both = 0
    for cell in range(p.start[region], p.end[region]):
        both ^= bits.values(p.state[cell])
    for cell in range(p.start[region], p.end[region]):
        others = both ^ bits.values(p.state[cell])
        # The table turns each value v into 6 - v, and the shifts turn that into target - v.
        p.state[cell] &= native.ALL_EXITS | tables.FROM_SIX[others] << target >> 6 & bits.ALL_VALUES


def _room(room: int) -> int:
    """Where the masks for so much room start, in tables.ABOVE_LEAST and tables.BELOW_MOST."""
    return 128 * min(room, 6)


def _totals(low: int, high: int) -> int:
    """The ways whose halves add up to something from low to high."""
    return tables.TOTAL_BELOW[max(min(high + 1, 13), 0)] & ~tables.TOTAL_BELOW[min(max(low, 0), 13)]


def _apply_equal(p: Position, region: int) -> bool:
    """The cells share one value, and the tray must hold enough halves of it."""
    common = bits.ALL_VALUES
    for cell in range(p.start[region], p.end[region]):
        common &= p.state[cell] | -(p.state[cell] == 0)  # a covered cell rules nothing out
    if not tables.IS_SINGLE[common]:
        for value in range(7):
            common &= ~((_counter(p.pool, value) < p.unfilled[region]) << value)
    for cell in range(p.start[region], p.end[region]):
        p.state[cell] &= native.ALL_EXITS | common
    p.pair_ways[region] = tables.DOUBLES
    return common != 0


def _apply_unequal(p: Position, region: int) -> bool:
    """A value that one cell must show is out for the rest, and there must be values enough."""
    taken = seen = 0
    for cell in range(p.start[region], p.end[region]):
        seen |= bits.values(p.state[cell])
        if tables.IS_SINGLE[bits.values(p.state[cell])]:
            if taken & bits.values(p.state[cell]):
                return False
            taken |= bits.values(p.state[cell])
    for cell in range(p.start[region], p.end[region]):
        # A cell with one value keeps it, and the others lose all that is taken.
        p.state[cell] &= ~taken | -tables.IS_SINGLE[bits.values(p.state[cell])]
    p.pair_ways[region] = ~tables.DOUBLES
    return bits.size(seen) >= p.unfilled[region]


def share_halves(p: Position) -> bool:
    """Every half in the tray needs a cell of its own, and the open cells must hold just the tray's pips.

    Three things follow:

    - If the tray has two sixes and two cells must be sixes, no other cell is a six.
    - If it has two sixes and only two cells can be sixes, both are.
    - If it has 60 pips and the cells need at least 58, no cell is more than 2 above its least.
      The same holds from the other side, for the most that the cells can hold.
    """
    possible = sure = 0  # tallies of the cells that may show each value, and that must
    bounds = 0  # of the cells outside totals, since `apply_rules` has bounded those inside
    for index in range(p.open_count):
        cell = p.open_cells[index]
        values = bits.values(p.state[cell])
        possible += tables.TALLY[values]
        sure += tables.TALLY_IF_SURE[values]
        bounds += tables.BOUNDS[values & ~p.in_total[cell]]
    p.room_above = p.pip_total - p.least_in_totals - (bounds & 0xFFFF)
    p.room_below = p.most_in_totals + (bounds >> 16) - p.pip_total
    if p.room_above < 0 or p.room_below < 0:
        return False
    used_up = needed = 0
    for value in range(7):
        halves = _counter(p.pool, value)
        spare_halves, spare_cells = halves - _counter(sure, value), _counter(possible, value) - halves
        if spare_halves | spare_cells < 0:  # either is negative
            return False
        used_up |= (spare_halves == 0) << value
        needed |= (spare_cells == 0) << value
    above, below = _room(p.room_above), _room(p.room_below)
    for index in range(p.open_count):
        cell = p.open_cells[index]
        values = bits.values(p.state[cell])
        # A cell that can show a needed value must. One with a choice loses the values that are used up.
        keep = (needed | -(values & needed == 0)) & (~used_up | -tables.IS_SINGLE[values])
        keep &= p.in_total[cell] | tables.ABOVE_LEAST[above + values] & tables.BELOW_MOST[below + values]
        p.state[cell] &= native.ALL_EXITS | keep
    return True


def _counter(tally: int, value: int) -> int:
    """One value's count in a tally (see tables.py)."""
    return tally >> 9 * value & 511
