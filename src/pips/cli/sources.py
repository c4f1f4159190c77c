"""What a SOURCE on the command line may be: a file, a folder, `-`, a picture, a link or a date."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from pips.cli.output import note, warn
from pips.errors import InvalidRequest, PipsError
from pips.formats import (
    LEVELS,
    PUZZLE_SUFFIXES,
    Entry,
    OnlyNamesADay,
    files_in,
    looks_like_date,
    named_day,
    opened,
    printable,
    read_content,
    read_stream,
)
from pips.limits import MAX_IMAGE_BYTES

# The scanner and the daily puzzles are slow to load, so each is imported only when a source needs it.
if TYPE_CHECKING:
    from pips.scanner import Scan

_MOST_WORDS_IN_A_DATE = 6


class Found(NamedTuple):
    """An entry, with the scan that it came from if its source was a picture."""

    entry: Entry
    scan: "Scan | None" = None


class Screenshot(NamedTuple):
    """A picture that is yet to be read."""

    name: str
    image: Path | bytes


def with_date_joined(sources: tuple[str, ...]) -> tuple[str, ...]:
    """`14 Oct 2025` or `today hard`, typed without quotes, reaches us as several sources."""
    if not 1 < len(sources) <= _MOST_WORDS_IN_A_DATE or any(
        one == "-" or os.path.lexists(one) for one in sources
    ):
        return sources
    words = " ".join(sources)
    day = " ".join(sources[:-1]) if sources[-1].lower() in LEVELS else words
    return (words,) if looks_like_date(day) or re.fullmatch(r"(?i)pips #?\d+", day) else sources


def input_named(file: os.stat_result, sources: Iterable[str]) -> str | None:
    """The name under which the sources read this file, through whatever link, folder or redirect."""
    for source in sources:
        with suppress(OSError, ValueError, PipsError):
            if source == "-":
                if sys.stdin and os.path.samestat(file, os.fstat(sys.stdin.fileno())):
                    return "standard input"
                continue
            path = Path(source)
            for each in _files_read(path) if path.is_dir() else [path]:
                if os.path.samestat(file, each.stat()):
                    return printable(str(each))
    return None


def refuse_printing_to(sources: Iterable[str]) -> None:
    """After `a.jsonl >> a.jsonl`, our answers would spoil the input, and be read back without end."""
    try:
        output = os.fstat(sys.stdout.fileno())
    except (OSError, ValueError):
        return
    # A file that `>` has just made or emptied has nothing left to protect.
    if stat.S_ISREG(output.st_mode) and output.st_size and (name := input_named(output, sources)):
        raise InvalidRequest(f"the output would be added to the input ({name}); send it to another file")


def read_sources(
    sources: Iterable[str], *, level: str | None = None, refresh: bool = False
) -> Iterator[Found]:
    """Each puzzle as it is read. A fault is an entry too, so that a batch goes on."""
    every = chain.from_iterable(_from_source(source, level, refresh) for source in sources)
    every = chain.from_iterable(_or_its_day(item, level, refresh) for item in every)
    return with_screenshots_read(
        item for item in every if not level or isinstance(item, Screenshot) or item.level in (None, level)
    )


def with_screenshots_read(items: Iterable[Entry | Screenshot]) -> Iterator[Found]:
    """The items in order. Screenshots in a row are read together, since two may show one puzzle."""
    known = None
    for kind, run in groupby(items, type):
        if kind is Entry:
            yield from map(Found, cast(Iterator[Entry], run))
            continue
        from pips.service.screenshots import cached_puzzles, read_screenshots

        known = known or cached_puzzles()
        for name, outcome in read_screenshots(cast(Iterator[Screenshot], run), known):
            if isinstance(outcome, PipsError):
                yield Found(Entry(name, outcome))
                continue
            if outcome.match:
                note(f"{printable(name)} shows {outcome.match}.")
            yield Found(Entry(name, outcome.puzzle), outcome)


def _from_source(source: str, level: str | None, refresh: bool) -> Iterator[Entry | Screenshot]:
    try:
        if source == "-":
            yield from _from_stdin()
        elif os.path.isdir(source):  # noqa: PTH112 (Path raises on a link that is too long to be a name)
            for file in _files_read(Path(source)):
                yield from _from_file(file)
        elif os.path.lexists(source):
            yield from _from_file(Path(source))
        else:
            yield from _from_words(source, level, refresh)
    except PipsError as error:
        yield Entry(printable(source), error)


def _or_its_day(item: Entry | Screenshot, level: str | None, refresh: bool) -> Iterator[Entry | Screenshot]:
    """A file or a paste that only names a day stands for that day, as the same words do as a SOURCE."""
    if isinstance(item, Entry) and isinstance(named := item.content, OnlyNamesADay):
        return _from_source(f"{named.day} {named.level or ''}".strip(), level, refresh)
    return iter([item])


def _from_stdin() -> Iterator[Entry | Screenshot]:
    if sys.stdin is None:
        raise InvalidRequest("standard input is closed")
    if sys.stdin.isatty():
        note(f"Type or paste a puzzle, then press Ctrl-{'Z and Enter' if os.name == 'nt' else 'D'}.")
    stream = sys.stdin.buffer
    if not isinstance(stream, io.BufferedReader):  # Only a BufferedReader can peek.
        stream = io.BufferedReader(io.BytesIO(stream.read()))
    yield from _from_stream(stream, "stdin")


def _files_read(folder: Path) -> list[Path]:
    """Pictures count only where they outnumber the puzzle files, since a few are likely illustrations."""
    from pips.scanner import PICTURE_SUFFIXES

    files = files_in(folder, PUZZLE_SUFFIXES | frozenset(PICTURE_SUFFIXES))
    written = [file for file in files if file.suffix.lower() in PUZZLE_SUFFIXES]
    return written if 2 * len(written) >= len(files) else files


def _from_file(path: Path) -> Iterator[Entry | Screenshot]:
    try:
        with opened(path) as stream:
            yield from _from_stream(stream, path.name)
    except PipsError as error:
        yield Entry(path.name, error)


def _from_stream(stream: io.BufferedReader, name: str) -> Iterator[Entry | Screenshot]:
    start = stream.peek(32)[:32]
    if _is_picture(start, Path(name).suffix.lower()):
        yield Screenshot(name, stream.read(MAX_IMAGE_BYTES + 1))
    else:
        yield from read_stream(stream, name)


def _is_picture(start: bytes, suffix: str) -> bool:
    """JSON and plain puzzle files are ruled out first, so that reading them does not load the scanner."""
    if start.startswith((b"{", b"[")) or (
        suffix in PUZZLE_SUFFIXES and start.isascii() and b"\0" not in start
    ):
        return False
    from pips.scanner import PICTURE_SUFFIXES, is_picture

    return is_picture(start) or suffix in PICTURE_SUFFIXES


def _from_words(source: str, level: str | None, refresh: bool) -> Iterator[Entry]:
    if named := named_day(source):
        if level and named[1] not in (None, level):
            raise InvalidRequest(
                f"'{printable(source)}' names the {named[1]} puzzle, but --level says {level}"
            )
        yield from _from_day(*named, refresh)
    elif "#" in source or "://" in source:
        yield from read_content(source, "link")
    else:
        raise InvalidRequest(_not_found(source))


def _from_day(when: date, only: str | None, refresh: bool) -> Iterator[Entry]:
    from pips.daily import load_day

    day = load_day(when, refresh=refresh)
    for text in day.notes:
        warn(text)
    for level in [only] if only else LEVELS:
        content = day.puzzles.get(level) or day.faults[level]
        if only and isinstance(content, PipsError):
            # A missing level is skipped only when it was not asked for.
            content = InvalidRequest(str(content))
        yield Entry(f"{day.date}/{level}", content, None if only else level)


def _not_found(source: str) -> str:
    if source.lower() == "pips":
        return "a shell drops what follows a #, so put a shared result in quotes: 'Pips #58 Hard'"
    if source.lower() in LEVELS:
        return f"'{source}' is a level, not a source; write: today --level {source.lower()}"
    return f"{printable(source) or repr(source)}: no such file or folder, and it is not a date or a link"
