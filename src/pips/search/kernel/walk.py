"""The depth-first search itself. It keeps its own stack, so it can stop anywhere and go on later."""

from pips.search.kernel import bits, narrowing, native, tables
from pips.search.kernel.branching import Chooser
from pips.search.kernel.counters import Counters
from pips.search.kernel.memo import Memo
from pips.search.kernel.position import Position
from pips.search.kernel.tiling import Tiling


class Walk:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.chooser = Chooser()
        self.tiling = Tiling()
        self.memo = Memo()
        self.goal = self.depth = self.key_length = self.restarts = 0
        self.at_new_node = self.has_solution = self.may_restart = False
        self.nodes = self.restart_at = self.restart_gap = self.limit = 0

        self.counts = Counters(native.DEPTHS)
        self.saved_states = native.new_ints(native.DEPTHS * native.CELLS)
        self.keys = native.new_words(native.DEPTHS * native.KEY_WORDS)
        self.first_guess = native.zeros(native.DEPTHS)
        self.move_count = native.zeros(native.DEPTHS)
        self.open_count = native.zeros(native.DEPTHS)
        self.live_count = native.zeros(native.DEPTHS)
        self.mirrored_before = native.zeros(native.DEPTHS)
        self.mirrored_after = native.zeros(native.DEPTHS)
        self.sweep_kind = native.zeros(native.DEPTHS)
        self.has_key = native.zeros(native.DEPTHS)
        self.wants_one = native.zeros(native.DEPTHS)
        self.entered_at = native.zeros(native.DEPTHS)

    def __dealloc__(self) -> None:
        native.release(self.saved_states)
        native.release(self.keys)

    def begin(self, goal: int, limit: int, width: int) -> None:
        self.goal, self.limit = goal, limit
        self.counts.width, self.counts.overflowed = width, False
        self.counts.set(0, 0)
        self.depth, self.at_new_node, self.has_solution = 1, True, False
        self.nodes = self.restarts = self.chooser.top = self.chooser.random = 0
        self.may_restart = (
            goal == native.FIRST or goal == native.EVERY or (goal == native.COUNT and limit > 0)
        )
        self.restart_at = self.restart_gap = 200
        self.tiling.reset(self.position)
        self.memo.clear()

    def reserve(self, nodes: int) -> None:
        self.key_length = self.position.write_key(self.keys, 0, self.goal == native.GRIDS)
        self.memo.make_room(self.key_length, self.counts.width, nodes)

    def run(self, nodes: int) -> int:
        pause_at = self.nodes + nodes
        while self.depth:
            if self.at_new_node:
                if self.nodes >= pause_at:
                    return native.PAUSED
                if self.nodes >= self.restart_at and self.may_restart and not self.has_solution:
                    self._restart()
                    continue
                self.at_new_node = False
                if self._enter() == native.FOUND and self.goal <= native.EVERY:
                    return native.FOUND
            elif self.chooser.top > self.first_guess[self.depth]:
                self.at_new_node = self._try_next_guess()
            else:
                self._leave()
                if self.counts.overflowed:
                    return native.OVERFLOWED
                if self.limit and self.has_solution and self._reached_limit():
                    return native.FOUND
        return native.FINISHED

    def _enter(self) -> int:
        depth = self.depth
        self.entered_at[depth] = self.nodes
        self.nodes += 1
        self.first_guess[depth] = self.chooser.top
        self.mirrored_before[depth] = self.position.mirrored_moves if depth > 1 else 0
        self.mirrored_after[depth] = self.mirrored_before[depth]
        self.has_key[depth] = self.wants_one[depth] = 0
        self.sweep_kind[depth] = -1
        self.counts.set(depth, 0)
        if self.memo.slots:
            self.position.write_key(self.keys, depth * self.key_length, self.goal == native.GRIDS)
            if self.memo.recall(
                self.keys, depth * self.key_length, self.counts.digits, depth * self.counts.width
            ):
                return native.FINISHED
            self.has_key[depth] = 1
        if not narrowing.narrow(self.position):
            return native.FINISHED
        self.mirrored_after[depth] = self.position.mirrored_moves
        if 2 * self.position.move_count == self.position.cell_count:
            self.counts.set(depth, 1)
            self.has_solution = True
            return native.FOUND
        if self.tiling.exists(self.position):
            self._push_guesses()
        return native.PAUSED

    def _push_guesses(self) -> None:
        depth, cells = self.depth, self.position.cell_count
        self.move_count[depth] = self.position.move_count
        self.open_count[depth], self.live_count[depth] = self.position.open_count, self.position.live_count
        native.copy_ints(self.saved_states, depth * cells, self.position.state, 0, cells)
        if self.goal == native.GRIDS:
            if self.chooser.push_values(self.position):
                return
            self.wants_one[depth] = 1
        if self.goal == native.COUNT:
            self.sweep_kind[depth] = self.chooser.push_sweep(self.position)
            if self.sweep_kind[depth] >= 0:
                return
        self.chooser.push_fewest(self.position, self.may_restart)
        if self.restarts:
            self.chooser.shuffle(self.first_guess[depth])

    def _restore(self) -> None:
        depth, cells = self.depth, self.position.cell_count
        self.position.take_back_to(self.move_count[depth])
        self.position.open_count, self.position.live_count = self.open_count[depth], self.live_count[depth]
        native.copy_ints(self.position.state, 0, self.saved_states, depth * cells, cells)

    def _try_next_guess(self) -> bool:
        self._restore()
        self.chooser.top -= 1
        guess = self.chooser.moves[self.chooser.top]
        if guess < 0:
            self.position.fix(~guess >> 3, ~guess & 7)
        elif not self.position.place(guess >> 6, guess & 63):
            return False
        self.depth += 1
        return True

    def _leave(self) -> None:
        depth = self.depth
        self.depth -= 1
        is_zero = self.counts.is_zero(depth)
        if not is_zero and self.goal == native.COUNT:
            kind = self.sweep_kind[depth]
            if kind >= 0:
                self.position.take_back_to(self.move_count[depth])
                self.counts.multiply(depth, self.open_count[depth] // 2 * (1 if kind >> 3 == kind & 7 else 2))
                self.counts.divide(depth, self.position.copies[kind])
            doublings = self.mirrored_after[depth] - self.mirrored_before[depth]
            for _doubling in range(doublings):
                self.counts.multiply(depth, 2)
        if self.has_key[depth] and (is_zero or self.goal >= native.COUNT):
            work = self.nodes - self.entered_at[depth]
            self.memo.store(
                self.keys, depth * self.key_length, self.counts.digits, depth * self.counts.width, work
            )
        if is_zero:
            return
        if self.goal == native.EVERY:
            self.counts.set(depth - 1, 1)
            return
        if depth > 1 and self.wants_one[depth - 1]:
            self.chooser.top = self.first_guess[depth - 1]
        if self.mirrored_before[depth] > self.mirrored_after[depth - 1] and self.sweep_kind[depth - 1] < 0:
            self.counts.multiply(depth, 2)
        self.counts.add(depth - 1, depth)

    def _reached_limit(self) -> bool:
        total = 0
        for depth in range(self.depth + 1):
            total += self.counts.digits[depth * self.counts.width]
        return total >= self.limit

    def _restart(self) -> None:
        self.restarts += 1
        self.restart_gap += self.restart_gap * 2 // 16
        self.restart_at = self.nodes + self.restart_gap
        self.depth = 1
        self._restore()
        self.chooser.top = 0
