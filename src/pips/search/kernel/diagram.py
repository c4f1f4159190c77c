"""Sets of grids as a decision diagram, in which a grid that two solutions share is held once.

A node asks what one cell shows, and has a child for each value. The cell is its *level*, and levels follow
the sweep along the board. Node 0 is the empty set, and node 1 ends a grid, so each path to node 1 is one
grid. Equal nodes are shared, which is what keeps millions of grids small:

    first cell ---(2 or 5)---> second cell ---(0, 3 or 4)---> node 1      is six grids in two nodes

Equal nodes and finished operations are looked up in caches that overwrite on a collision. A miss costs time
and room, but never gives a wrong answer.
"""

from pips.search.kernel import bits, native


class Diagram:
    def __init__(self) -> None:
        self.nodes = native.new_ints(1)  # eight to a node: seven children, then its cell's level
        self.known = native.new_ints(1)  # nodes, by a hash of what they hold
        self.done = native.new_words(1)  # pairs of an operation and its result
        self.capacity = self.length = self.steps = 0
        self.children = native.zeros(8 * native.CELLS)  # by level: the node being made there

    def __dealloc__(self) -> None:
        native.release(self.nodes)
        native.release(self.known)
        native.release(self.done)

    def reset(self, capacity: int) -> None:
        """Start empty, with room for a power of two of nodes."""
        self.nodes = native.renewed_ints(self.nodes, 8 * capacity)
        self.known = native.renewed_ints(self.known, capacity)
        self.done = native.renewed_words(self.done, capacity)
        self.capacity, self.length, self.steps = capacity, 2, 0
        self.nodes[8 * 1 + 7] = native.CELLS  # node 1 lies below every level

    def is_full(self) -> bool:
        return self.length == self.capacity

    def merged(self, one: int, other: int) -> int:
        """The union of two sets of grids, which must be grids of the same cells."""
        if one == other or not one or not other or self.is_full():
            return max(one, other)
        task = min(one, other) * bits.bit(32) + max(one, other)
        slot = bits.scrambled(task) & self.capacity - 2
        if self.done[slot] == task:
            return self.done[slot + 1]
        level = self.nodes[8 * one + 7]
        for value in range(7):
            self.children[8 * level + value] = self.merged(
                self.nodes[8 * one + value], self.nodes[8 * other + value]
            )
        return self._made(level, task, slot)

    def with_cells(self, node: int, cells: int) -> int:
        """The same grids with one or two more cells. The cell of the earlier level is in the low bits:

        bits     23..15     14..12    11..3     2..0
                level + 1   value   level + 1   value
        """
        if not node or not cells or self.is_full():
            return node
        # Negative, so that it differs from every task of `merged` in the cache that they share.
        task = ~(node * bits.bit(32) + cells)
        slot = bits.scrambled(task) & self.capacity - 2
        if self.done[slot] == task:
            return self.done[slot + 1]
        level = min(self.nodes[8 * node + 7], (cells >> 3 & 511) - 1)
        for value in range(7):
            if level == self.nodes[8 * node + 7]:
                child = self.with_cells(self.nodes[8 * node + value], cells)
            else:
                child = self.with_cells(node, cells >> 12) if value == cells & 7 else 0
            self.children[8 * level + value] = child
        return self._made(level, task, slot)

    def _made(self, level: int, task: int, slot: int) -> int:
        """The node for the children at a level, noted as the result of a task."""
        self.steps += 1
        at = 8 * level
        self.children[at + 7] = level
        mixed = 0
        for index in range(8):
            mixed = (mixed >> 31) + (mixed & 0x7FFFFFFF) * 1000003 + self.children[at + index]
        bucket = bits.scrambled(mixed) & self.capacity - 1
        node = self.known[bucket]
        difference = 0
        for index in range(8):
            difference |= self.nodes[8 * node + index] ^ self.children[at + index]
        if difference and not self.is_full():
            node = self.known[bucket] = self.length
            self.length += 1
            native.copy_ints(self.nodes, 8 * node, self.children, at, 8)
        self.done[slot], self.done[slot + 1] = task, node
        return node

    def count(self, node: int, counted: dict[int, int]) -> int:
        """The number of grids under a node. `counted` remembers the answer for each node visited."""
        if node < 2:
            return node
        total = counted.get(node, 0)
        if not total:
            for value in range(7):
                if self.nodes[8 * node + value]:
                    total += self.count(self.nodes[8 * node + value], counted)
            counted[node] = total
        return total
