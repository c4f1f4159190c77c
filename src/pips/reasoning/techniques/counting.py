"""Arguments from counting the halves in the tray against the cells that want them."""

from typing import NamedTuple

from pips.reasoning.core.bitsets import ANY_VALUE, IS_SINGLE, LOWEST, VALUES, first_values
from pips.reasoning.core.knowledge import Finding, Knowledge, narrowing
from pips.reasoning.techniques.supply import Claim, claims, unclaimed


class SpokenFor(NamedTuple):
    """The tray has `supply` halves with the `wanted` values, and the board needs `demand` of them.

    Each of the `sure` cells needs one, and the regions of the `claims` need the rest.
    """

    wanted: int
    supply: int
    demand: int
    sure: list[int]
    claims: list[Claim]


def none_left(known: Knowledge, _: None) -> Finding | None:
    """No open cell can show a value that has run out of the tray."""
    left = first_values(known.tray)
    return narrowing(known, dict.fromkeys(known.open, left), left)


def spoken_for(known: Knowledge, wanted: int) -> Finding | None:
    """If some cells and regions need every half of a value, no other cell has one. For example, a sum of 11
    on two cells needs a 6, so if the tray has one 6, it goes there.
    """
    if IS_SINGLE[wanted] and unclaimed(known)[LOWEST[wanted]] > 0:
        return None
    supply = sum(known.halves[value] for value in VALUES[wanted])
    found, singles = claims(known, wanted)
    sure = [cell for cell in singles if not known.values[cell] & ~wanted]
    demand = len(sure) + sum(claim.fewest for claim in found)
    if demand < supply or not demand:
        return None
    facts = SpokenFor(wanted, supply, demand, sure, [claim for claim in found if claim.fewest])
    if demand > supply:
        return Finding(facts, contradiction=True)
    others = [cell for cell in singles if known.values[cell] & ~wanted]
    for claim in found:
        undecided = [cell for cell in claim.cells if known.values[cell] & ~wanted]
        if len(claim.cells) - len(undecided) == claim.fewest:
            others += undecided
    return narrowing(known, dict.fromkeys(others, ANY_VALUE & ~wanted), facts)


def odd_halves(known: Knowledge, wanted: int) -> Finding | None:
    """An odd sum needs at least one odd half, and an even sum on three cells at least one even half. If such
    needs use up the odd (or even) halves, no other cell has one.
    """
    return spoken_for(known, wanted)


def highs_and_lows(known: Knowledge, wanted: int) -> Finding | None:
    """Big totals need high halves, and small totals low ones: 10 on two cells needs two halves of 4 or more.
    If such needs use up all the high (or low) halves, no other cell has one.
    """
    return spoken_for(known, wanted)
