"""Dates in any spelling that can mean only one day."""

import re
from contextlib import suppress
from datetime import date, timedelta

from pips.errors import InvalidRequest
from pips.formats.entry import LEVELS, printable
from pips.formats.lines import plain
from pips.formats.text.tray import dominoes_in
from pips.limits import MAX_TEXT_CHARACTERS

FIRST_DAY = date(2025, 8, 18)

_DAYS_FROM_TODAY = {"today": 0, "yesterday": -1, "tomorrow": 1}
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
_TIME = r"(?<=\d)(?:t|,? +(?:at )?)\d{1,2}:\d\d.*"
_FILLER = r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b|[年月日]"
_SPELLING = r"[a-z0-9\s,./\-–—]{1,60}"
_LEVEL = rf"\b({'|'.join(LEVELS)})\b"
_NUMBER = r"(?:\d{1,2},\d{3}|\d{1,5})\b"
# As the game shares a result: `Pips #58 Hard`. The shorter `Pips 58` and `#58` could be something else, so
# they count only when at most one word follows on their line.
_NUMBERED = (
    rf"(?m)(?:\bpips\W{{0,3}}(?:#|no\b\.?|number) ?|(?:^pips |\A#)(?={_NUMBER}(?: [a-z]+)?\W{{0,9}}$))"
    rf"({_NUMBER})(?:[^\w\n]*{_LEVEL})?"
)
_ENDPOINT = r"\bnytimes\.com/svc/pips/v1/(\d{4}-\d\d-\d\d)\b"
_PART_OF_A_PUZZLE = (
    r"(?:#|%23)v\d+\.|\{"  # a link, or JSON
    r"|\b(?:[0-6][-|]?[0-6][ ,\[\]]+){2}[0-6][-|]?[0-6]\b"  # a tray
    r"|^[a-z][: ]*(?:[<>]?\d+|!?=)$|^[._]{2,}$"  # a rule, or a row
)


def parse_date(text: str, *, today: date | None = None) -> date:
    """`2025-10-14`, `14 Oct 2025`, `10/14/2025`, `yesterday`... With no year, the last such day."""
    readings = _readings(text, today or date.today())
    shown = printable(text.strip(), 60)
    if readings is None:
        raise InvalidRequest(f"'{shown}' is not a date; write one like 2025-10-14, or today")
    if not readings:
        raise InvalidRequest(f"'{shown}' is no day of the calendar; write a date like 2025-10-14")
    if len(readings) > 1:
        meanings = " or ".join(f"{day.day} {_MONTHS[day.month - 1].title()} {day.year}" for day in readings)
        raise InvalidRequest(f"'{shown}' could be {meanings}; write {' or '.join(map(str, readings))}")
    if _weekday(text) not in (0, readings[0].isoweekday()):
        weekday = _WEEKDAYS[readings[0].weekday()].title()
        raise InvalidRequest(f"'{shown}' cannot be right: {readings[0]} is a {weekday}; write the date alone")
    return readings[0]


def looks_like_date(text: str) -> bool:
    """Whether the text is meant as a date, even an ambiguous or impossible one."""
    return _readings(text, date.today()) is not None


def named_day(text: str) -> tuple[date, str | None] | None:
    """The day and any level in `Pips #58 Hard` as players share it, in `14 Oct 2025 hard`,
    or in the address at which the NYT serves a day.

    Text that holds a puzzle names no day, whatever its title. A date that is unclear is an error.
    """
    if len(text) > MAX_TEXT_CHARACTERS:
        return None
    text = plain(text).strip().lower()
    if (dates := sorted(set(re.findall(_ENDPOINT, text)))) and not _holds_a_puzzle(text):
        if len(dates) > 1:
            raise InvalidRequest(f"this names {dates[0]} and {dates[-1]}; give one day")
        return parse_date(dates[0]), _only(set(re.findall(_LEVEL, text)))
    if shared := re.findall(_NUMBERED, text):
        if _holds_a_puzzle(text):
            return None
        numbers = {int(number.replace(",", "")) for number, _ in shared}
        if len(numbers) > 1:
            raise InvalidRequest(f"this names Pips #{min(numbers)} and #{max(numbers)}; give one day")
        if numbers == {0}:
            raise InvalidRequest(f"there is no Pips #0; #1 came out on {FIRST_DAY}")
        return FIRST_DAY + timedelta(numbers.pop() - 1), _only({level for _, level in shared})
    rest = re.sub(rf"{_LEVEL}|\bpips\b|'s\b", " ", text).strip(" /,:-()")
    if "\n" in rest or not rest[:1].isalnum() or not looks_like_date(rest):
        return None
    return parse_date(rest), _only(set(re.findall(_LEVEL, text)))


