"""A board and what has been laid on it, as flat arrays. One Position serves puzzle after puzzle.

Cells are numbered region by region, so a region is a range of cells. Region 0 is special: it stands for all
the cells that depend on no other. A rule on a single cell needs no region, since it only limits that cell's
values from the start.

An *edge* is a place for a domino: a dark cell and a light one that touch. A *move* is a way (see bits.py) on
an edge, written `edge << 6 | way`. An edge is *live* while some way still fits on it.

An open cell's *state* holds the values that it may still show, and its *exits*, which are the edges that its
domino may still lie on. A covered cell's state is 0.

    bit     11     10     9    8   7   6 5 4 3 2 1 0
           down  right  left  up   -      values

An exit is named for the direction from the dark cell to the light one, so both cells of an edge use the same
bit for it. For a light cell, "up" is the edge to the dark cell below it.

An edge is *symmetric* when its two cells obey the same rule, as when both lie in one region. Turning a domino
round there gives another solution, so the search tries each domino one way round only. A count then doubles
for each such move that is not a double, and a listing turns them afterwards.
"""

from pips.search.kernel import bits, native, tables


class Position:
    def __init__(self) -> None:
        # The puzzle, fixed by loading.
        self.cell_count = self.edge_count = self.region_count = 0
        self.has_repeats = False  # some domino is in the tray twice
        self.is_restricted = False  # the caller has ruled out some placements
        self.region_of = native.zeros(native.CELLS)
        self.is_light = native.zeros(native.CELLS)
        self.is_free = native.zeros(native.CELLS)  # the cell may show anything
        self.in_total = native.zeros(native.CELLS)  # a mask: ALL_VALUES if its region has a total, else 0
        self.sweep_rank = native.zeros(native.CELLS)  # its place in a sweep along the board's longer side
        self.edge_at = native.zeros(4 * native.CELLS)  # by 4 * cell + direction
        self.dark = native.zeros(native.EDGES)  # an edge's two cells
        self.light = native.zeros(native.EDGES)
        self.exit = native.zeros(native.EDGES)  # its bit in their states
        self.inside = native.zeros(native.EDGES)  # the region that holds both its cells, or 0
        self.is_symmetric = native.zeros(native.EDGES)
        self.allowed = native.zeros(native.EDGES)  # the ways to try on it
        self.rule = native.zeros(native.REGIONS)
        self.start = native.zeros(native.REGIONS)  # a region's cells are range(start, end)
        self.end = native.zeros(native.REGIONS)

        # Where the search stands. Only the first `open_count` of `open_cells` are open, and likewise for
        # `live_edges`. An item that drops out is swapped to the back, so restoring the count brings it back.
        self.state = native.zeros(native.CELLS)
        self.is_open = native.zeros(native.CELLS)
        self.open_cells = native.zeros(native.CELLS)
        self.live_edges = native.zeros(native.EDGES)
        self.open_count = self.live_count = 0
        self.unfilled = native.zeros(native.REGIONS)  # how many of a region's cells are open
        self.at_least = native.zeros(native.REGIONS)  # bounds on the total of a region's open cells
        self.at_most = native.zeros(native.REGIONS)
        self.shown = native.zeros(native.REGIONS)  # the values that an equal or unequal region shows
        self.tray = 0  # the ways of the dominoes that are left
        self.pool = 0  # how many of their halves show each value, as a tally (see tables.py)
        self.pip_total = 0  # their pips
        self.copies = [0] * 64  # how many are left of each kind
        self.moves = native.zeros(native.DOMINOES)
        self.move_count = 0
        self.symmetric_moves = 0  # how many of the moves stand for two
        self.covered = [0] * 7  # a bit for each cell, 64 to a word

        # What the last propagation found.
        self.ways = native.zeros(native.EDGES)  # the ways that fit on each edge
        self.reach = native.zeros(native.CELLS)  # the ways of all a cell's edges together
        self.exits = native.zeros(native.CELLS)  # the exits of its live edges
        self.pair_ways = native.zeros(native.REGIONS)  # the ways open to a domino wholly inside a region
        self.cornered = native.zeros(native.CELLS)  # the cells with one exit
        self.cornered_count = 0
        self.least_in_totals = self.most_in_totals = 0  # over all the regions that have a total
        # How far the tray's pips are above the least that the open cells could hold, and below the most.
        self.room_above = self.room_below = 0

        # How often each cell and each kind has caused a dead end, which steers the guesses.
        self.failures = native.zeros(native.CELLS)
        self.kind_failures = [0] * 64

    def place(self, edge: int, way: int) -> bool:
        """Lay a domino. After False the position is a dead end, to be left by `take_back_to`."""
        dark, light, kind = self.dark[edge], self.light[edge], tables.KIND[way]
        dark_value, light_value = way >> 3, way & 7
        if not (self.state[dark] >> dark_value) & (self.state[light] >> light_value) & (self.tray >> way) & 1:
            return False
        if self.rule[self.inside[edge]] == native.EQUAL and dark_value != light_value:
            return False
        if self.rule[self.inside[edge]] == native.UNEQUAL and dark_value == light_value:
            return False
        self.moves[self.move_count] = edge << 6 | way
        self.move_count += 1
        self.symmetric_moves += self.is_symmetric[edge] & (dark_value != light_value)
        self.copies[kind] -= 1
        if not self.copies[kind]:
            self.tray &= ~(bits.bit(way) | bits.bit(tables.TURNED[way]))
        return self._fill(dark, dark_value) & self._fill(light, light_value)

    def fix(self, cell: int, value: int) -> None:
        """Decide a cell's value without choosing its domino."""
        self.state[cell] &= native.ALL_EXITS | 1 << value

    def _fill(self, cell: int, value: int) -> bool:
        """Cover a cell, and return whether its region's total can still come right."""
        self.state[cell] = self.is_open[cell] = 0
        self.covered[cell >> 6] ^= bits.bit(cell & 63)
        self.pool -= bits.bit(9 * value)
        self.pip_total -= value
        region = self.region_of[cell]
        self.unfilled[region] -= 1
        self.at_least[region] -= value
        self.at_most[region] -= value
        rule = self.rule[region]
        if rule == native.TOTAL:
            return self.at_most[region] >= 0 and self.at_least[region] <= 6 * self.unfilled[region]
        if rule != native.NO_RULE:
            self.shown[region] |= 1 << value
            keep = native.ALL_EXITS | 1 << value if rule == native.EQUAL else ~(1 << value)
            for other in range(self.start[region], self.end[region]):
                self.state[other] &= keep
        return True

    def take_back_to(self, move_count: int) -> None:
        """Undo the later moves. The caller restores `state` and the two counts from its own copy."""
        while self.move_count > move_count:
            self.move_count -= 1
            edge, way = self.moves[self.move_count] >> 6, self.moves[self.move_count] & 63
            self.symmetric_moves -= self.is_symmetric[edge] & (way >> 3 != way & 7)
            self.copies[tables.KIND[way]] += 1
            self.tray |= bits.bit(way) | bits.bit(tables.TURNED[way])
            self._empty(self.dark[edge], way >> 3)
            self._empty(self.light[edge], way & 7)

    def _empty(self, cell: int, value: int) -> None:
        self.is_open[cell] = 1
        self.covered[cell >> 6] ^= bits.bit(cell & 63)
        self.pool += bits.bit(9 * value)
        self.pip_total += value
        region = self.region_of[cell]
        self.unfilled[region] += 1
        self.at_least[region] += value
        self.at_most[region] += value
        # An equal region goes on showing its value until its last covered cell is emptied.
        if (
            self.rule[region] == native.UNEQUAL
            or self.unfilled[region] == self.end[region] - self.start[region]
        ):
            self.shown[region] &= ~(1 << value)

    def is_bound(self, cell: int) -> bool:
        """Whether, after propagation, what goes on an open cell could still break a rule."""
        region = self.region_of[cell]
        if self.rule[region] == native.TOTAL:
            if self.unfilled[region] == self.open_count:
                # The region holds every open cell, so its total will be the tray's, however that is laid.
                return not self.at_least[region] <= self.pip_total <= self.at_most[region]
            return self.at_least[region] > 0 or self.at_most[region] < 6 * self.unfilled[region]
        return not self.is_free[cell]

    def write_key(self, key: list[int], at: int, with_values: bool) -> int:
        """Write all that the rest of the search depends on, and return the number of words.

        Two positions with one key can be finished by just the same moves, however each was reached.
        In order, the words hold:

            the covered cells                    1 bit each, 64 to a word
            the tray                             one set of ways
            the copies left of each kind         8 bits each, in 7 words; only if the tray has repeats
            what each region still asks for      12 bits each, 5 to a word
            each cell's values                   7 bits each, 9 to a word; only `with_values`
        """
        end = at + self._write_covered(key, at)
        key[end] = self.tray
        end += 1
        if self.has_repeats:
            for low in range(7):
                key[end] = 0
                for high in range(low, 7):
                    key[end] = key[end] << 8 | self.copies[8 * low + high]
                end += 1
        for first in range(1, self.region_count, 5):
            word = 0
            for region in range(first, min(first + 5, self.region_count)):
                word = word << 12 | self._still_asked(region)
            key[end] = word
            end += 1
        if with_values:
            for first in range(0, self.cell_count, 9):
                key[end] = 0
                for cell in range(first, min(first + 9, self.cell_count)):
                    key[end] = key[end] << 7 | bits.values(self.state[cell])
                end += 1
        return end - at

    def write_shape_key(self, key: list[int], at: int, length: int) -> None:
        """A key for the covered cells alone. It cannot equal a full key, whose tray is not empty."""
        for index in range(self._write_covered(key, at), length):
            key[at + index] = 0

    def _write_covered(self, key: list[int], at: int) -> int:
        words = (self.cell_count + 63) // 64
        for index in range(words):
            key[at + index] = self.covered[index]
        return words

    def _still_asked(self, region: int) -> int:
        """Twelve bits for what a region wants of its open cells, however it came to want it.

        One bound is enough for a total: a sum's two are equal, and `<` and `>` each have only one that
        matters. A total that nothing can break any more is 4095, whatever its cells have shown.
        """
        if not self.unfilled[region]:
            return 0
        if self.rule[region] != native.TOTAL:
            return self.shown[region]
        if self.at_least[region] > 0:
            return self.at_least[region]
        return self.at_most[region] if self.at_most[region] < 6 * self.unfilled[region] else 4095
