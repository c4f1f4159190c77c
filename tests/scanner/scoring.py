"""Whether a reading is exactly the puzzle that a picture shows."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pips.formats import from_json
from pips.puzzle import Domino, Puzzle, Rule, domino_kind, islands
from tests.outside import SHARED

SCREENSHOTS = SHARED / "screenshots"
PICTURES = SHARED / "pictures"


def real_screenshots(folder: Path = SCREENSHOTS) -> dict[Path, Puzzle]:
    """In the order of their names."""
    truth = json.loads((folder / "truth.json").read_bytes())
    return {folder / name: from_json(truth[name], name) for name in sorted(truth)}


def is_exact(read: Puzzle, truth: Puzzle) -> bool:
    """The same islands with the same position, wherever they lie, and the same tray in the same order."""
    return _in_tray(read) == _in_tray(truth) and Counter(_islands(read)) == Counter(_islands(truth))


def _in_tray(puzzle: Puzzle) -> list[Domino]:
    left = list(puzzle.dominoes)
    for placement in puzzle.placed:
        left.remove(next(domino for domino in left if domino_kind(domino) == domino_kind(placement.pips)))
    return left


def _islands(puzzle: Puzzle) -> Iterator[frozenset[object]]:
    for island in map(set, islands(puzzle.cells)):
        top, side = min(island)
        moved = {(row, column): (row - top, column - side) for row, column in island}
        rules = (
            (region.badge, frozenset(map(moved.get, part)))
            for region in puzzle.regions
            if (cells := island.intersection(region.cells))
            # A picture cannot show how rule-free cells were grouped.
            for part in ([[cell] for cell in cells] if region.rule is Rule.EMPTY else [list(cells)])
        )
        placed = (
            frozenset(zip(map(moved.get, pair), pips, strict=True))
            for pair, pips in puzzle.placed
            if pair[0] in island
        )
        yield frozenset((*rules, *placed))
