"""What several test files need: the outside data, and the manual's example."""

import json
from functools import cache
from pathlib import Path

import pytest

from pips import Puzzle, Region
from tests.outside import SHARED

ROOT = Path(__file__).resolve().parent.parent

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the outside data in ../shared is absent")

EXAMPLE = Puzzle(
    [(3, 3), (5, 1), (2, 4)],
    [
        Region([(0, 0), (1, 0)], "equals"),
        Region([(0, 1)], "sum", 1),
        Region([(0, 2), (1, 1), (1, 2)], "sum", 11),
    ],
    name="example",
)


def plain_puzzle(data, name=""):
    """A puzzle from well-formed JSON, without the readers that are themselves under test."""
    regions = [Region(region["indices"], region["type"], region.get("target")) for region in data["regions"]]
    return Puzzle(data["dominoes"], regions, name=name)


@cache
def real_levels():
    """The JSON of every real puzzle, by name."""
    return {
        f"{path.stem}/{level}": day[level]
        for path in sorted((SHARED / "nyt" / "days").glob("*.json"))
        for day in [json.loads(path.read_bytes())]
        for level in ("easy", "medium", "hard")
        if day.get(level) and day[level]["dominoes"]
    }


@cache
def real_puzzles():
    return [plain_puzzle(data, name) for name, data in real_levels().items()]
