"""The hint for a proof of a placement."""

from pips.reasoning.engine.citations import Citations
from pips.reasoning.engine.facts import Staged, opened_with, way_in
from pips.reasoning.hints.result import Hint, pointing
from pips.reasoning.steps import steps_for
from pips.reasoning.wording.ideas import idea_of
from pips.reasoning.wording.pointing import the_move, where_to_look
from pips.reasoning.wording.registry import asked
from pips.search.deadline import Deadline
from pips.sentence import Sentence, by_badge, by_colour, paragraph, sentence


def next_move(staged: Staged, deadline: Deadline, answer: str = "") -> Hint:
    """`answer` is markup that replies to the player's own question, and goes before where to look."""
    opening = way_in(staged.proof[: staged.fact_steps] or staged.proof)
    proof, fact_steps = opened_with(opening, staged)
    board = proof[0].before.board
    puzzle = board.puzzle
    steps = tuple(steps_for(proof, Citations(board, deadline)))
    (placement,) = steps[-1].place
    focus, question = idea_of(opening), asked(proof[-1])
    where = where_to_look(focus, opening, proof, fact_steps, asked=bool(answer))
    last_words = sentence(question.markup, puzzle, by_colour())
    lit = question.named_cells or focus.named_cells
    return Hint(
        status="on-track",
        where=sentence(f"{answer} {where}".lstrip(), puzzle, by_badge),
        idea=sentence(focus.markup, puzzle, by_badge),
        why=paragraph([*(step.text for step in steps[:-1]), last_words]),
        move=sentence(the_move(placement, puzzle)),
        fact=paragraph(step.text for step in steps[:fact_steps]),
        fact_steps=fact_steps,
        question=last_words,
        steps=steps,
        why_cells=tuple(sorted(lit.union(*(step.cells for step in steps[:-1])))),
        question_cells=tuple(sorted(lit)),
        place=(placement,),
        answer=sentence(answer, puzzle, by_badge) if answer else Sentence(),
        puzzle=puzzle,
        **pointing(opening, focus),
    )
