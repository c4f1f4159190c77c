"""Getting puzzles into the page, and out of it."""

import json
import re
from dataclasses import replace
from datetime import date
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

import pips
from pips import find_fault
from pips.formats import from_link, load, to_json, to_link, to_text
from pips.puzzle import Placement
from tests.browser.driver import DEMO, same
from tests.nyt_stand_in import day_json
from tests.support import EXAMPLE

_RECEIVE = """([kind, name, type, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], name, { type }));
  const event = kind === "paste"
    ? new ClipboardEvent(kind, { clipboardData: data, bubbles: true })
    : new DragEvent(kind, { dataTransfer: data, bubbles: true });
  document.body.dispatchEvent(event);
}"""


def receive(app, kind, name, media_type, content):
    app.page.evaluate(_RECEIVE, [kind, name, media_type, list(content)])


def paste_text(app, text):
    app.press(re.compile("Paste or open"))
    app.page.get_by_label("A puzzle or a link").fill(text)
    app.press("Read it")


def test_a_day_opens_in_play_and_the_answer_is_two_taps_away_for_one_who_wants_only_that(new_app, nyt):
    phone = new_app(phone=True, as_served=True)
    nyt.publish(date.today(), day_json(date.today(), hard=DEMO))
    phone.open().press("Today’s easy")
    expect(phone.page.get_by_role("tab", name="Play")).to_have_attribute("aria-selected", "true")
    phone.tab("Solve")
    phone.press("Solve")
    phone.drawn(3)
    phone.open().press("Today’s hard", "Solve")
    assert find_fault(DEMO, phone.drawn(len(DEMO.dominoes))) is None
    phone.page.go_back()
    expect(phone.page.locator(".resume")).to_contain_text("Hard · ")


def test_any_date_can_be_loaded_and_a_bad_one_is_explained(desktop, nyt):
    nyt.publish("2025-10-14", day_json("2025-10-14", easy=None, medium=DEMO))
    desktop.open().press("Another day")
    for day, complaint in [
        ("2025-08-01", "2025-08-18"),
        ("2025-10-15", "publish"),
        ("2025-10-14", "not available"),
    ]:
        desktop.page.get_by_label("Date").fill(day)
        desktop.press("Easy")
        expect(desktop.alert).to_contain_text(complaint)
    desktop.press("Medium")
    expect(desktop.page.get_by_role("heading", level=1)).to_have_text("Medium · Oct 14, 2025")
    assert desktop.puzzle() == DEMO


def test_a_link_opens_and_later_edits_survive_a_reload(desktop):
    app = desktop.open(DEMO)
    assert app.link().startswith(to_link(DEMO, base=app.url))
    app.page.goto(to_link(EXAMPLE, base=app.url))
    expect(app.page.locator("#board .badge")).to_have_text(["=", "1", "11"])
    app.tab("Edit")
    app.press("3-3", "4", "4")
    app.page.reload()
    assert app.puzzle().dominoes[0] == (4, 4)


def test_a_link_that_failed_is_tried_again_when_it_is_entered_again(desktop):
    # Only Python reads a link that has had something added to it.
    link = to_link(EXAMPLE, base=desktop.url) + "&from=chat"
    desktop.page.route("**/api/parse*", lambda route: route.abort(), times=1)
    desktop.page.goto(link)
    expect(desktop.alert).to_contain_text("cannot be reached")
    desktop.page.evaluate("(link) => location.assign(link)", link)
    expect(desktop.page.locator("#board .badge")).to_have_count(3)


def test_a_cut_off_link_is_refused_and_the_board_stays(desktop):
    app = desktop.open(EXAMPLE)
    app.page.goto(to_link(DEMO, base=app.url)[:-5])
    expect(app.alert).to_contain_text("link")
    assert app.puzzle() == EXAMPLE


def test_pasted_text_is_read_and_a_mistake_keeps_it(phone):
    wrong = to_text(EXAMPLE).replace("5-1", "7-1")
    paste_text(phone.open(), wrong)
    expect(phone.alert).to_contain_text("7-1")
    expect(phone.page.get_by_label("A puzzle or a link")).to_have_value(wrong)
    phone.page.get_by_label("A puzzle or a link").fill(to_text(EXAMPLE))
    phone.press("Read it")
    expect(phone.page.locator("#board")).to_be_visible()
    assert phone.puzzle() == EXAMPLE


def test_a_dropped_day_offers_its_puzzles(desktop):
    day = json.dumps(day_json("2025-09-01", hard=DEMO)).encode("utf-16")
    receive(desktop.open(), "drop", "day.json", "application/json", day)
    desktop.press(re.compile("Hard · Sep 1, 2025"))
    assert desktop.puzzle() == DEMO


