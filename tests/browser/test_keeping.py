"""A board of the user's own waits under Continue, whatever takes its place."""

import re
from dataclasses import replace
from datetime import date

import pytest
from playwright.sync_api import expect

import pips
from pips.formats import to_json, to_link, to_text
from tests.browser.driver import DEMO, App
from tests.browser.test_sources import paste_text, receive
from tests.nyt_stand_in import day_json
from tests.support import EXAMPLE

HOME = "Pips Solver: first screen"
PAINTED = re.compile("Your puzzle.*2 cells, 0 dominoes")

SAVED_V1 = """[{"id": "a", "name": "Old board", "rows": 6, "columns": 6, "dominoes": [[1, 2]], "laid": [null],
  "regions": [{"id": 0, "cells": [[0, 0]], "rule": "sum", "target": 3, "color": 0}]}]"""


def scan(app):
    app.page.route("**/api/scan", lambda route: route.fulfill(json=to_json(EXAMPLE)))
    receive(app, "paste", "image.png", "image/png", b"stands for a picture")


WAYS_IN = {
    "day": lambda app: app.press("Today’s hard"),
    "example": lambda app: app.press(re.compile("^Example Three")),
    "link": lambda app: app.page.goto(to_link(EXAMPLE, base=app.url)),
    "text": lambda app: paste_text(app, to_text(EXAMPLE)),
    "scan": scan,
    "new puzzle": lambda app: app.press("New puzzle: easy"),
    "blank": lambda app: app.press(re.compile("Paint a board")),
}


@pytest.fixture(autouse=True)
def _todays_puzzle(nyt):
    nyt.publish(date.today(), day_json(date.today(), hard=DEMO))


def visit(app, way):
    """Opens a board from the first screen, and comes back."""
    WAYS_IN[way](app)
    expect(app.page.locator("#board")).to_be_visible()
    app.press(HOME)


def paint(app):
    app.open_editor().tap((0, 0), (0, 1))
    app.press(HOME)


def listed(app):
    return app.page.locator(".resume button")


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_painted_board_outlasts_its_replacement_and_a_reload(phone, way):
    paint(phone)
    visit(phone, way)
    phone.page.reload()
    phone.press(PAINTED)
    expect(phone.readout).to_contain_text("2 cells, 0 dominoes")


@pytest.mark.parametrize("way", ["link", "text", "scan"])
def test_a_board_brought_in_twice_is_kept_once(desktop, way):
    desktop.open()
    for each in (way, way, "day", "blank"):
        visit(desktop, each)
    desktop.page.reload()
    expect(listed(desktop)).to_have_count(1)
    listed(desktop).click()
    assert desktop.puzzle() == EXAMPLE


def test_a_day_edited_in_mid_game_is_kept_when_the_day_is_opened_again(desktop):
    desktop.open().press("Today’s hard")
    desktop.tab("Play")
    desktop.lay(pips.solve(DEMO)[0])
    desktop.tab("Edit")
    desktop.page.locator(".tray-chips .slot").first.click()
    changed = ((DEMO.dominoes[0][0] + 1) % 7, 0)
    desktop.press(*map(str, changed), HOME, "Today’s hard")
    expect(desktop.button("Explain")).to_be_visible()
    assert desktop.puzzle() == DEMO
    desktop.press(HOME)
    desktop.page.reload()
    desktop.press(re.compile(r"1 of \d+ laid"))
    assert desktop.puzzle().dominoes[0] == changed


def test_the_latest_six_are_kept(desktop):
    desktop.open()
    for pip in range(7):
        puzzle = replace(EXAMPLE, dominoes=((pip, pip), *EXAMPLE.dominoes[1:]))
        receive(
            desktop, "drop", f"board {pip}.pips", "text/plain", to_text(replace(puzzle, name="")).encode()
        )
        expect(desktop.page.get_by_role("heading", level=1)).to_have_text(f"board {pip}")
    desktop.press(HOME)
    expect(listed(desktop).locator("b")).to_have_text([f"board {pip}" for pip in range(6, 0, -1)])


def test_a_tab_does_not_write_back_what_another_saved(desktop):
    other = App(desktop.page.context.new_page(), desktop.url, touch=False).open()
    other.page.evaluate(
        "() => { window.written = []; Storage.prototype.setItem = (key) => written.push(key) }"
    )
    paint(desktop)
    expect(other.button(PAINTED)).to_be_visible()
    assert other.page.evaluate("written") == []


def test_another_tab_does_not_wipe_out_a_board(desktop):
    other = App(desktop.page.context.new_page(), desktop.url, touch=False).open()
    paint(desktop)
    expect(other.button(PAINTED)).to_be_visible()
    desktop.page.close()
    visit(other, "text")
    other.page.reload()
    expect(other.button(PAINTED)).to_be_visible()


def test_boards_saved_by_version_1_still_open(desktop):
    desktop.open().page.evaluate("(drafts) => localStorage.setItem('pips.v1.drafts', drafts)", SAVED_V1)
    desktop.page.reload()
    desktop.press(re.compile("Old board"))
    expect(desktop.readout).to_contain_text("1 cell, 1 domino")
