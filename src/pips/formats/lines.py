"""Typed text as numbered lines, rid of what keyboards and editors add."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from pips.errors import InvalidPuzzle, LimitExceeded
from pips.formats.entry import printable, reworded
from pips.limits import MAX_TEXT_CHARACTERS

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‐‑‒–—―−", "-"),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("·∙。", "."),
        **dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff\x1a"),
        **{"≠": "!=", "≤": "<=", "≥": ">=", "×": "x", "¦": "|", "│": "|", "→": "->"},
    }
)
_COLOUR_CODE = r"\x1b\[[0-9;]{0,40}m"
# `#NAME?` is no comment: it is what a spreadsheet leaves of a rule that it took for a formula.
_COMMENT = r"(?:^|(?<=\s))(?:#(?!NAME\?|ERROR!)|//|```).*"
_QUOTE = r"(?m)^ {0,2}(?: ?>)+"


class Line(NamedTuple):
    """`text` is what we read, and `typed` is what an error shows. `gap` counts the blank lines above."""

    number: int
    text: str
    typed: str
    gap: int = 0

    def fault(self, cause: str, fix: str = "") -> InvalidPuzzle:
        return self.blamed(InvalidPuzzle(cause), fix)

    def blamed(self, error: InvalidPuzzle, fix: str = "") -> InvalidPuzzle:
        """The same error, showing this line."""
        parts = [
            f"line {self.number}: {error}",
            f"    {printable(self.typed.strip(), 100)}",
            *fix.splitlines(),
        ]
        return reworded(error, "\n".join(map(printable, parts)))


def numbered(text: str) -> Iterator[Line]:
    for number, typed in enumerate(split_lines(text), 1):
        if len(typed) > MAX_TEXT_CHARACTERS:
            raise LimitExceeded(f"line {number} is past the limit of {MAX_TEXT_CHARACTERS:,} characters")
        yield Line(number, plain(typed), typed)


def split_lines(text: str) -> Iterator[str]:
    for line in re.finditer(r".+\n?|\n", text):
        yield from line[0].splitlines()


def unquoted(text: str) -> str:
    """A reply puts `>` before each line of what it quotes. The space after it stays, as an indent."""
    start = text[:MAX_TEXT_CHARACTERS].strip()
    quoted = len(re.findall(_QUOTE, start))
    return re.sub(_QUOTE, "", text) if quoted > min(2, start.count("\n")) else text


def plain(text: str) -> str:
    """Curly quotes, long dashes, wide letters and the like, as their ASCII twins."""
    text = re.sub(_COLOUR_CODE, "", text)
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN)


def without_comment(text: str) -> str:
    return re.sub(_COMMENT, "", text).rstrip()


def past(pattern: str, text: str, position: int) -> int:
    """Where the text goes on after whatever the pattern matches at this position, if anything."""
    match = re.compile(pattern).match(text, position)
    return match.end() if match else position
