"""From a screenshot to a board, or to a game and its hint."""

import json
import re
from datetime import date

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import pips
from pips.formats import to_json
from tests.browser.driver import DEMO, layout, same
from tests.browser.test_sources import receive
from tests.nyt_stand_in import day_json
from tests.support import EXAMPLE, ROOT, SHARED, needs_shared, plain_puzzle

NOWHERE = {"cells": [], "region": None, "domino": None}
FIRST_MOVE = list(pips.solve(DEMO))[:1]


def with_no_days(app):
    """Other tests publish today's puzzles, which a picture would then match."""
    app.page.route("**/api/daily/*", lambda route: route.abort())
    return app.open()


def scan_as(app, puzzle, marks=(), error=None, **changes):
    """Pastes a picture, which the scanner is made to read so."""
    marks = [{**mark, "text": mark["template"]} for mark in marks]
    reading = {**to_json(puzzle), "marks": marks, "doubts": [], **changes}
    reply = {"status": 422, "json": {"error": error, "reading": reading}} if error else {"json": reading}
    app.page.route("**/api/scan", lambda route: route.fulfill(**reply), times=1)
    receive(app, "paste", "image.png", "image/png", b"stands for a picture")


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
    app = with_no_days(new_app(phone=True, viewport={"width": 360, "height": 740}))
    app.page.locator("input[type=file]").first.set_input_files(ROOT / "examples" / "screenshot.png")
    assert app.cell((0, 0)).bounding_box()["width"] >= 38
    app.press("Enlarge your picture")
    picture = app.page.get_by_role("dialog").get_by_role("img", name="The picture")
    expect(picture).to_be_in_viewport(ratio=0.99)
    assert picture.bounding_box()["width"] >= 320


def test_a_desktop_shows_the_picture_beside_the_board(desktop):
    with_no_days(desktop).page.locator("input[type=file]").first.set_input_files(
        ROOT / "examples" / "screenshot.png"
    )
    assert desktop.button("Enlarge your picture").bounding_box()["width"] >= 280
    desktop.press("Hide the picture", "Your picture")
    expect(desktop.page.get_by_role("dialog").get_by_role("img", name="The picture")).to_be_visible()


def test_doubts_stay_through_a_reload_and_another_scan_until_they_are_settled(app):
    marks = [
        {**NOWHERE, "template": "{region:2} may be 17.", "cells": [[0, 2]], "region": 2, "about": "board"},
        {**NOWHERE, "template": "This domino may be 5-3.", "domino": 1, "about": "tray"},
        {**NOWHERE, "template": "The picture is small.", "about": "board"},
    ]
    scan_as(with_no_days(app), EXAMPLE, marks, dominoes=[[3, 3], [5, 1], [6, 0]])
    expect(app.message).to_contain_text("3 things to check")
    scan_as(app, DEMO)
    expect(app.page.locator(".question")).to_have_count(0)
    app.press("Pips Solver: first screen")
    app.page.reload()
    app.press(re.compile("3 things to check"))
    expect(app.page.locator(".doubt")).to_have_attribute("data-at", "r1c3")
    app.press("Fix", "All equal")
    expect(app.page.locator(".doubt")).to_have_count(0)
    app.press("Compare", "Fix")
    expect(app.button("5-1, unsure reading")).to_have_attribute("aria-pressed", "true")
    app.press("6", "1")
    expect(app.message).to_contain_text("1 thing to check")
    app.press("It’s right")
    expect(app.message).to_have_count(0)


@needs_shared
def test_a_covered_badge_is_shown_enlarged_and_one_tap_corrects_it(phone):
    picture = SHARED / "spoiled" / "button-over-a-badge.png"
    with_no_days(phone).page.locator("input[type=file]").first.set_input_files(picture)
    expect(phone.page.locator(".close-up svg")).to_be_in_viewport(ratio=0.99)
    phone.press("0")
    expect(phone.button("Won")).to_be_visible()


def test_a_double_tap_settles_only_the_doubt_that_was_shown(phone):
    marks = [{**NOWHERE, "template": f"It may be {word}.", "about": "board"} for word in ("one", "two")]
    scan_as(with_no_days(phone), EXAMPLE, marks)
    phone.double_tap(phone.button("It’s right"), once="text=1 thing to check")
    expect(phone.message).to_contain_text("It may be two.")


