"""`pips scan`, and pictures as the source of other commands."""

from benchmarks.scan.drawing import screenshot
from benchmarks.scan.scoring import is_exact
from benchmarks.scan.sharing import saved
from pips.formats import from_json, parse
from tests.cli.running import run
from tests.scanner.pictures import RING, ring_picture, typed

UNSOLVABLE = typed("AA|BB||A 12|B =||1-2 4-4")


def test_json_from_stdin():
    outcome = run("scan", "-", "--json", stdin=saved(ring_picture()))
    [line] = outcome.lines
    assert (outcome.status, outcome.err, line["name"], line["doubts"]) == (0, "", "stdin", [])
    assert is_exact(from_json(line), RING)


def test_a_folder_prints_text_that_reads_back_and_warns_of_doubts(tmp_path):
    ring_picture().save(tmp_path / "a.png")
    screenshot(UNSOLVABLE).save(tmp_path / "b.jpg")
    outcome = run("scan", tmp_path)
    first, second = parse(outcome.out)
    assert (outcome.status, first.name, second) == (0, "a.png", UNSOLVABLE)
    assert is_exact(first, RING)
    assert outcome.err.startswith("Warning: b.jpg: As read, the puzzle has no solution.")


def test_bad_pictures_do_not_stop_a_batch(tmp_path):
    ring_picture().crop((0, 0, ring_picture().width, 400)).save(tmp_path / "cut.png")
    ring_picture().save(tmp_path / "good.png")
    outcome = run(
        "scan", tmp_path / "cut.png", tmp_path / "none.png", "x" * 300, tmp_path / "good.png", "--json"
    )
    assert outcome.status == 2
    assert [line.get("status") for line in outcome.lines] == ["invalid", "invalid", "invalid", None]
    assert "cut.png: the board has 14 cells, but no tray" in outcome.err


def test_solve_reads_a_picture(tmp_path):
    ring_picture().save(tmp_path / "ring.png")
    [line] = run("solve", tmp_path / "ring.png", "--json").lines
    assert (line["status"], line["doubts"]) == ("solved", [])
