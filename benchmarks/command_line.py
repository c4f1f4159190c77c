"""The whole command: its start-up, and its time and memory on batches.

Usage: python -m benchmarks.command_line [SOURCE], where SOURCE holds the puzzles to repeat. Needs Unix.
"""

import json
import os
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pips.formats import load, to_json

_DEMO = Path(__file__).resolve().parent.parent / "examples" / "demo.pips"
_LINES, _FILES = 10_000, 1_000
_PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    cpu: float
    megabytes: float


def cost(source: Path, environment: dict[str, str]) -> Cost:
    """One run of `pips solve SOURCE --json`."""
    command = [sys.executable, "-m", "pips", "solve", str(source), "--json"]
    silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    child = os.posix_spawn(sys.executable, command, environment, file_actions=silence)
    _, status, usage = os.wait4(child, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _PEAK_UNIT / 2**20)


def report(label: str, source: Path, rounds: int, environment: dict[str, str]) -> None:
    cpu, megabytes = map(median, zip(*(cost(source, environment) for _ in range(rounds)), strict=True))
    print(f"{label:26}{1000 * cpu:9.0f}{megabytes:9.0f}", flush=True)


def main(source: str | Path = _DEMO) -> None:
    lines = [json.dumps(to_json(puzzle)) + "\n" for puzzle in load(source)]
    print(f"{'pips solve SOURCE --json':26}{'CPU ms':>9}{'peak MB':>9}")
    with TemporaryDirectory() as scratch:
        one, batch, folder = (Path(scratch, name) for name in ("one.json", "batch.jsonl", "folder"))
        one.write_text(lines[0])
        with batch.open("w") as file:
            file.writelines(islice(cycle(lines), _LINES))
        folder.mkdir()
        for index, line in enumerate(islice(cycle(lines), _FILES)):
            (folder / f"{index}.json").write_text(line)
        # Bytecode is cached, as it is in an installed package.
        cached = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(scratch, "cache"))}
        environment = {**os.environ, **cached}
        report("one JSON file", one, 11, environment)
        report("one text file", _DEMO, 11, environment)
        report(f"{_LINES:,} JSON Lines", batch, 3, environment)
        report(f"a folder of {_FILES:,} files", folder, 3, environment)


if __name__ == "__main__":
    main(*sys.argv[1:])
