"""The first two strengths of a hint: where to look, and the idea that stops short of the answer."""

from typing import NamedTuple

from pips.reasoning.core.arguments import Argument, Inference
from pips.reasoning.core.bitsets import EVEN, ODD
from pips.reasoning.techniques import ONLY_FIT
from pips.reasoning.wording.phrases import plurals
from pips.reasoning.wording.registry import WORDINGS, written
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


class Insight(NamedTuple):
    """Where to look and what to think. `say` has lit the cells, regions and dominoes that they point at."""

    places: list[str]
    idea: str
    say: Writer


class Focus(NamedTuple):
    """The name of an argument's subject, and the places to look for it."""

    name: str
    places: list[str]


def insight(proof: list[Inference]) -> Insight:
    """The idea of a proof's hardest step. The places are that step's, and then the cell where it ends."""
    hardest = max(reversed(proof), key=lambda inference: inference.technique.effort)
    say, idea = Writer(hardest.before, hardest.finding), WORDINGS[hardest.technique.name].idea
    name, places = focus(say, hardest.argument)
    idea = idea.format(name) if isinstance(idea, str) else idea(say, hardest.argument.subject)
    if proof[-1] is not hardest and proof[-1].technique is ONLY_FIT:
        places += focus(say, proof[-1].argument).places
    if not say.named_cells:
        # An idea about the tray names no cell, so light those that its step counts on.
        say.named_cells |= written(hardest).named_cells
    return Insight(list(dict.fromkeys(places)), idea, say)


def focus(say: Writer, argument: Argument) -> Focus:
    technique, subject, _ = argument
    match technique.subject_type:
        case "cell":
            return Focus(say.cell(subject), [_around(say, subject)])
        case "pair":
            return Focus(say.pair(*subject), [_around(say, cell) for cell in subject])
        case "pairs":
            return Focus(listed((say.pair(*pair) for pair in subject), "or"), [_around(say, subject[0][0])])
        case "cells":
            return Focus(say.cells(subject), [listed(dict.fromkeys(_around(say, cell) for cell in subject))])
        case "region":
            return Focus(say.region(subject), [say.region(subject)])
        case "regions":
            return Focus(listed(map(say.region, subject)), [listed(map(say.region, subject))])
        case "values":
            say.light_halves(subject)
            parity = {ODD: "the odd halves", EVEN: "the even halves"}
            halves = parity.get(subject) or f"the {plurals(subject, 'and')}"
            return Focus(halves, [f"{halves} in the tray"])
        case "domino":
            return Focus(say.dominoes(subject), ["the tray, for a domino with few places to go"])
        case "move":
            return Focus(say.cell(subject.cell), [_around(say, subject.cell)])
        case "shape":
            return Focus("the shape", ["the shape"])
        case "tray":
            return Focus("the whole tray", ["the whole tray"])


def _around(say: Writer, cell: int) -> str:
    """The cell's region, or the cell itself if it has no rule."""
    region = say.known.region_of[cell]
    return say.region(region) if region else say.cell(cell)
