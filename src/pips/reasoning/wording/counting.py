"""Words for the arguments from counting the halves in the tray."""

from pips.reasoning.core.bitsets import ANY_VALUE, EVEN, IS_SINGLE, ODD, VALUES, union
from pips.reasoning.techniques.counting import SpokenFor
from pips.reasoning.wording.phrases import agree, joined, number, plurals, several, value_phrase
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.supply import claimant
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


@wording("none-left")
def none_left(say: Writer, left: int) -> str:
    values, cells = say.known.values, say.finding.values
    for cell in cells:
        if not values[cell] & left:
            return f"{say.cell(cell)} {say.must_be(cell)}, and the tray has no {plurals(values[cell])} left."
    gone = union(values[cell] for cell in cells) & ~left
    settled = [cell for cell in cells if IS_SINGLE[values[cell] & left]]
    clauses = [f"no open cell is {listed(VALUES[gone], 'or')}"] if len(settled) < len(cells) else []
    clauses += [say.outcome_for(settled)] if settled else []
    return f"the tray has no {plurals(gone)} left, so {joined(clauses)}."


@wording("spoken-for")
@wording("odd-halves")
@wording("highs-and-lows")
def spoken_for(say: Writer, facts: SpokenFor) -> str:
    wanted, supply, demand, sure, claims = facts
    say.light_halves(wanted)
    has = f"the tray has {'only ' if supply else ''}{_halves(supply, wanted)}"
    owners = [*say.groups(sure), *(claimant(say, claim) for claim in claims)]
    # A shortage follows a move, real or supposed, which may have laid some of the halves that are meant.
    still = "still " * (demand > supply and len(say.known.open) < len(say.known.board.cells))
    has += " left" * bool(still)
    if all(claim.fewest == 1 for claim in claims) or len(owners) == 1:
        need = f"{listed(owners)} {still}{agree(len(owners), 'needs', 'need')}"
        every = {1: "it", 2: "both"}.get(supply, "them all")
        taken = f"{need} {number(demand) if demand > supply else every}"
    else:
        shares = [f"{number(len(sure))} for {listed(say.groups(sure))}"] if sure else []
        shares += [f"{number(claim.fewest)} for {claimant(say, claim)}" for claim in claims]
        taken = f"{number(demand) if demand > supply else 'all'} are {still}needed: {joined(shares)}"
    return f"{has}, and {taken}." + ("" if demand > supply else f" So {_the_rest(say, wanted)}.")


def _halves(count: int, wanted: int) -> str:
    """`three 6s`, `two odd halves`, `four halves of 5 or more`."""
    if IS_SINGLE[wanted] or wanted in (ODD, EVEN):
        return several(count, value_phrase(wanted) + ("" if IS_SINGLE[wanted] else " half"))
    shown = VALUES[wanted]
    return f"{several(count, 'half')} of {f'{shown[0]} or more' if shown[0] else f'{shown[-1]} or less'}"


def _the_rest(say: Writer, wanted: int) -> str:
    """The conclusion for all the other cells, and any cell that it settles."""
    rest = f"every other cell is {value_phrase(ANY_VALUE & ~wanted)}"
    if IS_SINGLE[wanted]:
        rest = f"no other cell is {value_phrase(wanted)}"
    settled = [cell for cell in say.finding.values if IS_SINGLE[say.known.values[cell] & ~wanted]]
    return f"{rest}, and {say.outcome_for(settled)}" if settled else rest
