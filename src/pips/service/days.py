"""A day's puzzles. The server fetches the day itself, while the site's Worker is handed the day's file."""

import datetime
from dataclasses import dataclass
from typing import Annotated

from pips.colours import region_colours
from pips.daily import Day, cached_day, load_day, read_day
from pips.errors import InvalidRequest
from pips.results import Result
from pips.service.options import Option
from pips.service.reading import ParsedPuzzle


@dataclass(frozen=True, slots=True)
class Level(ParsedPuzzle):
    level: str
    """`easy`, `medium` or `hard`."""
    constructors: str
    """Who made it, if the NYT says."""


@dataclass(frozen=True, slots=True)
class DayPuzzles(Result):
    date: str
    puzzles: list[Level]
    warnings: list[str]
    faults: dict[str, str]
    """Why each absent level is absent."""


def puzzles_of(day: Day) -> DayPuzzles:
    levels = [
        Level(puzzle.name, puzzle, region_colours(puzzle), level, day.constructors.get(level, ""))
        for level, puzzle in day.puzzles.items()
    ]
    faults = {level: str(fault) for level, fault in day.faults.items()}
    return DayPuzzles(str(day.date), levels, list(faults.values()), faults)


def fetch(date: datetime.date, *, refresh: bool = False) -> Day:
    """Put a day in the cache. Unlike loading it, this fails if the cache cannot be written."""
    loaded = load_day(date, refresh=refresh)
    if not loaded.cached and not cached_day(date):
        raise InvalidRequest(
            " ".join([f"{date} was fetched, but could not be kept in the cache:", *loaded.notes])
        )
    return loaded


def day(text: str, *, date: Annotated[str, Option("The date that was asked for.")] = "") -> DayPuzzles:
    """Read a day's file, which is in the shape of the NYT's endpoint."""
    return puzzles_of(read_day(date, text.encode(errors="replace")))
