"""/openapi.json. FastAPI cannot write it, since the service reads every body and option for itself."""

from functools import cache
from inspect import getdoc
from typing import Any

from pips.puzzle import Puzzle
from pips.service.days import DayPuzzles
from pips.service.failure import Failure
from pips.service.operations import OPERATIONS, Operation
from pips.service.schemas import Schema, Schemas, media_types, option_schema
from pips.web import routes

_JSON = "application/json"
_EXAMPLE = {
    "dominoes": [[3, 3], [5, 1], [2, 4]],
    "regions": [
        {"indices": [[0, 0], [1, 0]], "type": "equals"},
        {"indices": [[0, 1]], "type": "sum", "target": 1},
        {"indices": [[0, 2], [1, 1], [1, 2]], "type": "sum", "target": 11},
    ],
}
_ERRORS = {
    "400": "The puzzle, picture or an option is wrong.",
    "403": "The request came from another site's page.",
    "408": "The body came too slowly.",
    "413": "The request is past a limit.",
    "422": "The work was stopped at a limit, a picture gave only part of a puzzle, or the puzzle has doubts.",
    "503": "The server is busy.",
}
_FETCH_ERRORS = {
    "400": "This is not a date, or is before the first day.",
    "403": _ERRORS["403"],
    "404": "The day is not published.",
    "502": "The NYT endpoint could not be reached, or its reply made no sense.",
    "503": _ERRORS["503"],
}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
_DATE = {
    "name": "date",
    "in": "path",
    "required": True,
    "schema": {"type": "string"},
    "example": "2025-10-14",
}


@cache
def openapi() -> dict[str, Any]:
    schemas = Schemas("#/components/schemas/")
    paths = {f"/api/{name}": _path(operation, schemas) for name, operation in OPERATIONS.items()}
    daily = _route(routes.daily, {_JSON: schemas.of(DayPuzzles)}, _FETCH_ERRORS, schemas)
    paths["/api/daily/{date}"] = {"get": daily | {"parameters": [_DATE]}}
    paths["/api/health"] = {"get": _route(routes.health, {_JSON: schemas.of(routes.Health)}, {}, schemas)}
    about = "Cells are [row, column], from 0. Running out of time is the status `timeout`."
    return {
        "openapi": "3.1.0",
        "info": {"title": "Pips solver", "version": routes.VERSION, "description": about},
        "paths": paths,
        "components": {"schemas": schemas.definitions},
    }


def _path(operation: Operation, schemas: Schemas) -> dict[str, Any]:
    if reply := schemas.reply(operation):
        replies = {_JSON: reply}
    else:
        # The only document in JSON is a converted puzzle.
        replies = {kind: schemas.of(Puzzle if kind == _JSON else str) for kind in media_types(operation)}
        replies |= {kind: {"type": "string", "format": "binary"} for kind in replies if kind == "image/png"}
    route = _route(operation.function, replies, _ERRORS, schemas)
    route["parameters"] = [
        {"name": name, "in": "query", "description": option.about, "schema": option_schema(option)}
        for name, option in operation.options.items()
    ]
    if (body := schemas.body(operation)) is None:
        return {"get": route}
    content = {"schema": body} | ({"example": _EXAMPLE} if operation.takes is Puzzle else {})
    media_type = _JSON if "$ref" in body else "application/octet-stream"
    return {"post": route | {"requestBody": {"required": True, "content": {media_type: content}}}}


def _route(
    function: Any, replies: dict[str, Schema], errors: dict[str, str], schemas: Schemas
) -> dict[str, Any]:
    """`replies` has a schema for each media type of a good reply, and `errors` a meaning for each status."""
    content = {kind: {"schema": schema} for kind, schema in replies.items()}
    responses: dict[str, Any] = {"200": {"description": "The result.", "content": content}}
    for status, meaning in (errors | {"default": "Any other error."}).items():
        responses[status] = {"description": meaning, "content": {_JSON: {"schema": schemas.of(Failure)}}}
    if "503" in responses:
        responses["503"]["headers"] = _RETRY_AFTER
    return {"operationId": function.__name__, "description": getdoc(function), "responses": responses}
