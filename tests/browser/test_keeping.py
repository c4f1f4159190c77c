"""Nothing that a player did is lost, or changed behind their back."""

import json
import re
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

import pips
from pips.formats import from_json, to_json, to_link, to_text
from pips.puzzle import domino_name
from tests.browser.driver import DEMO, App, layout, same
from tests.browser.test_sources import paste_text, receive
from tests.nyt_stand_in import day_json
from tests.support import EXAMPLE, SHARED, needs_shared

HOME = "Pips Solver: first screen"
SOLUTION = list(pips.solve(EXAMPLE))
MOVES = list(pips.solve(DEMO))

# Version 1 could hold one board three times, the latest copy being the open one.
_REGION = {"id": 0, "cells": [[0, 0], [0, 1], [0, 2], [0, 3]], "rule": "sum", "target": 10, "color": 2}
_GAME = {"id": "a", "name": "Old game", "rows": 1, "columns": 4, "regions": [_REGION]}
_GAME |= {"dominoes": [[1, 2], [3, 4]], "laid": [None, None]}
_BEGUN = {**_GAME, "laid": [[[0, 1], [0, 0]], None]}
_WON = {**_GAME, "id": "b", "name": "Won game", "laid": [[[0, 0], [0, 1]], [[0, 2], [0, 3]]]}
_DRAFT = {**_GAME, "id": "c", "name": "2025-10-14/hard", "stock": False, "dominoes": [], "laid": []}
VERSION_1 = {
    "board": _BEGUN,
    "drafts": [_GAME, "not a board", _DRAFT],
    "games": [{"seconds": 83, "done": False, "board": _GAME}, {"seconds": 61, "done": True, "board": _WON}],
    "settings": {"dots": False, "timer": True, "theme": "dark"},
}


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


def listed(app):
    return app.page.locator(".resume button")


def title(app):
    return app.page.get_by_role("heading", level=1)


def second_tab(app):
    return App(app.page.context.new_page(), app.url, touch=False).open()


def store(app, items):
    app.page.evaluate("(items) => Object.assign(localStorage, items)", items)
    app.page.reload()
    app.page.wait_for_selector("#app main")


def change_first_domino(app):
    """Gives the changed domino."""
    app.tab("Edit")
    changed = ((DEMO.dominoes[0][0] + 1) % 7, 0)
    app.press(domino_name(DEMO.dominoes[0]), *map(str, changed))
    return changed


def with_stopped_clock(app, now=None):
    now = now or datetime.now()
    app.page.clock.install(time=now - timedelta(minutes=1))
    app.page.clock.pause_at(now)
    return app


def test_a_painted_board_outlasts_every_way_in_and_none_is_listed_twice(desktop):
    desktop.open_editor().tap((0, 0))
    desktop.press(HOME)
    for way in ["link", *WAYS_IN]:
        visit(desktop, way)
    desktop.page.reload()
    expect(listed(desktop)).to_have_count(4)
    desktop.press(re.compile("Your puzzle.*1 cell, 0 dominoes"))
    expect(desktop.readout).to_contain_text("1 cell, 0 dominoes")


def test_a_game_goes_on_in_another_tab(desktop):
    with_stopped_clock(desktop).open(DEMO.with_placed(MOVES[:2]))
    other = second_tab(desktop)
    listed(other).click()
    other.lay(MOVES[2])
    # One tab's writes reach another in real time, which the test's clock must not outrun.
    for second in (1, 2, 3):
        desktop.page.clock.run_for(1000)
        for tab in (desktop, other):
            expect(tab.page.get_by_role("timer")).to_have_text(f"0:0{second}")
    other.press("Show dots")
    expect(desktop.button("Show dots")).to_have_attribute("aria-pressed", "false")
    other.page.close()
    desktop.page.clock.run_for(3000)
    expect(desktop.tiles).to_have_count(3)
    desktop.press(re.compile("Hide the timer"))
    desktop.page.reload()
    expect(desktop.tiles).to_have_count(3)
    expect(desktop.button("Show dots")).to_have_attribute("aria-pressed", "false")


