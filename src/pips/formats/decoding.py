"""Bytes to lines of text, whatever program saved them."""

import codecs
import io
from collections.abc import Iterator

from pips.errors import LimitExceeded
from pips.limits import MAX_FILE_BYTES

TOO_LARGE = f"the input is past the limit of {MAX_FILE_BYTES // 2**20} MB"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decoded_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as it arrives, ending in a plain newline. The stream stays open."""
    encoding = _encoding(stream.peek(4)[:4])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    reader = io.TextIOWrapper(stream, encoding, errors, newline=None)
    try:
        while line := reader.readline(MAX_FILE_BYTES + 1):
            if len(line) > MAX_FILE_BYTES:
                raise LimitExceeded(TOO_LARGE)
            yield line if line.isascii() else _repaired(line).lstrip("\ufeff")
    finally:
        if not stream.closed:
            reader.detach()


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # With no mark, wide text still shows itself: a puzzle starts with characters whose high byte is 0.
    zeros = "".join("x" if byte else "0" for byte in start)
    return {"x0x0": "utf-16-le", "0x0x": "utf-16-be"}.get(zeros, "utf-8")


def _repaired(line: str) -> str:
    """A line that is not UTF-8 is read as old Windows programs write it."""
    try:
        line.encode()
    except UnicodeEncodeError:
        return line.encode(errors="surrogateescape").decode("cp1252", errors="replace")
    return line
