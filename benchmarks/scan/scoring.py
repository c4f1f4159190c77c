"""Whether a reading is exactly the puzzle that a picture shows."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks import SHARED
from pips.formats import from_json
from pips.puzzle import Puzzle, Rule, islands

SCREENSHOTS = SHARED / "screenshots"


def real_screenshots() -> dict[Path, Puzzle]:
    """In the order of their names."""
    truth = json.loads((SCREENSHOTS / "truth.json").read_bytes())
    return {SCREENSHOTS / name: from_json(truth[name], name) for name in sorted(truth)}


def is_exact(read: Puzzle, truth: Puzzle) -> bool:
    """The same tray in the same order, and the same islands wherever they lie."""
    return read.dominoes == truth.dominoes and Counter(_islands(read)) == Counter(_islands(truth))


def _islands(puzzle: Puzzle) -> Iterator[frozenset[object]]:
    for island in map(set, islands(puzzle.cells)):
        top, side = min(island)
        yield frozenset(
            (region.badge, frozenset((row - top, column - side) for row, column in part))
            for region in puzzle.regions
            if (cells := island.intersection(region.cells))
            # A picture cannot show how rule-free cells were grouped.
            for part in ([[cell] for cell in cells] if region.rule is Rule.EMPTY else [list(cells)])
        )
