"""Put the application together: the page, the API, the guards, and one shape for every error."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from pips.errors import PipsError
from pips.formats import printable
from pips.web import routes
from pips.web.days import Days
from pips.web.dispatch import response
from pips.web.guards import BodyBudget, QuietStop, SecurityHeaders
from pips.web.launch import pool_size
from pips.web.openapi import openapi
from pips.web.origins import OwnSiteOnly
from pips.web.pool import Pool
from pips.web.replies import Failed, error_reply, json_reply

PAGE = Path(__file__).parent.parent / "page"

# The Windows registry may call a script plain text, which browsers refuse.
mimetypes.add_type("text/javascript", ".js")


def create_app() -> ASGIApp:
    # Both of FastAPI's viewers for the API's description load from a CDN, so they are switched off.
    app = FastAPI(docs_url=None, redoc_url=None, lifespan=_lifespan)
    app.openapi = openapi  # type: ignore[method-assign]
    app.include_router(routes.router)
    files = StaticFiles(directory=PAGE)

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    app.add_route("/", page, include_in_schema=False)
    app.mount("/static", files)
    for kind in (PipsError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _error_response)
    return SecurityHeaders(OwnSiteOnly(QuietStop(BodyBudget(app))))


@asynccontextmanager
async def _lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
    with closing(Pool(pool_size())) as pool:
        yield {"pool": pool, "days": Days()}


async def _error_response(request: Request, error: Exception) -> Response:
    match error:
        case PipsError():
            return response(error_reply(error))
        case HTTPException():
            message = f"{request.method} {printable(request.scope['path'])}: {error.detail.lower()}"
            refusal = response(json_reply({"error": message}, error.status_code))
            refusal.headers.update(error.headers or {})
            return refusal
        case ClientDisconnect():
            return response(json_reply({"error": "the client left"}, HTTPStatus.BAD_REQUEST))
    # The framework logs the traceback once this is sent.
    return response(error_reply(Failed()))
