"""These tests use the site that `make site` has built."""

import shutil

import pytest

from tests.browser.conftest import browser, new_app, nyt, server  # noqa: F401
from tests.static_host import StaticHost
from tests.support import ROOT

SITE = ROOT / "site"


@pytest.fixture
def host(tmp_path):
    """It serves a copy, which a test may change."""
    assert (SITE / "index.html").is_file(), "build the site first: make site"
    with StaticHost(shutil.copytree(SITE, tmp_path / "site")) as live:
        yield live


@pytest.fixture
def phone(new_app, host):  # noqa: F811
    return new_app(phone=True, url=host.url.rstrip("/"))
