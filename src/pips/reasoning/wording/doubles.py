"""Words for the arguments from doubles and twins."""

from pips.reasoning.core.bitsets import DOUBLES, first_values
from pips.reasoning.core.knowledge import Pair
from pips.reasoning.techniques.doubles import DoubleInside, OneDouble
from pips.reasoning.wording.phrases import all_alike
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


@wording("double-inside")
def double_inside(say: Writer, facts: DoubleInside) -> str:
    cell, region, doubles = facts
    name, any_double = say.about(region), doubles == say.known.tray & DOUBLES
    return (
        f"{say.cell(cell) if any_double else say.noted(cell)} can pair only within {name}, "
        f"so it takes a double: {say.dominoes(doubles, 'or')}. "
        f"The region {all_alike(first_values(doubles))}."
    )


@wording("one-double")
def one_double(say: Writer, facts: OneDouble) -> str:
    outside = f"can't also reach in from {say.cells({outer for _, outer in say.finding.bans}, 'or')}"
    if facts.inside:
        return f"{double_inside(say, facts.inside).removesuffix('.')}, and that double {outside}."
    within = f"{say.cell(facts.cell)} can pair only within {say.about(facts.region)}"
    return f"{within}, so it takes the region's double. That double {outside}."


@wording("twins")
def twins(say: Writer, forced: dict[Pair, int]) -> str:
    """`forced` gives, for each pair, the cell on which the second domino would have to lie."""
    ends = {(say.known.region_of[first], say.known.region_of[second]) for first, second in forced}
    like = [
        f"inside {say.region(near)}" if near is far else f"from {say.region(near)} to {say.region(far)}"
        for near, far in ends
        if near and far
    ]
    spots = listed((say.pair(*pair) for pair in forced), "or")
    second = f"a second one {listed(sorted(like), 'or')}, on {say.cells(set(forced.values()), 'or')}"
    return f"a domino on {spots} would force {second}, and the tray has no twins."
