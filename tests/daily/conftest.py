import pytest

from pips.daily import endpoint
from tests.nyt_stand_in import StandIn


@pytest.fixture
def nyt(monkeypatch):
    with StandIn() as stand_in:
        monkeypatch.setenv("PIPS_NYT_URL", stand_in.url)
        monkeypatch.setenv("PIPS_NYT_PAUSE", "0")
        yield stand_in
    endpoint._throttles.clear()


@pytest.fixture
def sleeps(nyt, monkeypatch):
    """The client's waits with the usual pause, on a clock that moves only when it sleeps."""
    waits = []
    monkeypatch.delenv("PIPS_NYT_PAUSE")
    monkeypatch.setattr(endpoint, "sleep", waits.append)
    monkeypatch.setattr(endpoint, "monotonic", lambda: sum(waits))
    return waits
