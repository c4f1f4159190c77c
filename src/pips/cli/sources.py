"""What a SOURCE on the command line may be: a file, a folder, `-`, a picture, a link or a date."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pips.cli.output import note, warn
from pips.errors import InvalidRequest, PipsError
from pips.formats import (
    LEVELS,
    PUZZLE_SUFFIXES,
    Entry,
    OnlyNamesADay,
    files_in,
    opened,
    printable,
    read_content,
    read_stream,
)
from pips.limits import MAX_IMAGE_BYTES

_MOST_WORDS = 6


class Found(NamedTuple):
    """An entry, with the scanner's doubts if it came from a picture."""

    entry: Entry
    doubts: tuple[str, ...] | None = None


class Shot(NamedTuple):
    """A picture that is yet to be read."""

    name: str
    image: Path | bytes


def with_date_joined(sources: tuple[str, ...]) -> tuple[str, ...]:
    """`14 Oct 2025` or `today hard`, typed without quotes, reaches us as several sources."""
    if not 1 < len(sources) <= _MOST_WORDS or any(one == "-" or os.path.lexists(one) for one in sources):
        return sources
    from pips.formats import looks_like_date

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
    items = (item for item in every if not level or isinstance(item, Shot) or item.level in (None, level))
    for item in items:
        if isinstance(item, Shot):
            yield from _with_pictures(chain([item], items))
        else:
            yield Found(item)


def _with_pictures(items: Iterable[Entry | Shot]) -> Iterator[Found]:
    from pips.cli.screenshots import scanned

    for item in scanned(items):
        if isinstance(item, Entry):
            yield Found(item)
        elif isinstance(item.result, PipsError):
            yield Found(Entry(item.name, item.result))
        else:
            yield Found(Entry(item.name, item.result.puzzle), item.result.doubts)


def _from_source(source: str, level: str | None, refresh: bool) -> Iterator[Entry | Shot]:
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


def _or_its_day(item: Entry | Shot, level: str | None, refresh: bool) -> Iterator[Entry | Shot]:
    """A file or a paste that only names a day stands for that day, as the same words do as a SOURCE."""
    if isinstance(item, Entry) and isinstance(named := item.content, OnlyNamesADay):
        return _from_source(f"{named.day} {named.level or ''}".strip(), level, refresh)
    return iter([item])


def _from_stdin() -> Iterator[Entry | Shot]:
    if sys.stdin is None:
        raise InvalidRequest("standard input is closed")
    if sys.stdin.isatty():
        note(f"Type or paste a puzzle, then press Ctrl-{'Z and Enter' if os.name == 'nt' else 'D'}.")
    stream = sys.stdin.buffer
    yield from _from_stream(
        stream if isinstance(stream, io.BufferedReader) else _buffered(stream.read()), "stdin"
    )


def _buffered(data: bytes) -> io.BufferedReader:
    return io.BufferedReader(io.BytesIO(data))


def _files_read(folder: Path) -> list[Path]:
    """Pictures count only where they outnumber the puzzle files, since a few are likely illustrations."""
    from pips.scanner import PICTURE_SUFFIXES

    files = files_in(folder, PUZZLE_SUFFIXES | frozenset(PICTURE_SUFFIXES))
    written = [file for file in files if file.suffix.lower() in PUZZLE_SUFFIXES]
    return written if 2 * len(written) >= len(files) else files


def _from_file(path: Path) -> Iterator[Entry | Shot]:
    try:
        with opened(path) as stream:
            yield from _from_stream(stream, path.name)
    except PipsError as error:
        yield Entry(path.name, error)


def _from_stream(stream: io.BufferedReader, name: str) -> Iterator[Entry | Shot]:
    start = stream.peek(32)[:32]
    if _is_picture(start, Path(name).suffix.lower()):
        yield Shot(name, stream.read(MAX_IMAGE_BYTES + 1))
    else:
        yield from read_stream(stream, name)


def _is_picture(start: bytes, suffix: str) -> bool:
    if start.startswith((b"{", b"[")) or (
        suffix in PUZZLE_SUFFIXES and start.isascii() and b"\0" not in start
    ):
        return False
    from pips.scanner import PICTURE_SUFFIXES, is_picture

    return is_picture(start) or suffix in PICTURE_SUFFIXES


def _from_words(source: str, level: str | None, refresh: bool) -> Iterator[Entry]:
    from pips.formats import named_day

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
