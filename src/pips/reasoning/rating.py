"""Rate: how hard a puzzle is, from the argument that solves it. docs/making-puzzles.md gives the reasons."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, get_args

from pips.errors import InvalidRequest
from pips.puzzle import Puzzle, counted, require_puzzle
from pips.reasoning.core.arguments import Inference, Proof
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Board
from pips.reasoning.engine.deduction import deductions
from pips.reasoning.engine.proofs import proofs
from pips.reasoning.lessons import LESSON_OF
from pips.reasoning.techniques import ONLY_FIT, WHAT_IF
from pips.reasoning.techniques.what_if import Refutation
from pips.reasoning.wording.phrases import how_solved, several
from pips.render.gauge import to_gauge
from pips.results import Result
from pips.search import solve
from pips.search.deadline import Deadline

Grade = Literal["easy", "medium", "hard", "expert"]
GRADES: tuple[Grade, ...] = get_args(Grade)
GRADE_STARTS = {"easy": 0, "medium": 38, "hard": 55, "expert": 75}

# The score is 0 for this much work, which `python -m benchmarks.rating --fit` gives.
LEAST_WORK = 2.1
POINTS_PER_DOUBLING = 14
# Taken off each domino's effort, so that one which simply drops into place, at an effort of 1, costs little.
_ROUTINE_EFFORT = 0.9
# A trial is a what-if or a search step. As a step it costs only the effort of seeing that one is needed. Its
# own effort earns points directly: some for having a trial at all, and more each time that it doubles.
_EFFORT_TO_GET_STUCK = 5
_POINTS_FOR_TRIAL = 12
_POINTS_PER_DOUBLING_OF_TRIALS = 2
# A board with a trial scores more than one of its size would if every domino took this much effort.
_LABORIOUS = 5
# Without a trial, the score starts to level off this many points short of expert, and never reaches it.
_LEVELLING = 8
# `rate_within` gives up on a domino that needs more what-ifs than this.
_SHORT_RUN = 6
_SPOTTING = (2, "easy"), (3.5, "fairly easy"), (5, "hard"), (math.inf, "very hard")


@dataclass(frozen=True, slots=True)
class Rating(Result):
    """`score` and `grade` are None when there is no solution. The counts are of steps in the explanation."""

    status: Literal["rated", "unsolvable"]
    score: float | None
    """Higher is harder. It rises by the same number of points each time that the work doubles."""
    grade: Grade | None
    reason: str
    """What the score rests on, in a sentence or two."""
    steps: int = 0
    what_ifs: int = 0
    searches: int = 0
    choices: int = 0
    techniques: dict[str, int] = field(default_factory=dict, hash=False)
    """How many steps use each technique, most used first."""

    def __repr__(self) -> str:
        if self.grade is None:
            return "<Rating: unsolvable>"
        return f"<Rating: {self.grade}, score {self.score}, {counted(self.steps, 'step')}>"

    def _repr_svg_(self) -> str:
        heading = f"{self.grade.capitalize()}: score {self.score}" if self.grade else "No score"
        return to_gauge(heading, self.reason, GRADE_STARTS, self.score)


def rate(puzzle: Puzzle, *, timeout: float | None = None) -> Rating:
    """Rate the puzzle from its empty board, whatever is placed."""
    require_puzzle(puzzle)
    deadline = Deadline(timeout)
    puzzle = puzzle.with_placed(()) if puzzle.placed else puzzle
    solution = solve(puzzle, timeout=timeout)
    if solution is None:
        return Rating("unsolvable", None, None, "This puzzle has no solution.")
    return _rating(list(proofs(Board(puzzle), solution, deadline)))


def rate_within(puzzle: Puzzle, most: float, *, timeout: float | None = None) -> Rating | None:
    """What `rate` gives, for sifting many puzzles: it gives up, with None, as soon as one is unpromising.

    That is when it has no solution, scores `most` or more, or needs a search step or a long run of what-ifs.
    """
    require_puzzle(puzzle)
    if not isinstance(most, int | float):
        raise InvalidRequest(f"the score to give up at must be a number, not a {type(most).__name__}")
    deadline = Deadline(timeout)
    puzzle = puzzle.with_placed(()) if puzzle.placed else puzzle
    solution = solve(puzzle, timeout=timeout)
    if solution is None:
        return None
    solved = []
    for proof in proofs(Board(puzzle), solution, deadline):
        solved.append(proof)
        kinds = [inference.technique.kind for inference in proof]
        if "search" in kinds or kinds.count("what-if") > _SHORT_RUN or _score(solved) >= most:
            return None
    return _rating(solved)


def deducible(puzzle: Puzzle) -> bool:
    """Whether deductions alone fill the board, with no what-if or choice. Quicker than `rate`."""
    require_puzzle(puzzle)
    placed = len(puzzle.placed)
    for inference in deductions(Knowledge.at_start(Board(puzzle)), Deadline(None)):
        if inference.finding.contradiction:
            return False
        placed += inference.finding.place is not None
    return placed == len(puzzle.dominoes)


def least_score_with_trial(dominoes: int) -> float:
    """The line that keeps boards which need a what-if or a search above those of their size which do not."""
    return _points(sum(math.sqrt(_LABORIOUS * 2 * left) for left in range(1, dominoes + 1))) + 1


def _rating(solved: list[Proof]) -> Rating:
    techniques = [inference.technique for proof in solved for inference in proof]
    kinds = Counter(technique.kind for technique in techniques)
    score = _score(solved)
    return Rating(
        "rated",
        score,
        [grade for grade in GRADES if score >= GRADE_STARTS[grade]][-1],
        _reason(solved),
        steps=len(techniques),
        what_ifs=kinds["what-if"],
        searches=kinds["search"],
        choices=kinds["choice"],
        techniques=dict(Counter(technique.name for technique in techniques).most_common()),
    )


def _score(solved: list[Proof]) -> float:
    score = _points(sum(map(_work, solved)))
    line = least_score_with_trial(len(solved[0][0].before.open) // 2)
    if trials := sum(_trial_effort(inference) for proof in solved for inference in proof):
        score += _POINTS_FOR_TRIAL + _POINTS_PER_DOUBLING_OF_TRIALS * math.log2(trials / WHAT_IF.effort)
        return round(max(score, line, float(GRADE_STARTS["medium"])), 1)
    ceiling = GRADE_STARTS["expert"] - 0.1
    if (excess := score - (ceiling - _LEVELLING)) > 0:
        score = ceiling - _LEVELLING * math.exp(-excess / _LEVELLING)
    return round(min(score, line - 1), 1)


def _points(work: float) -> float:
    return POINTS_PER_DOUBLING * math.log2(max(work / LEAST_WORK, 1))


def _work(proof: Proof) -> float:
    """What one domino costs: the effort of its steps, made harder to spot by every cell still open."""
    effort = sum(map(_effort, proof)) - _ROUTINE_EFFORT
    return math.sqrt(effort * len(proof[0].before.open))


def _effort(inference: Inference) -> float:
    technique = inference.technique
    if _trial_effort(inference):
        return _EFFORT_TO_GET_STUCK
    move = inference.finding.place
    neighbours_to_rule_out = technique is ONLY_FIT and move and len(inference.before.partners[move[0]]) > 1
    return technique.effort + bool(neighbours_to_rule_out)


def _trial_effort(inference: Inference) -> float:
    """The effort of a what-if with its chain, or of a search step; nothing for any other step."""
    technique, subject, _ = inference.argument
    if isinstance(subject, Refutation):
        return technique.effort + sum(argument.technique.effort for argument in subject.chain)
    return technique.effort if technique.kind == "search" else 0


def _reason(solved: list[Proof]) -> str:
    inferences = [inference for proof in solved for inference in proof]
    size = f"{counted(len(inferences), 'step')} for {counted(len(solved), 'domino')}"
    size += f", {how_solved(inferences)}."
    used = dict.fromkeys(
        inference.technique for inference in inferences if inference.technique.kind == "deduction"
    )
    hardest = [technique for technique in sorted(used, key=lambda each: -each.effort) if technique.effort > 1]
    if not hardest:
        return f"{size} No deduction is hard to spot."
    spotting = next(words for most, words in _SPOTTING if hardest[0].effort <= most)
    title = LESSON_OF[hardest[0].name].title
    run = several(max(map(len, solved)), "step")
    deduction = f'The hardest deduction is a case of "{title}" ({spotting} to spot)'
    return f"{size} {deduction}, and the slowest domino takes {run}."
