import json
from dataclasses import replace

from playwright.sync_api import expect

import pips
from pips.colours import badge_cell, region_colours
from pips.puzzle import Rule
from tests.browser.driver import DEMO
from tests.support import EXAMPLE

_SHOWN = "[...document.querySelectorAll('#board .region')].map((each) => each.dataset.color ?? '')"


def colours(app):
    return app.page.evaluate(_SHOWN)


def wait_for_colours(app, wanted):
    for index, name in enumerate(wanted):
        if name:
            expect(app.page.locator("#board .region").nth(index)).to_have_attribute("data-color", name)


def test_an_opened_board_has_the_games_colours_and_badge_places(phone):
    puzzle = replace(DEMO, regions=DEMO.regions[::-1])
    phone.open().page.locator("input[type=file]").first.set_input_files(
        {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(pips.to_json(puzzle)).encode()}
    )
    wait_for_colours(phone, region_colours(puzzle))
    for index, region in enumerate(puzzle.regions):
        if region.rule is not Rule.EMPTY:
            x, y = phone.point(phone.page.locator(f"#board .badge[data-region='{index}'] .diamond"))
            box = phone.cell(badge_cell(region)).bounding_box()
            assert abs(x - box["x"] - box["width"]) + abs(y - box["y"] - box["height"]) < box["width"] / 4


def test_painted_colours_stay_put_until_the_board_leaves_the_editor(desktop):
    app = desktop.open_editor()
    app.type_tray("12")
    for cell, target in [((2, 3), 2), ((2, 2), 1)]:
        app.tap(cell)
        app.press(f"Target {target}")
    expect(app.readout).to_contain_text("1 solution")
    assert colours(app) == ["purple", "pink"]
    app.tab("Play")
    wait_for_colours(app, ["pink", "purple"])
    app.page.route("**/api/**", lambda route: route.abort())
    app.page.reload()
    app.tab("Edit")
    assert colours(app) == ["pink", "purple"]
    app.press("Undo")
    expect(app.page.locator("#board .badge")).to_have_count(1)


def test_a_game_of_the_first_release_takes_the_games_colours_and_keeps_its_moves(desktop):
    regions = [
        {"id": index, "cells": region.cells, "rule": region.rule.value, "target": region.target or 0}
        | {"color": 6 + index * 2}
        for index, region in enumerate(EXAMPLE.regions)
    ]
    board = {"id": "a", "name": "Old game", "rows": 2, "columns": 3, "regions": regions}
    board |= {"dominoes": EXAMPLE.dominoes, "laid": [[[0, 0], [1, 0]], None, None]}
    app = desktop.open()
    app.page.evaluate("(board) => localStorage.setItem('pips.v1.board', board)", json.dumps(board))
    app.page.route("**/api/**", lambda route: route.abort())
    app.page.reload()
    app.hit(app.page.get_by_role("button", name="Old game"))
    app.lay(pips.Placement(((0, 1), (1, 1)), (5, 1)))
    app.press("Undo")
    expect(app.tiles).to_have_count(1)
    assert colours(app) == region_colours(EXAMPLE)
