"""Hint: the next placement from the player's own position, in four strengths."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal

from pips.diagnosis import Check, check, diagnose
from pips.errors import OutOfTime
from pips.puzzle import (
    Cell,
    Domino,
    Placement,
    Puzzle,
    Solution,
    domino_kind,
    require_puzzle,
)
from pips.reasoning import notebook
from pips.reasoning.core.arguments import Proof
from pips.reasoning.core.bitsets import kinds_of, union, way_of
from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.core.numbering import Board
from pips.reasoning.engine.citations import Citations
from pips.reasoning.engine.proofs import dead_end_proof, proof_for, proofs
from pips.reasoning.steps import Step, steps_for
from pips.reasoning.techniques.places import places_of
from pips.reasoning.topics import About, Topic, read_topic
from pips.reasoning.wording.ideas import insight
from pips.reasoning.wording.phrases import agree, several
from pips.reasoning.wording.registry import asked
from pips.reasoning.wording.writer import Writer
from pips.results import Hidden, Result
from pips.search import solve
from pips.search.deadline import Deadline
from pips.sentence import Sentence, by_badge, by_colour, cell_ref, paragraph, placement_ref, sentence
from pips.wording import listed

Status = Literal["on-track", "solved", "dead-end", "unsolvable", "timeout"]
STRENGTHS = ("where", "idea", "why", "move")
_MOST_NAMED = 5
_SECONDS_TO_DIAGNOSE = 0.5


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Hint(Result):
    """Help with the next domino, in four strengths: `where`, `idea`, `why` and `move`."""

    status: Status
    where: Sentence
    """Where to look."""
    idea: Sentence
    """What to think about, with no answer."""
    why: Sentence
    """The reasoning, short of the move."""
    move: Sentence
    """The domino to place or, at a dead end, those to take back."""
    question: Sentence = field(default_factory=Sentence)
    """The end of `why`: the question that it leaves to the player or, at a dead end, the contradiction."""
    steps: tuple[Step, ...] = ()
    """The whole argument, up to the placement or the contradiction."""
    cells: tuple[Cell, ...] = ()
    """The cells that `where` and `idea` point at."""
    regions: tuple[int, ...] = ()
    """The regions that `where` and `idea` point at, by index."""
    dominoes: tuple[Domino, ...] = ()
    """The dominoes that `where` and `idea` point at."""
    why_cells: tuple[Cell, ...] = ()
    """The cells that `why` speaks of."""
    question_cells: tuple[Cell, ...] = ()
    """The cells that `question` speaks of."""
    place: tuple[Placement, ...] = ()
    """The placement that `move` gives away."""
    remove: tuple[Placement, ...] = ()
    """At a dead end, the fewest placements to take back."""
    turn: bool = False
    """Whether it is enough to turn each of `remove` round where it lies."""
    about: Topic | None = None
    """The cell or the domino that was asked about."""
    early: bool = False
    """Whether what was asked about can't be settled yet, so that the hint is for the move to make first."""
    options: tuple[Placement, ...] = ()
    """The placements that fit what was asked about, at a glance."""
    puzzle: Hidden[Puzzle | None] = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Hint {self.status}: {self.where}>"

    def _repr_html_(self) -> str:
        more = [name for name in STRENGTHS[1:] if getattr(self, name) != self.where]
        body = "".join(notebook.folded(name.capitalize(), getattr(self, name)) for name in more)
        return notebook.beside_board(self.puzzle, notebook.paragraph(self.where) + body, highlight=self.cells)


