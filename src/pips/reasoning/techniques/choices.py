"""The two steps that are not deductions: a free choice, and an answer taken from the search."""

from typing import NamedTuple

from pips.reasoning.core.knowledge import Finding, Knowledge, Pair
from pips.reasoning.core.numbering import Move


class Choice(NamedTuple):
    """A cell, and every move there that leads to a solution. The first is the one to take."""

    cell: int
    workable: tuple[Move, ...]


class Lookup(NamedTuple):
    """A cell where the search was asked, and every move there that leads to a solution."""

    cell: int
    workable: tuple[Move, ...]


def choice(known: Knowledge, found: Choice) -> Finding | None:
    """If a puzzle has several solutions, every move that is still open at a cell may lead to one. Then the
    player can't go wrong there, and the step takes any of them.
    """
    if known.count_moves(found.cell) != len(found.workable):
        return None
    return Finding(found, place=found.workable[0])


def search(known: Knowledge, lookup: Lookup) -> Finding:
    """When no short argument gets further, the solver can still say which of the moves at a cell lead to a
    solution. The step says how many do, and that it rests on the solver's word.
    """
    cell, workable = lookup
    if len(workable) < 2:
        return Finding(lookup, place=workable[0] if workable else None, contradiction=not workable)
    bans: dict[Pair, int] = {}
    for move in known.moves(cell):
        if move not in workable:
            bans[move[:2]] = bans.get(move[:2], 0) | move[2]
    return Finding(lookup, bans=bans)
