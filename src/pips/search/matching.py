"""Bipartite matching: of cells with their neighbours, or of cells with the dominoes that could cover them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from pips.search.kernel import tables
from pips.search.remainder import Remainder, ways_in

_Item = TypeVar("_Item")


def pair_up(
    options: Mapping[_Item, Sequence[_Item]],
) -> tuple[dict[_Item, _Item], list[tuple[set[_Item], set[_Item]]]]:
    """Each cell's partner in a largest pairing, given the cells that each may pair with.

    For each cell left over it also gives the reason, as two sets: some cells, and all their possible
    partners, who are one too few. Hall's theorem says that such sets always exist.
    """
    partner: dict[_Item, _Item] = {}

    def find_partner(cell: _Item, tried: set[_Item]) -> bool:
        """Take a free partner, or else one whose present partner can find another."""
        for other in sorted(options[cell], key=partner.__contains__):
            if other not in tried:
                tried.add(other)
                if other not in partner or find_partner(partner[other], tried):
                    partner[cell], partner[other] = other, cell
                    return True
        return False

    shortfalls = []
    for cell in options:
        tried: set[_Item] = set()
        if cell not in partner and not find_partner(cell, tried):
            shortfalls.append(({cell, *(partner[other] for other in tried)}, tried))
    return partner, shortfalls


def lacks_dominoes(remainder: Remainder) -> bool:
    """Whether some cells have too few dominoes that could cover them.

    A domino covers one dark square of a chessboard and one light, so each dark cell needs a domino of its
    own, and so does each light cell.
    """
    kinds, _, edges = remainder
    for colour in (0, 1):
        ways: dict[int, int] = {}
        for edge in edges:
            ways[edge[colour]] = ways.get(edge[colour], 0) | edge[2]
        fitting = {cell: {tables.KIND[way] for way in ways_in(fit)} for cell, fit in ways.items()}
        # Dominoes get negative numbers, so that none is taken for a cell.
        options = {
            cell: [~at for at, kind in enumerate(kinds) if kind in fit] for cell, fit in fitting.items()
        }
        if pair_up(options)[1]:
            return True
    return False
