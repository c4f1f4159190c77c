"""Getting puzzles into the page, and out of it."""

import json
import re
from datetime import date

from playwright.sync_api import expect

from pips.formats import load, to_json, to_link, to_text
from pips.verify import find_fault
from tests.browser.driver import DEMO, layout
from tests.nyt_stand_in import day_json
from tests.support import EXAMPLE, ROOT, SHARED, needs_shared, plain_puzzle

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


def test_todays_answer_is_two_taps_away(phone, nyt):
    nyt.publish(date.today(), day_json(date.today(), hard=DEMO))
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
        ("2025-10-14", "no easy"),
    ]:
        desktop.page.get_by_label("Date").fill(day)
        desktop.press("Easy")
        expect(desktop.alert).to_contain_text(complaint)
    desktop.press("Medium")
    expect(desktop.page.get_by_role("heading", level=1)).to_have_text("Medium · Oct 14, 2025")
    assert desktop.puzzle() == DEMO


def test_a_link_opens_and_later_edits_survive_a_reload(desktop):
    app = desktop.open(DEMO)
    assert app.link() == to_link(DEMO, base=app.url)
    app.page.goto(to_link(EXAMPLE, base=app.url))
    expect(app.page.locator("#board .badge")).to_have_text(["=", "1", "11"])
    app.tab("Edit")
    app.press("3-3", "4", "4")
    app.page.reload()
    assert app.puzzle().dominoes[0] == (4, 4)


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
    assert app.page.evaluate("navigator.clipboard.readText()") == to_link(EXAMPLE, base=app.url)


@needs_shared
def test_a_screenshot_opens_in_the_editor_with_its_picture(phone):
    name = "phone-light-2025-10-18-easy.png"
    truth = json.loads((SHARED / "screenshots" / "truth.json").read_bytes())[name]
    with phone.open().page.expect_file_chooser() as chooser:
        phone.hit(phone.page.get_by_text("Screenshot", exact=True))
    chooser.value.set_files(SHARED / "screenshots" / name)
    expect(phone.button("Enlarge your picture")).to_be_in_viewport()
    assert layout(phone.puzzle()) == layout(plain_puzzle(truth))


def test_a_phone_gives_the_board_its_width_and_enlarges_the_picture_at_a_tap(new_app):
    app = new_app(phone=True, viewport={"width": 360, "height": 740}).open()
    app.page.locator("input[type=file]").set_input_files(ROOT / "examples" / "screenshot.png")
    assert app.cell((0, 0)).bounding_box()["width"] >= 38
    app.press("Enlarge your picture")
    picture = app.page.get_by_role("dialog").get_by_role("img", name="The picture")
    expect(picture).to_be_in_viewport(ratio=0.99)
    assert picture.bounding_box()["width"] >= 320


def test_a_desktop_shows_the_picture_beside_the_board(desktop):
    desktop.open().page.locator("input[type=file]").set_input_files(ROOT / "examples" / "screenshot.png")
    assert desktop.button("Enlarge your picture").bounding_box()["width"] >= 280


def test_doubts_are_marked_until_they_are_fixed(app):
    nowhere = {"cells": [], "region": None, "domino": None}
    marks = [
        {**nowhere, "template": "The badge may be 17.", "cells": [[0, 2]], "region": 2},
        {**nowhere, "template": "This domino may be 5-3.", "domino": 1},
        {**nowhere, "template": "The picture is small."},
    ]
    app.page.route("**/api/scan", lambda route: route.fulfill(json={**to_json(EXAMPLE), "marks": marks}))
    receive(app.open(), "paste", "image.png", "image/png", b"stands for a picture")
    expect(app.page.locator(".doubt")).to_have_attribute("data-at", "r1c3")
    app.tap((0, 2))
    app.press("Target: one more")
    expect(app.page.locator(".doubt")).to_have_count(0)
    app.press("Fix")
    expect(app.button("5-1, unsure reading")).to_have_attribute("aria-pressed", "true")
    app.press("6", "1")
    expect(app.message).to_contain_text("1 thing to check")
    app.press("It’s right")
    expect(app.message).to_have_count(0)


def test_a_board_whose_tray_is_cut_off_still_opens(desktop):
    refusal = {"error": "the tray is cut off", "reading": {**to_json(EXAMPLE), "dominoes": [[3, 3]]}}
    desktop.page.route("**/api/scan", lambda route: route.fulfill(status=422, json=refusal))
    receive(desktop.open(), "drop", "shot.png", "image/png", b"stands for a picture")
    expect(desktop.alert).to_contain_text("The tray is cut off")
    expect(desktop.readout).to_contain_text("Add 2 more dominoes")


def test_a_damaged_picture_is_refused_and_the_board_stays(desktop):
    receive(desktop.open(EXAMPLE), "drop", "shot.png", "image/png", b"\x89PNG\r\n\x1a\n cut short")
    expect(desktop.alert).to_contain_text("picture")
    assert desktop.puzzle() == EXAMPLE
