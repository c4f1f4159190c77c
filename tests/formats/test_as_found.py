"""Input with other things around it, or in a notation of its own."""

import json

import pytest

from pips import InvalidPuzzle, PipsError
from pips.formats import MissingTray, load, parse, parse_tray, read_content, to_json, to_link, to_text
from tests.support import EXAMPLE, SHARED, needs_shared

TEXT, LINK, DATA = to_text(EXAMPLE), to_link(EXAMPLE), to_json(EXAMPLE)
TRAY = "3-3 5-1 2-4"


def quoted(text, mark="> "):
    return "".join(f"{mark}{line}".rstrip() + "\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        f"Stuck on this, can you help? {LINK} Thanks!",
        f"Hi,\n\nsee ({LINK}).\n\nBye",
        f"Pips #58 Hard 🔴\n1:05\n{LINK}",
        f"[{LINK}]({LINK})",
        f"[12:03] me: {LINK}",
        f"https://example.org/rules\n{LINK}\nis the one",
        f'<html><a href="{LINK}&amp;play">today</a></html>',
        f"try https://example.org/?url={LINK.replace('#', '%23')}&data=05 now",
        quoted(f"look:\n{LINK}"),
        f"From {to_link(parse('..' + chr(10) + '1-2')[0])}\n\n{TEXT}",
        quoted(TEXT),
        quoted(TEXT, ">"),
        quoted(TEXT, "> > "),
        quoted(json.dumps(DATA, indent=1)),
        quoted(json.dumps(DATA)),
        f"No idea, sorry!\n\nOn Tue, 14 Oct 2025 at 09:12, <me@example.org> wrote:\n{quoted(TEXT)}",
        f"ABC   A =\nACC   B 1\n      C 11\n\n{TRAY}",
        f"A B C | A: equal\nA C C | B: 1, C: 11\n{TRAY}",
        f"Monday\n\nABC\tA\t=\nACC\tB\t1\nC 11\n\n{TRAY}",
        "ABC   A =    3-3\nACC   B 1    5-1\n      C 11   2-4",
        f"ABC   {TRAY}\nACC\n\nA =\nB 1\nC 11",
        f"A1 B1 C1    A1 =\nA1 C1 C1    B1 1\n            C1 11\n\n{TRAY}",
        "A,B,C,,A,equal,,[3|3]\nA,C,C,,B,1,,[5|1]\n,,,,C,11,,[2|4]",
        f"ABC\nACC\n\nA = purple\nB 1, pink\nC 11 - dark blue\n\n{TRAY}",
        f"ABC\nACC\n\nA purple =\nPink B: 1\nC 11 🟩\n\n{TRAY}",
        f"ABC\nACC\n\nA = purple, B 1 in pink, C 11 [teal]\n\n{TRAY}",
        json.dumps({"status": "OK", "stats": {"easy": 3}, "results": [{"puzzle": DATA}]}),
        '{"puzzles": [\n' + json.dumps(DATA) + "\n]}",
        json.dumps({"easy": [DATA]}),
    ],
)
def test_the_puzzle_is_found(text):
    assert parse(text) == parse(text.encode()) == [EXAMPLE]


def test_a_rule_beside_a_blank_row_keeps_the_row():
    assert parse("AA   A 3\n     B 7\nBB\n\n1-2 3-4") == parse("AA\n\nBB\n\nA 3\nB 7\n\n1-2 3-4")


def test_keys_name_what_they_hold_and_a_bad_one_spoils_only_itself():
    wrapped = {"days": {"2026-01-01": {"hard": DATA}}, "set": {"one": DATA, "two": {"dominoes": []}}}
    entries = [each for each in read_content(json.dumps(wrapped), "a.json") if each.level in (None, "hard")]
    assert [(each.name, each.content == EXAMPLE) for each in entries] == [
        ("2026-01-01/hard", True),
        ("one", True),
        ("two", False),
    ]
    assert str(entries[2].content) == 'a.json, line 1, set, two: a puzzle needs "regions"'


