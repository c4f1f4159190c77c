import pytest

from pips.formats import from_json, from_link, parse
from pips.generator import generate_many
from tests.cli.running import run

THREE = ("generate", "--grade", "Easy", "--count", 3, "--seed", 9)
RING = "####\n#..#\n####\n"


def test_every_form_holds_the_same_puzzles():
    expected = [made.puzzle for made in generate_many(3, "easy", seed=9)]
    lines = run(*THREE, "--json").lines
    assert [from_json(line) for line in lines] == expected
    assert {line["grade"] for line in lines} == {"easy"}
    assert parse(run(*THREE).out) == expected
    assert [from_link(link) for link in run(*THREE, "--to", "link").out.split()] == expected
    assert run(*THREE, "--to", "board").out.count("Easy, ") == 3


def test_a_shape_typed_piped_or_in_a_file(tmp_path):
    (tmp_path / "ring.txt").write_text(RING, encoding="utf-16")
    outputs = {
        run("generate", "--seed", 1, "--shape", shape, stdin=RING).out
        for shape in ("####/#..#/####", r"####\n#..#\n####", RING, "-", tmp_path / "ring.txt")
    }
    (output,) = outputs
    assert len(parse(output)[0].cells) == 10


def test_a_sheet(tmp_path):
    outcome = run(*THREE, "--sheet", tmp_path / "sheet.html")
    assert (outcome.status, outcome.out) == (0, "")
    assert (tmp_path / "sheet.html").read_text(encoding="utf-8").count("<figure>") == 6


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--grade", "expert", "--dominoes", 3], "too few"),
        (["--shape", "###/.#./.##/..#"], "odd number"),
        (["--shape", "my-shape.txt"], "no such file"),
        (["--shape", "shapes/ring"], "no such file"),
        (["--sheet", "out.pdf"], "write out.html"),
        (["--sheet", "no/such/out.html"], "there is no folder"),
        (["--json", "--to", "link"], "do not go together"),
        (["--count", 0], "--count"),
    ],
)
def test_a_bad_request(arguments, reason):
    outcome = run("generate", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert reason in outcome.err


def test_out_of_time():
    outcome = run("generate", "--timeout", 0)
    assert outcome.status == 3
    assert "allow more time" in outcome.err
