"""A hash table of positions already searched, and how many solutions each has.

The table is one array of words, `stride` to a slot:

    work saved (0 in an empty slot) | the key, `key_length` words | the count, `count_length` words

A key hashes to a bucket of four slots. When all four are taken, the entry that saves the least work is
replaced. Whole keys are compared, so a full table makes the search slower but never wrong.
"""

from pips.search.kernel import bits, native


class Memo:
    def __init__(self) -> None:
        self.table = native.new_words(1)
        self.slots = self.stored = 0  # with no slots, the memo is not in use
        self.cap = 0  # in words
        self.key_length = self.count_length = self.stride = 0

    def __dealloc__(self) -> None:
        native.release(self.table)

    def clear(self) -> None:
        if self.slots:
            self.table = native.renewed_words(self.table, 1)
            self.slots = self.stored = 0

    def make_room(self, key_length: int, count_length: int, entries: int) -> None:
        """Grow, up to the cap, so that this many more entries leave the table at most half full."""
        self.key_length, self.count_length = key_length, count_length
        self.stride = 1 + key_length + count_length
        slots = max(self.slots, 4)
        while slots < 2 * (self.stored + entries) and 2 * slots * self.stride <= self.cap:
            slots *= 2
        if slots == self.slots:
            return
        old, old_slots = self.table, self.slots
        self.table = native.new_words(slots * self.stride)
        self.slots, self.stored = slots, 0
        for slot in range(old_slots):
            entry = slot * self.stride
            if old[entry]:
                self.store(old, entry + 1, old, entry + 1 + key_length, old[entry])
        native.release(old)

    def _bucket(self, key: list[int], at: int) -> int:
        mixed = 0
        for index in range(at, at + self.key_length):
            mixed = bits.scrambled(mixed ^ key[index])
        # The number of slots is a power of two, so this mask gives a multiple of 4 below it.
        return (bits.scrambled(mixed) & self.slots - 4) * self.stride

    def recall(self, key: list[int], at: int, counts: list[int], count_at: int) -> bool:
        """Copy out the count stored under a key, if there is one."""
        entry = self._bucket(key, at)
        for _slot in range(4):
            if not self.table[entry]:
                return False
            difference = 0
            for index in range(self.key_length):
                difference |= self.table[entry + 1 + index] ^ key[at + index]
            if not difference:
                for index in range(self.count_length):
                    counts[count_at + index] = self.table[entry + 1 + self.key_length + index]
                return True
            entry += self.stride
        return False

    def store(self, key: list[int], at: int, counts: list[int], count_at: int, work: int) -> None:
        first = entry = self._bucket(key, at)
        for slot in range(1, 4):
            if self.table[first + slot * self.stride] < self.table[entry]:
                entry = first + slot * self.stride
        self.stored += self.table[entry] == 0
        self.table[entry] = work
        for index in range(self.key_length):
            self.table[entry + 1 + index] = key[at + index]
        for index in range(self.count_length):
            self.table[entry + 1 + self.key_length + index] = counts[count_at + index]
