"""Taps at fixed points of a small phone's screen, 250 ms apart, with the page as it is served."""

import pytest
from playwright.sync_api import expect

from pips import Puzzle, Region
from pips.puzzle import Placement, Rule
from tests.browser.driver import RULE_BUTTONS, layout
from tests.support import EXAMPLE, needs_shared, real_puzzles


@pytest.fixture
def phone(new_app):
    return new_app(phone=True, as_served=True)


def rule_keys(app, region):
    names = [] if region.rule is Rule.SUM else [RULE_BUTTONS[region.rule]]
    if region.rule.has_target:
        names += [f"Target {key}" for key in ([region.target] if region.target <= 12 else str(region.target))]
    return map(app.button, names)


def overlap(a, b):
    sides = [("x", "width"), ("y", "height")]
    return all(a[at] < b[at] + b[size] - 0.5 and b[at] < a[at] + a[size] - 0.5 for at, size in sides)


@needs_shared
def test_a_real_hard_puzzle_goes_in_with_no_slip(phone):
    hard = next(puzzle for puzzle in real_puzzles() if puzzle.name == "2025-10-14/hard")
    app = phone.open_editor()
    app.settle()
    for region in hard.regions:
        app.quick_taps(*region.cells, *rule_keys(app, region))
    app.type_tray(" ".join(f"{a}{b}" for a, b in hard.dominoes))
    assert layout(app.puzzle()) == layout(hard)


def test_the_grid_holds_still_at_every_edge_until_it_is_asked_for_room(phone):
    app = phone.open_editor()
    app.settle()
    app.quick_taps((0, 0), app.button("Target 1"))
    app.quick_taps((-1, 0), (-1, -1), (0, -1), app.button("All equal"))
    # Two taps a few pixels apart, on either side of a line between cells.
    app.quick_taps(list(app.point(app.cell((3, 3)), 0.99)), list(app.point(app.cell((3, 4)), 0.01)), (3, 5))
    app.press("More room")
    app.quick_taps((3, 6), app.button("Target 2"), app.button("Target 0"))
    app.type_tray("11 22 33 44")
    assert app.puzzle().regions == (
        Region([(1, 1)], "sum", 1),
        Region([(0, 0), (0, 1), (1, 0)], "equals"),
        Region([(3, column) for column in range(3, 7)], "sum", 20),
    )


def test_forgotten_cells_are_painted_from_the_dominoes_tab(phone):
    app = phone.open_editor()
    app.press("Eraser", "Dominoes")
    board = app.page.locator("#board").bounding_box()
    app.quick_taps((4, 3), (5, 3))
    expect(app.readout).to_contain_text("2 cells, 0 dominoes Now tap the rule")
    assert app.page.locator("#board").bounding_box() == board


def test_a_hint_is_tapped_through_and_its_move_is_laid_as_the_board_shows(phone):
    app = phone.open(EXAMPLE.with_placed([Placement(((0, 0), (1, 0)), (3, 3))]))
    app.press("Hint")
    app.quick_taps(*[app.button("The idea")] * 3)
    (move,) = app.drawn(1, "#board .ghosts .tile")
    pips = next(domino for domino in EXAMPLE.dominoes if sorted(domino) == sorted(move.pips))
    first, second = (list(app.point(cell)) for cell in move.cells)
    app.quick_taps(list(app.point(app.slot(pips), 0.25 if pips == move.pips else 0.75)), first)
    expect(app.page.locator(".holding")).to_have_text(f"Now tap a cell beside it for the {move.pips[1]}.")
    expect(app.page.locator("#board .ghosts .tile")).to_have_count(0)
    app.quick_taps(second)
    assert move.normalized() in [each.normalized() for each in app.drawn(2)]


@pytest.mark.parametrize(("rows", "columns"), [(8, 8), (8, 7), (10, 4)])
def test_neither_the_zoom_button_nor_an_upright_domino_covers_anything(new_app, rows, columns):
    cells = [(row, column) for row in range(rows) for column in (0, 1, columns - 2, columns - 1)]
    app = new_app(phone=True).open(Puzzle([(1, 2)] * (len(cells) // 2), [Region(cells)]), "Play")
    assert not overlap(app.button("Zoom").bounding_box(), app.page.locator("#board").bounding_box())
    slot = app.slot((1, 2)).first
    app.quick_taps(slot, app.button("Turn"))
    box, room = app.page.locator(".slot .upright").bounding_box(), slot.bounding_box()
    assert room["y"] <= box["y"] < box["y"] + box["height"] <= room["y"] + room["height"]
