"""Choose what to guess next, and stack up the guesses to try."""

from pips.search.kernel import bits, native, tables
from pips.search.kernel.position import Position


class Brancher:
    """`guesses` is one stack for the whole search, with the deepest node's untried guesses on top.

    A guess is a move. When counting grids it may instead be a cell's value, written `~(cell << 3 | value)`,
    which is negative and so cannot be taken for a move.
    """

    def __init__(self) -> None:
        self.guesses = native.new_ints(native.DOMINOES * native.MOST_GUESSES + native.CELLS * 7)
        self.top = 0
        self.random = 0
        self.moves_on_cell = native.zeros(native.CELLS)
        self.moves_of_kind = native.zeros(64)

    def __dealloc__(self) -> None:
        native.release(self.guesses)

    def push_most_constrained(self, p: Position, by_failures: bool, is_early: bool) -> None:
        """Push every move of one cell or one domino: whichever has the fewest moves for its weight.

        To find one solution (`by_failures`), what has caused most dead ends weighs most, so that the next
        dead end shows early. In a count, the weights make different branches cover the same cells, so that
        they reach the same positions and the memo can answer.
        """
        self._tally_cells(p)
        next_in_sweep = -1 if by_failures else self._next_in_sweep(p, False)
        best_cell, fewest, best_weight = 0, 1, 0
        for index in range(p.open_count):
            cell = p.open_cells[index]
            weight = 4 + p.failures[cell] if by_failures else self._weight_of_cell(p, cell, next_in_sweep)
            # This compares moves / weight with the best so far, without dividing.
            if self.moves_on_cell[cell] * best_weight < fewest * weight:
                best_cell, fewest, best_weight = cell, self.moves_on_cell[cell], weight
        best_kind = -1
        # Tallying the dominoes is dear, so it is skipped where none is likely to win: early in a search if
        # the cell has two moves, and in a count if a domino would need fewer than two to beat it.
        keeps_cell = (fewest <= 2 and is_early) if by_failures else 20 * fewest <= 2 * best_weight
        kinds = 0 if keeps_cell else self._tally_kinds(p)
        while kinds:
            kind = bits.lowest(kinds)
            kinds &= kinds - 1
            weight = 4 + p.kind_failures[kind] if by_failures else self._weight_of_kind(kind)
            # Guessing where one of two equal dominoes goes would find each solution twice.
            can_guess = p.copies[kind] == 1 and self.moves_of_kind[kind] <= native.MOST_GUESSES
            if can_guess and self.moves_of_kind[kind] * best_weight < fewest * weight:
                best_kind, fewest, best_weight = kind, self.moves_of_kind[kind], weight
        if best_kind < 0:
            self._push_cell(p, best_cell, tables.ANY_WAY)
        else:
            both_ways = bits.bit(best_kind) | bits.bit(tables.TURNED[best_kind])
            for index in range(p.live_count):
                self._push_ways(p.live_edges[index], p.ways[p.live_edges[index]] & both_ways)

    def push_tilings(self, p: Position) -> bool:
        """If no rule can be broken any more, guess only where the next domino lies. Otherwise return False.

        What the dominoes show no longer matters, so any one from the tray stands in for them all. The search
        multiplies the number of tilings by the arrangements of the tray afterwards.
        """
        if p.is_restricted:
            return False
        for index in range(p.open_count):
            if p.is_bound(p.open_cells[index]):
                return False
        self._push_cell(p, self._next_in_sweep(p, False), bits.bit(bits.lowest(p.tray)))
        return True

    def push_values(self, p: Position) -> bool:
        """Push the values of the next cell that has several. False if none has."""
        cell = self._next_in_sweep(p, True)
        if cell < 0:
            return False
        for value in range(7):
            if p.state[cell] >> value & 1:
                self.guesses[self.top] = ~(cell << 3 | value)
                self.top += 1
        return True

    def shuffle(self, start: int) -> None:
        """Shuffle the guesses from `start` up, by Fisher and Yates's method and the same on any machine."""
        for index in range(start + 1, self.top):
            self.random = bits.scrambled(self.random + 1)
            # Scale 16 random bits to a place from start to index.
            other = start + ((self.random & 0xFFFF) * (index - start + 1) >> 16)
            self.guesses[index], self.guesses[other] = self.guesses[other], self.guesses[index]

    def _tally_cells(self, p: Position) -> None:
        for index in range(p.open_count):
            self.moves_on_cell[p.open_cells[index]] = 0
        for index in range(p.live_count):
            edge = p.live_edges[index]
            moves = bits.size(p.ways[edge])
            self.moves_on_cell[p.dark[edge]] += moves
            self.moves_on_cell[p.light[edge]] += moves

    def _tally_kinds(self, p: Position) -> int:
        """Count each kind's moves, and return the kinds."""
        for kind in range(64):
            self.moves_of_kind[kind] = 0
        for index in range(p.live_count):
            ways = p.ways[p.live_edges[index]]
            while ways:
                self.moves_of_kind[tables.KIND[bits.lowest(ways)]] += 1
                ways &= ways - 1
        return p.tray & tables.KINDS

    def _weight_of_cell(self, p: Position, cell: int, next_in_sweep: int) -> int:
        """In a count: finish the regions begun, sweep along the board, and leave free cells to the last."""
        if not p.is_bound(cell):
            return 1 + (cell == next_in_sweep)
        region = p.region_of[cell]
        is_begun = region and p.unfilled[region] < p.end[region] - p.start[region]
        return 16 + (24 if is_begun else 0) + (24 if cell == next_in_sweep else 0)

    def _weight_of_kind(self, kind: int) -> int:
        """In a count: a domino with many moves would cover different cells in every branch, so it waits."""
        return 20 if self.moves_of_kind[kind] <= 16 else 1

    def _next_in_sweep(self, p: Position, skip_known: bool) -> int:
        first = -1
        for index in range(p.open_count):
            cell = p.open_cells[index]
            if skip_known and tables.IS_SINGLE[bits.values(p.state[cell])]:
                continue
            if first < 0 or p.sweep_rank[cell] < p.sweep_rank[first]:
                first = cell
        return first

    def _push_cell(self, p: Position, cell: int, ways: int) -> None:
        exits = p.state[cell] >> native.EXIT_SHIFT
        while exits:
            edge = p.edge_at[4 * cell + bits.lowest(exits)]
            exits &= exits - 1
            self._push_ways(edge, p.ways[edge] & ways)

    def _push_ways(self, edge: int, ways: int) -> None:
        while ways:
            self.guesses[self.top] = edge << 6 | bits.lowest(ways)
            self.top += 1
            ways &= ways - 1
