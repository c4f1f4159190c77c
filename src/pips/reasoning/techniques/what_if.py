"""Suppose something, follow it to a contradiction, and so rule it out."""

from dataclasses import replace
from typing import Literal, NamedTuple

from pips.reasoning.engine.bitsets import ANY_VALUE, IS_SINGLE, LOWEST, first_values, turned
from pips.reasoning.engine.knowledge import Finding, Knowledge
from pips.reasoning.engine.numbering import Move
from pips.reasoning.engine.phrases import Voice, all_alike, value_phrase
from pips.reasoning.engine.proof import Argument, Link, replayed
from pips.reasoning.techniques import Technique


class Guess(NamedTuple):
    """That a domino lies somewhere, that a cell shows a value, or that two cells pair up."""

    about: Literal["domino", "value", "pair"]
    cell: int
    other: int = 0
    bits: int = 0

    def made(self, known: Knowledge) -> Finding | None:
        """The guess taken as true; None if it is settled already."""
        cell, other, bits = self.cell, self.other, self.bits
        if self.about == "value":
            if IS_SINGLE[known.values[cell]] or not known.values[cell] & bits:
                return None
            return Finding(lambda say: f"suppose {say.outcome()}.", dict.fromkeys(known.alike(cell), bits))
        if self.about == "pair":
            if other not in known.links[cell]:
                return None
            return Finding(
                lambda say: f"suppose one domino covers {say.pair(cell, other)}.", joins=((cell, other),)
            )
        if not known.fits(cell, other) & bits:
            return None
        return Finding(lambda say: f"suppose {say.move((cell, other, bits))}.", place=(cell, other, bits))

    def denied(self, known: Knowledge) -> Finding:
        cell, other, bits = self.cell, self.other, self.bits
        if self.about == "value":
            return Finding(
                lambda say: f"so {_without_value(say, cell, bits)}.",
                dict.fromkeys(known.alike(cell), ANY_VALUE & ~bits),
            )
        if self.about == "pair":
            return Finding(
                lambda say: f"so no domino covers {say.pair(cell, other)}.", walls=((cell, other),)
            )
        verb = "can't go at"
        return Finding(lambda say: f"so {say.move((cell, other, bits), verb)}.", bans={(cell, other): bits})

    def agrees_with(self, move: Move) -> bool:
        first, second, lie = move
        if second == self.cell:
            first, second, lie = second, first, turned(lie)
        if self.about == "value":
            return first == self.cell and first_values(lie) == self.bits
        return (first, second) == (self.cell, self.other) and self.bits in (0, lie)


class Trial(NamedTuple):
    guess: Guess
    chain: tuple[Argument, ...]

    @property
    def cell(self) -> int:
        return self.guess.cell


def what_if(known: Knowledge, trial: Trial) -> Finding | None:
    """If supposing something leads step by step to a contradiction, it is false."""
    guess = trial.guess
    if not (chain := _followed(known, guess, trial.chain)):
        return None
    # Cells of one region are often interchangeable, and then one chain does for them all.
    area = known.area_of[guess.cell] if guess.about == "value" else None
    mates = [cell for cell in area.cells if cell != guess.cell] if area and area.adds_up else []
    moves = [link.finding.place for link in chain]
    mates = [
        cell
        for cell in mates
        if moves == [link.finding.place for link in _followed(known, guess._replace(cell=cell), trial.chain)]
    ]
    denial = guess.denied(known)

    def tell(say: Voice) -> str:
        sentences = [say.aside(known, guess.made(known) or denial)]
        for link in chain:
            opening = "then " if link is chain[0] else "but now " if link is chain[-1] else ""
            sentences.append(say.aside(link.before, link.finding, opening))
        also = [f"in the same way, {say.cells(mates)} can't be {LOWEST[guess.bits]}."] if mates else []
        say.conclusion = " ".join([denial.tell(say), *also])
        return " ".join([*sentences, say.conclusion])

    return replace(denial, tell=tell, values=denial.values | dict.fromkeys(mates, ANY_VALUE & ~guess.bits))


def _followed(known: Knowledge, guess: Guess, arguments: tuple[Argument, ...]) -> list[Link]:
    """The chain from a guess to a contradiction; nothing if these arguments don't get there."""
    supposed = guess.made(known)
    chain = replayed(known.after(supposed), arguments) if supposed else []
    return chain if chain and chain[-1].finding.absurd else []


WHAT_IF = Technique("what-if", 10, what_if, "move", kind="what-if")


def _without_value(say: Voice, cell: int, value: int) -> str:
    left, area = say.known.values[cell] & ~value, say.known.area_of[cell]
    if area and len(say.known.alike(cell)) > 1:
        return f"{say.region(area)} {all_alike(left if left.bit_count() <= 2 else ANY_VALUE & ~value)}"
    rest = f", and must be {value_phrase(left)}" if left.bit_count() <= 2 else ""
    return f"{say.cell(cell)} isn't {LOWEST[value]}{rest}"
