"""A plain file server on a free loopback port, as `python -m http.server` is, for tests and benchmarks."""

import threading
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

PREFIX = "/some/path/"


class StaticHost:
    """Serves `folder` under a path. `requests` is a log, and `refuses` makes downloads fail."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.requests: list[str] = []
        self.refuses: Callable[[str], bool] = lambda path: False
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{PREFIX}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """To a browser, this is being offline."""
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_: Any) -> None:
        """A browser drops the downloads that it no longer wants."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: StaticHost, *arguments: Any) -> None:
        self._host = host
        super().__init__(*arguments, directory=str(host.folder))

    def do_GET(self) -> None:
        self._host.requests.append(self.path)
        if not self.path.startswith(PREFIX) or self._host.refuses(self.path):
            self.send_error(404)
            return
        self.path = "/" + self.path.removeprefix(PREFIX)
        super().do_GET()

    def log_message(self, *_: Any) -> None:
        pass
