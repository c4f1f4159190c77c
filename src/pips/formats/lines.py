"""Typed text as numbered lines, rid of what keyboards and editors add."""

import re
import unicodedata
from typing import NamedTuple

from pips.errors import InvalidPuzzle
from pips.formats.entry import printable

MAX_TEXT_CHARACTERS = 2**15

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
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#|//|```).*")


class Line(NamedTuple):
    """`text` is what we read, and `typed` is what an error shows. `gap` counts the blank lines above."""

    number: int
    text: str
    typed: str
    gap: int = 0

    def fault(self, cause: str, fix: str = "", kind: type[InvalidPuzzle] = InvalidPuzzle) -> InvalidPuzzle:
        shown = printable(self.typed.strip(), 100)
        return kind(f"line {self.number}: {cause}\n    {shown}" + (f"\n{fix}" if fix else ""))


def plain(text: str) -> str:
    """Curly quotes, long dashes, wide letters and the like, as their ASCII twins."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN)


def without_comment(text: str) -> str:
    return _COMMENT.sub("", text).rstrip()
