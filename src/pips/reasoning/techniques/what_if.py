"""Suppose something, follow it to a contradiction, and so rule it out."""

from dataclasses import replace
from typing import Literal, NamedTuple

from pips.reasoning.core.arguments import Argument, Inference, replayed
from pips.reasoning.core.bitsets import ANY_VALUE, IS_SINGLE, first_values, turned
from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.core.numbering import Move


class Guess(NamedTuple):
    """That a domino lies on two cells, that a cell shows a value, or that two cells pair up.

    `bits` is the way that the domino lies, or the value.
    """

    about: Literal["domino", "value", "pair"]
    cell: int
    other: int = 0
    bits: int = 0

    def made(self, known: Knowledge) -> Finding | None:
        """The guess taken as true; None if it is settled already."""
        about, cell, other, bits = self
        if about == "value":
            if IS_SINGLE[known.values[cell]] or not known.values[cell] & bits:
                return None
            return Finding(self, dict.fromkeys(known.alike(cell), bits))
        if about == "pair":
            return Finding(self, joins=((cell, other),)) if other in known.partners[cell] else None
        return Finding(self, place=(cell, other, bits)) if known.fits(cell, other) & bits else None

    def denied(self, known: Knowledge) -> Finding:
        """The guess taken as false."""
        about, cell, other, bits = self
        if about == "value":
            return Finding(self, dict.fromkeys(known.alike(cell), ANY_VALUE & ~bits))
        if about == "pair":
            return Finding(self, walls=((cell, other),))
        return Finding(self, bans={(cell, other): bits})

    def agrees_with(self, move: Move) -> bool:
        first, second, way = move
        if second == self.cell:
            first, second, way = second, first, turned(way)
        if self.about == "value":
            return first == self.cell and first_values(way) == self.bits
        return (first, second) == (self.cell, self.other) and self.bits in (0, way)


class Refutation(NamedTuple):
    """What a what-if is aimed at: a guess, and the arguments that should take it to a contradiction."""

    guess: Guess
    chain: tuple[Argument, ...]

    @property
    def cell(self) -> int:
        return self.guess.cell


class WhatIf(NamedTuple):
    """A guess, the inferences that refute it, and other cells at which the same guess fails alike."""

    guess: Guess
    chain: list[Inference]
    also: list[int]


def what_if(known: Knowledge, refutation: Refutation) -> Finding | None:
    """Suppose that a domino lies somewhere, that a cell shows a value, or that two cells pair up. If the
    other techniques lead from there to a contradiction, the supposition is false.
    """
    guess, arguments = refutation
    if not (chain := _followed(known, guess, arguments)):
        return None
    # The cells of one sum are often interchangeable, and then one chain does for them all.
    region = known.region_of[guess.cell] if guess.about == "value" else None
    moves = [each.finding.place for each in chain]
    also = [
        cell
        for cell in (region.cells if region and region.adds_up else ())
        if cell != guess.cell
        and moves == [each.finding.place for each in _followed(known, guess._replace(cell=cell), arguments)]
    ]
    denial = guess.denied(known)
    values = denial.values | dict.fromkeys(also, ANY_VALUE & ~guess.bits)
    return replace(denial, facts=WhatIf(guess, chain, also), values=values)


def _followed(known: Knowledge, guess: Guess, arguments: tuple[Argument, ...]) -> list[Inference]:
    """The chain from a guess to a contradiction; nothing if these arguments don't get there."""
    supposed = guess.made(known)
    chain = replayed(known.after(supposed), arguments) if supposed else []
    return chain if chain and chain[-1].finding.contradiction else []
