"""What a phone may do to the site: crash on WebAssembly GC, lose its storage, or fail to start Python."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from pips import to_json, to_link
from tests.site.asking import ask, settle
from tests.site.test_versions import CONTROLLED, SHARE
from tests.support import EXAMPLE, ROOT

PICTURE = (ROOT / "examples" / "screenshot.png").read_bytes()
# These tests start Python several times over, and some wait for storage first.
STARTING_MS = 90_000
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"

# Counts the small modules that hold a GC instruction, all of which begin with the byte 0xfb.
COUNT_GC_MODULES = """self.gcModules = 0;
const hasGc = (bytes) => bytes.byteLength < 4096 && new Uint8Array(bytes).includes(0xfb);
const noted = (bytes) => ((self.gcModules += hasGc(bytes)), bytes);
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(noted(bytes));
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(noted(bytes)) });"""

REJECT = "async () => { throw new DOMException('Internal error', 'UnknownError'); }"
BROKEN_STORAGE = {
    "lookups reject": f"if (self.Cache) Cache.prototype.match = CacheStorage.prototype.match = {REJECT};",
    "stuck": "if (self.caches) caches.open = caches.match = () => new Promise(() => {});",
    "denied": """for (const name of ["caches", "localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(self, name, { get() { throw new DOMException("Denied", "SecurityError"); } });""",
}
FULL = f"if (self.Cache) Cache.prototype.put = Cache.prototype.addAll = {REJECT};"

# Replaces the middle of a stored file with zeros, or cuts the file short there.
DAMAGE = """async ([ending, cut]) => {
  const cache = await caches.open(new URL("./", location).href);
  const key = (await cache.keys()).find(({ url }) => url.endsWith(ending));
  const kept = await cache.match(key);
  const bytes = new Uint8Array(await kept.arrayBuffer());
  await cache.put(key, new Response(cut ? bytes.slice(0, 40) : bytes.fill(0, 40), kept));
}"""


def run_first_in_worker(host, script):
    """Gives a function that undoes it."""
    path = next(host.folder.glob("app/*/js/worker.js"))
    text = path.read_text("utf-8")
    path.write_text(f"{script}\n{text}", "utf-8")
    return lambda: path.write_text(text, "utf-8")


def hints_from_a_link(app):
    app.page.goto("about:blank")
    app.page.goto(to_link(EXAMPLE, app.url))
    app.page.wait_for_selector("#board", timeout=STARTING_MS)
    app.press(re.compile("^Hint"))
    expect(app.message).to_contain_text("Where to look", timeout=STARTING_MS)


def on_device(new_app, host, agent, touch_points):
    app = new_app(phone=True, url=host.url.rstrip("/"), user_agent=agent)
    app.page.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})")
    run_first_in_worker(host, COUNT_GC_MODULES)
    return app


