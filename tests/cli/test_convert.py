import csv
import json

import pytest

from pips.formats import load, parse, to_json, to_text
from tests.cli.running import run
from tests.support import EXAMPLE, ROOT

EXAMPLES = ROOT / "examples"
SMALL = EXAMPLES / "example.pips"


def test_json_line():
    assert run("convert", SMALL, "--json").lines == [{"name": "example.pips", **to_json(EXAMPLE)}]


@pytest.mark.parametrize("form", ["text", "json", "link", "csv"])
def test_several_puzzles_read_back(form):
    back = parse(run("convert", EXAMPLES, "--to", form).out)
    assert back == load(EXAMPLES)
    assert form == "link" or [puzzle.name for puzzle in back] == [puzzle.name for puzzle in load(EXAMPLES)]


def test_a_sectioned_file_holds_one_puzzle():
    assert parse(run("convert", SMALL, "--to", "sectioned").out) == [EXAMPLE]
    assert run("convert", SMALL, SMALL, "--to", "sectioned")[:2] == (2, "")


def test_base():
    assert run("convert", SMALL, "--to", "link", "--base", "https://a.example/").out.startswith(
        "https://a.example/#v1."
    )


@pytest.mark.parametrize(
    ("name", "start"), [("a.svg", "<svg"), ("a.json", "{"), ("a.csv", "A,B"), ("a", "ABC")]
)
def test_the_ending_of_the_output_picks_the_format(tmp_path, name, start):
    assert run("convert", SMALL, "-o", tmp_path / name) == (0, "", "")
    assert (tmp_path / name).read_text().startswith(start)


def test_bad_input_leaves_the_old_file_whole(tmp_path):
    old = tmp_path / "old.pips"
    old.write_text("precious")
    assert run("convert", SMALL, "missing", "-o", old).status == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_no_name_becomes_a_formula():
    line = json.dumps({"id": '=1+1,=2;"=3', **to_json(EXAMPLE)}) + "\n"
    rows = run("convert", "-", "--to", "csv", stdin=line * 2).out.splitlines()
    for delimiter in ",;":
        assert not [
            field
            for row in csv.reader(rows, delimiter=delimiter)
            for field in row
            if field[:1] in set("=+-@")
        ]


@pytest.mark.parametrize("name", ["y.JPG", "y.pdf", "y.xlsx", "y.tsv", "y.json.gz"])
@pytest.mark.parametrize("command", [("convert", "--output"), ("solve", "--svg")])
def test_an_ending_that_cannot_be_written_is_refused(tmp_path, command, name):
    outcome = run(command[0], "-", command[1], tmp_path / name, stdin=to_text(EXAMPLE))
    assert outcome.status == 2
    assert "use .svg or .png for a picture" in outcome.err
    assert not (tmp_path / name).exists()


def test_any_puzzles_print_as_a_sheet(tmp_path):
    text = to_text(EXAMPLE)
    outcome = run("convert", "-", "-o", tmp_path / "s.html", stdin=f"{text}---\n{text.replace('11', '12')}")
    assert outcome.status == 0
    # Both puzzles, and the one answer that there is.
    assert (tmp_path / "s.html").read_text("utf-8").count("<svg") == 3


def test_only_a_picture_is_written_to_an_svg_file(tmp_path):
    assert run("convert", SMALL, "--to", "json", "-o", tmp_path / "y.svg").status == 2
    assert not (tmp_path / "y.svg").exists()
