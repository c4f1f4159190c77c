"""Tell the formats apart by their content, and read them."""

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from pips.errors import InvalidPuzzle, InvalidRequest, LimitExceeded, PipsError
from pips.formats.decoding import TOO_LARGE, Decoded
from pips.formats.entry import Entry, MissingLevel, located, printable
from pips.formats.json_stream import (
    is_json_line,
    is_remark,
    looks_like_json,
    opens_document,
    read_json,
    read_json_lines,
)
from pips.limits import MAX_FILE_BYTES
from pips.puzzle import Puzzle

_LONGEST_OPENING = 2**14
PUZZLE_SUFFIXES = frozenset({".json", ".jsonl", ".ndjson", ".pips", ".txt", ".csv", ".tsv"})


def load(path: str | os.PathLike[str]) -> list[Puzzle]:
    """Every puzzle of a file, or of the puzzle files in a folder. A day's null level is left out."""
    if not isinstance(path, str | os.PathLike):
        raise InvalidRequest(f"load takes a path, not a {type(path).__name__}; use parse for text or bytes")
    return _puzzles(read_path(Path(path)))


def parse(text: str | bytes, name: str = "") -> list[Puzzle]:
    """Every puzzle in text of any format. `name` stands for the file's name."""
    return _puzzles(read_content(text, name))


def read_content(content: str | bytes, name: str = "") -> Iterator[Entry]:
    """Like `parse`, but lazy, and a bad puzzle is an entry that holds its error."""
    if not isinstance(content, str | bytes):
        raise InvalidRequest(f"a puzzle is read from text or bytes, not {type(content).__name__}")
    if len(content) > MAX_FILE_BYTES:
        return iter([Entry(name, located(LimitExceeded(TOO_LARGE), name))])
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return read_stream(io.BufferedReader(io.BytesIO(data)), name)


def read_path(path: Path) -> Iterator[Entry]:
    """Like `load`, but lazy, and a bad puzzle is an entry that holds its error."""
    try:
        if os.path.isdir(path):  # noqa: PTH112 (Path raises on a name that is too long)
            for file in files_in(path):
                yield from read_path(file)
        else:
            with opened(path) as stream:
                yield from read_stream(stream, path.name)
    except PipsError as error:
        yield Entry(path.name, error)


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    """A file that is within the size limit. Any failure to read it is a PipsError."""
    if "\0" in str(path):
        raise InvalidRequest(f"{printable(str(path))}: a path cannot hold a null character")
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise located(LimitExceeded(TOO_LARGE), path.name)
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise InvalidRequest(f"{printable(str(path))}: {(error.strerror or str(error)).lower()}") from None


def files_in(folder: Path, suffixes: frozenset[str] = PUZZLE_SUFFIXES) -> list[Path]:
    """The puzzle files in and below a folder, in order of name, less the hidden ones."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        found += [path for path in paths if path.suffix.lower() in suffixes and path.is_file()]
    if not found:
        raise InvalidRequest(f"{printable(str(folder))}: the folder holds no puzzle files")
    return found


def read_stream(stream: io.BufferedReader, name: str) -> Iterator[Entry]:
    """At least one entry. JSON Lines are read as they arrive; anything else is read whole."""
    text = Decoded(stream)
    empty = True
    try:
        for entry in _entries(text, name):
            empty = False
            yield entry
        if empty:
            raise InvalidPuzzle("there is no puzzle in it" if name else "there is no puzzle")
    except UnicodeError:
        yield Entry(name, located(InvalidPuzzle("this is not a text file"), name))
    except PipsError as error:
        yield Entry(name, located(error, name))
    finally:
        text.release()


def _entries(text: Decoded, name: str) -> Iterator[Entry]:
    opening = _up_to_content(text)
    first = opening[-1]
    if not is_json_line(first) and not opens_document(first):
        # JSON Lines whose first line is bad show themselves on the second.
        opening += _up_to_content(text)
    if is_json_line(opening[-1]):
        return read_json_lines(chain(opening, iter(text.line, "")), name)
    whole = "".join([*opening, text.rest(sum(map(len, opening)))])
    if looks_like_json(whole[: 4 * _LONGEST_OPENING]):
        return read_json(whole, name)
    # Imported late: compiling these readers' patterns would slow the start of every command.
    from pips.formats.typed import read_typed

    return read_typed(whole, name)


def _up_to_content(text: Decoded) -> list[str]:
    """Any blank lines and comments, and the line after them."""
    lines = [text.line()]
    size = len(lines[0])
    while lines[-1] and size < _LONGEST_OPENING and is_remark(lines[-1]):
        lines.append(text.line())
        size += len(lines[-1])
    return lines


def _puzzles(entries: Iterable[Entry]) -> list[Puzzle]:
    puzzles, missing = [], None
    for entry in entries:
        if isinstance(entry.content, Puzzle):
            puzzles.append(entry.content)
        elif isinstance(entry.content, MissingLevel):
            missing = entry.content
        else:
            raise entry.content
    if missing and not puzzles:
        raise missing
    return puzzles
