"""A stand-in for the NYT endpoint, on loopback.

By hand: `python -m tests.nyt_stand_in PORT [FOLDER]` serves a folder of days, or the example for any date.
"""

import json
import sys
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from pips.formats import to_json
from tests.support import EXAMPLE


def day_json(date=None, *, easy=EXAMPLE, medium=EXAMPLE, hard=EXAMPLE):
    """A day in the endpoint's shape. A level that is None is published null."""
    null = {"id": 0, "dominoes": None, "regions": None}
    levels = {"easy": easy, "medium": medium, "hard": hard}
    day = {level: {"id": 1, **to_json(puzzle)} if puzzle else null for level, puzzle in levels.items()}
    return {"printDate": str(date), **day} if date else day


@dataclass
class Answer:
    """One scripted reply. With no status, the connection is dropped."""

    status: int | None = 200
    body: bytes = b""
    headers: dict = field(default_factory=dict)
    delay: float = 0


class StandIn:
    """`requests` lists the paths asked for. A day that was not published is a 404.

    Nothing is answered inside `with stand_in.silence`.
    """

    def __init__(self, port=0):
        self.requests = []
        self.user_agents = []
        self.otherwise = Answer(404, b"404 page not found")
        self.silence = threading.Lock()
        self._published = {}
        self._scripted = defaultdict(deque)
        self._server = _Server(("127.0.0.1", port), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def publish(self, date, day=None, *, delay=0):
        """`day` is decoded JSON, text or bytes; by default the example at each level."""
        day = day_json(date) if day is None else day
        text = day if isinstance(day, str | bytes) else json.dumps(day)
        self._published[f"/{date}.json"] = Answer(
            200, text.encode() if isinstance(text, str) else text, delay=delay
        )

    def script(self, date, *answers):
        """Give these answers first, one a request."""
        self._scripted[f"/{date}.json"].extend(answers)

    def answer(self, path):
        self.requests.append(path)
        with self.silence:
            scripted = self._scripted[path]
            return scripted.popleft() if scripted else self._published.get(path, self.otherwise)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.stand_in.user_agents.append(self.headers["User-Agent"])
        answer = self.server.stand_in.answer(self.path)
        time.sleep(answer.delay)
        if answer.status is None:
            return
        with suppress(ConnectionError):
            self.send_response(answer.status)
            for name, value in {"Content-Length": len(answer.body), **answer.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(answer.body)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    with StandIn(int(sys.argv[1])) as stand_in, suppress(KeyboardInterrupt):
        if len(sys.argv) > 2:
            for path in Path(sys.argv[2]).glob("*.json"):
                stand_in.publish(path.stem, path.read_bytes())
        else:
            stand_in.otherwise = Answer(200, json.dumps(day_json()).encode())
        print(f"PIPS_NYT_URL={stand_in.url}", flush=True)
        threading.Event().wait()
