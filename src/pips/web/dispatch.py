"""Run a route's job away from the event loop, for as long as its client is there."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from pips.web.limits import MAX_OVERRUN_SECONDS
from pips.web.pool import Pool
from pips.web.replies import Job, Reply

# A job that is nearly done costs less to finish than its worker costs to replace.
_LINGER_SECONDS = 0.1
_RETRY_AFTER_SECONDS = 2
_Result = TypeVar("_Result")

# Only one thread, because threads share the GIL, and every further one would slow the event loop.
_light_work = ThreadPoolExecutor(1, "light")


def response(reply: Reply) -> Response:
    busy = reply.status == HTTPStatus.SERVICE_UNAVAILABLE
    headers = {"Retry-After": str(_RETRY_AFTER_SECONDS)} if busy else None
    return Response(reply.body, reply.status, headers, reply.media_type)


async def in_thread(work: Callable[[], _Result]) -> _Result:
    """For work that is sure to be over in a few milliseconds."""
    return await asyncio.get_running_loop().run_in_executor(_light_work, work)


async def in_pool(request: Request, job: Job, seconds: float) -> Response:
    pool: Pool = request.state.pool
    # A job stops itself at its timeout. The pool kills one that is still running a little later.
    work = asyncio.create_task(pool.run(job, seconds + MAX_OVERRUN_SECONDS))
    departure = asyncio.create_task(_client_left(request))
    try:
        await asyncio.wait([work, departure], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return response(work.result())
    finally:
        work.cancel()
        departure.cancel()


async def _client_left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    await asyncio.sleep(_LINGER_SECONDS)
