"""Cross out what cannot be and lay what is forced, in rounds, until little more follows.

Each round narrows the cells' values by the rules, finds the ways that fit on each edge, narrows the cells
again to what those ways offer, and lays any domino that is forced.

The loops over cells and edges use masks in place of `if` (see bits.py). On a board that the processor has
never seen it cannot predict a branch, and a wrong prediction costs more than the arithmetic.
"""

from pips.search.kernel import bits, native, rules, tables
from pips.search.kernel.position import Position


def propagate(p: Position) -> bool:
    """False at a dead end. Otherwise the board is full, or `p.ways` holds every move still open."""
    rounds, moves_before = 0, p.move_count
    p.room_above = p.room_below = 6 * native.CELLS  # no limit, until `share_halves` has measured them
    while 2 * p.move_count < p.cell_count:
        # Counting halves is the dearer argument, so it is skipped after a round that laid a domino.
        if not rules.apply_rules(p) or (moves_before == p.move_count and not rules.share_halves(p)):
            return False
        moves_before = p.move_count
        only_places = _find_ways(p)
        changes = _settle_cells(p)
        if only_places < 0 or changes < 0:
            return False
        if not _join_cornered_cells(p) or (only_places and not _lay_in_only_places(p, only_places)):
            return False
        rounds += 1
        # Further rounds seldom repay their cost unless a domino was laid.
        if p.move_count == moves_before and (rounds >= 2 or not changes):
            break
    return True


def _find_ways(p: Position) -> int:
    """Work out the ways that fit on each live edge, and drop the edges that have none.

    Return the ways of the dominoes that have only one move left, or -1 if some domino has none.
    """
    once = twice = 0  # the ways that fit on at least one edge, and on at least two
    kept = 0
    for index in range(p.live_count):
        edge = p.live_edges[index]
        dark, light = p.dark[edge], p.light[edge]
        direction = p.state[dark] & p.state[light] & p.exit[edge]
        ways = p.tray & p.allowed[edge] & p.pair_ways[p.inside[edge]] & -(direction != 0)
        ways &= tables.WITH_DARK[bits.values(p.state[dark])] & tables.WITH_LIGHT[bits.values(p.state[light])]
        direction &= -(ways != 0)
        p.ways[edge] = ways
        p.reach[dark] |= ways
        p.reach[light] |= ways
        p.exits[dark] |= direction
        p.exits[light] |= direction
        twice |= once & ways
        once |= ways
        # Swap the edge to the front, where it stays only if `kept` moves past it.
        p.live_edges[index] = p.live_edges[kept]
        p.live_edges[kept] = edge
        kept += ways != 0
    p.live_count = kept
    turned = bits.turned(once)
    fit_nowhere = p.tray & ~(once | turned)
    if fit_nowhere:
        p.kind_failures[bits.lowest(fit_nowhere)] += 1
        return -1
    # The way fits on just one edge, and the domino fits nowhere the other way round, or is a double.
    return once & ~twice & (~turned | tables.DOUBLES)


def _settle_cells(p: Position) -> int:
    """Keep only the values and exits that some way gives each cell, and list the cells with one exit.

    Return how many cells changed, or -1 if an open cell has nothing left.
    """
    kept = changes = cornered = 0
    stuck = -1
    for index in range(p.open_count):
        cell = p.open_cells[index]
        as_dark, as_light = bits.dark_values(p.reach[cell]), bits.light_values(p.reach[cell])
        # The values are `as_light if p.is_light[cell] else as_dark`, without a branch.
        state = p.exits[cell] | as_dark ^ (as_dark ^ as_light) & -p.is_light[cell]
        p.reach[cell] = p.exits[cell] = 0
        is_open = p.is_open[cell]
        if state < is_open:  # the cell is open, and its state is 0
            stuck = cell
        changes += state != p.state[cell]
        p.state[cell] = state
        p.cornered[cornered] = cell
        cornered += tables.IS_SINGLE[state >> native.EXIT_SHIFT]
        p.open_cells[index] = p.open_cells[kept]
        p.open_cells[kept] = cell
        kept += is_open
    p.open_count, p.cornered_count = kept, cornered
    if stuck >= 0:
        p.failures[stuck] += 1
        return -1
    return changes


def _join_cornered_cells(p: Position) -> bool:
    """A cell with one exit claims the cell across it. If only one way fits there, it is laid."""
    for index in range(p.cornered_count):
        cell = p.cornered[index]
        exits = p.state[cell] >> native.EXIT_SHIFT
        if not exits:  # covered earlier in this loop
            continue
        edge = p.edge_at[4 * cell + bits.lowest(exits)]
        other = p.dark[edge] + p.light[edge] - cell
        ways = p.ways[edge]
        p.state[other] &= bits.ALL_VALUES | p.exit[edge]
        is_taken = not p.state[other] & p.exit[edge]  # another cornered cell claimed it first
        is_forced = not ways & ways - 1
        if is_taken or (is_forced and not p.place(edge, bits.lowest(ways))):
            p.failures[cell] += 1
            return False
    return True


def _lay_in_only_places(p: Position, only_places: int) -> bool:
    """A domino that fits in only one place goes there."""
    for index in range(p.live_count):
        edge = p.live_edges[index]
        ways = p.ways[edge] & only_places & p.tray
        if ways and not p.place(edge, bits.lowest(ways)):
            p.kind_failures[tables.KIND[bits.lowest(ways)]] += 1
            return False
    return True
