"""Read a series of screenshots, which may show several puzzles."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TypeAlias

from pips.daily import cache_folder, cached_day
from pips.errors import PipsError
from pips.formats import located
from pips.puzzle import Puzzle
from pips.scanner import PartialScan, Scan, scan
from pips.scanner.matching import matched, with_near_misses
from pips.scanner.result import Reading

Image: TypeAlias = Path | bytes
Outcome: TypeAlias = Scan | PipsError


def read_screenshots(
    images: Iterable[tuple[str, Image]], known: list[Puzzle]
) -> Iterator[tuple[str, Outcome]]:
    """The name and the reading of each puzzle. One of the `known` puzzles is recognised by its board."""
    for name, outcome in _paired(images):
        if isinstance(outcome, Scan):
            marks = with_near_misses(outcome.reading, known).marks
            outcome = matched(outcome.reading, known) or replace(outcome, marks=marks)
        elif isinstance(outcome, PartialScan):
            outcome = matched(Reading.from_json(outcome.reading), known) or outcome
        if isinstance(outcome, PipsError):
            yield name, located(outcome, name)
        else:
            yield name, replace(outcome, puzzle=replace(outcome.puzzle, name=name))


def _paired(images: Iterable[tuple[str, Image]]) -> Iterator[tuple[str, Outcome]]:
    """Two pictures in a row that each show part of a puzzle, as a board and a tray do, are read as one."""
    waiting: tuple[str, Image, PartialScan] | None = None
    for name, image in images:
        outcome = _attempt(image)
        if waiting:
            (first_name, first_image, first_outcome), waiting = waiting, None
            if isinstance(outcome, PartialScan) and isinstance(both := _attempt(first_image, image), Scan):
                yield f"{first_name} + {name}", both
                continue
            yield first_name, first_outcome
        if isinstance(outcome, PartialScan):
            waiting = name, image, outcome
        else:
            yield name, outcome
    if waiting:
        yield waiting[0], waiting[2]


def _attempt(*images: Image) -> Outcome:
    try:
        return scan(*images)
    except PipsError as error:
        return error


def cached_puzzles() -> list[Puzzle]:
    """Every puzzle of every day in the cache."""
    puzzles: list[Puzzle] = []
    for path in sorted(cache_folder().glob("*.json")):
        with suppress(ValueError):
            day = cached_day(date.fromisoformat(path.stem))
            puzzles += day.puzzles.values() if day else ()
    return puzzles
