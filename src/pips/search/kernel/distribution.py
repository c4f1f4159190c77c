"""Cut the dominoes in two and forget the board's shape: can the halves be distributed among the regions?

If they cannot, the puzzle has no solution. Seven sixes do not fit in six unequal regions, say, yet the search
would try every layout to learn that. A *bin* is what takes halves: the open cells of one region, or a single
cell that depends on no other.

There are two tests. `find_miscount` is quick: for each set of values, it asks whether the bins can take
exactly as many such halves as the tray has. `refutes` is a small search that fills the bins one by one.

Sets of amounts are held as bits, with bit n for "can take n halves". An equal region of three cells takes no
sixes or three, which is 0b1001. A word holds the amounts up to 62, and a larger amount is assumed to fit.
"""

from pips.search.kernel import bits, native, tables
from pips.search.kernel.memo import Memo
from pips.search.kernel.position import Position


class Distributor:
    def __init__(self) -> None:
        self.bins = self.pool = self.pip_total = self.steps = 0
        self.order = native.zeros(native.CELLS)  # the bins in the order of filling; a rank is a place in it
        self.cell = native.zeros(native.CELLS)  # by bin: one of its cells
        self.rule = native.zeros(native.CELLS)
        self.size = native.zeros(native.CELLS)
        self.values = native.zeros(native.CELLS)
        self.low = native.zeros(native.CELLS)  # bounds on its total
        self.high = native.zeros(native.CELLS)
        # By rank, for the bins from that rank on: bounds on their total, and for each of
        # tables.VALUE_SETS, a bit for each number of such halves that they can take between them.
        self.rest_low = native.zeros(native.CELLS + 1)
        self.rest_high = native.zeros(native.CELLS + 1)
        self.rest_takes = native.new_words((native.CELLS + 1) * native.SETS)
        self.sums = native.zeros(native.CELLS + 1)  # working space for `_total_takes`
        # For each set of values, and last for the total of pips: see `finds_shortage`.
        self.credit = native.zeros(native.SETS + 1)
        self.dead_pools = Memo()  # tallies of halves that the remaining bins are known not to take
        self.key = native.zeros(1)

    def __dealloc__(self) -> None:
        native.release(self.rest_takes)

    def read(self, p: Position) -> None:
        """Make the bins of a position."""
        self.bins, self.pool, self.pip_total = 0, p.pool, p.pip_total
        for region in range(1, p.region_count):
            if p.unfilled[region]:
                values = 0
                for cell in range(p.start[region], p.end[region]):
                    values |= bits.values(p.state[cell])
                self._add_bin(p, p.start[region], p.rule[region], p.unfilled[region], values)
        for cell in range(p.cell_count):
            if not p.region_of[cell] and p.is_open[cell]:
                self._add_bin(p, cell, native.NO_RULE, 1, bits.values(p.state[cell]))
        self.rest_low[self.bins] = self.rest_high[self.bins] = 0
        for rank in range(self.bins - 1, -1, -1):
            self.rest_low[rank] = self.rest_low[rank + 1] + self.low[self.order[rank]]
            self.rest_high[rank] = self.rest_high[rank + 1] + self.high[self.order[rank]]

    def _add_bin(self, p: Position, cell: int, rule: int, size: int, values: int) -> None:
        """Bound a new bin's total, and insert it in `order`."""
        bin = rank = self.bins
        self.bins += 1
        self.cell[bin], self.rule[bin], self.size[bin], self.values[bin] = cell, rule, size, values
        low = high = 0
        lows = highs = values
        for _half in range(size):
            low += tables.LEAST[lows]
            high += tables.MOST[highs]
            if rule == native.UNEQUAL:
                lows &= lows - 1
                highs &= ~(1 << tables.MOST[highs])
        if rule == native.TOTAL:
            low, high = max(low, p.at_least[p.region_of[cell]]), min(high, p.at_most[p.region_of[cell]])
        self.low[bin], self.high[bin] = low, high
        while rank and self._freedom(self.order[rank - 1]) > self._freedom(bin):
            self.order[rank] = self.order[rank - 1]
            rank -= 1
        self.order[rank] = bin

    def _freedom(self, bin: int) -> int:
        """Bins with few possible fillings go first. Unequal and lone cells go last: counting settles them."""
        if self.rule[bin] == native.EQUAL:
            return -self.size[bin]
        if self.rule[bin] == native.TOTAL:
            return self.size[bin] + (0 if self.low[bin] == self.high[bin] else native.CELLS)
        return 2 * native.CELLS

    def find_miscount(self) -> int:
        """A set of values whose halves the bins cannot take, ALL_VALUES if the total is wrong, else 0."""
        if not self._has_total():
            return bits.ALL_VALUES
        for index in range(native.SETS):
            if not self._is_countable(index):
                return tables.VALUE_SETS[index]
        return 0

    def reset_credit(self) -> None:
        for index in range(native.SETS + 1):
            self.credit[index] = 0

    def finds_shortage(self, p: Position, thorough: bool) -> bool:
        """Count halves at a node inside the search, where all 64 counts would cost too much.

        Unless `thorough`, only the counts that have lately found a dead end are made. Each dead end earns a
        count credit for 64 more nodes, and each node where it finds nothing uses one.
        """
        is_read = False
        for index in range(native.SETS, -1, -1):
            if thorough or self.credit[index]:
                if not is_read:
                    self.read(p)
                    is_read = True
                if not (self._has_total() if index == native.SETS else self._is_countable(index)):
                    self.credit[index] = min(self.credit[index] + 64, 512)
                    return True
                self.credit[index] -= self.credit[index] > 0
        return False

    def _has_total(self) -> bool:
        return self.rest_low[0] <= self.pip_total <= self.rest_high[0]

    def _is_countable(self, index: int) -> bool:
        """Whether the bins can take just the tray's halves of one set of values. Fills `rest_takes`."""
        together = self.rest_takes[self.bins * native.SETS + index] = 1
        for rank in range(self.bins - 1, -1, -1):
            together = _sums_of(self.takes(self.order[rank], tables.VALUE_SETS[index]), together)
            self.rest_takes[rank * native.SETS + index] = together
        return self._has_room(0, index, self.pool)

    def _has_room(self, rank: int, index: int, pool: int) -> bool:
        """The same for the bins from `rank` on, and the halves in `pool`."""
        halves = halves_among(pool, tables.VALUE_SETS[index])
        return halves > 62 or self.rest_takes[rank * native.SETS + index] >> halves & 1 != 0

    def takes(self, bin: int, values: int) -> int:
        """The amounts of halves with these values that a bin can hold, as a set of bits."""
        size, inside, outside = self.size[bin], self.values[bin] & values, self.values[bin] & ~values
        if self.rule[bin] == native.TOTAL:
            return self._total_takes(bin, inside, outside)
        if self.rule[bin] != native.UNEQUAL:
            # An equal region or a lone cell takes none of them, or is filled with them.
            return (outside != 0) | (bits.bit(size) if inside and size <= 62 else 0)
        least, most = max(size - bits.size(outside), 0), min(size, bits.size(inside))
        return bits.bit(most + 1) - bits.bit(least) if least <= most else 0

    def _total_takes(self, bin: int, inside: int, outside: int) -> int:
        """The same for a bin with a total, whose values are split into those `inside` the set and `outside`.

        It can take n halves from inside if some total of those, with some total of the rest from outside,
        meets its target. `sums[n]` holds the totals of the first part, and `wanted` what the second part
        leaves to be made. Totals are held modulo 60 to fit in a word. That is exact for up to nine cells, and
        beyond that it still tells odd from even.
        """
        size, low, high = self.size[bin], self.low[bin], self.high[bin]
        if low > high:
            return 0
        self.sums[0] = 1
        for taken in range(size):
            self.sums[taken + 1] = _stepped(self.sums[taken], inside, False)
        wanted = bits.bit(low % 60) if low == high else bits.bit(60) - 1
        takes = 0
        for taken in range(size, -1, -1):
            least = taken * tables.LEAST[inside] + (size - taken) * tables.LEAST[outside]
            most = taken * tables.MOST[inside] + (size - taken) * tables.MOST[outside]
            if self.sums[taken] & wanted and least <= high and most >= low and taken <= 62:
                takes |= bits.bit(taken)
            wanted = _stepped(wanted, outside, True)
        return takes

    def refutes(self, steps: int) -> bool:
        """After `find_miscount` has found nothing, try to fill the bins. True if that is impossible.

        If the steps run out, the answer is False and `self.steps` is left negative. Another call then skips
        the dead ends that this one found.
        """
        self.steps = steps
        self.dead_pools.cap = native.DEAD_END_WORDS
        self.dead_pools.make_room(1, 0, steps // 8)
        return not self._distribute(0, self.pool, self.pip_total)

    def _distribute(self, rank: int, pool: int, pips: int) -> bool:
        """Whether the bins from `rank` on can take the halves in `pool`. True if the steps run out."""
        if not self.rest_low[rank] <= pips <= self.rest_high[rank]:
            return False
        self.key[0] = pool
        if self.dead_pools.recall(self.key, 0, self.key, 0):
            return False
        for index in range(native.SETS):
            if not self._has_room(rank, index, pool):
                return False
        if rank == self.bins or self._freedom(self.order[rank]) == 2 * native.CELLS:
            return True
        steps_before = self.steps
        if self._fill(rank, self.size[self.order[rank]], self.values[self.order[rank]], 0, pool, pips):
            return True
        self.key[0] = pool
        self.dead_pools.store(self.key, 0, self.key, 0, steps_before - self.steps)
        return False

    def _fill(self, rank: int, left: int, values: int, total: int, pool: int, pips: int) -> bool:
        """Give a bin its `left` further halves, lowest first so that no set is tried twice, and go on."""
        self.steps -= 1
        if self.steps < 0:
            return True
        if not left:
            return self._distribute(rank + 1, pool, pips - total)
        bin = self.order[rank]
        while values:
            value = bits.lowest(values)
            later = 1 << value if self.rule[bin] == native.EQUAL else values
            values &= values - 1
            if (
                pool >> 9 * value & 511
                and total + left * value <= self.high[bin]
                and total + value + (left - 1) * tables.MOST[later] >= self.low[bin]
                and self._fill(rank, left - 1, later, total + value, pool - bits.bit(9 * value), pips)
            ):
                return True
        return False


def halves_among(pool: int, values: int) -> int:
    """How many halves in a tally (see tables.py) show one of the values.

    The mask keeps those values' counters, which are digits in base 512. A number modulo 511 is the sum of its
    digits in that base, just as a number modulo 9 is in base 10, and here that sum is at most 400.
    """
    return (pool & tables.TALLY[values] * 511) % 511


def _sums_of(few: int, many: int) -> int:
    """Every sum, up to 62, of a number from one set of bits and a number from another."""
    sums = 0
    while few:
        number = bits.lowest(few)
        few &= few - 1
        sums |= (many & tables.EVERY_BIT >> number) << number
    return sums


def _stepped(totals: int, values: int, downward: bool) -> int:
    """A set of totals modulo 60, after adding or taking away any one value: a rotation of its 60 bits."""
    stepped = 0
    while values:
        step = 60 - bits.lowest(values) if downward else bits.lowest(values)
        values &= values - 1
        stepped |= (totals & bits.bit(60 - step) - 1) << step | totals >> 60 - step
    return stepped
