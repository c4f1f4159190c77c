"""Rule out what cannot be, and make the placements that are forced."""

from pips.search.kernel import bits, native, tables
from pips.search.kernel.position import Position


def narrow(p: Position) -> bool:
    """False at a dead end. Otherwise the board is full, or `p.ways` holds every move still open."""
    rounds = 0
    p.room_above = p.room_below = 4095
    while 2 * p.move_count < p.cell_count:
        moves_before = p.move_count
        if not (_apply_rules(p) and _share_halves(p)):
            return False
        lone = _find_ways(p)
        if lone < 0:
            return False
        changes = _settle_cells(p)
        if changes < 0 or (lone and not _place_last_homes(p, lone)):
            return False
        rounds += 1
        if p.move_count == moves_before and (changes <= rounds >= 3):
            break
    return True


def _between(low: int, high: int) -> int:
    """A mask for `state` that keeps the values from low to high, and every exit."""
    return native.ALL_EXITS | ((1 << max(min(high + 1, 7), 0)) - 1) & -(1 << min(max(low, 0), 7))


def _blame(p: Position, region: int) -> bool:
    for cell in range(p.start[region], p.end[region]):
        p.failures[cell] += 1
    return False


def _apply_rules(p: Position) -> bool:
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
            return _blame(p, region)
    return True


def _apply_total(p: Position, region: int) -> bool:
    """Each cell must make up what the others cannot, and leave room for the least they can hold."""
    least = most = seen = 0
    for cell in range(p.start[region], p.end[region]):
        values = p.state[cell] & bits.ALL_VALUES
        least += tables.LEAST[values]
        most += tables.MOST[values]
        seen |= values
    low, high = max(p.at_least[region], least), min(p.at_most[region], most)
    low, high = max(low, high - p.room_below), min(high, low + p.room_above)
    if low > high:
        return False
    if p.unfilled[region] == 2 and low == high:
        # Each value needs its partner, which bounds alone would miss.
        both = 0
        for cell in range(p.start[region], p.end[region]):
            both ^= p.state[cell] & bits.ALL_VALUES
        for cell in range(p.start[region], p.end[region]):
            partners = tables.FROM_SIX[both ^ p.state[cell] & bits.ALL_VALUES] << low >> 6
            p.state[cell] &= native.ALL_EXITS | partners
    else:
        for cell in range(p.start[region], p.end[region]):
            values = p.state[cell] & bits.ALL_VALUES
            p.state[cell] &= _between(tables.MOST[values] - (most - low), tables.LEAST[values] + high - least)
    others = p.unfilled[region] - 2
    pair_low, pair_high = low - others * tables.MOST[seen], high - others * tables.LEAST[seen]
    p.pair_ways[region] = (
        tables.TOTAL_BELOW[max(min(pair_high + 1, 13), 0)] & ~tables.TOTAL_BELOW[min(max(pair_low, 0), 13)]
    )
    return True


def _apply_equal(p: Position, region: int) -> bool:
    """The cells share one value, and the tray must hold enough halves of it."""
    common = 127
    for cell in range(p.start[region], p.end[region]):
        common &= p.state[cell] if p.state[cell] else 127
    if common & common - 1:
        for value in range(7):
            common &= ~((p.pool >> 9 * value & 511 < p.unfilled[region]) << value)
    for cell in range(p.start[region], p.end[region]):
        p.state[cell] &= native.ALL_EXITS | common
    p.pair_ways[region] = tables.DOUBLES
    return common != 0


def _apply_unequal(p: Position, region: int) -> bool:
    """A value that one cell must show is out for the rest, and there must be values enough."""
    sure = seen = 0
    for cell in range(p.start[region], p.end[region]):
        values = p.state[cell] & bits.ALL_VALUES
        seen |= values
        if not values & values - 1:
            if sure & values:
                return False
            sure |= values
    for cell in range(p.start[region], p.end[region]):
        values = p.state[cell] & bits.ALL_VALUES
        if values & values - 1:
            p.state[cell] &= ~sure
    p.pair_ways[region] = ~tables.DOUBLES
    return bits.size(seen) >= p.unfilled[region]