def test_a_tab_that_missed_the_news_does_not_write_its_stale_copy(desktop):
    desktop.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    with_stopped_clock(desktop).open(DEMO.with_placed(MOVES[:1]))
    other = second_tab(desktop)
    listed(other).click()
    other.lay(MOVES[1])
    other.lay(MOVES[2])
    other.page.wait_for_function("() => !Object.keys(localStorage).join().includes('pips.v3.board')")
    desktop.hit(desktop.slot(MOVES[0].pips))
    expect(desktop.alert).to_contain_text("Another tab")
    assert same(desktop.drawn(3)) == same(other.drawn(3)) == same(MOVES[:3])


def test_a_reload_and_back_show_this_tabs_own_puzzles(desktop):
    desktop.open(replace(EXAMPLE, name="First"))
    other = second_tab(desktop)
    other.press("Today’s hard")
    expect(title(other)).to_contain_text("Hard")
    first = title(desktop).inner_text()
    desktop.page.reload()
    expect(title(desktop)).to_have_text(first)
    desktop.press("Menu", "New puzzle: easy")
    expect(title(desktop)).to_have_text("New easy puzzle")
    desktop.page.go_back()
    expect(title(desktop)).to_have_text(first)
    desktop.page.go_forward()
    expect(title(desktop)).to_have_text("New easy puzzle")


def test_a_reload_keeps_what_is_on_show_and_needs_no_solver(desktop):
    desktop.open(EXAMPLE).press("Solve", "Next solution")
    expect(desktop.message).to_contain_text("number 2 of 4")
    desktop.press("Explain", "Next")
    desktop.page.route("**/api/**", lambda route: route.abort())
    desktop.page.reload()
    expect(desktop.message).to_contain_text("Step 2 of")
    desktop.press("Close")
    expect(desktop.message).to_contain_text("number 2 of 4")
    desktop.press("Menu", "Paste or open")
    desktop.page.get_by_label("A puzzle or a link").fill("half typed")
    desktop.page.reload()
    expect(desktop.page.get_by_label("A puzzle or a link")).to_have_value("half typed")


def test_undo_outlasts_a_reload(desktop):
    desktop.open(DEMO, "Play").lay(MOVES[0])
    desktop.page.reload()
    desktop.press("Undo")
    expect(desktop.tiles).to_have_count(0)
    change_first_domino(desktop)
    desktop.page.reload()
    desktop.press("Undo")
    assert desktop.puzzle() == DEMO


def test_back_closes_a_dialog_and_a_closed_one_costs_no_press(phone):
    dialog = phone.page.get_by_role("dialog")
    phone.open().press(re.compile("Paste or open"))
    phone.page.go_back()
    expect(dialog).to_have_count(0)
    phone.press("Today’s hard")
    expect(title(phone)).to_contain_text("Hard")
    phone.press("Menu", "Help")
    phone.page.go_back()
    expect(dialog).to_have_count(0)
    expect(title(phone)).to_contain_text("Hard")
    phone.press("Menu", "Close")
    phone.page.go_back()
    expect(title(phone)).to_contain_text("Stuck")


def test_an_address_opens_its_screen_in_another_tab_and_is_explained_in_another_browser(new_app):
    app = new_app().open(EXAMPLE.with_placed(SOLUTION[:1]))
    app.press("Menu")
    assert re.search(r"#/play/\w+\?menu$", app.page.url)
    other, stranger = app.page.context.new_page(), new_app()
    other.goto(app.page.url)
    expect(other.locator("#board .tiles .tile")).to_have_count(1)
    expect(other.get_by_role("dialog")).to_contain_text("Menu")
    stranger.page.goto(app.page.url)
    expect(stranger.alert).to_contain_text("not saved in this browser")
    expect(title(stranger)).to_contain_text("Stuck")


# A browser tells of a closed dialog up to a frame later. Here it does so just as the next link arrives.
_CLOSE_LATE = """() => {
  addEventListener("close", (event) => event.isTrusted && event.stopImmediatePropagation(), true);
  addEventListener("popstate", () => document.querySelector("#help").dispatchEvent(new Event("close")));
}"""
WAYS_TO_CLOSE = {
    "escape": lambda app: app.keys("Escape"),
    "button": lambda app: app.press("Close"),
    "backdrop": lambda app: app.page.mouse.click(2, 2),
}


@pytest.mark.parametrize("way", WAYS_TO_CLOSE)
def test_a_link_opens_just_after_a_dialog_has_closed(desktop, way):
    desktop.open(DEMO).press("Help")
    desktop.page.evaluate(_CLOSE_LATE)
    WAYS_TO_CLOSE[way](desktop)
    desktop.page.goto(to_link(EXAMPLE, base=desktop.url))
    expect(desktop.page.locator("#board .badge")).to_have_count(3)


