"""Rate: how hard a puzzle is, from the argument that solves it."""

import math
from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Literal

from pips.puzzle import Puzzle, counted
from pips.reasoning.board import Board
from pips.reasoning.passages import passages
from pips.reasoning.proof import Clock, Link
from pips.reasoning.voice import listed, several
from pips.reasoning.what_if import Trial
from pips.search import solve

GRADES = ("easy", "medium", "hard", "expert")
GRADE_STARTS = {"easy": 0, "medium": 30, "hard": 50, "expert": 75}


@dataclass(frozen=True, slots=True)
class Rating:
    """`score` and `grade` are None when there is no solution. The counts are of steps in the explanation."""

    status: Literal["rated", "unsolvable"]
    score: float | None
    grade: str | None
    reason: str
    steps: int = 0
    what_ifs: int = 0
    searches: int = 0
    choices: int = 0
    techniques: dict[str, int] = field(default_factory=dict, hash=False)

    def to_json(self) -> dict[str, object]:
        return asdict(self)


def rate(puzzle: Puzzle, *, timeout: float | None = None) -> Rating:
    """Rate the puzzle from its empty board, whatever is placed."""
    clock = Clock(timeout)
    puzzle = puzzle.with_placed(()) if puzzle.placed else puzzle
    solution = solve(puzzle, timeout=timeout)
    if solution is None:
        return Rating("unsolvable", None, None, "This puzzle has no solution.")
    argument = list(passages(Board(puzzle), solution, clock))
    links = [link for passage in argument for link in passage]
    kinds = Counter(link.argument.technique.kind for link in links)
    score = round(20 * math.log(sum(map(_effort, links)) / 3), 1)
    return Rating(
        "rated",
        score,
        [grade for grade, start in GRADE_STARTS.items() if score >= start or not start][-1],
        counted(len(links), "step"),
        len(links),
        kinds["what-if"],
        kinds["search"],
        kinds["choice"],
        dict(Counter(link.argument.technique.name for link in links)),
    )


def _effort(link: Link) -> float:
    subject = link.argument.subject
    chain = subject.chain if isinstance(subject, Trial) else ()
    return link.argument.technique.effort + sum(argument.technique.effort for argument in chain)
