from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.driver import App
from tests.live_server import running_server
from tests.nyt_stand_in import StandIn

PATIENCE_MS = 20_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture(scope="package")
def nyt():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture(scope="package")
def server(nyt):
    with running_server(nyt_url=nyt.url) as live:
        yield live


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def new_app(browser, server):
    """Opens pages. A script error, a blocked resource or a request to another host fails the test."""
    faults = []

    def watch(page, url):
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("request", lambda sent: url in sent.url or faults.append(sent.url))

    with ExitStack() as stack:

        def opened(phone=False, url=server.url, **options):
            device = PHONE if phone else DESKTOP
            context = stack.enter_context(browser.new_context(reduced_motion="reduce", **device | options))
            context.set_default_timeout(PATIENCE_MS)
            page = context.new_page()
            watch(page, url)
            return App(page, url + "/", touch=phone)

        yield opened
    assert not faults


@pytest.fixture
def desktop(new_app):
    return new_app()


@pytest.fixture
def phone(new_app):
    return new_app(phone=True)


@pytest.fixture(params=["desktop", "phone"])
def app(request):
    return request.getfixturevalue(request.param)