def test_a_cancelled_file_chooser_leaves_its_dialog_open(desktop):
    desktop.open().press(re.compile("Paste or open"))
    desktop.page.get_by_label("Choose a file").dispatch_event("cancel")
    expect(desktop.page.get_by_role("dialog")).to_be_visible()


def test_a_board_is_deleted_and_brought_back(phone):
    phone.open(EXAMPLE.with_placed(SOLUTION[:1])).press("Menu", "Saved boards", re.compile("^Delete"))
    phone.press("Bring it back")
    expect(phone.page.get_by_role("dialog")).to_contain_text("1 of 3 laid")
    phone.press(re.compile("^Delete"), "Close")
    phone.page.reload()
    expect(title(phone)).to_contain_text("Stuck")
    expect(listed(phone)).to_have_count(0)


def test_a_day_reopens_as_its_game_and_then_as_solved(desktop):
    desktop.open().press("Today’s easy")
    desktop.tab("Play")
    desktop.lay(SOLUTION[0])
    desktop.press(HOME)
    expect(desktop.button("Today’s easy")).to_contain_text("1 of 3")
    desktop.press("Today’s easy")
    assert same(desktop.drawn(1)) == same(SOLUTION[:1])
    desktop.lay(SOLUTION[1])
    desktop.lay(SOLUTION[2])
    expect(desktop.message).to_contain_text("You solved it")
    desktop.page.route("**/api/**", lambda route: route.abort())
    desktop.press(HOME)
    desktop.page.reload()
    expect(desktop.button("Today’s easy")).to_contain_text("Solved")
    desktop.press("Today’s easy")
    expect(desktop.message).to_contain_text("You solved it")


def test_an_edit_of_a_day_is_a_copy_with_another_name(desktop):
    desktop.open().press("Today’s hard")
    desktop.tab("Play")
    desktop.lay(MOVES[1])
    changed = change_first_domino(desktop)
    expect(title(desktop)).to_contain_text("Your edit of")
    desktop.press("Undo")
    expect(title(desktop)).to_contain_text("Hard · ")
    expect(listed(second_tab(desktop))).to_have_count(1)
    desktop.press("Redo", HOME, "Today’s hard")
    assert desktop.puzzle() == DEMO.with_placed(MOVES[1:2])
    desktop.press(HOME, re.compile("Your edit of"))
    assert desktop.puzzle().dominoes[0] == changed


def test_midnight_is_noticed(desktop):
    with_stopped_clock(desktop, datetime(2025, 10, 14, 23, 59, 58)).open(EXAMPLE)
    desktop.page.clock.run_for(3000)
    expect(desktop.alert).to_contain_text("new day")
    desktop.press("See them")
    expect(desktop.page.locator(".dateline")).to_contain_text("October 15")
    desktop.page.go_back()
    expect(desktop.page.locator("#board")).to_be_visible()
    desktop.page.clock.set_system_time(datetime(2025, 10, 16, 9))
    desktop.page.reload()
    expect(desktop.alert).to_contain_text("new day")


def test_a_link_opened_again_is_the_same_game(desktop):
    sent = DEMO.with_placed(MOVES[:1])
    desktop.open(sent).lay(MOVES[1])
    desktop.open(sent)
    expect(desktop.alert).to_contain_text("played on")
    expect(desktop.tiles).to_have_count(2)
    desktop.press("Go back")
    expect(desktop.tiles).to_have_count(1)
    desktop.press(HOME)
    expect(listed(desktop)).to_have_count(1)
    desktop.open(DEMO.with_placed(MOVES[2:5])).press(HOME)
    expect(listed(desktop)).to_contain_text(["3 of", "1 of"])


