import re
import webbrowser

import cv2
import numpy
import pytest

from pips.cli.serve import qr_code
from pips.render.screen import Screen
from pips.web import launch
from tests.cli.running import run

ADDRESS = "http://192.168.1.5:8000/"


def as_seen(drawing):
    """The pixels that a dark terminal would show."""
    lines = re.sub(r"\x1b\[[\d;]*m", "", drawing).splitlines()
    if "#" in drawing:
        rows = [[sign == "#" for sign in line[::2]] for line in lines]
    else:
        rows = [[sign in lit for sign in line] for line in lines for lit in ("█▀", "█▄")]
    return numpy.kron(numpy.array(rows) * 255, numpy.ones((8, 8))).astype(numpy.uint8)


@pytest.fixture
def opened(monkeypatch):
    """The addresses opened in a browser by a server that only announces itself."""
    addresses = []
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    monkeypatch.setattr(launch, "free_port", lambda *_: 8000)
    monkeypatch.setattr(launch, "serve", lambda *_, when_ready, **__: when_ready())
    return addresses


@pytest.mark.parametrize("screen", [Screen(), Screen(colours=256), Screen(unicode=False)])
def test_the_qr_code_holds_the_address(screen):
    assert cv2.QRCodeDetector().detectAndDecode(as_seen(qr_code(ADDRESS, screen)))[0] == ADDRESS


def test_the_browser_opens_unless_told_not_to(opened):
    assert "phone" not in run("serve", "--no-browser").out
    assert opened == []
    run("serve")
    assert opened == ["http://127.0.0.1:8000/"]


def test_an_open_host_shows_the_way_for_a_phone(opened, monkeypatch):
    monkeypatch.setattr(launch, "network_addresses", lambda *_: [ADDRESS])
    printed = run("serve", "--host", "0.0.0.0").out
    assert ADDRESS in printed
    assert len(printed.splitlines()) > 15
