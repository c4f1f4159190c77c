import json
from random import Random

import pytest

import pips
from tests.boards.planted import disguised
from tests.outside import published_counts
from tests.support import SHARED, needs_shared, plain_puzzle, real_levels, real_puzzles

pytestmark = needs_shared


def json_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_verifier_accepts_every_published_solution():
    published = [(puzzle, real_levels()[puzzle.name].get("solution")) for puzzle in real_puzzles()]
    published = [(puzzle, places) for puzzle, places in published if places]
    assert len(published) > 400
    for puzzle, places in published:
        placements = [
            pips.Placement((tuple(first), tuple(second)), domino)
            for (first, second), domino in zip(places, puzzle.dominoes, strict=True)
        ]
        assert pips.find_fault(puzzle, placements) is None, puzzle.name


def test_every_real_puzzle_is_solved():
    assert len(real_puzzles()) == 669
    for puzzle in real_puzzles():
        assert pips.is_solution(puzzle, pips.solve(puzzle)), puzzle.name


def test_every_count_matches_however_the_board_is_turned():
    random = Random(1)
    assert {puzzle.name: pips.count(puzzle) for puzzle in real_puzzles()} == published_counts()
    assert {
        puzzle.name: pips.count(disguised(puzzle, random)) for puzzle in real_puzzles()
    } == published_counts()


def test_listings_agree_with_the_counts_of_solutions_and_grids():
    counts = published_counts()
    for puzzle in real_puzzles():
        if counts[puzzle.name] < 2000:
            listed = list(pips.solutions(puzzle))
            assert len(listed) == len(set(listed)) == counts[puzzle.name], puzzle.name
            grids = {frozenset(solution.grid.items()) for solution in listed}
            assert pips.count(puzzle, grids=True) == len(grids), puzzle.name


@pytest.mark.parametrize("strategy", ["row-scan", "mrv"])
def test_the_classic_searches_solve_the_easy_puzzles(strategy):
    for puzzle in real_puzzles():
        if puzzle.name.endswith("easy"):
            assert pips.is_solution(puzzle, pips.solve(puzzle, strategy=strategy)), puzzle.name


def test_cases_that_other_solvers_got_wrong():
    for case in json_lines(SHARED / "cases" / "tricky.jsonl"):
        puzzle, expected = plain_puzzle(case), case["expected"]
        assert (pips.solve(puzzle, max_nodes=1000) is not None) == (expected["solutions"] > 0), case["id"]
        assert pips.count(puzzle, max_nodes=10_000) == expected["solutions"], case["id"]
        if "grids" in expected:
            assert pips.count(puzzle, grids=True) == expected["grids"], case["id"]


@pytest.mark.parametrize("size", ["016", "024", "032", "050", "100"])
def test_large_boards(size):
    for board in json_lines(SHARED / "boards" / f"planted-{size}.jsonl"):
        puzzle = plain_puzzle(board)
        assert pips.is_solution(puzzle, pips.solve(puzzle, max_nodes=20_000)), board["id"]
