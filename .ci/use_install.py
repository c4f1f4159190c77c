"""Use an installed package as its user would: solve, serve and scan.

Run as `python use_install.py compiled|uncompiled`, with the Python that has the package.
"""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx

import pips

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT))

from tests.live_server import running_server  # noqa: E402

EXAMPLE = ROOT / "examples" / "example.pips"
PICTURE = ROOT / "examples" / "screenshot.png"
HEIC = ROOT / "tests" / "scanner" / "screenshot.heic"
STATIC = ROOT / "src" / "pips" / "page"


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"It is not so that {what}.")


def command(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    program = Path(sysconfig.get_path("scripts"), "pips")
    environment = {**os.environ, "PYTHONUTF8": "1"}
    done = subprocess.run([program, *arguments], capture_output=True, encoding="utf-8", env=environment)
    expect(done.returncode == 0, f"`pips {arguments[0]}` succeeds: {done.stderr}")
    return done


def check_package(compiled: bool) -> None:
    home = Path(pips.__file__).parent
    expect(home.is_relative_to(sysconfig.get_path("platlib")), "the installed package is the one in use")
    expect((home / "py.typed").is_file(), "py.typed is installed")
    expect(compiled == pips.COMPILED, f"pips.COMPILED is {compiled}")


def check_commands(compiled: bool) -> None:
    expect(json.loads(command("solve", EXAMPLE, "--json").stdout)["status"] == "solved", "the example solves")
    expect(json.loads(command("count", EXAMPLE, "--json").stdout)["count"] == 4, "it has four solutions")
    expect(
        ("slow" in command("solve", EXAMPLE).stderr) != compiled, "only the slow path says that it is slow"
    )
    expect(json.loads(command("scan", PICTURE, "--json").stdout)["doubts"] == [], "the picture scans")
    expect(json.loads(command("scan", HEIC, "--json").stdout)["doubts"] == [], "an iPhone's format scans")
    puzzle = pips.load(EXAMPLE)[0]
    expect(pips.parse(pips.to_png(puzzle)) == [puzzle], "a PNG is drawn, and opens again")


def check_server() -> None:
    with running_server() as server, httpx.Client(base_url=server.url, timeout=60) as client:
        expect(client.get("/").content == (STATIC / "index.html").read_bytes(), "the page is served")
        for path in filter(Path.is_file, STATIC.rglob("*")):
            name = path.relative_to(STATIC).as_posix()
            expect(client.get(f"/static/{name}").is_success, f"{name} is served")
        scanned = client.post("/api/scan", content=PICTURE.read_bytes()).json()
        expect(client.post("/api/solve", json=scanned).json().get("solution"), "the server scans and solves")


if __name__ == "__main__":
    expected = {"compiled": True, "uncompiled": False}[sys.argv[1]]
    check_package(expected)
    check_commands(expected)
    check_server()
    print("It solves, serves and scans.")
