"""Make examples/screenshot.png from examples/demo.pips. Run it as `python -m tools.draw_example`."""

from pathlib import Path

from pips.formats import load
from tests.scanner.drawing import Look, screenshot

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"

if __name__ == "__main__":
    picture = screenshot(load(EXAMPLES / "demo.pips")[0], Look(pitch=80))
    picture.save(EXAMPLES / "screenshot.png", optimize=True)
