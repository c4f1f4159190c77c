"""What a SOURCE on the command line may be: a file, a folder, `-`, a picture, a link or a date."""

import io
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pips.cli.output import note, warn
from pips.errors import InvalidRequest, PipsError
from pips.formats import LEVELS, Entry, printable, read_content
from pips.formats.entry import located
from pips.formats.reading import PUZZLE_SUFFIXES, files_in, opened, read_stream
from pips.limits import MAX_IMAGE_BYTES


class Found(NamedTuple):
    """An entry, with the scanner's doubts if it came from a picture."""

    entry: Entry
    doubts: tuple[str, ...] | None = None


def with_date_joined(sources: tuple[str, ...]) -> tuple[str, ...]:
    """`14 Oct 2025`, typed without quotes, reaches us as three sources."""
    if not 1 < len(sources) < 6 or any(source == "-" or os.path.lexists(source) for source in sources):
        return sources
    from pips.formats import looks_like_date

    return (" ".join(sources),) if looks_like_date(" ".join(sources)) else sources


def read_source(source: str, *, refresh: bool = False) -> Iterator[Found]:
    """Each puzzle as it is read. A fault is an entry too, so that a batch goes on."""
    try:
        if source == "-":
            yield from _from_stdin()
        elif os.path.isdir(source):  # noqa: PTH112 (Path raises on a link that is too long to be a name)
            yield from _from_folder(Path(source))
        elif os.path.lexists(source):
            yield from _from_file(Path(source))
        elif "#" in source or "://" in source:
            yield from map(Found, read_content(source, "link"))
        else:
            yield from map(Found, _from_date(source, refresh))
    except PipsError as error:
        yield Found(Entry(printable(source), error))


def _from_stdin() -> Iterator[Found]:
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


def _from_folder(folder: Path) -> Iterator[Found]:
    """Pictures count only where they outnumber the puzzle files, since a few are likely illustrations."""
    from pips.scanner import PICTURE_SUFFIXES

    files = files_in(folder, PUZZLE_SUFFIXES | frozenset(PICTURE_SUFFIXES))
    written = [file for file in files if file.suffix.lower() in PUZZLE_SUFFIXES]
    for file in written if 2 * len(written) >= len(files) else files:
        yield from _from_file(file)


def _from_file(path: Path) -> Iterator[Found]:
    try:
        with opened(path) as stream:
            yield from _from_stream(stream, path.name)
    except PipsError as error:
        yield Found(Entry(path.name, error))


def _from_stream(stream: io.BufferedReader, name: str) -> Iterator[Found]:
    start = stream.peek(32)[:32]
    if _is_picture(start, Path(name).suffix.lower()):
        yield _scanned(stream.read(MAX_IMAGE_BYTES + 1), name)
    else:
        yield from map(Found, read_stream(stream, name))


def _is_picture(start: bytes, suffix: str) -> bool:
    if start.startswith((b"{", b"[")) or (
        suffix in PUZZLE_SUFFIXES and start.isascii() and b"\0" not in start
    ):
        return False
    from pips.scanner import PICTURE_SUFFIXES, is_picture

    return is_picture(start) or suffix in PICTURE_SUFFIXES


def _scanned(picture: bytes, name: str) -> Found:
    from pips.scanner import scan

    try:
        reading = scan(picture)
    except PipsError as error:
        return Found(Entry(name, located(error, name)))
    return Found(Entry(name, replace(reading.puzzle, name=name)), tuple(reading.doubts))


def _from_date(source: str, refresh: bool) -> Iterator[Entry]:
    from pips.formats import looks_like_date, parse_date

    if not looks_like_date(source):
        raise InvalidRequest(_not_found(source))
    from pips.daily import load_day

    day = load_day(parse_date(source), refresh=refresh)
    for text in day.notes:
        warn(text)
    for level in LEVELS:
        yield Entry(f"{day.date}/{level}", day.puzzles.get(level) or day.faults[level], level)


def _not_found(source: str) -> str:
    if source.lower() in LEVELS:
        return f"'{source}' is a level, not a source; write: today --level {source.lower()}"
    return f"{printable(source) or repr(source)}: no such file or folder, and it is not a date or a link"
