"""Hint: the next placement from the player's own position, in four strengths."""

from dataclasses import replace

from pips import diagnosis
from pips.errors import OutOfTime
from pips.puzzle import Puzzle, require_puzzle
from pips.reasoning.core.numbering import Board
from pips.reasoning.engine.facts import with_first_fact
from pips.reasoning.engine.proofs import proofs
from pips.reasoning.hints.asking import hint_about
from pips.reasoning.hints.dead_ends import check, dead_end_hint
from pips.reasoning.hints.next_move import next_move
from pips.reasoning.hints.result import STRENGTHS, Hint, plain_hint
from pips.reasoning.topics import About, read_topic
from pips.search import solve
from pips.search.deadline import Deadline

__all__ = ["STRENGTHS", "Hint", "check", "hint"]


def hint(puzzle: Puzzle, *, about: About | None = None, timeout: float | None = None) -> Hint:
    """The argument from `puzzle.placed` up to the next placement.

    `about` asks for one cell, domino or region: "r2c3", "5-1", "region B", a (row, column) pair,
    {"domino": (5, 1)} or {"region": index}.
    """
    require_puzzle(puzzle)
    deadline = Deadline(timeout)
    topic = None if about is None else read_topic(about, puzzle)
    try:
        solution = solve(puzzle, timeout=timeout)
        if solution is None:
            found = dead_end_hint(puzzle, diagnosis.check(puzzle, timeout=deadline.left()), deadline)
        elif len(puzzle.placed) == len(puzzle.dominoes):
            found = plain_hint("solved", "The puzzle is solved.", puzzle)
        elif topic:
            found = hint_about(Board(puzzle), topic, solution, deadline)
        else:
            proof = next(proofs(Board(puzzle), solution, deadline))
            found = next_move(with_first_fact(proof, deadline), deadline)
    except OutOfTime:
        found = plain_hint("timeout", "Time ran out before a hint was found.", puzzle)
    return replace(found, about=topic) if topic else found
