"""Words for a region whose rule can't be met."""

from pips.limits import MAX_PIPS
from pips.puzzle import Rule
from pips.reasoning.core.bitsets import ANY_VALUE, IS_SINGLE, LOWEST, between, union
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.wording.phrases import goal, range_phrase, several
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


@wording("broken-rule")
def broken_rule(say: Writer, region: RuledRegion) -> str:
    fault = _sum if region.adds_up else _equal if region.rule is Rule.EQUALS else _unequal
    return f"{say.about(region)} {fault(say, region)}."


def _sum(say: Writer, region: RuledRegion) -> str:
    cells, _, low, high = say.known.rest(region)
    has = region.low - low
    if not cells:
        return f"totals {has} but must be {goal(region)}"
    if high < 0:
        return f"must total {goal(region)} but has {has} already"
    total = range_phrase(low, None if region.rule is Rule.GREATER else high) + (" more" if has else "")
    # What is known of the cells is worth saying only if cells that could show anything would be enough.
    in_reach = between(low - MAX_PIPS * (len(cells) - 1), high)
    limited = in_reach and any(say.known.stated[cell] != ANY_VALUE for cell in cells)
    source = say.all_noted(cells) if limited else several(len(cells), "cell")
    return f"needs {total}, which {source} can't give"


def _equal(say: Writer, region: RuledRegion) -> str:
    values = say.known.values
    clashing, left = [], ANY_VALUE
    for cell in sorted(region.cells, key=lambda cell: values[cell].bit_count()):
        if left & ~values[cell]:
            clashing.append(f"{say.cell(cell)} {say.must_be(cell)}")
            left &= values[cell]
    return f"can't be all equal, since {listed(clashing)}"


def _unequal(say: Writer, region: RuledRegion) -> str:
    values = say.known.values
    settled = [cell for cell in region.cells if IS_SINGLE[values[cell]]]
    for cell in settled:
        if len(same := [other for other in settled if values[other] == values[cell]]) > 1:
            return f"must be all different, yet {say.cells(same)} are {LOWEST[values[cell]]}s"
    used = union(values[cell] for cell in settled)
    starved = next(cell for cell in say.known.unknown(region.cells) if not values[cell] & ~used)
    return f"must be all different, which leaves nothing for {say.noted(starved)}"
