"""Solve, count, explain, scan and generate Pips puzzles."""

from importlib import import_module
from typing import TYPE_CHECKING

from pips.errors import (
    FetchError,
    InvalidPuzzle,
    InvalidRequest,
    LimitExceeded,
    OutOfTime,
    PipsError,
    ScanError,
)
from pips.puzzle import Cell, Domino, Placement, Puzzle, Region, Rule, Solution
from pips.search import COMPILED, STRATEGIES, count, solutions, solve
from pips.verify import find_fault, is_solution

# The rest is imported on first use, so that solving a puzzle does not wait for it.
_LAZY = {
    "load": "formats",
    "parse": "formats",
    "from_json": "formats",
    "from_link": "formats",
    "to_json": "formats",
    "to_link": "formats",
    "to_text": "formats",
    "to_svg": "render.svg",
    "explain": "reasoning",
    "hint": "reasoning",
    "rate": "reasoning",
    "check": "diagnosis",
    "diagnose": "diagnosis",
    "generate": "generator",
    "scan": "scanner",
}

if TYPE_CHECKING:
    from pips.diagnosis import check, diagnose
    from pips.formats import from_json, from_link, load, parse, to_json, to_link, to_text
    from pips.generator import generate
    from pips.reasoning import explain, hint, rate
    from pips.render.svg import to_svg
    from pips.scanner import scan
else:

    def __getattr__(name: str) -> object:
        if name == "daily":
            return import_module("pips.daily")
        if name not in _LAZY:
            raise AttributeError(f"module 'pips' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(f"pips.{_LAZY[name]}"), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})


__all__ = [
    "COMPILED",
    "STRATEGIES",
    "Cell",
    "Domino",
    "FetchError",
    "InvalidPuzzle",
    "InvalidRequest",
    "LimitExceeded",
    "OutOfTime",
    "PipsError",
    "Placement",
    "Puzzle",
    "Region",
    "Rule",
    "ScanError",
    "Solution",
    "check",
    "count",
    "diagnose",
    "explain",
    "find_fault",
    "from_json",
    "from_link",
    "generate",
    "hint",
    "is_solution",
    "load",
    "parse",
    "rate",
    "scan",
    "solutions",
    "solve",
    "to_json",
    "to_link",
    "to_svg",
    "to_text",
]
