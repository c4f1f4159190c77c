import csv
import io
import json

import pips
from tests.cli.running import run
from tests.support import EXAMPLE


def test_csv_has_the_date_the_level_and_the_techniques():
    day = {"printDate": "2025-10-14", "hard": pips.to_json(EXAMPLE)}
    lines = f"{json.dumps(day)}\n{json.dumps(pips.to_json(EXAMPLE))}\n"
    dated, loose = csv.DictReader(io.StringIO(run("rate", "-", "--csv", stdin=lines).out))
    assert [(row["date"], row["level"]) for row in (dated, loose)] == [("2025-10-14", "hard"), ("", "")]
    uses = dict(item.split(":") for item in dated["techniques"].split())
    assert {name: int(number) for name, number in uses.items()} == pips.rate(EXAMPLE).techniques


def test_the_count_gets_only_the_time_that_the_rating_leaves(monkeypatch):
    clock, rating, allowed = [0], pips.rate(EXAMPLE), []
    monkeypatch.setattr("pips.search.deadline.monotonic", lambda: clock[-1])
    monkeypatch.setattr("pips.reasoning.rate", lambda *_, **__: clock.append(2.5) or rating)
    monkeypatch.setattr("pips.search.count", lambda _, timeout, **__: allowed.append(timeout) or 4)
    assert "4 solutions" in run("rate", "-", "--timeout", 3, stdin=pips.to_text(EXAMPLE)).out
    assert allowed == [0.5]


def test_csv_and_json_carry_the_same_fields():
    day = json.dumps({"printDate": "2025-10-14", "hard": pips.to_json(EXAMPLE)})
    (row,) = csv.DictReader(io.StringIO(run("rate", "-", "--csv", stdin=day).out))
    (line,) = run("rate", "-", "--json", stdin=day).lines
    assert row | {"techniques": ""} == {key: str(value) for key, value in line.items()} | {"techniques": ""}
    assert (line["date"], line["level"], line["solutions"]) == ("2025-10-14", "hard", 4)
