"""The API: a route for each operation of the service, and the two that only a server has."""

from collections.abc import Awaitable, Callable
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from pips.formats import parse_date
from pips.search import COMPILED
from pips.service.operations import OPERATIONS
from pips.web import schemas
from pips.web.days import Days
from pips.web.dispatch import in_pool, in_thread, response
from pips.web.guards import read_body
from pips.web.openapi import DAILY, described
from pips.web.replies import json_reply, performed, quick_solve

router = APIRouter(prefix="/api")

_SMALL_BODY_BYTES = 2**13
_ABOUT = {
    "version": version("pips-solver"),
    "compiled": COMPILED,
    "scan": find_spec("pi_heif") is not None,
}


def _route(name: str) -> Callable[[Request], Awaitable[Response]]:
    operation = OPERATIONS[name]

    async def answer(request: Request) -> Response:
        settings = operation.settings(request.query_params)
        if settings.get("base") == "":
            settings["base"] = str(request.base_url)
        body = await read_body(request, operation.most_bytes)
        job = partial(performed, name, body, settings)
        # A player's moves, links and ordinary solves should not queue behind other people's searches.
        if len(body) <= _SMALL_BODY_BYTES:
            if name in ("regions", "tray") or (name == "convert" and settings["to"] != "sheet"):
                return response(await in_thread(job))
            worth_a_try = name == "solve" and settings["strategy"] == "default" and COMPILED
            if worth_a_try and (reply := await in_thread(partial(quick_solve, body))):
                return response(reply)
        return await in_pool(request, job, settings.get("timeout", operation.seconds))

    return answer


for _name in OPERATIONS:
    router.add_api_route(f"/{_name}", _route(_name), **described(_name))


@router.get("/daily/{date:path}", responses=DAILY)
async def daily(request: Request, date: Annotated[str, Path(examples=["2025-10-14"])]) -> Response:
    """Get the NYT's puzzles for a date, through the server's cache."""
    days: Days = request.state.days
    return response(await days.reply(parse_date(date)))


@router.head("/health", include_in_schema=False)
@router.get("/health", responses={200: {"model": schemas.Health}})
async def health(request: Request) -> Response:
    """Say that the server is up, and how full its pool is."""
    pool = request.state.pool
    load = {"size": pool.size, "running": pool.running, "waiting": pool.waiting}
    return response(json_reply({"status": "ok", **_ABOUT, "pool": load}))
