"""The NYT's JSON shape: one puzzle, or a day of three."""

import re
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from pips.errors import InvalidPuzzle, PipsError
from pips.formats.entry import LEVELS, Entry, MissingLevel, attempt, located, printable, within
from pips.formats.keys import folded, misspellings, misspelt
from pips.puzzle import MissingTray, Placement, Puzzle, Region, require_puzzle, require_text
from pips.results import as_json

_Item = TypeVar("_Item")
_QUOTED_NUMBER = r"\s*([-+]?[0-9]{1,18})(?:\.0*)?\s*"
_PARTS = ("dominoes", "regions")


def from_json(data: object, name: str = "") -> Puzzle:
    """The puzzle in a decoded JSON object. It is called by its `id`, else its `name`, else `name`."""
    require_text(name, "a name")
    fields = _fields(data, "a puzzle")
    if _is_day(fields):
        raise InvalidPuzzle("this is a whole day; give one of its levels: easy, medium or hard")
    return _puzzle(fields, _own_name(fields) or name)


def to_json(puzzle: Puzzle) -> dict[str, object]:
    """The puzzle in the NYT's shape, with `placed` and `doubts` when there are any."""
    require_puzzle(puzzle, allow_doubts=True)
    data: dict[str, object] = as_json(puzzle)
    return data


def entries_of(data: object, name: str, place: str) -> Iterable[Entry]:
    """The puzzle in a decoded JSON value, each level of a day, or all of these that it wraps."""
    if "dominoes" in (fields := folded(data)):
        name = _own_name(fields) or name
        return [attempt(partial(_puzzle, fields, name), name, place)]
    found = list(_wrapped(data, name, place))
    try:
        _refuse_stray_position(data if found else None)
    except InvalidPuzzle as error:
        return [Entry(name, located(error, place))]
    return (entry for each in found or [(data, name, place)] for entry in _entries(*each))


def is_puzzle_or_day(data: object) -> bool:
    """Whether it is meant as one, even if it is faulty."""
    fields = folded(data)
    return _is_puzzle(fields) or any(_is_puzzle(folded(fields.get(level))) for level in LEVELS)


def is_null_level(data: object) -> bool:
    """Whether a level has nothing in it, as opposed to something that cannot be read."""
    if not isinstance(data, Mapping):
        return not data
    fields = folded(data)
    if "dominoes" in fields and "regions" in fields:
        return not fields["dominoes"] and not fields["regions"]
    return not any(value and isinstance(value, list | dict) for value in fields.values())


def from_level(data: object, name: str) -> Puzzle:
    """A day's puzzle, which goes by the day's name whatever its `id`."""
    if is_null_level(data):
        raise MissingLevel("this level is not available")
    return _puzzle(_fields(data, "a level"), name)


def _wrapped(data: object, name: str, place: str) -> Iterator[tuple[object, str, str]]:
    """Each puzzle or day inside a wrapper, with its name and its place.

    The key above a puzzle becomes its name if it tells the puzzle from others, or has a digit in it, as a
    date has. A lone key such as `data` says less than the file's name does.
    """
    if is_puzzle_or_day(data):
        yield data, name, place
    elif isinstance(data, list):
        for number, item in enumerate(data, 1):
            if isinstance(item, list | dict):
                yield from _wrapped(item, name, within(place, f"item {number}"))
    elif isinstance(data, dict):
        several = sum(map(is_puzzle_or_day, data.values())) > 1
        for key, item in data.items():
            inner = printable(key) if several or re.search("[0-9]", key) else name
            yield from _wrapped(item, inner, within(place, key))


def _entries(data: object, name: str, place: str) -> Iterator[Entry]:
    fields = folded(data)
    if not _is_day(fields):
        yield attempt(partial(from_json, fields or data, name), _own_name(fields) or name, place)
        return
    date = fields.get("printdate")
    day = printable(date) if isinstance(date, str) and date else name.removesuffix(".json")
    for level in LEVELS:
        level_name = f"{day}/{level}" if day else level
        read = partial(_level_of, fields, level, level_name)
        yield attempt(read, level_name, within(place, level), level)


def _level_of(day: Mapping[str, Any], level: str, name: str) -> Puzzle:
    if is_null_level(day.get(level)):
        for key in misspellings(day, level):
            if _is_puzzle(folded(day[key])):
                raise InvalidPuzzle(misspelt(key, level))
    return from_level(day.get(level), name)


def _is_puzzle(fields: Mapping[str, Any]) -> bool:
    """It has a tray and regions, even under misspelt keys, or at least a list of one of them."""
    if any(isinstance(fields.get(part), list) for part in _PARTS):
        return True
    return all(part in fields or misspellings(fields, part) for part in _PARTS)


def _has_position(value: object) -> bool:
    """Whether the value of a key such as `played` could be placements, unlike `"played": true`."""
    return isinstance(value, list | dict) or re.search(r"(?i)r\d+c\d", str(value)) is not None


