"""How large and how quick the static site is, in Chromium: `make site`, then `python -m benchmarks.site`."""

import gzip
import json
import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

import pips
from benchmarks import DAYS, SHARED
from pips.service.operations import OPERATIONS
from tests.site.asking import ask, settle
from tests.static_host import PREFIX, StaticHost

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 5
TIMEOUT_MS = 300_000

_PLAIN_START = """import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);"""


def main() -> None:
    hard = [puzzle for puzzle in pips.load(DAYS) if puzzle.name.endswith("hard")][::4]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(shutil.copytree(ROOT / "site", Path(scratch, "site")))
        shutil.copytree(ROOT / "node_modules" / "pyodide", folder / "plain")
        (folder / "plain" / "start.js").write_text(_PLAIN_START)
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        with StaticHost(folder) as host:
            _report_sizes(browser, host, hard[0])
            _report_starts(browser, host, hard, 1)
            _report_starts(browser, host, hard, 4)
            _report_work(browser, host, hard)


def _to_hint(page: Page, host: StaticHost, puzzle: pips.Puzzle) -> float:
    page.goto("about:blank")
    began = time.perf_counter()
    page.goto(pips.to_link(puzzle, host.url), wait_until="commit", timeout=TIMEOUT_MS)
    page.wait_for_function(
        """() => {
          const buttons = [...document.querySelectorAll("button")];
          const hint = buttons.find((each) => /^\\s*Hint/.test(each.innerText));
          return hint && (hint.click(), true);
        }""",
        timeout=TIMEOUT_MS,
    )
    page.wait_for_function("() => document.querySelector('.message .card')", timeout=TIMEOUT_MS)
    return time.perf_counter() - began


def _plain_start(page: Page, host: StaticHost) -> float:
    page.goto("about:blank")
    began = time.perf_counter()
    page.goto(f"{host.url}plain/package.json", timeout=TIMEOUT_MS)
    page.evaluate(
        "() => new Promise((done) => (new Worker('start.js', { type: 'module' }).onmessage = () => done()))"
    )
    return time.perf_counter() - began


def _report_sizes(browser: Browser, host: StaticHost, puzzle: pips.Puzzle) -> None:
    def fetched() -> float:
        paths = {host.folder / (path.removeprefix(PREFIX) or "index.html") for path in host.requests}
        host.requests.clear()
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file()) / 1e6

    with browser.new_page() as page:
        _to_hint(page, host, puzzle)
        settle(page)
        print(f"First visit, gzipped: {fetched():.2f} million bytes")
        ask(page, "scan", (ROOT / "examples" / "screenshot.png").read_bytes())
        print(f"First scan, gzipped: {fetched():.2f} million bytes more")


def _report_starts(browser: Browser, host: StaticHost, puzzles: list[pips.Puzzle], slowdown: int) -> None:
    rounds = []
    for first, later in zip(puzzles[:ROUNDS], puzzles[ROUNDS:], strict=False):
        with browser.new_page() as page, browser.new_page() as plain:
            _plain_start(plain, host)
            plain.goto("about:blank")
            with _slowed(slowdown):
                times = [_to_hint(page, host, first)]
                settle(page)
                times.append(_to_hint(page, host, later))
                page.goto("about:blank")
                rounds.append([*times, _plain_start(plain, host)])
    first_visit, later_visit, plain_start = map(median, zip(*rounds, strict=True))
    print(
        f"CPU slowed {slowdown}x, link to hint: first visit {first_visit:.2f} s, later {later_visit:.2f} s; "
        f"plain Pyodide start, cached, {plain_start:.2f} s; ratio {later_visit / plain_start:.2f}"
    )


@contextmanager
def _slowed(times: int) -> Iterator[None]:
    """DevTools cannot throttle a Worker, so the pages' processes are paused for most of every 20 ms."""
    done = threading.Event()

    def send(processes: list[psutil.Process], number: int) -> None:
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process.pid, number)

    def throttle() -> None:
        while not done.is_set():
            pages = []
            with suppress(psutil.Error):
                children = psutil.Process().children(recursive=True)
                pages = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
            for _ in range(10):
                send(pages, signal.SIGSTOP)
                time.sleep(0.02 * (times - 1) / times)
                send(pages, signal.SIGCONT)
                time.sleep(0.02 / times)

    thread = threading.Thread(target=throttle if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _report_work(browser: Browser, host: StaticHost, puzzles: list[pips.Puzzle]) -> None:
    bodies = [pips.to_json(puzzle) for puzzle in puzzles]
    pictures = [path.read_bytes() for path in sorted((SHARED / "screenshots").glob("*.png"))[::3]]
    with browser.new_page() as page:
        page.goto(host.url)
        for name, subjects in (("solve", bodies), ("hint", bodies), ("scan", pictures)):
            native = worker = 0.0
            for timed in (False, True):
                for subject in subjects:
                    body = subject if isinstance(subject, bytes) else json.dumps(subject).encode()
                    here, there = _natively(name, body), ask(page, name, subject)
                    # A message to the Worker and back takes far longer than a solve, which times itself.
                    if timed:
                        native += here["seconds"]
                        worker += there["reply"].get("seconds", there["seconds"])
            print(f"{name} x{len(subjects)}: native {native:.4f} s, Worker {worker / native:.2f} times that")


def _natively(name: str, body: bytes) -> dict[str, Any]:
    began = time.perf_counter()
    reply = OPERATIONS[name].perform(body, OPERATIONS[name].settings({}))
    assert isinstance(reply, dict)
    return {"seconds": time.perf_counter() - began, **reply}


if __name__ == "__main__":
    main()
