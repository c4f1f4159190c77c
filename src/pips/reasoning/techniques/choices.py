"""The two steps that are not deductions: a free choice, and an answer taken from the search."""

from typing import NamedTuple

from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.core.numbering import Move


class Choice(NamedTuple):
    """The moves at one cell that were found to lead to a solution, and how many were found not to.

    With `nothing_forced`, there is no move anywhere on the board that every solution has.
    """

    workable: list[Move]
    failing: int
    nothing_forced: bool

    @property
    def cell(self) -> int:
        return self.workable[0][0]


class Lookup(NamedTuple):
    """A cell where the search was asked, and the move that every solution has there, if there is any."""

    cell: int
    move: Move | None


def choice(_: Knowledge, found: Choice) -> Finding:
    """If a puzzle has several solutions, different moves at one cell may each lead to one. Any of those will
    do, so the step takes one and names another.
    """
    return Finding(found, place=found.workable[0])


def search(_: Knowledge, lookup: Lookup) -> Finding:
    """When no argument gets further, the solver can still say which move every solution has at a cell, or
    that there is no solution. The step says that it rests on the solver's word.
    """
    return Finding(lookup, place=lookup.move, contradiction=lookup.move is None)
