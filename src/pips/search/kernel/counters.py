"""Exact counts of any size, without Python objects.

Each counter is `width` digits in base 2**48, lowest first. A search starts with one digit, and if
`overflowed` is set the engine starts it again with more.
"""

from pips.search.kernel import bits, native

# A 48-bit digit times a factor below 2**15 still fits in a word. No count reaches 200! × 4**200 × 2**200
# (each domino's place in the order, its direction and its way round), so 40 digits always suffice.
WIDEST = 40


class Counters:
    def __init__(self, length: int) -> None:
        self.digits = native.new_words(length * WIDEST)
        self.width = 1
        self.overflowed = False

    def __dealloc__(self) -> None:
        native.release(self.digits)

    def set(self, counter: int, value: int) -> None:
        self.digits[counter * self.width] = value
        for place in range(1, self.width):
            self.digits[counter * self.width + place] = 0

    def is_zero(self, counter: int) -> bool:
        for place in range(self.width):  # noqa: SIM110 (a generator would need the interpreter)
            if self.digits[counter * self.width + place]:
                return False
        return True

    def add(self, counter: int, other: int) -> None:
        carry = 0
        for place in range(self.width):
            carry += self.digits[counter * self.width + place] + self.digits[other * self.width + place]
            self.digits[counter * self.width + place] = carry & bits.bit(48) - 1
            carry >>= 48
        self.overflowed |= carry != 0

    def multiply(self, counter: int, factor: int) -> None:
        carry = 0
        for place in range(self.width):
            carry += self.digits[counter * self.width + place] * factor
            self.digits[counter * self.width + place] = carry & bits.bit(48) - 1
            carry >>= 48
        self.overflowed |= carry != 0

    def divide(self, counter: int, divisor: int) -> None:
        rest = 0
        for place in range(self.width - 1, -1, -1):
            rest = rest << 48 | self.digits[counter * self.width + place]
            self.digits[counter * self.width + place] = rest // divisor
            rest %= divisor

    def value(self, counter: int) -> int:
        total = self.digits[(counter + 1) * self.width - 1]
        for place in range(self.width - 2, -1, -1):
            total = total * 2**48 + self.digits[counter * self.width + place]
        return total
