"""Fingers as they really are: double taps, pinches, and screens with little room."""

import re

import pytest
from playwright.sync_api import expect

import pips
from pips import Puzzle, Region
from pips.puzzle import Placement
from tests.support import EXAMPLE, needs_shared, real_puzzles

# Ten rows, as the tallest published boards have, and sixteen dominoes.
_SPOTS = [((row, 0), (row, 1)) for row in range(10)] + [((row, 5), (row, 6)) for row in range(4, 10)]
TALL = Puzzle(
    [(at % 7, at % 7) for at in range(16)],
    [Region(spot, "sum", 2 * (at % 7)) for at, spot in enumerate(_SPOTS)],
)

# Text that the card's edge slices, and small numbers that reach the outline round a pair of cells.
_CUT_THROUGH = """() => {
  const body = document.querySelector(".card-body");
  const { top, bottom } = body.getBoundingClientRect();
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  const cut = [];
  for (const range = new Range(); texts.nextNode(); ) {
    range.selectNode(texts.currentNode);
    const crosses = (line) => [top, bottom].some((edge) => line.top + 2 < edge && edge < line.bottom - 2);
    if ([...range.getClientRects()].some(crosses)) cut.push(texts.currentNode.data);
  }
  const wide = [...document.querySelectorAll(".candidate")].filter((each) => each.getBBox().width > 83);
  return [...cut, ...wide.map((each) => each.textContent)];
}"""


@pytest.fixture
def sized(new_app):
    return lambda width, height: new_app(phone=True, viewport={"width": width, "height": height})


def cell_size(app):
    return app.point((0, 1))[0] - app.point((0, 0))[0]


def test_a_double_tap_on_a_button_does_one_thing(new_app):
    app = new_app(phone=True, as_served=True).open()
    app.double_tap(app.button("Menu"), once="dialog[open]")
    app.press("Close")
    app.open(EXAMPLE).double_tap(app.button("Solve"), once="#board .tiles .tile")
    expect(app.tiles).to_have_count(3)
    app.tab("Play")
    app.double_tap(app.button("Hint"), once=".message .card")
    expect(app.message.get_by_role("heading")).to_have_text("Where to look")


def test_quick_taps_on_a_button_that_keeps_its_meaning_all_count(phone):
    app = phone.open(TALL)
    app.press("Explain")
    app.double_tap(app.button("Next"))
    expect(app.message).to_contain_text("Step 3 of")
    app.press("Close", "Hint", "The idea", "Why?")
    app.double_tap(app.button("Back"))
    expect(app.message.get_by_role("heading")).to_have_text("Where to look")
    app.tab("Edit")
    app.press("Dominoes")
    for key, count in [("3", 17), ("4", 18), ("Undo", 16)]:
        app.double_tap(app.button(key))
        expect(app.readout).to_contain_text(f"{count} dominoes")


def test_a_double_tap_does_not_fall_through_to_the_board(sized):
    app = sized(390, 844).open()
    button = app.button(re.compile("Paint a board"))
    button.scroll_into_view_if_needed()
    x, y = app.point(button)
    app.double_tap(button, once="#board")
    assert app.page.evaluate("([x, y]) => Boolean(document.elementFromPoint(x, y).closest('#board'))", [x, y])
    expect(app.readout).to_contain_text("0 cells")


def test_a_tap_that_closes_a_dialog_reaches_nothing_behind_it(phone):
    app = phone.open(EXAMPLE)
    app.press("Menu")
    app.double_tap(app.page.locator("[role=tab]").last, once="#dialog:not([open])")
    expect(app.page.get_by_role("tab", name="Solve")).to_have_attribute("aria-selected", "true")


def test_a_double_tap_on_the_last_move_leaves_the_win_showing(phone):
    app = phone.open(EXAMPLE.with_placed(pips.solve(EXAMPLE)[:2]))
    app.hint_to_the_move()
    app.double_tap(app.button("Do it"), once=".finish")
    expect(app.page.locator("dialog[open]")).to_have_count(0)
    expect(app.tiles).to_have_count(3)


def test_a_double_tap_on_a_cell_lays_a_half_once(phone):
    app = phone.open(EXAMPLE, "Play")
    app.hit(app.slot((5, 1)))
    app.double_tap((0, 0))
    app.double_tap((0, 1))
    assert app.drawn(1) == [Placement(((0, 0), (0, 1)), (5, 1))]


