"""docs/limits.md says what the code does."""

import re
from pkgutil import resolve_name

import pytest

from tests.support import ROOT

UNITS = {"": 1, "s": 1, "KB": 2**10, "MB": 2**20}
ROWS = re.findall(r"^\| (.+) \| ([\d,.]+) ?(\w*) \|$", (ROOT / "docs" / "limits.md").read_text("utf-8"), re.M)
NAMES = {
    "Pips on a half": "limits.MAX_PIPS",
    "Cells": "limits.MAX_CELLS",
    "Rows, and columns": "limits.MAX_SIDE",
    "A rule's target": "limits.MAX_TARGET",
    "A file": "limits.MAX_FILE_BYTES",
    "One puzzle or day in JSON": "limits.MAX_PUZZLE_BYTES",
    "Characters in one typed": "limits.MAX_TEXT_CHARACTERS",
    "Moves in a game": "limits.MAX_MOVES",
    "Levels of nesting": "limits.MAX_NESTING",
    "Characters in a link": "limits.MAX_LINK_CHARACTERS",
    "Boards in one SVG": "limits.MAX_PICTURES",
    "A picture's file": "limits.MAX_IMAGE_BYTES",
    "Pixels in a picture": "limits.MAX_IMAGE_PIXELS",
    "Generating one puzzle": "generator.generation.DEFAULT_TIMEOUT",
    "The search's memo": "limits.MAX_MEMO_BYTES",
    "Waiting for the NYT": "daily.endpoint.REPLY_SECONDS",
    "The longest `Retry-After`": "daily.endpoint.MAX_WAIT_SECONDS",
    "A search, with no": "limits.DEFAULT_SECONDS",
    "The longest `timeout`": "limits.MAX_SECONDS",
    "The body of `/api/generate`": "limits.MAX_GENERATE_BYTES",
    "Solutions or puzzles": "limits.MAX_LISTED",
    "The `offset`": "limits.MAX_OFFSET",
    "The `limit`": "limits.MAX_SURVEYED",
    "New puzzles on one sheet": "limits.MAX_SHEET_PUZZLES",
    "Overrun": "web.limits.MAX_OVERRUN_SECONDS",
    "One job's memory": "web.limits.JOB_MEMORY_BYTES",
    "Jobs that wait": "web.limits.MAX_WAITING_JOBS",
    "How long a job waits": "web.limits.MAX_WAITING_SECONDS",
    "Dates that wait": "web.limits.MAX_WAITING_DATES",
    "All bodies in progress": "web.limits.MAX_HELD_BYTES",
    "Sending one body": "web.limits.MAX_UPLOAD_SECONDS",
}


@pytest.mark.parametrize(("words", "name"), NAMES.items())
def test_a_stated_limit_is_the_codes(words, name):
    ((number, unit),) = [row[1:] for row in ROWS if row[0].startswith(words)]
    assert resolve_name(f"pips.{name}") == float(number.replace(",", "")) * UNITS[unit]


def test_every_limit_is_stated_and_every_row_is_checked():
    defined = {f"limits.{name}" for name in vars(resolve_name("pips.limits")) if name.isupper()}
    assert defined <= set(NAMES.values())
    assert len(ROWS) == len(NAMES)
