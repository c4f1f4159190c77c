"""The hint for a player who asks about one cell, domino or region.

It is the first of these that can be given:

1. The argument that places a domino there.
2. The argument for something less, such as the cell's number, and then the next move.
3. The first of the other dominoes that deduction needs in order to get there.
4. Whether the solutions agree there, and then the next move.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from pips.puzzle import Solution, domino_kind
from pips.reasoning.core.arguments import Argument, Proof, replayed
from pips.reasoning.core.bitsets import IS_SINGLE, way_of
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Board, Move, ordered
from pips.reasoning.engine.deduction import deductions
from pips.reasoning.engine.facts import (
    Fact,
    Staged,
    is_paired,
    leading_with,
    proof_of,
    short_of_placing,
    with_first_fact,
)
from pips.reasoning.engine.oracle import Oracle
from pips.reasoning.engine.proofs import proof_for, proofs
from pips.reasoning.engine.shortest import EVERY_TECHNIQUE, ProofSearch, Scope
from pips.reasoning.engine.trimming import trimmed
from pips.reasoning.hints.next_move import next_move
from pips.reasoning.hints.result import Hint
from pips.reasoning.techniques import SEARCH
from pips.reasoning.techniques.choices import Lookup
from pips.reasoning.techniques.places import places_of
from pips.reasoning.topics import Topic
from pips.reasoning.wording import answers
from pips.reasoning.wording.answers import Learnt
from pips.reasoning.wording.registry import words_in
from pips.search.deadline import Deadline

# The most words for an argument about what was asked. Past this, other dominoes are better laid first.
_LONGEST = 250
_FEW_VALUES = 3
_TO_ANY_DEPTH = Scope(EVERY_TECHNIQUE, depth=inf, endings=4, thorough=True)


def hint_about(board: Board, topic: Topic, solution: Solution, deadline: Deadline) -> Hint:
    question = _Question(board, topic, solution, deadline)
    moves = question.moves(question.known)
    if not moves:
        return next_move(with_first_fact(question.next_proof(), deadline), deadline, answers.done(topic))
    staged, answer = question.reply()
    found = next_move(staged, deadline, answer)
    options = tuple(sorted(set(map(board.placement, moves))))
    return replace(found, early=not topic.is_in(found.place[0]), options=options)


class _Question:
    def __init__(self, board: Board, topic: Topic, solution: Solution, deadline: Deadline) -> None:
        self._board, self._topic, self._solution, self._deadline = board, topic, solution, deadline
        self.known = Knowledge.at_start(board)
        self._cells = [board.number[cell] for cell in topic.cells if board.number[cell] in self.known.open]
        self._kind = way_of(*domino_kind(topic.domino)) if topic.domino else 0

    def moves(self, known: Knowledge) -> list[Move]:
        """The moves that would answer the question, and still fit."""
        if self._kind:
            return places_of(known, self._kind)
        return [move for cell in self._cells for move in known.moves(cell)]

    def next_proof(self) -> Proof:
        return next(proofs(self._board, self._solution, self._deadline))

    def reply(self) -> tuple[Staged, str]:
        """The proof to give, and the markup that says what it has to do with the question."""
        if proof := proof_for(self._answers, self._board, self._solution, self._deadline):
            return self._settling(proof)
        usual = self.next_proof()
        if proof := usual if self._answers(_move_of(usual)) else self._by_deduction():
            return self._settling(proof)
        route = self._route()
        waits_for = [each.finding.place for each in route[:-1] if each.finding.place]
        first = usual
        if route and ordered(_move_of(usual)) not in map(ordered, waits_for):
            first = self._first_of(route)
        if self._answers(_move_of(first)):
            return self._settling(first)
        trail = short_of_placing(self.known, self._deadline)
        for learnt, fact in self._facts(trail[-1].after() if trail else self.known):
            leads = [proof_of(fact, each, self._deadline) for each in (trail, usual[:-1])]
            lead = min(filter(None, leads), key=words_in, default=[])
            if words_in(lead) <= _LONGEST and (staged := leading_with(lead, first)).fact_steps:
                return staged, answers.partly(self.known, self._topic, learnt, waits_for)
        if not route:
            return self._beyond_deduction(usual)
        answer = answers.waiting(self.known, self._topic, self.moves(self.known), waits_for)
        return with_first_fact(first, self._deadline), answer

    def _beyond_deduction(self, usual: Proof) -> tuple[Staged, str]:
        """Ask the solver whether all the solutions agree."""
        oracle = Oracle(self._board, self._solution, self._deadline)
        verdicts = {move: oracle.forces(move) for move in oracle.remaining() if self._answers(move)}
        agreed = next((move for move, forced in verdicts.items() if forced), None)
        if agreed and usual[-1].technique.kind != "deduction":
            # The solver's word on what was asked is worth more than a choice that has nothing to do with it.
            cell = next((cell for cell in agreed[:2] if cell in self._cells), agreed[0])
            (move,) = (each for each in self.known.moves(cell) if ordered(each) == agreed)
            return self._settling(replayed(self.known, [Argument(SEARCH, Lookup(cell, (move,)))]))
        verdict = True if agreed else None if None in verdicts.values() else False
        answer = answers.out_of_reach(self.known, self._topic, self.moves(self.known), agreed=verdict)
        return with_first_fact(usual, self._deadline), answer

    def _answers(self, move: Move) -> bool:
        return self._topic.is_in(self._board.placement(move))

    def _settling(self, proof: Proof) -> tuple[Staged, str]:
        return Staged(proof), answers.ready(self._topic, proof[-1].technique.kind)

    def _by_deduction(self) -> Proof:
        """A proof that answers the question, however many steps it takes, unless it is too long to read."""
        search = ProofSearch(
            self.known, lambda found: bool(found.place and self._answers(found.place)), self._deadline
        )
        search.pursue(_TO_ANY_DEPTH)
        return search.best if search.words <= _LONGEST else []

    def _route(self) -> Proof:
        """The deductions that answer the question, placing other dominoes on the way; or else nothing."""
        trail = []
        for inference in deductions(self.known, self._deadline):
            trail.append(inference)
            if inference.finding.place and self._answers(inference.finding.place):
                return trimmed(trail, inf, self._deadline)
        return []

    def _first_of(self, route: Proof) -> Proof:
        """The proof of a route's first placement."""
        start = route[: 1 + next(index for index, each in enumerate(route) if each.finding.place)]
        first = ordered(_move_of(start))
        proof = proof_for(lambda move: ordered(move) == first, self._board, self._solution, self._deadline)
        return proof or trimmed(start, inf, self._deadline)

    def _facts(self, final: Knowledge) -> Iterator[tuple[Learnt, Fact]]:
        """What the `final` knowledge adds about the cells that were asked about, best first."""
        start = self.known

        def down_to(cells: list[int]) -> Fact:
            return lambda known: all(known.values[cell] == final.values[cell] for cell in cells)

        changed = [cell for cell in self._cells if final.values[cell] != start.values[cell]]
        if settled := [cell for cell in changed if IS_SINGLE[final.values[cell]]]:
            yield "value", down_to(settled)
        if paired := [cell for cell in self._cells if is_paired(final, cell) and not is_paired(start, cell)]:
            yield "partner", lambda known: is_paired(known, paired[0])
        if narrowed := [cell for cell in changed if final.values[cell].bit_count() <= _FEW_VALUES]:
            yield "values", down_to(narrowed)


def _move_of(proof: Proof) -> Move:
    move = proof[-1].finding.place
    assert move is not None
    return move