def _share_halves(p: Position) -> bool:
    """Every half in the tray needs a cell of its own, and the pips must add up."""
    homes = sure = 0
    least = most = 0
    for index in range(p.open_count):
        cell = p.open_cells[index]
        values = p.state[cell] & bits.ALL_VALUES
        homes += tables.TALLY[values]
        sure += tables.TALLY_IF_SURE[values]
        least += tables.LEAST[values]
        most += tables.MOST[values]
    for region in range(1, p.region_count):
        if p.rule[region] == native.TOTAL and p.unfilled[region]:
            low = high = 0
            for cell in range(p.start[region], p.end[region]):
                low += tables.LEAST[p.state[cell] & bits.ALL_VALUES]
                high += tables.MOST[p.state[cell] & bits.ALL_VALUES]
            least += max(p.at_least[region] - low, 0)
            most -= max(high - p.at_most[region], 0)
    p.room_above, p.room_below = p.pip_total - least, most - p.pip_total
    if p.room_above < 0 or p.room_below < 0:
        return False
    used_up = needed = 0
    for value in range(7):
        halves = p.pool >> 9 * value & 511
        if sure >> 9 * value & 511 > halves or homes >> 9 * value & 511 < halves:
            return False
        used_up |= (sure >> 9 * value & 511 == halves) << value
        needed |= (homes >> 9 * value & 511 == halves) << value
    for index in range(p.open_count):
        cell = p.open_cells[index]
        values = p.state[cell] & bits.ALL_VALUES
        keep = values & needed if values & needed else values
        if values & values - 1:
            keep &= ~used_up
        if p.rule[p.region_of[cell]] != native.TOTAL:
            keep &= _between(tables.MOST[values] - p.room_below, tables.LEAST[values] + p.room_above)
        p.state[cell] &= native.ALL_EXITS | keep
    return True


def _find_ways(p: Position) -> int:
    """Work out each edge's ways. Return those that are a domino's last home, or -1 if one has none."""
    once = twice = 0
    kept = 0
    for index in range(p.live_count):
        edge = p.live_edges[index]
        dark, light = p.dark[edge], p.light[edge]
        direction = p.state[dark] & p.state[light] & p.exit[edge]
        ways = p.tray & p.allowed[edge] & p.pair_ways[p.inside[edge]]
        ways &= (
            tables.WITH_DARK[p.state[dark] & bits.ALL_VALUES]
            & tables.WITH_LIGHT[p.state[light] & bits.ALL_VALUES]
        )
        ways = ways if direction else 0
        direction = direction if ways else 0
        p.ways[edge] = ways
        p.reach[dark] |= ways
        p.reach[light] |= ways
        p.exits[dark] |= direction
        p.exits[light] |= direction
        twice |= once & ways
        once |= ways
        p.live_edges[index] = p.live_edges[kept]
        p.live_edges[kept] = edge
        kept += ways != 0
    p.live_count = kept
    turned = bits.turned(once)
    homeless = p.tray & ~(once | turned)
    if homeless:
        p.kind_failures[bits.lowest(homeless)] += 1
        for index in range(p.open_count):
            p.reach[p.open_cells[index]] = p.exits[p.open_cells[index]] = 0
        return -1
    return once & ~twice & (~turned | tables.DOUBLES)


def _settle_cells(p: Position) -> int:
    """Keep only the values and exits that some way gives a cell. Return how many changed, or -1."""
    kept = changes = 0
    stuck = -1
    for index in range(p.open_count):
        cell = p.open_cells[index]
        reach = p.reach[cell]
        state = p.exits[cell] | (bits.light_values(reach) if p.is_light[cell] else bits.dark_values(reach))
        p.reach[cell] = p.exits[cell] = 0
        is_open = p.covered[cell // 63] >> cell % 63 & 1 == 0
        stuck = cell if is_open & (state == 0) else stuck
        changes += (state ^ p.state[cell]) & bits.ALL_VALUES != 0
        p.state[cell] = state
        p.open_cells[index] = p.open_cells[kept]
        p.open_cells[kept] = cell
        kept += is_open
    p.open_count = kept
    if stuck >= 0:
        p.failures[stuck] += 1
        return -1
    for index in range(p.open_count):
        cell = p.open_cells[index]
        exits = p.state[cell] >> native.EXIT_SHIFT
        if exits and not exits & exits - 1:
            # One exit is left, so the cell across it has no other either.
            edge = p.edge_at[4 * cell + bits.lowest(exits)]
            other = p.dark[edge] + p.light[edge] - cell
            ways = p.ways[edge]
            if not p.state[other] & p.exit[edge]:
                p.failures[cell] += 1
                return -1
            if not ways & ways - 1:
                if not p.place(edge, bits.lowest(ways)):
                    p.failures[cell] += 1
                    return -1
            else:
                changes += p.state[other] >> native.EXIT_SHIFT != exits
                p.state[other] &= bits.ALL_VALUES | p.exit[edge]
    return changes


def _place_last_homes(p: Position, lone: int) -> bool:
    for index in range(p.live_count):
        edge = p.live_edges[index]
        ways = p.ways[edge] & lone & p.tray
        if ways and not p.place(edge, bits.lowest(ways)):
            p.kind_failures[tables.KIND[bits.lowest(ways)]] += 1
            return False
    return True
