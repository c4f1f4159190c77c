"""Words for a free choice, and for an answer taken from the search."""

from pips.reasoning.core.bitsets import kinds_of
from pips.reasoning.techniques.choices import Choice, Lookup
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.writer import Writer

_STUCK = "no argument short enough to follow was found here"


def _choice_question(say: Writer, found: Choice) -> str:
    opening = f"{_nothing_forced(say)}: " if found.nothing_forced else ""
    return f"{opening}more than one move works at {say.cell(found.cell)}, so the choice is yours."


@wording("choice", question=_choice_question)
def choice(say: Writer, found: Choice) -> str:
    move, other = found.workable[:2]
    opening = (
        _nothing_forced(say) if found.nothing_forced else f"there is a free choice at {say.cell(found.cell)}"
    )
    if kinds_of(move[2]) != kinds_of(other[2]):
        also = f"{say.move(other, 'at')} works too"
    else:
        also = "either way round works" if move[1] == other[1] else f"{say.spot(other)} works too"
    return f"{opening}. Choose {say.move(move, 'at')}, though {also}."


@wording("search", question=lambda *_: f"{_STUCK}, so the next move comes from a computer search.")
def search(say: Writer, lookup: Lookup) -> str:
    shown = say.move(lookup.move) if lookup.move else f"every way to cover {say.cell(lookup.cell)} fails"
    return f"{_STUCK}. A computer search, not a deduction, shows that {shown}."


def _nothing_forced(say: Writer) -> str:
    started = len(say.known.open) < len(say.known.values)
    return "nothing more is forced" if started else "no move is forced"
