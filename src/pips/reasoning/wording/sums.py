"""Words for the arguments from one region's total."""

from pips.puzzle import Rule
from pips.reasoning.core.bitsets import ANY_VALUE, HIGHEST, LOWEST, VALUES, kinds_of, union, value_set
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques.sums import (
    InsideSum,
    MakeUps,
    Sums,
    ThirdHalf,
    TightSum,
    sums_from,
)
from pips.reasoning.techniques.supply import fewest_set_aside
from pips.reasoning.wording.phrases import agree, goal, number, range_phrase, several
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.supply import set_aside
from pips.reasoning.wording.writer import Writer
from pips.wording import listed

_MOST_NAMED = 4


@wording("tight-sum")
def tight_sum(say: Writer, facts: TightSum) -> str:
    region, least, most = facts
    cells, _, low, high = say.known.rest(region)
    need = need_of(say, region)
    if say.finding.contradiction:
        limit = f"give at most {most}" if most < low else f"give at least {least}"
        return f"{need}, and they {limit if most < low or least > high else 'cannot make that'}."
    margin = "" if len(cells) == 2 else _margin(say, facts)
    return f"{need}{margin}, so {say.outcome(cells)}."


@wording("make-ups")
def make_ups(say: Writer, facts: MakeUps) -> str:
    region, values, free, sums = facts
    _, _, low, high = say.known.rest(region)
    halves, taken = fewest_set_aside(say.known, free, lambda halves: sums_from(halves, values, low, high))
    # What is known of the cells is said only if cells that could show anything would give another answer.
    loose = sums_from(halves, (ANY_VALUE,) * len(values), low, high)
    noted = loose is None or loose.make_ups != sums.make_ups or len(set(sums.values)) > 1
    need, aside = need_of(say, region, noted=noted), set_aside(say, region, taken)
    if not sums.make_ups:
        return f"{need}, and {aside}the halves left can't make that."
    say.light_halves(union(sums.values))
    # If each cell may be any part of any make-up, the make-ups say it all.
    plain = set(sums.values) == {value_set(part for parts in sums.make_ups for part in parts)}
    ending = "" if plain else f", so {say.outcome()}"
    return f"{need}. {aside}the tray offers only {_added_up(sums)}{ending}."


@wording("inside-sum")
def inside_sum(say: Writer, facts: InsideSum) -> str:
    region, pair, others, too_small, limit = facts
    name, ways = say.about(region), say.finding.bans[pair]
    rest = say.all_noted(others) if len(others) <= 2 else f"its other {several(len(others), 'cell')}"
    gives = f"{agree(len(others), 'gives', 'give')} at {'most' if too_small else 'least'} {limit}"
    bound = f"at least {region.low - limit}" if too_small else f"at most {region.high - limit}"
    out = f", which rules out {say.dominoes(ways)} there" if kinds_of(ways).bit_count() <= _MOST_NAMED else ""
    return (
        f"{name} needs {goal(region)}, and {rest} {gives}. "
        f"So a domino on {say.pair(*pair)} must total {bound}{out}."
    )


@wording("third-half")
def third_half(say: Writer, facts: ThirdHalf) -> str:
    region, inner, third, barred = facts
    hopeless, shown = say.finding.contradiction, listed(VALUES[barred], "or")
    if not third:
        outside = say.cells({other for _, other in say.finding.bans}, "or")
        ending = f"a domino from {outside} can't bring in a {shown}"
    elif hopeless:
        ending = f"nothing is left for {say.cells(third)}"
    else:
        ending = f"{say.cells(third)} can't be {shown}"
    pairs = f"{say.cell(inner)} must pair with {say.cells(say.known.partners[inner], 'or')}"
    totals = listed((say.known.rest(region).low - value for value in VALUES[barred]), "or")
    return (
        f"{need_of(say, region, noted=hopeless)}, and {pairs}. No domino left totals {totals}, so {ending}."
    )


def need_of(say: Writer, region: RuledRegion, *, noted: bool = True) -> str:
    """`region C needs 6 more from r1c3 (5 or 6) and r2c3`. Unless `noted`, the brackets are left out."""
    known = say.known
    cells, _, low, high = known.rest(region)
    whole, name = len(cells) == len(region.cells), say.about(region)
    more = f"{range_phrase(low, None if region.rule is Rule.GREATER else high)} more"
    marked = [cell for cell in cells if noted and known.stated[cell] != ANY_VALUE]
    if not marked:
        source = several(len(cells), "cell") if whole else say.cells(cells)
    elif len(marked) == len(cells):
        source = say.all_noted(cells)
    else:
        source = listed(say.noted(cell) if cell in marked else say.cell(cell) for cell in say.in_order(cells))
    return f"{name} needs {goal(region) if low == region.low else more} from {source}"


def _added_up(sums: Sums) -> str:
    """`2+6 or 4+4`."""
    return listed(("+".join(map(str, parts)) for parts in sums.make_ups), "or")


def _margin(say: Writer, facts: TightSum) -> str:
    """Why a total is tight, as a further sentence; nothing if that goes without saying."""
    region, least, most = facts
    cells, values, low, high = say.known.rest(region)
    if most == low or least == high:
        plain = set(values) == {ANY_VALUE} or high == 0
        return "" if plain else f". That is the {'most' if most == low else 'least'} they can give"
    changed = say.finding.values
    raised = [cell for cell in changed if not changed[cell] >> LOWEST[say.known.values[cell]] & 1]
    end, bound, word = (HIGHEST, most, "most") if raised else (LOWEST, least, "least")
    if not bound:
        return ""
    first = (raised or list(changed))[0]
    others = f"at {word} {bound - end[say.known.values[first]]}"
    if len(set(values)) == 1:
        return f". Any {number(len(cells) - 1)} of them give {others}"
    if len(changed) == 1:
        return f". Without {say.cell(first)} it gets {others}"
    spare = most - low if raised else high - least
    return f". They give at {word} {bound}, which leaves only {spare} to spare"
