"""Every request goes to our server on loopback. Only its headers say that it comes from elsewhere."""

import socket

import httpx
import pytest

from pips import to_json
from tests.cli.running import run
from tests.live_server import running_server
from tests.support import EXAMPLE

BROWSER = {"User-Agent": "Mozilla/5.0 (iPhone)", "Accept-Language": "en"}
LAN = "192.168.1.5:8000"
PHONE = BROWSER | {"Host": LAN}


def solve(client, headers):
    return client.post("/api/solve", json=to_json(EXAMPLE), headers=headers)


@pytest.mark.parametrize(
    "host", ["localhost:8000", "LOCALHOST.", "pips.localhost", "[::1]:8000", LAN, socket.gethostname()]
)
def test_it_answers_to_its_own_names(client, host):
    assert solve(client, {"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "127.0.0.1.other.example", "["])
@pytest.mark.parametrize("path", ["/", "/static/icon.svg", "/api/health"])
def test_it_answers_to_no_other_name(client, host, path):
    reply = client.get(path, headers={"Host": host, "Sec-Fetch-Site": "same-origin"})
    assert reply.status_code == 400
    assert "--allow-host" in reply.json()["error"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate", "Sec-Fetch-Dest": "document"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        PHONE | {"Referer": f"http://other.example/{LAN}"},
        PHONE,
    ],
)
def test_another_site_gets_no_work_done(client, nyt, headers):
    assert solve(client, headers).status_code == 403
    assert client.get("/api/daily/2025-09-09", headers=headers).status_code == 403
    assert "/2025-09-09.json" not in nyt.requests


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"User-Agent": "Mozilla/5.0 (Windows NT 10.0) PowerShell/7.4"},
        BROWSER | {"Sec-Fetch-Site": "same-origin"},
        BROWSER | {"Sec-Fetch-Site": "none"},
        PHONE | {"Origin": f"http://{LAN}"},
        PHONE | {"Referer": f"http://{LAN}/"},
    ],
)
def test_our_page_a_phone_and_a_program_are_answered(client, headers):
    assert solve(client, headers).status_code == 200


def test_a_link_from_another_site_opens_the_page_which_then_names_itself(client):
    reply = client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Referer": "https://other.example/"})
    assert reply.status_code == 200
    assert reply.headers["Referrer-Policy"] == "same-origin"


def test_a_proxy_works_once_it_is_named_whether_or_not_it_passes_the_host_on(monkeypatch):
    monkeypatch.setenv("PIPS_ALLOWED_HOSTS", "a.example, b.example")
    with (
        running_server("--allow-host", "https://Pips.example/") as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        for name in ("pips.example", "b.example"):
            origin = BROWSER | {"Origin": f"http://{name}:8080"}
            assert solve(client, origin).status_code == 200
            assert solve(client, origin | {"Host": name}).status_code == 200
        assert solve(client, {"Host": "pips.example", "Origin": "http://other.example"}).status_code == 403


def test_a_name_that_is_none_is_an_error(monkeypatch):
    for variable in ("PIPS_ALLOWED_HOSTS", "PIPS_OWN_HOST", "PIPS_POOL_SIZE"):
        monkeypatch.setenv(variable, "")
    result = run("serve", "--no-browser", "--port", "0", "--allow-host", "*")
    assert result.status == 2
    assert "'*' is not a host's name" in result.err
