import re
from itertools import pairwise, permutations

import pytest
from playwright.sync_api import expect

from pips import Region, find_fault
from pips.puzzle import Rule, neighbours
from tests.browser.driver import DEMO, layout
from tests.support import EXAMPLE, needs_shared, real_puzzles


@pytest.fixture
def hard():
    return next(puzzle for puzzle in real_puzzles() if puzzle.name == "2025-10-14/hard")


def path_through(cells):
    """An order in which one stroke covers the cells."""
    return next(path for path in permutations(cells) if all(b in neighbours(a) for a, b in pairwise(path)))


def labels(app):
    return app.page.locator(".cell").evaluate_all("(all) => all.map((each) => each.ariaLabel)")


def badges(app):
    return app.page.locator("#board .badge")


@needs_shared
def test_a_real_hard_puzzle_is_solved_in_70_touches_from_the_first_screen(phone, hard):
    app = phone.open()
    app.page.evaluate("""() => {
      window.touches = 0;
      addEventListener("touchstart", () => touches++, true);
    }""")
    app.press(re.compile("Paint a board"))
    for region in hard.regions:
        app.drag(*map(app.point, path_through(region.cells)))
        app.give_rule(region)
    app.section("Dominoes")
    for domino in hard.dominoes:
        app.press(*map(str, domino))
    app.press("Solve")
    assert find_fault(hard, app.drawn(len(hard.dominoes))) is None
    assert 32 < app.page.evaluate("touches") <= 70
    assert layout(app.puzzle()) == layout(hard)


@needs_shared
def test_a_real_hard_puzzle_is_entered_by_keyboard_alone(desktop, hard):
    app = desktop.open()
    app.tab_to(app.button(re.compile("Paint a board")))
    app.keys("Enter")
    app.tab_to(app.cell((0, 0)))
    for region in hard.regions:
        for cell in path_through(region.cells):
            app.walk(cell)
            app.keys("Space")
        app.page.keyboard.type(region.badge.replace("≠", "!=") or ".")
    app.page.keyboard.type("t" + " ".join(f"{a}{b}" for a, b in hard.dominoes))
    app.tab_to(app.button("Solve"))
    app.keys("Enter")
    assert find_fault(hard, app.drawn(len(hard.dominoes))) is None
    assert layout(app.puzzle()) == layout(hard)


def test_the_grid_grows_upwards_and_to_the_left(phone):
    app = phone.open_editor()
    app.drag(app.point((0, 1)), app.point((0, 0)))
    app.press("Target 7")
    app.drag(app.point((-1, 0)), app.point((-1, -1)))
    app.press("All equal")
    app.type_tray("34 55")
    assert app.puzzle().regions == (Region([(1, 1), (1, 2)], "sum", 7), Region([(0, 0), (0, 1)], "equals"))


def test_a_tap_selects_and_only_a_drag_moves_a_cell(phone):
    app = phone.open(EXAMPLE, "Edit")
    for cell, target in [((0, 1), "1"), ((1, 2), "11"), ((1, 1), "11")]:
        app.tap(cell)
        expect(app.page.get_by_label("Target", exact=True)).to_have_value(target)
    assert app.puzzle() == EXAMPLE
    app.drag(app.point((0, 1)), app.point((1, 1)))
    assert app.puzzle().regions[1] == Region([(0, 1), (1, 1)], "sum", 1)


def test_a_second_finger_or_a_cancelled_touch_takes_the_stroke_back(phone):
    app = phone.open(EXAMPLE, "Edit")
    expect(app.readout).to_contain_text("4 solutions")
    before = labels(app)
    a, b, c = map(app.point, [(0, 0), (0, 1), (1, 2)])
    app.fingers([a], [b], cancel=True)
    app.fingers([a], [b], [b, c], [a, c], [])
    expect(app.page.locator(".board-room.zoomed")).to_be_visible()
    expect(app.page.locator("path.stroke")).to_have_attribute("d", "")
    assert labels(app) == before


def test_typed_rules_go_to_the_region_under_the_cursor(desktop):
    app = desktop.open(EXAMPLE, "Edit")
    app.tab_to(app.cell((0, 0)))
    app.page.keyboard.type(">10")
    app.keys("ArrowRight", "5", "Space", "4", "End", "1", "2", "Backspace", "0")
    expect(badges(app)).to_have_text([">10", "4", "10"])
    app.keys(*["Backspace"] * 3)
    expect(badges(app)).to_have_text([">10", "4"])
    expect(app.readout).to_contain_text("6 cells")
    app.keys("Delete")
    expect(app.readout).to_contain_text("5 cells")
    app.keys("ArrowLeft", "Shift+ArrowRight")
    assert app.puzzle().regions[1] == Region([(0, 1), (0, 2)], "sum", 4)


def test_the_tray_is_a_few_tabs_from_the_board(desktop):
    app = desktop.open(DEMO, "Edit")
    app.tab_to(app.cell((0, 0)))
    app.keys(*["Tab"] * 5, "ArrowRight")
    expect(app.button("1")).to_be_focused()


