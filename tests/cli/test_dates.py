"""Dates as sources, and `pips fetch`."""

from datetime import date, timedelta

import pytest

from tests.cli.running import run
from tests.nyt_stand_in import Answer, StandIn, day_json


@pytest.fixture
def nyt(monkeypatch):
    with StandIn() as stand_in:
        monkeypatch.setenv("PIPS_NYT_URL", stand_in.url)
        monkeypatch.setenv("PIPS_NYT_PAUSE", "0")
        for day in ("2025-10-14", "2025-10-16", date.today()):
            stand_in.publish(day, day_json(day, medium=None) if day == date.today() else None)
        yield stand_in


def test_today(nyt):
    outcome = run("solve", "Today", "--json")
    assert [line["name"] for line in outcome.lines] == [f"{date.today()}/easy", f"{date.today()}/hard"]
    assert (outcome.status, outcome.err.count("Warning")) == (0, 1)
    assert run("solve", "today", "--level", "medium").status == 2


@pytest.mark.parametrize("words", [["Pips #58 Hard"], ["Pips", "#58", "Hard"], ["2025-10-14", "hard"]])
def test_a_day_and_a_level_as_players_name_them(nyt, words):
    assert run("count", *words).out == "2025-10-14/hard: 4 solutions\n"


def test_the_endpoints_address_is_its_day(nyt, tmp_path):
    address = "https://www.nytimes.com/svc/pips/v1/2025-10-14.json"
    (tmp_path / "address.txt").write_text(address + "\n")
    for source in (address, address.removeprefix("https://www.") + "?a=1", tmp_path / "address.txt", "-"):
        assert run("count", source, "--level", "hard", stdin=address).out == "2025-10-14/hard: 4 solutions\n"


def test_two_levels_that_disagree_are_refused(nyt):
    outcome = run("count", "Pips #58 Hard", "--level", "easy")
    assert (outcome.status, outcome.out) == (2, "")
    assert "names the hard puzzle, but --level says easy" in outcome.err
    assert run("count", "Pips #58 Hard", "--level", "hard").status == 0


def test_a_missing_level_that_is_named_is_an_error(nyt):
    assert run("count", "today medium").status == 2


def test_a_date_is_fetched_once_however_it_is_spelled(nyt):
    for spelling in (["2025-10-14"], ["10/14/2025"], ["14", "Oct", "2025"]):
        assert run("count", *spelling, "--level", "hard").out == "2025-10-14/hard: 4 solutions\n"
    assert len(nyt.requests) == 1
    run("count", "2025-10-14", "--refresh")
    assert len(nyt.requests) == 2


@pytest.mark.parametrize(
    ("source", "message"),
    [("03/04/2026", "2026-03-04 or 2026-04-03"), ("2025-08-17", "2025-08-18"), ("hard", "--level")],
)
def test_refused_without_a_request(nyt, source, message):
    outcome = run("solve", source)
    assert (outcome.status, nyt.requests) == (2, [])
    assert message in outcome.err


def test_a_range_goes_on_past_a_gap_and_skips_what_it_has(nyt):
    assert run("fetch", "2025-10-14").out.startswith("1 day: 1 fetched.")
    outcome = run("fetch", "2025-10-14", "2025-10-16", "--json")
    assert [line["status"] for line in outcome.lines] == ["cached", "failed", "fetched"]
    assert (outcome.status, len(nyt.requests)) == (2, 3)


def test_a_range_stops_when_the_network_fails(nyt):
    nyt.otherwise = Answer(None)
    outcome = run("fetch", "2025-10-14", "2025-10-20")
    assert outcome.out.startswith("7 days: 1 fetched, 1 failed, 5 not tried.")
    assert outcome.status == run("solve", "2025-10-15").status == 3


def test_a_range_stops_at_the_first_future_day_that_is_not_out(nyt):
    run("fetch", "today", date.today() + timedelta(400))
    assert len(nyt.requests) == 2


def test_a_cache_that_cannot_be_written_fails_a_fetch_but_not_a_solve(nyt, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PIPS_CACHE_DIR", str(tmp_path / "file"))
    assert run("fetch", "2025-10-14").status == 2
    assert run("solve", "2025-10-14").status == 0
