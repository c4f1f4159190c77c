"""The reply to a request that went wrong."""

from dataclasses import dataclass
from typing import Any, Literal

from pips.errors import DoubtedReading, PipsError
from pips.results import OmitEmpty, Result
from pips.sentence import Part, Sentence


@dataclass(frozen=True, slots=True)
class Failure(Result):
    """A request that was refused, or that could not be finished."""

    error: str
    """A sentence for a person."""
    parts: OmitEmpty[tuple[Part, ...]] = ()
    """The same sentence as words and references, if it names cells, regions or dominoes."""
    reading: OmitEmpty[dict[str, Any] | None] = None
    """From a scan: the part of a puzzle that was read, with the keys of a whole reading."""
    status: OmitEmpty[Literal["doubted"] | None] = None
    doubts: OmitEmpty[tuple[str, ...]] = ()
    """Why a puzzle that was read from a picture gets no answer."""

    @staticmethod
    def of(error: PipsError) -> "Failure":
        if isinstance(error, DoubtedReading):
            return Failure(str(error), status="doubted", doubts=error.doubts)
        message = error.args[0] if error.args else None
        parts = message.parts if isinstance(message, Sentence) else ()
        return Failure(str(error), parts, getattr(error, "reading", None))
