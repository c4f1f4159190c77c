"""A real `pips serve` on a free loopback port, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

_NO_ENDPOINT = "unset://a-test-must-start-its-own-stand-in"


@dataclass
class LiveServer:
    """`url` has no slash at its end."""

    process: subprocess.Popen[str]
    url: str = ""

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()


@contextmanager
def running_server(
    *options: str, nyt_url: str = _NO_ENDPOINT, cache: Path | None = None, stderr: IO[str] | int | None = None
) -> Iterator[LiveServer]:
    with tempfile.TemporaryDirectory() as folder:
        settings = {"PIPS_NYT_URL": nyt_url, "PIPS_NYT_PAUSE": "0", "PIPS_CACHE_DIR": str(cache or folder)}
        command = [sys.executable, "-m", "pips", "serve", "--no-browser", "--port", "0", *options]
        with subprocess.Popen(
            command, env={**os.environ, **settings}, stdout=subprocess.PIPE, stderr=stderr, encoding="utf-8"
        ) as process:
            server = LiveServer(process)
            try:
                server.url = _announced_address(process)
                yield server
            finally:
                server.stop()


def _announced_address(process: subprocess.Popen[str]) -> str:
    watchdog = threading.Timer(60, process.kill)
    watchdog.start()
    line = process.stdout.readline() if process.stdout else ""
    watchdog.cancel()
    found = re.search(r"http://\S+:\d+", line)
    assert found, f"the server did not start: {line!r}"
    return found[0]
