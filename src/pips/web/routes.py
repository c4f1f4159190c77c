"""The API: a route for each operation of the service, and the two that only a server has."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from typing import Literal

from fastapi import APIRouter, Request, Response

from pips.formats import parse_date
from pips.results import Result
from pips.search import COMPILED
from pips.service.operations import OPERATIONS, Operation
from pips.web.days import Days
from pips.web.dispatch import in_pool, in_thread, response
from pips.web.guards import read_body
from pips.web.replies import json_reply, performed, quick_solve

router = APIRouter(prefix="/api")

VERSION = version("pips-solver")
_CAN_SCAN = find_spec("pi_heif") is not None
_SMALL_BODY_BYTES = 2**13


def _only_writes(settings: dict[str, object]) -> bool:
    """Whether a conversion needs neither a search nor the PNG renderer."""
    return settings["to"] not in ("sheet", "png") and settings["draw"] == "position"


def _route(operation: Operation) -> Callable[[Request], Awaitable[Response]]:
    name = operation.name

    async def answer(request: Request) -> Response:
        settings = operation.settings(request.query_params)
        if settings.get("base") == "":
            settings["base"] = str(request.base_url)
        body = await read_body(request, operation.max_bytes)
        job = partial(performed, name, body, settings)
        # A player's moves, links and ordinary solves should not queue behind other people's searches.
        if len(body) <= _SMALL_BODY_BYTES:
            if name in ("regions", "tray") or (name == "convert" and _only_writes(settings)):
                return response(await in_thread(job))
            worth_a_try = name == "solve" and settings["strategy"] == "default" and COMPILED
            if worth_a_try and (reply := await in_thread(partial(quick_solve, body))):
                return response(reply)
        return await in_pool(request, job, settings.get("timeout", operation.default_seconds))

    return answer


for _operation in OPERATIONS.values():
    _method = "GET" if _operation.takes is None else "POST"
    router.add_api_route(f"/{_operation.name}", _route(_operation), methods=[_method])


@router.get("/daily/{date:path}")
async def daily(request: Request, date: str) -> Response:
    """Get the NYT's puzzles for a date, through the server's cache."""
    days: Days = request.state.days
    return response(await days.reply(parse_date(date)))


@dataclass(frozen=True, slots=True)
class PoolLoad(Result):
    size: int
    running: int
    waiting: int


@dataclass(frozen=True, slots=True)
class Health(Result):
    status: Literal["ok"]
    version: str
    compiled: bool
    """Whether the compiled kernel is in use."""
    scan: bool
    """Whether pictures can be read."""
    pool: PoolLoad


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    """Say that the server is up, and how full its pool is."""
    pool = request.state.pool
    load = PoolLoad(pool.size, pool.running, pool.waiting)
    return response(json_reply(Health("ok", VERSION, COMPILED, _CAN_SCAN, load).to_json()))
