"""A proof for each domino of a puzzle, and the proof that a position is a dead end.

For each domino, these are tried in order until one gives a proof that is short enough:

1. A few quick searches, each with more techniques and more layers than the last.
2. A search with every technique to any depth, and then with what-ifs.
3. The solver's word, in a step that says so.

If the position has several solutions, a proof may also end in a free choice. Its other steps then argue away
the moves at that cell which fail.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf

from pips.puzzle import Solution
from pips.reasoning.core.arguments import Proof, findings, replayed
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Board, Move
from pips.reasoning.engine.choosing import by_search, dead_end_by_search, free_choices, is_vast
from pips.reasoning.engine.oracle import Oracle
from pips.reasoning.engine.shortest import EVERY_TECHNIQUE, ProofSearch, Scope, is_contradiction, is_placement
from pips.reasoning.engine.trimming import to_the_point
from pips.reasoning.engine.what_ifs import WhatIfSearch, shortened
from pips.reasoning.techniques import BROKEN_RULE, TIERS
from pips.reasoning.wording.registry import words_in
from pips.search.deadline import Deadline

# Lengths of a proof, in words. Past each, something more is tried.
_WORTH_MORE_TECHNIQUES = 42
_WORTH_MORE_LAYERS = 60
_WORTH_A_FULL_SEARCH = 80
_WORTH_REVISING = 100
_VERY_LONG = 200
# Nobody follows more than this for one domino, so a search step takes the place of such a proof.
_TOO_LONG = 450

# Each quick search, with the length at which its proof is good enough to skip those after it.
_QUICK_SEARCHES = [
    (Scope(TIERS[1], depth=1, endings=2), _WORTH_MORE_TECHNIQUES),
    (Scope(TIERS[1] + TIERS[2], depth=2, endings=2), _WORTH_MORE_LAYERS),
    (Scope(EVERY_TECHNIQUE, depth=3, endings=3), _WORTH_MORE_LAYERS),
]
_FULL_SEARCH = Scope(EVERY_TECHNIQUE, depth=inf, endings=4, thorough=True)
_AFTER_A_WHAT_IF = Scope(EVERY_TECHNIQUE, depth=inf, endings=2)
# A very long proof is sought again without the harder techniques, since a what-if may be shorter than they.
_RETRIES = [
    Scope(TIERS[1] + TIERS[2], depth=inf, endings=2),
    Scope(TIERS[1] + TIERS[2] + TIERS[3], depth=inf, endings=2),
    Scope(TIERS[1], depth=inf, endings=2),
]
_MOST_ROUNDS_OF_WHAT_IFS = 16
# Limits on `Board.work` for one whole explanation, which set the time of the slowest. Revising saves more
# words for its work than retrying does, so it may go on for longer.
_WORK_FOR_RETRIES = 160_000
_WORK_FOR_REVISING = 260_000
# With several solutions, what-ifs can rule out move after move and never settle a cell. This is per domino.
_WORK_BEFORE_A_SEARCH_STEP = 250_000


class WorkBudget:
    """Adds up the work done inside `with` blocks, so that improving on proofs can have a limit."""

    def __init__(self, board: Board) -> None:
        self._board, self._spent, self._since = board, 0, 0

    def __enter__(self) -> None:
        self._since = self._board.work

    def __exit__(self, *_: object) -> None:
        self._spent += self._board.work - self._since

    @property
    def spent(self) -> int:
        return self._spent + self._board.work - self._since

    def is_under(self, limit: float) -> bool:
        return self.spent < limit


def proofs(board: Board, solution: Solution, deadline: Deadline) -> Iterator[Proof]:
    """One proof for each domino left, in the order of play. Each holds only what its placement needs."""
    known, oracle = Knowledge.at_start(board), Oracle(board, solution, deadline)
    budget = WorkBudget(board)
    while known.open:
        proof = _next_proof(known, oracle, deadline, budget)
        yield proof
        move = proof[-1].finding.place
        assert move is not None
        oracle.record(move)
        known = proof[-1].after()


def proof_for(wanted: Callable[[Move], bool], board: Board, solution: Solution, deadline: Deadline) -> Proof:
    """A short proof of a placement that is asked for, or a free choice there; else nothing."""
    known, oracle = Knowledge.at_start(board), Oracle(board, solution, deadline)
    search = ProofSearch(known, lambda found: found.place is not None and wanted(found.place), deadline)
    if not _finds_quickly(search) and oracle.has_several():
        search.choices = partial(free_choices, oracle, wanted=wanted)
        _finds_quickly(search)
    return search.best if search.words <= _WORTH_A_FULL_SEARCH else []


def dead_end_proof(board: Board, deadline: Deadline) -> Proof:
    """From a position that has no solution to a contradiction."""
    known = Knowledge.at_start(board)
    # A broken rule is plainer than a cell that nothing fits, even if it takes more words.
    if known.broken:
        return [next(findings(BROKEN_RULE, known))]
    search = ProofSearch(known, is_contradiction, deadline)
    if not _finds_quickly(search):
        _search_fully(search, [], WorkBudget(board), deadline)
    return search.best or dead_end_by_search(known)


def _next_proof(known: Knowledge, oracle: Oracle, deadline: Deadline, budget: WorkBudget) -> Proof:
    search = ProofSearch(known, is_placement, deadline)
    if _finds(search, *_QUICK_SEARCHES[0]):
        return search.best
    if oracle.has_several():
        search.choices = partial(free_choices, oracle)
    if any(_finds(search, *quick) for quick in _QUICK_SEARCHES[0 if search.choices else 1 :]):
        return search.best
    if search.words > _WORTH_A_FULL_SEARCH and not (search.choices and is_vast(known)):
        workable = oracle.workable(search.known) if search.choices else oracle.remaining()
        _search_fully(search, workable, budget, deadline)
    if search.best and words_in(search.best) <= _TOO_LONG:
        return search.best
    return by_search(known, search.known, oracle)


def _finds(search: ProofSearch, scope: Scope, good_enough: float) -> bool:
    search.restart()
    search.pursue(scope)
    return search.words <= good_enough


def _finds_quickly(search: ProofSearch) -> bool:
    return any(_finds(search, *quick) for quick in _QUICK_SEARCHES) or search.words <= _WORTH_A_FULL_SEARCH


def _search_fully(search: ProofSearch, workable: list[Move], budget: WorkBudget, deadline: Deadline) -> None:
    """Deduce all that can be, and then try what-ifs. While the budget lasts, improve on a long result."""
    finder = WhatIfSearch(workable, deadline)

    def shorten_what_ifs(*, revising: bool) -> None:
        arguments = [shortened(inference, deadline, revising=revising) for inference in search.best]
        if arguments != [inference.argument for inference in search.best]:
            search.consider(replayed(search.best[0].before, arguments))

    def try_what_ifs(scope: Scope, most_work: float) -> None:
        before = search.best
        for _ in range(_MOST_ROUNDS_OF_WHAT_IFS):
            if search.has_ended or not budget.is_under(most_work):
                break
            if not search.add(finder.what_ifs(search.known, search.words)):
                break
            search.pursue(scope)
        if search.best is not before:
            shorten_what_ifs(revising=False)

    with budget:
        _finds(search, _FULL_SEARCH, inf)
        try_what_ifs(_AFTER_A_WHAT_IF, budget.spent + _WORK_BEFORE_A_SEARCH_STEP if search.choices else inf)
        for scope in _RETRIES:
            if _VERY_LONG < search.words < inf and budget.is_under(_WORK_FOR_RETRIES):
                _finds(search, scope, inf)
                try_what_ifs(scope, _WORK_FOR_RETRIES)
        if search.words > _WORTH_REVISING and budget.is_under(_WORK_FOR_REVISING):
            shorten_what_ifs(revising=True)
        if search.words > _WORTH_REVISING and budget.is_under(_WORK_FOR_REVISING):
            search.revise()
        # A conclusion that is left out may have to be argued again for a later domino, so this comes last.
        if _VERY_LONG < search.words < inf:
            search.best = to_the_point(search.best)
