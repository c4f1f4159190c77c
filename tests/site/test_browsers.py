"""The main flows in each family of browser. WebDriver is the one way to drive Debian's Firefox and WebKit."""

import glob
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

import pips
from tests.support import EXAMPLE, ROOT

PATIENCE_SECONDS = 60
_PRESS = """const wanted = new RegExp(arguments[0]);
const top = document.querySelector("dialog[open]") ?? document;
const found = [...top.querySelectorAll("button:not([role=tab], :disabled)")]
  .find((each) => each.offsetParent && wanted.test(each.getAttribute("aria-label") ?? each.innerText.trim()));
found?.click();
return Boolean(found);"""


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-background-networking", "disable-component-update"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(str(ROOT / "build" / "programs" / "bin" / "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = min(glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))  # noqa: PTH207
    options.add_argument("--automation")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE) as screen:
        try:
            display = {"DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        waiting = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1)
        try:
            return waiting.until(lambda driver: driver.execute_script(script, *arguments))
        except Exception as error:
            error.add_note(
                self.driver.execute_script("return document.body.innerText.split(/\\s+/).join(' ')")
            )
            raise

    def visit(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)

    def press(self, *patterns):
        for pattern in patterns:
            self.until(_PRESS, pattern)

    def reads(self, words):
        self.until("return document.body.textContent.includes(arguments[0])", words)

    def sees_dominoes(self, count):
        self.until("return document.querySelectorAll('#board .tiles .tile').length === arguments[0]", count)


@pytest.mark.parametrize("family", [chromium, firefox, webkit], ids=lambda each: each.__name__)
def test_from_a_link_a_paste_and_a_picture_to_help_and_then_offline(family, host, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    picture = ROOT / "examples" / "screenshot.png"
    with family() as driver:
        player = Player(driver)
        player.visit(pips.to_link(EXAMPLE, host.url))
        player.press("^Hint")
        player.until("return document.querySelector('.message .card')?.innerText.includes('Where to look')")
        player.until("return document.querySelectorAll('[role=tab]')[1]").click()
        player.press("^Solve")
        player.sees_dominoes(len(EXAMPLE.dominoes))
        # If a page is left while it registers the service worker, WebKit holds up later pages' registrations.
        player.until("return navigator.serviceWorker.controller")

        player.visit(host.url)
        player.press("^Paste or open")
        typed = pips.to_text(pips.generate("easy", seed=1)).replace("\n", Keys.ENTER)
        player.until("return document.querySelector('textarea')").send_keys(typed)
        player.press("^Read it")
        player.until("return document.querySelectorAll('[role=tab]')[1]").click()
        player.press("^Explain")
        player.until("return document.querySelector('.card')")

        for online in (True, False):
            player.visit(host.url)
            player.until("return document.querySelector('input[type=file]')").send_keys(str(picture))
            player.reads("From your picture")
            player.until("return document.querySelector('#board')")
            if online:
                host.stop()
        player.visit(host.url)
        player.press("^New puzzle: easy", "^Hint")
        player.until("return document.querySelector('.message .card')?.innerText.includes('Where to look')")
