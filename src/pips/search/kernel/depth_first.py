"""The depth-first search itself. It keeps its own stack, so that it can pause anywhere and go on later.

A *node* is one position that the search looks at. Entering it means propagating, and then pushing the guesses
that lead to its children. Leaving it means handing its result to its parent. Depth 1 is the root, and depth 0
receives the answer.

One loop serves every goal, and only the result differs:

    FIRST, EVERY    whether there was a solution; the loop also returns at each one
    COUNT           the number of solutions
    GRIDS           the number of grids: it guesses every cell's value, then looks for one solution
    DIAGRAM         the set of grids, as a node of diagram.py; adding two results is their union
"""

from pips.search.kernel import bits, native, propagation, tables
from pips.search.kernel.branching import Brancher
from pips.search.kernel.counters import Counters
from pips.search.kernel.diagram import Diagram
from pips.search.kernel.distribution import Distributor
from pips.search.kernel.memo import Memo
from pips.search.kernel.position import Position
from pips.search.kernel.tiling import Tiling


class DepthFirstSearch:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.brancher = Brancher()
        self.tiling = Tiling()
        self.distributor = Distributor()
        self.memo = Memo()
        self.diagram = Diagram()
        self.goal = self.depth = self.key_length = self.restarts = 0
        self.at_new_node = self.has_solution = self.may_restart = False
        self.nodes = self.restart_at = self.restart_gap = self.limit = self.full_check_at = 0

        # By depth: what it takes to come back to a node for its next guess...
        self.saved_states = native.new_ints(native.DEPTHS * native.CELLS)
        self.first_guess = native.zeros(native.DEPTHS)
        self.move_count = native.zeros(native.DEPTHS)
        self.open_count = native.zeros(native.DEPTHS)
        self.live_count = native.zeros(native.DEPTHS)
        # ...and to add up its count and remember it.
        self.counts = Counters(native.DEPTHS)
        self.keys = native.new_words(native.DEPTHS * native.KEY_WORDS)
        self.has_key = native.zeros(native.DEPTHS)  # its key is in `keys`, and not yet in the memo
        self.entered_at = native.zeros(native.DEPTHS)  # the node count, which measures the work below it
        self.moves_before = native.zeros(native.DEPTHS)  # the moves made before propagation
        self.symmetric_before = native.zeros(native.DEPTHS)  # symmetric moves, before and after it
        self.symmetric_after = native.zeros(native.DEPTHS)
        self.only_tilings = native.zeros(native.DEPTHS)  # no rule binds, so the nodes below count tilings
        self.wants_one = native.zeros(native.DEPTHS)  # the grid is fixed, so one solution is enough

    def __dealloc__(self) -> None:
        native.release(self.saved_states)
        native.release(self.keys)

    def begin(self, goal: int, limit: int, width: int) -> None:
        """Start on the loaded position. A count has `width` digits, and stops at `limit` unless that is 0."""
        self.goal, self.limit = goal, limit
        self.counts.width, self.counts.overflowed = width, False
        self.counts.set(0, 0)
        self.depth, self.at_new_node, self.has_solution = 1, True, False
        self.nodes = self.restarts = self.brancher.top = self.brancher.random = 0
        # A full count must visit everything anyway, so it has nothing to gain from a luckier start.
        self.may_restart = goal <= native.EVERY or (goal == native.COUNT and limit > 0)
        self.restart_at = self.restart_gap = 32 + self.position.cell_count
        self.full_check_at = 0
        self.tiling.reset(self.position)
        self.memo.clear()

    def reserve(self, nodes: int) -> None:
        """Make room in the memo for so many more nodes, so that `run` never allocates."""
        self.key_length = self.position.write_key(self.keys, 0, self.goal == native.GRIDS)
        self.memo.make_room(self.key_length, self.counts.width, nodes)

    def run(self, pause_at: int) -> int:
        """Search until there is something to report, or the node count reaches `pause_at`."""
        while self.depth:
            if not self.at_new_node:
                if self.brancher.top > self.first_guess[self.depth]:
                    self.at_new_node = self._try_next_guess()
                    continue
                self._leave()
                if self.counts.overflowed:
                    return native.OVERFLOWED
                if self.limit and self.has_solution and self._reached_limit():
                    return native.FOUND
            elif self.nodes >= pause_at:
                return native.PAUSED
            elif self.nodes >= self.restart_at and self.may_restart and not self.has_solution:
                self._restart()
            elif self._enter() and self.goal <= native.EVERY:
                return native.FOUND
        return native.FINISHED

    def _enter(self) -> bool:
        """Take in a new node: recall it, or propagate and push its guesses. True if that fills the board."""
        depth = self.depth
        self.at_new_node = False
        self.entered_at[depth] = self.nodes
        self.nodes += 1
        self.first_guess[depth] = self.brancher.top
        self.moves_before[depth] = self.move_count[depth] = self.position.move_count
        # After a restart the root already holds its forced moves, which are still its own to count.
        self.symmetric_before[depth] = self.position.symmetric_moves if depth > 1 else 0
        self.symmetric_after[depth] = self.symmetric_before[depth]
        self.has_key[depth] = self.wants_one[depth] = self.only_tilings[depth] = 0
        self.counts.set(depth, 0)
        if self._recall() or not propagation.propagate(self.position):
            return False
        self.symmetric_after[depth] = self.position.symmetric_moves
        self.move_count[depth] = self.position.move_count
        if 2 * self.position.move_count == self.position.cell_count:
            self.counts.set(depth, 1)
            self.has_solution = True
            return True
        if self._may_be_finished():
            self._save()
            self._push_guesses()
        return False

    def _may_be_finished(self) -> bool:
        """False if a dearer check shows a dead end. Small, short searches are quicker without these checks.

        Halves are counted only in a search that has found nothing in 256 nodes, and in full at every 256th.
        """
        if (self.position.open_count > 16 or self.nodes >= 32) and not self.tiling.exists(self.position):
            return False
        if self.has_solution or self.nodes < 256:
            return True
        if not self.full_check_at:
            self.distributor.reset_credit()
        thorough = self.nodes >= self.full_check_at
        if thorough:
            self.full_check_at = self.nodes + 256
        return not self.distributor.finds_shortage(self.position, thorough)

    def _recall(self) -> bool:
        """If the memo knows this position, take its count and return True."""
        # A full board is quicker to recognise than to look up.
        if not self.memo.slots or 2 * self.position.move_count == self.position.cell_count:
            return False
        key_at = self.depth * self.key_length
        if self.only_tilings[self.depth - 1]:
            self.position.write_shape_key(self.keys, key_at, self.key_length)
        else:
            self.position.write_key(self.keys, key_at, self.goal == native.GRIDS)
        is_known = self.memo.recall(self.keys, key_at, self.counts.digits, self.depth * self.counts.width)
        self.has_key[self.depth] = not is_known
        return is_known

    def _push_guesses(self) -> None:
        depth = self.depth
        if self.goal == native.GRIDS:
            if self.brancher.push_values(self.position):
                return
            self.wants_one[depth] = 1
        elif self.goal == native.COUNT and self.brancher.push_tilings(self.position):
            self.only_tilings[depth] = 1
            return
        self.brancher.push_most_constrained(
            self.position, self.may_restart, self.may_restart and self.nodes < 32
        )
        if self.restarts:
            self.brancher.shuffle(self.first_guess[depth])

    def _save(self) -> None:
        depth, cells = self.depth, self.position.cell_count
        self.open_count[depth], self.live_count[depth] = self.position.open_count, self.position.live_count
        native.copy_ints(self.saved_states, depth * cells, self.position.state, 0, cells)

    def _restore(self) -> None:
        depth, cells = self.depth, self.position.cell_count
        self.position.take_back_to(self.move_count[depth])
        self.position.open_count, self.position.live_count = self.open_count[depth], self.live_count[depth]
        native.copy_ints(self.position.state, 0, self.saved_states, depth * cells, cells)

    def _try_next_guess(self) -> bool:
        self._restore()
        self.brancher.top -= 1
        guess = self.brancher.guesses[self.brancher.top]
        if guess < 0:
            self.position.fix(~guess >> 3, ~guess & 7)
        elif not self.position.place(guess >> 6, guess & 63):
            return False
        self.depth += 1
        return True

    def _leave(self) -> None:
        """Remember a finished node, and hand its count to its parent."""
        depth = self.depth
        parent = self.depth = depth - 1
        is_dead_end = self.counts.is_zero(depth)
        if not is_dead_end and self.goal == native.COUNT and not self.only_tilings[parent]:
            self._multiply_by_symmetries(depth)
        if not is_dead_end and self.goal == native.DIAGRAM and parent:
            self._draw_moves(depth, self.moves_before[depth], self.move_count[depth])
        # A listing must show every solution, so only its dead ends may be skipped next time.
        if self.has_key[depth] and (is_dead_end or self.goal >= native.COUNT):
            work = self.nodes - self.entered_at[depth]
            self.memo.store(
                self.keys, depth * self.key_length, self.counts.digits, depth * self.counts.width, work
            )
        if is_dead_end:
            return
        if self.goal == native.EVERY:
            self.counts.set(parent, 1)
            return
        if self.goal == native.DIAGRAM:
            self._merge_into_parent(depth)
            return
        if self.wants_one[parent]:
            self.brancher.top = self.first_guess[parent]  # drop the parent's other guesses
        guess_was_symmetric = self.symmetric_before[depth] > self.symmetric_after[parent]
        if guess_was_symmetric and not self.only_tilings[parent]:
            self.counts.multiply(depth, 2)
        self.counts.add(parent, depth)

    def _draw_moves(self, depth: int, start: int, end: int) -> None:
        """Put the halves of some moves on each of a node's grids."""
        for index in range(start, end):
            edge, way = self.position.moves[index] >> 6, self.position.moves[index] & 63
            dark = self._drawn(self.position.dark[edge], way >> 3)
            light = self._drawn(self.position.light[edge], way & 7)
            cells = max(dark, light) << 12 | min(dark, light) if dark and light else dark | light
            self.counts.digits[depth] = self.diagram.with_cells(self.counts.digits[depth], cells)

    def _drawn(self, cell: int, value: int) -> int:
        """A cell as `Diagram.with_cells` takes it, or 0 if the root has settled its value for every grid."""
        if tables.IS_SINGLE[bits.values(self.saved_states[self.position.cell_count + cell])]:
            return 0
        return self.position.sweep_rank[cell] + 1 << 3 | value

    def _merge_into_parent(self, depth: int) -> None:
        if depth > 1:  # add the guess that led here
            self._draw_moves(depth, self.moves_before[depth] - 1, self.moves_before[depth])
        grids = self.counts.digits
        grids[depth - 1] = self.diagram.merged(grids[depth - 1], grids[depth])
        self.counts.overflowed = self.diagram.is_full()
        # Limits are checked by the node count, so every 16 steps in the diagram count as a node.
        self.nodes += self.diagram.steps >> 4
        self.diagram.steps &= 15

    def _multiply_by_symmetries(self, depth: int) -> None:
        """Count the solutions that were not searched, but follow from those that were."""
        if self.only_tilings[depth]:
            # Each tiling takes the n dominoes in n! orders, divided by k! for each k that are equal, and
            # takes any domino but a double both ways round. In this order every division is exact.
            self.position.take_back_to(self.move_count[depth])
            laid = 0
            for kind in range(64):
                for copy in range(self.position.copies[kind]):
                    laid += 1
                    self.counts.multiply(depth, laid if kind >> 3 == kind & 7 else 2 * laid)
                    self.counts.divide(depth, copy + 1)
        symmetric = self.symmetric_after[depth] - self.symmetric_before[depth]
        for _move in range(symmetric):
            self.counts.multiply(depth, 2)

    def _reached_limit(self) -> bool:
        """The solutions found so far are spread over the counts of the nodes on the stack."""
        total = 0
        for depth in range(self.depth + 1):
            total += self.counts.digits[depth * self.counts.width]
        return total >= self.limit

    def _restart(self) -> None:
        """Start again from the root, since one bad early guess can cost more than the rest of the search.

        The failures and the memo are kept, and the guesses are shuffled from now on. Each run is a quarter
        longer than the last, so one of them finishes.
        """
        self.restarts += 1
        self.restart_gap += self.restart_gap // 4
        self.restart_at = self.nodes + self.restart_gap
        self.depth = 1
        self._restore()
        self.brancher.top = 0
