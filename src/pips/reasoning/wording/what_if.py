"""Words for a what-if: the supposition, each step that follows from it, and the conclusion."""

from pips.reasoning.core.bitsets import ANY_VALUE, LOWEST
from pips.reasoning.techniques.what_if import Guess, WhatIf
from pips.reasoning.wording.phrases import all_alike, value_phrase
from pips.reasoning.wording.registry import WORDINGS, wording
from pips.reasoning.wording.writer import Writer


@wording("what-if")
def what_if(say: Writer, facts: WhatIf) -> str:
    guess, chain, also = facts
    supposed = guess.made(say.known)
    assert supposed is not None
    first = Writer(say.known, supposed)
    first.markup = f"suppose {_supposition(first, guess)}."
    say.chain = [first]
    for inference in chain:
        each = Writer(inference.before, inference.finding)
        opening = "then " if inference is chain[0] else "but now " if inference is chain[-1] else ""
        each.markup = opening + WORDINGS[inference.technique.name].step(each, inference.finding.facts)
        say.chain.append(each)
    for each in say.chain:
        say.include(each)
    say.conclusion = f"so {_denial(say, guess)}."
    if also:
        say.conclusion += f" In the same way, {say.cells(also)} can't be {LOWEST[guess.bits]}."
    return " ".join([*(each.markup for each in say.chain), say.conclusion])


def _supposition(say: Writer, guess: Guess) -> str:
    about, cell, other, bits = guess
    if about == "value":
        return say.outcome()
    return f"one domino covers {say.pair(cell, other)}" if about == "pair" else say.move((cell, other, bits))


def _denial(say: Writer, guess: Guess) -> str:
    about, cell, other, bits = guess
    if about == "pair":
        return f"no domino covers {say.pair(cell, other)}"
    if about == "domino":
        return say.move((cell, other, bits), "can't go at")
    left, region = say.known.values[cell] & ~bits, say.known.region_of[cell]
    if region and len(say.known.alike(cell)) > 1:
        return f"{say.region(region)} {all_alike(left if left.bit_count() <= 2 else ANY_VALUE & ~bits)}"
    rest = f", and must be {value_phrase(left)}" if left.bit_count() <= 2 else ""
    return f"{say.cell(cell)} isn't {LOWEST[bits]}{rest}"
