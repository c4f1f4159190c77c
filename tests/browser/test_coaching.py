"""Hints, Check and Explain, and how their sentences name what is on the board."""

import re

import pytest
from playwright.sync_api import expect

import pips
from pips import find_fault
from pips.formats import from_json
from pips.puzzle import Placement, cell_name
from tests.browser.driver import DEMO, same
from tests.support import EXAMPLE, needs_shared, real_puzzles

DOUBLE = Placement(((0, 0), (1, 0)), (3, 3))
ASTRAY = Placement(((0, 2), (1, 2)), (5, 1))

# What is wrong with the open page: a coordinate, a letter that its cell lacks, or a named cell in the dark.
_FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const faults = document.querySelector(".panel").innerText.match(/r\\d+c\\d+|\\{region/g) ?? [];
  for (const name of all(":is(.panel, .toast) span.letter")) {
    const [row, column] = name.ariaLabel.match(/(?<=row |column )\\d+/g);
    const at = `r${row}c${column}`;
    if (document.querySelector(`#board .letter[data-at=${at}]`)?.textContent !== name.textContent)
      faults.push(`${at} is unmarked`);
    const centre = new DOMPoint(100 * column - 50, 100 * row - 50);
    if (document.querySelector("#board .veil")?.isPointInFill(centre)) faults.push(`${at} is dimmed`);
  }
  return faults;
}"""


def faults(app):
    return app.page.evaluate(_FAULTS)


def title(app):
    return app.message.get_by_role("heading")


def lit_by_a_tap(app, name):
    app.hit(name)
    return lit(app)


def lit(app):
    return app.page.locator("#board .pointed").evaluate(
        """(path) => [...document.querySelectorAll('#board .cell')]
          .filter(({x, y}) => path.isPointInFill(new DOMPoint(x.baseVal.value + 47, y.baseVal.value + 47)))
          .map((cell) => cell.dataset.cell)"""
    )


def test_a_hint_has_four_strengths_and_hints_finish_the_game(app):
    app.open(EXAMPLE).press("Hint")
    for heading, button in [
        ("Where to look", "The idea"),
        (pips.hint(EXAMPLE).lesson_title, "Why?"),
        ("Why", "Show me"),
    ]:
        expect(title(app)).to_have_text(heading)
        expect(app.page.locator(".light .ring")).to_be_visible()
        expect(app.page.locator(".ghosts .tile")).to_have_count(0)
        assert faults(app) == []
        app.press(button)
    app.page.reload()
    shown = app.drawn(1, "#board .ghosts .tile")
    app.press("Do it")
    assert same(app.drawn(1)) == same(shown)
    app.follow_hint()
    app.follow_hint()
    expect(app.message).to_contain_text("You solved it")
    assert find_fault(EXAMPLE, app.drawn(3)) is None


def test_a_long_reason_is_given_a_step_at_a_time(desktop):
    position = DEMO
    while len((given := pips.hint(position)).why.split()) <= 50:
        assert given.place, "no hint for this puzzle is long"
        position = position.with_placed([*position.placed, *given.place])
    desktop.open(position, "Play").press("Hint", "The idea", "Why?")
    pages = 1 + sum(1 + len(step.get("chain", [])) for step in given.to_json()["steps"][:-1])
    expect(title(desktop)).to_have_text("A first fact" if given.fact else "Why")
    desktop.press("Go on", "Back", *["Go on"] * (pages - 1))
    expect(desktop.button("Show me")).to_be_visible()
    assert faults(desktop) == []
    assert same(desktop.drawn(len(position.placed))) == same(position.placed)
    desktop.press("Back", "Skip to the move")
    assert same(desktop.drawn(1, "#board .ghosts .tile")) == same(given.place)


def test_a_tap_asks_about_a_cell_or_a_domino(phone):
    phone.open(DEMO, "Play")
    cell = next(cell for cell in sorted(DEMO.cells) if pips.hint(DEMO, about=cell).early)
    phone.double_tap(cell)
    expect(phone.page.locator(".card")).to_have_count(0)
    phone.press("Hint here")
    expect(title(phone)).to_have_text(re.compile("What is known|Not settled yet"))
    assert lit_by_a_tap(phone, phone.message.locator(".name").first) != []
    phone.open(EXAMPLE, "Play").press("3-3", "Hint: 3-3")
    expect(title(phone)).to_have_text("Your question")
    phone.press("The idea", "Why?", "Show me", "Do it")
    assert same(phone.drawn(1)) == {DOUBLE}


def test_a_tap_on_a_letter_on_the_board_keeps_the_hint(phone):
    phone.open(EXAMPLE).hint_to_the_move()
    name = phone.page.locator("#board .letter").first.get_attribute("data-at")
    phone.tap(phone.page.locator(f"[data-cell={name}]"))
    assert lit(phone) == [name]
    expect(title(phone)).to_have_text("The move")


def test_a_hint_is_read_and_its_names_are_lit_by_keyboard(desktop):
    desktop.open(EXAMPLE).tab_to(desktop.button("Hint"))
    desktop.keys("Enter")
    for label in ("The idea", "Why?", "Show me"):
        expect(desktop.button(label)).to_be_focused()
        desktop.keys("Enter")
    cells = [cell_name(cell) for cell in desktop.drawn(1, "#board .ghosts .tile")[0].cells]
    desktop.tab_to(desktop.message.locator("b.name"))
    assert lit(desktop) == sorted(cells)
    desktop.keys("Tab")
    assert lit(desktop) in (cells[:1], cells[1:])


def test_a_hint_from_a_dead_end_says_so_first(phone):
    phone.open(EXAMPLE.with_placed([DOUBLE, ASTRAY])).press("Hint")
    expect(title(phone)).to_have_text("Dead end")
    phone.press("The idea", "Why?", "Skip to the move")
    expect(phone.message.locator("p")).to_have_text("Take back 5-1.")
    phone.press("Do it")
    assert phone.drawn(1) == [DOUBLE]


def dead_end_with_a_forced_domino(puzzle):
    for cell in sorted(puzzle.cells):
        for move in pips.hint(puzzle, about=cell).options:
            given = pips.hint(position := puzzle.with_placed([move]))
            forces = given.status == "dead-end" and given.steps[0].place and len(given.steps) > 1
            if forces and not any(step.chain for step in given.steps):
                return position, given.steps
    raise AssertionError("no wrong move forces another")


def test_a_dead_end_is_argued_on_the_board(phone):
    position, steps = dead_end_with_a_forced_domino(DEMO)
    phone.open(position).press("Hint", "The idea", "Why?", "Go on")
    assert same(phone.drawn(1, "#board .ghosts .tile")) == same(steps[0].place)
    phone.press(*["Go on"] * (len(steps) - 1))
    forced = sum(len(step.place) for step in steps)
    expect(phone.page.locator("#board .ghosts .tile")).to_have_count(forced)
    expect(phone.page.locator(".slot.used")).to_have_count(1 + forced)
    expect(phone.page.locator(".light.clash")).to_have_count(1)
    assert faults(phone) == []


def test_check_marks_the_dominoes_to_take_back(app):
    app.open(EXAMPLE.with_placed([DOUBLE, ASTRAY])).press("Check", "Which one?")
    assert app.drawn(1, "#board .tile.wrong") == [ASTRAY]
    expect(app.page.locator(".light.clash")).to_have_count(1)
    assert faults(app) == []
    assert lit_by_a_tap(app, app.message.get_by_text("5-1")) == ["r1c3", "r2c3"]
    app.press("Take back 1 domino", "Check")
    expect(app.message).to_contain_text("On track")
    assert app.drawn(1) == [DOUBLE]


@pytest.mark.parametrize(
    "presses",
    [("Check", "Which one?", "Turn it round"), ("Hint", "The idea", "Why?", "Skip to the move", "Do it")],
)
def test_a_domino_that_lies_the_wrong_way_is_turned_round(phone, presses):
    right = Placement(((1, 1), (0, 1)), (5, 1))
    phone.open(EXAMPLE.with_placed([Placement(right.cells, (1, 5))])).press(*presses, "Check")
    expect(phone.message).to_contain_text("On track")
    assert phone.drawn(1) == [right]


@needs_shared
def test_every_page_of_an_explanation_agrees_with_the_board_and_the_tray(desktop):
    hard = (each for each in real_puzzles() if each.name.endswith("hard") and len(each.dominoes) < 11)
    explained = ((each, pips.explain(each).steps) for each in hard)
    puzzle, steps = next(
        (each, steps) for each, steps in explained if any(link.place for step in steps for link in step.chain)
    )
    desktop.open(puzzle).press("Explain")
    laid, pencilled = 0, set()
    for number, step in enumerate(steps, 1):
        expect(desktop.message).to_contain_text(f"Step {number} of")
        supposed = [sum(len(link.place) for link in step.chain[:at]) for at in range(len(step.chain))]
        for count in [*supposed, 0]:
            expect(desktop.page.locator(".slot.used")).to_have_count(laid + count)
            assert faults(desktop) == []
            pencilled.update(desktop.page.locator(".candidate").all_text_contents())
            desktop.keys("ArrowRight")
        laid += len(step.place)
    assert pencilled
    assert not any(re.search(r"\d ?\d", mark) for mark in pencilled)


def test_a_tapped_name_lights_up_and_lookalikes_are_told_apart(phone):
    # The colours come round after six regions, so there are two purple 6s.
    rules = [([at], target) for at, target in enumerate([6, 1, 2, 3, 4, 5, 6])] + [([7, 8], 3)]
    regions = [{"indices": [[0, at] for at in row], "type": "sum", "target": total} for row, total in rules]
    regions.append({"indices": [[0, 9]], "type": "empty"})
    puzzle = from_json({"regions": regions, "dominoes": [[6, 1], [2, 3], [4, 5], [6, 0], [3, 3]]})
    reply = pips.hint(puzzle).to_json() | {
        "where_parts": ["Look at ", {"region": 0}, ", then at ", {"region": 6}, "."],
        "idea_parts": [{"cell": [0, 8], "capital": True}, " pairs with ", {"cell": [0, 9]}, "."],
        "why": "Try r1c4–r1c3.",
        "why_parts": ["Try ", {"pair": [[0, 3], [0, 2]]}, "."],
    }
    phone.page.route("**/api/hint*", lambda route: route.fulfill(json=reply))
    phone.open(puzzle).press("Hint")
    for text, cells, button in [
        ("Look at the left purple 6, then at the right purple 6.", [["r1c1"], ["r1c7"]], "The idea"),
        (
            "The right cell of the pink 3 pairs with the uncoloured cell.",
            [["r1c8", "r1c9"], ["r1c10"]],
            "Why?",
        ),
        ("Try A–B.", [["r1c4"], ["r1c3"]], "Show me"),
    ]:
        expect(phone.message.locator("p")).to_have_text(text)
        assert [lit_by_a_tap(phone, name) for name in phone.message.locator(".name").all()] == cells
        assert ("marked A" in phone.cell((0, 3)).get_attribute("aria-label")) == (text == "Try A–B.")
        phone.press(button)
        expect(phone.page.locator(".pointed")).to_have_count(0)


T_SHAPE = {"regions": [{"indices": [[0, 0], [0, 1], [0, 2], [1, 1]], "type": "sum", "target": 10}]}


@pytest.mark.parametrize("asking", ["Solve", "Finish"])
def test_a_fault_in_the_shape_is_marked_on_the_board(desktop, asking):
    puzzle = from_json(T_SHAPE | {"dominoes": [[1, 2], [3, 4]]})
    desktop.open(puzzle, "Edit")
    if asking == "Solve":
        desktop.press("Solve")
    else:
        desktop.press(re.compile("Finish"), "Finish with the fewest changes")
    expect(desktop.page.locator("span.letter").first).to_be_visible()
    assert faults(desktop) == []
    assert not re.search(r"r\d+c\d+", desktop.page.locator("#app").inner_text())


def test_a_hint_outlasts_a_tap_on_what_it_lit_and_gives_way_to_a_question_or_escape(phone):
    phone.open(EXAMPLE, "Play").press("Hint", "The idea")
    phone.tap((0, 0))
    assert lit(phone) == ["r1c1"]
    expect(phone.button("Why?")).to_be_visible()
    phone.press("2-4", "Hint: 2-4")
    expect(phone.button("The idea")).to_be_visible()
    phone.keys("Escape")
    expect(phone.page.locator(".card")).to_have_count(0)