def _refuse_stray_position(data: object) -> None:
    """A position beside a puzzle, in a day or a wrapper, would be lost without a word."""
    if isinstance(data, list):
        for item in data:
            _refuse_stray_position(item)
    elif isinstance(data, dict) and not _is_puzzle(fields := folded(data)):
        for key in ("placed", *misspellings(fields, "placed")):
            if fields.get(key) and _has_position(fields[key]) and not any(_wrapped(fields[key], "", "")):
                raise InvalidPuzzle(
                    f'"{printable(key, 40)}" is outside the puzzle; move it inside, as "placed"'
                )
        _refuse_stray_position(list(data.values()))


def _is_day(fields: Mapping[str, Any]) -> bool:
    return "dominoes" not in fields and any(level in fields for level in LEVELS)


def _puzzle(fields: Mapping[str, Any], name: str) -> Puzzle:
    """Nearly all JSON is written by programs, so it is first taken exactly as it stands.

    Only if that fails is it read again more slowly, with quoted numbers allowed and each fault located.
    """
    for key in misspellings(fields, "placed"):
        if not fields.get("placed") and _has_position(fields[key]):
            raise InvalidPuzzle(misspelt(key, "placed"))
    if "placed" not in fields and "doubts" not in fields:
        with suppress(InvalidPuzzle, LookupError, TypeError):
            regions = [
                _exact_region(each["indices"], each["type"], each.get("target")) for each in fields["regions"]
            ]
            return Puzzle(fields["dominoes"], regions, (), name)
    return _loose_puzzle(fields, name)


def _loose_puzzle(fields: Mapping[str, Any], name: str) -> Puzzle:
    if fields.get("dominoes") is None and fields.get("regions") and not misspellings(fields, "dominoes"):
        raise MissingTray('a puzzle needs "dominoes"', _each(_region, _list(fields, "regions"), "region"))
    _require(fields, "a puzzle", *_PARTS)
    dominoes = _list(fields, "dominoes")
    regions = _each(_region, _list(fields, "regions"), "region")
    placed = (
        ()
        if fields.get("placed") is None
        else _each(placement_from_json, _list(fields, "placed"), "placement")
    )
    return Puzzle(map(_numbers, dominoes), regions, placed, name, _doubts(fields.get("doubts")))


def _doubts(value: object) -> list[str]:
    """A scan's doubts stay with its reading. Another program's key of that name is ignored like any other."""
    doubts = value if isinstance(value, list) else []
    return [printable(doubt, 500) for doubt in doubts if isinstance(doubt, str)]


def _region(data: object) -> Region:
    fields = _fields(data, "a region", "indices", "type")
    rule = fields["type"]
    if not isinstance(rule, str):
        raise InvalidPuzzle(f'"type" must be a word such as "sum", not {reprlib.repr(rule)}')
    cells = [_numbers(cell) for cell in _list(fields, "indices")]
    if fields.get("target") is None and (keys := misspellings(fields, "target")):
        raise InvalidPuzzle(misspelt(keys[0], "target"))
    return _exact_region(cells, rule.strip().lower(), loose_number(fields.get("target")))


def _exact_region(cells: Any, rule: str, target: Any) -> Region:
    """A target that the rule cannot use asks for something else. Programs write 0 or null for none."""
    region = Region(cells, rule, target)
    if target and not region.target:
        raise InvalidPuzzle(
            f'the rule "{region.rule}" takes no target, but has {reprlib.repr(target)}; '
            'remove the target, or use "sum" for a total'
        )
    return region


def placement_from_json(data: object) -> Placement:
    fields = _fields(data, "a placement", "cells", "pips")
    cells = _list(fields, "cells")
    if len(cells) != 2:
        raise InvalidPuzzle(f'"cells" must hold two cells, not {reprlib.repr(cells)}')
    return Placement((_numbers(cells[0]), _numbers(cells[1])), _numbers(fields["pips"]))


def _each(read: Callable[[object], _Item], values: list[Any], noun: str) -> list[_Item]:
    items: list[_Item] = []
    try:
        for value in values:
            items.append(read(value))
    except PipsError as error:
        raise located(error, f"{noun} {len(items) + 1}") from None
    return items


def _fields(data: object, what: str, *required: str) -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise InvalidPuzzle(f"{what} must be a JSON object, not {reprlib.repr(data)}")
    fields = folded(data)
    _require(fields, what, *required)
    return fields


def _require(fields: Mapping[str, Any], what: str, *required: str) -> None:
    for key in required:
        if fields.get(key) is None:
            similar = misspellings(fields, key)
            raise InvalidPuzzle(misspelt(similar[0], key) if similar else f'{what} needs "{key}"')


def _list(fields: Mapping[str, Any], key: str) -> list[Any]:
    value = fields[key]
    if not isinstance(value, list | tuple):
        raise InvalidPuzzle(f'"{key}" must be a list, not {reprlib.repr(value)}')
    return list(value)


def _own_name(fields: Mapping[str, Any]) -> str:
    for key in ("id", "name"):
        if type(fields.get(key)) in (str, int) and fields[key] != "":
            return str(fields[key]).encode(errors="replace").decode()
    return ""


def loose_number(value: Any) -> Any:
    """`"3"` and `3.0` as 3. Anything else is left for `Puzzle` to refuse."""
    if isinstance(value, str) and (quoted := re.fullmatch(_QUOTED_NUMBER, value)):
        return int(quoted[1])
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def _numbers(pair: Any) -> Any:
    return [loose_number(value) for value in pair] if isinstance(pair, list) else pair
