import pytest

from pips import InvalidPuzzle
from pips.formats import csv_text, parse, to_csv
from tests.support import EXAMPLE

SHEET = "A,B,C\r\nA,C,C\r\n,,\r\nA,=,\r\nB,1,\r\nC,11,\r\n,,\r\n3-3,5-1,2-4\r\n"


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "text",
    [
        SHEET,
        "\ufeffsep=,\n" + SHEET,
        '"Pips: the small one",,\n,,\n' + SHEET,
        "".join(f",{line},\n" for line in SHEET.split()),
        "".join('"' + line.replace(",", '","') + '"\n' for line in SHEET.split()),
        SHEET.replace(",", ", "),
        SHEET.replace("A,=", "A,'=").replace("3-3", '="3-3"'),
        SHEET.replace("B,1,", "B,sum,1").replace("3-3,5-1,2-4", "3,3,\n5,1,\n2,4,"),
        SHEET.replace("A,=", "Region,Rule,\nA,=").replace("3-3", "Dominoes,,\n3-3"),
        "ABC,,\nACC,,\nA,equal,\nB,1,\nC,11,\n33,51,24",
    ],
    ids=range(10),
)
def test_sheets(text, delimiter):
    assert parse(text.replace(",", delimiter)) == [EXAMPLE]


def test_an_empty_line_is_no_row_where_empty_rows_are_written_out():
    assert parse(SHEET.replace("A,B,C\r\n", "A,B,C\r\n\r\n  \r\n")) == [EXAMPLE]
    assert parse(".,.\n,\n.,.\n,\n1-2,3-4")[0].cells == [(0, 0), (0, 1), (2, 0), (2, 1)]


def test_an_empty_row_that_spoils_the_board_is_named():
    with pytest.raises(InvalidPuzzle, match="line 3: the blank line above this row cuts the board"):
        parse(SHEET.replace("A,B,C\r\nA,C,C", "A,A,B\r\n,,\r\nC,C,C"))


def test_an_empty_field_is_a_hole():
    assert parse(",.,.\n.,,.\n,,\n1-2,3-4,")[0].cells == [(0, 1), (0, 2), (1, 0), (1, 2)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("3-3", "03/03/2025", "line 8: this looks like a date"), ("A,=", "A,#NAME?", "line 4: .* formula")],
)
def test_what_a_spreadsheet_has_mangled(old, new, message):
    with pytest.raises(InvalidPuzzle, match=message):
        parse(SHEET.replace(old, new))


def test_nothing_written_is_a_formula_or_a_date():
    assert not set(to_csv(EXAMPLE)) & set("=-+@")
    assert [csv_text(name) for name in ("=1+1", " @a", "-2", "plain")] == ["'=1+1", " '@a", "'-2", "plain"]
