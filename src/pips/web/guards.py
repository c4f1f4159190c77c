"""What stands around every request: limits on what comes in, and security headers on what goes out."""

import asyncio
from contextlib import suppress
from http import HTTPStatus

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pips.errors import LimitExceeded
from pips.web.dispatch import response
from pips.web.limits import MAX_HELD_BYTES, MAX_UPLOAD_SECONDS
from pips.web.policy import page_policy
from pips.web.replies import Busy, Refusal, error_reply

_HEADERS = {
    b"content-security-policy": f"{page_policy()}; frame-ancestors 'none'".encode(),
    b"x-content-type-options": b"nosniff",
    # Over plain HTTP, the Referer is how `origins.py` knows our own page's requests.
    b"referrer-policy": b"same-origin",
    b"cross-origin-opener-policy": b"same-origin",
    # Files carry an ETag, so asking again is cheap, and an upgrade never mixes old and new modules.
    b"cache-control": b"no-cache",
}
# A body this small is let in even when large ones have used up the room.
_ALWAYS_ROOM_FOR_BYTES = 2**14


class SecurityHeaders:
    """Adds each header that the response has not set for itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = list({**_HEADERS, **dict(message["headers"])}.items())
            await send(message)

        await self._app(scope, receive, send_with_headers)


class BodyBudget:
    """Bounds the memory held by the bodies of all the requests in progress."""

    def __init__(self, app: ASGIApp, limit: int = MAX_HELD_BYTES) -> None:
        self._app = app
        self._room = limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        held = 0

        async def receive_within_budget() -> Message:
            nonlocal held
            message = await receive()
            size = len(message.get("body", b""))
            held += size
            self._room -= size
            if size and self._room < 0 and held > _ALWAYS_ROOM_FOR_BYTES:
                raise Busy
            return message

        try:
            await self._app(scope, receive_within_budget, send)
        finally:
            self._room += held


class QuietStop:
    """Only a stopping server cancels a request. The client then gets an answer, and the log no traceback."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except asyncio.CancelledError:
            if scope["type"] != "http":
                raise
            stopping = Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "the server is stopping")
            with suppress(RuntimeError):  # A reply may already have begun.
                await response(error_reply(stopping))(scope, receive, send)


async def read_body(request: Request, limit: int, seconds: float = MAX_UPLOAD_SECONDS) -> bytes:
    """The body, refused as soon as it is known to be too large."""
    _check_size(int(request.headers.get("content-length", 0)), limit)
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body), limit)
    except TimeoutError:
        message = f"the upload took longer than the limit of {seconds} seconds"
        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, message) from None
    return bytes(body)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        shown = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
        raise LimitExceeded(f"the request is past the limit of {shown}; send something smaller")
