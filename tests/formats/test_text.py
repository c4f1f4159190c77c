"""The text format, as people type it."""

import pytest

from pips import InvalidPuzzle, LimitExceeded, Placement, Region
from pips.formats import decode, parse, parse_placements
from tests.support import EXAMPLE

BOARD, RULES, TRAY = "ABC\nACC", "A =\nB 1\nC 11", "3-3 5-1 2-4"
PLACED = Placement(((1, 1), (0, 1)), (5, 1))


def typed(board=BOARD, rules=RULES, tray=TRAY):
    return f"{board}\n\n{rules}\n\n{tray}\n"


def only(text):
    (puzzle,) = parse(text)
    return puzzle


@pytest.mark.parametrize(
    "board",
    [
        "A B C\nA C C",
        "A  B  C\nA  C  C",
        "A   B   C\nA   C   C",
        "A B  C\nA C C",
        "A\tB\tC\nA\tC\tC",
        "\tABC\n\tACC",
        "    ABC\n    ACC",
        "A\u00a0B\u00a0C\nA\u00a0C\u00a0C",
        "abc\nacc",
        "Abc\nAcc",
        "ＡＢＣ\nＡＣＣ",
        "ABC  # top\n# between\nACC // bottom",
        "\x1b[31mABC\x1b[0m\nACC",
    ],
)
def test_boards(board):
    assert only(typed(board)) == EXAMPLE


@pytest.mark.parametrize(
    "title",
    [
        "Sunday\n",
        "Sunday\n\n",
        "Cab\n\n",
        "PIPS\n",
        "Pips 123\n\n",
        "2025-10-14\n",
        "10/14\n\n",
        "14 October\n",
        "Hard 14\n",
        "Pips hard, 14 October\nby a friend\n\n",
        "Today's puzzle\n=====\n",
        "Pips #431 Hard 🔴\n",
        "日曜日のパズル\n\n",
        "Board:\n",
        "```text\n",
    ],
)
def test_titles(title):
    assert only(title + typed()) == EXAMPLE