@pytest.mark.parametrize("view", ["Edit", "Solve", "Play"])
def test_a_pinch_zooms_the_board_alone_and_two_fingers_move_it(phone, view):
    app = phone.open(TALL, view)
    fitted, buttons = cell_size(app), app.page.locator(".actions").bounding_box()
    x, y = app.point((5, 3))
    wide = [(x - 50, y), (x + 50, y)]
    app.fingers([(x - 20, y)], [(x - 20, y), (x + 20, y)], wide, [])
    assert cell_size(app) == pytest.approx(2.5 * fitted, rel=0.05)
    assert app.point((5, 3)) == pytest.approx((x, y), abs=fitted)
    before = app.point((5, 3))
    app.fingers(wide[:1], wide, [(across, down + 40) for across, down in wide], [])
    assert app.point((5, 3))[1] == pytest.approx(before[1] + 40, abs=5)
    assert app.page.locator(".actions").bounding_box() == buttons
    expect(app.tiles).to_have_count(0)
    app.press("Zoom")
    assert cell_size(app) == pytest.approx(fitted)


def test_a_zoomed_game_pans_and_takes_no_domino_out_of_sight(phone):
    app = phone.open(TALL, "Play")
    app.press("Zoom")
    x, y = app.point((5, 1))
    app.drag((x, y), (x, y + 20), (x, y + 40))
    assert app.point((5, 1))[1] == pytest.approx(y + 40, abs=3)
    slot = app.point(app.slot((1, 1)).first)
    app.drag(slot, app.point((4, 1)), (x, app.point(app.message)[1]))
    expect(app.tiles).to_have_count(0)
    app.drag(slot, app.point((5, 1)), app.point((4, 1)))
    assert app.drawn(1) == [Placement(((4, 0), (4, 1)), (1, 1))]


@pytest.mark.parametrize("screen", [(320, 568), (568, 320), (844, 390)], ids=str)
def test_every_tool_is_in_sight_and_no_message_covers_the_board(sized, screen):
    app = sized(*screen).open_editor()
    app.tap((0, 0))
    for section in ("Regions", "Dominoes", "Grid"):
        app.press(section)
        for tool in app.page.locator("section.current :is(button, input)").all():
            expect(tool).to_be_in_viewport(ratio=0.99)
    app.press("Solve")
    expect(app.alert).to_contain_text("The board has 1 cell")
    notice = app.page.locator(".toast").bounding_box()
    assert notice["y"] + notice["height"] <= app.page.locator("#board").bounding_box()["y"] + 0.5
    assert notice["y"] >= app.page.locator(".bar").bounding_box()["height"]


def test_an_explanation_leaves_a_tall_board_its_room(sized):
    app = sized(390, 664).open(TALL)
    app.press("Explain")
    expect(app.button("Next")).to_be_visible()
    first = cell_size(app)
    app.press("Next", "Next")
    assert cell_size(app) == first >= 33


def test_a_hint_gives_the_titles_room_to_the_board(sized):
    app = sized(390, 664).open(TALL)
    app.press("Hint", "The idea")
    assert app.page.locator(".stage").bounding_box()["y"] == app.page.locator(".bar").bounding_box()["height"]


@pytest.mark.parametrize("screen", [(320, 568), (568, 320)], ids=str)
def test_the_longest_label_fits_its_button(sized, screen):
    app = sized(*screen).open(EXAMPLE)
    app.press("Hint", "The idea", "Why?")
    button = app.button("Show me")
    assert button.locator("span").bounding_box()["width"] < button.bounding_box()["width"]


def test_a_wait_leaves_the_board_in_place_and_can_be_cancelled(phone):
    app = phone.open_editor()
    app.tap((2, 2))
    app.page.route("**/api/tray*", lambda route: None)
    app.section("Dominoes")
    app.page.get_by_label("Type dominoes").fill("35")
    board = app.page.locator("#board").bounding_box()
    app.press("Add")
    expect(app.page.locator(".toast.busy")).to_be_visible()
    assert app.page.locator("#board").bounding_box() == board
    app.press("Cancel")
    expect(app.page.locator(".toast.busy")).to_have_count(0)
    expect(app.page.get_by_label("Type dominoes")).to_have_value("35")


@needs_shared
def test_a_long_step_shows_whole_lines_and_its_small_numbers_fit_their_cells(phone):
    app = phone.open(next(each for each in real_puzzles() if each.name == "2025-11-26/hard"))
    app.press("Explain")
    expect(app.button("Next")).to_be_visible()
    for _ in range(12):
        app.keys("ArrowRight")
        assert app.page.evaluate(_CUT_THROUGH) == []