def test_typed_dominoes_count_on_leaving_and_go_with_clear(desktop):
    app = desktop.open_editor()
    field = app.page.get_by_label("Type dominoes")
    field.fill("66")
    app.press("Clear")
    expect(field).to_have_value("")
    app.drag(app.point((0, 0)), app.point((0, 1)))
    field.fill("3x5")
    app.tab("Solve")
    expect(app.button("Explain")).to_be_visible()
    assert app.puzzle().dominoes == ((3, 5),)


def test_the_readout_says_what_is_missing(desktop):
    app = desktop.open_editor()
    app.drag(app.point((0, 0)), app.point((0, 4)))
    expect(app.readout).to_contain_text("5 cells, 0 dominoes Now tap the rule")
    app.press("None")
    expect(app.readout).to_contain_text("An odd number")
    app.press("Eraser")
    app.tap((0, 4))
    app.press("Eraser")
    expect(app.readout).to_contain_text("Add 2 dominoes")
    app.press("Solve")
    expect(app.alert).to_contain_text("The board has 4 cells, 0 dominoes. Add 2 dominoes.")
    app.type_tray("1-2, [0|3] 66")
    expect(app.readout).to_contain_text("Paint 2 more cells")


def test_a_mistyped_tray_is_refused_and_kept(desktop):
    app = desktop.open_editor()
    for text, complaint in [("35 47", "has a 7"), ("35 4", "one half"), ("354 406", "354 406")]:
        app.type_tray(text)
        expect(app.alert).to_contain_text(complaint)
        expect(app.page.get_by_label("Type dominoes")).to_have_value(text)
    expect(app.readout).to_contain_text("0 dominoes")


def test_a_badge_opens_its_rule_and_a_chip_can_be_changed(app):
    app.open(EXAMPLE, "Edit")
    app.hit(app.page.locator("#board .badge", has_text="11"))
    app.press("More than", "Target 10")
    app.section("Dominoes")
    app.press("5-1", "6", "1", "3-3", "Remove this domino", "0", "0")
    changed = app.puzzle()
    assert changed.regions[2] == Region(EXAMPLE.regions[2].cells, Rule.GREATER, 10)
    assert changed.dominoes == ((6, 1), (2, 4), (0, 0))


def test_a_stroke_is_one_undo_and_clear_is_another(desktop):
    app = desktop.open(EXAMPLE, "Edit")
    app.press("Eraser")
    app.drag(app.point((1, 0)), app.point((1, 1)), app.point((1, 2)))
    expect(app.readout).to_contain_text("3 cells")
    app.press("Undo")
    expect(app.readout).to_contain_text("6 cells")
    app.press("Redo")
    expect(app.readout).to_contain_text("3 cells")
    app.press("Clear")
    expect(app.readout).to_contain_text("0 cells, 0 dominoes")
    app.keys("Control+z", "Control+z")
    assert app.puzzle() == EXAMPLE


def test_an_unfinished_board_survives_a_reload(phone):
    phone.open_editor().tap((2, 2), (2, 3), (3, 3))
    phone.press("Target 6")
    phone.type_tray("35")
    phone.page.reload()
    expect(phone.readout).to_contain_text("3 cells, 1 domino")
    expect(phone.cell((3, 3))).to_have_attribute("aria-label", "Row 4, column 4; purple region, sum 6")


def test_a_maker_sees_the_count_the_grade_and_where_solutions_differ(desktop):
    app = desktop.open(EXAMPLE, "Edit")
    expect(app.readout).to_contain_text("Easy · 4 solutions")
    hatched = app.page.locator(".differs").evaluate_all("(all) => all.map((each) => each.dataset.at)")
    assert sorted(hatched) == ["r1c2", "r1c3", "r2c2", "r2c3"]
    app.tap((0, 2))
    app.press("Target 12")
    expect(app.readout).to_contain_text("No solution")
    app.press("Find the slip")
    expect(app.message).to_contain_text("from 12 to 11")


def test_a_bare_shape_is_finished_at_a_grade(desktop):
    app = desktop.open_editor()
    app.drag(*map(app.point, [(1, 1), (1, 4), (2, 4), (2, 1)]))
    app.press("Finish…", "Finish: easy")
    expect(app.readout).to_contain_text("Easy · 1 solution")
    assert app.puzzle().cells == [(row, column) for row in (1, 2) for column in range(1, 5)]


def test_finishing_says_and_marks_what_changed_and_can_be_undone(phone):
    app = phone.open(EXAMPLE, "Edit")
    app.press("Finish…", "Finish with the fewest changes")
    expect(app.readout).to_contain_text(re.compile(r"\b1 solution"))
    expect(app.page.locator(".changes .card-body p").first).to_be_visible()
    expect(app.page.locator("path.changed")).not_to_have_attribute("d", "")
    finished = app.puzzle()
    assert (finished.cells, finished.dominoes) == (EXAMPLE.cells, EXAMPLE.dominoes)
    app.press("Undo these changes")
    assert app.puzzle() == EXAMPLE
