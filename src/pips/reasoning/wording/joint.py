"""Words for the arguments from the dominoes that can cover some cells of one region together."""

from pips.reasoning.core.bitsets import ANY_VALUE
from pips.reasoning.techniques.joint import Joint, kinds_in
from pips.reasoning.wording.covering import exclusions_at, neighbours_noted
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.sums import need_of
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


def _question(say: Writer, joint: Joint) -> str:
    return f"{_situation(say, joint)}. Which dominoes can {_task(say, joint)}?"


@wording("joint-fit", question=_question)
@wording("joint-halves")
def what_fits_together(say: Writer, joint: Joint) -> str:
    reason = f"{_situation(say, joint)}. {_able(say, joint)} can {_task(say, joint)}"
    if say.finding.contradiction:
        return f"{reason}."
    return f"{reason}, so {say.move(say.finding.place) if say.finding.place else say.outcome()}."


def _able(say: Writer, joint: Joint) -> str:
    """`only 5-1 and 2-2 together`, `only 5-1 and 2-2, or 4-3 alone,`."""
    sets = sorted(set(map(kinds_in, joint.coverings)))
    names = [listed(map(say.dominoes, kinds)) for kinds in sets]
    if not sets:
        return "no dominoes left"
    if len(sets) == 1:
        return f"only {names[0]}{' together' * (len(sets[0]) > 1)}"
    if max(map(len, sets)) > 1:
        names = [name + " alone" * (len(kinds) == 1) for name, kinds in zip(names, sets, strict=True)]
    return f"only {', or '.join(names)},"


def _task(say: Writer, joint: Joint) -> str:
    return "make that" if joint.region.adds_up else f"make {say.cells(joint.cells)} match"


def _situation(say: Writer, joint: Joint) -> str:
    """The rule, each cell's partners, and what earlier steps have barred."""
    known, region, cells = say.known, joint.region, say.in_order(joint.cells)
    if region.adds_up:
        opening = f"{need_of(say, region)}:"
    elif known.values[region.cells[0]] == ANY_VALUE:
        opening = f"in {say.about(region)},"
    else:
        opening = f"in {say.about(region)} ({say.shared_note(region.cells)}),"
    pairings: list[str] = []
    pairs = []
    for index, cell in enumerate(cells):
        partners, earlier = known.partners[cell], cells[:index]
        pairs += [(cell, other) for other in partners if other not in earlier]
        # A cell that is tied to one already named adds nothing.
        if not any(partners.keys() == {other} and len(known.partners[other]) == 1 for other in earlier):
            described = cells if region.adds_up else region.cells
            others = neighbours_noted(say, cell, list(partners), known.suited(cell), described)
            pairings.append(f"{say.cell(cell)} {'' if pairings else 'must pair '}with {others}")
    barred = exclusions_at(say, pairs)
    return f"{opening} {'; '.join(pairings)}" + (f"; and {barred}" if barred else "")
