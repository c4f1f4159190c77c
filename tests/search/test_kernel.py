import json
import pickle
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import copy
from dataclasses import replace
from itertools import combinations, islice
from math import factorial
from pathlib import Path
from random import Random

import pytest

import pips
from pips import Placement, Puzzle, Region
from pips.search import search, searches
from pips.search.deadline import Deadline
from pips.search.kernel.engine import engine_for
from tests.boards.planted import planted
from tests.support import EXAMPLE, ROOT

NON_DOUBLES = list(combinations(range(7), 2))
ENDLESS = planted(100, Random(1))  # quick to solve, hopeless to count


def rectangle(rows, columns):
    return [(row, column) for row in range(rows) for column in range(columns)]


def test_the_largest_board_in_the_far_corner():
    cells = [(row + 44, column + 44) for row, column in rectangle(20, 20)]
    puzzle = Puzzle(
        (NON_DOUBLES * 10)[:200], [Region(cells[at : at + 2], "unequal") for at in range(0, 400, 2)]
    )
    assert pips.is_solution(puzzle, pips.solve(puzzle))


def test_a_large_board_with_rules():
    puzzle = planted(200, Random(2))
    assert pips.is_solution(puzzle, pips.solve(puzzle, max_nodes=50_000))


def test_an_untileable_board_is_refused_at_the_root():
    # Dark and light are balanced, but two cells on the top edge share one neighbour, as do two below.
    cells = {(row + 2, column + 1) for row, column in rectangle(8, 8)}
    cells |= {(1, 2), (0, 2), (0, 1), (0, 3), (10, 2), (11, 2), (11, 1), (11, 3)}
    result = search(Puzzle((NON_DOUBLES * 2)[:36], [Region(cells)]))
    assert (result.status, result.nodes) == ("unsolvable", 1)


def test_counts_far_beyond_64_bits():
    # A board two cells wide has a Fibonacci number of tilings.
    shorter, tilings = 1, 1
    for _ in range(62):
        shorter, tilings = tilings, shorter + tilings
    puzzle = Puzzle(NON_DOUBLES * 3, [Region(rectangle(2, 63))])
    expected = tilings * factorial(63) // factorial(3) ** 21 * 2**63
    assert pips.count(puzzle) == expected
    assert pips.count(puzzle, limit=10**9) == 10**9
    assert pips.count(puzzle, limit=10**30) == 10**30
    assert pips.count(puzzle, limit=expected + 1) == expected


@pytest.mark.parametrize("seed", range(8))
def test_a_full_memo_is_never_wrong(seed):
    random = Random(seed)
    boards = iter(lambda: planted(8, random, sizes=(2, 3, 4), free=0.1), None)
    puzzle = next(board for board in boards if 300 < pips.count(board, limit=1500) < 1500)
    listed = list(pips.solutions(puzzle))
    grids = {frozenset(solution.grid.items()) for solution in listed}
    for memo_bytes in (0, 2**12, 2**15, 2**24):
        with closing(engine_for(puzzle)) as engine:
            assert engine.count((), None, memo_bytes, 10**9) == len(listed)
            assert engine.count_grids((), None, memo_bytes) == len(grids)


def test_restarts_lose_no_solution_and_repeat_none():
    random = Random(3)
    restarted = 0
    for puzzle in (planted(13, random, sizes=(2, 3, 4, 5), free=0) for _ in range(150)):
        if search(puzzle).nodes > 60 and (total := pips.count(puzzle)) < 3000:
            restarted += 1
            assert pips.count(puzzle, limit=10**6) == total
            listed = list(pips.solutions(puzzle))
            assert len(listed) == len(set(listed)) == total
            assert listed[0] == pips.solve(puzzle)
    assert restarted


@pytest.mark.parametrize("rule", ["sum", "less", "greater"])
@pytest.mark.parametrize("target", [-(10**9), -1, 0, 13, 10**9])
def test_targets_out_of_reach(rule, target):
    solvable = {"sum": target == 3, "less": target > 3, "greater": target < 3}[rule]
    assert pips.count(Puzzle([(1, 2)], [Region(rectangle(1, 2), rule, target)])) == 2 * solvable


def test_ruling_out_a_place_that_does_not_exist_changes_nothing():
    nowhere = [Placement(((0, 0), (1, 1)), (3, 3)), Placement(((-1, 0), (99, 0)), (3, 3))]
    assert pips.count(EXAMPLE, without=nowhere) == 4


def test_the_solvers_placements_hash_like_any_others():
    for placement in pips.solve(EXAMPLE):
        assert hash(placement) == hash(Placement(*placement))
        assert hash(placement.cells) == hash((placement.cells[0], placement.cells[1]))


def test_the_solvers_solution_is_like_one_made_by_hand():
    found = pips.solve(EXAMPLE)
    plain = pips.Solution(EXAMPLE, tuple(Placement(*placement) for placement in found))
    pips.solve(ENDLESS)  # the same engine goes on to other work
    assert repr(found) == repr(plain)
    assert pickle.loads(pickle.dumps(found)) == copy(found) == replace(found) == plain


