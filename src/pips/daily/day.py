"""A published day, and the dates that can have one."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Any

from pips.errors import FetchError, InvalidRequest, PipsError
from pips.formats import LEVELS, MissingLevel, parse_date, parse_level, printable
from pips.formats.dates import FIRST_DAY as FIRST_DAY
from pips.formats.nyt import from_level
from pips.puzzle import Puzzle


class NotPublished(FetchError):
    """The endpoint works, but has no puzzles for this day."""

    @classmethod
    def on(cls, day: date) -> "NotPublished":
        return cls(f"the NYT has not published Pips for {day}{' yet' if day >= date.today() else ''}")


@dataclass(frozen=True, slots=True)
class Day:
    """A day's puzzles, by level."""

    date: date
    puzzles: Mapping[str, Puzzle] = field(hash=False)
    faults: Mapping[str, PipsError] = field(compare=False)
    """Why each level that is not in `puzzles` is absent."""
    content: bytes = field(repr=False)
    """The endpoint's reply, as the cache stores it."""
    cached: bool = False
    notes: tuple[str, ...] = ()
    """Other warnings, such as that an older copy had to serve."""
    constructors: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Who made each level, where the NYT says."""
    early: bool = False
    """Whether this copy was fetched before its date, when the NYT may still revise it."""

    @property
    def settled(self) -> bool:
        """Whether there is no reason to ask the NYT again, which revises days and adds levels late."""
        return not self.early and not self.faults

    @property
    def warnings(self) -> tuple[str, ...]:
        return (*map(str, self.faults.values()), *self.notes)

    @property
    def parses(self) -> bool:
        """Whether every level was read, or is not available."""
        return all(isinstance(fault, MissingLevel) for fault in self.faults.values())

    def level(self, name: str) -> Puzzle:
        level = parse_level(str(name))
        if level in self.faults:
            raise self.faults[level]
        return self.puzzles[level]


def read_day(day: date | str, content: bytes) -> Day:
    """The day in a reply of the endpoint. It has at least one puzzle."""
    day = as_date(day)
    levels = _levels(day, content)
    puzzles: dict[str, Puzzle] = {}
    faults: dict[str, PipsError] = {}
    for level in LEVELS:
        try:
            puzzles[level] = from_level(levels.get(level), f"{day}/{level}").with_placed(())
        except MissingLevel:
            faults[level] = MissingLevel(f"the {level} puzzle for {day} is not available")
        except PipsError as error:
            faults[level] = FetchError(f"the NYT's {level} puzzle for {day} cannot be read: {error}")
    if not puzzles:
        unreadable = [fault for fault in faults.values() if isinstance(fault, FetchError)]
        raise unreadable[0] if unreadable else NotPublished.on(day)
    credits = {level: names for level in puzzles if (names := _constructors(levels[level]))}
    return Day(day, puzzles, faults, content, constructors=credits)


def merged(new: Day, old: Day) -> Day:
    """The new copy, with any level that only the old one has, since the NYT withdraws levels."""
    kept = [level for level in old.puzzles if level not in new.puzzles]
    if not kept:
        return new
    before = json.loads(old.content)
    both = json.loads(new.content) | {level: before[level] for level in kept}
    notes = tuple(f"{new.faults[level]}; the copy in the cache is kept" for level in kept)
    return replace(read_day(new.date, json.dumps(both).encode()), notes=notes, early=new.early)


def as_date(day: date | str) -> date:
    if isinstance(day, datetime):
        return day.date()
    return day if isinstance(day, date) else parse_date(str(day))


def check_date(day: date) -> None:
    if day < FIRST_DAY:
        raise InvalidRequest(f"there is no Pips for {day}: the first puzzles came out on {FIRST_DAY}")


def days_between(first: date | str, last: date | str) -> list[date]:
    """Every date from `first` to `last`, both included."""
    first, last = as_date(first), as_date(last)
    if last < first:
        raise InvalidRequest(f"{first} comes after {last}; give the earlier date first")
    check_date(first)
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


def _constructors(level: Any) -> str:
    given = level.get("constructors")
    names = given if isinstance(given, list) else [given]
    return printable(", ".join(name.strip() for name in names if isinstance(name, str)))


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
        if isinstance(data, dict) and str(data.get("status")).upper() == "ERROR":
            raise NotPublished.on(day)
        raise FetchError(f"the NYT's reply for {day} is JSON, but not a day of Pips")
    printed = re.match(r"\d{4}-\d\d-\d\d", str(data.get("printDate")))
    if printed and printed[0] != str(day):
        raise FetchError(f"the reply for {day} holds the puzzles of {printed[0]} instead")
    return data
