"""How commands print. Answers go to stdout and all else to stderr.

Text may come from a user's file, so control characters, which a terminal would obey, are never printed.
What only people need (wrapping, boards, progress bars) is imported on use, to keep `--json` quick to start.
"""

import codecs
import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TextIO

from pips.formats import printable
from pips.limits import MAX_PICTURES
from pips.puzzle import Cell, Placement, Puzzle, Solution
from pips.render.screen import Screen

_PLAIN_SIGNS = {"≠": "!=", "–": "-", "—": "-", "×": "x", "→": "->", "…": "...", "·": "-", "’": "'", "µ": "u"}
_PLAIN_SIGNS |= {"≤": "<=", "≥": ">=", "−": "-"}
_WIDEST_TEXT = 100
_as_json = json.JSONEncoder(check_circular=False).encode


def examples(*lines: str) -> str:
    """A command's `epilog`, which Click prints as it is."""
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def prepare_streams() -> None:
    """Replace a stream that is closed, and let a terminal that lacks a sign such as ≠ print != instead."""
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    # The stand-in for stdout is read-only, so that printing an answer fails and the loss is reported.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    codecs.register_error("pips-plain", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pips-plain")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_PLAIN_SIGNS.get(char, "?") for char in error.object[error.start : error.end]), error.end


def emit(line: Mapping[str, object]) -> None:
    """One line of `--json`.

    Its `solution` may still be a Solution. A large batch spends much of its time writing these, and joining
    cached pieces of text is faster than building lists for the JSON encoder.
    """
    solution = line.get("solution")
    if type(solution) is Solution:
        # A 0 holds the solution's place. Quotes within strings are escaped, so only the key can match.
        text = _as_json({**line, "solution": 0}).replace('"solution": 0', _solution_json(solution), 1)
    else:
        text = _as_json(line)
    sys.stdout.write(text + "\n")
    sys.stdout.flush()


def _solution_json(solution: Solution) -> str:
    placements = [
        f'{{"cells": [{_pair_json(first)}, {_pair_json(second)}], "pips": {_pair_json(pips)}}}'
        for (first, second), pips in solution.placements
    ]
    return f'"solution": [{", ".join(placements)}]'


@cache
def _pair_json(pair: tuple[int, int]) -> str:
    return f"[{pair[0]}, {pair[1]}]"


def say(text: str = "", *, bold: bool = False, dim: bool = False, hang: int | None = None) -> None:
    """Text for a person. With `hang`, it is wrapped, and lines after the first are indented that far."""
    lines = _harmless(text, sys.stdout)
    if hang is not None:
        from textwrap import TextWrapper

        width = min(Screen.of(sys.stdout).columns, _WIDEST_TEXT)
        wrapper = TextWrapper(max(width, 20), subsequent_indent=" " * hang, break_on_hyphens=False)
        lines = [wrapper.fill(line) for line in lines]
    print(_styled("\n".join(lines), "1" if bold else "2" if dim else "", sys.stdout), flush=True)


def note(text: str) -> None:
    _to_stderr("", "", text)


def warn(text: str) -> None:
    _to_stderr("Warning: ", "1;33", text)


def warn_if_cut(boards: int) -> None:
    """Say when a batch has more boards than one picture or sheet holds."""
    if boards > MAX_PICTURES:
        warn(f"the picture holds the first {MAX_PICTURES} of {boards:,} boards")


def complain(text: str) -> None:
    _to_stderr("Error: ", "1;31", text)


def show_board(
    puzzle: Puzzle,
    placements: Iterable[Placement] | None = None,
    *,
    highlight: Iterable[Cell] = (),
    tray: bool | None = None,
) -> None:
    """Draw the board with `placements` (by default `puzzle.placed`), as well as this terminal can."""
    from pips.render.terminal import to_terminal

    picture = to_terminal(puzzle, placements, highlight=highlight, tray=tray, screen=Screen.of(sys.stdout))
    print(picture, flush=True)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar on stderr, when that is a terminal. Call what it gives after each item."""
    if total < 2 or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)


def _to_stderr(label: str, style: str, text: str) -> None:
    print(
        _styled(label, style, sys.stderr) + "\n".join(_harmless(text, sys.stderr)),
        file=sys.stderr,
        flush=True,
    )


def _harmless(text: str, stream: TextIO) -> list[str]:
    if not text.isascii() and not Screen.of(stream).unicode:
        text = text.translate(str.maketrans(_PLAIN_SIGNS))
    return [printable(line, len(line)) for line in text.split("\n")]


def _styled(text: str, style: str, stream: TextIO) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if style and text and Screen.of(stream).colours else text
