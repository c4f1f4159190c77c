"""The server under clients that ask for too much, or leave."""

import asyncio
from contextlib import ExitStack, contextmanager

import pytest
from starlette.requests import Request

import pips
from pips.formats import to_json
from pips.web.guards import BodyBudget, read_body
from pips.web.limits import MAX_WAITING_JOBS
from pips.web.replies import Busy, Refusal
from tests.boards.hardest import hardest_board
from tests.support import EXAMPLE
from tests.web.talking import begin_post, eventually, has_ended, load, post, workers_of

IDLE = {"size": 1, "running": 0, "waiting": 0}


@contextmanager
def hard_clients(server, client, number):
    board = hardest_board()
    with ExitStack() as stack:
        for _ in range(number):
            stack.enter_context(begin_post(server, "/api/count?timeout=30", board))
        eventually(lambda: load(client) == {"size": 1, "running": 1, "waiting": number - 1})
        yield
    eventually(lambda: load(client) == IDLE)


def test_work_stops_when_its_client_leaves(server, client):
    with hard_clients(server, client, 1):
        workers = workers_of(server)
    assert workers
    eventually(lambda: all(map(has_ended, workers)))
    assert post(client, "count", EXAMPLE)["count"] == 4


def test_a_full_pool_refuses_every_heavy_route_and_leaves_the_rest_working(server, client):
    with hard_clients(server, client, 1 + MAX_WAITING_JOBS):
        heavy = [
            "count",
            "explain",
            "hint",
            "check",
            "diagnose",
            "rate",
            "solutions",
            "survey",
            "parse",
            "scan",
        ]
        refused = [client.post(f"/api/{route}", json=to_json(EXAMPLE)) for route in heavy]
        refused += [client.post("/api/generate"), client.get("/api/sheet")]
        refused += [client.post("/api/solve", json=to_json(hardest_board()))]
        assert {(reply.status_code, reply.headers.get("retry-after")) for reply in refused} == {(503, "2")}
        assert "busy" in refused[0].json()["error"]
        assert client.get("/").status_code == 200
        assert post(client, "regions", EXAMPLE)["regions"] == ["open"] * 3
        easy = client.post("/api/solve", json=to_json(EXAMPLE))
        assert easy.status_code == (200 if pips.COMPILED else 503)


def test_a_slow_upload_is_cut_off():
    request = Request({"type": "http", "headers": []}, asyncio.Event().wait)
    with pytest.raises(Refusal, match="upload took longer") as caught:
        asyncio.run(read_body(request, 100, seconds=0.01))
    assert caught.value.status == 408


def test_bodies_in_progress_share_one_budget():
    async def app(scope, receive, _):
        await receive()
        await scope["then"]()

    budget = BodyBudget(app, limit=100_000)

    async def upload(size, then=lambda: asyncio.sleep(0)):
        await budget({"then": then}, lambda: asyncio.sleep(0, {"body": bytes(size)}), None)

    async def others_arrive():
        await upload(1000)
        with pytest.raises(Busy):
            await upload(50_000)

    asyncio.run(upload(100_000, then=others_arrive))
    asyncio.run(upload(100_000))
