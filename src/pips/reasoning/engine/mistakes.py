"""The argument that a position is a dead end, traced back to the dominoes that caused it.

Every argument is made on the board as the player sees it, so that each sentence can be checked there. Of
those found, the best is short and would still hold with most of the player's other dominoes taken off.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from pips.puzzle import Placement
from pips.reasoning.core.arguments import Proof, findings, replayed
from pips.reasoning.core.bitsets import kinds_of
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Board
from pips.reasoning.engine.proofs import dead_end_proof
from pips.reasoning.engine.shortest import EVERY_TECHNIQUE, ProofSearch, Scope, is_contradiction
from pips.reasoning.engine.trimming import needed, trimmed
from pips.reasoning.techniques import ONLY_FIT
from pips.reasoning.wording.registry import words_in
from pips.search.deadline import QUICK, Deadline

# An argument may be this many words longer for each of the player's other dominoes that it does without.
_WORDS_A_DOMINO = 10
# And this many longer if it shows where the wrong domino is needed, which is the easiest reason to believe.
_WORDS_FOR_A_HOME = 20
_MOST_COMPARED = 8
_LONGEST_RIVAL = 150
_SCOPE = Scope(EVERY_TECHNIQUE, depth=3, endings=3)


class Blame(NamedTuple):
    proof: Proof
    wrong: list[Placement]
    """Those of the dominoes to take back that the proof rests on."""
    others: list[Placement]
    """The rest of the placed dominoes that it rests on."""
    needed_at: int | None
    """A cell that the proof shows no domino but the wrong one can cover."""


def blame(board: Board, remove: Sequence[Placement], deadline: Deadline) -> Blame:
    """The best argument against a position that can be finished once `remove` is taken back."""
    proof = dead_end_proof(board, deadline)
    kept = [each for each in board.puzzle.placed if each not in remove]
    if proof[-1].technique.kind == "search":
        return Blame(proof, list(remove), kept, None)
    # Nothing is plainer than a broken rule.
    rivals = (
        [] if proof[0].before.broken else sorted(_rivals(proof[0].before, remove, deadline), key=words_in)
    )
    best = _traced(proof, remove, kept, deadline)
    for rival in rivals[:_MOST_COMPARED]:
        # Tracing is slow. At best it finds that the rival rests on one domino, which is needed at its cell.
        home = rival[-1].argument.subject if rival[-1].technique is ONLY_FIT else None
        if _cost(Blame(rival, list(remove[:1]), [], home)) < _cost(best):
            best = min(best, _traced(rival, remove, kept, deadline), key=_cost)
    return best


def _cost(found: Blame) -> float:
    rests_on = len(found.wrong) + len(found.others)
    effort = sum(inference.technique.effort for inference in found.proof)
    return (
        words_in(found.proof)
        + effort
        + _WORDS_A_DOMINO * rests_on
        + _WORDS_FOR_A_HOME * (found.needed_at is None)
    )


def _rivals(known: Knowledge, remove: Sequence[Placement], deadline: Deadline) -> Iterator[Proof]:
    """Each contradiction that takes one step, and the argument against the last mistake on its own."""
    for technique in (ONLY_FIT, *EVERY_TECHNIQUE):
        deadline.left()
        yield from ([each] for each in findings(technique, known) if each.finding.contradiction)
    alone = _with_only(known.board, remove[-1:])
    if known.board.puzzle.placed[1:] and deadline.solvable(alone.board.puzzle, QUICK) is False:
        search = ProofSearch(alone, is_contradiction, deadline)
        search.pursue(_SCOPE)
        trail = replayed(known, [each.argument for each in search.best])
        if trail and trail[-1].finding.contradiction and (proof := trimmed(trail, _LONGEST_RIVAL, deadline)):
            yield proof


def _traced(proof: Proof, remove: Sequence[Placement], kept: list[Placement], deadline: Deadline) -> Blame:
    board, arguments = proof[0].before.board, [each.argument for each in proof]
    placed = [*remove, *kept]

    def enough(start: int, indices: list[int]) -> bool:
        again = replayed(_with_only(board, placed[:start] + [placed[index] for index in indices]), arguments)
        return bool(again) and again[-1].finding.contradiction

    used = [placed[index] for index in sorted(needed(len(placed), enough, deadline))]
    wrong = [each for each in used if each in remove] or list(remove)
    others = [each for each in used if each not in remove]
    return Blame(proof, wrong, others, _needed_at(proof, wrong[0], kept) if len(remove) == 1 else None)


def _needed_at(proof: Proof, wrong: Placement, kept: list[Placement]) -> int | None:
    """Lift the wrong domino and argue as before. Is it then all that fits the cell where the proof ended?"""
    if proof[-1].technique is not ONLY_FIT:
        return None
    board = proof[0].before.board
    cell: int = proof[-1].argument.subject
    known = _with_only(board, kept)
    if steps := replayed(known, [each.argument for each in proof[:-1]]):
        known = steps[-1].after()
    return cell if kinds_of(known.covers(cell)) == kinds_of(board.move(wrong)[2]) else None


def _with_only(board: Board, placed: Sequence[Placement]) -> Knowledge:
    """The position with just these dominoes. It shares the board's regions, so arguments carry over."""
    other = copy(board)
    other.puzzle = board.puzzle.with_placed(placed)
    return Knowledge.at_start(other)