def hint(puzzle: Puzzle, *, about: About | None = None, timeout: float | None = None) -> Hint:
    """The argument from `puzzle.placed` up to the next placement.

    `about` asks for one cell or domino: "r2c3", "5-1", a (row, column) pair, or {"domino": (5, 1)}.
    """
    require_puzzle(puzzle)
    deadline = Deadline(timeout)
    topic = None if about is None else read_topic(about, puzzle)
    try:
        solution = solve(puzzle, timeout=timeout)
        if solution is None:
            found = _dead_end(puzzle, deadline)
        elif len(puzzle.placed) == len(puzzle.dominoes):
            found = _plain("solved", "The puzzle is solved.", puzzle)
        elif topic:
            found = _about(Board(puzzle), topic, solution, deadline)
        else:
            found = _next_move(next(proofs(Board(puzzle), solution, deadline)), deadline)
    except OutOfTime:
        found = _plain("timeout", "Time ran out before a hint was found.", puzzle)
    return replace(found, about=topic) if topic else found


def _plain(status: Status, markup: str, puzzle: Puzzle) -> Hint:
    """A hint that has only one thing to say, and says it at every strength."""
    said = sentence(markup, puzzle, by_colour())
    return Hint(status=status, where=said, idea=said, why=said, move=said, puzzle=puzzle)


def _next_move(proof: Proof, deadline: Deadline, preface: Writer | None = None) -> Hint:
    """The hint for a proof of a placement. The `preface` is a reply to the player's own question."""
    board = proof[0].before.board
    steps = tuple(steps_for(proof, Citations(board, deadline)))
    (placement,) = steps[-1].place
    places, idea, focus = insight(proof)
    where = f"look at {', then at '.join(places)}."
    if steps[-1].kind == "choice":
        where += " More than one move works there."
    elif any(step.chain for step in steps):
        where += " It takes a what-if: try something, and see it fail."
    if preface:
        where = f"{preface.markup} {where}"
        focus.include(preface)
    question = asked(proof[-1])
    move = f"place {_named([placement if placement.pips in board.puzzle.dominoes else placement.flipped()])}"
    if placement.pips[0] != placement.pips[1]:
        move += f", with the {placement.pips[0]} on {cell_ref(placement.cells[0])}"
    last_words = sentence(question.markup, board.puzzle, by_colour())
    lit = question.named_cells or focus.named_cells
    return Hint(
        status="on-track",
        where=sentence(where, board.puzzle, by_badge),
        idea=sentence(idea, board.puzzle, by_badge),
        why=paragraph([*(step.text for step in steps[:-1]), last_words]),
        move=sentence(f"{move}."),
        question=last_words,
        steps=steps,
        cells=tuple(sorted(focus.named_cells)),
        regions=tuple(sorted(focus.named_regions)),
        dominoes=tuple(sorted(focus.named_dominoes)),
        why_cells=tuple(sorted(lit.union(*(step.cells for step in steps[:-1])))),
        question_cells=tuple(sorted(lit)),
        place=(placement,),
        puzzle=board.puzzle,
    )


def _about(board: Board, topic: Topic, solution: Solution, deadline: Deadline) -> Hint:
    """The argument that settles a cell or a domino, or else the first move on the way to it."""
    known = Knowledge.at_start(board)
    say = Writer(known, Finding(None))
    if topic.what == "cell":
        cell = board.number[topic.numbers]
        say.light([cell])
        moves = known.moves(cell)
    else:
        kind = way_of(*domino_kind(topic.numbers))
        say.dominoes(kind)
        moves = places_of(known, kind)
    if not moves:
        done = "covered" if topic.what == "cell" else "placed"
        say.markup = f"{topic.ref} is already {done}, and can stay as it is."
        return _next_move(next(proofs(board, solution, deadline)), deadline, say)
    options = tuple(sorted(map(board.placement, moves)))

    proof = proof_for(lambda move: topic.is_in(board.placement(move)), board, solution, deadline)
    proof = proof or _first_towards(topic, board, solution, deadline)
    if topic.is_in(_placed_by(proof)):
        return replace(_next_move(proof, deadline), options=options)
    if topic.what == "domino":
        spots = sorted({(min(first, second), max(first, second)) for first, second, _ in moves})
        few = len(spots) <= _MOST_NAMED
        room = (
            f"at {listed((say.pair(*spot) for spot in spots), 'or')}"
            if few
            else f"in {several(len(spots), 'place')}"
        )
        still = f"at a glance it fits {room}"
    else:
        kinds = kinds_of(union(way for _, _, way in moves))
        few = kinds.bit_count() <= _MOST_NAMED
        fitting = say.dominoes(kinds) if few else several(kinds.bit_count(), "domino")
        still = f"at a glance {fitting} {agree(kinds.bit_count(), 'fits in more than one way', 'fit there')}"
    say.markup = f"it is too early for {topic.ref}: {still}. Settle something else first."
    return replace(_next_move(proof, deadline, say), early=True, options=options)


