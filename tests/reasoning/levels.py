"""Measures of how well the ratings of real puzzles agree with their published levels."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from statistics import correlation
from typing import NamedTuple

from pips.formats import LEVELS
from pips.puzzle import Puzzle
from pips.reasoning import rate


class Rated(NamedTuple):
    day: str
    level: int
    dominoes: int
    score: float
    grade: str
    needs_trial: bool


def is_for_fitting(puzzle: Puzzle) -> bool:
    return int(puzzle.name[8:10]) % 2 == 1


def ratings_of(puzzles: Iterable[Puzzle]) -> list[Rated]:
    rated = []
    for puzzle in puzzles:
        day, _, level = puzzle.name.rpartition("/")
        rating = rate(puzzle)
        trial = rating.what_ifs + rating.searches > 0
        size = len(puzzle.dominoes)
        rated.append(Rated(day, LEVELS.index(level), size, rating.score or 0, rating.grade or "", trial))
    return rated


def easy_below_hard(rated: Sequence[Rated]) -> list[bool]:
    scores = {(each.day, each.level): each.score for each in rated}
    return [
        score < scores[day, 2] for (day, level), score in scores.items() if not level and (day, 2) in scores
    ]


def trial_above_plain(rated: Sequence[Rated]) -> list[bool]:
    return [
        hard.score > plain.score
        for hard in rated
        if hard.needs_trial
        for plain in rated
        if not plain.needs_trial and plain.dominoes == hard.dominoes
    ]


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float:
    """Spearman's, with tied values sharing their mean rank."""

    def ranks(values: Sequence[float]) -> list[int]:
        ordered = sorted(values)
        return [bisect_left(ordered, value) + bisect_right(ordered, value) for value in values]

    return correlation(ranks(first), ranks(second))
