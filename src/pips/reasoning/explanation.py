"""Explain: an ordered argument from the player's position to a solution."""

from dataclasses import dataclass, field
from typing import Literal

from pips.diagnosis import check
from pips.errors import OutOfTime
from pips.puzzle import Placement, Puzzle, counted
from pips.reasoning import notebook
from pips.reasoning.core.arguments import Inference
from pips.reasoning.core.numbering import Board
from pips.reasoning.engine.citations import Citations
from pips.reasoning.engine.proofs import proofs
from pips.reasoning.steps import Step, steps_for
from pips.reasoning.wording.phrases import how_solved
from pips.results import Hidden, Result
from pips.search import solve
from pips.search.deadline import Deadline
from pips.sentence import Sentence, sentence


@dataclass(frozen=True, slots=True, repr=False)
class Explanation(Result):
    """An argument, step by step, from the player's position to a solution."""

    status: Literal["solved", "unsolvable", "dead-end", "timeout"]
    steps: tuple[Step, ...]
    """Empty if there is no solution. If time ran out, the steps found so far."""
    message: Sentence
    """How it ended."""
    remove: tuple[Placement, ...] = ()
    """At a dead end, the fewest placements to take back."""
    puzzle: Hidden[Puzzle | None] = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Explanation {self.status}: {self.message}>"

    def _repr_html_(self) -> str:
        body = notebook.numbered(step.text for step in self.steps) + notebook.paragraph(self.message)
        return notebook.beside_board(self.puzzle, body, [move for step in self.steps for move in step.place])


def explain(puzzle: Puzzle, *, timeout: float | None = None) -> Explanation:
    """Argue from `puzzle.placed` to a solution, as a good player would."""
    deadline = Deadline(timeout)
    inferences: list[Inference] = []
    steps: list[Step] = []
    try:
        solution = solve(puzzle, timeout=timeout)
        if solution is None:
            return _refusal(puzzle, deadline)
        board = Board(puzzle)
        citations = Citations(board, deadline)
        for proof in proofs(board, solution, deadline):
            steps += list(steps_for(proof, citations))
            inferences += proof
    except OutOfTime:
        message = f"Time ran out after {counted(len(steps), 'step')}."
        return Explanation("timeout", tuple(steps), sentence(message), puzzle=puzzle)
    message = f"Solved in {counted(len(steps), 'step')}, {how_solved(inferences)}."
    message = message if steps else "The puzzle is already solved."
    return Explanation("solved", tuple(steps), sentence(message), puzzle=puzzle)


def _refusal(puzzle: Puzzle, deadline: Deadline) -> Explanation:
    position = check(puzzle, timeout=deadline.left())
    status: Literal["dead-end", "unsolvable"] = "dead-end" if position.solvable else "unsolvable"
    return Explanation(status, (), position.text, tuple(position.remove), puzzle)
