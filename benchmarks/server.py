"""Load a real `pips serve` over loopback, and check every answer.

Run as `python -m benchmarks.server`. It uses the real puzzles in ../shared, or generated ones without it.
The clients are one process on the same machine, so they take some of its cores from the server.
"""

import argparse
import asyncio
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import cycle
from time import perf_counter
from urllib.parse import urlsplit

import psutil

from benchmarks import DAYS
from pips import is_solution
from pips.formats import from_json, load, to_json
from pips.generator import generate
from pips.puzzle import Puzzle
from tests.boards.hardest import hardest_board
from tests.live_server import LiveServer, running_server

CLIENTS = 50
HEAVY_ROUTES = ("solve", "count", "explain", "diagnose", "rate")


@dataclass
class Tally:
    """What some clients saw: the time of each round trip, and each distinct answer."""

    seconds: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    answers: set[tuple[bytes, bytes]] = field(default_factory=set)

    def row(self, label: str, duration: float) -> str:
        times = sorted(1000 * each for each in self.seconds)
        spread = (times[len(times) // 2], times[int(0.99 * len(times))], times[-1])
        statuses = ", ".join(f"{status}: {number:,}" for status, number in sorted(self.statuses.items()))
        figures = [label, f"{len(times) / duration:,.0f}", *(f"{time:.1f}" for time in spread), statuses]
        return f"| {' | '.join(figures)} |"


def request(path: str, puzzle: Puzzle | None = None) -> bytes:
    body = json.dumps(to_json(puzzle)) if puzzle else ""
    head = f"{'POST' if puzzle else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n{body}".encode()


async def client(port: int, requests: Iterator[bytes], tally: Tally, until: float, rest: float = 0) -> None:
    """One kept-alive connection. It speaks bare HTTP, since httpx costs more per request than the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        while (start := perf_counter()) < until:
            writer.write(sent := next(requests))
            head = await reader.readuntil(b"\r\n\r\n")
            length = re.findall(rb"content-length: (\d+)", head)[0]
            body = await reader.readexactly(int(length))
            tally.seconds.append(perf_counter() - start)
            tally.statuses[int(head[9:12])] += 1
            tally.answers.add((sent, body.partition(b',"seconds"')[0]))
            if rest:
                await asyncio.sleep(rest)


def check_solved(tally: Tally) -> None:
    if set(tally.statuses) != {HTTPStatus.OK}:
        raise SystemExit(f"some real puzzles were refused: {dict(tally.statuses)}")
    for sent, body in tally.answers:
        data = json.loads(sent.partition(b"\r\n\r\n")[2])
        solution = from_json({**data, "placed": json.loads(body + b"}")["solution"]}).placed
        if not is_solution(from_json(data), solution):
            raise SystemExit(f"a wrong answer for {data}")


def cpu_seconds(server: LiveServer) -> float:
    process = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children(recursive=True)])


async def solve_together(port: int, solves: Iterator[bytes], clients: int, duration: float) -> Tally:
    tally, until = Tally(), perf_counter() + duration
    await asyncio.gather(*(client(port, solves, tally, until) for _ in range(clients)))
    return tally


async def beside_hard_boards(port: int, solves: Iterator[bytes], duration: float) -> dict[str, Tally]:
    """The hard clients ignore Retry-After, and ask again at once."""
    hard = cycle([request(f"/api/{route}", hardest_board(seed)) for seed, route in enumerate(HEAVY_ROUTES)])
    probes = {"page": cycle([request("/")]), "health": cycle([request("/api/health")]), "solve": solves}
    tallies = {name: Tally() for name in ("hardest boards", *probes)}
    until = perf_counter() + duration
    await asyncio.gather(
        *(client(port, hard, tallies["hardest boards"], until) for _ in range(2 * CLIENTS)),
        *(client(port, asks, tallies[name], until, rest=0.02) for name, asks in probes.items()),
    )
    return tallies


async def measure(server: LiveServer, puzzles: Sequence[Puzzle], duration: float) -> None:
    port = urlsplit(server.url).port or 0
    solves = cycle([request("/api/solve", puzzle) for puzzle in puzzles])
    await solve_together(port, solves, CLIENTS, 1)
    print("| Requests | A second | Median ms | p99 ms | Worst ms | Statuses |\n|---|--:|--:|--:|--:|---|")
    for label, clients in (("solve, 1 client", 1), (f"solve, {CLIENTS} clients", CLIENTS)):
        before = cpu_seconds(server)
        tally = await solve_together(port, solves, clients, duration)
        cost = (cpu_seconds(server) - before) / len(tally.seconds)
        check_solved(tally)
        print(tally.row(label, duration), flush=True)
    tallies = await beside_hard_boards(port, solves, duration)
    check_solved(tallies["solve"])
    for name, tally in tallies.items():
        print(
            tally.row(
                f"hardest boards, {2 * CLIENTS} clients" if " " in name else f"{name}, meanwhile", duration
            )
        )
    print(f"\nWith {CLIENTS} clients, a solve took {1e6 * cost:.0f} µs of the server's CPU time.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="the length of each of the three parts")
    parser.add_argument("--workers", default="1", help="passed to pips serve")
    options = parser.parse_args()
    puzzles = load(DAYS) if DAYS.is_dir() else [generate(seed=seed) for seed in range(60)]
    print(f"{len(puzzles)} {'real' if DAYS.is_dir() else 'generated'} puzzles, --workers {options.workers}\n")
    with running_server("--workers", options.workers) as server:
        asyncio.run(measure(server, puzzles, options.seconds))


if __name__ == "__main__":
    main()
