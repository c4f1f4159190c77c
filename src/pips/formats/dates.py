"""Dates in any spelling that can mean only one day."""

import re
from contextlib import suppress
from datetime import date, timedelta

from pips.errors import InvalidRequest
from pips.formats.entry import LEVELS, printable

_DAYS_FROM_TODAY = {"today": 0, "yesterday": -1, "tomorrow": 1}
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
_TIME = re.compile(r"(?<=\d)(?:t|,? +(?:at )?)\d{1,2}:\d\d.*")
_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b|[年月日]")
_SPELLING = re.compile(r"[a-z0-9\s,./\-–—]{1,60}")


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


def parse_level(text: str) -> str:
    level = text.strip().lower()
    if level not in LEVELS:
        raise InvalidRequest(f"'{printable(text, 60)}' is not a level; use easy, medium or hard")
    return level


def _readings(text: str, today: date) -> list[date] | None:
    """Each day that the text could mean, or None when it is not a date at all."""
    plain = _FILLER.sub(" ", _TIME.sub("", text[:200].strip().lower()))
    if plain in _DAYS_FROM_TODAY:
        return [today + timedelta(_DAYS_FROM_TODAY[plain])]
    if not _SPELLING.fullmatch(plain):
        return None
    numbers = re.findall(r"\d+", plain)
    words = re.findall(r"[a-z]+", plain)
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
    """14/10/25 is not in 2014, when there was no Pips."""
    return {day for day in days if 2025 <= day.year <= today.year + 1} or days


def _weekday(text: str) -> int:
    return max((_position(word, _WEEKDAYS) for word in re.findall(r"[a-z]+", text.lower())), default=0)


def _position(word: str, names: list[str]) -> int:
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