def test_a_name_with_markup_stays_text(desktop):
    name = "<img src=x onerror=alert(1)><b>x"
    paste_text(desktop.open(), json.dumps({**to_json(EXAMPLE), "id": name}))
    expect(desktop.page.get_by_role("heading", level=1)).to_have_text(name)


def test_downloads(desktop, tmp_path):
    desktop.open(EXAMPLE).press("Solve")
    desktop.drawn(3)
    desktop.press("Share and save")
    files = {}
    for kind in ("Text", "JSON", "SVG", "PNG"):
        with desktop.page.expect_download() as download:
            desktop.press(kind)
        files[kind] = tmp_path / download.value.suggested_filename
        download.value.save_as(files[kind])
    assert load(files["Text"]) == load(files["JSON"]) == [EXAMPLE]
    assert "<svg" in files["SVG"].read_text(encoding="utf-8")
    assert files["PNG"].read_bytes().startswith(b"\x89PNG")


def test_the_link_can_be_copied(new_app):
    app = new_app(permissions=["clipboard-read", "clipboard-write"]).open(EXAMPLE)
    app.press("Share and save", "Copy")
    expect(app.alert).to_contain_text("copied")
    assert from_link(app.page.evaluate("navigator.clipboard.readText()")) == EXAMPLE


def test_a_downloaded_picture_opens_again(desktop):
    desktop.open(DEMO).press("Share and save")
    files = []
    for kind, media_type in [("SVG", "image/svg+xml"), ("PNG", "image/png")]:
        with desktop.page.expect_download() as download:
            desktop.press(kind)
        files.append((download.value.suggested_filename, media_type, download.value.path().read_bytes()))
    with Image.open(BytesIO(files[1][2])) as png:
        assert from_link(png.info["pips"]) == DEMO
        png.verify()
    for name, media_type, content in files:
        desktop.open(EXAMPLE)
        expect(desktop.page.locator("#board .badge")).to_have_count(3)
        desktop.press("Menu", "Paste or open")
        file = {"name": name, "mimeType": media_type, "buffer": content}
        desktop.page.get_by_label("Choose a file").set_input_files(file)
        expect(desktop.page.get_by_role("dialog")).to_have_count(0)
        assert desktop.puzzle() == DEMO


def test_a_link_holds_the_name_and_any_position_but_a_winning_one(desktop):
    solution = list(pips.solve(EXAMPLE))
    wrong = EXAMPLE.with_placed(
        [solution[0], Placement(solution[1].cells, solution[1].pips[::-1]), solution[2]]
    )
    desktop.page.goto(to_link(replace(wrong, name="Mine"), base=desktop.url, named=True))
    expect(desktop.message).to_contain_text("broken")
    desktop.tab("Solve")
    shared = desktop.puzzle()
    assert (shared.name, same(shared.placed)) == ("Mine", same(wrong.placed))
    desktop.open(EXAMPLE.with_placed(solution))
    expect(desktop.message).to_contain_text("This board is solved")
    assert not desktop.puzzle().placed


def test_a_shared_result_opens_its_day_and_credits_the_constructor(desktop, nyt):
    day = day_json("2025-08-20", hard=DEMO)
    day["hard"]["constructors"] = "A Constructor"
    day["easy"]["dominoes"] = [[7, 7]]
    nyt.publish("2025-08-20", day)
    paste_text(desktop.open(), "Pips #3 Hard")
    expect(desktop.page.get_by_role("heading", level=1)).to_have_text("Hard · Aug 20, 2025")
    desktop.tab("Solve")
    expect(desktop.message).to_contain_text("Puzzle by A Constructor")
    desktop.press("Menu", "Pick a day", "Easy")
    expect(desktop.alert).to_contain_text("cannot be read")


def test_a_day_that_the_host_lacks_can_be_pasted_and_is_then_known(desktop):
    refusal = {"error": "This site does not have it.", "unsupplied": str(date.today())}
    desktop.page.route("**/api/daily/*", lambda route: route.fulfill(status=404, json=refusal))
    desktop.open().press("Today’s hard")
    address = f"https://www.nytimes.com/svc/pips/v1/{date.today()}.json"
    expect(desktop.page.get_by_role("link", name="Open the NYT’s file")).to_have_attribute("href", address)
    desktop.page.get_by_label("A puzzle or a link").fill(json.dumps(day_json(date.today(), hard=DEMO)))
    desktop.press("Read it", re.compile("^Easy · "), "Pips Solver: first screen", "Today’s hard")
    expect(desktop.page.get_by_role("heading", level=1)).to_contain_text("Hard · ")
    assert desktop.puzzle() == DEMO


def test_a_dropped_folder_is_called_one(desktop, tmp_path):
    desktop.open()
    devtools = desktop.page.context.new_cdp_session(desktop.page)
    data = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 50, "y": 300, "data": data})
    expect(desktop.alert).to_contain_text("folder")
