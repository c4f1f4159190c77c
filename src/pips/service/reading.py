"""Read puzzles from a file or from typed text."""

from dataclasses import dataclass
from itertools import islice

from pips.colours import region_colours
from pips.errors import PipsError
from pips.formats import decode, named_day, parse_tray, read_content
from pips.limits import MAX_LISTED
from pips.puzzle import Domino, Puzzle
from pips.results import Inline, OmitEmpty, Result
from pips.service.options import FileName


@dataclass(frozen=True, slots=True)
class ParsedPuzzle(Result):
    name: str
    puzzle: Inline[Puzzle]
    colours: list[str]
    """The game's colour for each region."""


@dataclass(frozen=True, slots=True)
class NamedDay(Result):
    date: str
    level: str | None


@dataclass(frozen=True, slots=True)
class Parsed(Result):
    puzzles: list[ParsedPuzzle]
    warnings: list[str]
    day: OmitEmpty[NamedDay | None] = None
    """The day that the text names, if it holds no puzzle."""


def parse(content: bytes | str, *, name: FileName = "") -> Parsed:
    """Read the puzzles in a file, pasted text or a link. A bad one is a warning, unless none is good.

    Text that only names a day, as `Pips #58 Hard` does, gives `day`.
    """
    entries = [entry.content for entry in islice(read_content(content, name), MAX_LISTED + 1)]
    puzzles = [entry for entry in entries[:MAX_LISTED] if isinstance(entry, Puzzle)]
    faults = [entry for entry in entries[:MAX_LISTED] if isinstance(entry, PipsError)]
    if not puzzles:
        if day := named_day(content if isinstance(content, str) else decode(content)):
            return Parsed([], [], NamedDay(str(day[0]), day[1]))
        raise faults[0]
    warnings = [str(fault) for fault in faults]
    if len(entries) > MAX_LISTED:
        warnings.append(f"only the first {MAX_LISTED:,} puzzles were read")
    return Parsed([ParsedPuzzle(puzzle.name, puzzle, region_colours(puzzle)) for puzzle in puzzles], warnings)


@dataclass(frozen=True, slots=True)
class Tray(Result):
    dominoes: tuple[Domino, ...]


def tray(text: str) -> Tray:
    """Read typed dominoes, such as `3-5 1x2`."""
    return Tray(tuple(parse_tray(text)))
