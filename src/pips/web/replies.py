"""A finished answer as plain data, so that a worker process can make it without the web framework."""

import json
from collections.abc import Callable
from http import HTTPStatus
from typing import NamedTuple, TypeAlias

from pips.daily import NotPublished
from pips.errors import FetchError, LimitExceeded, OutOfTime, PipsError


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
}


def json_reply(data: object, status: int = HTTPStatus.OK) -> Reply:
    return Reply(json.dumps(data, separators=(",", ":")).encode(), status=status)


def text_reply(text: str, media_type: str) -> Reply:
    return Reply(text.encode(errors="replace"), f"{media_type}; charset=utf-8")


def error_reply(error: PipsError) -> Reply:
    if isinstance(error, Refusal):
        return json_reply({"error": str(error)}, error.status)
    statuses = (status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return json_reply({"error": str(error)}, next(statuses, HTTPStatus.BAD_REQUEST))


def reply_of(job: Job) -> Reply:
    try:
        return job()
    except PipsError as error:
        return error_reply(error)
