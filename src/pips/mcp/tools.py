"""The tools, and what a model is told about them. Options and results are those of the service."""

import re
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass
from inspect import getdoc
from typing import Any

from pips.errors import InvalidRequest
from pips.formats import LEVELS
from pips.service.operations import OPERATIONS, Operation
from pips.service.options import Option
from pips.service.pictures import STRENGTH
from pips.service.schemas import Schema, Schemas, option_schema

INSTRUCTIONS = """\
An exact engine for Pips, the New York Times's domino puzzle. Use it instead of working a puzzle out yourself.
A player who asks for help seldom wants the answer: start with `hint` or `check`, and keep `solve` and
`explain` for one who asks for the solution."""

_CELLS = "In text, cells count from 1: r2c3 is row 2, column 3. In JSON they count from 0, so that is [1, 2]."
_PUZZLE = """\
A date (2025-10-14, today), a shared result (Pips #58 Hard), a link, the path of a puzzle file or a \
screenshot, JSON in the NYT's shape, or typed text. Typed text is the board, the rules and the tray:

ABC
ACC

A =
B 1
C 11

3-3 5-1 2-4

Each character of the board is a cell: a letter names its region, . has no rule, and _ is off the board. \
Each letter needs a rule: a total (11), a total below or above a number (<4, >4), all equal (=) or all \
different (!=). The tray has a domino for every two cells, with 0 to 6 pips a half. One that is already on \
the board is followed by its cells: "5-1 at r2c2 r1c2" has the 5 on r2c2."""

_GAME = """\
A game as JSON, or the path of a file that holds one. It is a puzzle as `convert` gives it, with "moves": \
[{"place": {"cells": [[1, 1], [0, 1]], "pips": [5, 1]}, "seconds": 12}, {"lift": {...}}]. The first cell \
shows the first number, and "seconds", the time taken over that move, is optional."""

_ABOUT_THE_PUZZLE = {
    "level": Option("Which of a day's three puzzles.", choices=LEVELS),
    "place": Option(
        'Dominoes to add to the board, such as "5-1 at r2c2 r1c2, 3-3 at r1c1 r2c1".', most=2**13
    ),
    "accept_doubts": Option(
        "Answer a doubted screenshot as it was read. First ask the user about each doubt.", kind=bool
    ),
}
_PICTURE = {"picture": Option("Also give a PNG of the board.", kind=bool, default=False)}
# The weakest is the default, so that an assistant cannot give the move away by accident.
_SHOW = {"show": STRENGTH._replace(default="where")}

# The keys that each strength of a hint adds. Any other key is given only with the move.
_HINT_KEYS = {
    "where": ("name", "status", "where", "cells", "regions", "about", "early", "answer"),
    "idea": ("idea", "dominoes", "lesson", "lesson_title"),
    "why": ("why", "why_cells", "question", "question_cells", "fact", "mistake"),
}


def is_within(strength: str, key: str) -> bool:
    """Whether a hint of this strength may have this key."""
    strengths = STRENGTH.choices[: STRENGTH.choices.index(strength) + 1]
    field = re.sub(r"_(parts|template)$", "", key)
    return strength == "move" or any(field in _HINT_KEYS[each] for each in strengths)


@dataclass(frozen=True)
class Tool:
    """An operation of the service. `advice` follows its own description, and `source` describes `puzzle`."""

    operation: Operation
    options: Mapping[str, Option]
    advice: str = ""
    source: str = _PUZZLE

    @property
    def description(self) -> str:
        return " ".join(filter(None, (getdoc(self.operation.function), self.advice, _CELLS)))

    def input_schema(self) -> Schema:
        schemas = Schemas()
        properties: Schema = {"puzzle": {"type": "string", "description": self.source}}
        if not self.source:
            properties = _expanded(schemas.of(self.operation.takes), schemas)["properties"]
        return {
            "type": "object",
            "properties": properties | {name: option_schema(each) for name, each in self.options.items()},
            "required": ["puzzle"] if self.source else [],
            "additionalProperties": False,
        }

    def output_schema(self) -> Schema | None:
        schemas = Schemas()
        if (reply := schemas.reply(self.operation)) is None:
            return None
        schema = _expanded(reply, schemas)
        if self.operation.name == "hint":
            schema |= {"required": [key for key in schema["required"] if is_within("where", key)]}
        return {"type": "object", **schema, "$defs": schemas.definitions}

    def settings(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """A checked value for every option. An unknown name is refused, so that a model can correct it."""
        known = [*(["puzzle"] if self.source else self.operation.takes.__annotations__), *self.options]
        if unknown := [name for name in arguments if name not in known]:
            raise InvalidRequest(f"there is no argument {reprlib.repr(unknown[0])}; use {', '.join(known)}")
        return {name: option.read(name, arguments.get(name)) for name, option in self.options.items()}


def _expanded(schema: Schema, schemas: Schemas) -> Schema:
    """A tool's schema must be an object itself, and not a reference to one."""
    return dict(schemas.definitions[schema["$ref"].rpartition("/")[2]]) if "$ref" in schema else schema


def _about_a_puzzle(name: str, advice: str = "", more: Mapping[str, Option] = _PICTURE) -> Tool:
    return Tool(OPERATIONS[name], {**_ABOUT_THE_PUZZLE, **OPERATIONS[name].options, **more}, advice)


_SPOILS = "This gives the whole answer away."
TOOLS = {
    tool.operation.name: tool
    for tool in (
        _about_a_puzzle("solve", _SPOILS),
        _about_a_puzzle("count"),
        _about_a_puzzle(
            "hint",
            "It gives no more than `show` asks for. Start with `where`, and go on only if the player asks.",
            _SHOW | _PICTURE,
        ),
        _about_a_puzzle("explain", _SPOILS),
        _about_a_puzzle("check"),
        Tool(OPERATIONS["review"], OPERATIONS["review"].options, source=_GAME),
        _about_a_puzzle("diagnose", "A published puzzle has a solution, so look for a slip in entering it."),
        _about_a_puzzle("rate"),
        Tool(OPERATIONS["generate"], OPERATIONS["generate"].options | _PICTURE, source=""),
        Tool(
            OPERATIONS["scan"],
            _PICTURE,
            "The other tools take a screenshot's path too. Use this to see the reading and correct it.",
            "The path of a PNG, JPEG, WebP or HEIC screenshot that shows the whole board and the tray.",
        ),
        _about_a_puzzle("convert", "The result is given back, and no file is written.", _SHOW),
    )
}
