"""`pips scan`, and pictures as the source of other commands."""

import json
from dataclasses import replace

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from pips import DoubtedReading, generate
from pips.formats import from_json, parse, to_csv, to_json, to_link, to_sectioned
from pips.puzzle import Placement
from pips.scanner import Mark, Scan
from pips.search import solve
from pips.sentence import Sentence
from tests.cli.running import run
from tests.scanner.drawing import screenshot
from tests.scanner.pictures import RING, halves, ring_picture, typed
from tests.scanner.scoring import is_exact
from tests.scanner.sharing import saved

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
    assert (len(first.doubts), len(second.doubts)) == (0, 1)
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


def test_an_answer_from_a_doubted_reading_says_so_beside_it(tmp_path):
    screenshot(UNSOLVABLE).save(tmp_path / "shot.png")
    ring_picture().save(tmp_path / "sure.png")
    outcome = run("solve", tmp_path / "shot.png", tmp_path / "sure.png", "--accept-doubts")
    doubted, sure = outcome.out.split("sure.png")
    assert "not read for sure:\n  As read, the puzzle has no solution." in doubted
    assert "for sure" not in sure


@pytest.fixture
def doubted(monkeypatch):
    reading = Scan(RING, (Mark(Sentence("Is it an 11?")),))
    monkeypatch.setattr("pips.service.screenshots.scan", lambda _: reading)
    return b"\x89PNG\r\n\x1a\n" + bytes(40)


@pytest.mark.parametrize(
    "command",
    ["solve", "count", "explain", "hint", "check", "diagnose", "rate", "convert", "generate --from"],
)
def test_a_doubted_reading_gets_no_answer(doubted, command):
    outcome = run(*command.split(), "-", "--json", stdin=doubted)
    assert outcome.status == 2
    assert outcome.lines == [{"name": "stdin", "status": "doubted", "doubts": ["Is it an 11?"]}]
    assert "--accept-doubts" in outcome.err


def test_a_doubted_reading_is_not_written_as_if_it_were_sure(doubted, tmp_path):
    assert run("convert", "-", "--to", "link", stdin=doubted)[:2] == (2, "")
    assert run("convert", "-", "-o", tmp_path / "a.pips", stdin=doubted).status == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("write", [to_csv, to_sectioned, to_link, lambda draft: generate(draft=draft)])
def test_the_library_does_not_drop_doubts(write):
    with pytest.raises(DoubtedReading):
        write(replace(RING, doubts=("Is it an 11?",)))


def test_text_keeps_its_doubts_until_they_are_deleted(doubted):
    text, line = run("scan", "-", stdin=doubted).out, "Check against the picture: Is it an 11?\n"
    refused = run("solve", "-", "--json", stdin=text)
    assert refused.status == 2
    assert refused.lines == [{"name": "stdin", "status": "doubted", "doubts": ["Is it an 11?"]}]
    assert 'delete each line that starts "Check against the picture:"' in refused.err
    assert run("solve", "-", "--accept-doubts", stdin=text).status == 0
    for settled in ("", f"# {line}"):
        assert run("solve", "-", stdin=text.replace(line, settled)).status == 0


def test_a_missing_library_is_named_with_its_remedy(monkeypatch):
    monkeypatch.setattr("pips.scanner.find_spec", lambda name: name != "pi_heif")
    outcome = run("solve", "-", stdin=saved(Image.new("RGB", (99, 99))))
    assert outcome.status == 2
    assert 'needs the scan extra; in the project\'s folder, run: pip install ".[scan]"' in outcome.err


def test_json_keeps_its_doubts_until_they_are_removed(doubted):
    [line] = run("scan", "-", "--json", stdin=doubted).lines
    assert line["status"] == "doubted"
    assert run("solve", "-", stdin=json.dumps(line)).status == 2
    assert run("solve", "-", stdin=json.dumps(line | {"doubts": []})).status == 0


def test_check_and_hint_start_from_the_position(tmp_path):
    wrong = Placement(((3, 2), (3, 3)), (5, 6))
    screenshot(RING.with_placed([wrong])).save(tmp_path / "wrong.png")
    screenshot(RING.with_placed(solve(RING)[1:])).save(tmp_path / "nearly.png")
    [checked] = run("check", tmp_path / "wrong.png", "--json").lines
    [hinted] = run("hint", tmp_path / "nearly.png", "--json").lines
    assert (checked["status"], checked["remove"]) == ("dead-end", [wrong.to_json()])
    assert hinted["steps"][-1]["place"][0]["pips"] == [3, 3]


@pytest.mark.parametrize("command", ["scan", "convert"])
def test_a_board_and_its_tray_are_one_puzzle(tmp_path, command):
    board, tray = halves(ring_picture())
    for name, picture in (("a", board), ("b", board), ("c", tray), ("d", ring_picture())):
        picture.save(tmp_path / f"{name}.png")
    alone, both, whole = run(command, tmp_path, "--json").lines
    assert (alone["status"], both["name"], whole["name"]) == ("invalid", "b.png + c.png", "d.png")
    assert is_exact(from_json(both), RING)


def test_a_cached_day_stands_in_for_the_tray(tmp_path, monkeypatch):
    monkeypatch.setenv("PIPS_CACHE_DIR", str(tmp_path))
    (tmp_path / "2025-10-14.json").write_text(json.dumps({"printDate": "2025-10-14", "hard": to_json(RING)}))
    (tmp_path / "notes.json").write_text("{}")
    outcome = run("scan", "-", "--json", stdin=saved(halves(ring_picture())[0]))
    [line] = outcome.lines
    assert (line["name"], line["match"], from_json(line)) == ("stdin", "2025-10-14/hard", RING)


def test_our_own_picture_opens_again(tmp_path):
    text = PngInfo()
    text.add_text("pips", to_link(RING))
    Image.new("RGB", (9, 9)).save(tmp_path / "own.png", pnginfo=text)
    [line] = run("scan", tmp_path / "own.png", "--json").lines
    assert (from_json(line), line["doubts"]) == (RING, [])
