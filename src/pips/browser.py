"""The front end that runs in the static site's Worker: an operation's name and body in, JSON out."""

import json
from collections.abc import Callable
from typing import Any, Protocol

from pips.errors import LimitExceeded, PipsError, ScanError
from pips.service.failure import Failure
from pips.service.operations import WORKER_OPERATIONS
from pips.service.replies import Document


class Bytes(Protocol):
    """A JavaScript Uint8Array, as Pyodide hands it over."""

    def to_bytes(self) -> bytes: ...


def answer(name: str, body: Bytes | str, options: str) -> str:
    """Perform an operation. `options` is a JSON object."""
    operation = WORKER_OPERATIONS[name]
    content = body if isinstance(body, str) else body.to_bytes()

    def perform() -> dict[str, Any] | Document:
        if len(content) > operation.max_bytes:
            limit = f"{operation.max_bytes // 2**20} MB"
            raise LimitExceeded(f"this is past the limit of {limit}; choose a smaller file")
        return operation.perform(content, operation.settings(json.loads(options)))

    return _reply(perform)


def scan(*pictures: tuple[int, int, Bytes] | None) -> str:
    """Pillow does not run here, so the browser decodes each picture. None is one that it could not."""
    # The scanner is optional: most visits read no picture.
    from pips.scanner import scan_pixels
    from pips.service.scanning import Scanned

    def read() -> dict[str, Any]:
        if any(picture is None for picture in pictures):
            raise ScanError("this browser cannot open the picture; use a whole PNG or JPEG screenshot")
        decoded = [(width, height, rgba.to_bytes()) for width, height, rgba in filter(None, pictures)]
        return Scanned.of(scan_pixels(*decoded), "").to_json()

    return _reply(read)


def _reply(work: Callable[[], dict[str, Any] | Document]) -> str:
    try:
        result = work()
    except PipsError as error:
        return json.dumps(Failure.of(error).to_json())
    return json.dumps({"reply": result.content if isinstance(result, Document) else result})
