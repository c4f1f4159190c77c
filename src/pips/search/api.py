"""The functions that callers use, over the kernel and the two classic strategies."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from math import inf
from time import perf_counter
from typing import Literal

from pips.errors import InvalidRequest, OutOfTime
from pips.limits import MAX_MEMO_BYTES
from pips.puzzle import Placement, Puzzle, Solution, require_puzzle
from pips.results import Result
from pips.search.classic import Backtracking, FewestNeighbours, RowScan
from pips.search.kernel.engine import Engine, engine_for, first_solution
from pips.search.long_search import finish_count, is_solvable

_CLASSIC = {"row-scan": RowScan, "mrv": FewestNeighbours}
STRATEGIES = ("default", *_CLASSIC)
# Nearly every real puzzle is counted within so many nodes. Only beyond them are other means considered.
_SHORT_COUNT = 2**10


@dataclass(frozen=True, slots=True)
class SearchResult(Result):
    """How a search ended, and what it had cost by then."""

    status: Literal["solved", "unsolvable", "timeout"]
    solution: Solution | None
    """The placements in tray order, if the status is `solved`."""
    nodes: int
    """How many positions the search looked at. Unless time ran out, it is the same on any machine."""
    seconds: float


def solve(
    puzzle: Puzzle,
    *,
    strategy: str = "default",
    timeout: float | None = None,
    without: Iterable[Placement] = (),
    max_nodes: int | None = None,
) -> Solution | None:
    """A solution that keeps `puzzle.placed` and uses no placement of `without`, or None.

    Raises OutOfTime after `timeout` seconds, or after `max_nodes`, which is the same on any machine.
    """
    # The usual call has nothing to check, and skipping the calls saves a fair share of its time.
    if type(puzzle) is not Puzzle or puzzle.doubts or timeout is not None or max_nodes is not None:
        _check_arguments(puzzle, timeout, max_nodes)
    banned = () if without == () else _checked_without(without)
    if strategy == "default":
        return first_solution(puzzle, banned, timeout, max_nodes, is_solvable)
    return _searcher(puzzle, strategy, timeout, max_nodes).first(banned)


def search(
    puzzle: Puzzle, *, strategy: str = "default", timeout: float | None = None, max_nodes: int | None = None
) -> SearchResult:
    """Like `solve`, but with the cost, and with running out of time as a status."""
    started = perf_counter()
    with closing(_searcher(puzzle, strategy, timeout, max_nodes)) as searcher:
        try:
            solution = searcher.first(())
        except OutOfTime:
            return SearchResult("timeout", None, searcher.nodes, perf_counter() - started)
        status: Literal["solved", "unsolvable"] = "unsolvable" if solution is None else "solved"
        return SearchResult(status, solution, searcher.nodes, perf_counter() - started)


def solutions(
    puzzle: Puzzle, *, strategy: str = "default", timeout: float | None = None
) -> Iterator[Solution]:
    """Every solution, one at a time and in bounded memory. `timeout` is for the whole listing."""
    with closing(_searcher(puzzle, strategy, timeout, None)) as searcher:
        yield from searcher.every()


def searches(
    puzzle: Puzzle, *, strategy: str = "default", timeout: float | None = None
) -> Iterator[SearchResult]:
    """A result for each solution; then a last one if there was none, or if time ran out."""
    started = perf_counter()
    with closing(_searcher(puzzle, strategy, timeout, None)) as searcher:
        solution = None
        try:
            for solution in searcher.every():
                yield SearchResult("solved", solution, searcher.nodes, perf_counter() - started)
        except OutOfTime:
            yield SearchResult("timeout", None, searcher.nodes, perf_counter() - started)
        else:
            if solution is None:
                yield SearchResult("unsolvable", None, searcher.nodes, perf_counter() - started)


def count(
    puzzle: Puzzle,
    *,
    grids: bool = False,
    limit: int | None = None,
    timeout: float | None = None,
    without: Iterable[Placement] = (),
    max_nodes: int | None = None,
) -> int:
    """The exact number of solutions, or of distinct pip grids. With `limit`, counting stops there."""
    if type(puzzle) is not Puzzle or puzzle.doubts or timeout is not None or max_nodes is not None:
        _check_arguments(puzzle, timeout, max_nodes)
    without = () if without == () else _checked_without(without)
    if limit is not None and not (isinstance(limit, int) and limit >= 1):
        raise InvalidRequest(f"a limit must be a whole number from 1, not {limit!r}")
    engine = engine_for(puzzle, timeout, max_nodes, is_solvable)
    try:
        if grids:
            total: int | None = engine.count_grids(without, limit, MAX_MEMO_BYTES)
        else:
            total = engine.count(without, limit, MAX_MEMO_BYTES, _SHORT_COUNT)
        if total is None:
            total = finish_count(engine, without, limit)
        return total if limit is None else min(total, limit)
    finally:
        engine.close()


def _searcher(
    puzzle: Puzzle, strategy: str, timeout: float | None, max_nodes: int | None
) -> Engine | Backtracking:
    _check_arguments(puzzle, timeout, max_nodes)
    if strategy == "default":
        return engine_for(puzzle, timeout, max_nodes, is_solvable)
    if strategy not in STRATEGIES:
        raise InvalidRequest(f"unknown strategy {strategy!r}; use one of {', '.join(STRATEGIES)}")
    return _CLASSIC[strategy](puzzle, timeout, max_nodes)


def _checked_without(without: Iterable[Placement]) -> tuple[Placement, ...]:
    banned = tuple(without) if isinstance(without, Iterable) else (without,)
    for placement in banned:
        if not isinstance(placement, Placement):
            raise InvalidRequest(f"without must be a list of placements, not of {type(placement).__name__}")
    return banned


def check_timeout(seconds: object, least: float = -inf) -> None:
    """Refuse what is not a number of at least `least`.

    A single search takes a negative timeout as time already spent. Longer work passes 0 for `least`.
    """
    if seconds is not None and not (isinstance(seconds, int | float) and seconds >= least):
        bound = "" if least < 0 else f", {least:g} or more"
        raise InvalidRequest(f"a timeout must be a number of seconds{bound}, not {seconds!r}")


def _check_arguments(puzzle: object, timeout: object, max_nodes: object) -> None:
    require_puzzle(puzzle)
    check_timeout(timeout)
    if max_nodes is not None and not isinstance(max_nodes, int):
        raise InvalidRequest(f"max_nodes must be a whole number, not {max_nodes!r}")
