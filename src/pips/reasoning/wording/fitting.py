"""Words for the arguments from the dominoes that can cover one cell."""

from pips.reasoning.core.bitsets import DOUBLES, IS_SINGLE, VALUES, WITH_FIRST, turned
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


def _only_fit_question(say: Writer, cell: int) -> str:
    if say.finding.contradiction:
        return only_fit(say, cell)
    way_round = "" if say.known.covers(cell) & DOUBLES else ", and which way round"
    return f"{all_to_see(say, cell)}. Which domino can cover {say.cell(cell)}{way_round}?"


@wording("only-fit", question=_only_fit_question)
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


@wording("only-partner")
def only_partner(say: Writer, pair: Pair) -> str:
    cell, other = pair
    return f"{_no_other_partner(say, cell, other)}, so {say.cell(cell)} pairs with {say.cell(other)}."


@wording("no-fit")
def no_fit(say: Writer, pair: Pair) -> str:
    return f"{cannot_join(say, pair[0], [pair[1]])}, so they are not a pair."


@wording("other-half")
def other_half(say: Writer, cell: int) -> str:
    return f"{what_fits(say, cell)}, so {say.outcome()}."


@wording("no-partner")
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


@wording("reserved")
def reserved(say: Writer, facts: Reserved) -> str:
    reason, name = what_fits(say, facts.cells[0]), say.dominoes(facts.kinds)
    just_named = reason.removesuffix(" fits").endswith(name)
    return f"{reason}, so {'it' if just_named else name} goes nowhere else."


@wording("reserved-group")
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
