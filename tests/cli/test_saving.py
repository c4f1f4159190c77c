"""No slip on the command line costs the user a file."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from pips import to_svg, to_text
from tests.cli.running import run
from tests.support import EXAMPLE

TEXT = to_text(EXAMPLE)
DRAWING = {
    "solve": lambda source, out: ("solve", source, "--svg", out),
    "convert to svg": lambda source, out: ("convert", source, "--to", "svg", "-o", out),
    "convert to sheet": lambda source, out: ("convert", source, "--to", "sheet", "-o", out),
    "generate": lambda source, out: ("generate", "--from", source, "--sheet", out),
}
WRITING = {**DRAWING, "convert to link": lambda source, out: ("convert", source, "--to", "link", "-o", out)}
drawing = pytest.mark.parametrize("command", DRAWING.values(), ids=DRAWING)
writing = pytest.mark.parametrize("command", WRITING.values(), ids=WRITING)


@pytest.fixture(autouse=True)
def puzzle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("set/a.pips")
    path.parent.mkdir()
    path.write_text(TEXT)
    return path


def shell(line):
    return subprocess.run(
        ["sh", "-c", f'"$0" -m pips {line}', sys.executable], capture_output=True, text=True
    )


@writing
@pytest.mark.parametrize(
    ("source", "out"),
    [
        ("set/a.pips", "set/a.pips"),
        ("set/a.pips", "set/../set/a.pips"),
        ("set/a.pips", "soft"),
        ("soft", "set/a.pips"),
        ("set/a.pips", "hard"),
        ("set", "set/a.pips"),
        (".", "hard"),
    ],
)
def test_an_output_never_replaces_an_input(puzzle, command, source, out):
    Path("soft").symlink_to(puzzle)
    Path("hard").hardlink_to(puzzle)
    outcome = run(*command(source, out))
    assert (outcome.status, outcome.out) == (2, "")
    assert "would replace the input" in outcome.err
    assert Path(out).read_text() == TEXT


def test_a_picture_that_is_read_is_an_input_too():
    Path("a.svg").write_text(to_svg(EXAMPLE))
    assert "would replace the input" in run("solve", "a.svg", "--svg", "a.svg").err


def test_a_shape_is_an_input():
    Path("shape").write_text("###\n###\n")
    assert "would replace the input" in run("generate", "--shape", "shape", "--sheet", "shape").err


def test_a_day_in_the_cache_is_an_input(puzzle):
    Path("cache").mkdir()
    assert "cache keeps" in run("convert", puzzle, "-o", "cache/2025-10-14.json").err


@pytest.mark.parametrize(
    "line",
    ["convert - -o set/a.pips < set/a.pips", "convert set/a.pips >> set/a.pips", "solve set >> set/a.pips"],
)
def test_a_redirect_does_not_hide_an_input(puzzle, line):
    done = shell(line)
    assert (done.returncode, puzzle.read_text()) == (2, TEXT)
    assert "the input (" in done.stderr


def test_dev_stdout_adds_to_the_file_behind_it():
    Path("log").write_text("earlier\n")
    assert shell("convert set/a.pips --to svg -o /dev/stdout >> log").returncode == 0
    assert Path("log").read_text().startswith("earlier\n<svg")


@drawing
@pytest.mark.parametrize(
    "content", [TEXT, '<svg xmlns="http://www.w3.org/2000/svg"/>', f"<!doctype html><p>{to_svg(EXAMPLE)}"]
)
def test_a_picture_or_a_sheet_replaces_nothing_else(puzzle, command, content):
    Path("mine").write_text(content)
    outcome = run(*command(puzzle, "mine"))
    assert (outcome.status, outcome.out, Path("mine").read_text()) == (2, "", content)


def test_svg_typed_as_a_flag(puzzle):
    Path("b.pips").write_text(TEXT)
    assert (run("solve", "--svg", puzzle, "b.pips").status, puzzle.read_text()) == (2, TEXT)


@drawing
@pytest.mark.parametrize("earlier", DRAWING.values(), ids=DRAWING)
def test_a_picture_or_a_sheet_replaces_an_empty_file_or_an_earlier_one(puzzle, command, earlier):
    Path("out").touch()
    assert [run(*each(puzzle, "out")).status for each in (earlier, command)] == [0, 0]


@writing
@pytest.mark.parametrize("out", ["no/such/out", "", "x" * 300])
def test_an_impossible_output_is_refused_before_any_work(puzzle, command, out):
    outcome = run(*command(puzzle, out))
    assert (outcome.status, outcome.out) == (2, "")
    assert "cannot write" in outcome.err


def test_a_read_only_file_stays(puzzle, monkeypatch):
    Path("out").write_text("precious")
    # Not chmod, which does not bind root.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK or Path(path).name != "out")
    assert "permission denied" in run("convert", puzzle, "-o", "out").err
    assert Path("out").read_text() == "precious"


@writing
def test_a_failed_write_leaves_the_old_file_whole(puzzle, command, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    Path("out").write_text(old := to_svg(EXAMPLE, title="old"))
    monkeypatch.setattr(os, "fsync", full)
    outcome = run(*command(puzzle, "out"))
    assert (outcome.status, Path("out").read_text()) == (2, old)
    assert "no space" in outcome.err
    assert not list(Path().glob(".pips-*"))
