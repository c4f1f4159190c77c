"""A published day, and the dates that can have one."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from pips.errors import FetchError, InvalidRequest, PipsError
from pips.formats import LEVELS, MissingLevel, from_json, parse_level
from pips.puzzle import Puzzle

FIRST_DAY = date(2025, 8, 18)


class NotPublished(FetchError):
    """The endpoint works, but has no puzzles for this day."""

    @classmethod
    def on(cls, day: date) -> "NotPublished":
        return cls(f"the NYT has not published Pips for {day}{' yet' if day >= date.today() else ''}")


@dataclass(frozen=True, slots=True)
class Day:
    """A day's puzzles by level. `faults` says why a level is absent; `notes` holds other warnings."""

    date: date
    puzzles: Mapping[str, Puzzle]
    faults: Mapping[str, PipsError]
    content: bytes = field(repr=False)
    cached: bool = False
    notes: tuple[str, ...] = ()

    @property
    def warnings(self) -> tuple[str, ...]:
        return (*map(str, self.faults.values()), *self.notes)

    @property
    def parses(self) -> bool:
        """Whether every level was read, or is published empty."""
        return all(isinstance(fault, MissingLevel) for fault in self.faults.values())

    def level(self, name: str) -> Puzzle:
        level = parse_level(name)
        if level in self.faults:
            raise self.faults[level]
        return self.puzzles[level]


def read_day(day: date, content: bytes) -> Day:
    """The day in a reply of the endpoint. It has at least one puzzle."""
    levels = _levels(day, content)
    puzzles: dict[str, Puzzle] = {}
    faults: dict[str, PipsError] = {}
    for level in LEVELS:
        data = levels.get(level)
        if not isinstance(data, dict) or not (data.get("dominoes") or data.get("regions")):
            faults[level] = MissingLevel(f"the NYT published no {level} puzzle for {day}")
            continue
        try:
            board = {"dominoes": data.get("dominoes"), "regions": data.get("regions")}
            puzzles[level] = from_json(board, f"{day}/{level}")
        except PipsError as error:
            faults[level] = FetchError(f"the NYT's {level} puzzle for {day} cannot be read: {error}")
    if not puzzles:
        unreadable = [fault for fault in faults.values() if isinstance(fault, FetchError)]
        raise unreadable[0] if unreadable else NotPublished.on(day)
    return Day(day, puzzles, faults, content)


def check_date(day: date) -> None:
    if day < FIRST_DAY:
        raise InvalidRequest(f"there is no Pips for {day}: the first puzzles came out on {FIRST_DAY}")


def days_between(first: date, last: date) -> list[date]:
    """Every date from `first` to `last`, both included."""
    if last < first:
        raise InvalidRequest(f"{first} comes after {last}; give the earlier date first")
    check_date(first)
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


def _levels(day: date, content: bytes) -> dict[str, object]:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        # An unpublished day can come as status 200 with this text.
        if b"404 page not found" in content.lower():
            raise NotPublished.on(day) from None
        raise FetchError(
            f"the NYT's reply for {day} is not JSON; if this network has a sign-in page, open that first"
        ) from None
    if not isinstance(data, dict) or not any(level in data for level in LEVELS):
        raise FetchError(f"the NYT's reply for {day} is JSON, but not a day of Pips")
    return data
