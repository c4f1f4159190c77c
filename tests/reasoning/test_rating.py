import math
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from pips.errors import InvalidRequest, OutOfTime
from pips.formats import parse
from pips.reasoning import GRADE_STARTS, deducible, explain, rate, rate_within
from pips.search import solve
from tests.reasoning.boards import NEEDS_A_WHAT_IF, random_puzzle, turned_and_shuffled
from tests.reasoning.levels import (
    easy_below_hard,
    is_for_fitting,
    rank_correlation,
    ratings_of,
    trial_above_plain,
)
from tests.support import EXAMPLE, needs_shared, real_puzzles

PUZZLES = [random_puzzle(seed)[0] for seed in range(600, 680)]
UNSOLVABLE = replace(EXAMPLE, dominoes=((3, 3), (5, 1), (2, 5)))


def test_a_rating_ignores_how_the_puzzle_is_written_down():
    for seed, puzzle in enumerate(PUZZLES):
        assert rate(turned_and_shuffled(puzzle, seed)) == rate(puzzle)


def test_a_rating_ignores_what_is_placed():
    assert rate(EXAMPLE.with_placed(solve(EXAMPLE))) == rate(EXAMPLE)


def test_a_rating_counts_the_steps_of_the_explanation():
    for puzzle in PUZZLES:
        rating, kinds = rate(puzzle), [step.kind for step in explain(puzzle).steps]
        assert (rating.steps, sum(rating.techniques.values())) == (len(kinds), len(kinds))
        assert (rating.what_ifs, rating.choices) == (kinds.count("what-if"), kinds.count("choice"))
        assert deducible(puzzle) == (set(kinds) == {"deduction"})


def test_even_a_tiny_puzzle_that_needs_a_what_if_is_not_easy():
    rating = rate(*parse(NEEDS_A_WHAT_IF))
    assert rating.what_ifs
    assert rating.score >= GRADE_STARTS["medium"]
    assert "what-if" in rating.reason


def test_size_alone_does_not_make_an_expert():
    rating = rate(random_puzzle(5, 40)[0])
    assert rating.what_ifs + rating.searches == 0
    assert rating.grade == "hard"


def test_sifting_gives_the_same_rating_or_gives_up():
    rating = rate(EXAMPLE)
    assert rate_within(EXAMPLE, math.inf) == rating
    assert rate_within(EXAMPLE, rating.score) is None
    assert rate_within(UNSOLVABLE, math.inf) is None


def test_no_solution_has_no_score():
    line = rate(UNSOLVABLE).to_json()
    assert (line["status"], line["score"], line["grade"]) == ("unsolvable", None, None)
    assert not deducible(UNSOLVABLE)


def test_running_out_of_time_is_an_error():
    with pytest.raises(OutOfTime):
        rate(EXAMPLE, timeout=0)


def test_a_rating_draws_itself_and_prints_short():
    for rating in (rate(EXAMPLE), rate(UNSOLVABLE)):
        drawn = " ".join(ElementTree.fromstring(rating._repr_svg_()).itertext())
        assert rating.reason in drawn
        assert (rating.grade or "unsolvable") in repr(rating)
        assert len(repr(rating)) < 60
    assert f"Easy: score {rate(EXAMPLE).score}" in rate(EXAMPLE)._repr_svg_()


@pytest.mark.parametrize(
    "call",
    [
        lambda: rate([EXAMPLE]),
        lambda: rate(EXAMPLE, timeout="3"),
        lambda: deducible(None),
        lambda: rate_within("text", 50),
        lambda: rate_within(EXAMPLE, "50"),
    ],
)
def test_a_wrong_argument_is_refused(call):
    with pytest.raises(InvalidRequest):
        call()


@needs_shared
def test_scores_follow_the_published_levels_and_tell_boards_of_one_size_apart():
    """On days that the scale was not fitted to, and only some, to be quick. The benchmark takes them all."""
    rated = ratings_of(one for one in real_puzzles() if not is_for_fitting(one) and one.name[9] in "248")
    days, pairs = easy_below_hard(rated), trial_above_plain(rated)
    assert sum(days) >= 0.97 * len(days)
    assert rank_correlation([each.score for each in rated], [each.level for each in rated]) >= 0.84
    assert all(pairs)
