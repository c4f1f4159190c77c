"""The shapes that operations share. A report is a command's JSON line, and a route's reply."""

from typing import Protocol, TypeAlias

from pips.formats import to_json
from pips.puzzle import Puzzle
from pips.results import as_json
from pips.sentence import Sentence

Report: TypeAlias = dict[str, object]


class Result(Protocol):
    def to_json(self) -> Report: ...


def result_report(name: str, result: Result) -> Report:
    """The line for a result that is already worked out: an Explanation, Hint, Check, Scan..."""
    return {"name": name, **result.to_json()}


def puzzle_report(puzzle: Puzzle) -> Report:
    return {"name": puzzle.name, **to_json(puzzle)}


def invalid_report(name: str, error: Exception) -> Report:
    """The line that stands in a batch for a puzzle that could not be read."""
    return {"name": name, "status": "invalid", "error": str(error)}


def error_report(error: Exception) -> Report:
    """A refusal. That of a picture holds whatever part of the puzzle was read."""
    reading = getattr(error, "reading", None)
    message = error.args[0] if error.args else ""
    parts = as_json(message.parts) if isinstance(message, Sentence) else None
    return (
        {"error": str(error)}
        | ({"reading": reading} if reading else {})
        | ({"parts": parts} if parts else {})
    )
