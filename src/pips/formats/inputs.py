"""Files, folders, streams and strings, as the text that the readers take."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pips.errors import InvalidPuzzle, InvalidRequest, LimitExceeded, PipsError
from pips.formats.detect import NOT_TEXT, read_pieces
from pips.formats.entry import TOO_LARGE, Entry, MissingLevel, located, printable
from pips.formats.link import PNG_SIGNATURE, carried_puzzle
from pips.limits import MAX_FILE_BYTES, MAX_IMAGE_BYTES
from pips.puzzle import Puzzle, require_text

PUZZLE_SUFFIXES = frozenset({".json", ".jsonl", ".ndjson", ".pips", ".txt", ".csv", ".tsv"})

# UTF-16 and UTF-32 are known by their byte order marks. Latin-1 fits any bytes at all.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_BLOCK_BYTES = 2**15
_OTHER_FILES = {
    b"PK\x03\x04": "this is a zip file, a workbook or a document; unpack it, save the sheet as CSV, "
    "or save the document as plain text",
    b"\xd0\xcf\x11\xe0": "this is an Office file; save it as CSV or as plain text",
    b"%PDF-": "this is a PDF; paste the puzzle itself, or give a screenshot",
    b"\x1f\x8b": "this is a gzip file; unpack it first",
    b"\xff\xd8\xff": NOT_TEXT,
}


def load(path: str | os.PathLike[str]) -> list[Puzzle]:
    """Every puzzle of a file, or of the puzzle files in a folder. A day's null level is left out."""
    if not isinstance(path, str | os.PathLike) or not isinstance(os.fspath(path), str):
        raise InvalidRequest(f"load takes a path, not a {type(path).__name__}; use parse for text or bytes")
    return _puzzles(read_path(Path(path)))


def parse(text: str | bytes, name: str = "") -> list[Puzzle]:
    """Every puzzle in text of any format. `name` stands for the file's name."""
    return _puzzles(read_content(text, name))


def read_content(content: str | bytes, name: str = "") -> Iterator[Entry]:
    """Like `parse`, but lazy, and a bad puzzle is an entry that holds its error."""
    if not isinstance(content, str | bytes):
        raise InvalidRequest(f"a puzzle is read from text or bytes, not {type(content).__name__}")
    require_text(name, "a name")
    if len(content) > MAX_FILE_BYTES:
        return iter([Entry(name, located(LimitExceeded(TOO_LARGE), name))])
    if isinstance(content, bytes):
        return read_stream(io.BufferedReader(io.BytesIO(content)), name)
    # A browser's string may hold half of a surrogate pair, which no output could encode. It becomes `?`.
    return _at_least_one(_text_entries(content.encode(errors="replace").decode(), name), name)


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
def opened(path: Path, *, any_size: bool = False) -> Iterator[io.BufferedReader]:
    """A file that is within the size limit. Any failure to read it is a PipsError."""
    if "\0" in str(path):
        raise InvalidRequest(f"{printable(str(path))}: a path cannot hold a null character")
    try:
        if not any_size and path.stat().st_size > MAX_FILE_BYTES:
            raise located(LimitExceeded(TOO_LARGE), path.name)
        with path.open("rb") as stream:
            yield stream
    except UnicodeEncodeError:
        raise InvalidRequest(f"{printable(str(path))}: no file can have this name") from None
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
    return _at_least_one(_stream_entries(stream, name), name)


def decode(data: bytes) -> str:
    """Bytes as text, in the first of the encodings that they are valid in."""
    from charset_normalizer import from_bytes  # Slow to import, and text that is pasted has no need of it.

    # The library would rank the valid readings by how much a sample of each looks like prose. A puzzle is
    # not prose, so that would take the UTF-8 of `A≠` for Windows-1252. With no sample, the order decides.
    return str(
        from_bytes(data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    )


def _at_least_one(entries: Iterator[Entry], name: str) -> Iterator[Entry]:
    """An input that is empty, or that cannot be read at all, gives one entry that says so."""
    try:
        first = next(entries, None)
        if first is None:
            raise InvalidPuzzle("there is no puzzle in it" if name else "there is no puzzle")
        yield first
        yield from entries
    except PipsError as error:
        yield Entry(name, located(error, name))


def _stream_entries(stream: io.BufferedReader, name: str) -> Iterator[Entry]:
    start = stream.peek(len(PNG_SIGNATURE))
    for signature, cause in _OTHER_FILES.items():
        if start.startswith(signature):
            raise InvalidPuzzle(cause)
    if not start.startswith(PNG_SIGNATURE):
        yield from read_pieces(text_pieces(stream), name)
    elif puzzle := carried_puzzle(stream.read(MAX_IMAGE_BYTES), name):
        yield Entry(puzzle.name, puzzle)
    else:
        raise InvalidPuzzle(NOT_TEXT)


def _text_entries(text: str, name: str) -> Iterator[Entry]:
    yield from read_pieces(iter([_plain(text)]), name)


def text_pieces(stream: io.BufferedReader) -> Iterator[str]:
    """The text of a stream, in pieces of whole lines."""
    return map(_plain, map(decode, _pieces(stream)))


def _plain(text: str) -> str:
    # Files that were joined together have a byte order mark in the middle.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _pieces(stream: io.BufferedReader) -> Iterator[bytes]:
    """The stream in pieces that can each be decoded alone.

    Most input is one piece. But once a line has ended with `}`, this may be JSON Lines from a program that
    waits for each answer, so from then on whole lines are passed along as they arrive. UTF-16 must not be
    cut like that. It never matches, because it has a zero byte beside each of those characters.
    """
    held = bytearray()
    streaming = False
    while block := stream.read1(_BLOCK_BYTES):
        held += block
        if len(held) > MAX_FILE_BYTES:
            raise LimitExceeded(TOO_LARGE)
        streaming = streaming or bool(re.search(rb"[ -~]\}[ ,\r]*\n(?!\0)", held[-len(block) - 8 :]))
        if streaming and b"\n" in block:
            end = held.rindex(b"\n") + 1
            yield bytes(held[:end])
            del held[:end]
    if held:
        yield bytes(held)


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
