"""Arguments of odd and even that need the board's shape too.

Say that every domino has an even total, and the sums on one island add up to an odd number. No count of
halves shows that, since the halves could be shared out if the dominoes were cut in two.

Give each possible move an unknown: 1 if it is made, and 0 if not. Every cell is covered once, every domino is
used, every sum is met and the cells of an equal region match. Each of those is a linear equation in the
unknowns. If the equations have no solution even modulo 2, the puzzle has none.
"""

from collections import defaultdict
from itertools import count

from pips.search.kernel import native, tables
from pips.search.remainder import Remainder, ways_in


def breaks_parity(remainder: Remainder) -> bool:
    """Solve the equations modulo 2, by Gaussian elimination.

    Each equation is one bit. A move flips the bits of the equations that it appears in, and `wanted` has the
    bits of those whose right-hand side is odd. So the question is whether some moves XOR to `wanted`.
    """
    kinds, cells, edges = remainder
    numbers = count()
    equation: dict[object, int] = defaultdict(lambda: 1 << next(numbers))
    wanted = 0
    for kind in kinds:
        wanted ^= equation["domino", kind]
    flips = []  # by cell and value: the equations in which that half appears
    first_cells: dict[int, int] = {}
    for cell, (region, rule, _values, low, high) in enumerate(cells):
        wanted ^= equation["cell", cell]
        flips.append([equation["cell", cell]] * 7)
        first = first_cells.setdefault(region, cell)
        if rule == native.TOTAL and low == high:
            wanted ^= equation["sum", region] if first == cell and low % 2 else 0
            for value in (1, 3, 5):
                flips[cell][value] ^= equation["sum", region]
        elif rule == native.EQUAL and first != cell:
            for value in range(7):
                flips[cell][value] ^= equation["same", cell, value]
                flips[first][value] ^= equation["same", cell, value]

    basis: dict[int, int] = {}  # combinations of moves, by their highest bit

    def reduced(flipped: int) -> int:
        while (top := flipped.bit_length()) in basis:
            flipped ^= basis[top]
        return flipped

    for dark, light, ways in edges:
        for way in ways_in(ways):
            move = equation["domino", tables.KIND[way]] ^ flips[dark][way >> 3] ^ flips[light][way & 7]
            if rest := reduced(move):
                basis[rest.bit_length()] = rest
    return reduced(wanted) != 0
