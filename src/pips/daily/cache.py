"""Days on disk, one file each, as the endpoint sent them. A file's time says when it was fetched."""

import os
import threading
from dataclasses import replace
from datetime import date, datetime, time
from pathlib import Path

from pips.daily.day import Day, NotPublished, as_date, check_date, merged, read_day
from pips.errors import FetchError, PipsError
from pips.files import write_atomically
from pips.limits import MAX_PUZZLE_BYTES

# Requests go out one at a time anyway, and a thread that waited may find its day in the cache.
_fetching = threading.Lock()


def cache_folder() -> Path:
    if chosen := os.environ.get("PIPS_CACHE_DIR"):
        return Path(chosen).expanduser()
    from platformdirs import user_cache_path  # The static site has no such library, and no cache.

    return user_cache_path("pips-solver", appauthor=False)


def load_day(day: date | str, *, refresh: bool = False) -> Day:
    """A day's puzzles. They are fetched when the cache has no settled copy, or with `refresh`."""
    day = as_date(day)
    check_date(day)
    if not refresh and (old := cached_day(day)) and old.settled:
        return old
    with _fetching:
        old = cached_day(day)
        if old and old.settled and not refresh:
            return old
        try:
            return _fetched(day, old, retry=refresh or not old)
        except PipsError as error:
            if not old or (refresh and not isinstance(error, NotPublished)):
                raise
            cause = f"{day} is not available from the NYT now" if isinstance(error, NotPublished) else error
            return replace(old, notes=(f"{cause}; the copy in the cache is used",))


def cached_day(day: date | str) -> Day | None:
    """The day as the cache has it, settled or not. A damaged file, or another day's, counts as none."""
    day = as_date(day)
    try:
        with _path(day).open("rb") as file:
            found = read_day(day, file.read(MAX_PUZZLE_BYTES))
            early = os.fstat(file.fileno()).st_mtime < datetime.combine(day, time()).timestamp()
    except (OSError, FetchError):
        return None
    return replace(found, cached=True, early=early) if found.parses else None


def _fetched(day: date, old: Day | None, *, retry: bool) -> Day:
    from pips.daily.endpoint import download  # It imports httpx, which is slow and which the site lacks.

    found = replace(read_day(day, download(day, retry=retry)), early=day > date.today())
    if old:
        found = merged(found, old)
    if not found.parses:
        return found
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(_path(day), found.content)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        note = f"{day} could not be saved in {cache_folder()} ({cause}); set PIPS_CACHE_DIR to another folder"
        return replace(found, notes=(*found.notes, note))
    return found


def _path(day: date) -> Path:
    return cache_folder() / f"{day}.json"
