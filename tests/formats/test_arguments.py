"""A wrong argument to a function of the manual gives a PipsError, or else a result."""

import inspect
import json
from contextlib import suppress
from datetime import date

import pytest

import pips
from pips import PipsError, Puzzle, Region
from pips.daily import read_day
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
    (pips.load, [ROOT / "examples" / "example.pips"]),
    (pips.parse, [pips.to_text(EXAMPLE)]),
    (pips.from_json, [pips.to_json(EXAMPLE)]),
    (pips.from_link, [pips.to_link(EXAMPLE)]),
    *((getattr(pips, name), [EXAMPLE]) for name in pips.__all__ if name.startswith("to_")),
    (read_day(date(2025, 10, 14), json.dumps(day_json()).encode()).level, ["easy"]),
]


@pytest.mark.parametrize(("function", "arguments"), CALLS, ids=[function.__name__ for function, _ in CALLS])
def test_each_argument(function, arguments):
    function(*arguments)
    signature = inspect.signature(function)
    for name in signature.parameters:
        for wrong in WRONG:
            with suppress(PipsError):
                function(**signature.bind(*arguments).arguments | {name: wrong})