def test_an_archive_may_be_larger_than_one_day_may():
    days = {f"day {number}": {"easy": DATA, "padding": "x" * 600_000} for number in range(2)}
    assert parse(json.dumps(days)) == [EXAMPLE] * 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("AAB\n..B\n\nA 7\nB =\n\n2-5 3-3", "line 2: .* fits without its 2 dots"),
        ("A.A\nA.A\n.\n\nA 7\n\n2-5 3-3", "fits without its 3 dots"),
        ("{\\rtf1\\ansi ABC}", "rich text"),
        (b"%PDF-1.7\n%\xe2\xe3", "a PDF"),
        (b"\x1f\x8b\x08\0", "gzip"),
        ("<!DOCTYPE html><p>Pips</p>", "web page"),
        ("=A,1B,11C\n=A,11C,11C\n33,51,24", "each cell holds its rule"),
        (f"A:= B:1 C:11\nA:= C:11 C:11\n{TRAY}", "each cell holds its rule"),
        (f"= 1 11\n= 11 11\n{TRAY}", "each cell holds its rule"),
        ("**@\n..@\n\n* 7\n@ =\n\n2-5 3-3 1-4", r"symbols cannot name regions: \* @"),
        (f"🟪🟥🟦\n🟪🟦🟦\n\n🟪 =\n🟥 1\n🟦 11\n\n{TRAY}".encode(), "symbols cannot name regions"),
        (f"ABC   A =\nACC   B 1\n\n{TRAY}", "region C has no rule"),
        (f"# from {LINK}\n{TEXT.replace('B 1', '')}", "region B has no rule"),
        (f"see {LINK[:-3]} please", "cut short"),
        ("Pips #58 Hard", "names a day, 2025-10-14"),
        ("https://www.nytimes.com/svc/pips/v1/2025-10-14.json", "names a day, 2025-10-14"),
        ("https://www.nytimes.com/games/pips/hard", "address of the game"),
        (f"From {LINK}\n\n{TEXT.replace('B 1', '')}", "region B has no rule"),
    ],
)
def test_a_refusal_names_the_real_cause(content, cause):
    with pytest.raises(InvalidPuzzle, match=cause):
        parse(content)


@pytest.mark.parametrize(
    ("text", "dominoes"),
    [
        (TEXT.replace(TRAY, ""), 0),
        ("Monday\n\n" + TEXT.replace(" 2-4", ""), 2),
        (json.dumps({"regions": DATA["regions"]}), 0),
        (json.dumps(DATA | {"dominoes": [["3", "3"]]}), 1),
    ],
)
def test_a_board_without_its_tray_comes_with_the_error(text, dominoes):
    with pytest.raises(MissingTray) as caught:
        parse(text, "draft")
    assert (caught.value.regions, caught.value.dominoes) == (EXAMPLE.regions, EXAMPLE.dominoes[:dominoes])


@pytest.mark.parametrize(
    "text", ["3x5 4×4 0-6", "354406", "35 4406", "[3|5]\n4 4, blank-six", "３５ ４４ ０６"]
)
def test_a_tray_by_itself(text):
    assert parse_tray(text) == [(3, 5), (4, 4), (0, 6)]
    assert parse_tray(" ") == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("35 4", "only one half"),
        ("35 4-", "only one half"),
        ("37", "has a 7"),
        ("35 abc", "from 'abc'"),
        ("35 at r1c1 r1c2", "its cells"),
    ],
)
def test_a_bad_tray(text, cause):
    with pytest.raises(InvalidPuzzle, match=cause):
        parse_tray(text)


@needs_shared
def test_the_forms_met_in_the_field():
    folder = SHARED / "cases" / "as-found"
    assert {path.name: load(path) for path in folder.glob("read-*")} == {
        path.name: [EXAMPLE] for path in folder.glob("read-*")
    }
    for path in folder.glob("refuse-*"):
        with pytest.raises(PipsError, match=r"dot counts|rich text|holds its rule|symbols cannot"):
            load(path)


@needs_shared
def test_the_files_of_the_release():
    folder = SHARED / "released" / "06ef93f"
    (expected,) = load(folder / "puzzle.json")
    for path in (folder / "files").iterdir():
        (puzzle,) = load(path)
        assert puzzle.with_placed(()) == expected.with_placed(()), path.name
        assert {each.normalized() for each in puzzle.placed} == {
            each.normalized() for each in expected.placed
        }


def test_a_quoted_board_keeps_its_columns():
    text = " AA\nBB\n\nA 3\nB 7\n\n1-2 3-4"
    assert parse(quoted(text, ">")) == parse(quoted(text)) == parse(text)
