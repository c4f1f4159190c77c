import httpx
import pytest

from tests.live_server import running_server
from tests.nyt_stand_in import StandIn


@pytest.fixture(scope="session")
def nyt():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture(scope="session")
def server(nyt):
    with running_server("--pool", "1", nyt_url=nyt.url) as live:
        yield live


@pytest.fixture(scope="session")
def client(server):
    with httpx.Client(base_url=server.url, timeout=60) as connection:
        yield connection
