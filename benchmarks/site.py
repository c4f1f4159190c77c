"""How large and how quick the static site is, in Chromium: `make site`, then `python -m benchmarks.site`."""

import argparse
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
from benchmarks.line import GzipHost
from pips.service.operations import OPERATIONS
from tests.site.asking import ask, settle

ROOT = Path(__file__).resolve().parent.parent
PARTS = ("sizes", "memory", "times", "work")
TIMEOUT_MS = 300_000
IDLE_MS = 5000
# Each column's heading, the line's bits per second, and how many times the CPU is slowed.
CONDITIONS = (
    ("Loopback", float("inf"), 1),
    ("10 Mbit/s", 10e6, 1),
    ("Loopback, slow CPU", float("inf"), 4),
    ("10 Mbit/s, slow CPU", 10e6, 4),
)

_PLAIN_START = """import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);"""
# A player who presses a button as soon as it is drawn. `reached` is the seconds from the start of the visit
# to the frame that shows the goal. It runs in the page, so no time goes on talking to the browser.
_PLAYER = """{
  window.reached = new Promise((done) => {
    let pressed = false;
    const look = () => {
      const [label, goal] = window.plan;
      pressed ||= !label;
      if (pressed && document.querySelector(goal)) return setTimeout(() => done(performance.now() / 1000));
      const named = pressed ? [] : [...document.querySelectorAll("#app button:enabled")]
        .filter((each) => each.textContent.trim().startsWith(label));
      const button = named.find((each) => each.role !== "tab");
      (button ?? named[0])?.click();
      pressed ||= Boolean(button);
      requestAnimationFrame(look);
    };
    if (location.href !== "about:blank") requestAnimationFrame(() => window.plan && look());
  });
}"""


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.site", description="Measure the static site.")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to measure")
    parser.add_argument("--rounds", type=int, default=3, help="how many puzzles each time is the median of")
    options = parser.parse_args()
    hard = [puzzle for puzzle in pips.load(DAYS) if puzzle.name.endswith("hard")][::4]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(shutil.copytree(ROOT / "site", Path(scratch, "site")))
        shutil.copytree(ROOT / "node_modules" / "pyodide", folder / "plain")
        (folder / "plain" / "start.js").write_text(_PLAIN_START)
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        with GzipHost(folder) as host:
            if "memory" in options.only:
                _report_memory(browser, host, hard[0])
            if "sizes" in options.only:
                _report_sizes(browser, host, hard[0])
            if "work" in options.only:
                _report_work(browser, host, hard)
            if "times" in options.only:
                _report_times(browser, host, hard, options.rounds)
            host.shutdown()


@contextmanager
def _new_visitor(browser: Browser) -> Iterator[Page]:
    with browser.new_page() as page:
        page.set_default_timeout(TIMEOUT_MS)
        page.add_init_script(_PLAYER)
        yield page


def _visit(page: Page, address: str, button: str, goal: str) -> float:
    """The seconds until the selector `goal` is on the screen."""
    page.goto("about:blank")
    page.add_init_script(f"window.plan = {json.dumps([button, goal])};")
    page.goto(address, wait_until="commit")
    return float(page.wait_for_function("() => window.reached").json_value())


def _to_first_screen(page: Page, host: GzipHost) -> float:
    return _visit(page, host.url, "", ".home")


def _to_answer(page: Page, host: GzipHost, puzzle: pips.Puzzle) -> float:
    last_domino = f"#board .tiles .tile:nth-child({len(puzzle.dominoes)})"
    return _visit(page, pips.to_link(puzzle, host.url), "Solve", last_domino)


def _to_hint(page: Page, host: GzipHost, puzzle: pips.Puzzle) -> float:
    return _visit(page, pips.to_link(puzzle, host.url), "Hint", ".message .card")


def _plain_start(page: Page, host: GzipHost) -> float:
    page.goto("about:blank")
    page.goto(f"{host.url}plain/package.json")
    started = """() => new Promise((done) => {
      new Worker("start.js", { type: "module" }).onmessage = () => done(performance.now() / 1000);
    })"""
    seconds = float(page.evaluate(started))
    page.goto("about:blank")
    return seconds


