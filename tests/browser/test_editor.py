import re

import pytest
from playwright.sync_api import expect

from pips import Puzzle, Region
from pips.puzzle import Rule, neighbours
from pips.verify import find_fault
from tests.browser.driver import DEMO, RULE_BUTTONS, layout
from tests.support import EXAMPLE, needs_shared, real_puzzles


@pytest.fixture
def hard():
    return next(puzzle for puzzle in real_puzzles() if puzzle.name == "2025-10-14/hard")


def size_of(puzzle):
    return [str(max(axis) + 1) for axis in zip(*puzzle.cells, strict=True)]


def colours(app):
    return app.page.locator("#board .region").evaluate_all("(all) => all.map((each) => each.dataset.color)")


@needs_shared
def test_a_real_hard_puzzle_is_painted_and_solved(app, hard):
    app.open_editor().section("Grid")
    for label, size in zip(("Rows", "Columns"), size_of(hard), strict=True):
        app.page.get_by_label(label, exact=True).fill(size)
    app.section("Regions")
    for region in hard.regions:
        app.press("New region", RULE_BUTTONS[region.rule])
        if region.rule.has_target:
            app.page.get_by_label("Target", exact=True).fill(str(region.target))
        first, *rest = region.cells
        if rest and rest[0] in neighbours(first):
            app.drag(app.point(first), app.point(rest.pop(0)))
        else:
            app.tap(first)
        app.tap(*rest)
    app.section("Dominoes")
    for domino in hard.dominoes:
        app.press(*map(str, domino))
    app.press("Solve")
    assert find_fault(hard, app.drawn(len(hard.dominoes))) is None
    assert layout(app.puzzle()) == layout(hard)


@needs_shared
def test_a_real_hard_puzzle_is_entered_by_keyboard_alone(desktop, hard):
    app = desktop.open()
    app.tab_to(app.button(re.compile("Paint a board")))
    app.keys("Enter")
    for label, size in zip(("Rows", "Columns"), size_of(hard), strict=True):
        app.tab_to(app.page.get_by_label(label, exact=True))
        app.page.keyboard.type(size)
    app.tab_to(app.page.get_by_label("Type dominoes"))
    app.page.keyboard.type(" ".join(f"{a}{b}" for a, b in hard.dominoes) + "\n")
    app.tab_to(app.cell((0, 0)))
    for region in hard.regions:
        app.page.keyboard.type("n" + (region.badge.replace("≠", "!=") or "."))
        for cell in region.cells:
            app.walk(cell)
            app.keys("Space")
    app.tab_to(app.button("Solve"))
    app.keys("Enter")
    assert find_fault(hard, app.drawn(len(hard.dominoes))) is None
    assert layout(app.puzzle()) == layout(hard)


def test_keys_paint_erase_and_change_a_rule(desktop):
    app = desktop.open(EXAMPLE, "Edit")
    app.tab_to(app.cell((0, 0)))
    app.page.keyboard.type(">10")
    app.keys("Shift+ArrowRight", "End", "Delete")
    expect(app.readout).to_contain_text("5 cells")
    app.keys("ArrowDown", "e", "ArrowUp", "Space")
    assert app.puzzle().regions == (Region([(0, 0), (0, 1), (1, 0)], "greater", 10), EXAMPLE.regions[2])


def test_example_has_its_colours(desktop):
    desktop.open_editor().press("Example")
    expect(desktop.readout).to_contain_text("6 cells, 3 dominoes")
    assert colours(desktop) == ["purple", "amber", "blue"]
    assert desktop.puzzle() == EXAMPLE


def test_the_readout_says_what_is_missing(desktop):
    app = desktop.open_editor()
    app.drag(app.point((0, 0)), app.point((0, 4)))
    expect(app.readout).to_contain_text("5 cells, 0 dominoes An odd number")
    app.tap((0, 4))
    expect(app.readout).to_contain_text("Add 2 dominoes")
    app.press("Solve")
    expect(app.alert).to_contain_text("The board has 4 cells, 0 dominoes. Add 2 dominoes.")
    app.type_tray("1-2, [0|3] 66")
    expect(app.readout).to_contain_text("Paint 2 more cells")


