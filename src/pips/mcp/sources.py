"""What a tool's `puzzle` may be: text that holds a puzzle, words that name a day, or the path of a file.

A model may be led to name any file, so nothing of a file comes back unless it is read as a puzzle.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pips.daily import load_day
from pips.errors import InvalidRequest, LimitExceeded, PipsError
from pips.formats import MissingLevel, decode, named_day, opened, printable, read_content
from pips.limits import MAX_IMAGE_BYTES, MAX_PUZZLE_BYTES
from pips.puzzle import Puzzle
from pips.scanner import Scan, is_picture
from pips.service.screenshots import cached_puzzles, read_screenshots

_LIKE_A_PATH = r"(?:[/~]|\.\.?/|[A-Za-z]:\\)[^\n#]*|[^\n#{:]+\.[A-Za-z]{3,6}"
_ONE_AT_A_TIME = "this holds more than one puzzle; give one, or pick one from a day with `level`"


class Source(NamedTuple):
    """The text that was given, or the bytes of the file that it names and that file's name."""

    content: str | bytes
    file_name: str = ""

    @property
    def is_picture(self) -> bool:
        return isinstance(self.content, bytes) and is_picture(self.content[:32])

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else decode(self.content)


def source_of(given: object) -> Source:
    if isinstance(given, dict):
        given = json.dumps(given)
    if not isinstance(given, str) or not given.strip():
        raise InvalidRequest("`puzzle` must be text: a date, a link, a file's path, or the puzzle itself")
    path = given.strip()
    path = f"{Path.home()}{path[1:]}" if path.startswith(("~/", "~\\")) else path
    source = Source(given)
    if os.path.isfile(path):  # noqa: PTH113 (Path raises on a name that is too long)
        with opened(Path(path)) as stream:
            source = Source(stream.read(MAX_IMAGE_BYTES + 1), Path(path).name)
    elif re.fullmatch(_LIKE_A_PATH, path[:4096]) and not named_day(given):
        raise InvalidRequest(f"{printable(path)}: there is no such file on the machine where pips runs")
    if len(source.content) > (limit := MAX_IMAGE_BYTES if source.is_picture else MAX_PUZZLE_BYTES):
        raise LimitExceeded(f"`puzzle` is past the limit of {limit // 2**20} MB")
    return source


@contextmanager
def quoting_nothing(source: Source, what: str) -> Iterator[None]:
    """A reader's error quotes what it could not read. Of a file's error, only the place is passed on."""
    try:
        yield
    except PipsError as error:
        if not source.file_name:
            raise
        place = re.match(rf"(?:{re.escape(source.file_name)}[:,] )?((?:line|move) \d{{1,7}})\b", str(error))
        where = f" (see {place[1]})" if place else ""
        raise InvalidRequest(
            f"{printable(source.file_name)} cannot be read as {what}{where}. "
            "A file's contents are never quoted, so give its text as `puzzle` to learn the cause."
        ) from None


def scan_of(source: Source) -> Scan:
    if not source.is_picture or isinstance(source.content, str):
        raise InvalidRequest("`puzzle` must be the path of a PNG, JPEG, WebP or HEIC picture")
    ((_, outcome),) = read_screenshots([(source.file_name, source.content)], cached_puzzles())
    if isinstance(outcome, PipsError):
        raise outcome
    return outcome


def puzzle_of(source: Source, level: str | None) -> Puzzle:
    if source.is_picture:
        return scan_of(source).puzzle
    wanted = (
        entry.content
        for entry in read_content(source.content, source.file_name)
        if (entry.level in (None, level) if level else not isinstance(entry.content, MissingLevel))
    )
    first, *more = list(islice(wanted, 2)) or [InvalidRequest("there is no puzzle in it")]
    if isinstance(first, Puzzle):
        if more:
            raise InvalidRequest(_ONE_AT_A_TIME)
        return first
    with quoting_nothing(source, "a puzzle"):
        if not (named := named_day(source.text)):
            raise first
    day, named_level = named
    if level and named_level not in (None, level):
        raise InvalidRequest(f"this names the {named_level} puzzle, but `level` says {level}")
    if not (level := level or named_level):
        raise InvalidRequest("a day has three puzzles; set `level` to easy, medium or hard")
    return load_day(day).level(level)
