"""Bytes to text, whatever program saved them."""

import codecs
import io

from pips.errors import LimitExceeded
from pips.limits import MAX_FILE_BYTES

TOO_LARGE = f"the input is past the limit of {MAX_FILE_BYTES // 2**20} MB"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Decoded:
    """A stream as text with plain newlines. `release` leaves the stream open."""

    def __init__(self, stream: io.BufferedReader) -> None:
        encoding = _encoding(stream.peek(4)[:4])
        errors = "surrogateescape" if encoding == "utf-8" else "replace"
        self._reader = io.TextIOWrapper(stream, encoding, errors, newline=None)

    def line(self) -> str:
        """The next line as soon as it arrives, or nothing at the end."""
        return _checked(self._reader.readline(MAX_FILE_BYTES + 1), MAX_FILE_BYTES)

    def rest(self, already: int) -> str:
        return _checked(self._reader.read(max(0, MAX_FILE_BYTES - already) + 1), MAX_FILE_BYTES - already)

    def release(self) -> None:
        if not self._reader.closed:
            self._reader.detach()


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # With no mark, wide text still shows itself: a puzzle starts with characters whose high byte is 0.
    zeros = "".join("x" if byte else "0" for byte in start)
    return {"x0x0": "utf-16-le", "0x0x": "utf-16-be"}.get(zeros, "utf-8")


def _checked(text: str, limit: int) -> str:
    """Text that is not UTF-8 is read as old Windows programs write it."""
    if len(text) > limit:
        raise LimitExceeded(TOO_LARGE)
    if text.isascii():
        return text
    try:
        text.encode()
    except UnicodeEncodeError:
        data = text.encode(errors="surrogateescape").removeprefix(codecs.BOM_UTF8)
        return data.decode("cp1252", errors="replace")
    return text.replace("\ufeff", "")
