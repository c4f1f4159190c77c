"""Words for the arguments from the halves that equal regions need."""

from pips.reasoning.core.bitsets import ANY_VALUE, DOUBLES, IS_SINGLE, VALUES, WITH_FIRST, union
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques.equal import (
    EnoughHalves,
    OneCount,
    UsableHalves,
    exits_of,
    shared_out,
    with_enough,
)
from pips.reasoning.techniques.supply import fewest_set_aside, unclaimed
from pips.reasoning.wording.phrases import agree, all_alike, joined, number, plurals, several, value_note
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.supply import set_aside
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


@wording("enough-halves")
def enough_halves(say: Writer, facts: EnoughHalves) -> str:
    known, (regions, size, values, enough) = say.known, facts
    short = VALUES[values & ~enough]
    say.light_halves(values & ~enough if len(short) <= 2 else enough)
    # The words name the values that are short or those that are not, whichever are fewer.
    names_short = len(short) < enough.bit_count() or len(short) == 1 or not enough
    # What is known of the value is said only if the count would be wrong without it.
    relevant = enough.bit_count() < 2 if names_short else with_enough(known.halves, size, ~values)
    need = _equal_need(say, regions, values if relevant else ANY_VALUE)
    aside = set_aside(say, None, [value for value in short if known.halves[value] >= size])
    if not enough:
        return f"{need}, and {aside}the tray has too few{'' if len(short) == 1 else ' of each'}."
    ending = "." if regions[1:] or not IS_SINGLE[enough] else f", so it {all_alike(enough)}."
    if names_short:
        return f"{need}, and {aside}the tray has too few {plurals(values & ~enough)}{ending}"
    appear = f"{agree(enough.bit_count(), 'appears', 'appear')} {'twice' if size == 2 else 'that often'}"
    return f"{need}, and {aside}only {listed(VALUES[enough])} {appear}{ending}"


@wording("one-count")
def one_count(say: Writer, facts: OneCount) -> str:
    known, (regions, blocks) = say.known, facts
    halves, taken = fewest_set_aside(known, unclaimed(known), lambda free: shared_out(blocks, tuple(free)))
    sizes = [size for size, _ in blocks]
    useful = with_enough(halves, min(sizes), union(values for _, values in blocks))
    say.light_halves(useful)
    names = [
        say.about(region) + (f" ({say.note(region.cells[0])})" if with_enough(halves, size, ~values) else "")
        for region, (size, values) in zip(regions, blocks, strict=True)
    ]
    need = f"each need {number(sizes[0])}" if len(set(sizes)) == 1 else f"need {listed(map(number, sizes))}"
    by_count = sorted(VALUES[useful], key=lambda value: -halves[value])
    stock = listed(several(halves[value], str(value)) for value in by_count)
    ending = "which will not go round" if say.finding.contradiction else f"so {say.outcome()}"
    offer = f"{set_aside(say, None, taken)}the tray offers only {stock}"
    return f"{listed(names)} {need} equal halves. {offer}, {ending}."


@wording("usable-halves")
def usable_halves(say: Writer, facts: UsableHalves) -> str:
    known, (region, short, useless) = say.known, facts
    exits, inner = exits_of(known, region)
    need = _equal_need(say, (region,), short if known.values[region.cells[0]] == short else ANY_VALUE)
    if not exits:
        return f"{need} and has no way out, and there are too few doubles for {plurals(short)}."
    faults = []
    if not inner and known.tray & DOUBLES & WITH_FIRST[short]:
        faults.append("no domino can lie inside it")
    if useless:
        halves = f"the other half of {say.dominoes(useless, 'or')}"
        faults.append(f"{halves} can't go out to {say.all_noted(exits, 'or')}")
    return f"{need}, but {joined(faults)}. That leaves too few {plurals(short)}."


def _equal_need(say: Writer, regions: tuple[RuledRegion, ...], values: int) -> str:
    """`region A needs three 2s or 5s`, `region A and region B each need two equal halves`."""
    sizes = {len(region.cells) for region in regions}
    count = f"{'at least ' * (len(sizes) > 1)}{number(min(sizes))}"
    need = f"{listed(map(say.about, regions))} {agree(len(regions), 'needs', 'each need')} {count}"
    if values.bit_count() <= 3:
        return f"{need} {plurals(values)}"
    return f"{need} equal halves" + ("" if values == ANY_VALUE else f" ({value_note(values)})")
