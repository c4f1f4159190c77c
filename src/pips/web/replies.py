"""A finished answer as plain data, so that a worker process can make it without the web framework."""

import json
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import NamedTuple, TypeAlias

from pips.daily import NotPublished
from pips.errors import DoubtedReading, FetchError, LimitExceeded, OutOfTime, PipsError
from pips.scanner import PartialScan
from pips.search import search
from pips.service.failure import Failure
from pips.service.operations import OPERATIONS, puzzle_in
from pips.service.replies import Document, json_line

_QUICK_DOMINOES = 32
_QUICK_NODES = 1000


class Reply(NamedTuple):
    body: bytes
    media_type: str = "application/json"
    status: int = HTTPStatus.OK


Job: TypeAlias = Callable[[], Reply]


class Refusal(PipsError):
    """The server will not, or could not, finish a request that is not itself wrong."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


class Busy(Refusal):
    def __init__(self) -> None:
        super().__init__(HTTPStatus.SERVICE_UNAVAILABLE, "the server is busy; try again in a moment")


class Failed(Refusal):
    def __init__(self) -> None:
        super().__init__(HTTPStatus.INTERNAL_SERVER_ERROR, "the server failed; its log says why")


_STATUSES = {
    NotPublished: HTTPStatus.NOT_FOUND,
    FetchError: HTTPStatus.BAD_GATEWAY,
    LimitExceeded: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    OutOfTime: HTTPStatus.UNPROCESSABLE_ENTITY,
    DoubtedReading: HTTPStatus.UNPROCESSABLE_ENTITY,
    PartialScan: HTTPStatus.UNPROCESSABLE_ENTITY,
}


def json_reply(data: object, status: int = HTTPStatus.OK) -> Reply:
    return Reply(json.dumps(data, separators=(",", ":")).encode(), status=status)


def performed(name: str, body: bytes, settings: Mapping[str, object]) -> Reply:
    result = OPERATIONS[name].perform(body, settings)
    if isinstance(result, Document):
        charset = "" if result.media_type in ("application/json", "image/png") else "; charset=utf-8"
        return Reply(result.to_bytes(), result.media_type + charset)
    return json_reply(result)


def quick_solve(body: bytes) -> Reply | None:
    """The answer if it takes less work than handing the puzzle to a worker would, as real ones do."""
    puzzle = puzzle_in(body)
    if len(puzzle.dominoes) > _QUICK_DOMINOES:
        return None
    result = search(puzzle, max_nodes=_QUICK_NODES)
    return None if result.status == "timeout" else json_reply(json_line(puzzle.name, result))


def error_reply(error: PipsError) -> Reply:
    statuses = (status for kind, status in _STATUSES.items() if isinstance(error, kind))
    status = error.status if isinstance(error, Refusal) else next(statuses, HTTPStatus.BAD_REQUEST)
    return json_reply(Failure.of(error).to_json(), status)


def reply_of(job: Job) -> Reply:
    try:
        return job()
    except PipsError as error:
        return error_reply(error)