def test_a_bare_board_from_a_picture_is_one_tap_from_a_hint(phone):
    scan_as(with_no_days(phone), EXAMPLE)
    expect(phone.readout).to_contain_text("4 solutions")
    phone.press("Hint")
    expect(phone.message).to_contain_text("Where to look")


def test_a_game_in_progress_opens_with_its_verdict_and_a_hint_is_one_tap(phone):
    doubt = {**NOWHERE, "template": "It may be turned.", "cells": FIRST_MOVE[0].cells, "about": "position"}
    scan_as(with_no_days(phone), DEMO.with_placed(FIRST_MOVE), [doubt])
    expect(phone.message).to_contain_text("It may be turned.")
    phone.press("It’s right")
    expect(phone.message).to_contain_text("On track")
    assert same(phone.drawn(1)) == same(FIRST_MOVE)
    phone.press("Hint")
    expect(phone.page.locator(".light .ring")).to_be_visible()
    expect(phone.button("Your picture")).to_be_in_viewport(ratio=0.99)


def test_a_board_that_is_todays_needs_no_tray_and_stays_one_game(desktop, nyt):
    nyt.publish(date.today(), day_json(date.today(), hard=DEMO))
    desktop.open()
    for count in (1, 2):
        moves = list(pips.solve(DEMO))[:count]
        scan_as(desktop, DEMO.with_placed(moves), error="no tray", dominoes=[move.pips for move in moves])
        assert same(desktop.drawn(count)) == same(moves)
        expect(desktop.message).to_contain_text("On track")
    expect(desktop.page.get_by_role("heading", level=1)).to_contain_text("Hard · ")
    desktop.press("Pips Solver: first screen")
    expect(desktop.page.locator(".resume button")).to_have_count(1)
    expect(desktop.button("Today’s hard")).to_contain_text("2 of")


def test_a_board_whose_tray_is_cut_off_opens_and_the_message_leaves_it_clear(phone):
    scan_as(with_no_days(phone), EXAMPLE, error="the tray is cut off", dominoes=[[4, 4]])
    expect(phone.message).to_contain_text("The tray is cut off")
    board = phone.page.locator("#board").bounding_box()
    assert board["y"] + board["height"] <= phone.message.bounding_box()["y"]
    phone.type_tray("51 24")
    expect(phone.message).to_have_count(0)


@needs_shared
def test_a_board_and_its_tray_come_together_or_one_after_the_other(new_app):
    board, tray = (SHARED / "pictures" / f"{part}-only-2025-12-19-medium.png" for part in ("board", "tray"))
    truth = json.loads((SHARED / "pictures" / "truth.json").read_bytes())
    whole = plain_puzzle({**truth[board.name], "dominoes": truth[tray.name]["dominoes"]})
    together, apart = new_app().open(), new_app().open()
    together.page.locator("input[type=file]").first.set_input_files([board, tray])
    apart.page.locator("input[type=file]").first.set_input_files(board)
    expect(apart.button("Enlarge your picture")).to_be_visible()
    apart.page.reload()
    apart.page.get_by_label("Add a picture").set_input_files(tray)
    for app in (together, apart):
        expect(app.readout).to_contain_text("solution")
        assert layout(app.puzzle()) == layout(whole)


def test_a_damaged_picture_is_refused_and_the_board_stays(desktop):
    receive(desktop.open(EXAMPLE), "drop", "shot.png", "image/png", b"\x89PNG\r\n\x1a\n cut short")
    expect(desktop.alert).to_contain_text("picture")
    assert desktop.puzzle() == EXAMPLE


def test_the_warning_and_the_saved_boards_are_accessible(phone):
    def audit():
        results = Axe().run(phone.page)
        assert not results.violations_count, results.generate_report()
        assert (
            phone.page.evaluate("document.documentElement.scrollWidth") == phone.page.viewport_size["width"]
        )

    with_no_days(phone)
    for count in (1, 2, 3):
        doubt = {**NOWHERE, "template": "The picture is small.", "about": "board"}
        scan_as(phone, DEMO.with_placed(list(pips.solve(DEMO))[count : 2 * count]), [doubt])
        expect(phone.tiles).to_have_count(count)
    expect(phone.message).to_contain_text("1 thing to check")
    audit()
    phone.press("Pips Solver: first screen")
    audit()
    phone.press(re.compile("Saved boards"))
    phone.hit(phone.page.get_by_role("button", name="Delete").first)
    audit()
