"""Solve, count, explain, scan and generate Pips puzzles."""

import sys
from importlib import import_module

# Type checkers accept this in place of typing.TYPE_CHECKING. Importing typing is slow, and would happen
# before the command is ready to catch Ctrl-C.
TYPE_CHECKING = False

# Each name is imported on first use, so that a program waits only for the parts that it needs.
_HOMES = {
    "errors": "DoubtedReading FetchError InvalidPuzzle InvalidRequest LimitExceeded OutOfTime PipsError "
    "ScanError",
    "puzzle": "Cell Domino Placement Puzzle Region Rule Solution",
    "search": "COMPILED STRATEGIES count solutions solve",
    "formats.answers.marking": "find_fault is_solution mark",
    "formats": "from_json from_link load parse to_json to_link to_prompt to_text",
    "render.svg": "to_svg",
    "render.png": "to_png",
    "service.pictures": "draw",
    "reasoning": "check explain hint rate review",
    "diagnosis": "diagnose",
    "generator": "generate",
    "generator.drills": "practice",
    "scanner": "scan",
    "daily": "",
    "limits": "",
}

if TYPE_CHECKING:
    from pips.diagnosis import diagnose
    from pips.errors import (
        DoubtedReading,
        FetchError,
        InvalidPuzzle,
        InvalidRequest,
        LimitExceeded,
        OutOfTime,
        PipsError,
        ScanError,
    )
    from pips.formats import from_json, from_link, load, parse, to_json, to_link, to_prompt, to_text
    from pips.formats.answers.marking import find_fault, is_solution, mark
    from pips.generator import generate
    from pips.generator.drills import practice
    from pips.puzzle import Cell, Domino, Placement, Puzzle, Region, Rule, Solution
    from pips.reasoning import check, explain, hint, rate, review
    from pips.render.png import to_png
    from pips.render.svg import to_svg
    from pips.scanner import scan
    from pips.search import COMPILED, STRATEGIES, count, solutions, solve
    from pips.service.pictures import draw
else:

    def __getattr__(name: str) -> object:
        import_module("pips.render.notebook").add_notebook_hooks()
        if name in _HOMES:
            return import_module(f"pips.{name}")
        for home, names in _HOMES.items():
            if name in names.split():
                return globals().setdefault(name, getattr(import_module(f"pips.{home}"), name))
        raise AttributeError(f"module 'pips' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    # In a notebook a puzzle draws itself even if only a module, such as pips.generator, was imported.
    if "IPython" in sys.modules:
        __getattr__("Puzzle")


__all__ = [
    "COMPILED",
    "STRATEGIES",
    "Cell",
    "Domino",
    "DoubtedReading",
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
    "draw",
    "explain",
    "find_fault",
    "from_json",
    "from_link",
    "generate",
    "hint",
    "is_solution",
    "load",
    "mark",
    "parse",
    "practice",
    "rate",
    "review",
    "scan",
    "solutions",
    "solve",
    "to_json",
    "to_link",
    "to_png",
    "to_prompt",
    "to_svg",
    "to_text",
]
