"""How a route is described in /openapi.json. Bodies are read by our own readers, so FastAPI cannot tell."""

from typing import Any

from pydantic import BaseModel

from pips.web import schemas

_EXAMPLE = {
    "dominoes": [[3, 3], [5, 1], [2, 4]],
    "regions": [
        {"indices": [[0, 0], [1, 0]], "type": "equals"},
        {"indices": [[0, 1]], "type": "sum", "target": 1},
        {"indices": [[0, 2], [1, 1], [1, 2]], "type": "sum", "target": 11},
    ],
}
PUZZLE_BODY = {"application/json": {"schema": {"$ref": "#/components/schemas/Puzzle"}, "example": _EXAMPLE}}
FILE_BODY = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

_ERRORS = {
    400: "The puzzle, picture or an option is wrong.",
    408: "The body came too slowly.",
    413: "The request is past a limit.",
    422: "The work was stopped at a limit, or a picture gave only part of a puzzle.",
    503: "The server is busy.",
}
_FETCH_ERRORS = {
    400: "This is not a date, or is before the first day.",
    404: "The day is not published.",
    502: "The NYT endpoint could not be reached, or its reply made no sense.",
    503: _ERRORS[503],
}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}


def json_body(model: type[BaseModel]) -> dict[str, Any]:
    return {"application/json": {"schema": model.model_json_schema()}}


def described(
    model: type[BaseModel] | None, body: dict[str, Any] | None, *media_types: str, fetches: bool = False
) -> dict[str, Any]:
    """The arguments for a route that takes `body`, and gives `model` as JSON or text of `media_types`."""
    errors = _FETCH_ERRORS if fetches else _ERRORS
    responses: dict[int | str, dict[str, Any]] = {
        status: {"model": schemas.Error, "description": text} for status, text in errors.items()
    }
    responses[503]["headers"] = _RETRY_AFTER
    responses[200] = {
        "model": model,
        "content": {kind: {"schema": {"type": "string"}} for kind in media_types},
    }
    # Without a default, FastAPI adds a 422 in its own shape, which this server never sends.
    responses["default"] = {"model": schemas.Error, "description": "Any other error."}
    extra = {"requestBody": {"required": True, "content": body}} if body else None
    return {"responses": responses, "openapi_extra": extra}