def _first_towards(topic: Topic, board: Board, solution: Solution, deadline: Deadline) -> Proof:
    """Explain the puzzle as far as the topic, and give the proof of the first placement that this needs."""
    citations = Citations(board, deadline)
    played: list[Proof] = []
    steps: list[Step] = []
    for proof in proofs(board, solution, deadline):
        played.append(proof)
        steps += steps_for(proof, citations)
        if topic.is_in(_placed_by(proof)):
            break
    needed = {len(steps) - 1}
    for index in reversed(range(len(steps))):
        if index in needed:
            needed.update(steps[index].after)
    first = next(steps[index].place[0] for index in sorted(needed) if steps[index].place)
    if first == _placed_by(played[0]):
        return played[0]
    return proof_for(lambda move: board.placement(move) == first, board, solution, deadline) or played[0]


def _placed_by(proof: Proof) -> Placement:
    move = proof[-1].finding.place
    assert move is not None
    return proof[-1].before.board.placement(move)


def _dead_end(puzzle: Puzzle, deadline: Deadline) -> Hint:
    position = check(puzzle, timeout=deadline.left())
    if not position.solvable:
        return _no_solution(puzzle, position, deadline)
    board = Board(puzzle)
    proof = dead_end_proof(board, deadline)
    steps = tuple(steps_for(proof, Citations(board, deadline)))
    places, idea, focus = insight(proof)
    where = "this is a dead end: the dominoes on the board can't be completed to a solution."
    where += f" Look at {', then at '.join(places)}."
    turn = f", and lay {agree(len(position.remove), 'it', 'each')} the other way round" * position.turn
    return Hint(
        status="dead-end",
        where=sentence(where, puzzle, by_badge),
        idea=sentence(idea, puzzle, by_badge),
        why=paragraph(step.text for step in steps),
        move=sentence(f"take back {_named(position.remove)}{turn}."),
        question=steps[-1].text,
        steps=steps,
        cells=tuple(sorted(focus.named_cells.union(*(each.cells for each in position.remove)))),
        regions=tuple(sorted(focus.named_regions)),
        dominoes=tuple(sorted(focus.named_dominoes)),
        why_cells=tuple(sorted({cell for step in steps for cell in step.cells})),
        question_cells=steps[-1].cells,
        remove=tuple(position.remove),
        turn=position.turn,
        puzzle=puzzle,
    )


def _no_solution(puzzle: Puzzle, position: Check, deadline: Deadline) -> Hint:
    """Counting gives a reason at once, if there is one. Other reasons get a moment to be found."""
    if not position.reason:
        seconds = min(deadline.left() or inf, _SECONDS_TO_DIAGNOSE)
        found = diagnose(puzzle.with_placed(()), timeout=seconds, repairs=False)
        if found.status == "unsolvable":
            plain = _plain("unsolvable", f"This puzzle has no solution. {found.reason.markup}", puzzle)
            return replace(plain, cells=found.cells, why_cells=found.cells, regions=found.conflict)
    return _plain("unsolvable", position.text.markup, puzzle)


def _named(placements: Iterable[Placement]) -> str:
    return listed(placement_ref(placement, "–") for placement in placements)