def _only(levels: set[str]) -> str | None:
    return levels.pop() or None if len(levels) == 1 else None


def _holds_a_puzzle(text: str) -> bool:
    """A shared time such as 1:05 is no domino."""
    lines = re.sub(r"\d+(?::\d\d)+", "", text).splitlines()
    return any(re.search(_PART_OF_A_PUZZLE, line) or dominoes_in(line) for line in lines)


def parse_level(text: str) -> str:
    level = text.strip().lower()
    if level not in LEVELS:
        raise InvalidRequest(f"'{printable(text, 60)}' is not a level; use easy, medium or hard")
    return level


def _readings(text: str, today: date) -> list[date] | None:
    """Each day that the text could mean, or None when it is not a date at all."""
    bare = re.sub(_FILLER, " ", re.sub(_TIME, "", text[:200].strip().lower()))
    if bare in _DAYS_FROM_TODAY:
        return [today + timedelta(_DAYS_FROM_TODAY[bare])]
    if not re.fullmatch(_SPELLING, bare):
        return None
    numbers = re.findall(r"\d+", bare)
    words = re.findall(r"[a-z]+", bare)
    months = [number for word in words if (number := _position(word, _MONTHS))]
    weekdays = [number for word in words if (number := _position(word, _WEEKDAYS))]
    if len(months) > 1 or len(weekdays) > 1 or len(months) + len(weekdays) < len(words):
        return None
    if weekdays and not numbers and not months:
        return [today - timedelta((today.isoweekday() - weekdays[0]) % 7)]
    orders = _with_month(months[0], numbers, today) if months else _all_numbers(numbers, today)
    if not orders:
        return None
    days = set()
    for year, month, day in orders:
        with suppress(ValueError, OverflowError):
            days.add(date(year + 2000 if year < 100 else year, month, day))
    likely = sorted(_in_the_games_time(days, today))
    return [day for day in likely if _weekday(text) in (0, day.isoweekday())] or likely


def _in_the_games_time(days: set[date], today: date) -> set[date]:
    """Prefer the readings that could have a puzzle: 14/10/25 is in 2025, since there was no Pips in 2014."""
    return {day for day in days if 2025 <= day.year <= today.year + 1} or days


def _weekday(text: str) -> int:
    return max((_position(word, _WEEKDAYS) for word in re.findall(r"[a-z]+", text.lower())), default=0)


def _position(word: str, names: list[str]) -> int:
    """Which name the word starts, counted from 1: `oct` is month 10. It is 0 for none."""
    return next((index for index, name in enumerate(names, 1) if len(word) > 2 and name.startswith(word)), 0)


def _with_month(month: int, numbers: list[str], today: date) -> list[tuple[int, int, int]]:
    values = [int(number) for number in numbers]
    if len(values) == 1 and len(numbers[0]) <= 2:
        return [(today.year - ((month, values[0]) > (today.month, today.day)), month, values[0])]
    if len(values) != 2:
        return []
    year, day = values if len(numbers[0]) == 4 else reversed(values)
    return [(year, month, day)]


def _all_numbers(numbers: list[str], today: date) -> list[tuple[int, int, int]]:
    """Each (year, month, day) that a date in figures could be, whether or not the calendar has it."""
    if [len(number) for number in numbers] == [8]:
        digits = numbers[0]
        return _all_numbers([digits[:4], digits[4:6], digits[6:]], today)
    if len(numbers) == 2 and max(map(len, numbers)) <= 2:
        return [
            *_with_month(int(numbers[0]), numbers[1:], today),
            *_with_month(int(numbers[1]), numbers[:1], today),
        ]
    if len(numbers) != 3:
        return []
    first, second, third = map(int, numbers)
    year_first = [(first, second, third)]
    year_last = [(third, first, second), (third, second, first)]
    return (
        year_first if len(numbers[0]) == 4 else year_last if len(numbers[2]) == 4 else year_first + year_last
    )
