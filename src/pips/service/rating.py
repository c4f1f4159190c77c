"""Rate a puzzle, and give the facts that go beside a rating in a table."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from pips import reasoning, search
from pips.errors import OutOfTime
from pips.formats import LEVELS
from pips.puzzle import Puzzle
from pips.reasoning import Rating
from pips.results import Inline, Result
from pips.search.deadline import Deadline
from pips.service.options import Option, Timeout
from pips.service.replies import TimedOut

# The count is only a column beside the rating, so it is not waited for.
_COUNTING_SECONDS = 2.0
_DAY_AND_LEVEL = rf"(?:(\d{{4}}-\d\d-\d\d)|.+)/({'|'.join(LEVELS)})"


@dataclass(frozen=True, slots=True)
class PuzzleFacts(Result):
    dominoes: int
    """How many the tray holds."""
    solutions: int | None
    """How many the empty board has, or null if they were not counted in a moment."""
    date: str | None
    """The day on which it was published, if its name says."""
    level: str | None
    """The level under which it was published, if its name says. `grade` is our own rating."""


@dataclass(frozen=True, slots=True)
class RatedPuzzle(Result):
    rating: Inline[Rating]
    facts: Inline[PuzzleFacts]


@dataclass(frozen=True, slots=True, kw_only=True)
class RatingTimedOut(TimedOut):
    score: None = None
    grade: None = None
    reason: str = "Out of time. Try a longer timeout."
    facts: Inline[PuzzleFacts]


def rate(
    puzzle: Puzzle,
    *,
    count: Annotated[bool, Option("Whether to count the solutions too.")] = True,
    timeout: Timeout = None,
) -> RatedPuzzle | RatingTimedOut:
    """Score and grade a puzzle's difficulty."""
    deadline = Deadline(timeout)
    size, solutions = len(puzzle.dominoes), None
    try:
        rating = reasoning.rate(puzzle, timeout=timeout)
    except OutOfTime:
        return RatingTimedOut(facts=PuzzleFacts(size, None, *date_and_level(puzzle)))
    # The count comes second, and gets only the time that the rating leaves.
    with suppress(OutOfTime):
        seconds = min(deadline.left() or _COUNTING_SECONDS, _COUNTING_SECONDS)
        solutions = search.count(puzzle.with_placed(()), timeout=seconds) if count else None
    return RatedPuzzle(rating, PuzzleFacts(size, solutions, *date_and_level(puzzle)))


def date_and_level(puzzle: Puzzle) -> tuple[str | None, str | None]:
    """What a name such as `2025-10-14/hard` says of where a puzzle was published."""
    named = re.fullmatch(_DAY_AND_LEVEL, puzzle.name)
    return (named[1], named[2]) if named else (None, None)
