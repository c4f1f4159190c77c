import re
from itertools import chain, product
from random import Random

import pytest

from pips import (
    InvalidPuzzle,
    InvalidRequest,
    OutOfTime,
    Puzzle,
    Region,
    Rule,
    count,
    is_solution,
    parse,
    rate,
    search,
    to_json,
)
from pips.generator import generate, generate_rated
from pips.generator.planting import new_planted
from pips.generator.shapes import random_shape
from pips.generator.style import PLAIN
from tests.support import EXAMPLE, needs_shared, real_puzzles

THEME = "......\n.AAAA.\n..A...\n\nA =\n"


def ruled(puzzle):
    return {region for region in puzzle.regions if region.rule is not Rule.EMPTY}


def finish(draft, grade=None, seed=1):
    """The result, after the checks that hold for every draft with a tray."""
    made = generate_rated(grade, draft=draft, seed=seed)
    assert count(made.puzzle) == 1
    assert is_solution(made.puzzle, made.solution)
    assert (made.puzzle.cells, made.puzzle.dominoes) == (draft.cells, draft.dominoes)
    differing = {cell for region in ruled(draft) ^ ruled(made.puzzle) for cell in region.cells}
    assert list(made.changed_cells) == sorted(differing)
    assert len(made.changes) == len(made.change_templates)
    assert bool(made.changes) == bool(differing)
    for template in made.change_templates:
        assert not re.search(r"r\d+c\d", template)
        for index in re.findall(r"\{region:(\d+)\}", template):
            assert differing.issuperset(made.puzzle.regions[int(index)].cells)
    return made


def test_a_finished_puzzle_is_left_alone():
    new = generate_rated("medium", seed=2)
    assert finish(new.puzzle.with_placed(new.solution[:2])).puzzle == new.puzzle


def test_free_cells_take_rules_before_a_given_rule_changes():
    (draft,) = parse("AB.C\n\nA <6\nB <6\nC <6\n\n1-2 3-3")
    made = finish(draft)
    assert ruled(made.puzzle) > ruled(draft)
    assert re.fullmatch(r"Added region D \([12], at r1c3\) where there was no rule\.", *made.changes)


def test_a_given_rule_changes_when_nothing_else_will_do():
    (draft,) = parse("XY\n\nX <6\nY <6\n\n1-2")
    (change,) = finish(draft).changes
    assert re.fullmatch(r"Changed the rule of region [XY] \([12], at r1c[12]\), which was <6\.", change)


def test_solutions_that_share_their_pips_are_told_apart():
    (draft,) = parse("AB\nCD\n\nA 1\nB 2\nC 2\nD 1\n\n1-2 1-2")
    assert (count(draft), count(draft, grids=True)) == (2, 1)
    finish(draft)


@pytest.mark.parametrize("seed", range(25))
def test_any_solvable_board_is_finished(seed):
    rng = Random(seed)
    finish(new_planted(random_shape(rng.randint(3, 9), rng), PLAIN, rng).puzzle(), seed=seed)


@pytest.mark.parametrize("grade", ["easy", "medium"])
def test_a_theme_is_kept_and_filled_in_at_the_grade_asked_for(grade):
    puzzle = generate(grade, draft=THEME.replace("......", "_...._"), seed=1)
    assert puzzle.regions[puzzle.region_of()[1, 1]] == Region(
        [(1, 1), (1, 2), (1, 3), (1, 4), (2, 2)], "equals"
    )
    assert (count(puzzle), rate(puzzle).grade) == (1, grade)
    assert len(set(map(frozenset, puzzle.dominoes))) == 8


def test_a_bare_board_with_a_tray_is_filled_in():
    new = generate("medium", seed=3)
    assert finish(Puzzle(new.dominoes, [Region(new.cells)]), "medium").grade == "medium"


@pytest.mark.parametrize("tray", [{}, {"dominoes": []}, {"dominoes": None}, {"dominoes": [[5, 1]]}])
def test_a_tray_is_dealt_to_suit_the_rules(tray):
    puzzle = generate(draft={"regions": to_json(EXAMPLE)["regions"], **tray}, seed=1)
    assert (puzzle.regions, count(puzzle)) == (EXAMPLE.regions, 1)
    assert not tray.get("dominoes") or puzzle.dominoes[0] == (5, 1)


@pytest.mark.parametrize("seed", range(4))
def test_a_domino_goes_inside_a_region_to_spare_a_twin_or_a_rule(seed):
    puzzle = generate(draft="AA\nBB\nCC\n\nA 0\nB 12\nC 6", seed=seed)
    assert sorted(puzzle.dominoes) == [(0, 0), (3, 3), (6, 6)]
    assert {region.target for region in puzzle.regions} == {0, 6, 12}


