import json

import pytest

from pips import InvalidPuzzle, InvalidRequest, LimitExceeded, Puzzle
from pips.formats import MissingLevel, MissingTray, from_json, load, parse, read_content, to_json
from pips.limits import MAX_FILE_BYTES, MAX_NESTING, MAX_PUZZLE_BYTES
from tests.support import EXAMPLE, SHARED, needs_shared, real_puzzles

DATA = to_json(EXAMPLE)
LINE = json.dumps(DATA)
PRETTY = json.dumps(DATA, indent=2)
NULL = {"id": 0, "dominoes": None, "regions": None}


def changed(**fields):
    return json.dumps(DATA | fields)


def with_region(**fields):
    return changed(regions=[DATA["regions"][0] | fields, *DATA["regions"][1:]])


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (LINE, 1),
        (PRETTY, 1),
        (f"[{LINE}, {LINE}]", 2),
        (f"[\n{LINE},\n{LINE}\n]", 2),
        (f"\n{LINE}\r\n\r\n{LINE}", 2),
        (f"{PRETTY}\n{PRETTY}", 2),
        (f"{LINE}\n\ufeff{LINE}", 2),
        (f"```json\n{PRETTY}\n```", 1),
        (f"// saved\n{LINE}\n# next\n{LINE}", 2),
        (
            LINE.replace("11", '" 11"')
            .replace("5", "5.0")
            .replace("sum", "SUM")
            .replace("regions", "Regions"),
            1,
        ),
        (changed(padding="x" * 100_000, placed=None), 1),
    ],
    ids=range(11),
)
def test_shapes(text, number):
    assert parse(text) == [EXAMPLE] * number


def test_names():
    assert parse(LINE, "a.json")[0].name == "a.json"
    assert parse(changed(id=0, name="other"), "a.json")[0].name == "0"
    assert parse(changed(name="mine"), "a.json")[0].name == "mine"
    day = {"printDate": "2025-10-14", "hard": DATA | {"id": 7}}
    assert parse(json.dumps(day), "a.json")[0].name == "2025-10-14/hard"
    assert parse(json.dumps({"easy": DATA}), "2025-01-02.json")[0].name == "2025-01-02/easy"


def test_a_null_level_is_left_out_unless_it_is_all_there_is():
    day = json.dumps({"easy": DATA, "medium": NULL, "hard": DATA})
    assert parse(day) == [EXAMPLE, EXAMPLE]
    assert [type(entry.content) for entry in read_content(day)] == [Puzzle, MissingLevel, Puzzle]
    with pytest.raises(MissingLevel):
        parse(json.dumps({"easy": NULL}))


@pytest.mark.parametrize("bad", ["{oops", LINE[:40], "[]", "7", changed(dominoes=[])])
@pytest.mark.parametrize("position", [0, 1, 2])
def test_a_bad_line_spoils_only_itself(bad, position):
    lines = [LINE, LINE]
    lines.insert(position, bad)
    good = [isinstance(entry.content, Puzzle) for entry in read_content("\n".join(lines))]
    assert good == [index != position for index in range(3)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed(dominoes=[[1, 1]]), "6 cells need 3 dominoes, but the tray has 1"),
        (changed(dominoes=[[3, 3], [5, 7], [2, 4]]), "domino 5-7 has a 7"),
        (changed(dominoes=[[3, 3], [5, True], [2, 4]]), "two whole numbers"),
        (changed(dominoes=[[3, 3], [5, 1.5], [2, 4]]), "two whole numbers"),
        (changed(dominoes="33"), '"dominoes" must be a list'),
        (with_region(type="sum"), "region 1: a sum region needs a target"),
        (with_region(type=["sum"]), 'region 1: "type" must be a word'),
        (with_region(indices=[[0, 0], [0, 1]]), "r1c2 is in two regions"),
        (changed(placed=[{"cells": [[0, 0]], "pips": [3, 3]}]), 'placement 1: "cells" must hold two'),
        (f"[{LINE}, {{}}]", 'a.json, puzzle 2: a puzzle needs "dominoes"'),
        (f"{LINE}\n\n{{}}", "a.json, line 3: "),
        (json.dumps({"hard": DATA | {"regions": 3}}), 'hard: "regions" must be a list'),
        ('{\n"dominoes": [1, 2,]}', "line 2, column 19: this is not valid JSON"),
        ("{'dominoes': []}", "straight double quotes"),
        (PRETTY[:50], "stops too soon"),
        (f"[{LINE} {LINE}]", "expecting ','"),
        ("[]", "no puzzle in it"),
        (" \n", "no puzzle in it"),
        (b"PK\x03\x04", "save the sheet as CSV"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"),
    ],
    ids=range(20),
)
def test_an_error_names_the_file_the_place_and_the_cause(text, message):
    with pytest.raises(InvalidPuzzle, match=r"^a\.json") as caught:
        parse(text, "a.json")
    assert message in str(caught.value)


