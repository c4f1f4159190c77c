"""Arguments from the places where one domino can go."""

from functools import lru_cache
from typing import NamedTuple

from pips.reasoning.core.bitsets import DOUBLES, first_values, turned, union
from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.core.numbering import Move


class Places(NamedTuple):
    """A kind of domino, and every move that could place it."""

    kind: int
    moves: list[Move]

    @property
    def common_cells(self) -> list[int]:
        return sorted(set.intersection(*({first, second} for first, second, _ in self.moves)))


def last_home(known: Knowledge, kind: int) -> Finding | None:
    """Every domino must be used. So a domino that fits in only one place goes there, and one that fits
    nowhere is a dead end. Two copies of a domino need two places.
    """
    copies, moves = known.copies.get(kind, 0), places_of(known, kind)
    if not copies or len(moves) > copies:
        return None
    if len(moves) < copies:
        return Finding(Places(kind, moves), contradiction=True)
    return Finding(Places(kind, moves), place=moves[0])


def pinned_domino(known: Knowledge, kind: int) -> Finding | None:
    """If every place where a domino fits includes the same cell, the domino covers that cell. No other
    domino can, and the cell shows one of its halves.
    """
    moves = places_of(known, kind)
    if kind not in known.copies or not 1 < len(moves) <= 4:
        return None
    places = Places(kind, moves)
    common, ways = places.common_cells, kind | turned(kind)
    bans = {
        (cell, other): fitting & ~ways
        for cell in common
        for other, fitting in known.options(cell).items()
        if fitting & ~ways
    }
    values = {
        cell: first_values(union(way if first == cell else turned(way) for first, _, way in moves))
        for cell in common
    }
    values = {cell: shown for cell, shown in values.items() if known.values[cell] & ~shown}
    if not bans and not values:
        return None
    return Finding(places, values, bans, joins=((common[0], common[1]),) if len(common) == 2 else ())


def places_of(known: Knowledge, kind: int) -> list[Move]:
    """Each place where a domino fits, from the cell that takes its lower half."""
    double = kind & DOUBLES
    return [
        (cell, other, kind)
        for cell, other, ways in _all_options(known)
        if ways & kind and (cell < other or not double)
    ]


@lru_cache(maxsize=1)
def with_few_places(known: Knowledge) -> list[int]:
    """The dominoes with at most four places to go, and those with so many copies that five may be too few."""
    # All kinds are counted at once: `twice` has the bit of each kind that has fitted at least two places.
    once = twice = thrice = four = five = 0
    for cell, other, ways in _all_options(known):
        fitting = ways if cell < other else ways & ~DOUBLES
        five, four, thrice = five | four & fitting, four | thrice & fitting, thrice | twice & fitting
        twice, once = twice | once & fitting, once | fitting
    return [kind for kind, copies in known.copies.items() if not kind & five or copies > 4]


@lru_cache(maxsize=1)
def _all_options(known: Knowledge) -> list[tuple[int, int, int]]:
    """Each pair of cells, once from each end, with the ways that fit there."""
    return [(cell, other, ways) for cell in known.open for other, ways in known.options(cell).items()]
