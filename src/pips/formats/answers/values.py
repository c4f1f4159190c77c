"""One placement, from the lists and objects that JSON or a Python caller gives."""

import re
import reprlib
from collections.abc import Mapping
from operator import index
from typing import Any

from pips.errors import InvalidRequest
from pips.formats.nyt import loose_number
from pips.puzzle import Cell, Placement, Puzzle, counted

NAMED_CELL = re.compile(r"\br(?:ow)? ?(\d{1,3}),? ?c(?:ol(?:umn)?)? ?(\d{1,3})(?!\d)")


def placement_from(puzzle: Puzzle, item: Any, position: int) -> Placement:
    """One item of a list: ours, or the NYT's two cells for the domino at this position in the tray."""
    try:
        cells, pips = (item["cells"], item["pips"]) if isinstance(item, Mapping) else item
        if not hasattr(loose_number(cells[0]), "__index__"):
            first, second = map(_cell, cells)
            return Placement((first, second), _two_numbers(pips))
        pair = _two_numbers(cells), _two_numbers(pips)
    except (TypeError, ValueError, LookupError):
        pair = None
    if pair is None or isinstance(item, Mapping):
        raise InvalidRequest(
            f'placement {position + 1} must be like {{"cells": [[0, 0], [1, 0]], "pips": [3, 5]}}, '
            f"not {reprlib.repr(item)}"
        )
    if position >= len(puzzle.dominoes):
        raise InvalidRequest(
            f"the list has more pairs of cells than the tray's {counted(position, 'domino')}"
        )
    return Placement(pair, puzzle.dominoes[position])


def _cell(value: Any) -> Cell:
    if isinstance(value, str) and (name := NAMED_CELL.fullmatch(value.lower())):
        return int(name[1]) - 1, int(name[2]) - 1
    return _two_numbers(value)


def _two_numbers(value: Any) -> tuple[int, int]:
    if isinstance(value, str):
        raise TypeError("the digits of a text are not a pair")
    first, second = (index(loose_number(each)) for each in value)
    return first, second
