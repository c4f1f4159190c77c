import csv
import json
import re
import shlex
import tracemalloc

import pytest

from pips import rate, to_json
from tests.cli.running import run
from tests.support import EXAMPLE, ROOT

RIGHT = "3-3 at r1c1 r2c1, 5-1 at r2c2 r1c2, 2-4 at r1c3 r2c3"


def lines(*entries):
    return "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)


@pytest.fixture
def puzzles(tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text(lines(*({**to_json(EXAMPLE), "id": name} for name in (1, "b", "c", "d", "e"))))
    return path


def test_each_status_and_the_summary(puzzles):
    answers = lines(
        {"name": "d", "answer": "No idea.\u2028Sorry."},
        {"name": 1, "answer": f"I get {RIGHT}."},
        {"name": "b", "answer": RIGHT.replace("5-1", "1-5")},
        {"name": "c", "answer": [{"cells": [[0, 0], [1, 0]], "pips": [3, 3]}]},
        {"name": "z", "answer": RIGHT},
    )
    result = run("verify", puzzles, "--answers", "-", "--json", stdin=answers)
    assert result.status == 1
    assert [line["status"] for line in result.lines] == [
        "right",
        "wrong",
        "incomplete",
        "unreadable",
        "missing",
    ]
    assert [line["fault"] for line in result.lines[:2]] == [None, "region B (1) shows 5"]
    assert "there is no puzzle for 1 answer: z" in result.err
    *_, everything = run("verify", puzzles, "--answers", "-", stdin=answers).out.splitlines()
    assert everything.split() == ["all", "5", "1", "1", "1", "1", "1", "20%"]
    assert [line["right_dominoes"] for line in result.lines] == [3, 2, 1, 0, 0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_solve_prints_is_all_right(puzzles, tmp_path, encoding):
    solved = run("solve", puzzles, "--json")
    fenced = "```json\n# run 1\n" + solved.out.replace("\n", ",\n") + "```\n"
    for text in (fenced, solved.out.replace("\n", "\r\n\r\n"), json.dumps(solved.lines, indent=1)):
        (tmp_path / "answers").write_bytes(text.encode(encoding))
        result = run("verify", puzzles, "--answers", tmp_path / "answers")
        assert (result.status, result.err) == (0, "")
        assert result.out.endswith("100%\n")


@pytest.mark.parametrize("order", [1, -1])
def test_every_answer_is_marked_and_keeps_its_other_keys(puzzles, order):
    given = [("one", RIGHT, "right"), ("two", RIGHT.replace("5-1", "1-5"), "wrong")][::order]
    answers = lines(*({"name": "b", "by": by, "status": "sent", "answer": text} for by, text, _ in given))
    result = run("verify", puzzles, "--answers", "-", "--json", stdin=answers)
    marked = [(line["by"], line["status"]) for line in result.lines if line["name"] == "b"]
    assert marked == [(by, status) for by, _, status in given]
    assert not any("answer" in line for line in result.lines)


def test_puzzles_that_share_a_name_take_one_answer_each(tmp_path):
    (tmp_path / "two.jsonl").write_text(lines(to_json(EXAMPLE), to_json(EXAMPLE)))
    for number, statuses in ((2, ["right"] * 2), (1, ["invalid"] * 2), (3, ["invalid"] * 2)):
        answers = lines({"name": "two.jsonl", "answer": RIGHT}) * number
        result = run("verify", tmp_path / "two.jsonl", "--answers", "-", "--json", stdin=answers)
        assert [line["status"] for line in result.lines] == statuses


def test_a_day_is_summed_up_by_its_levels(tmp_path):
    day = tmp_path / "day.json"
    day.write_text(
        json.dumps({"printDate": "2025-10-14", "easy": to_json(EXAMPLE), "hard": to_json(EXAMPLE)})
    )
    answers = lines({"name": "2025-10-14/hard", "answer": RIGHT})
    result = run("verify", day, "--answers", "-", "--json", stdin=answers)
    assert [(line["level"], line["grade"], line["status"]) for line in result.lines] == [
        ("easy", rate(EXAMPLE).grade, "missing"),
        ("hard", rate(EXAMPLE).grade, "right"),
    ]
    scores = run("verify", day, "--answers", "-", "--json", "--summary", stdin=answers).lines
    assert [(row["level"], row["answers"], row["score"]) for row in scores] == [
        ("easy", 1, 0),
        ("hard", 1, 1),
        ("all", 2, 0.5),
    ]


def test_a_bad_line_is_named_and_the_rest_are_marked(puzzles):
    answers = lines({"name": "b", "answer": RIGHT}, {"name": "c"}) + "{oops\n"
    answers += lines({"name": "d", "anwser": RIGHT})
    result = run("verify", puzzles, "--answers", "-", stdin=answers)
    assert result.status == 2
    assert "b: right" in result.out
    assert 'line 2 needs "name" and "answer"' in result.err
    assert "line 3 is not a JSON object" in result.err
    assert 'line 4: the key "anwser" looks like a misspelling of "answer"' in result.err


def test_answers_that_cannot_be_had(puzzles):
    for arguments, cause in [
        ((puzzles, "--answers", "absent.jsonl"), "absent.jsonl: no such file"),
        ((puzzles, "--answers", "-"), "line 1 is not a JSON object"),
        (("-", "--answers", "-"), "not both"),
    ]:
        result = run("verify", *arguments, stdin=RIGHT)
        assert (result.status, result.out) == (2, "")
        assert cause in result.err


def test_csv_has_every_key_and_no_formula(puzzles):
    answers = lines(
        {"name": "b", "model": "=1+1", "answer": RIGHT}, {"name": "c", "tags": ["x"], "n": -3, "answer": ""}
    )
    result = run("verify", puzzles, "--answers", "-", "--csv", "--by", "tags", stdin=answers)
    _, first, second, *_ = csv.DictReader(result.out.splitlines())
    assert (first["model"], first["right_dominoes"], first["n"]) == ("'=1+1", "3", "")
    assert (second["tags"], second["n"], second["status"]) == ('["x"]', "-3", "unreadable")
    assert "Tags" in result.err


def test_a_key_that_no_answer_has_is_refused(puzzles):
    answers = lines({"name": "b", "model": "one", "answer": RIGHT})
    result = run("verify", puzzles, "--answers", "-", "--by", "modle", stdin=answers)
    assert (result.status, result.out) == (2, "")
    assert 'no answer has the key "modle"; use one of name, model' in result.err


def test_json_lines_of_any_size_are_marked_in_flat_memory(puzzles, tmp_path, monkeypatch):
    monkeypatch.setattr("pips.formats.inputs.MAX_FILE_BYTES", 2**20)
    path = tmp_path / "answers.jsonl"

    def peak(number):
        path.write_text(lines({"name": "b", "thoughts": "hm " * 10_000, "answer": RIGHT}) * number)
        tracemalloc.start()
        (scores,) = run("verify", puzzles, "--answers", path, "--summary", "--json").lines
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert scores["right"] == number
        return most

    run("verify", puzzles, "--answers", "-", stdin=lines({"name": "b", "answer": RIGHT}))  # Load the modules.
    assert peak(100) < path.stat().st_size / 3


def test_the_manuals_worked_run(tmp_path, monkeypatch):
    manual = (ROOT / "docs" / "answers.md").read_text("utf-8").partition("## From prompts to scores")[2]
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "answers.jsonl").write_text(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])
    commands = re.findall(r"^\$ pips (.*?)(?: > (\S+))?\n((?:[^$`\n].*\n)*)", manual, re.MULTILINE)
    assert len(commands) == 3
    for command, target, shown in commands:
        printed = run(*shlex.split(command)).out
        if target:
            (tmp_path / target).write_text(printed)
        else:
            assert printed == shown
    prompts = [json.loads(line) for line in (tmp_path / "prompts.jsonl").read_text().splitlines()]
    assert [line["name"] for line in prompts] == ["example.pips", "demo.pips"]
    assert all(line.keys() == {"name", "prompt"} and "Solve this" in line["prompt"] for line in prompts)
