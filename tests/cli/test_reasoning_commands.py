"""`pips explain`, `pips hint` and `pips rate`."""

import csv
import io

import pytest

from tests.cli.running import run
from tests.reasoning.boards import NEEDS_A_WHAT_IF

PUZZLE = "ABC\nACC\n\nA =\nB 1\nC 11\n\n3-3 5-1 2-4\n"
UNSOLVABLE = PUZZLE.replace("2-4", "2-5")
WRONG = "2-4 at r1c1 r2c1"


def words(outcome):
    return " ".join(outcome.out.split())


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "=small.pips").write_text("A.\n\nA 1\n\n1-5\n")
    (tmp_path / "broken.pips").write_text(UNSOLVABLE)
    (tmp_path / "example.pips").write_text(PUZZLE)
    return tmp_path


def test_explain_numbers_its_steps_and_sums_up():
    outcome = run("explain", "-", stdin=PUZZLE)
    assert outcome.status == 0
    assert "1. Purple region A needs two equal halves" in words(outcome)
    assert words(outcome).endswith("Solved in 4 steps, with two free choices.")


def test_explain_prints_every_word_of_a_what_if():
    (line,) = run("explain", "-", "--json", stdin=NEEDS_A_WHAT_IF).lines
    printed = words(run("explain", "-", stdin=NEEDS_A_WHAT_IF))
    assert all(step["text"] in printed for step in line["steps"])


@pytest.mark.parametrize("command", ["explain", "hint", "rate"])
@pytest.mark.parametrize("form", [(), ("--json",)])
def test_exit_statuses(command, form):
    assert run(command, "-", *form, stdin=UNSOLVABLE).status == 1
    assert run(command, "-", *form, "--timeout", 0, stdin=PUZZLE).status == 3
    assert run(command, "-", *form, "--place", WRONG, stdin=PUZZLE).status == (command != "rate")


def test_a_weak_hint_keeps_the_move_back():
    where, why, move = (
        words(run("hint", "-", "--show", show, stdin=PUZZLE)) for show in ("where", "why", "move")
    )
    assert "Look at the purple = (region A)" in where
    assert "equal halves" not in where
    assert "equal halves" in why
    assert "3-3" not in why
    assert move.endswith("Place 3-3 at r1c1–r2c1.")


def test_the_idea_comes_between_where_and_why():
    printed = words(run("hint", "-", "--show", "idea", stdin=PUZZLE))
    assert "Enough to match: The purple = (region A) needs two equal halves" in printed
    assert printed.endswith("appears that often in the tray. For more, use --show why.")


def test_a_hint_can_stop_at_its_first_fact():
    board = "____B\n__C_B\n_DCCA\n_DDD\n\nA 1\nB <7\nC 6\nD <14\n\n0-3 1-6 5-1 1-5 1-3"
    (line,) = run("hint", "-", "--json", stdin=board).lines
    printed = words(run("hint", "-", "--show", "fact", stdin=board))
    assert line["fact"]
    assert printed.endswith(f"{line['fact']} For more, use --show why.")


def test_a_hint_can_be_asked_about_a_cell_or_a_domino():
    (line,) = run("hint", "-", "--json", "--about", "2-4", stdin=PUZZLE).lines
    assert (line["about"], sorted(line["place"][0]["pips"])) == ({"domino": [2, 4]}, [2, 4])
    assert run("hint", "-", "--about", "r9c9", stdin=PUZZLE).status == 2


def test_the_json_of_a_hint_is_the_same_at_any_strength():
    weak, strong = (
        run("hint", "-", "--json", "--show", show, stdin=PUZZLE).lines for show in ("where", "move")
    )
    assert weak == strong
    assert weak[0]["steps"][-1]["place"] == weak[0]["place"]


def test_rate_gives_a_grade_a_count_and_a_reason():
    printed = words(run("rate", "-", stdin=PUZZLE))
    assert "Easy: score" in printed
    assert "4 solutions 4 steps for 3 dominoes" in printed


def test_a_folder_gives_a_table_that_sorts_with_unrated_puzzles_last(folder):
    def names(*options):
        return [line.split()[0] for line in run("rate", folder, *options).out.splitlines()[1:]]

    assert names() == ["=small.pips", "broken.pips", "example.pips"]
    assert names("--sort", "score") == ["=small.pips", "example.pips", "broken.pips"]
    assert names("--reverse") == ["example.pips", "=small.pips", "broken.pips"]


def test_csv_has_the_counts_and_keeps_names_as_text(folder):
    outcome = run("rate", folder, "--csv")
    rows = [(row["name"], row["grade"], row["solutions"]) for row in csv.DictReader(io.StringIO(outcome.out))]
    assert rows == [("'=small.pips", "easy", "1"), ("broken.pips", "", "0"), ("example.pips", "easy", "4")]
    assert outcome.status == 1


def test_json_lines_are_never_reordered(folder):
    assert run("rate", folder, "--json", "--sort", "score").status == 2


def test_a_hint_shows_the_tray_that_its_argument_counts():
    assert "Tray before this move: [3|3] [5|1] [2|4]" in words(run("hint", "-", stdin=PUZZLE))
