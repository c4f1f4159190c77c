"""One item of an input that may hold many puzzles, some of them bad."""

from collections.abc import Callable
from copy import copy
from datetime import date
from typing import NamedTuple, TypeVar

from pips.errors import InvalidPuzzle, PipsError
from pips.limits import MAX_FILE_BYTES
from pips.puzzle import Puzzle

LEVELS = ("easy", "medium", "hard")
TOO_LARGE = f"the input is past the limit of {MAX_FILE_BYTES // 2**20} MB"
_Error = TypeVar("_Error", bound=PipsError)


class MissingLevel(InvalidPuzzle):
    """A day lists a level, but holds no puzzle for it. The day's other levels can still be used."""


class OnlyNamesADay(InvalidPuzzle):
    """The text says which day is meant, as `Pips #58 Hard` does. A front end can fetch that day."""

    def __init__(self, message: str, day: date = date.min, level: str | None = None) -> None:
        super().__init__(message)
        self.day, self.level = day, level


class Entry(NamedTuple):
    """A puzzle, or the reason why there is none. `level` is set for a puzzle of a day."""

    name: str
    content: Puzzle | PipsError
    level: str | None = None


def attempt(read: Callable[[], Puzzle], name: str, place: str, level: str | None = None) -> Entry:
    """Read one puzzle. A fault is kept, so that the puzzles after it can still be read."""
    try:
        puzzle = read()
    except PipsError as error:
        return Entry(name, located(error, place), level)
    return Entry(puzzle.name, puzzle, level)


def located(error: PipsError, place: str) -> PipsError:
    """The same kind of error, with its place in front."""
    return reworded(error, f"{printable(place)}: {error}") if place else error


def reworded(error: _Error, message: str) -> _Error:
    """The same error, with all that it carries, in other words."""
    twin = copy(error)
    twin.args = (message,)
    return twin


def within(*places: str) -> str:
    """Places from the outside in: `days.jsonl, line 3, hard`."""
    return ", ".join(filter(None, places))


def printable(text: str, limit: int = 200) -> str:
    """A user's text on one line, cut short and with nothing that a terminal would obey."""
    shown = text if len(text) <= limit else text[: limit - 3] + "..."
    if shown.isprintable():
        return shown
    return "".join(char if char.isprintable() else " " if char.isspace() else "\ufffd" for char in shown)
