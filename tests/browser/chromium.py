"""Finds a browser for the tests. Run as a module, it installs Playwright's if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

# The headless shell comes first: it builds no window for each test, which more than halves a test's cost.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find_browser() -> str | None:
    """The path in PIPS_BROWSER, else a Chromium on PATH, else None for Playwright's own."""
    return os.environ.get("PIPS_BROWSER") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_browser(), args=_QUIET + _NO_GPU)


if __name__ == "__main__" and not find_browser():
    sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