@pytest.mark.parametrize(
    "text",
    [
        f"{BOARD}\n{RULES}\n{TRAY}",
        f"{TRAY}\n\n{BOARD}\n\n{RULES}",
        f"{RULES}\n\n{BOARD}\n\n{TRAY}",
        f"{BOARD}\n\n{TRAY}\n\n{RULES}",
        f"Grid:\n{BOARD}\nRules:\n{RULES}\nDominoes: {TRAY}",
        f"[board]\n{BOARD}\n[regions]\n{RULES}\n[tray]\n{TRAY}",
        f"Board\n{BOARD}\n\nRules\n{RULES}\n\nTray {TRAY}",
        f"{BOARD}\n---\n{RULES}\n---\n{TRAY}\n---\n",
        typed() + "\nSent from my phone\n",
        typed() + "\nStuck on this. Should A be even?\n",
        typed().replace("\n", "\n\n"),
        typed().replace("\n", "\r"),
        typed().replace("\n", "\u2028"),
        typed(rules="A =, B 1, C 11"),
        typed(rules="A= B1 C11"),
        typed(rules="A (Purple): =\nB 1 (1 cell)\nC (3 cells) 11"),
        typed(rules="- Region A: all equal\n- Region B: sum 1\n- Region C: sum 11."),
        typed("123\n133", "1 =\n2 1\n3 11"),
        "1 2 3\n1 3 3\n1 =\n2 1\n3 11\n3 3\n5 1\n2 4",
        typed("red B2 blue\nred blue blue", "red =\nB2 1\nblue 11"),
        typed("A1 B  C\nA1 C  C", "a1 =\nB 1\nC 11"),
        typed("aAC\naCC", "a =\nA 1\nC 11"),
    ],
)
def test_layouts(text):
    assert only(text) == EXAMPLE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(encoding):
    assert only(("Café\r\n" + typed(tray="3–3 5–1 2–4")).encode(encoding)) == EXAMPLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", [typed(rules="A≠\nB 1\nC 11"), "\x1b[1m" + typed(), typed(tray="🁉 🁕 🁵")])
@pytest.mark.parametrize("end", ["", "\n"])
def test_signs_do_not_change_the_encoding(text, end, encoding):
    assert only((text + end).encode(encoding)) == only(text)


@pytest.mark.parametrize("text", ["", "🁣🁤", "A≠", "×", "é"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-be"])
def test_unicode_is_never_taken_for_a_code_page(text, encoding):
    assert decode(text.encode()) == decode(f"\ufeff{text}".encode(encoding)) == text


def test_utf_16_without_its_mark_is_refused():
    with pytest.raises(InvalidPuzzle, match="saved as UTF-8"):
        parse(typed().encode("utf-16-le"))


@pytest.mark.parametrize(
    ("title", "encoding"), [("일요일", "euc_kr"), ("Rätsel ü", "cp850"), ("Игра", "cp1251")]
)
def test_a_title_in_another_code_page_does_no_harm(title, encoding):
    assert only(f"# {title}\n{typed()}".encode(encoding)) == EXAMPLE


@pytest.mark.parametrize(
    ("spellings", "rule", "target"),
    [
        (
            "C 7|C: 7|C=7|C = 7|C - 7|C sum 7|c Sum = 7|C sums to 7|C equals 7|C 7.0|C (7)|C total: 7",
            "sum",
            7,
        ),
        ("C <7|C<7|C < 7|C less than 7|C under 7|C <= 6|C ≤6|C at most 6|C sum < 7|C = <7", "less", 7),
        ("C >7|C greater than 7|C more than 7|C over 7|C >=8|C ≥ 8|C at least 8", "greater", 7),
        ("C =|C==|C: =|C equal|C EQUALS|C all the same|C must be equal|C = equal|C '='", "equals", 0),
        ("C !=|C ≠|C =/=|C <>|C not equal|C all different|C unequal|C distinct", "unequal", 0),
        ("C empty|C none|C any|C no rule", "empty", 0),
    ],
)
def test_rules(spellings, rule, target):
    for spelling in spellings.split("|"):
        region = only(typed(rules=f"A =\nB 1\n{spelling}")).regions[2]
        assert (region.rule, region.target) == (rule, target), spelling


@pytest.mark.parametrize(
    "tray",
    [
        "33 51 24",
        "33,51,24",
        "3|3 5|1 2|4",
        "3/3; 5/1; 2/4",
        "3:3 5:1 2:4",
        "3,3 5,1 2,4",
        "3 3, 5 1, 2 4",
        "(3, 3), (5, 1), (2, 4)",
        "[[3,3],[5,1],[2,4]]",
        "[3|3][5|1][2|4]",
        "3 - 3, 5 — 1 and 2 − 4.",
        "3x3 5×1 2x4",
        "1. 3-3\n2. 5-1\n3. 2-4",
        "- 3-3\n- 5-1\n- 2-4",
        "double three, five-one, two-four",
        "🁉 🁕 🁵",
    ],
)
def test_trays(tray):
    assert only(typed(tray=tray)) == EXAMPLE


@pytest.mark.parametrize(
    "tray",
    ["3-3 5-1 at r2c2 r1c2 2-4", "3-3, [5|1] @ R2C2-R1C2, 2-4", f"{TRAY}\nplaced: 5-1 at r2c2 r1c2"],
)
def test_placed_dominoes(tray):
    assert only(typed(tray=tray)) == EXAMPLE.with_placed([PLACED])


def test_a_placement_above_the_board_is_kept():
    assert only(f"Placed: 5-1 at r2c2 r1c2\n\n{typed()}") == EXAMPLE.with_placed([PLACED])


def test_a_blank_row_that_is_written_out_stands_even_if_no_tiling_fits():
    assert only(typed("AAB\n_\nCCC")).cells[-1] == (2, 2)


def test_placements_alone():
    assert parse_placements("5–1 at r2c2 r1c2; 33 r1c1 r2c1") == [PLACED, (((0, 0), (1, 0)), (3, 3))]
    for bad in ("5-1", "", "5-1 at r2c2", "5-1 at r0c1 r1c1"):
        with pytest.raises(InvalidPuzzle):
            parse_placements(bad)


@pytest.mark.parametrize(
    ("board", "cells"),
    [
        ("..\n\n..", [(0, 0), (0, 1), (2, 0), (2, 1)]),
        ("._.\n._.", [(0, 0), (0, 2), (1, 0), (1, 2)]),
        (". .\n. .", [(0, 0), (0, 1), (1, 0), (1, 1)]),
        (".   .\n.   .", [(0, 0), (0, 2), (1, 0), (1, 2)]),
        ("..  ..", [(0, 0), (0, 1), (0, 4), (0, 5)]),
        ("  . .\n. .", [(0, 1), (0, 2), (1, 0), (1, 1)]),
        ("_\n_….", [(1, 1), (1, 2), (1, 3), (1, 4)]),
    ],
)
def test_where_cells_stand(board, cells):
    assert only(f"{board}\n\n1-2 3-4").regions == tuple(Region([cell]) for cell in cells)


def test_long_names_that_line_up_may_leave_holes_blank():
    puzzle = only("   A1 A1\nB  B\n\nA1 3\nB 7\n\n1-2 3-4")
    assert [region.cells for region in puzzle.regions] == [((0, 1), (0, 2)), ((1, 0), (1, 1))]


def test_a_tray_that_starts_like_a_row_of_digits():
    assert only("11\n..\n..\n..\n1 2\n11 23 45 66").dominoes == ((1, 1), (2, 3), (4, 5), (6, 6))


def test_regions_keep_their_names():
    assert only(typed("xyz\nxzz", "X =\nY 1\nZ 11")).region_names() == ["x", "y", "z"]


def test_several_puzzles():
    puzzles = parse(f"# name: one\n{typed()}\n---\n{typed()}", "file")
    assert puzzles == [EXAMPLE, EXAMPLE]
    assert [puzzle.name for puzzle in puzzles] == ["one", "file"]


@pytest.mark.parametrize(
    ("text", "line", "cause", "fix"),
    [
        (typed(rules="A =\nC 11"), 1, "region B has no rule", "'B empty'"),
        ("Sunday\n\n" + typed(rules="A =\nC 11"), 3, "region B has no rule", "'B empty'"),
        (typed("FF\n" + BOARD), 1, "region F has no rule", "'F empty'"),
        (typed(rules=RULES + "\nD 4"), 7, "there is no D on the board", "remove its rule"),
        (typed(rules=RULES + "\nB 4"), 7, "already has a rule, on line 5", "---"),
        (typed(rules="A =\nB sum\nC 11"), 5, "needs a target", "B sum 4"),
        (typed(rules="A eqal\nB 1\nC 11"), 4, "cannot read the rule for A", "<4"),
        (typed(rules="A != 3\nB 1\nC 11"), 4, "cannot read the rule for A", "<4"),
        (typed(rules="A =\nB 1.5\nC 11"), 5, "cannot read the rule for B", "<4"),
        (typed(rules="A =\nB 1,000\nC 11"), 5, "cannot read the rule for B", "<4"),
        (typed(rules="A =\nB 1\nC (3 boxes) 11"), 6, "cannot read the rule for C", "<4"),
        (typed(rules="A =\nB 1\nC 11 (or less)"), 6, "cannot read the rule for C", "<4"),
        (typed(rules="A =\nB 1\nC 1 1"), 6, "cannot read the rule for C", "<4"),
        (typed(tray="3-3 5-7 2-4"), 8, "has a 7", "Count its pips"),
        (typed(tray="3-3 5-1"), 8, "6 cells need 3 dominoes, but the tray has 2", "Check the tray"),
        (typed(tray="3-3 5-1 2"), 8, "cannot read the tray from '2'", "3-5"),
        (typed(tray="3-3 5 1-2 4"), 8, "cannot read the tray", "3-5"),
        (typed(tray=""), 6, "the tray is missing", "list the dominoes"),
        (typed(tray="3-Mar 1-May 4-Feb"), 8, "looks like a date", "[4|4]"),
        (typed(tray="3-3 2-4 5-1 at r1c1 r2c2"), 8, "do not touch", "r1c1"),
        (typed(tray="3-3 2-4 5-1 at r0c1 r1c1"), 8, "count from 1", "r1c1"),
        (typed("ABC\nA*C"), 2, "'*' cannot stand on the board", "a dot"),
        (typed("AB-\nAC-"), 1, "'-' cannot stand on the board", "a dot"),
        (typed("A,B,?\nA,C,C"), 1, "'?' cannot stand on the board", "a dot"),
        ("2x3\n" + typed("0 1 *\n0 2 2", "0: =\n1: 1\n2: >3"), 2, "'*' cannot stand on the board", "a dot"),
        (typed("AAB\n\nCCC"), 3, "parts that dominoes cannot cover", "Remove the blank line"),
        ("B: 4\n\n" + typed(), 1, "already has a rule, on line 7", "own name"),
        ("I have put 5-1 at r2c2 r1c2\n" + typed(), 1, "not a row of the board", "Start a remark with #"),
        (typed(rules=RULES + "\nAlso, A must be even"), 7, "not a row of the board", "Start a remark with #"),
        (typed("ABC\n\nACC"), 3, "cuts region A in two", "Remove the blank line"),
        (typed("aBA\naBB", "A =\nB 1"), 4, "could be for A or a", "give each a rule"),
        (typed("A1 B C\n  A1 C", "A1 =\nB 1\nC 11"), 2, "do not line up", "Write _"),
        ("what?!", 1, "there is no board", "a letter or digit"),
    ],
)
def test_an_error_gives_the_line_shows_it_and_suggests_a_fix(text, line, cause, fix):
    with pytest.raises(InvalidPuzzle) as caught:
        parse(text, "mine.pips")
    first, shown, *advice = str(caught.value).split("\n")
    assert first.startswith(f"mine.pips: line {line}: ")
    assert cause in first
    assert shown.strip() == text.split("\n")[line - 1].strip()
    assert fix in advice[0]


def test_an_error_names_a_row_that_was_taken_as_a_title():
    with pytest.raises(InvalidPuzzle, match="Line 1 was taken as a title or remark: Top: ABC"):
        parse(typed("Top: ABC\nACC"))


@pytest.mark.parametrize("text", [typed(rules="A =\nB 1\n\x07C <"), typed(tray="3-3 \x1b]0;x\x07")])
def test_an_error_holds_nothing_that_a_terminal_would_obey(text):
    with pytest.raises(InvalidPuzzle) as caught:
        parse(text.replace("\x07", "\x9b"))
    assert str(caught.value).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("." * 66 + "\n\n1-1", "64 rows and columns"),
        ("." * 5000 + "\n\n1-1", "64 rows and columns"),
        (".\n" * 300 + "\n1-1", "64 rows and columns"),
        (("." * 30 + "\n") * 30 + "\n1-1", "400"),
        (typed(rules="A =\nB 1\nC 99999999999"), "1,000,000,000"),
        (typed(tray="1-1\n" * 20_000), "32,768"),
        ("\n" * 100_000 + typed(), "32,768"),
    ],
    ids=range(7),
)
def test_limits_are_named(text, limit):
    with pytest.raises(LimitExceeded, match=limit):
        parse(text)


@pytest.mark.parametrize(
    "board", ["Board: ABC\n       ACC", "Board: ABC\nACC", "  Grid: ABC\n  ACC", "Board: A B C\n       A C C"]
)
def test_a_heading_may_share_the_first_row(board):
    assert only(typed(board)) == EXAMPLE


def test_uneven_spacing_between_one_cell_regions():
    assert only("A B\nC  .\nA 1\nB 2\nC 3\n12 34") == only("AB\nC.\nA 1\nB 2\nC 3\n12 34")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (typed("A A B B\n     C C"), "line 2: the columns do not line up"),
        (typed("A A B B\n   C C"), "line 2: the columns do not line up"),
        (typed("A A B B\nC    C"), "line 2: the columns do not line up"),
        (typed("A B C\nA CC"), "line 2: this row is not spaced like the others"),
        (typed(rules="A =\nB => 1\nC 11"), "line 5: => may be an arrow"),
        (typed(rules="A = B = 6\nC 11"), "line 4: cannot read the rule for A"),
        (typed(tray="3-3 5-1 x2"), "line 8: cannot read the tray from 'x2'"),
    ],
)
def test_what_could_mean_two_things_is_refused(text, message):
    with pytest.raises(InvalidPuzzle, match=message):
        parse(text)
