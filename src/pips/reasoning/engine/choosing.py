"""Going on without a proof: by a free choice where there is one, or else on the solver's word."""

from pips.reasoning.core.arguments import Argument, Inference, Proof, Technique
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Move
from pips.reasoning.engine.oracle import Oracle
from pips.reasoning.techniques import CHOICE, SEARCH
from pips.reasoning.techniques.choices import Choice, Lookup

_MOST_TRIED = 8
_VAST = 36


def is_vast(known: Knowledge) -> bool:
    """With so many cells open, a player takes any free choice sooner than weigh up the others."""
    return len(known.open) > _VAST


def choose_or_search(known: Knowledge, stuck: Knowledge, oracle: Oracle, *, nothing_forced: bool) -> Proof:
    """A choice if there is one, or else a search step.

    `stuck` is all that could be deduced from `known`. It points to a cell that has few moves left.
    """
    answer = {cell: move for move in oracle.remaining() for cell in move[:2]}
    cells = _by_fewest_moves(stuck)
    cell = next((cell for cell in cells if oracle.forces(answer[cell]) is False), cells[0])
    if oracle.forces(answer[cell], unlimited=True):
        return _one_step(SEARCH, Lookup(cell, answer[cell]), known)
    return choose(known, stuck.moves(cell), oracle, nothing_forced=nothing_forced)


def choose(known: Knowledge, moves: list[Move], oracle: Oracle, *, nothing_forced: bool) -> Proof:
    """The first of these moves at one cell that leads to a solution. At least two of them must."""
    workable: list[Move] = []
    failing = 0
    for tried, move in enumerate(moves):
        if len(workable) > 1 and (tried >= _MOST_TRIED or is_vast(known)):
            break
        if oracle.allows(move):
            workable.append(move)
        else:
            failing += 1
    return _one_step(CHOICE, Choice(workable, failing, nothing_forced), known)


def dead_end_by_search(known: Knowledge) -> Proof:
    """For a position that the solver can't finish, though no argument shows why."""
    return _one_step(SEARCH, Lookup(_by_fewest_moves(known)[0], None), known)


def _by_fewest_moves(known: Knowledge) -> list[int]:
    return sorted(known.open, key=lambda cell: sum(map(int.bit_count, known.options(cell).values())))


def _one_step(technique: Technique, subject: Choice | Lookup, known: Knowledge) -> Proof:
    finding = technique.argue(known, subject)
    assert finding is not None
    return [Inference(Argument(technique, subject), known, finding)]
