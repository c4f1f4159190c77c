"""What every command shares: sources, options, exit statuses, and ways of ending."""

import json
import signal
import subprocess
import sys
import tracemalloc
from contextlib import contextmanager

import pytest

from pips.cli.app import COMMANDS
from pips.cli.batch import Batch
from pips.formats import to_json
from pips.scanner.result import Mark, Scan
from pips.sentence import Sentence
from tests.cli.running import run
from tests.support import EXAMPLE, ROOT

DATA = to_json(EXAMPLE)
LINE = json.dumps(DATA) + "\n"
DAY = json.dumps({"printDate": "2025-10-14", "easy": DATA, "medium": {"dominoes": None}, "hard": DATA})
ENDLESS = "......\n" * 4 + "\n01 02 03 04 05 06 12 13 14 15 16 23"


@contextmanager
def started(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "pips", *arguments], text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_an_example_and_the_manual_lists_every_option(name):
    outcome = run(name, "--help")
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert outcome.status == 0
    assert f"pips {name}" in outcome.out.partition("Examples:")[2]
    options = {
        word.strip(",")
        for line in outcome.out.split("\n")
        if line.startswith("  -")
        for word in line.split()[:3]
    }
    assert [option for option in options if option.startswith("--") and option not in manual] == []


def test_a_mistyped_command_gets_a_suggestion():
    assert "'solve'" in run("slove").err
    assert "'pips solve today'" in run("today").err


def test_a_bad_puzzle_gets_a_line_and_the_rest_still_run():
    outcome = run("count", "-", "missing.json", "--json", stdin=f"{LINE}{{}}\n{LINE}")
    assert [line["status"] for line in outcome.lines] == ["counted", "invalid", "counted", "invalid"]
    assert "stdin, line 2" in outcome.lines[1]["error"]
    assert "no such file" in outcome.lines[3]["error"]
    assert outcome.status == 2


def test_a_null_level_is_an_error_only_when_asked_for():
    outcome = run("count", "-", "--json", stdin=DAY)
    assert [line["name"] for line in outcome.lines] == ["2025-10-14/easy", "2025-10-14/hard"]
    assert (outcome.status, outcome.err.count("Warning")) == (0, 1)
    assert run("count", "-", "--level", "HARD", stdin=DAY) == (0, "2025-10-14/hard: 4 solutions\n", "")
    assert run("count", "-", "--level", "medium", stdin=DAY).status == 2


def test_place():
    both = ("--place", "3-3 at r1c1 r2c1, 5-1 at r2c2 r1c2", "--place", "2-4 at r1c3 r2c3")
    assert run("count", "-", *both, stdin=LINE).out == "stdin: 1 solution\n"
    for place, stdin, message in (
        ("5-1", LINE, "--place: cannot read"),
        ("6-6 at r1c1 r2c1", LINE, "the tray has no 6-6"),
        ("3-3 at r1c1 r2c1", DAY, "--level"),
    ):
        outcome = run("count", "-", "--place", place, stdin=stdin)
        assert outcome.status == 2
        assert message in outcome.err


@pytest.mark.parametrize("seconds", ["nan", "-1", "soon"])
def test_a_timeout_must_be_a_time(seconds):
    assert run("count", "-", "--timeout", seconds, stdin=LINE).status == 2


def test_count_says_when_time_ran_out():
    outcome = run("count", "-", "--grids", "--timeout", "1e-9", stdin=ENDLESS)
    assert outcome == (3, "stdin: out of time\n", "")


def test_a_picture_is_scanned_and_its_doubts_shown(monkeypatch):
    monkeypatch.setattr(
        "pips.service.screenshots.scan", lambda _: Scan(EXAMPLE, (Mark(Sentence("Is it an 11?")),))
    )
    outcome = run("count", "-", "--json", "--accept-doubts", stdin=b"\x89PNG\r\n\x1a\n" + bytes(40))
    assert outcome.lines == [{"name": "stdin", "status": "counted", "count": 4, "doubts": ["Is it an 11?"]}]
    assert "Is it an 11?" in outcome.err


def test_a_folder_is_scanned_only_if_it_is_mostly_pictures(tmp_path):
    (tmp_path / "a.json").write_text(LINE)
    for name, expected in (("b.png", ["a.json"]), ("c.jpg", ["a.json", "b.png", "c.jpg"])):
        (tmp_path / name).write_text("damaged")
        assert [line["name"] for line in run("count", tmp_path, "--json").lines] == expected


@pytest.mark.parametrize("command", ["solve", "count", "convert"])
def test_a_name_cannot_steer_the_terminal(command):
    name = {"id": "\x1b[2J\x9b\nx\ud800"}
    outcome = run(command, "-", stdin="\n".join(map(json.dumps, (DATA | name, DATA | name, name))))
    assert "[2J" in outcome.out
    assert (outcome.out + outcome.err).replace("\n", "").isprintable()


def test_memory_does_not_grow_with_a_batch(tmp_path):
    def peak(number):
        (tmp_path / "many.jsonl").write_text(LINE * number)
        tracemalloc.start()
        try:
            assert sum(1 for _ in Batch((str(tmp_path / "many.jsonl"),)).puzzles()) == number
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(100)
    assert peak(2000) - peak(200) < len(LINE) * 1800 / 2


def test_an_answer_comes_before_the_input_ends():
    with started("count", "-", "--json") as process:
        process.stdin.write(LINE)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["count"] == 4


@pytest.mark.parametrize(
    ("end", "status"),
    [
        (lambda process: process.stdout.close(), 141),
        (lambda process: process.send_signal(signal.SIGINT), 130),
    ],
)
def test_a_closed_pipe_and_ctrl_c_end_quietly(end, status):
    with started("solve", "-", "--all", "--json") as process:
        process.stdin.write(ENDLESS)
        process.stdin.close()
        process.stdout.readline()
        end(process)
        if not process.stdout.closed:
            process.stdout.read(2**24)  # bounded, since a listing that ignored the signal has no end
        assert process.wait(30) == status
        assert [line for line in process.stderr if "slow path" not in line] == []


def test_solving_to_json_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "pips", "solve", "-", "--json"]
    trace = subprocess.run(command, input=LINE, text=True, capture_output=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in trace.splitlines()}
    assert "pips.search" in imported
    assert not imported & {"rich", "httpx", "fastapi", "numpy", "pips.reasoning", "pips.formats.text.reader"}
