import os
import subprocess
import sys
from itertools import count as counting

import pytest

from pips import InvalidRequest, OutOfTime, Rule
from pips.formats import from_json, parse, to_text
from pips.generator import generate, generate_many, generate_rated
from pips.generator.shapes import checked_shape
from pips.puzzle import islands
from pips.reasoning import GRADES, rate
from pips.search import count, solve
from pips.service.generating import sheet
from tests.generator.promises import keeps_its_promises


def assert_well_made(puzzle):
    assert count(puzzle) == 1
    assert len({frozenset(domino) for domino in puzzle.dominoes}) == len(puzzle.dominoes)
    assert all(len(islands(region.cells)) == 1 for region in puzzle.regions)
    given = sum(region.rule is Rule.SUM and len(region.cells) == 1 for region in puzzle.regions)
    assert given <= 0.35 * len(puzzle.cells)
    assert not puzzle.placed


@pytest.mark.parametrize("grade", GRADES)
def test_each_grade_keeps_its_promises(grade):
    for made in generate_many(3 if grade == "expert" else 8, grade, seed=1):
        assert_well_made(made.puzzle)
        assert keeps_its_promises(made.puzzle, grade)
        assert (made.grade, made.score) == (grade, rate(made.puzzle).score)
        assert made.solution == solve(made.puzzle)


@pytest.mark.parametrize("dominoes", [3, 4, 9, 17, 28])
def test_any_size_can_be_had(dominoes):
    made = generate_rated(dominoes=dominoes, seed=1, timeout=None)
    assert len(made.puzzle.dominoes) == dominoes
    assert_well_made(made.puzzle)
    assert keeps_its_promises(made.puzzle, made.grade)


@pytest.mark.parametrize(("grade", "dominoes"), [("easy", 7), ("medium", 4), ("hard", 6), ("expert", 10)])
def test_a_grade_at_an_unusual_size(grade, dominoes):
    puzzle = generate(grade, dominoes=dominoes, seed=1)
    assert len(puzzle.dominoes) == dominoes
    assert keeps_its_promises(puzzle, grade)


@pytest.mark.parametrize("shape", ["####/#..#/####", "####/####/####/####", "##.##/##.##", "##.##.##"])
def test_a_given_shape_is_kept(shape):
    puzzle = generate(shape=shape, seed=1)
    assert puzzle.cells == checked_shape(shape)
    assert_well_made(puzzle)


def test_the_tray_does_not_follow_the_board():
    solutions = [made.solution for made in generate_many(10, "medium", seed=2)]
    assert not any(list(solution) == sorted(solution) for solution in solutions)
    forwards = [placement == placement.normalized() for solution in solutions for placement in solution]
    assert 0.25 < sum(forwards) / len(forwards) < 0.75


def test_a_puzzle_is_made_again_by_its_own_seed():
    for made in [generate_rated("easy"), *generate_many(3, "easy", seed=5)]:
        assert generate("easy", seed=made.seed) == made.puzzle


def test_different_seeds_give_different_puzzles():
    assert len({made.puzzle for seed in (-1, 0, 1) for made in generate_many(5, "easy", seed=seed)}) == 15


def test_the_number_of_cores_makes_no_difference():
    assert list(generate_many(20, "easy", seed=3, workers=2)) == list(generate_many(20, "easy", seed=3))


def test_the_speed_of_the_machine_makes_no_difference(monkeypatch):
    expected = generate("medium", seed=4)
    monkeypatch.setattr("pips.search.deadline.monotonic", counting(step=100).__next__)
    assert generate("medium", seed=4, timeout=10**6) == expected


def test_another_process_makes_the_same_puzzle():
    script = "import pips; print(pips.generate('hard', seed=6).regions)"
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", script], env=environment)
    assert printed.decode().strip() == str(generate("hard", seed=6).regions)


def test_a_new_puzzle_survives_json_and_text():
    made = generate_rated("medium", seed=7)
    assert from_json(made.to_json()) == made.puzzle == parse(to_text(made.puzzle))[0]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"grade": "expert", "dominoes": 3}, "too few for the grade expert.*ask for easy or medium"),
        ({"grade": "easy", "dominoes": 28}, "too many for the grade easy.*ask for hard or expert"),
        ({"grade": "expert", "shape": "###/###"}, "too few"),
        ({"grade": "fiendish"}, "unknown grade 'fiendish'; use one of easy, medium, hard, expert"),
        ({"dominoes": 2}, "3 to 28"),
        ({"dominoes": 29}, "3 to 28"),
        ({"dominoes": "5"}, "3 to 28"),
        ({"dominoes": 4, "shape": "###/###"}, "take 3 dominoes, not 4"),
        ({"seed": "abc"}, "seed must be a whole number"),
        ({"timeout": -1}, "timeout"),
        ({"timeout": "3"}, "timeout"),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(options, reason):
    with pytest.raises(InvalidRequest, match=reason):
        generate(**options)


def test_a_batch_is_refused_before_it_is_read():
    with pytest.raises(InvalidRequest, match="count must be"):
        generate_many(0)


def test_one_worker_needs_no_threads_or_processes():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['multiprocessing', 'threading', 'subprocess']))\n"
        "from pips.generator import generate_many; print(len(list(generate_many(2, 'easy'))))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"2"


@pytest.mark.parametrize("workers", [1, 2])
def test_a_hopeless_request_ends_at_the_time_limit(workers):
    with pytest.raises(OutOfTime, match=r"no expert puzzle of 6 dominoes on this shape in 0\.2 s"):
        list(generate_many(2, "expert", shape="##.##.##.##.##.##", seed=1, timeout=0.2, workers=workers))


def test_the_time_limit_of_a_sheet_is_for_all_its_puzzles(monkeypatch):
    made, limits = generate_rated("easy", seed=1), []
    monkeypatch.setattr("pips.search.deadline.monotonic", lambda: 4 * len(limits))
    monkeypatch.setattr(
        "pips.service.generating.generate_rated", lambda *_, timeout, **__: limits.append(timeout) or made
    )
    with pytest.raises(OutOfTime):
        sheet(count=6, timeout=10)
    assert limits == [10, 6, 2]
