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


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("33,51,24", "2I:33,2I:51:90,\n24"),
        TEXT + "\nSolved in 3 ms.\n",
        TEXT + "\ngame:\n┌───┐\n│ 3 │\n\nPieces:\n33 at (0,0)\n\nsolution:\n" + "└───┘\n" * 9000,
    ],
    ids=range(3),
)
def test_shapes_and_what_follows_the_sections(text):
    assert parse(text) == [EXAMPLE]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace("33", "3L:123"), "line 7: piece 3L:123 is not a domino"),
        (TEXT.replace("33", "5Z-:12345"), "piece 5Z-:12345 is not"),
        (TEXT.replace("constraints", "rules"), "line 9: cannot read the pieces"),
        (TEXT + "\nExactly 4", "line 14: cannot read this constraint"),
        (TEXT + "Exatcly 4 (0,0)", "line 13: cannot read this constraint"),
        (TEXT.replace("None", "{1}"), "line 10: Pips has no rule that .* values"),
        (TEXT.replace("AllSame None", "AllDifferent {1, 2}"), r"line 10: Pips has no rule .* \{1,2\}"),
        (TEXT + "Even (0,0)", "line 13: cannot read this constraint"),
        ("Exactly 4 {(0,0)}\n" + TEXT, "line 1: this constraint is above the board"),
        (TEXT.replace(",24", ",24, 33 at r1c1 r2c1"), "line 7: cannot read the pieces"),
    ],
    ids=range(10),
)
def test_what_may_matter_is_never_skipped(text, message):
    with pytest.raises(InvalidPuzzle, match=message):
        parse(text)
