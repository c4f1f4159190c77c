import json
import pickle
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from pips import Cell, Puzzle, Rule, solve, to_json
from pips.results import Hidden, Inline, OmitEmpty, Result, Text, as_json, json_key
from tests.support import EXAMPLE


class Shouted(Text):
    template: str

    @property
    def template(self):
        return self.upper()


class Candidates(NamedTuple):
    cell: Cell
    values: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Advice(Result):
    text: Shouted
    where: Shouted | None = None
    changes: OmitEmpty[tuple[Shouted, ...]] = ()
    pips: OmitEmpty[tuple[Candidates, ...]] = ()
    puzzle: Hidden[Puzzle] = EXAMPLE


@dataclass(frozen=True, slots=True)
class Made(Result):
    puzzle: Inline[Puzzle]
    rule: Rule

    @property
    @json_key
    def size(self) -> int:
        return len(self.puzzle.dominoes)


def test_hidden_and_empty_fields_have_no_key():
    expected = {"text": "a", "template": "A", "where": None, "where_template": None}
    assert Advice(Shouted("a")).to_json() == expected


def test_a_text_brings_its_keys_and_attributes():
    advice = Advice(Shouted("a"), Shouted("b"), (Shouted("c"),), (Candidates((0, 1), (2, 3)),))
    assert advice.to_json() == {
        "text": "a",
        "template": "A",
        "where": "b",
        "where_template": "B",
        "changes": ["c"],
        "change_templates": ["C"],
        "pips": [{"cell": [0, 1], "values": [2, 3]}],
    }
    assert type(advice.to_json()["text"]) is str
    assert (advice.template, advice.where_template, advice.change_templates) == ("A", "B", ("C",))
    assert pickle.loads(pickle.dumps(advice)) == advice
    with pytest.raises(AttributeError, match="why_template"):
        _ = advice.why_template


def test_an_inline_field_and_a_marked_property_add_keys():
    data = Made(EXAMPLE, Rule.SUM).to_json()
    assert data == {**to_json(EXAMPLE), "rule": "sum", "size": 3}
    assert type(data["rule"]) is str


def test_the_games_own_values_are_written_in_the_documented_shapes():
    solution = solve(EXAMPLE)
    assert as_json(solution) == json.loads(json.dumps([placement._asdict() for placement in solution]))
    assert as_json(EXAMPLE.with_placed(solution)) == to_json(EXAMPLE.with_placed(solution))
