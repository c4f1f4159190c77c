"""Every screen, for everyone: axe-core, small phones, and the keyboard's focus."""

import re
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import pips
from pips.formats import from_json
from tests.browser.driver import DEMO
from tests.support import EXAMPLE, needs_shared, real_puzzles

_TOO_SMALL = """() => [...document.querySelectorAll("button, select, input:not([type=file]), summary")]
  .map((each) => [each.ariaLabel ?? each.textContent, each.getBoundingClientRect()])
  .filter(([, { width, height }]) => width && Math.min(width, height) < 32)
  .map(([name]) => name)"""

_NARROWEST_GAP = """(tiles) => {
  const boxes = tiles.map((tile) => tile.getBoundingClientRect());
  const gap = (a, b) => Math.max(b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom);
  return Math.min(...boxes.flatMap((a, index) => boxes.slice(0, index).map((b) => gap(a, b))));
}"""


def screens(app):
    """Walks through the page, pausing at each screen."""
    app.open()
    yield "first screen"
    app.press("Help")
    app.page.locator("details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")
    yield "help"
    app.press("Close", "Menu")
    yield "menu"
    app.press("Close")
    app.open(DEMO).press("Solve")
    app.drawn(len(DEMO.dominoes))
    yield "answer"
    app.press("Explain", "Next")
    yield "explanation"
    app.tab("Edit")
    app.tap(DEMO.cells[0])
    app.section("Dominoes")
    yield "editor"
    app.tab("Play")
    app.lay(pips.solve(DEMO)[0])
    app.press("Hint", "The idea", "Why?")
    yield "hint"
    app.press("Close", "Tally, guess and pencil marks", "Try a guess")
    yield "tally and guess"
    app.press("Menu", "Give up and review", "Give up")
    expect(app.message).to_contain_text("no mistake")
    yield "review"
    app.press("Menu", "Lessons")
    yield "lessons"
    app.press("1. The only fit", "Practise")
    expect(app.message).to_contain_text("Your move")
    yield "drill"
    app.open(replace(EXAMPLE, dominoes=((3, 3), (5, 1), (2, 5))))
    expect(app.page.locator("#board .badge")).to_have_count(3)
    app.press("Solve")
    expect(app.message).to_contain_text("No solution")
    yield "diagnosis"


@pytest.mark.parametrize(("on_phone", "scheme"), [(True, "light"), (False, "dark")])
def test_every_screen_is_accessible_and_fits(new_app, on_phone, scheme):
    app = new_app(phone=on_phone, color_scheme=scheme)
    for name in screens(app):
        results = Axe().run(app.page)
        assert not results.violations_count, f"{name}: {results.generate_report()}"
        assert app.page.evaluate("document.documentElement.scrollWidth") == app.page.viewport_size["width"], (
            name
        )
        assert app.page.evaluate(_TOO_SMALL) == [], name


@needs_shared
@pytest.mark.parametrize("name", ["2026-11-17/hard", "2026-11-13/hard"], ids=["10 by 9", "32 regions"])
def test_the_largest_boards_share_a_phone_with_the_main_action(phone, name):
    phone.open(next(puzzle for puzzle in real_puzzles() if puzzle.name == name))
    for view in ("Edit", "Solve", "Play"):
        phone.tab(view)
        for part in ("#board", ".actions .main", ".panel > :last-child"):
            expect(phone.page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("count", "height"), [(8, 740), (16, 740), (16, 640), (24, 740)])
def test_dominoes_in_a_tray_stand_apart(new_app, count, height):
    cells = [[row, column] for row in range(count // 4) for column in range(8)]
    puzzle = from_json({"dominoes": [[1, 1]] * count, "regions": [{"indices": cells, "type": "equals"}]})
    app = new_app(phone=True, viewport={"width": 360, "height": height}).open(puzzle)
    tiles = app.page.locator(".slot:not(.next) .top")

    def gap():
        expect(tiles).to_have_count(count)
        return tiles.evaluate_all(_NARROWEST_GAP)

    assert gap() >= 8
    app.tab("Play")
    assert gap() >= 8
    app.press("Hint")
    expect(app.page.locator(".card")).to_be_visible()
    assert gap() >= 8
    app.tab("Edit")
    app.section("Dominoes")
    assert gap() >= 8


def test_the_theme_follows_the_system_until_one_is_chosen(new_app):
    app = new_app(color_scheme="dark").open()

    def brightness():
        colour = app.page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(re.findall(r"\d+", colour)[0])

    assert brightness() < 50
    app.press("Menu", "Light")
    app.page.reload()
    app.page.wait_for_selector(".home")
    assert brightness() > 200


def test_focus_is_never_dropped(desktop):
    app = desktop.open(EXAMPLE)
    app.tab_to(app.button("Explain"))
    app.keys("Enter")
    expect(app.button("Next")).to_be_focused()
    app.tab_to(app.button("Menu"))
    app.keys("Enter", "Escape")
    expect(app.button("Menu")).to_be_focused()
