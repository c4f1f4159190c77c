import json
from xml.etree import ElementTree

import pytest

import pips.cli.solve
from pips import OutOfTime, Placement, is_solution
from pips.formats import to_json, to_link, to_text
from tests.cli.running import run
from tests.support import EXAMPLE, ROOT, SHARED, needs_shared, real_puzzles

SMALL, DEMO = ROOT / "examples" / "example.pips", ROOT / "examples" / "demo.pips"
UNSOLVABLE = to_text(EXAMPLE).replace("C 11", "C 12")


def placements(line):
    return [Placement(tuple(map(tuple, each["cells"])), tuple(each["pips"])) for each in line["solution"]]


@pytest.mark.parametrize("strategy", ["default", "row-scan", "MRV"])
def test_json_line(strategy):
    outcome = run("solve", SMALL, "--json", "--strategy", strategy)
    (line,) = outcome.lines
    assert outcome.status == 0
    assert line.keys() == {"name", "status", "solution", "nodes", "seconds"}
    assert (line["name"], line["status"]) == ("example.pips", "solved")
    assert is_solution(EXAMPLE, placements(line))


def test_a_person_is_told_whether_it_is_the_only_solution():
    assert "This is the only solution." in run("solve", DEMO).out
    assert "one of 4 solutions" in run("solve", to_link(EXAMPLE)).out
    assert "one of 2 solutions with the placed" in run("solve", SMALL, "--place", "5-1 at r2c2 r1c2").out


def test_a_slow_count_is_not_waited_for(monkeypatch):
    def slow(puzzle, timeout, **_):
        assert timeout < 0.2
        raise OutOfTime

    monkeypatch.setattr("pips.search.count", slow)
    outcome = run("solve", SMALL)
    assert outcome.status == 0
    assert "`pips count` says whether" in outcome.out


def test_all_and_limit():
    lines = run("solve", SMALL, "--all", "--json").lines
    assert len({frozenset(placements(line)) for line in lines}) == len(lines) == 4
    assert len(run("solve", SMALL, "--all", "--limit", 3, "--json").lines) == 3
    assert "4 solutions in all" in run("solve", SMALL, "--all").out
    assert "after 2 of 4" in run("solve", SMALL, "--limit", 2).out
    assert run("solve", SMALL, "--limit", 0).status == 2


def test_no_solution_shows_the_top_of_the_diagnosis():
    outcome = run("solve", "-", stdin=UNSOLVABLE)
    assert outcome.status == 1
    assert "No solution." in outcome.out
    assert "  1. " in outcome.out
    assert run("solve", "-", "--all", "--json", stdin=UNSOLVABLE).lines[0]["status"] == "unsolvable"


def test_out_of_time_is_not_no_solution():
    arguments = ("solve", DEMO, "--strategy", "row-scan", "--timeout", "1e-9")
    outcome = run(*arguments, "--json")
    assert (outcome.status, outcome.lines[0]["status"]) == (3, "timeout")
    assert "Out of time" in run(*arguments).out


def test_a_folder_gives_a_table(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(to_json(EXAMPLE)))
    (tmp_path / "b.pips").write_text(UNSOLVABLE)
    (tmp_path / "c.pips").write_text("?")
    outcome = run("solve", tmp_path)
    header, first, second, _, total = outcome.out.splitlines()
    assert header.split()[:4] == ["Puzzle", "Result", "Dominoes", "Solutions"]
    assert first.split()[:4] == ["a.json", "solved", "3", "4"]
    assert second.split()[:5] == ["b.pips", "no", "solution", "3", "0"]
    assert total.startswith("3 puzzles: 1 solved, 1 no solution, 1 invalid.")
    assert outcome.status == 2


def test_svg_holds_every_answer(tmp_path):
    picture = tmp_path / "answer.svg"
    assert run("solve", SMALL, DEMO, "--json", "--svg", picture).status == 0
    titles = [title.text for title in ElementTree.parse(picture).iterfind(".//{*}title")]
    assert [title.count(" at ") for title in titles] == [0, 3, 16]
    outcome = run("solve", SMALL, "--svg", tmp_path / "no" / "a.svg")
    assert outcome.status == 2
    assert "cannot write" in outcome.err


def test_the_slow_path_is_announced(monkeypatch):
    for compiled in (True, False):
        monkeypatch.setattr(pips.cli.solve, "COMPILED", compiled)
        assert ("slow path" in run("solve", SMALL, "--json").err) != compiled


def test_an_ascii_terminal_gets_ascii():
    outcome = run("solve", "-", stdin="AA\n\nA ≠\n\n1-2", encoding="ascii")
    assert "(!=)" in outcome.out
    assert "?" not in outcome.out


def test_so_does_the_c_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    assert run("solve", "-", stdin="AA\n\nA ≠\n\n1-1").out.isascii()


@needs_shared
def test_every_real_puzzle():
    outcome = run("solve", SHARED / "nyt" / "days", "--json")
    assert outcome.status == 0
    for puzzle, line in zip(real_puzzles(), outcome.lines, strict=True):
        assert line["name"] == puzzle.name
        assert is_solution(puzzle, placements(line))
