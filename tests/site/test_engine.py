"""Loading, stopping and losing the engine."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from pips import to_json
from tests.boards.hardest import hardest_board
from tests.browser.driver import DEMO
from tests.site.asking import ask, settle
from tests.support import EXAMPLE, ROOT

RECORD_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
  constructor(...given) { super(...given); workers.push(this); }
  terminate() { this.ended = true; super.terminate(); }
};"""

START_A_LONG_COUNT = """async (puzzle) => {
  const { call } = await import(document.querySelector("script[src$='main.js']").src);
  window.stopper = new AbortController();
  window.counting = true;
  call("count", puzzle, { timeout: 30 }, stopper.signal).catch(() => {}).then(() => (counting = false));
}"""


def test_the_kernel_is_compiled(host):
    sizes = gzip.decompress(next(host.folder.rglob("solver.pack")).read_bytes()).partition(b"\n")[0]
    assert re.search(rb'"pips/search/kernel/[^"]*wasm32[^"]*\.so"', sizes)


def test_a_player_paints_while_the_engine_loads_and_an_early_press_does_its_job(phone):
    held = phone.hold("**/solver.pack")
    phone.open_editor().tap((0, 0))
    expect(phone.page.get_by_role("tab", name="Edit")).to_be_visible()
    phone.page.go_back()
    phone.press("New puzzle: easy")
    expect(phone.page.get_by_role("status").filter(has_text="Downloading the solver")).to_be_visible()
    held().continue_()
    expect(phone.button("Hint")).to_be_visible()
    expect(phone.page.get_by_role("heading", name=re.compile("New easy puzzle"))).to_be_attached()


def test_a_failed_download_says_so_and_is_tried_again(phone, host):
    host.refuses = lambda path: path.endswith(".wasm")
    phone.open().press("New puzzle: easy")
    expect(phone.alert).to_contain_text("could not be downloaded")
    host.refuses = lambda path: False
    phone.press("New puzzle: easy")
    expect(phone.button("Hint")).to_be_visible()


def test_a_search_stops_when_told_and_its_worker_is_replaced(phone):
    phone.page.add_init_script(RECORD_WORKERS)
    page = phone.open().page
    assert ask(page, "count", to_json(EXAMPLE))["reply"]["count"] == 4
    page.evaluate(START_A_LONG_COUNT, to_json(hardest_board()))
    page.wait_for_timeout(200)
    assert page.evaluate("counting")
    page.evaluate("stopper.abort()")
    assert ask(page, "count", to_json(EXAMPLE))["reply"]["count"] == 4
    assert page.evaluate("workers.map((each) => Boolean(each.ended))") == [True, False]


def test_later_visits_share_a_snapshot_but_not_their_luck(phone):
    settle(phone.open().page)
    seeds = {ask(phone.open().page, "generate", {"grade": "easy"})["reply"]["seed"] for _ in range(2)}
    assert len(seeds) == 2


def test_a_crashed_worker_is_replaced(phone):
    phone.page.add_init_script(RECORD_WORKERS)
    phone.open(DEMO, "Play")
    ask(phone.page, "count", to_json(EXAMPLE))
    phone.page.workers[0].evaluate("self.onmessage = () => { throw new Error('crash'); }; 0")
    phone.page.evaluate("workers[0].addEventListener('error', (event) => event.preventDefault())")
    phone.press("Hint")
    expect(phone.alert).to_contain_text("stopped unexpectedly")
    phone.press("Hint")
    expect(phone.message).to_contain_text("Where to look")


@pytest.mark.parametrize(
    ("lack", "words"),
    [("delete window.WebAssembly", "WebAssembly switched off"), ("delete window.OffscreenCanvas", "too old")],
)
def test_a_browser_that_cannot_run_it_is_told_why(phone, lack, words):
    phone.page.add_init_script(lack)
    phone.open().press("New puzzle: easy")
    expect(phone.alert.filter(has_text=words)).to_be_visible()


def test_a_page_that_did_not_arrive_whole_says_so(phone, host):
    host.refuses = lambda path: path.endswith("/main.js")
    phone.page.goto(host.url)
    expect(phone.alert).to_contain_text("did not finish loading")


def test_a_sheet_opens_with_its_own_style(phone):
    phone.open().press("Menu")
    with phone.page.context.expect_page() as opened:
        phone.press("Print: easy")
    expect(opened.value.locator("svg")).to_have_count(12)
    expect(opened.value.locator(".boards").first).to_have_css("display", "grid")


def test_a_missing_picture_reader_is_named_and_another_try_keeps_the_picture(phone, host):
    host.refuses = lambda path: path.endswith("scanner.pack")
    phone.open().page.locator("input[type=file]").first.set_input_files(ROOT / "examples" / "screenshot.png")
    expect(phone.alert).to_contain_text("The picture reader could not be downloaded.")
    host.refuses = lambda path: False
    phone.press("Try again")
    expect(phone.button("Your picture")).to_be_visible(timeout=90_000)
