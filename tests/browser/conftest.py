import shutil
import subprocess
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.driver import App
from tests.live_server import running_server
from tests.nyt_stand_in import StandIn
from tests.support import ROOT

TIMEOUT_MS = 20_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


# The shield against double taps stays up for as long as an animation lasts. Waiting for it would be most of a
# test's time, so here it is over at once. `App.double_tap` stops the animations' clock, which keeps it up.
_BRIEF_SHIELD = """{
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames) { return animate.call(this, frames, 1); };
}"""


@cache
def _joined_modules():
    """The page's modules as one file, which a new browser context loads in a third of the time."""
    command = [
        shutil.which("npx"),
        "--no",
        "--",
        "esbuild",
        "--bundle",
        "--format=esm",
        "src/pips/page/js/main.js",
    ]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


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
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def new_app(browser, server):
    """Opens pages. A script error, a blocked resource or a request to another host fails the test.

    With `as_served`, a page has neither of the two short cuts above.
    """
    faults = []

    def watch(page, url):
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("request", lambda sent: url in sent.url or faults.append(sent.url))

    with ExitStack() as stack:

        def opened(phone=False, url=server.url, as_served=False, **options):
            device = PHONE if phone else DESKTOP
            context = stack.enter_context(browser.new_context(reduced_motion="reduce", **device | options))
            context.set_default_timeout(TIMEOUT_MS)
            if url == server.url and not as_served:
                context.add_init_script(_BRIEF_SHIELD)
                context.route(
                    f"{url}/static/js/main.js",
                    lambda route: route.fulfill(body=_joined_modules(), content_type="text/javascript"),
                )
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
