"""The results that several operations share, and the JSON line that names a result's puzzle."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pips.results import Result, as_json


class Document(NamedTuple):
    """The result of an operation that writes a file. It is sent as it is, and not as JSON."""

    content: str | bytes
    media_type: str

    def to_bytes(self) -> bytes:
        return self.content.encode(errors="replace") if isinstance(self.content, str) else self.content


@dataclass(frozen=True, slots=True)
class TimedOut(Result):
    """Time ran out, which says nothing about whether there is a solution."""

    status: Literal["timeout"] = "timeout"


def json_line(name: str, result: object) -> dict[str, Any]:
    """The JSON of a puzzle or of a result about one, with the puzzle's `name` first."""
    return {"name": name, **as_json(result)}
