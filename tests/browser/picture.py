"""Draws the pictures of the app for the README and for chats: `python -m tests.browser.picture`."""

from base64 import b64encode
from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.driver import App
from tests.live_server import running_server
from tests.support import ROOT

_FRAME = "height: 640px; border-radius: 18px; border: 1px solid #8886"


def _opened(browser, url, width, height, scheme):
    size = {"width": width, "height": height}
    page = browser.new_page(
        viewport=size, device_scale_factor=2, color_scheme=scheme, reduced_motion="reduce"
    )
    app = App(page, url + "/", touch=False).open()
    page.locator("input[type=file]").first.set_input_files(ROOT / "examples" / "demo.pips")
    return app


def _framed(app):
    app.page.mouse.move(0, 0)
    app.page.evaluate("document.activeElement.blur()")
    return f'<img style="{_FRAME}" src="data:image/png;base64,{b64encode(app.page.screenshot()).decode()}">'


def _save_preview(app):
    """An unsolved board, at the size that Open Graph readers prefer, in few enough colours to be small."""
    app.page.wait_for_selector("#board")
    app.page.mouse.move(0, 0)
    picture = Image.open(BytesIO(app.page.screenshot(scale="css"))).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(ROOT / "src/pips/page/preview.png", optimize=True)


def main():
    with running_server() as server, sync_playwright() as playwright, launch(playwright) as browser:
        _save_preview(_opened(browser, server.url, 1200, 630, "light"))
        desktop = _opened(browser, server.url, 1100, 720, "light")
        desktop.tab("Solve")
        desktop.press("Solve")
        desktop.page.get_by_text("the only solution").wait_for()
        phone = _opened(browser, server.url, 390, 760, "light")
        phone.follow_hint()
        phone.press("Hint", "The idea", "Why?")
        sheet = browser.new_page(viewport={"width": 1400, "height": 700}, device_scale_factor=1.25)
        row = "display: inline-flex; gap: 20px"
        sheet.set_content(f'<div style="{row}">{_framed(desktop)}{_framed(phone)}</div>')
        sheet.locator("div").screenshot(path=ROOT / "docs" / "images" / "app.png", omit_background=True)


if __name__ == "__main__":
    main()
