import re

from playwright.sync_api import expect

import pips
from pips.puzzle import Placement
from tests.browser.driver import DEMO, same
from tests.support import EXAMPLE

DOUBLE = Placement(((0, 0), (1, 0)), (3, 3))
ASTRAY = Placement(((0, 2), (1, 2)), (5, 1))

# A game as the first release saves it. Later releases must still open it.
SAVED_V1 = """[{"seconds": 83, "done": false, "board": {"id": "a", "name": "Old game",
  "rows": 1, "columns": 4,
  "regions": [{"id": 0, "cells": [[0,0],[0,1],[0,2],[0,3]], "rule": "sum", "target": 10, "color": 2}],
  "dominoes": [[1,2],[3,4]], "laid": [[[0,1],[0,0]], null]}}]"""


def test_a_generated_puzzle_is_played_to_the_end(app):
    app.open().press("New puzzle: medium")
    expect(app.page.get_by_role("heading", level=1)).to_have_text("New medium puzzle")
    for placement in pips.solve(app.puzzle()):
        app.lay(placement)
    expect(app.message).to_contain_text(re.compile(r"You solved it in \d+:\d\d"))
    app.press("New puzzle: easy")
    expect(app.page.get_by_role("heading", level=1)).to_have_text("New easy puzzle")
    expect(app.tiles).to_have_count(0)


def test_any_valid_solution_wins_by_keyboard_alone(desktop):
    solution = list(pips.solutions(EXAMPLE))[-1]
    app = desktop.open(EXAMPLE, "Play")
    for count, placement in enumerate(solution, 1):
        if count == 1:
            app.tab_to(app.slot(placement.pips))
            app.keys("Enter")
        else:
            app.keys(str(placement.pips[0]))
        for cell in placement.cells:
            app.walk(cell)
            app.keys("Space")
    expect(app.message).to_contain_text("You solved it")
    assert same(app.drawn(3)) == same(solution)


def test_dominoes_are_dragged_turned_and_taken_back(app):
    app.open(EXAMPLE, "Play")
    app.drag(app.point(app.slot((5, 1)), across=0.25), app.point((1, 1)), app.point((0, 0)))
    assert app.drawn(1) == [(((0, 0), (0, 1)), (5, 1))]
    app.tap((0, 0), (0, 0))
    assert app.drawn(1) == [(((0, 0), (1, 0)), (5, 1))]
    app.drag(app.point((1, 0)), app.point((1, 1)), app.point((1, 2)))
    assert app.drawn(1) == [ASTRAY]
    app.drag(app.point((1, 2)), app.point((1, 1)), app.point(app.message))
    expect(app.tiles).to_have_count(0)
    app.press("Undo")
    assert app.drawn(1) == [ASTRAY]
    app.hit(app.slot((5, 1)))
    expect(app.tiles).to_have_count(0)


def test_a_domino_turned_in_the_tray_is_dragged_that_way(phone):
    phone.open(EXAMPLE, "Play").press("2-4", "Turn")
    phone.drag(phone.point(phone.slot((2, 4))), phone.point((1, 1)), phone.point((0, 1)))
    assert phone.drawn(1) == [(((0, 1), (1, 1)), (2, 4))]
    phone.press("Take back")
    expect(phone.tiles).to_have_count(0)


def test_r_turns_after_a_click_or_a_drag(desktop):
    app = desktop.open(EXAMPLE, "Play")
    app.hit(app.slot((5, 1)))
    app.keys("r")
    expect(app.page.locator(".slot .upright")).to_have_count(1)
    app.keys("Escape")
    app.drag(app.point(app.slot((5, 1)), across=0.25), app.point((1, 1)), app.point((0, 0)))
    app.keys("r")
    assert app.drawn(1) == [(((0, 0), (1, 0)), (5, 1))]


def test_a_board_that_is_won_stays_put(phone):
    solution = pips.solve(EXAMPLE)
    phone.open(EXAMPLE, "Play")
    for placement in solution:
        phone.lay(placement)
    expect(phone.message).to_contain_text("You solved it")
    phone.tap((0, 2))
    phone.drag(phone.point((0, 1)), phone.point((1, 1)), phone.point(phone.message))
    phone.keys("r", "Delete")
    assert same(phone.drawn(3)) == same(solution)


def test_keys_turn_a_domino_and_take_it_back(desktop):
    app = desktop.open(EXAMPLE.with_placed([DOUBLE]))
    app.tab_to(app.cell((0, 0)))
    app.keys("r")
    assert same(app.drawn(1)) == {(((0, 0), (0, 1)), (3, 3))}
    app.keys("Delete")
    expect(app.tiles).to_have_count(0)


def test_badges_turn_met_or_broken_and_a_full_wrong_board_does_not_win(desktop):
    app = desktop.open(EXAMPLE, "Play")
    app.lay(DOUBLE)
    expect(app.page.locator("#board .badge.met")).to_have_text("=")
    app.lay(Placement(((0, 1), (1, 1)), (2, 4)))
    expect(app.page.locator("#board .badge.broken")).to_have_text("1")
    assert "sum 1, broken" in app.cell((0, 1)).get_attribute("aria-label")
    app.lay(ASTRAY)
    expect(app.message).to_contain_text("full, but a rule is broken")


def test_a_game_survives_a_reload_and_another_puzzle(phone):
    phone.open(EXAMPLE, "Play").lay(DOUBLE)
    phone.page.reload()
    assert phone.drawn(1) == [DOUBLE]
    phone.open(DEMO)
    phone.press("Pips Solver: first screen", re.compile("1 of 3 laid"))
    assert phone.drawn(1) == [DOUBLE]


def test_a_game_saved_by_the_first_release_opens_with_its_timer(desktop):
    app = desktop
    app.page.clock.install(time=0)
    app.page.clock.pause_at(1)
    app.open().page.evaluate("(games) => localStorage.setItem('pips.v1.games', games)", SAVED_V1)
    app.page.reload()
    app.press(re.compile("Old game"))
    assert app.drawn(1) == [(((0, 1), (0, 0)), (1, 2))]
    app.page.clock.run_for(5000)
    app.press("1:28. Hide the timer")
    expect(app.page.get_by_role("timer")).to_have_count(0)
    expect(app.button("Show the timer")).to_be_visible()
