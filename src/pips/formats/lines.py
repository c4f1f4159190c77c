"""Typed text as numbered lines, rid of what keyboards and editors add."""

import re
import unicodedata
from typing import NamedTuple

from pips.errors import InvalidPuzzle
from pips.formats.entry import printable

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
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}m")
# `#NAME?` is no comment: it is what a spreadsheet leaves of a rule that it took for a formula.
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#(?!NAME\?|ERROR!)|//|```).*")


class Line(NamedTuple):
    """`text` is what we read, and `typed` is what an error shows. `gap` counts the blank lines above."""

    number: int
    text: str
    typed: str
    gap: int = 0

    def fault(self, cause: str, fix: str = "", kind: type[InvalidPuzzle] = InvalidPuzzle) -> InvalidPuzzle:
        parts = [
            f"line {self.number}: {cause}",
            f"    {printable(self.typed.strip(), 100)}",
            *fix.splitlines(),
        ]
        return kind("\n".join(map(printable, parts)))


def plain(text: str) -> str:
    """Curly quotes, long dashes, wide letters and the like, as their ASCII twins."""
    text = _COLOUR_CODE.sub("", text)
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN)


def without_comment(text: str) -> str:
    return _COMMENT.sub("", text).rstrip()
