from random import Random

import pytest

from pips import Rule, count
from pips.generator import generate
from pips.generator.style import PLAIN, Style, random_style
from tests.generator.promises import ruled


def made_in(style, monkeypatch):
    monkeypatch.setattr("pips.generator.generation.random_style", lambda *_: style)
    puzzles = [generate(dominoes=8, seed=seed) for seed in range(3)]
    assert all(count(puzzle) == 1 for puzzle in puzzles)
    return puzzles


@pytest.mark.parametrize("rule", [Rule.SUM, Rule.EQUALS])
def test_one_kind_of_rule(rule, monkeypatch):
    styles = (random_style(8, Random(seed)) for seed in range(1000))
    style = next(each for each in styles if {kind for kind, _ in each.shares} == {rule, Rule.EMPTY})
    assert {
        region.rule for puzzle in made_in(Style(style.shares), monkeypatch) for region in ruled(puzzle)
    } == {rule}


def test_featured_regions_last_to_the_end(monkeypatch):
    features = (Rule.EQUALS, 5), (Rule.UNEQUAL, 3)
    for puzzle in made_in(Style(PLAIN.shares, features), monkeypatch):
        assert {(region.rule, len(region.cells)) for region in puzzle.regions} >= set(features)


def test_no_free_cell(monkeypatch):
    style = Style({kind: share for kind, share in PLAIN.shares.items() if kind[0] is not Rule.EMPTY})
    assert all(ruled(puzzle) == list(puzzle.regions) for puzzle in made_in(style, monkeypatch))


def test_a_lettered_board(monkeypatch):
    letter_c = [(row, column) for row in range(6) for column in range(6) if not column or row in (0, 5)]
    monkeypatch.setattr("pips.generator.generation.random_lettering", lambda *_: letter_c)
    assert all(
        puzzle.cells == letter_c for puzzle in made_in(Style(PLAIN.shares, lettered=True), monkeypatch)
    )