def test_out_of_time_is_not_no_solution():
    with pytest.raises(pips.OutOfTime):
        pips.count(ENDLESS, timeout=0.02)
    for strategy in pips.STRATEGIES:
        assert search(ENDLESS, strategy=strategy, timeout=0).status == "timeout"
        assert search(ENDLESS, strategy=strategy, max_nodes=5).nodes == 5
        assert list(searches(ENDLESS, strategy=strategy, timeout=0.02))[-1].status == "timeout"


def test_a_listing_with_nothing_in_it_says_so():
    puzzle = Puzzle([(1, 2)], [Region(rectangle(1, 2), "equals")])
    assert [result.status for result in searches(puzzle)] == ["unsolvable"]


def test_listings_are_lazy_and_independent():
    one, other = pips.solutions(ENDLESS), pips.solutions(ENDLESS)
    pairs = list(islice(zip(one, other, strict=True), 20))
    assert all(first == second for first, second in pairs)
    assert len(set(pairs)) == 20


def test_ctrl_c_stops_a_search_and_leaves_the_kernel_sound():
    # The timer's thread only gets to run if the search lets go of the GIL.
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        pips.count(ENDLESS, timeout=30)
    assert pips.count(EXAMPLE) == 4


def test_threads_get_the_answers_that_one_thread_gets():
    puzzles = [planted(10, Random(seed)) for seed in range(40)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(pips.count, puzzles)) == list(map(pips.count, puzzles))
        assert list(pool.map(pips.solve, puzzles)) == list(map(pips.solve, puzzles))


@pytest.mark.parametrize(
    "call",
    [
        lambda: pips.solve([EXAMPLE]),
        lambda: pips.solve([EXAMPLE], strategy="mrv"),
        lambda: pips.solve(EXAMPLE, strategy="best"),
        lambda: pips.solve(EXAMPLE, timeout=float("nan")),
        lambda: pips.count(EXAMPLE, timeout="1"),
        lambda: pips.count(EXAMPLE, limit=0),
        lambda: Deadline("3"),
        lambda: pips.solve(EXAMPLE, strategy=[]),
        lambda: pips.solve(EXAMPLE, without=None),
        lambda: pips.count(EXAMPLE, without=[(1, 2)]),
        lambda: pips.count(EXAMPLE, max_nodes=1.5),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(pips.InvalidRequest):
        call()


ANSWERS = """
import json, random, pips
from tests.boards.planted import planted
from tests.boards.loose import LOOSE
from pips.search import search
found = [search(planted(size, random.Random(seed))) for size in (5, 16, 40) for seed in range(8)]
counts = [pips.count(planted(9, random.Random(seed))) for seed in range(8)]
counts += [pips.count(planted(9, random.Random(seed)), grids=True) for seed in range(3)]
counts.append(pips.count(LOOSE["all unequal"](10, random.Random(10))))
print(json.dumps([pips.COMPILED, [[each.nodes, each.solution.to_json()] for each in found], counts]))
"""


def test_the_uncompiled_kernel_gives_the_same_answers(tmp_path):
    package = Path(pips.__file__).parent
    shutil.copytree(package, tmp_path / "pips", ignore=shutil.ignore_patterns("*.so", "*.pyd", "page"))

    def answers(folder):
        program = f"import sys; sys.path[:0] = {[str(folder), str(ROOT)]!r}\n{ANSWERS}"
        return json.loads(subprocess.check_output([sys.executable, "-c", program]))

    installed, plain = answers(package.parent), answers(tmp_path)
    assert (installed[0], plain[0]) == (pips.COMPILED, False)
    assert installed[1:] == plain[1:]


def test_the_kernel_keeps_its_references_straight():
    # With so little else loaded, a few lost references to None are enough to crash the exit.
    source = str(Path(pips.__file__).parents[1])
    subprocess.run([sys.executable, "-S", "-c", "import pips"], cwd=source, check=True)
    held = (
        None,
        EXAMPLE,
        EXAMPLE.dominoes[0],
        EXAMPLE.regions[0].cells[0],
        Placement,
        pips.solve(EXAMPLE)[0].cells,
    )
    pips.solve(EXAMPLE)
    before = list(map(sys.getrefcount, held))
    for _ in range(1000):
        pips.solve(EXAMPLE), pips.count(EXAMPLE), list(pips.solutions(EXAMPLE))
    assert list(map(sys.getrefcount, held)) == pytest.approx(before, abs=100)


def test_the_shortcuts_of_counting_change_no_count():
    # Ruling out anything at all turns off symmetry and the closed form for free cells.
    nowhere = [Placement(((0, 0), (0, 1)), (0, 0))]
    random = Random(4)
    for _ in range(60):
        puzzle = planted(random.randint(4, 7), random, sizes=(1, 2, 3, 14), free=random.random())
        assert pips.count(puzzle) == pips.count(puzzle, without=nowhere)


def test_a_board_with_one_small_rule_is_counted_from_that_rule():
    cells = rectangle(4, 8)
    puzzle = Puzzle(NON_DOUBLES[:16], [Region(cells[9:12], "equals"), Region(cells[:9] + cells[12:])])
    assert pips.count(puzzle, max_nodes=50_000) > 2**48
