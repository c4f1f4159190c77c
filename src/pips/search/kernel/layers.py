"""The inner loops of search/layered_count.py, which says what a layered count is.

A *layer* holds every position with the same number of dominoes laid, and how many partial solutions reach
each. A position is the state of the regions and the set of dominoes used. Positions with the same state form
a *group*, and a layer is one array of groups, end to end:

    key | number of entries | dominoes that every entry has used | entry | entry | ...

    key       bits 56 up: the place of the digit     bits 55..0: a byte of state for each region begun
    entry     bits 55..20: a digit of the count      bits 19..0: a bit for each domino used

A count of more than 36 bits is spread over several groups, one for each digit in base 2**36.

The next layer is made in two passes. `follow` checks the rules once for each group and domino, and notes a
*transition* to the key that results, its *target*. `gather` then makes each target's group. It adds up the
counts in an array indexed by the dominoes used, so equal positions meet without any hashing.
"""

from pips.search.kernel import bits, native, tables

# The region under one half of a domino: its rule, the shift of its byte in a key, how many of its cells are
# left open afterwards, and the lower and upper bounds on its total.
Half = tuple[int, int, int, int, int]


def state_after(rule: int, state: int, value: int, left: int, low: int, high: int) -> int:
    """A region's byte once it takes a half, or -1 if that breaks its rule.

    The byte is the total so far, or for an equal or unequal region the set of values shown. It is 0 before
    the first half and again after the last, so that another region can then use it.
    """
    if rule == native.NO_RULE:
        return state
    if rule != native.TOTAL:
        if state >> value & 1 if rule == native.UNEQUAL else state & ~(1 << value):
            return -1
        return state | 1 << value if left else 0
    total = state + value
    if state == native.SURELY_MET or (total >= low and total + 6 * left <= high):
        return native.SURELY_MET if left else 0
    return total if total <= high and total + 6 * left >= low else -1


