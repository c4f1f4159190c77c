"""Look through the solutions of a puzzle that has many."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Literal

from pips import search
from pips.errors import OutOfTime
from pips.limits import MAX_LISTED, MAX_OFFSET, MAX_SURVEYED
from pips.puzzle import Cell, Puzzle, Solution
from pips.results import Result
from pips.search.deadline import Deadline
from pips.service.options import Option, Timeout


@dataclass(frozen=True, slots=True)
class Solutions(Result):
    status: Literal["solved", "unsolvable", "timeout"]
    solutions: tuple[Solution, ...]
    more: bool
    """Whether others follow. If time ran out, this is true because they may."""


def solutions(
    puzzle: Puzzle,
    *,
    limit: Annotated[int, Option("How many to give.", 1, MAX_LISTED)] = 20,
    offset: Annotated[int, Option("How many to pass over first.", 0, MAX_OFFSET)] = 0,
    timeout: Timeout = None,
) -> Solutions:
    """List solutions, always in the same order. If time runs out, give those found so far."""
    page: list[Solution] = []
    seen, timed_out = 0, True
    with suppress(OutOfTime):
        # Looking for one solution past the page tells whether there are more.
        for solution in islice(search.solutions(puzzle, timeout=timeout), offset + limit + 1):
            seen += 1
            if offset < seen <= offset + limit:
                page.append(solution)
        timed_out = False
    if timed_out and not page:
        return Solutions("timeout", (), more=True)
    return Solutions("solved" if seen else "unsolvable", tuple(page), timed_out or seen > offset + limit)


@dataclass(frozen=True, slots=True)
class Survey(Result):
    status: Literal["counted", "timeout"]
    count: int | None
    capped: bool = False
    """Whether there are more solutions than `count`."""
    differing: tuple[Cell, ...] = ()
    """The cells whose domino is not the same in all solutions."""


def survey(
    puzzle: Puzzle,
    *,
    limit: Annotated[int, Option("Where to stop counting.", 1, MAX_SURVEYED)] = 1000,
    timeout: Timeout = None,
) -> Survey:
    """Count the solutions up to `limit`, and find the cells where they differ."""
    deadline = Deadline(timeout)
    try:
        total = search.count(puzzle, limit=limit + 1, timeout=timeout)
        differing = _differing_cells(puzzle, deadline) if total > 1 else ()
    except OutOfTime:
        return Survey("timeout", None)
    return Survey("counted", min(total, limit), total > limit, differing)


def _differing_cells(puzzle: Puzzle, deadline: Deadline) -> tuple[Cell, ...]:
    """The cells that are not under a placement which every solution shares.

    Only a placement of the first solution can be shared by all. Each is tested by solving without it. If
    that fails, it is shared. If it succeeds, every placement that the new solution lacks is not.
    """
    candidates = {placement.normalized() for placement in deadline.solve(puzzle) or ()}
    shared = {placement.normalized() for placement in puzzle.placed}
    while candidates - shared:
        placement = min(candidates - shared)
        if other := search.solve(puzzle, without=[placement], timeout=deadline.left()):
            candidates &= {kept.normalized() for kept in other}
        else:
            shared.add(placement)
    return tuple(sorted(set(puzzle.cells) - {cell for placement in shared for cell in placement.cells}))
