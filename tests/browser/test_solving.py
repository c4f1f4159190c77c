import re
from dataclasses import replace

from playwright.sync_api import expect

import pips
from pips import Puzzle, Region, find_fault
from pips.puzzle import Placement
from pips.reasoning import explain
from tests.browser.driver import same
from tests.live_server import running_server
from tests.support import EXAMPLE

SLIPPED = replace(EXAMPLE, regions=(*EXAMPLE.regions[:2], Region(EXAMPLE.regions[2].cells, "sum", 12)))


def test_solve_counts_the_solutions_and_steps_through_them(app):
    app.open(EXAMPLE).press("Solve")
    seen = set()
    for number in range(1, 5):
        if number > 1:
            app.press("Next solution")
        expect(app.message).to_contain_text(f"number {number} of 4 solutions")
        seen.add(frozenset(same(app.drawn(3))))
    assert seen == {frozenset(same(solution)) for solution in pips.solutions(EXAMPLE)}
    expect(app.button("Next solution")).to_be_disabled()
    expect(app.page.locator("#board .badge")).to_have_text(["=", "1", "11"])


def test_stepping_goes_past_the_first_page_of_solutions(desktop):
    free = Puzzle([(0, 1), (2, 3), (4, 5)], [Region(EXAMPLE.cells)])
    desktop.open(free).press("Solve", "Next solution")
    for number in range(2, 23):
        expect(desktop.message).to_contain_text(f"number {number} of 144")
        desktop.keys("Enter")
    assert find_fault(free, desktop.drawn(3)) is None


def test_tapping_a_cell_reveals_only_its_domino(phone):
    phone.open(EXAMPLE).tap((1, 0))
    assert same(phone.drawn(1)) == {(((0, 0), (1, 0)), (3, 3))}
    assert "shows 3, from 3-3 shared with r2c1" in phone.cell((0, 0)).get_attribute("aria-label")
    phone.tap((0, 0))
    expect(phone.tiles).to_have_count(0)


def test_the_answer_goes_on_from_the_players_dominoes(desktop):
    last = list(pips.solutions(EXAMPLE))[-1]
    desktop.open(EXAMPLE.with_placed(last[1:]), "Solve").press("Solve")
    assert same(desktop.drawn(3)) == same(last)


def test_a_peek_gives_way_to_the_players_own_game(desktop):
    desktop.open(EXAMPLE).tap((0, 1))
    peeked = same(desktop.drawn(1))
    move = next(each[1] for each in pips.solutions(EXAMPLE) if not peeked <= same(each))
    desktop.tab("Play")
    desktop.lay(move)
    desktop.tab("Solve")
    desktop.press("Solve")
    assert same([move]) < same(desktop.drawn(3))


def test_a_second_tap_on_solve_leaves_the_answer(phone):
    phone.open(EXAMPLE).double_tap(phone.button("Solve"), once=".card.good")
    phone.tap(phone.button("Solved"))
    expect(phone.message).to_contain_text("of 4 solutions")
    expect(phone.tiles).to_have_count(3)
    phone.press("Hide answer")
    expect(phone.tiles).to_have_count(0)


def test_no_solution_shows_the_clash_and_a_repair_is_one_tap(app):
    app.open(SLIPPED).press("Solve")
    expect(app.message).to_contain_text("No solution")
    expect(app.page.locator(".clash .ring")).to_be_visible()
    expect(app.message).not_to_contain_text("{region")
    app.hit(app.page.locator(".repair", has_text="from 12 to 11"))
    assert find_fault(EXAMPLE, app.drawn(3)) is None
    expect(app.message).to_contain_text(re.compile("Repaired.*from 12 to 11"))
    expect(app.page.locator(".light .ring")).to_be_visible()
    app.press("Undo")
    expect(app.page.locator(".repair", has_text="from 12 to 11")).to_be_visible()
    assert app.puzzle() == SLIPPED


def test_a_cell_painted_one_square_off_is_moved_back_and_the_game_is_kept(desktop):
    rules = [Region([(0, 0)], "sum", 1), Region([(0, 1), (0, 2)], "sum", 7), Region([(2, 2)], "sum", 6)]
    slipped = Puzzle([(1, 2), (5, 6)], rules, placed=[Placement(((0, 0), (0, 1)), (1, 2))])
    desktop.open(slipped, "Solve").press("Solve")
    desktop.hit(desktop.page.locator(".repair", has_text="Move").first)
    expect(desktop.message).to_contain_text(re.compile("Repaired.*Move"))
    expect(desktop.page.locator(".light .ring")).to_be_visible()
    answer = desktop.drawn(2)
    repaired = desktop.puzzle()
    assert find_fault(repaired, answer) is None
    assert same(repaired.placed) < same(answer)
    assert repaired.placed


def test_a_busy_server_is_asked_again(desktop):
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"error": "busy"}}
    desktop.page.route("**/api/explain", lambda route: route.fulfill(**busy), times=1)
    desktop.open(EXAMPLE).press("Explain")
    expect(desktop.message).to_contain_text("Step 1 of")


def test_with_the_server_down_the_answer_still_comes_and_the_rest_says_so(new_app):
    with running_server() as server:
        app = new_app(url=server.url).open(EXAMPLE)
    app.press("Solve")
    assert find_fault(EXAMPLE, app.drawn(3)) is None
    app.press("Explain")
    expect(app.alert).to_contain_text(re.compile("cannot be reached.*You can still"))
    expect(app.page.locator("#board .badge")).to_have_text(["=", "1", "11"])


def test_explain_steps_forward_and_back(app):
    steps = explain(EXAMPLE).to_json()["steps"]
    app.open(EXAMPLE).press("Explain")
    expect(app.message.get_by_role("img", name="purple region, all equal")).to_have_text("purple =")
    laid = 0
    for number, step in enumerate(steps, 1):
        if number > 1:
            app.press("Next")
        laid += len(step.get("place", []))
        expect(app.message).to_contain_text(f"Step {number} of {len(steps)}")
        assert app.tiles.count() == laid
        assert app.page.locator("#board :is(.ring, .tile.chosen)").is_visible()
        assert app.page.locator(".slot.lit").count() == len(step.get("dominoes", []))
    assert find_fault(EXAMPLE, app.drawn(laid)) is None
    app.press("Back")
    expect(app.tiles).to_have_count(laid - len(steps[-1]["place"]))
    app.keys("ArrowLeft")
    expect(app.message).to_contain_text(f"Step {len(steps) - 2} of")


def test_a_what_if_is_walked_link_by_link_and_leaves_nothing_behind(desktop):
    puzzle = pips.generate("expert", dominoes=10, seed=1)
    steps = explain(puzzle).to_json()["steps"]
    first = next(at for at, step in enumerate(steps) if step.get("chain"))
    app = desktop.open(puzzle)
    app.press("Explain")
    expect(app.message).to_contain_text("Step 1 of")
    app.keys(*["ArrowRight"] * first)
    expect(app.page.locator(".link.current")).to_contain_text("Suppose")
    app.keys(*["ArrowRight"] * (len(steps[first]["chain"]) - 1))
    expect(app.page.locator(".clash .ring")).to_be_visible()
    app.press("Next")
    expect(app.page.locator(".link.current")).to_contain_text("So ")
    expect(app.page.locator(".clash, .ghosts .tile")).to_have_count(0)
    app.keys(*["ArrowRight"] * sum(1 + len(step.get("chain", [])) for step in steps))
    assert find_fault(puzzle, app.drawn(10)) is None
