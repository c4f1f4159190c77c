"""Each command's whole JSON line. The command line and the HTTP routes both print these.

Running out of time is an answer, `"status": "timeout"`, so none of these raises OutOfTime for a puzzle.
Imports are made late, so that a command pays only for the part that it uses.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol, TypeAlias

from pips.errors import OutOfTime
from pips.puzzle import Puzzle

Report: TypeAlias = dict[str, object]


class Result(Protocol):
    def to_json(self) -> Report: ...


def result_report(name: str, result: Result) -> Report:
    """The line for a result that is already worked out: an Explanation, Hint, Check, Scan..."""
    return {"name": name, **result.to_json()}


def invalid_report(name: str, error: Exception) -> Report:
    """The line that stands in a batch for a puzzle that could not be read."""
    return {"name": name, "status": "invalid", "error": str(error)}


def puzzle_report(puzzle: Puzzle) -> Report:
    """The line of `convert`: the puzzle itself."""
    from pips.formats import to_json

    return {"name": puzzle.name, **to_json(puzzle)}


def solve_report(puzzle: Puzzle, *, strategy: str = "default", timeout: float | None = None) -> Report:
    from pips.search import search

    return result_report(puzzle.name, search(puzzle, strategy=strategy, timeout=timeout))


def count_report(puzzle: Puzzle, *, grids: bool = False, timeout: float | None = None) -> Report:
    from pips.search import count

    try:
        total = count(puzzle, grids=grids, timeout=timeout)
    except OutOfTime:
        return {"name": puzzle.name, "status": "timeout", "count": None}
    return {"name": puzzle.name, "status": "counted", "count": total}


def explain_report(puzzle: Puzzle, *, timeout: float | None = None) -> Report:
    from pips.reasoning import explain

    return _in_time(puzzle, lambda: explain(puzzle, timeout=timeout), steps=[])


def hint_report(puzzle: Puzzle, *, timeout: float | None = None) -> Report:
    from pips.reasoning import hint

    return _in_time(puzzle, lambda: hint(puzzle, timeout=timeout), steps=[])


def rate_report(puzzle: Puzzle, *, timeout: float | None = None) -> Report:
    from pips.reasoning import rate

    return _in_time(puzzle, lambda: rate(puzzle, timeout=timeout), score=None, grade=None)


def check_report(puzzle: Puzzle, *, timeout: float | None = None) -> Report:
    from pips.diagnosis import check

    return _in_time(puzzle, lambda: check(puzzle, timeout=timeout), remove=[])


def diagnose_report(puzzle: Puzzle, *, timeout: float | None = None) -> Report:
    from pips.diagnosis import diagnose

    return _in_time(puzzle, lambda: diagnose(puzzle, timeout=timeout), reason=None, conflict=[], repairs=[])


def _in_time(puzzle: Puzzle, work: Callable[[], Result], **blanks: object) -> Report:
    """`blanks` keeps a command's keys present when there is nothing to put in them."""
    try:
        return result_report(puzzle.name, work())
    except OutOfTime:
        return {"name": puzzle.name, "status": "timeout", **blanks}