def test_an_export_carries_everything_to_another_browser(new_app, tmp_path):
    old, new, file = new_app(), new_app(), tmp_path / "saves.json"
    store(old.open(), {f"pips.v1.{name}": json.dumps(value) for name, value in VERSION_1.items()})
    visit(old, "scan")
    rows = listed(old).all_text_contents()
    with old.page.expect_download() as download:
        old.press("Saved boards (4)", "Export")
    download.value.save_as(file)
    receive(new.open(), "drop", "cut.json", "application/json", file.read_bytes()[:-9])
    expect(new.alert).to_contain_text("damaged")
    new.press("Menu", "Saved boards")
    for news in ("Imported 4 boards", "Imported 0 boards; you had the other 4"):
        new.page.get_by_label("Import").set_input_files(file)
        expect(new.alert).to_contain_text(news)
    new.page.reload()
    expect(listed(new)).to_have_text(rows)
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")
    pictures = new.page.evaluate(_PICTURES)
    assert pictures == list(json.loads(file.read_bytes())["pictures"].values()) != []


_PICTURES = """new Promise((resolve) => {
  indexedDB.open("pips.v2").onsuccess = ({ target }) => {
    const all = target.result.transaction("pictures").objectStore("pictures").getAll();
    all.onsuccess = () => resolve(all.result);
  };
})"""


def test_storage_that_refuses_is_reported_and_the_tab_works_on(desktop):
    desktop.page.add_init_script(
        "Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new Error('full') }"
    )
    desktop.open(EXAMPLE.with_placed(SOLUTION[:1]))
    expect(desktop.alert).to_contain_text("storage is full")
    with desktop.page.expect_download() as download:
        desktop.press("Export")
    assert len(json.loads(download.value.path().read_bytes())["boards"]) == 1
    desktop.press(HOME, re.compile("1 of 3 laid"))
    expect(desktop.tiles).to_have_count(1)


def test_version_1_moves_over_whole_and_once(desktop):
    store(desktop.open(), {f"pips.v1.{name}": json.dumps(value) for name, value in VERSION_1.items()})
    rows = [
        re.compile(row) for row in ("Old game.*1 of 2 laid · 1:23", "Your edit of Oct 14", "Solved · 1:01")
    ]
    expect(listed(desktop)).to_have_text(rows)
    expect(desktop.page.locator("html")).to_have_attribute("data-theme", "dark")
    desktop.press("Saved boards (3)", "Delete Won game", "Close")
    desktop.page.reload()
    expect(listed(desktop)).to_have_text(rows[:2])


@needs_shared
def test_the_released_storage_opens_whole(desktop):
    released = SHARED / "released" / "06ef93f"
    puzzle = from_json(json.loads((released / "puzzle.json").read_bytes()))
    store(desktop.open(), json.loads((released / "browser-storage.json").read_bytes()))
    expect(listed(desktop)).to_have_text([re.compile("Shared puzzle.*3 of 11 laid · 0:13")])
    listed(desktop).click()
    assert layout(desktop.puzzle()) == layout(puzzle)
    assert same(desktop.drawn(3)) == same(puzzle.placed)


@needs_shared
def test_version_2_opens_whole_from_storage_and_its_export_adds_nothing(desktop):
    released = SHARED / "released" / "b38dc1a"
    items = json.loads((released / "browser-storage.json").read_bytes())
    store(desktop.open(), items)
    expect(listed(desktop)).to_have_count(3)
    expect(listed(desktop).filter(has_text="Jan 1, 2026")).to_contain_text("Solved · 0:22")
    receive(desktop, "drop", "saves.json", "application/json", (released / "export.json").read_bytes())
    expect(desktop.alert).to_contain_text("Imported 0 boards; you had the other 3")
    with desktop.page.expect_download() as download:
        desktop.press("Export")
    new, old = (json.loads(file.read_bytes()) for file in (download.value.path(), released / "export.json"))
    assert [record["board"] for record in new["boards"]] == [
        each["record"]["board"] for each in old["boards"]
    ]
    assert (new["pictures"], new["settings"]) == (old["pictures"], old["settings"])


def test_the_archive_is_worked_by_keyboard(desktop, nyt):
    nyt.publish("2025-08-31", day_json("2025-08-31", medium=DEMO))
    desktop.open().press("Archive")
    desktop.page.get_by_label("Month", exact=True).select_option("2025-10")
    desktop.tab_to(desktop.button("Easy, October 31, 2025: not begun"))
    desktop.keys("PageUp", "ArrowLeft", "ArrowDown", "Enter")
    expect(title(desktop)).to_have_text("Medium · Aug 31, 2025")
    desktop.lay(MOVES[0])
    desktop.page.go_back()
    expect(desktop.button("Medium, August 31, 2025: begun")).to_be_visible()
