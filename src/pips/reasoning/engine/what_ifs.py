"""Finding what-ifs: the guesses whose failure would settle most, and the shortest chain that refutes each.

A guess's *gain* is the number of moves that would be ruled out if it failed. Guesses are followed in batches,
those with the highest gain first. Of the first few to fail, those that gain most for their words are kept.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from math import inf

from pips.puzzle import Rule
from pips.reasoning.core.arguments import Argument, Inference, Proof, replayed
from pips.reasoning.core.bitsets import each_bit
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Move, ordered
from pips.reasoning.engine.deduction import deductions
from pips.reasoning.engine.shortest import EVERY_TECHNIQUE, ProofSearch, Scope, is_contradiction
from pips.reasoning.engine.trimming import to_the_point, trimmed
from pips.reasoning.techniques import TIERS, WHAT_IF
from pips.reasoning.techniques.places import places_of
from pips.reasoning.techniques.what_if import Guess, Refutation
from pips.reasoning.wording.registry import words_in
from pips.search.deadline import Deadline

# A player guesses only at a question with so few answers, such as "where does 5-1 go?".
_MOST_ANSWERS = 7
# How many guesses are tried while there is no proof at all, and how many to improve on one.
_MOST_GUESSES = 96
_FEWER_GUESSES = 32
# How many guesses are ranked by gain at a time, followed together, compared once they fail, and kept.
_RANKED_TOGETHER = 16
_BATCH = 8
_COMPARED = 4
_KEPT = 2
# A guess that led to no contradiction goes to the back of the queue for this many rounds.
_ROUNDS_OF_REST = 2
# Only these tiers are used to measure a gain, or to improve on a proof that is already in hand.
_QUICK_TIERS = 3
# The words that a what-if's supposition and conclusion add to its chain.
_FRAME = 20
# The most words in a chain: at all, and as a share of the proof that it is to improve on.
_LONGEST = 400
_SHARE_OF_RIVAL = 0.6
# A what-if of this many words may well have a shorter chain.
_WORTH_SHORTENING = 70
_SHORTENING = Scope(EVERY_TECHNIQUE, depth=inf, endings=2)


class WhatIfSearch:
    """Finds what-ifs, a few at a time. No guess that agrees with a `workable` move can fail."""

    def __init__(self, workable: list[Move], deadline: Deadline) -> None:
        self._workable: dict[int, list[Move]] = defaultdict(list)
        for move in workable:
            for cell in move[:2]:
                self._workable[cell].append(move)
        self._deadline = deadline
        self._round = 0
        self._fruitless: dict[Guess, int] = {}
        """The round in which each guess last came to nothing."""

    def what_ifs(self, known: Knowledge, to_beat: float) -> list[Argument]:
        """The next few what-ifs. With a proof of `to_beat` words in hand, only short ones are looked for."""
        self._round += 1
        first = to_beat == inf
        tiers, most_words = (len(TIERS), _LONGEST) if first else (_QUICK_TIERS, _SHARE_OF_RIVAL * to_beat)
        wrong = [guess for guess in _guesses(known) if not self._is_right(guess)]
        wrong.sort(key=lambda guess: self._fruitless.get(guess, -inf) >= self._round - _ROUNDS_OF_REST)
        moves = _moves_left(known)
        for guesses in _batches(wrong[: _MOST_GUESSES if first else _FEWER_GUESSES], _RANKED_TOGETHER):
            gains = {guess: max(moves - self._moves_left_without(known, guess), 1) for guess in guesses}
            for batch in _batches(sorted(gains, key=lambda guess: -gains[guess]), _BATCH):
                if chains := dict(islice(self._refuted(known, batch, tiers, most_words), _COMPARED)):
                    best = sorted(chains, key=lambda guess: (_FRAME + words_in(chains[guess])) / gains[guess])
                    return [_what_if(guess, chains[guess]) for guess in best[:_KEPT]]
        return []

    def _is_right(self, guess: Guess) -> bool:
        return any(map(guess.agrees_with, self._workable[guess.cell]))

    def _moves_left_without(self, known: Knowledge, guess: Guess) -> int:
        """How many moves are left once a guess is ruled out and the plain consequences drawn.

        None are if that places a domino, or leaves a cell where every move works.
        """
        known = known.after(guess.denied(known))
        inference = None
        for inference in deductions(known, self._deadline, _QUICK_TIERS):
            if inference.finding.place or inference.finding.contradiction:
                return 0
        known = inference.after() if inference else known
        if any(known.count_moves(cell) == len(self._workable[cell]) for cell in known.open):
            return 0
        return _moves_left(known)

    def _refuted(
        self, known: Knowledge, guesses: list[Guess], tiers: int, most_words: float
    ) -> Iterator[tuple[Guess, Proof]]:
        """The guesses that fail, with their chains. All advance together, so quick failures come first."""
        runs: dict[Guess, tuple[Iterator[Inference], list[Inference]]] = {
            guess: (deductions(known.after(supposed), self._deadline, tiers), [])
            for guess in guesses
            if (supposed := guess.made(known))
        }
        length, longest = 0, inf
        while runs and (length := length + 1) <= longest:
            for guess, (run, trail) in list(runs.items()):
                if (inference := next(run, None)) is None:
                    self._fruitless[guess] = self._round
                    del runs[guess]
                    continue
                trail.append(inference)
                if inference.finding.contradiction:
                    del runs[guess]
                    if chain := trimmed(trail, most_words, self._deadline):
                        # Once one guess has failed, a rival that takes much longer is not waited for.
                        longest = min(longest, 1.5 * length + 4)
                        yield guess, chain


def shortened(inference: Inference, deadline: Deadline, *, revising: bool) -> Argument:
    """An inference's argument, with a shorter chain if it is a what-if: found afresh, or by `revising`."""
    technique, refutation, _ = inference.argument
    if technique is not WHAT_IF or words_in([inference]) < _WORTH_SHORTENING:
        return inference.argument
    search = ProofSearch(
        inference.before.after(refutation.guess.made(inference.before)), is_contradiction, deadline
    )
    search.consider(replayed(search.known, refutation.chain))
    if revising:
        search.revise()
    else:
        search.pursue(_SHORTENING)
    return _what_if(refutation.guess, to_the_point(search.best))