def test_a_shape_drawn_with_the_comment_sign_is_told_to_use_dots():
    with pytest.raises(InvalidPuzzle, match="# starts a comment"):
        generate(draft="####\n#..#\n####\n")
    assert len(generate(draft="####\n....\n.__.\n....\n", seed=1).cells) == 10


def test_the_limits_on_the_mix_leave_a_maker_alone():
    regions = [Region([(0, column)], "sum", pips) for column, pips in enumerate((1, 2, 3, 4, 5, 6))]
    draft = {"regions": to_json(Puzzle([(0, 0)] * 3, regions))["regions"]}
    assert generate("easy", draft=draft, seed=1).regions == tuple(regions)


def test_a_rule_that_no_tray_can_settle_gives_way():
    assert count(generate(draft="AAA\nAAA\n\nA =", seed=1)) == 1


def test_a_seed_finishes_a_draft_the_same_way_again():
    assert generate(draft=THEME, seed=5) == generate(draft=THEME, seed=5) != generate(draft=THEME, seed=6)


@pytest.mark.parametrize(
    ("options", "error", "reason"),
    [
        ({"draft": "AA\n\nA 8\n\n3-4"}, InvalidRequest, "has no solution.*8"),
        ({"draft": "AA....\n\nA 13"}, InvalidRequest, "no pips meet the rule 13 on 2 cells, at r1c1"),
        ({"draft": "AAAAAAAA\n\nA !="}, InvalidRequest, "no pips meet the rule ≠"),
        ({"draft": "AA..\n...\n\nA 3"}, InvalidRequest, r"odd number.* r\dc\d would let dominoes cover it"),
        ({"draft": "..\n..\n\n1-1 1-1"}, InvalidRequest, "even with other rules.*Change its shape or tray"),
        ({"draft": THEME, "shape": "###/###"}, InvalidRequest, "its own shape"),
        ({"draft": THEME, "dominoes": 4}, InvalidRequest, "take 9 dominoes, not 4"),
        ({"draft": EXAMPLE, "grade": "expert"}, InvalidRequest, "too few for the grade"),
        ({"draft": [EXAMPLE]}, InvalidRequest, "not a list"),
        ({"draft": "AA\nA 7\n3-4\n---\nAA\nA 7\n3-4"}, InvalidRequest, "holds 2"),
        ({"draft": {"regions": 3}}, InvalidPuzzle, "regions|dominoes"),
        ({"draft": {"regions": [], "dominoes": []}}, InvalidPuzzle, "no cells"),
        ({"draft": {"regions": 2 * to_json(EXAMPLE)["regions"]}}, InvalidPuzzle, "in two regions"),
    ],
)
def test_a_draft_that_cannot_be_finished_gets_the_reason(options, error, reason):
    with pytest.raises(error, match=reason):
        generate(**options)


@needs_shared
def test_real_puzzles_with_several_solutions_are_finished_with_few_changes():
    drafts = [puzzle for puzzle in real_puzzles()[::11] if count(puzzle, limit=2) > 1]
    changes = sorted(len(finish(draft).changes) for draft in drafts)
    assert changes[len(changes) // 2] == 1


def _large_drafts():
    """Boards of 400 cells, on which a single search of the generator's can take long."""
    rng = Random(1)
    tray = [(rng.randint(0, 6), rng.randint(0, 6)) for _ in range(200)]
    pips = dict(zip(product(range(20), repeat=2), chain(*tray), strict=True))
    upright = [[(row, column), (row + 1, column)] for row in range(0, 20, 2) for column in range(20)]
    yield Puzzle(tray, [Region([cell]) for cell in pips])
    yield Puzzle(tray, [Region(pair, "less", sum(map(pips.get, pair)) + 3) for pair in upright])


@pytest.mark.parametrize("draft", list(_large_drafts()))
def test_every_search_of_a_large_draft_is_under_the_time_limit(draft, monkeypatch):
    """The clock here counts searches, so the test is the same on any machine."""
    limits = []

    def spied(search):
        return lambda *given, **options: limits.append(options.get("timeout")) or search(*given, **options)

    for name in ("uniqueness.solve", "uniqueness.count", "planting.solve", "rule_edits.solutions"):
        monkeypatch.setattr(f"pips.generator.{name}", spied(getattr(search, name.partition(".")[2])))
    monkeypatch.setattr("pips.search.deadline.monotonic", lambda: 100 * len(limits))
    with pytest.raises(OutOfTime, match="from this draft"):
        generate(draft=draft, seed=1, timeout=1000)
    assert len(limits) == 10
    assert None not in limits
