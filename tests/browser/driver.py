"""Works the page as a user does, and reads back what is drawn from the pixels' positions."""

import re

from playwright.sync_api import expect

from pips.formats import from_link, load, to_link
from pips.puzzle import Placement, Rule, cell_name, domino_name
from tests.support import ROOT

DEMO = load(ROOT / "examples" / "demo.pips")[0]

RULE_BUTTONS = {
    Rule.SUM: "Sum",
    Rule.LESS: "Less than",
    Rule.GREATER: "More than",
    Rule.EQUALS: "All equal",
    Rule.UNEQUAL: "All different",
    Rule.EMPTY: "None",
}

_DRAWN = """(selector) => {
  const cellUnder = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const cell = document.elementsFromPoint(x + width / 2, y + height / 2).find((each) => each.dataset.cell);
    return cell.dataset.cell.match(/\\d+/g).map((number) => number - 1);
  };
  return [...document.querySelectorAll(selector)].map((tile) =>
    [...tile.querySelectorAll(".pips")].map((half) => [cellUnder(half), Number(half.textContent)]));
}"""


def layout(puzzle):
    """What must be the same after a puzzle has been entered: its rules, its cells and its tray."""
    ruled = {region for region in puzzle.regions if region.rule is not Rule.EMPTY}
    return ruled, puzzle.cells, puzzle.dominoes


def same(placements):
    return {placement.normalized() for placement in placements}


class App:
    """One open page. With `touch`, every press is a finger's."""

    def __init__(self, page, url, touch):
        self.page, self.url, self.touch = page, url, touch
        self.message = page.locator(".message")
        self.readout = page.locator(".readout")
        self.alert = page.get_by_role("alert")
        self.tiles = page.locator("#board .tiles .tile")
        self._devtools = page.context.new_cdp_session(page)

    def open(self, puzzle=None, view=None):
        self.page.goto(to_link(puzzle, base=self.url) if puzzle else self.url)
        self.page.wait_for_selector("#board" if puzzle else ".home")
        if view:
            self.tab(view)
        return self

    def open_editor(self):
        self.open().press(re.compile("Paint a board"))
        return self

    def hit(self, locator):
        (locator.tap if self.touch else locator.click)()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.hit(self.button(name))

    def tab(self, name):
        self.hit(self.page.get_by_role("tab", name=name))

    def section(self, name):
        """A phone shows one section of the editor at a time."""
        if self.touch:
            self.press(name)

    def cell(self, cell):
        return self.page.locator(f"[data-cell={cell_name(cell)}]")

    def slot(self, domino):
        return self.page.get_by_role("group", name="Tray").get_by_role("button", name=domino_name(domino))

    def point(self, where, across=0.5):
        box = (self.cell(where) if isinstance(where, tuple) else where).bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] / 2

    def tap(self, *cells):
        for cell in cells:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.point(cell))

    def drag(self, *points):
        if self.touch:
            kinds = ["touchStart"] + ["touchMove"] * (len(points) - 1)
            for kind, (x, y) in zip(kinds, points, strict=True):
                self._touch(kind, [{"x": x, "y": y}])
            self._touch("touchEnd", [])
            return
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def _touch(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, locator):
        for _ in range(120):
            if locator.evaluate("(element) => element === document.activeElement"):
                return
            self.keys("Tab")
        raise AssertionError(f"Tab never reaches {locator}")

    def walk(self, cell):
        """Moves the keyboard's focus to a cell by arrows."""
        here = self.page.evaluate("document.activeElement.dataset.cell")
        row, column = (int(number) - 1 for number in re.findall(r"\d+", here))
        down, right = cell[0] - row, cell[1] - column
        self.keys(*["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
        self.keys(*["ArrowRight" if right > 0 else "ArrowLeft"] * abs(right))

    def type_tray(self, text):
        self.section("Dominoes")
        self.page.get_by_label("Type dominoes").fill(text)
        self.press("Add")

    def lay(self, placement):
        """Lays a domino, written as it is in the tray, by taps."""
        before = self.tiles.count()
        self.hit(self.slot(placement.pips).first)
        self.tap(placement.cells[0])
        if self.tiles.count() == before:
            self.tap(placement.cells[1])
        expect(self.tiles).to_have_count(before + 1)

    def follow_hint(self):
        """Presses on through a hint until it has made its move."""
        self.press("Hint", "Why?")
        if self.button("Go on").count():
            self.press("Skip to the move")
        else:
            self.press("Show me")
        self.press("Do it")

    def drawn(self, count, selector="#board .tiles .tile"):
        """The dominoes on screen, once there are `count` of them."""
        expect(self.page.locator(selector)).to_have_count(count)
        tiles = self.page.evaluate(_DRAWN, selector)
        return [Placement((tuple(a), tuple(b)), (first, second)) for (a, first), (b, second) in tiles]

    def link(self):
        self.press("Menu")
        self.hit(self.page.get_by_role("dialog").get_by_role("button", name="Share and save"))
        field = self.page.get_by_label("Link", exact=True)
        expect(field).not_to_have_value("")
        link = field.input_value()
        self.keys("Escape")
        return link

    def puzzle(self):
        """The puzzle that the page would share."""
        return from_link(self.link())
