"""What each tool answers. These run in this process; test_protocol.py goes through a real client."""

import json
import re
from base64 import b64decode

import jsonschema
import pytest

import pips
from pips.mcp.calls import Answer, reply_to
from pips.mcp.tools import TOOLS
from tests.boards.hardest import hardest_board
from tests.cli.running import run
from tests.nyt_stand_in import StandIn
from tests.support import EXAMPLE, ROOT

TYPED = pips.to_text(EXAMPLE)
SMALL = str(ROOT / "examples" / "example.pips")
WRONG = "5-1 at r1c2 r2c2"


def call(tool, **arguments):
    answer = Answer(*json.loads(reply_to(tool, arguments, TOOLS[tool].settings(arguments)).body))
    if not answer.is_error and (schema := TOOLS[tool].output_schema()):
        jsonschema.Draft202012Validator(schema).validate(answer.line)
    return answer


@pytest.mark.parametrize("place", ["", WRONG])
@pytest.mark.parametrize("tool", ["solve", "count", "explain", "check", "diagnose", "rate", "convert"])
def test_a_tool_gives_the_commands_line_and_a_text(tool, place):
    answer = call(tool, puzzle=SMALL, place=place)
    (line,) = run(tool, SMALL, "--json", *(["--place", place] if place else [])).lines
    assert answer.line | {"seconds": 0} == line | {"seconds": 0}
    assert answer.text
    assert not answer.is_error


def test_the_description_holds_a_puzzle_that_reads():
    described = TOOLS["solve"].input_schema()["properties"]["puzzle"]["description"]
    assert pips.parse(re.search(r"(?s)ABC.*2-4\n", described)[0]) == [EXAMPLE]


@pytest.mark.parametrize(
    "puzzle", [TYPED, pips.to_json(EXAMPLE), json.dumps(pips.to_json(EXAMPLE)), pips.to_link(EXAMPLE)]
)
def test_the_forms_of_a_puzzle(puzzle):
    assert call("count", puzzle=puzzle).text == "4 solutions."


def test_a_day_needs_a_level(monkeypatch):
    with StandIn() as endpoint:
        endpoint.publish("2025-10-14")
        monkeypatch.setenv("PIPS_NYT_URL", endpoint.url)
        assert "set `level`" in call("solve", puzzle="2025-10-14").text
        assert call("solve", puzzle="2025-10-14", level="easy").line["name"] == "2025-10-14/easy"
        assert call("solve", puzzle="Pips #58 Hard 🔴\n1:02").line["name"] == "2025-10-14/hard"


@pytest.mark.parametrize("place", ["", WRONG])
def test_a_hint_holds_nothing_past_its_strength(place):
    (whole,) = run("hint", SMALL, "--json", *(["--place", place] if place else [])).lines
    assert call("hint", puzzle=SMALL, place=place, show="move").line == whole
    strengths = ["where", "idea", "why", "move"]
    for index, show in enumerate([None, "idea", "why"]):
        answer = call("hint", puzzle=SMALL, place=place, show=show)
        assert [key for key in strengths if key in answer.line] == strengths[: index + 1]
        assert not answer.line.keys() & {"steps", "place", "remove", "options", "move_parts", "move_template"}
        assert whole["move"] not in answer.text


@pytest.mark.parametrize(
    "content",
    [
        "hunter2",
        "ABC\nACC\n\nA hunter2\nB 1\nC 11\n\n3-3 5-1 2-4",
        '{"name": "hunter2", "dominoes": "hunter2", "regions": []}',
        '{"hunter2": 1}\n{"hunter2": 2}\n',
    ],
)
@pytest.mark.parametrize("tool", [name for name, tool in TOOLS.items() if tool.source])
def test_an_error_never_quotes_a_file(tmp_path, tool, content):
    (tmp_path / "notes.txt").write_text(content)
    answer = call(tool, puzzle=str(tmp_path / "notes.txt"))
    assert answer.is_error
    assert "hunter2" not in json.dumps(answer).lower()


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (None, "must be text"),
        ("absent.pips", "no such file"),
        (str(ROOT / "examples"), "no such file"),
        (TYPED.replace("3-3", "3-7"), "7"),
        (f"{TYPED}---\n{TYPED}", "more than one puzzle"),
        pytest.param("A" * (2**20 + 1), "limit of 1 MB", id="large"),
    ],
)
def test_bad_input_is_a_result_that_names_the_cause(puzzle, cause):
    answer = call("solve", puzzle=puzzle)
    assert (answer.is_error, answer.line["status"]) == (True, "invalid")
    assert cause in answer.text


def test_a_review(tmp_path):
    wrong = {"cells": [[0, 1], [1, 1]], "pips": [5, 1]}
    path = tmp_path / "game.json"
    path.write_text(json.dumps({**pips.to_json(EXAMPLE), "moves": [{"place": wrong}, {"lift": wrong}]}))
    answer = call("review", puzzle=str(path))
    assert [answer.line] == run("review", path, "--json").lines
    assert answer.text.startswith(f"1. Place {WRONG}: mistake. ")


def test_a_timeout_says_what_to_do():
    answer = call("count", puzzle=pips.to_json(hardest_board()), timeout=1e-6, picture=True)
    assert (answer.line["status"], answer.png) == ("timeout", "")
    assert "longer `timeout`" in answer.text


def test_a_doubted_reading_is_shown_and_not_answered():
    reading = {**pips.to_json(EXAMPLE), "doubts": ["The badge at r1c2 may be 7."]}
    answer = call("solve", puzzle=reading)
    assert answer.line == {"name": "", "status": "doubted", "doubts": reading["doubts"]}
    assert "may be 7" in answer.text
    assert "3-3 5-1 2-4" in answer.text
    assert call("solve", puzzle=reading, accept_doubts=True).line["status"] == "solved"


def test_pictures_and_new_puzzles(tmp_path, monkeypatch):
    monkeypatch.setattr("pips.render.png._LONGEST_SIDE", 100)
    made = call("generate", grade="easy", seed=7, picture=True)
    (tmp_path / "new.png").write_bytes(b64decode(made.png))
    scanned = call("scan", puzzle=str(tmp_path / "new.png"))
    assert pips.parse(made.text) == pips.parse(scanned.text) == [pips.generate("easy", seed=7)]
    for tool in ("solve", "hint", "check", "explain", "diagnose"):
        assert pips.parse(b64decode(call(tool, puzzle=TYPED, picture=True).png)) == [EXAMPLE]
    weak = pips.draw(pips.load(SMALL)[0], "hint", show="where")
    assert b64decode(call("hint", puzzle=SMALL, picture=True).png) == weak
    assert b64decode(call("convert", puzzle=SMALL, to="png", draw="hint").png) == weak


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr("pips.cli.mcp.find_spec", lambda _: None)
    outcome = run("mcp")
    assert outcome[:2] == (2, "")
    assert 'pip install ".[mcp]"' in outcome.err
