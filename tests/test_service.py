import json
import subprocess
import sys
from dataclasses import replace
from itertools import count

import pytest

from pips import Placement, to_json
from pips.service.operations import OPERATIONS
from tests.boards.hardest import hardest_board
from tests.support import EXAMPLE

KEYS = {
    "solve": {"status", "solution", "nodes", "seconds"},
    "count": {"status", "count"},
    "explain": {"status", "steps"},
    "hint": {"status", "steps"},
    "check": {"status", "remove"},
    "diagnose": {"status", "reason", "conflict", "repairs"},
    "rate": {"score", "grade"},
}


def reply(name, puzzle, **settings):
    return OPERATIONS[name].perform(json.dumps({"name": puzzle.name, **to_json(puzzle)}), settings)


@pytest.mark.parametrize("name", KEYS)
def test_a_line_has_its_keys_whether_or_not_time_runs_out(name):
    answered, late = reply(name, EXAMPLE), reply(name, hardest_board(), timeout=1e-6)
    assert (answered["name"], late["name"], late["status"]) == ("example", "hardest-0", "timeout")
    assert answered.keys() & late.keys() >= KEYS[name]


@pytest.mark.parametrize("name", KEYS)
def test_time_that_runs_out_at_any_moment_is_an_answer(name, monkeypatch):
    wrong = Placement(((0, 1), (1, 1)), (5, 1))
    for puzzle in (
        EXAMPLE,
        EXAMPLE.with_placed([wrong]),
        replace(EXAMPLE, dominoes=[(3, 3), (5, 1), (2, 5)]),
    ):
        for seconds in range(30):
            # A second passes at each look at the clock.
            monkeypatch.setattr("pips.search.deadline.monotonic", count().__next__)
            assert reply(name, puzzle, timeout=seconds + 0.5).keys() >= KEYS[name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", None])
def test_a_body_reads_alike_as_text_and_however_it_was_saved(encoding):
    def performed(name, text):
        operation = OPERATIONS[name]
        return operation.perform(text.encode(encoding) if encoding else text, operation.settings({}))

    assert performed("parse", "Pips #58 Hard 🔴")["day"] == {"date": "2025-10-14", "level": "hard"}
    assert performed("tray", "3–5 1×2")["dominoes"] == [[3, 5], [1, 2]]
    counted = performed("count", json.dumps({**to_json(EXAMPLE), "name": "Rätsel ≠"}, ensure_ascii=False))
    assert (counted["name"], counted["count"]) == ("Rätsel ≠", 4)


def test_solving_loads_nothing_that_it_does_not_use():
    script = (
        "import sys; from pips import browser;"
        f"assert 'solved' in browser.answer('solve', {json.dumps(to_json(EXAMPLE))!r}, '{{}}');"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "pips.search" in loaded
    assert not loaded & {"pips.reasoning", "pips.diagnosis", "pips.generator", "httpx", "fastapi", "rich"}
