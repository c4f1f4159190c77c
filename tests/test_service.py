import json
import subprocess
import sys

import pytest

from pips import service, to_json
from pips.service.operations import OPERATIONS
from tests.boards.hardest import hardest_board
from tests.support import EXAMPLE

KEYS = {
    service.solve: {"status", "solution", "nodes", "seconds"},
    service.count: {"status", "count"},
    service.explain: {"status", "steps"},
    service.hint: {"status", "steps"},
    service.check: {"status", "remove"},
    service.diagnose: {"status", "reason", "conflict", "repairs"},
    service.rate: {"score", "grade"},
}


@pytest.mark.parametrize("report", KEYS)
def test_a_line_has_its_keys_whether_or_not_time_runs_out(report):
    answered, late = report(EXAMPLE), report(hardest_board(), timeout=1e-6)
    assert (answered["name"], late["name"], late["status"]) == ("example", "hardest-0", "timeout")
    assert answered.keys() & late.keys() >= KEYS[report]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", None])
def test_a_body_reads_alike_as_text_and_however_it_was_saved(encoding):
    def performed(name, text):
        operation = OPERATIONS[name]
        return operation.perform(text.encode(encoding) if encoding else text, operation.settings({}))

    assert performed("parse", "Pips #58 Hard 🔴")["day"] == {"date": "2025-10-14", "level": "hard"}
    assert list(performed("tray", "3–5 1×2")["dominoes"]) == [(3, 5), (1, 2)]
    counted = performed("count", json.dumps({**to_json(EXAMPLE), "name": "Rätsel ≠"}, ensure_ascii=False))
    assert (counted["name"], counted["count"]) == ("Rätsel ≠", 4)


def test_solving_loads_nothing_that_it_does_not_use():
    script = (
        "import sys; from pips import Puzzle, Region, service;"
        "service.solve(Puzzle([(1, 2)], [Region([(0, 0), (0, 1)])])); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "pips.search" in loaded
    assert not loaded & {"pips.reasoning", "pips.diagnosis", "pips.generator", "httpx", "fastapi", "rich"}