def _report_sizes(browser: Browser, host: GzipHost, puzzle: pips.Puzzle) -> None:
    def report(what: str) -> None:
        print(f"Gzipped, {what}: {sum(host.sent.values()) / 1e6:.3f} MB")
        host.sent.clear()

    host.sent.clear()
    host.withheld = "engine"
    with _new_visitor(browser) as page:
        page.route("**/service-worker.js", lambda route: route.abort())
        _to_answer(page, host, puzzle)
        report("for a link's answer, with Python withheld")
    host.withheld = ""
    with _new_visitor(browser) as page:
        _to_hint(page, host, puzzle)
        settle(page)
        report("for a first hint, and all that is kept for offline use")
        scanned = ask(page, "scan", (ROOT / "examples" / "screenshot.png").read_bytes())["reply"]
        assert "error" not in scanned, scanned
        report("more for a first scan")


def _report_memory(browser: Browser, host: GzipHost, puzzle: pips.Puzzle) -> None:
    def report(page: Page, visit: str) -> None:
        _to_hint(page, host, puzzle)
        settle(page)
        page.wait_for_timeout(IDLE_MS)
        resident = max(process.memory_info().rss for process in _renderers())
        print(f"The renderer's resident memory, idle after a hint, {visit}: {resident / 1e6:.0f} MB")

    with browser.new_context() as context:
        context.add_init_script(_PLAYER)
        for visit in ("first visit", "later visit"):
            with context.new_page() as page:
                report(page, visit)


def _report_times(browser: Browser, host: GzipHost, puzzles: list[pips.Puzzle], rounds: int) -> None:
    """Prints the table that docs/site.md has."""
    columns = []
    with _new_visitor(browser) as plain:
        _plain_start(plain, host)
        for _, host.bits_per_second, slowdown in CONDITIONS:
            with _slowed(slowdown):
                found = [_round(browser, plain, host, *puzzles[at * 2 : at * 2 + 2]) for at in range(rounds)]
            columns.append([median(times) for times in zip(*found, strict=True)])
    screen, answer, first_hint, later_hint, pyodide = zip(*columns, strict=True)

    def seconds(times: tuple[float, ...]) -> list[str]:
        return [f"{each:.2f} s" for each in times]

    def ratios(times: tuple[float, ...], others: tuple[float, ...]) -> list[str]:
        return [f"{one / other:.2f}" for one, other in zip(times, others, strict=True)]

    for row in (
        ["", *(heading for heading, _, _ in CONDITIONS)],
        ["---", *("--:" for _ in CONDITIONS)],
        ["The bare first screen", *seconds(screen)],
        ["From a link to its answer", *seconds(answer)],
        ["The answer over the first screen", *ratios(answer, screen)],
        ["From a link to a hint", *seconds(first_hint)],
        ["The same on a later visit", *seconds(later_hint)],
        ["Starting plain Pyodide, already cached", *seconds(pyodide)],
        ["The later hint over plain Pyodide", *ratios(later_hint, pyodide)],
    ):
        print(f"| {' | '.join(row)} |")


def _round(
    browser: Browser, plain: Page, host: GzipHost, first: pips.Puzzle, later: pips.Puzzle
) -> list[float]:
    with _new_visitor(browser) as page:
        times = [_to_first_screen(page, host)]
    with _new_visitor(browser) as page:
        times.append(_to_answer(page, host, first))
    with _new_visitor(browser) as page:
        times.append(_to_hint(page, host, first))
        settle(page)
        times.append(_to_hint(page, host, later))
    return [*times, _plain_start(plain, host)]


def _renderers() -> list[psutil.Process]:
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                found.append(process)
    return found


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
            pages = _renderers()
            for _ in range(3):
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


def _report_work(browser: Browser, host: GzipHost, puzzles: list[pips.Puzzle]) -> None:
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
