"""Words for the arguments from the dominoes that can cover one cell."""

from pips.puzzle import Rule
from pips.reasoning.core.bitsets import DOUBLES, IS_SINGLE, VALUES, WITH_FIRST, kinds_of, turned
from pips.reasoning.core.knowledge import Pair
from pips.reasoning.core.numbering import Move
from pips.reasoning.techniques.fitting import NoPartner, Reserved
from pips.reasoning.wording.covering import (
    all_to_see,
    cannot_join,
    exclusions,
    fits_in_brief,
    needs,
    neighbours_noted,
    only_these_fit,
    situation,
    what_fits,
)
from pips.reasoning.wording.phrases import agree
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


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


def _only_fit_question(say: Writer, cell: int) -> str:
    if say.finding.contradiction:
        return only_fit(say, cell)
    return f"{all_to_see(say, cell)}. Which domino can cover {say.cell(cell)}, and which way round?"


@wording("only-fit", idea=_only_fit_idea, question=_only_fit_question)
def only_fit(say: Writer, cell: int) -> str:
    known, move = say.known, say.finding.place
    if move is None:
        return f"{what_fits(say, cell)}."
    _, other, way = move
    if len(known.open) == 2:
        return _last_domino(say, move)
    if len(known.partners[cell]) > 1:
        if known.suited(cell) != way or exclusions(say, cell, known.partners[cell]):
            return f"{situation(say, cell)}. {only_these_fit(say, cell)}, at {say.spot(move)}."
        return f"{_no_other_partner(say, cell, other)}, so it goes on {say.cell(other)}."
    seen = situation(say, cell)
    # "There" is enough if the reader can already tell which way round the domino lies.
    plain = way & DOUBLES or any(IS_SINGLE[known.values[each]] and each in say.quoted for each in move[:2])
    return f"{seen}. {only_these_fit(say, cell)} {'there' if plain else 'at ' + say.spot(move)}."


@wording("only-partner", idea="the dominoes left can join {} to only one of its neighbours.")
def only_partner(say: Writer, pair: Pair) -> str:
    cell, other = pair
    return f"{_no_other_partner(say, cell, other)}, so {say.cell(cell)} pairs with {say.cell(other)}."


@wording("no-fit", idea="none of the dominoes left suits both cells of {}.")
def no_fit(say: Writer, pair: Pair) -> str:
    return f"{cannot_join(say, pair[0], [pair[1]])}, so they are not a pair."


@wording(
    "other-half", idea="few dominoes can cover {}, and their halves limit what goes there and beside it."
)
def other_half(say: Writer, cell: int) -> str:
    return f"{what_fits(say, cell)}, so {say.outcome()}."


@wording("no-partner", idea="some numbers can't go on {}, because no neighbour would take the other half.")
def no_partner(say: Writer, facts: NoPartner) -> str:
    known, (cells, values) = say.known, facts
    ways = known.tray & WITH_FIRST[values]
    shown, halves = listed(VALUES[values], "or"), agree(ways.bit_count(), "half", "halves")
    clauses = []
    for cell in say.in_order(cells):
        others = neighbours_noted(say, cell, list(known.partners[cell]), ways)
        if barred := exclusions(say, cell, known.partners[cell], ways):
            others += f", as {barred}"
        clauses.append(f"from {say.cell(cell)} to {others}" if cells[1:] else f"on {others}")
    names = listed(say.alike_named(say.finding.values))
    return (
        f"a {shown} on {say.cells(cells, 'or')} would come from {say.dominoes(ways, 'or')}, "
        f"whose other {halves} can't go {', nor '.join(clauses)}. So {names} can't be {shown}."
    )


@wording("reserved", idea="only one domino can cover {}, so it is not free to go anywhere else.")
def reserved(say: Writer, facts: Reserved) -> str:
    reason, name = what_fits(say, facts.cells[0]), say.dominoes(facts.kinds)
    just_named = reason.removesuffix(" fits").endswith(name)
    return f"{reason}, so {'it' if just_named else name} goes nowhere else."


@wording("reserved-group", idea="{} compete for the same few dominoes, so those can go nowhere else.")
def reserved_group(say: Writer, facts: Reserved) -> str:
    reasons = "; ".join(fits_in_brief(say, cell) for cell in say.in_order(facts.cells))
    if say.finding.contradiction:
        return f"{reasons}: too few dominoes to go round."
    return f"{reasons}. So {say.dominoes(facts.kinds)} go nowhere else."


def _no_other_partner(say: Writer, cell: int, other: int) -> str:
    return cannot_join(say, cell, [near for near in say.known.partners[cell] if near != other])


def _last_domino(say: Writer, move: Move) -> str:
    cell, other, way = move
    if way & DOUBLES:
        return f"the last domino, {say.dominoes(way)}, fills {say.spot(move)}."
    for each, wrong_way in (cell, turned(way)), (other, way):
        if not wrong_way & WITH_FIRST[say.known.values[each]]:
            return f"{needs(say, each)}, so the last domino, {say.dominoes(way)}, goes at {say.spot(move)}."
    return f"{say.move((cell, other, turned(way)), 'is ruled out at')}, so it goes at {say.spot(move)}."