POSITION = [{"cells": [[1, 1], [0, 1]], "pips": [5, 1]}]
PLAYED = changed(placed=POSITION)


@pytest.mark.parametrize(
    ("ours", "typed"),
    [
        *(("placed", typed) for typed in ("placements", "Placement", "palced", "played", "placedDominoes")),
        ("dominoes", "Dominos"),
        ("regions", "region"),
        ("indices", "indexes"),
        ("type", "tpye"),
        ("target", "traget"),
        ("cells", "cell"),
        ("pips", "pip"),
    ],
)
@pytest.mark.parametrize("around", ["{}", '{{"data": [{}]}}', '{{"hard": {}}}'])
def test_a_misspelt_key_is_named(ours, typed, around):
    with pytest.raises(InvalidPuzzle, match=f'"{typed}" looks like a misspelling of "{ours}"') as caught:
        parse(around.format(PLAYED.replace(f'"{ours}"', f'"{typed}"')))
    assert not isinstance(caught.value, MissingTray)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"easy": DATA, "meduim": DATA}, '"meduim" looks like a misspelling of "medium"'),
        ({"a": DATA, "b": {"dominos": [], "regoins": []}}, 'b: the key "dominos"'),
        ({"puzzle": DATA, "placed": POSITION}, '"placed" is outside the puzzle'),
        ({"puzzle": DATA, "placements": POSITION}, '"placements" is outside the puzzle'),
        (json.loads(with_region(target=3)), 'region 1: the rule "equals" takes no target'),
    ],
)
def test_no_part_of_a_puzzle_is_dropped(data, message):
    with pytest.raises(InvalidPuzzle, match=message):
        parse(json.dumps(data))


def test_other_keys_are_ignored():
    assert parse(changed(solution=POSITION, played=True, player="me", place="home", notes=[1])) == [EXAMPLE]
    assert parse(with_region(target=0, colour="teal", start=1)) == [EXAMPLE]


def test_nesting_is_allowed_up_to_the_limit():
    def nested(depth):
        return LINE[:-1] + ', "x": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    assert parse(nested(MAX_NESTING)) == [EXAMPLE]
    for depth in (MAX_NESTING + 1, 100_000):
        with pytest.raises(LimitExceeded, match="nested"):
            parse(nested(depth))


def test_sizes_past_the_limits(tmp_path):
    with pytest.raises(LimitExceeded, match="1 MB"):
        parse(changed(padding="x" * MAX_PUZZLE_BYTES))
    with pytest.raises(LimitExceeded, match="digits"):
        parse(LINE.replace("11", "1" * 5000))
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(LimitExceeded, match=r"huge\.json: .* 64 MB"):
        load(tmp_path / "huge.json")


def test_a_list_may_be_longer_than_one_puzzle_may():
    number = MAX_PUZZLE_BYTES // 10_000 + 10
    assert parse(f"[{','.join([changed(padding='x' * 10_000)] * number)}]") == [EXAMPLE] * number


def test_folders_are_read_in_order_of_name(tmp_path):
    for name in ("b.json", "a.TXT", "sub/c.pips", ".hidden.json", ".git/d.json", "notes.md"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(LINE)
    assert [puzzle.name for puzzle in load(tmp_path)] == ["a.TXT", "b.json", "c.pips"]


def test_what_cannot_be_opened(tmp_path):
    for path, message in (
        (tmp_path / "no.json", "no such file"),
        (tmp_path, "no puzzle files"),
        ("a\0b", "null"),
    ):
        with pytest.raises(InvalidRequest, match=message):
            load(path)
    with pytest.raises(InvalidRequest):
        parse(DATA)
    with pytest.raises(InvalidPuzzle):
        from_json([])


@needs_shared
def test_the_real_days():
    loaded = load(SHARED / "nyt" / "days")
    assert loaded == real_puzzles()
    assert [puzzle.name for puzzle in loaded] == [puzzle.name for puzzle in real_puzzles()]