class Layers:
    def __init__(self, kinds: list[int], cap: int) -> None:
        """For a sorted tray of at most 20 dominoes, with `cap` words for each of two layers."""
        self.dominoes, self.cap = len(kinds), cap
        self.kind = native.zeros(20)
        # The bit of an equal domino that must be used first, so that swapping the two makes no new solution.
        self.earlier_twin = native.zeros(20)
        for domino in range(self.dominoes):
            self.kind[domino] = kinds[domino]
            if domino and kinds[domino] == kinds[domino - 1]:
                self.earlier_twin[domino] = 1 << domino - 1
        self.old, self.new = native.new_words(4), native.new_words(4)
        self.old_room = self.new_room = 4
        self.length = self.work = 0
        self.barred = self.due = self.most_due = 0
        self.halves = native.zeros(10)  # the two Half tuples of the domino being laid

        # The targets, numbered from 1. `target_at` is a hash table from keys to those numbers, and each
        # target has a chain of the transitions that lead to it.
        self.target_at = native.unset_ints(2 * native.TARGETS)
        self.target_keys = native.unset_words(native.TARGETS)
        self.target_slots = native.unset_ints(native.TARGETS)
        self.last_transitions = native.unset_ints(native.TARGETS)
        # Four numbers each: the one before it in the chain, the old group, the domino and a weight.
        self.transitions = native.unset_ints(4 * native.TRANSITIONS)
        self.target_count = self.transition_count = 1
        self.slots = 128  # of target_at that are in use, so that small boards touch few pages
        self._double_slots()
        self.counts = native.new_words(1 << self.dominoes)  # by dominoes used
        self.touched = native.unset_ints((1 << self.dominoes) + 1)  # the indices of `counts` that are not 0

    def __dealloc__(self) -> None:
        native.release(self.old)
        native.release(self.new)
        native.release(self.target_at)
        native.release(self.target_keys)
        native.release(self.target_slots)
        native.release(self.last_transitions)
        native.release(self.transitions)
        native.release(self.counts)
        native.release(self.touched)

    def start(self) -> None:
        """Make a layer that holds the empty board: one group, with one entry whose count is 1."""
        while self.target_count > 1:
            self._drop_target()
        self.new[0], self.new[1], self.new[2], self.new[3] = 0, 1, 0, 1 << 20
        self.length = 4

    def next_layer(self, barred: int, due: int, most_due: int) -> None:
        """Begin a layer that lays no domino of `barred`, and leaves at most `most_due` of `due` unused."""
        self.old, self.new = self.new, self.old
        self.old_room, self.new_room = self.new_room, self.old_room
        self.length, self.barred, self.due, self.most_due = 0, barred, due, most_due

    def follow(self, start: int, end: int, ways: int, weight: int, halves: tuple[Half, Half]) -> int:
        """Note the transitions from the old groups in a range, and return how far it got.

        It stops early when its tables could not take the 40 transitions that one group may add: 20 dominoes,
        each both ways round. The caller then gathers, and follows the rest.
        """
        for index in range(10):
            self.halves[index] = halves[index // 5][index % 5]
        thread = native.let_other_threads_run()
        while (
            start < end
            and self.transition_count < native.TRANSITIONS - 40
            and self.target_count < native.TARGETS - 40
        ):
            if 2 * (self.target_count + 40) > self.slots:
                self._double_slots()
            self._follow_group(start, ways, weight)
            start += 3 + self.old[start + 1]
        native.return_to_python(thread)
        return start

    def _follow_group(self, group: int, ways: int, weight: int) -> None:
        for domino in range(self.dominoes):
            if (self.old[group + 2] | self.barred) >> domino & 1:
                continue
            way, turned = self.kind[domino], tables.TURNED[self.kind[domino]]
            key = self._key_after(self.old[group], way) if ways >> way & 1 else -1
            other = self._key_after(self.old[group], turned) if ways >> turned & 1 and way != turned else -1
            # If both ways round leave the same state, one transition of twice the weight does for both.
            if key >= 0:
                self._add_transition(key, group, domino, 2 * weight if key == other else weight)
            if other >= 0 and other != key:
                self._add_transition(other, group, domino, weight)

    def _key_after(self, key: int, way: int) -> int:
        """The key once a domino is laid one way round, or -1 if that breaks a rule."""
        for side in range(2):
            at, value = 5 * side, way & 7 if side else way >> 3
            state = key >> self.halves[at + 1] & 255
            after = state_after(
                self.halves[at], state, value, self.halves[at + 2], self.halves[at + 3], self.halves[at + 4]
            )
            if after < 0:
                return -1
            key += (after - state) * bits.bit(self.halves[at + 1])
        return key

    def _double_slots(self) -> None:
        self.slots *= 2
        for slot in range(self.slots):
            self.target_at[slot] = 0
        for target in range(1, self.target_count):
            self.target_slots[target] = self._slot_of(self.target_keys[target])
            self.target_at[self.target_slots[target]] = target

    def _slot_of(self, key: int) -> int:
        slot = bits.scrambled(bits.scrambled(key)) & self.slots - 1
        while self.target_at[slot] and self.target_keys[self.target_at[slot]] != key:
            slot = slot + 1 & self.slots - 1
        return slot

    def _add_transition(self, key: int, group: int, domino: int, weight: int) -> None:
        slot = self._slot_of(key)
        target = self.target_at[slot]
        if not target:
            target = self.target_at[slot] = self.target_count
            self.target_count += 1
            self.target_keys[target], self.target_slots[target], self.last_transitions[target] = key, slot, 0
        at = 4 * self.transition_count
        self.transitions[at], self.transitions[at + 1] = self.last_transitions[target], group
        self.transitions[at + 2], self.transitions[at + 3] = domino, weight
        self.last_transitions[target] = at
        self.transition_count += 1
        self.work += 8

    def gather(self, most_entries: int, work: int) -> int:
        """Make the targets' groups until so much work is done. Return PAUSED, FINISHED or OVERFLOWED."""
        needed = 2 * (3 + most_entries)  # a target makes one group, and a second for what it carries
        if self.length + needed > self.cap:
            return native.OVERFLOWED
        if self.length + needed > self.new_room:
            room = min(2 * (self.length + needed), self.cap)
            self.new = native.longer_words(self.new, self.new_room, room)
            self.new_room = room
        work += self.work
        fits = True
        thread = native.let_other_threads_run()
        while fits and self.target_count > 1 and self.work < work and self.length + needed <= self.new_room:
            fits = self._make_group(self.target_count - 1)
            self._drop_target()
        native.return_to_python(thread)
        if not fits:
            return native.OVERFLOWED
        return native.PAUSED if self.target_count > 1 else native.FINISHED

    def _drop_target(self) -> None:
        self.target_count -= 1
        self.target_at[self.target_slots[self.target_count]] = 0
        if self.target_count == 1:
            self.transition_count = 1

    def _make_group(self, target: int) -> bool:
        """Add up all that leads to a target, and write it to the new layer. False if the sums could overflow.

        A digit has 36 bits, so the weights may add up to 27 bits. What exceeds a digit is carried to a group
        whose key has the next place.
        """
        touched = weights = 0
        at = self.last_transitions[target]
        while at:
            weights += self.transitions[at + 3]
            if weights < 1 << 27:
                touched = self._add_up(
                    self.transitions[at + 1], self.transitions[at + 2], self.transitions[at + 3], touched
                )
            at = self.transitions[at]
        key = self.target_keys[target]
        while touched:
            touched = self._write_digits(key, touched)
            key += bits.bit(56)
        return weights < 1 << 27

    def _add_up(self, group: int, domino: int, weight: int, touched: int) -> int:
        """Lay a domino in each entry of an old group that has it spare. Return the length of `touched`."""
        old, counts, touched_list = self.old, self.counts, self.touched
        laid, wanted = 1 << domino, self.earlier_twin[domino]
        end = group + 3 + old[group + 1]
        for index in range(group + 3, end):
            entry = old[index]
            # The domino is unused, and its earlier twin is used. If not, the masks make this add 0.
            fits = entry & (laid | wanted) == wanted
            used = (entry & 0xFFFFF | laid) & -fits
            touched_list[touched] = used
            touched += fits & (counts[used] == 0)
            counts[used] += (entry >> 20) * weight & -fits
        self.work += end - group
        return touched

    def _write_digits(self, key: int, touched: int) -> int:
        """Write the lowest digits as a group. Return how many counts have more."""
        end = self.length + 3
        common, carried = 0xFFFFF, 0
        for index in range(touched):
            used = self.touched[index]
            count = self.counts[used]
            if self.due and bits.size(self.due & ~used) > self.most_due:
                count = 0
            digit = count & bits.bit(36) - 1
            self.new[end] = digit << 20 | used
            end += digit != 0
            common &= used
            self.counts[used] = count >> 36
            self.touched[carried] = used
            carried += count >> 36 != 0
        if end > self.length + 3:
            self.new[self.length], self.new[self.length + 1] = key, end - self.length - 3
            self.new[self.length + 2] = common
            self.length = end
        return carried

    def total(self) -> int:
        """The count in a last layer, whose groups have one entry each."""
        total = 0
        for group in range(0, self.length, 4):
            digit, place = self.new[group + 3] >> 20, self.new[group] >> 56
            total += digit << 36 * place
        return total
