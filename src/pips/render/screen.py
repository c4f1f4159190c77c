"""What a terminal can show."""

import os
from typing import NamedTuple, TextIO


class Screen(NamedTuple):
    """`colours` is 0 for none, else 256 or 2**24. The default suits a text file."""

    colours: int = 0
    unicode: bool = True
    columns: int = 100

    @classmethod
    def of(cls, stream: TextIO) -> "Screen":
        # shutil loads the compression libraries, which a --json run should not wait for.
        from shutil import get_terminal_size

        return cls(_colours(stream), _has_line_drawing(stream), get_terminal_size((100, 24)).columns)


def _colours(stream: TextIO) -> int:
    capable = stream.isatty() and os.environ.get("TERM") != "dumb"
    if os.environ.get("NO_COLOR") or not (capable or os.environ.get("FORCE_COLOR")):
        return 0
    return 2**24 if os.environ.get("COLORTERM") in ("truecolor", "24bit") else 256


def _has_line_drawing(stream: TextIO) -> bool:
    # Python writes UTF-8 even in the C locale, where the terminal may not read it.
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return False
    return (stream.encoding or "").lower().replace("-", "").startswith("utf")
