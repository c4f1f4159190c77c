"""A wrong argument of an ordinary kind gives a PipsError, or else a result."""

import inspect
import json
from contextlib import suppress
from datetime import date

import pytest

from pips import PipsError, Puzzle, Region, daily, formats, solve
from pips.render.sheet import SheetEntry, to_sheet
from pips.render.svg import to_svg
from pips.render.terminal import to_terminal
from tests.nyt_stand_in import day_json
from tests.support import EXAMPLE, ROOT

WRONG = [
    None,
    True,
    -1,
    2.5,
    "",
    "x\0\ud800",
    b"\xff",
    [],
    [None],
    [[1]],
    [(1, 2)],
    ["ab"],
    {"a": 1},
    {1},
    [EXAMPLE],
]
CALLS = [
    (Region, [[(0, 0)], "sum", 1]),
    (Puzzle, [EXAMPLE.dominoes, EXAMPLE.regions]),
    (EXAMPLE.with_placed, [()]),
    (formats.load, [ROOT / "examples" / "example.pips"]),
    (formats.parse, [formats.to_text(EXAMPLE)]),
    (formats.decode, [b"text"]),
    (formats.decode_json, ["{}"]),
    (formats.from_json, [formats.to_json(EXAMPLE)]),
    (formats.from_link, [formats.to_link(EXAMPLE)]),
    (formats.carried_puzzle, [to_svg(EXAMPLE).encode()]),
    (formats.parse_date, ["today"]),
    (formats.looks_like_date, ["today"]),
    (formats.named_day, ["today"]),
    (formats.parse_level, ["easy"]),
    (formats.parse_tray, ["35"]),
    (formats.parse_placements, ["35 r1c1 r1c2"]),
    *((getattr(formats, name), [EXAMPLE]) for name in formats.__all__ if name.startswith("to_")),
    (to_svg, [EXAMPLE]),
    (to_terminal, [EXAMPLE]),
    (to_sheet, [[SheetEntry(solve(EXAMPLE))]]),
    (daily.read_day, [date(2025, 10, 14), json.dumps(day_json()).encode()]),
    (daily.cached_day, ["today"]),
    (daily.days_between, ["today", "today"]),
]


@pytest.mark.parametrize(("function", "arguments"), CALLS, ids=[function.__name__ for function, _ in CALLS])
def test_each_argument(function, arguments):
    function(*arguments)
    signature = inspect.signature(function)
    for name in signature.parameters:
        for wrong in WRONG:
            with suppress(PipsError):
                function(**signature.bind(*arguments).arguments | {name: wrong})
