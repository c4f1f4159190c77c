"""Days on disk, one file each, exactly as the endpoint sent them."""

import os
import threading
from dataclasses import replace
from datetime import date
from pathlib import Path

from pips.daily.day import Day, check_date, read_day
from pips.errors import FetchError
from pips.files import write_atomically
from pips.formats.dates import parse_date
from pips.limits import MAX_PUZZLE_BYTES

# Requests go out one at a time anyway, and a thread that waited may find its day in the cache.
_fetching = threading.Lock()


def cache_folder() -> Path:
    if chosen := os.environ.get("PIPS_CACHE_DIR"):
        return Path(chosen).expanduser()
    from platformdirs import user_cache_path

    return user_cache_path("pips-solver", appauthor=False)


def load_day(day: date | str, *, refresh: bool = False) -> Day:
    """A day's puzzles. They are fetched when the cache lacks them, or with `refresh`."""
    if not isinstance(day, date):
        day = parse_date(str(day))
    check_date(day)
    if not refresh and (found := cached_day(day)):
        return found
    with _fetching:
        return _fetched(day) if refresh else cached_day(day) or _fetched(day)


def cached_day(day: date) -> Day | None:
    """The day as the cache has it. A damaged file counts as none."""
    try:
        with _path(day).open("rb") as file:
            found = read_day(day, file.read(MAX_PUZZLE_BYTES))
    except (OSError, FetchError):
        return None
    return replace(found, cached=True) if found.parses else None


def _fetched(day: date) -> Day:
    from pips.daily.endpoint import download

    found = read_day(day, download(day))
    if not found.parses:
        return found
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(_path(day), found.content)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        note = f"{day} could not be saved in {cache_folder()} ({cause}); set PIPS_CACHE_DIR to another folder"
        return replace(found, notes=(note,))
    return found


def _path(day: date) -> Path:
    return cache_folder() / f"{day}.json"
