from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from pips.formats import from_json
from pips.web.limits import MAX_WAITING_DATES
from tests.live_server import running_server
from tests.nyt_stand_in import Answer, StandIn, day_json
from tests.support import EXAMPLE
from tests.web.talking import eventually


def at_once(client, paths):
    with ThreadPoolExecutor(len(paths)) as threads:
        return list(threads.map(client.get, paths))


@pytest.mark.parametrize("spelling", ["2025-10-14", "14 Oct 2025", "10/14/2025"])
def test_a_day_gives_its_levels(client, nyt, spelling):
    nyt.publish("2025-10-14", day_json(medium=None))
    reply = client.get(f"/api/daily/{spelling}").json()
    assert reply["date"] == "2025-10-14"
    assert [(puzzle["name"], puzzle["level"], from_json(puzzle)) for puzzle in reply["puzzles"]] == [
        ("2025-10-14/easy", "easy", EXAMPLE),
        ("2025-10-14/hard", "hard", EXAMPLE),
    ]
    assert reply["warnings"] == ["the medium puzzle for 2025-10-14 is not available"]


@pytest.mark.parametrize(("date", "status"), [("2025-11-01", 200), ("2025-11-02", 404)])
def test_many_requests_for_a_date_make_one_fetch(client, nyt, date, status):
    nyt.publish("2025-11-01", delay=0.2)
    assert {reply.status_code for reply in at_once(client, [f"/api/daily/{date}"] * 20)} == {status}
    assert nyt.requests.count(f"/{date}.json") == 1


def test_a_failure_is_a_502_and_the_next_request_tries_again(client, nyt):
    nyt.publish("2025-11-03")
    nyt.script("2025-11-03", Answer(200, b"<html>"))
    failed = client.get("/api/daily/2025-11-03")
    assert failed.status_code == 502
    assert "not JSON" in failed.json()["error"]
    assert client.get("/api/daily/2025-11-03").status_code == 200


@pytest.mark.parametrize(
    "date", ["2025-08-17", "03/04/2026", "2025-02-30", "", "2025-11-04%2F..%2Fother", "%00"]
)
def test_only_a_date_of_the_game_reaches_the_endpoint(client, nyt, date):
    before = len(nyt.requests)
    assert client.get(f"/api/daily/{date}").status_code == 400
    assert len(nyt.requests) == before


def test_too_many_dates_at_once_get_a_503(client, nyt):
    dates = [f"2025-12-{number:02}" for number in range(1, 3 * MAX_WAITING_DATES)]
    with ThreadPoolExecutor(len(dates)) as threads, nyt.silence:
        replies = [threads.submit(client.get, f"/api/daily/{date}") for date in dates]
        eventually(lambda: sum(reply.done() for reply in replies) == len(dates) - MAX_WAITING_DATES)
    statuses = [reply.result().status_code for reply in replies]
    assert (statuses.count(404), statuses.count(503)) == (MAX_WAITING_DATES, len(dates) - MAX_WAITING_DATES)


def test_a_cache_that_cannot_be_written_costs_no_more_fetches_and_is_not_shown_to_clients(tmp_path):
    cache, log = tmp_path / "a-file", tmp_path / "log"
    cache.touch()
    with (
        StandIn() as nyt,
        log.open("w") as stderr,
        running_server(nyt_url=nyt.url, cache=cache, stderr=stderr) as server,
    ):
        nyt.publish("2025-10-14")
        replies = [httpx.get(f"{server.url}/api/daily/2025-10-14").json() for _ in range(3)]
    assert [(len(reply["puzzles"]), reply["warnings"]) for reply in replies] == [(3, [])] * 3
    assert len(nyt.requests) == 1
    assert "could not be saved" in log.read_text()
