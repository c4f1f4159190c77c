"""Make examples/screenshot.png from examples/demo.pips. Run it as `python -m tools.draw_example`."""

from pathlib import Path

from benchmarks.scan.drawing import Look, screenshot
from pips.formats import load

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"

if __name__ == "__main__":
    picture = screenshot(load(EXAMPLES / "demo.pips")[0], Look(pitch=80))
    picture.save(EXAMPLES / "screenshot.png", optimize=True)
