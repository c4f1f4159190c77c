"""Solve a puzzle, and count its solutions."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Literal, TypeAlias

from pips import search
from pips.errors import OutOfTime
from pips.puzzle import Puzzle
from pips.results import Result
from pips.search import STRATEGIES, SearchResult
from pips.service.options import Option, Timeout

Strategy: TypeAlias = Annotated[str, Option("The search to use.", choices=STRATEGIES)]


def solve(puzzle: Puzzle, *, strategy: Strategy = "default", timeout: Timeout = None) -> SearchResult:
    """Find a solution that keeps `placed`."""
    return search.search(puzzle, strategy=strategy, timeout=timeout)


def solve_all(
    puzzle: Puzzle, *, limit: int | None, strategy: Strategy, timeout: Timeout
) -> Iterator[SearchResult]:
    """A result for each solution as it is found, and a last one if there is none or if time runs out."""
    return islice(search.searches(puzzle, strategy=strategy, timeout=timeout), limit)


@dataclass(frozen=True, slots=True)
class Count(Result):
    status: Literal["counted", "timeout"]
    count: int | None
    """Exact, so it may not fit in 64 bits."""


def count(
    puzzle: Puzzle,
    *,
    grids: Annotated[bool, Option("Count distinct grids of pips instead.")] = False,
    timeout: Timeout = None,
) -> Count:
    """Count the solutions exactly."""
    try:
        return Count("counted", search.count(puzzle, grids=grids, timeout=timeout))
    except OutOfTime:
        return Count("timeout", None)


def has_several_solutions(puzzle: Puzzle, *, timeout: Timeout) -> bool:
    """Whether two are found in time. This can be known where counting them all takes too long."""
    try:
        return search.count(puzzle, limit=2, timeout=timeout) == 2
    except OutOfTime:
        return False
