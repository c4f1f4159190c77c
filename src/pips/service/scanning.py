"""Read a puzzle from screenshots, and recognise a known puzzle in what was read."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Annotated, Any, TypedDict

from pips import scanner
from pips.colours import region_colours
from pips.errors import InvalidRequest
from pips.formats import from_json
from pips.puzzle import Puzzle
from pips.results import Inline, OmitEmpty, Result
from pips.scanner import Mark, Scan
from pips.scanner.matching import matched, with_near_misses
from pips.scanner.result import Reading
from pips.service.options import FileName, Option


@dataclass(frozen=True, slots=True)
class Scanned(Result):
    name: str
    scan: Inline[Scan]
    colours: list[str]
    """The game's colour for each region."""

    @staticmethod
    def of(scan: Scan, name: str) -> "Scanned":
        return Scanned(name, scan, region_colours(scan.puzzle))


def scan(
    pictures: bytes,
    *,
    name: FileName = "",
    sizes: Annotated[str, Option("The lengths of several pictures: 51234,4321.", most=64)] = "",
) -> Scanned:
    """Read a puzzle and a position from screenshots of one game. They are not kept."""
    lengths = [int(size) if size.isdecimal() else 0 for size in (sizes or str(len(pictures))).split(",")]
    if sum(lengths) != len(pictures):
        raise InvalidRequest(f"sizes must add up to the body's {len(pictures):,} bytes")
    first, *more = (pictures[start:end] for start, end in pairwise(accumulate(lengths, initial=0)))
    return Scanned.of(scanner.scan(first, *more), name)


class MatchRequest(TypedDict):
    reading: dict[str, Any]
    """A scan's reply, or the `reading` of its error."""
    puzzles: list[Puzzle]
    """The puzzles that it may show, each with a name."""


@dataclass(frozen=True, slots=True)
class Matched(Result):
    reading: Scanned | None
    marks: OmitEmpty[tuple[Mark, ...]] = ()
    """With no match: the reading's doubts, and one for each spot where it just misses one of the puzzles."""


def match(request: MatchRequest) -> Matched:
    """Find which of `puzzles` a scan's `reading` shows, and read it again with that one's rules and tray."""
    if not isinstance(known := request.get("puzzles"), list):
        raise InvalidRequest("puzzles must be a list")
    reading, puzzles = Reading.from_json(request.get("reading", {})), list(map(from_json, known))
    if found := matched(reading, puzzles):
        return Matched(Scanned.of(found, found.puzzle.name))
    return Matched(None, with_near_misses(reading, puzzles).marks)
