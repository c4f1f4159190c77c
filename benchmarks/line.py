"""A static host that compresses with gzip, as real ones do, behind a line of limited speed."""

import gzip
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

_PIECE_BYTES = 16_384


class GzipHost(ThreadingHTTPServer):
    """Downloads share one line. `sent` has each file's size on it, and a `withheld` folder is absent."""

    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.bits_per_second = float("inf")
        self.withheld = ""
        self.sent: dict[Path, int] = {}
        self._free_at = 0.0
        self._lock = threading.Lock()
        for path in filter(Path.is_file, folder.rglob("*")):
            _compressed(path)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def wait_for_line(self, size: int) -> None:
        with self._lock:
            done = self._free_at = max(self._free_at, time.monotonic()) + 8 * size / self.bits_per_second
        time.sleep(max(0, done - time.monotonic()))

    def handle_error(self, *_: Any) -> None:
        """A browser drops the downloads that it no longer wants."""


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class _Handler(BaseHTTPRequestHandler):
    server: GzipHost

    def do_GET(self) -> None:
        name = self.path.removeprefix("/") or "index.html"
        path = self.server.folder / name
        if not path.is_file() or name.split("/")[0] == self.server.withheld:
            self.send_error(404)
            return
        body = _compressed(path)
        self.server.sent[path] = len(body)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for at in range(0, len(body), _PIECE_BYTES):
            piece = body[at : at + _PIECE_BYTES]
            self.server.wait_for_line(len(piece))
            self.wfile.write(piece)

    def log_message(self, *_: Any) -> None:
        pass
