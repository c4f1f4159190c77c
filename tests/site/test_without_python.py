"""What a player can do before Python has loaded, or if it never does."""

import json
import re

from playwright.sync_api import expect

import pips
from tests.browser.driver import DEMO
from tests.support import EXAMPLE
from tests.web.talking import eventually


def test_a_link_is_answered_and_a_day_is_won_though_python_cannot_load(phone, host):
    host.refuses = lambda path: path.endswith((".wasm", ".pack"))
    (host.folder / "days").mkdir(exist_ok=True)
    day = {"printDate": "2025-10-14", "easy": pips.to_json(EXAMPLE)}
    (host.folder / "days" / "2025-10-14.json").write_text(json.dumps(day))

    phone.open(DEMO).press("Solve")
    assert pips.find_fault(DEMO, phone.drawn(len(DEMO.dominoes))) is None
    phone.press("Explain")
    expect(phone.alert).to_contain_text(re.compile("could not be downloaded.*You can still"))

    phone.page.goto(f"{host.url}#2025-10-14/easy")
    expect(phone.page.locator("#board .badge")).to_have_count(3)
    phone.tab("Play")
    for placement in pips.solve(EXAMPLE):
        phone.lay(placement)
    expect(phone.message).to_contain_text("You solved it")


def test_buttons_that_need_python_show_its_progress(phone):
    held = phone.hold("**/solver.pack")
    phone.open(EXAMPLE)
    bar = "(button) => parseFloat(getComputedStyle(button, '::after').width) > 0"
    eventually(lambda: phone.button("Explain").evaluate(bar))
    assert not phone.button("Solve").evaluate(bar)
    held().continue_()
    phone.press("Explain")
    expect(phone.message).to_contain_text("Step 1 of")
    assert phone.page.evaluate("document.body.style.getPropertyValue('--loaded')") == "0"
