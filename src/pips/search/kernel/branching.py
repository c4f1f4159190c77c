"""Choose what to guess next, and stack up the guesses to try."""

from pips.search.kernel import bits, native, tables
from pips.search.kernel.position import Position


class Chooser:
    def __init__(self) -> None:
        # A cell has at most 4 × 49 moves, for each of 200 dominoes, after 7 values for each cell.
        self.moves = native.new_ints(native.DOMINOES * 196 + native.CELLS * 7)
        self.top = 0
        self.random = 0
        self.options = native.zeros(native.CELLS)
        self.homes = [0] * 64

    def __dealloc__(self) -> None:
        native.release(self.moves)

    def push_fewest(self, p: Position, weighted: bool) -> None:
        """Push the moves of the cell or the domino that has the fewest."""
        for index in range(p.open_count):
            self.options[p.open_cells[index]] = 0
        for kind in range(64):
            self.homes[kind] = 0
        for index in range(p.live_count):
            edge = p.live_edges[index]
            ways = p.ways[edge]
            size = bits.size(ways)
            self.options[p.dark[edge]] += size
            self.options[p.light[edge]] += size
            while ways:
                self.homes[tables.KIND[bits.lowest(ways)]] += 1
                ways &= ways - 1
        best, fewest, weight = 0, 4095, 1
        base = 1
        for index in range(p.open_count):
            cell = p.open_cells[index]
            w = base + p.failures[cell] if weighted else base
            options = self.options[cell]
            if not weighted and p.is_free[cell]:
                options *= 4
            if options * weight < fewest * w:
                best, fewest, weight = cell, options, w
        kinds = p.tray & tables.RISING
        best_kind = -1
        while kinds:
            kind = bits.lowest(kinds)
            kinds &= kinds - 1
            w = base + p.kind_failures[kind] if weighted else base
            if p.copies[kind] == 1 and self.homes[kind] * weight < fewest * w and self.homes[kind] < 196:
                best_kind, fewest, weight = kind, self.homes[kind], w
        if best_kind < 0:
            self._push_cell(p, best, tables.ANY_WAY)
            return
        both = bits.bit(best_kind) | bits.bit(tables.TURNED[best_kind])
        for index in range(p.live_count):
            self._push_ways(p.live_edges[index], p.ways[p.live_edges[index]] & both)

    def _push_ways(self, edge: int, ways: int) -> None:
        while ways:
            self.moves[self.top] = edge << 6 | bits.lowest(ways)
            self.top += 1
            ways &= ways - 1

    def _push_cell(self, p: Position, cell: int, ways: int) -> None:
        exits = p.state[cell] >> native.EXIT_SHIFT
        while exits:
            edge = p.edge_at[4 * cell + bits.lowest(exits)]
            exits &= exits - 1
            self._push_ways(edge, p.ways[edge] & ways)

    def push_sweep(self, p: Position) -> int:
        """Where no rule binds, push one domino on each edge of the next cell, and return its kind; else -1."""
        if p.is_restricted:
            return -1
        first = p.open_cells[0]
        for index in range(p.open_count):
            cell = p.open_cells[index]
            if p.binds(p.region_of[cell]) if p.region_of[cell] else not p.is_free[cell]:
                return -1
            if p.sweep_rank[cell] < p.sweep_rank[first]:
                first = cell
        kind = bits.lowest(p.tray)
        self._push_cell(p, first, bits.bit(kind))
        return kind

    def push_values(self, p: Position) -> bool:
        """Push the values of the next cell that has several, as negative numbers. False if none has."""
        first = -1
        for index in range(p.open_count):
            cell = p.open_cells[index]
            values = p.state[cell] & bits.ALL_VALUES
            if values & values - 1 and (first < 0 or p.sweep_rank[cell] < p.sweep_rank[first]):
                first = cell
        if first < 0:
            return False
        for value in range(7):
            if p.state[first] >> value & 1:
                self.moves[self.top] = ~(first << 3 | value)
                self.top += 1
        return True

    def shuffle(self, start: int) -> None:
        for index in range(start + 1, self.top):
            self.random = bits.scrambled(self.random + 1)
            other = start + ((self.random & 0xFFFF) * (index - start + 1) >> 16)
            self.moves[index], self.moves[other] = self.moves[other], self.moves[index]
