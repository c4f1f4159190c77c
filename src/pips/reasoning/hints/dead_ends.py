"""Why a position can't be finished, for a hint and for a check."""

from dataclasses import replace
from math import inf

from pips import diagnosis
from pips.diagnosis import Check, diagnose
from pips.errors import OutOfTime
from pips.puzzle import Puzzle
from pips.reasoning.core.numbering import Board
from pips.reasoning.engine.citations import Citations
from pips.reasoning.engine.facts import way_in
from pips.reasoning.engine.mistakes import blame
from pips.reasoning.hints.result import Hint, plain_hint, pointing
from pips.reasoning.steps import steps_for
from pips.reasoning.wording import mistakes
from pips.reasoning.wording.ideas import idea_of
from pips.search.deadline import Deadline
from pips.sentence import by_badge, by_colour, paragraph, sentence

_SECONDS_TO_DIAGNOSE = 0.5


def check(puzzle: Puzzle, *, timeout: float | None = None) -> Check:
    """Whether `puzzle.placed` is a solution, leads to one, or is a dead end, and if so why.

    Raises OutOfTime only when the time limit leaves even the status unknown.
    """
    deadline = Deadline(timeout)
    position = diagnosis.check(puzzle, timeout=timeout)
    if position.status != "dead-end":
        return position
    try:
        return replace(position, why=dead_end_hint(puzzle, position, deadline).why)
    except OutOfTime:
        return replace(position, why=sentence("Time ran out before a reason was found."))


def dead_end_hint(puzzle: Puzzle, position: Check, deadline: Deadline) -> Hint:
    if not position.solvable:
        return _no_solution(puzzle, position, deadline)
    board = Board(puzzle)
    proof, wrong, others, needed_at = blame(board, position.remove, deadline)
    opening = way_in(proof)
    focus = idea_of(opening)
    idea = mistakes.idea(focus, wrong)
    where = mistakes.where(focus, opening, wrong)
    cause = mistakes.mistake(proof, wrong, others, needed_at)
    mistake = sentence(cause.markup, puzzle, by_colour())
    steps = tuple(steps_for(proof, Citations(board, deadline)))
    return Hint(
        status="dead-end",
        where=sentence(where, puzzle, by_badge),
        idea=sentence(idea, puzzle, by_badge),
        why=paragraph([mistake, *(step.text for step in steps)]),
        move=sentence(mistakes.take_back(position.remove, turn=position.turn)),
        mistake=mistake,
        question=steps[-1].text,
        steps=steps,
        why_cells=tuple(sorted(cause.named_cells.union(*(step.cells for step in steps)))),
        question_cells=steps[-1].cells,
        remove=tuple(position.remove),
        turn=position.turn,
        puzzle=puzzle,
        **pointing(opening, focus),
    )


def _no_solution(puzzle: Puzzle, position: Check, deadline: Deadline) -> Hint:
    """Counting gives a reason at once, if there is one. Other reasons get a moment to be found."""
    if not position.reason:
        seconds = min(deadline.left() or inf, _SECONDS_TO_DIAGNOSE)
        found = diagnose(puzzle.with_placed(()), timeout=seconds, repairs=False)
        if found.status == "unsolvable":
            plain = plain_hint("unsolvable", f"This puzzle has no solution. {found.reason.markup}", puzzle)
            return replace(plain, cells=found.cells, why_cells=found.cells, regions=found.conflict)
    return plain_hint("unsolvable", position.text.markup, puzzle)
