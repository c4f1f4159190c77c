"""Works the page as a user does, and reads back what is drawn from the pixels' positions."""

import re
import time

from playwright.sync_api import expect

from pips.formats import from_link, load, to_link
from pips.puzzle import Placement, Rule, cell_name, domino_name
from tests.support import ROOT
from tests.web.talking import eventually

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
  const pipsOn = (half) => Number(half.textContent) || half.querySelectorAll(".dot").length;
  return [...document.querySelectorAll(selector)].map((tile) =>
    [...tile.querySelectorAll(".half")].map((half) => [cellUnder(half), pipsOn(half)]));
}"""

# Says whether the last button pressed was the main one, which changes its label and then ignores a bounce.
_SETTLED = """async () => {
  await document.querySelector(".shield")?.getAnimations()[0]?.finished.catch(() => {});
  return document.activeElement.matches(".main");
}"""
_BOUNCE_SECONDS = 0.2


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
        self._hit_at = 0
        self._devtools = page.context.new_cdp_session(page)

    def open(self, puzzle=None, view=None):
        """Opens a link, and goes to the tab `view`: by default Solve, or Play if dominoes are laid."""
        self.page.goto(to_link(puzzle, base=self.url) if puzzle else self.url)
        # Another board may be showing. A link has opened once it has left the address.
        self.page.wait_for_url(lambda url: url.startswith(f"{self.url}#/") if puzzle else url == self.url)
        self.page.wait_for_selector("#board" if puzzle else ".home")
        if puzzle and not puzzle.placed:
            view = view or "Solve"
        if view and not self.page.locator(f".workspace.{view.lower()}").count():
            self.tab(view)
        return self

    def open_editor(self):
        self.open().press(re.compile("Paint a board"))
        return self

    def settle(self):
        """Waits out the moment for which the spot of a button that has just changed takes no taps."""
        if self.page.evaluate(_SETTLED):
            time.sleep(max(0, self._hit_at + _BOUNCE_SECONDS - time.monotonic()))

    def hold(self, pattern):
        """Stops the next request to match. Gives a function that waits for it, and returns its route."""
        held = []
        self.page.route(pattern, lambda route: held.append(route), times=1)

        def arrived():
            # Routes are handled only during a call to the page.
            eventually(lambda: self.page.evaluate("false") or held)
            return held[0]

        return arrived

    def hit(self, locator):
        self.settle()
        (locator.tap if self.touch else locator.click)()
        self._hit_at = time.monotonic()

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
        return self.page.get_by_label("Tray", exact=True).get_by_role("button", name=domino_name(domino))

    def point(self, where, across=0.5):
        """The middle of a cell or a locator. A list is a point already."""
        if isinstance(where, list):
            return where
        box = (self.cell(where) if isinstance(where, tuple) else where).bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] / 2

    def tap(self, *cells):
        self.settle()
        for cell in cells:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.point(cell))

    def drag(self, *points):
        self.settle()
        if self.touch:
            self.fingers(*([point] for point in points), [])
            return
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def fingers(self, *moments, cancel=False):
        """Real touch events. Each moment lists where the fingers are, and an empty one lifts them."""
        down = 0
        for points in moments:
            kind = "touchEnd" if not points else "touchStart" if len(points) > down else "touchMove"
            self._touch(kind, points)
            down = len(points)
        if cancel:
            self._touch("touchCancel", [])

    def _touch(self, kind, points, **more):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **more})

    def double_tap(self, where, once=None):
        """The second tap comes once the selector `once` matches. Animations wait, for a slow machine."""
        self.settle()
        point = self.point(where)
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        start = time.time()
        for offset in (0, 0.15):
            self._touch("touchStart", [point], timestamp=start + offset)
            self._touch("touchEnd", [], timestamp=start + offset + 0.03)
            if once:
                self.page.wait_for_selector(once, state="attached")
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
        self.settle()

    def quick_taps(self, *targets):
        """Taps 250 ms apart. A finger does not look again, so every point is found before the first tap."""
        time.sleep(0.25)
        points = [self.point(target) for target in targets]
        start = time.time()
        for count, point in enumerate(points):
            at = start + 0.25 * count
            time.sleep(max(0, at - time.time()))
            self._touch("touchStart", [point], timestamp=at)
            self._touch("touchEnd", [], timestamp=at + 0.03)

    def give_rule(self, region):
        """Taps the rule for the selected cells."""
        if region.rule is not Rule.SUM:
            self.press(RULE_BUTTONS[region.rule])
        if region.rule.has_target:
            keys = [region.target] if region.target <= 12 else str(region.target)
            self.press(*(f"Target {key}" for key in keys))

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
        expect(self.page.locator(".toast.busy")).to_have_count(0)

    def lay(self, placement):
        """Lays a domino, written as it is in the tray, by taps."""
        before = self.tiles.count()
        self.hit(self.slot(placement.pips).first)
        self.tap(*placement.cells)
        expect(self.tiles).to_have_count(before + 1)

    def hint_to_the_move(self):
        self.press("Hint", "The idea", "Why?")
        if self.button("Go on").count():
            self.press("Skip to the move")
        else:
            self.press("Show me")

    def follow_hint(self):
        """Presses on through a hint until it has made its move."""
        self.hint_to_the_move()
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