def test_a_mistyped_tray_is_refused_and_kept(desktop):
    app = desktop.open_editor()
    for text, complaint in [("35 47", "“7”"), ("35 4", "“4”"), ("354 406", "“354”"), ("354", "one half")]:
        app.type_tray(text)
        expect(app.alert).to_contain_text(complaint)
        expect(app.page.get_by_label("Type dominoes")).to_have_value(text)
    expect(app.readout).to_contain_text("0 dominoes")


def test_a_badge_opens_its_rule_and_a_chip_can_be_changed(app):
    app.open(EXAMPLE, "Edit")
    app.hit(app.page.locator("#board .badge", has_text="11"))
    app.press("More than", "Target: one less")
    app.section("Dominoes")
    app.press("5-1", "6", "1", "3-3", "Remove this domino", "0", "0")
    changed = app.puzzle()
    assert changed.regions[2] == Region(EXAMPLE.regions[2].cells, Rule.GREATER, 10)
    assert changed.dominoes == ((6, 1), (2, 4), (0, 0))


def test_the_first_tap_on_an_opened_board_only_picks_a_region(phone):
    phone.open(EXAMPLE, "Edit").tap((0, 1))
    expect(phone.page.get_by_label("Target", exact=True)).to_have_value("1")
    assert phone.puzzle() == EXAMPLE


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


def test_resizing_and_moving_keep_what_is_painted(desktop):
    app = desktop.open(EXAMPLE, "Edit")
    app.page.get_by_label("Rows", exact=True).fill("1")
    app.press("Columns: one more", "Move the board down")
    expect(app.page.get_by_role("gridcell")).to_have_count(3 * 4)
    expect(app.button("Rows: one less")).to_be_disabled()
    assert app.puzzle().cells == [(row + 1, column) for row, column in EXAMPLE.cells]


def test_an_unfinished_board_survives_a_reload(phone):
    phone.open_editor().tap((2, 2), (2, 3), (3, 3))
    phone.type_tray("35")
    phone.page.reload()
    expect(phone.readout).to_contain_text("3 cells, 1 domino")
    expect(phone.cell((3, 3))).to_have_attribute("aria-label", "Row 4, column 4; purple region, sum 6")


def test_neighbours_never_share_a_colour(desktop):
    long = Region([(1, column) for column in range(16)], "equals")
    singles = [Region([(0, column)], "sum", 0) for column in range(16)]
    app = desktop.open(Puzzle([(0, 0)] * 16, [*singles, long]), "Edit")

    def assert_told_apart():
        shapes = app.page.locator("#board .shape")
        *row, under = shapes.evaluate_all("(all) => all.map((each) => getComputedStyle(each).fill)")
        assert under not in row
        assert all(row[at] != row[at + 1] for at in range(15))

    assert_told_apart()
    app.tap((1, 8))
    app.page.get_by_label("Colour").select_option("Purple")
    assert colours(app)[-1] == "purple"
    assert_told_apart()


def test_a_maker_sees_the_count_the_grade_and_where_solutions_differ(desktop):
    app = desktop.open(EXAMPLE, "Edit")
    expect(app.readout).to_contain_text("Easy · 4 solutions")
    hatched = app.page.locator(".differs").evaluate_all("(all) => all.map((each) => each.dataset.at)")
    assert sorted(hatched) == ["r1c2", "r1c3", "r2c2", "r2c3"]
    app.tap((0, 2))
    app.press("Target: one more")
    expect(app.readout).to_contain_text("No solution")
    app.press("Find the slip")
    expect(app.message).to_contain_text("from 12 to 11")


def test_a_puzzle_is_generated_on_the_drawn_shape(desktop):
    app = desktop.open_editor()
    app.drag(*map(app.point, [(1, 1), (1, 4), (2, 4), (2, 1)]))
    app.press("Generate…", "Generate: easy")
    expect(app.readout).to_contain_text("Easy · 1 solution")
    assert app.puzzle().cells == [(row, column) for row in (1, 2) for column in range(1, 5)]


def test_a_damaged_save_is_passed_over(desktop):
    app = desktop.open(DEMO)
    app.page.evaluate("""() => {
      localStorage.setItem("pips.v1.board", '{"regions": 3}');
      localStorage.setItem("pips.v1.games", "[null");
    }""")
    app.page.reload()
    expect(app.readout).to_contain_text("0 cells, 0 dominoes")
