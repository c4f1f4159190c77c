import pytest

from pips import InvalidPuzzle, InvalidRequest, Region
from pips.formats import parse, parse_placements, to_sectioned
from tests.support import EXAMPLE

TEXT = """// a comment
board:
###
###

pieces:
33,51,24

constraints:
AllSame None {(0,0),(0,1)}
Exactly 1 {(1,0)}
Exactly 11 {(2,0),(1,1),(2,1)}
"""


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.upper(),
        TEXT.replace(",", ", "),
        TEXT.replace("\n", "\r\n  "),
        TEXT.replace(":\n33", ": 33"),
    ],
    ids=range(5),
)
def test_points_are_column_then_row(text):
    assert parse(text) == [EXAMPLE]


def test_writing():
    assert to_sectioned(EXAMPLE) == TEXT.removeprefix("// a comment\n")
    with pytest.raises(InvalidRequest, match="placed"):
        to_sectioned(EXAMPLE.with_placed(parse_placements("3-3 at r1c1 r2c1")))


@pytest.mark.parametrize("value", ["3", "Some(3)"])
def test_all_same_with_a_value_fixes_each_cell(value):
    (puzzle,) = parse(TEXT.replace("None", value))
    assert puzzle.regions[:2] == (Region([(0, 0)], "sum", 3), Region([(1, 0)], "sum", 3))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{(1,0)}", "{(0,0)}", r"line 11: point \(0,0\).* already used"),
        ("{(1,0)}", "{(0,2)}", r"line 11: point \(0,2\).* off the board"),
        ("Exactly 1 ", "Exactly None ", "line 11: a sum region needs a target"),
        ("Exactly 1 ", "Roughly 1 ", "line 11: cannot read this constraint"),
        ("Exactly 1 ", "AllDifferent 1 ", "line 11: AllDifferent takes no number"),
        (",24", "", "line 7: 6 cells need 3 dominoes"),
        (",24", ",2", "line 7: cannot read the pieces"),
        ("###\n\n", "#x#\n\n", "line 4: this is not a row"),
        ("constraints:", "pieces:", "line 9: this section comes twice"),
    ],
)
def test_errors(old, new, message):
    with pytest.raises(InvalidPuzzle, match=message):
        parse(TEXT.replace(old, new))