@pytest.mark.parametrize(("touch_points", "modules"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
def test_an_ipad_is_told_from_a_mac(new_app, host, touch_points, modules):
    app = on_device(new_app, host, MAC, touch_points)
    hints_from_a_link(app)
    assert app.page.workers[0].evaluate("gcModules") == modules


def test_an_iphone_does_everything_without_gc_and_from_a_snapshot_too(new_app, host):
    app = on_device(new_app, host, IPHONE, 5)
    page = app.open().page
    settle(page)
    assert [worker.evaluate("gcModules") for worker in page.workers] == [0]
    started = []
    page.on("worker", lambda worker: started.append(worker))
    hints_from_a_link(app)
    assert ask(page, "count", to_json(EXAMPLE))["reply"]["count"] == 4
    assert ask(page, "scan", PICTURE)["reply"]["dominoes"]
    assert {worker.evaluate("self.gcModules ?? 0") for worker in started} == {0}


@pytest.mark.parametrize("fault", BROKEN_STORAGE)
def test_with_broken_storage_the_network_serves(phone, host, fault):
    with phone.page.context.expect_event("serviceworker") as coming:
        phone.open().page.wait_for_function(CONTROLLED, timeout=STARTING_MS)
    script = BROKEN_STORAGE[fault]
    coming.value.evaluate(f"() => {{ {script} }}")
    phone.page.add_init_script(script)
    run_first_in_worker(host, script)
    phone.page.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    host.requests.clear()
    hints_from_a_link(phone)
    assert any(path.endswith("/worker.js") for path in host.requests)


def test_with_full_storage_it_works_online(phone, host):
    phone.page.add_init_script(FULL)
    run_first_in_worker(host, FULL)
    hints_from_a_link(phone)


def test_a_shared_picture_that_cannot_be_kept_is_reported(phone):
    with phone.page.context.expect_event("serviceworker") as coming:
        phone.open().page.wait_for_function(CONTROLLED, timeout=STARTING_MS)
    coming.value.evaluate(f"() => {{ {FULL} }}")
    phone.page.goto(phone.page.evaluate(SHARE, b64encode(PICTURE).decode()))
    expect(phone.alert).to_contain_text("could not be handed over")


def test_damaged_copies_are_replaced(phone):
    page = phone.open().page
    settle(page)
    for ending, cut in [("snapshot", False), (".wasm", False), ("solver.pack", True)]:
        page.evaluate(DAMAGE, [ending, cut])
        page.reload()
        assert ask(page, "count", to_json(EXAMPLE))["reply"]["count"] == 4
    page.evaluate(DAMAGE, ["main.js", True])
    # The damaged script's error is the point here, so this page's errors are not watched.
    other = page.context.new_page()
    other.goto(phone.url)
    other.get_by_role("button", name="Reload").click()
    expect(other.locator(".home")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "error", "words"),
    [
        ("instantiateStreaming", "new RangeError('Out of memory')", "ran out of memory"),
        ("instantiateStreaming", "new WebAssembly.CompileError('no')", "could not start in this browser"),
        ("compile", "new TypeError('no')", "could not start in this browser"),
    ],
)
def test_a_failed_start_says_why_and_can_be_tried_again(phone, host, name, error, words):
    # The test itself would count Pyodide's unhandled rejection as a fault of the page.
    quiet = "addEventListener('unhandledrejection', (event) => event.preventDefault());"
    mend = run_first_in_worker(host, f"{quiet} WebAssembly.{name} = async () => {{ throw {error}; }};")
    host.refuses = lambda path: path.endswith("service-worker.js")
    phone.page.route("**/worker.js", lambda route: route.continue_())  # A route turns the HTTP cache off.
    phone.open(EXAMPLE, "Play").press("Hint")
    expect(phone.alert).to_contain_text(words, timeout=60_000)  # Giving up on silence takes 75 s.
    mend()
    phone.press("Try again")
    expect(phone.message).to_contain_text("Where to look")


@pytest.mark.parametrize("script", ["/worker.js", "/pyodide.asm.js"])
def test_a_script_of_the_worker_that_does_not_arrive_is_reported(phone, host, script):
    host.refuses = lambda path: path.endswith(script)
    phone.open().press("New puzzle: easy")
    expect(phone.alert).to_contain_text("could not be downloaded")


def test_an_empty_home_screen_app_offers_the_way_across_from_safari(phone, new_app, host, tmp_path):
    expect(phone.open().page.get_by_text("Played in Safari before?")).to_have_count(0)
    phone.open(EXAMPLE, "Play")
    with phone.page.expect_download() as download:
        phone.press("Menu", "Saved boards", "Export")
    download.value.save_as(tmp_path / "saves.json")
    installed = new_app(phone=True, url=host.url.rstrip("/"))
    installed.page.add_init_script("navigator.standalone = true")
    expect(installed.open().page.get_by_text("Played in Safari before?")).to_be_visible()
    installed.page.get_by_label("Import").set_input_files(tmp_path / "saves.json")
    expect(installed.alert).to_contain_text("Imported 1 board")
