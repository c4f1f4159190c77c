"""The table of operations, for the front ends that are given a name, a body and options as text."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from inspect import signature
from typing import Any, TypeAlias, is_typeddict

from pips.errors import InvalidRequest
from pips.formats import decode, decode_json, from_json
from pips.limits import DEFAULT_SECONDS, MAX_GENERATE_BYTES, MAX_IMAGE_BYTES, MAX_PUZZLE_BYTES, MAX_SECONDS
from pips.puzzle import Puzzle, require_puzzle
from pips.results import Result
from pips.service.options import Option, options_of
from pips.service.replies import Document, json_line

Body: TypeAlias = bytes | str


@dataclass(frozen=True)
class Operation:
    """Where an operation's function is, and the limits that a request for it is held to."""

    module: str
    name: str
    max_bytes: int = MAX_PUZZLE_BYTES
    default_seconds: float = DEFAULT_SECONDS

    @cached_property
    def function(self) -> Callable[..., Result | Document]:
        """Imported on first use, since the Worker should give its first answer without loading them all."""
        found: Callable[..., Any] = getattr(import_module(f"pips.service.{self.module}"), self.name)
        return found

    @cached_property
    def takes(self) -> Any:
        """The type of the function's one positional argument, which a request's body gives, or None."""
        first = next(iter(signature(self.function).parameters.values()))
        return None if first.kind is first.KEYWORD_ONLY else first.annotation

    @property
    def gives(self) -> Any:
        """The type of its result."""
        return signature(self.function).return_annotation

    @cached_property
    def options(self) -> dict[str, Option]:
        """A function has no time limit unless it is given one, but a request always has one."""
        options = options_of(self.function)
        if "timeout" in options:
            options["timeout"] = options["timeout"]._replace(default=self.default_seconds)
        return options

    def settings(self, given: Mapping[str, object]) -> dict[str, Any]:
        """A checked value for every option. Names that are not options are ignored."""
        return {name: option.read(name, given.get(name)) for name, option in self.options.items()}

    def perform(self, body: Body, settings: Mapping[str, object]) -> dict[str, Any] | Document:
        """The reply: a document, or the result's JSON. A result about a puzzle gets that puzzle's name."""
        arguments = [] if self.takes is None else [self._argument(body)]
        result = self.function(*arguments, **settings)
        if isinstance(result, Document):
            return result
        return json_line(arguments[0].name, result) if self.takes is Puzzle else result.to_json()

    def _argument(self, body: Body) -> Any:
        """A puzzle, a JSON object or text, as the function asks. Any other function gets the body itself."""
        if self.takes is Puzzle:
            return puzzle_in(body)
        if is_typeddict(self.takes):
            if not isinstance(found := decode_json(text_in(body).strip() or "{}"), dict):
                raise InvalidRequest("the body must be a JSON object")
            return found
        return text_in(body) if self.takes is str else body


def puzzle_in(body: Body) -> Puzzle:
    puzzle = from_json(decode_json(text_in(body)))
    require_puzzle(puzzle)
    return puzzle


def text_in(body: Body) -> str:
    return body if isinstance(body, str) else decode(body)


OPERATIONS = {
    operation.name: operation
    for operation in (
        Operation("solving", "solve"),
        Operation("solving", "count"),
        Operation("listing", "solutions"),
        Operation("listing", "survey"),
        Operation("explaining", "explain"),
        Operation("explaining", "hint"),
        Operation("rating", "rate"),
        Operation("checking", "check"),
        Operation("reviewing", "review"),
        Operation("checking", "diagnose"),
        Operation("checking", "regions"),
        Operation("writing", "convert"),
        Operation("reading", "parse"),
        Operation("reading", "tray"),
        Operation("scanning", "scan", MAX_IMAGE_BYTES, MAX_SECONDS),
        Operation("scanning", "match"),
        Operation("generating", "generate", MAX_GENERATE_BYTES, MAX_SECONDS),
        Operation("generating", "sheet", default_seconds=MAX_SECONDS),
        Operation("practising", "practice", default_seconds=MAX_SECONDS),
    )
}
# The server fetches a day for itself, so it has no route for reading a day's file.
WORKER_OPERATIONS = OPERATIONS | {"day": Operation("days", "day")}
