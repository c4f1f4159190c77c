"""Installing, and taking a new version."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DEMO
from tests.support import ROOT
from tests.web.talking import eventually
from tools.site.__main__ import write_site
from tools.site.page import page_files

CONTROLLED = "() => navigator.serviceWorker.controller"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const coming = registration.installing ?? registration.waiting;
  while (coming?.state === "installing") await new Promise((next) => (coming.onstatechange = next));
  return coming?.state;
}"""
SHARE = """(base64) => {
  const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  const body = new FormData();
  body.append("pictures", new File([bytes], "shot.png", { type: "image/png" }));
  return fetch("share", { method: "POST", body }).then((reply) => reply.url);
}"""


def publish_new_version(host):
    engine = {path.name: path.read_bytes() for path in sorted(host.folder.glob("engine/*/*"))}
    page = page_files()
    page["index.html"] = page["index.html"].replace(b"<body>", b'<body data-version="new">')
    write_site(host.folder, engine, page)


def is_new(page):
    return page.evaluate("document.body.dataset.version") == "new"


def leave_and_return(app, new_worker):
    app.page.goto("about:blank")
    # Chromium can hang on a visit made in the milliseconds for which it is stopping the old worker.
    eventually(lambda: new_worker.evaluate("serviceWorker.state") == "activated", seconds=60)
    app.page.goto(app.url)


def reload_the_first_screen(app, _):
    app.press("Pips Solver: first screen")
    app.page.reload()


@pytest.mark.parametrize("way", [leave_and_return, reload_the_first_screen])
def test_a_new_version_arrives_whole_and_not_in_a_game(phone, host, way):
    page = phone.open(DEMO, "Play").page
    page.wait_for_function(CONTROLLED)
    publish_new_version(host)
    host.refuses = lambda path: path.endswith("/main.js")
    assert page.evaluate(UPDATE) == "redundant"
    host.refuses = lambda path: False
    host.requests.clear()
    with page.context.expect_event("serviceworker") as coming:
        assert page.evaluate(UPDATE) == "installed"
    assert not [path for path in host.requests if "/engine/" in path]
    host.stop()
    page.reload()
    phone.press("Hint")
    expect(phone.message).to_contain_text("Where to look")
    assert not is_new(page)
    way(phone, coming.value)
    expect(page.locator("body[data-version=new] .home")).to_be_visible()
    phone.press("New puzzle: easy")
    expect(phone.button("Hint")).to_be_visible()


def test_the_manifest_lets_it_be_installed(phone):
    page = phone.open().page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
    assert all(page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])


def test_a_shared_picture_is_read(phone, host):
    page = phone.open().page
    page.wait_for_function(CONTROLLED)
    picture = (ROOT / "examples" / "screenshot.png").read_bytes()
    page.goto(page.evaluate(SHARE, b64encode(picture).decode()))
    expect(page.locator("#board")).to_be_visible()
    expect(page.get_by_text("From your picture").first).to_be_attached()
