"""Words for a free choice, and for an answer taken from the search."""

from pips.reasoning.core.bitsets import kinds_of
from pips.reasoning.techniques.choices import Choice, Lookup
from pips.reasoning.wording.covering import what_fits
from pips.reasoning.wording.phrases import number
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.writer import Writer

_STUCK = "no argument short enough to follow was found here"
_MOST_LISTED = 3


def _choice_question(say: Writer, found: Choice) -> str:
    return f"every move that is still open at {say.cell(found.cell)} works, so the choice is yours."


@wording("choice", question=_choice_question)
def choice(say: Writer, found: Choice) -> str:
    cell, moves = found
    take = f"so you may choose {say.move(moves[0], 'at')}"
    kinds = kinds_of(say.known.covers(cell)).bit_count()
    each = "both moves" if len(moves) == 2 else f"all {number(len(moves))} moves"
    if len(say.known.open) == 2:
        return f"the last domino works either way round, {take}."
    if kinds > _MOST_LISTED:
        return f"{each} that are still open at {say.cell(cell)} work, {take}."
    if kinds == len(say.known.options(cell)) == 1:
        return f"{what_fits(say, cell)}. It works either way round, {take}."
    return f"{what_fits(say, cell)}. {each} work, {take}."


@wording(
    "search",
    question=lambda *_: f"{_STUCK}, so the next move comes from a computer search.",
)
def search(say: Writer, lookup: Lookup) -> str:
    cell, workable = lookup
    moves = f"the {number(say.known.count_moves(cell))} moves that seem to fit at {say.cell(cell)}"
    if not workable:
        shown = f"every way to cover {say.cell(cell)} fails"
    elif len(workable) == 1:
        shown = f"only one of {moves} works: {say.move(workable[0], 'at')}"
    else:
        shown = f"only {number(len(workable))} of {moves} work"
    return f"{_STUCK}. A computer search, not a deduction, shows that {shown}."
