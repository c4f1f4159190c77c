"""The first two strengths of a hint: where to look, and the idea that stops short of the answer."""

from typing import NamedTuple

from pips.puzzle import Rule
from pips.reasoning.core.arguments import Argument, Inference
from pips.reasoning.core.bitsets import DOUBLES, EVEN, IS_SINGLE, ODD, kinds_of
from pips.reasoning.techniques import ONLY_FIT
from pips.reasoning.techniques.what_if import Refutation
from pips.reasoning.wording.phrases import plurals
from pips.reasoning.wording.registry import Words, written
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
    say, idea = Writer(hardest.before, hardest.finding), IDEAS[hardest.technique.name]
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


def _only_fit_idea(say: Writer, cell: int) -> str:
    known, name = say.known, say.cell(cell)
    others, region = list(known.partners[cell]), known.region_of[cell]
    if not known.options(cell):
        return f"none of the dominoes left can cover {name}."
    if len(known.open) == 2:
        return "one domino is left, so all that remains is to see which way round it goes."
    if region and region.rule is not Rule.UNEQUAL and {known.region_of[each] for each in others} == {region}:
        need = "be a double" if known.inside(cell, others[0]) == DOUBLES else "suit its total"
        return f"the domino on {name} lies wholly inside {say.region(region)}, so it must {need}."
    if kinds_of(known.suited(cell)).bit_count() == 1:
        article = "the" if IS_SINGLE[known.values[cell]] else "a"
        return f"only one domino has {article} number that {name} needs."
    if len(others) == 1:
        return f"{name} has just one neighbour to pair with, and only one domino suits both."
    return f"try {name} with each of its neighbours: only one domino suits any of them."


def _idea(say: Writer, refutation: Refutation) -> str:
    start, trouble = say.cell(refutation.cell), focus(say, refutation.chain[-1]).name
    return f"there are few possibilities at {start}, and one of them soon runs into trouble with {trouble}."


IDEAS: dict[str, str | Words] = {
    "broken-rule": "{} can no longer be met.",
    "shared-exit": "every way to cover {} leads into the same equal region.",
    "either-way": "there are few ways to go at {}, and they have something in common.",
    "either-place": "{} has few places to go, and they have something in common.",
    "choice": "more than one move works at {}, so you are free to choose.",
    "search": "no short argument was found here, so this takes trial and error at {}.",
    "none-left": "some numbers have run out of the tray.",
    "spoken-for": "count {}: the board has a use for every one.",
    "odd-halves": "count {}: the sums have a use for every one.",
    "highs-and-lows": "count {}: the board has a use for every one.",
    "double-inside": "{} can pair only inside its equal region, so it must be half of a double.",
    "one-double": "{} needs its region's double, so that double can go nowhere else.",
    "double-needed": "{} can't be filled without a double inside it.",
    "twins": "a domino across {} would force an identical one beside it.",
    "enough-halves": "not every number has enough halves to fill {}.",
    "one-count": "{} draw on the same tray, and there are few ways to share it out.",
    "usable-halves": "a half can go in {} only if the rest of its domino has somewhere to go.",
    "only-fit": _only_fit_idea,
    "only-partner": "the dominoes left can join {} to only one of its neighbours.",
    "no-fit": "none of the dominoes left suits both cells of {}.",
    "other-half": "few dominoes can cover {}, and their halves limit what goes there and beside it.",
    "no-partner": "some numbers can't go on {}, because no neighbour would take the other half.",
    "reserved": "only one domino can cover {}, so it is not free to go anywhere else.",
    "reserved-group": "{} compete for the same few dominoes, so those can go nowhere else.",
    "only-neighbour": "{} has just one neighbour left to pair with.",
    "corridor": "the shape alone fixes a whole run of dominoes, starting from {}.",
    "narrow-neck": "count the cells on one side of {}: dominoes can't fill an odd number.",
    "cut-off": "a domino across {} would leave cells that can't all be paired up.",
    "untileable": "the open cells can't all be paired up.",
    "joint-fit": "{} share a rule, and very few sets of dominoes can cover them together.",
    "joint-halves": "{} share a rule, and very few sets of dominoes can cover them together.",
    "last-home": "every domino has to go somewhere, and there is hardly any room for {}.",
    "pinned-domino": "every place where {} fits has a cell in common.",
    "nowhere-else": "count {}: each must go somewhere, and there is little room for them.",
    "tight-sum": "{} leaves its cells very little room.",
    "make-ups": "with the halves that are left, {} can be made in very few ways.",
    "apart": "the cells of {} lie on different dominoes, which limits what they can show.",
    "best-halves": "even the best halves left give {} little to spare.",
    "inside-sum": "a domino on {} must leave a total that the rest of its region can supply.",
    "third-half": "{} takes a whole domino and one more half, and the dominoes left have few totals.",
    "total": "add up the pips in the tray, and see what the sums leave for the other cells.",
    "total-make-ups": "add up the pips in the tray: what the sums leave can be shared out in very few ways.",
    "what-if": _idea,
}