def _what_if(guess: Guess, chain: Proof) -> Argument:
    return Argument(WHAT_IF, Refutation(guess, tuple(inference.argument for inference in chain)))


def _batches(guesses: list[Guess], size: int) -> list[list[Guess]]:
    return [guesses[start : start + size] for start in range(0, len(guesses), size)]


def _moves_left(known: Knowledge) -> int:
    """How many moves are still possible, each counted from both its cells."""
    return sum([ways.bit_count() for cell in known.open for ways in known.options(cell).values()])


def _guesses(known: Knowledge) -> list[Guess]:
    """Those with the fewest alternatives first."""
    questions = [answers for answers in _questions(known) if 1 < len(answers) <= _MOST_ANSWERS]
    return list(dict.fromkeys(guess for answers in sorted(questions, key=len) for guess in answers))


def _questions(known: Knowledge) -> Iterator[list[Guess]]:
    """Each open question, as its possible answers."""
    for moves in (*map(known.moves, known.open), *(places_of(known, kind) for kind in known.copies)):
        yield [Guess("domino", *ordered(move)) for move in moves[: _MOST_ANSWERS + 1]]
    for cell in known.open:
        region = known.region_of[cell]
        if not (region and region.rule is Rule.EQUALS and cell != region.cells[0]):
            yield [Guess("value", cell, bits=value) for value in each_bit(known.values[cell])]
        yield [Guess("pair", min(cell, other), max(cell, other)) for other in known.partners[cell]]
