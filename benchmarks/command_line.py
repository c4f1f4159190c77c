"""The whole command: its start-up, and its time and memory as a batch grows. Needs Linux or macOS."""

import json
import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from pips.formats import load, to_json

_DEMO = Path(__file__).resolve().parent.parent / "examples" / "demo.pips"
_ROUNDS = 21
_SIZES = (1_000, 10_000)
_PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float

    def row(self, label: str) -> str:
        return f"{label:32}{1000 * self.wall:9.0f}{1000 * self.cpu:9.0f}{self.megabytes:9.0f}"


def cost(scratch: Path, *arguments: str) -> Cost:
    """One run of Python, with bytecode cached as it is in an installed package."""
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(scratch / "cache")}
    silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    started = perf_counter()
    child = os.posix_spawn(sys.executable, [sys.executable, *arguments], environment, file_actions=silence)
    _, status, usage = os.wait4(child, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(arguments)}")
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(perf_counter() - started, cpu, usage.ru_maxrss * _PEAK_UNIT / 2**20)


def solving(source: Path) -> tuple[str, ...]:
    return "-m", "pips", "solve", str(source), "--json"


def start_up(scratch: Path, line: str) -> None:
    (scratch / "one.json").write_text(line)
    commands = {
        "Python alone": ("-c", "pass"),
        "one JSON file": solving(scratch / "one.json"),
        "one text file": solving(_DEMO),
    }
    rounds = [[cost(scratch, *command) for command in commands.values()] for _ in range(_ROUNDS)]
    for label, costs in zip(commands, zip(*rounds, strict=True), strict=True):
        print(Cost(*map(median, zip(*costs, strict=True))).row(label))


def batches(scratch: Path, line: str) -> None:
    for size in _SIZES:
        lines, folder = scratch / f"{size}.jsonl", scratch / str(size)
        folder.mkdir()
        with lines.open("w") as file:
            for index in range(size):
                file.write(line)
                (folder / f"{index}.json").write_text(line)
        print(cost(scratch, *solving(lines)).row(f"{size:,} JSON Lines"))
        print(cost(scratch, *solving(folder)).row(f"a folder of {size:,} files"))


def main() -> None:
    line = json.dumps(to_json(load(_DEMO)[0])) + "\n"
    print(f"{'pips solve SOURCE --json':32}{'wall ms':>9}{'CPU ms':>9}{'peak MB':>9}")
    with TemporaryDirectory() as scratch:
        start_up(Path(scratch), line)
        batches(Path(scratch), line)


if __name__ == "__main__":
    main()
