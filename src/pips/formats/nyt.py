"""The NYT's JSON shape: one puzzle, or a day of three."""

import re
import reprlib
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from pips.errors import InvalidPuzzle, PipsError
from pips.formats.entry import LEVELS, Entry, MissingLevel, attempt, located, printable, within
from pips.puzzle import Placement, Puzzle, Region, require_puzzle

_Item = TypeVar("_Item")
_QUOTED_NUMBER = re.compile(r"\s*([-+]?[0-9]{1,18})(?:\.0*)?\s*")


def from_json(data: object, name: str = "") -> Puzzle:
    """The puzzle in a decoded JSON object. It is called by its `id`, else its `name`, else `name`."""
    if _is_day(data):
        raise InvalidPuzzle("this is a whole day; give one of its levels: easy, medium or hard")
    fields = _fields(data, "a puzzle", "dominoes", "regions")
    return Puzzle(
        [_numbers(domino) for domino in _list(fields, "dominoes")],
        _each(_region, _list(fields, "regions"), "region"),
        _each(_placement, _list(fields, "placed"), "placement") if fields.get("placed") is not None else (),
        _own_name(fields) or name,
    )


def to_json(puzzle: Puzzle) -> dict[str, object]:
    """The puzzle in the NYT's shape, with `placed` when there is any."""
    require_puzzle(puzzle)
    data: dict[str, object] = {
        "dominoes": [list(domino) for domino in puzzle.dominoes],
        "regions": [region_to_json(region) for region in puzzle.regions],
    }
    if puzzle.placed:
        data["placed"] = [placement.to_json() for placement in puzzle.placed]
    return data


def entries_of(data: object, name: str, place: str) -> Iterator[Entry]:
    """The puzzle in a decoded JSON object, or each level if it is a day."""
    fields = _folded(data) if isinstance(data, Mapping) else {}
    if not _is_day(data):
        yield attempt(partial(from_json, data, name), _own_name(fields) or name, place)
        return
    date = fields.get("printdate")
    day = printable(date) if isinstance(date, str) and date else name.removesuffix(".json")
    for level in LEVELS:
        level_name = f"{day}/{level}" if day else level
        yield attempt(partial(_level, fields.get(level), level_name), level_name, within(place, level), level)


def _is_day(data: object) -> bool:
    fields = _folded(data) if isinstance(data, Mapping) else {}
    return "dominoes" not in fields and any(level in fields for level in LEVELS)


def _level(data: object, name: str) -> Puzzle:
    fields = {} if data is None else _fields(data, "a level")
    if fields.get("dominoes") is None and fields.get("regions") is None:
        raise MissingLevel("the day has no puzzle at this level")
    return from_json({**fields, "id": None, "name": None}, name)


def region_to_json(region: Region) -> dict[str, object]:
    data: dict[str, object] = {"indices": [list(cell) for cell in region.cells], "type": region.rule.value}
    if region.rule.has_target:
        data["target"] = region.target
    return data


def _region(data: object) -> Region:
    fields = _fields(data, "a region", "indices", "type")
    rule = fields["type"]
    if not isinstance(rule, str):
        raise InvalidPuzzle(f'"type" must be a word such as "sum", not {reprlib.repr(rule)}')
    cells = [_numbers(cell) for cell in _list(fields, "indices")]
    return Region(cells, rule.strip().lower(), _number(fields.get("target")))


def _placement(data: object) -> Placement:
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


def _folded(data: Mapping[Any, Any]) -> dict[str, Any]:
    """Keys in any letter case. One that is spelled exactly wins."""
    return {**{str(key).strip().lower(): value for key, value in data.items()}, **data}


def _fields(data: object, what: str, *required: str) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise InvalidPuzzle(f"{what} must be a JSON object, not {reprlib.repr(data)}")
    fields = _folded(data)
    for key in required:
        if fields.get(key) is None:
            raise InvalidPuzzle(f'{what} needs "{key}"')
    return fields


def _list(fields: dict[str, Any], key: str) -> list[Any]:
    value = fields[key]
    if not isinstance(value, list | tuple):
        raise InvalidPuzzle(f'"{key}" must be a list, not {reprlib.repr(value)}')
    return list(value)


def _own_name(fields: dict[str, Any]) -> str:
    for key in ("id", "name"):
        if type(fields.get(key)) in (str, int) and fields[key] != "":
            return str(fields[key]).encode(errors="replace").decode()
    return ""


def _number(value: Any) -> Any:
    """`"3"` and `3.0` as 3. Anything else is left for the model to judge."""
    if isinstance(value, str) and (quoted := _QUOTED_NUMBER.fullmatch(value)):
        return int(quoted[1])
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def _numbers(pair: Any) -> Any:
    return [_number(value) for value in pair] if isinstance(pair, list) else pair
