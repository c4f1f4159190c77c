import errno
import signal
import socket
import subprocess
from types import SimpleNamespace
from unittest.mock import MagicMock

import httpx
import psutil
import pytest

from pips import InvalidRequest
from pips.web import launch
from tests.boards.hardest import hardest_board
from tests.cli.running import run
from tests.live_server import running_server
from tests.support import EXAMPLE
from tests.web.talking import begin_post, eventually, has_ended, load, post, workers_of


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_the_default_is_loopback(server):
    assert server.url.startswith("http://127.0.0.1:")
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


def test_a_port_that_was_asked_for_and_is_taken_is_an_error(taken_port):
    result = run("serve", "--no-browser", "--port", str(taken_port))
    assert result.status == 2
    assert f"port {taken_port} is in use; choose another with --port" in result.err


def test_the_usual_port_gives_way_to_the_next(taken_port, monkeypatch):
    monkeypatch.setattr(launch, "DEFAULT_PORT", taken_port)
    assert launch.free_port("127.0.0.1", None) > taken_port


def test_a_host_that_is_no_address_is_an_error():
    with pytest.raises(InvalidRequest, match="not an address of this machine"):
        launch.free_port("my\0laptop", 0)


def test_a_phone_is_sent_to_the_likeliest_address(monkeypatch):
    hosts = {"lo": "127.0.0.1", "bridge": "172.17.0.1", "wifi": "192.168.1.5", "cable": "10.0.0.2"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=host)] for name, host in hosts.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "cable") for name in hosts}
    )
    assert launch.network_addresses("0.0.0.0", 80) == ["http://192.168.1.5:80/", "http://172.17.0.1:80/"]
    assert launch.network_addresses("127.0.0.1", 80) == launch.network_addresses("localhost", 80) == []
    assert launch.local_address("0.0.0.0", 80) == "http://127.0.0.1:80/"
    assert launch.local_address("::", 80) == "http://[::1]:80/"


def test_several_workers_serve_and_all_stop():
    with running_server("--workers", "2") as server, httpx.Client(base_url=server.url, timeout=60) as client:
        assert post(client, "count", EXAMPLE)["count"] == 4
        processes = workers_of(server)
    assert len(processes) >= 3
    eventually(lambda: all(map(has_ended, processes)))


def test_ctrl_c_ends_quietly_even_in_the_middle_of_work():
    with running_server(stderr=subprocess.PIPE) as server, httpx.Client(base_url=server.url) as client:
        begin_post(server, "/api/solve", b"{", length=99).close()
        with begin_post(server, "/api/count?timeout=30", hardest_board()) as waiting:
            eventually(lambda: load(client)["running"])
            workers = workers_of(server)
            server.process.send_signal(signal.SIGINT)
            assert waiting.recv(12) == b"HTTP/1.1 503"
        assert server.process.wait(20) in (0, 130)
        assert "Traceback" not in server.process.stderr.read()
    eventually(lambda: all(map(has_ended, workers)))


def test_a_port_that_is_busy_on_loopback_is_busy_for_the_wildcard(monkeypatch):
    def as_on_macos(address, family):
        if address == ("127.0.0.1", 8000):
            raise OSError(errno.EADDRINUSE, "in use")
        return MagicMock(**{"__enter__.return_value.getsockname.return_value": address})

    monkeypatch.setattr(socket, "create_server", as_on_macos)
    assert launch.free_port("0.0.0.0", None) == 8001
