"""The text format."""

import re
from collections.abc import Iterator

from pips.formats.entry import Entry, attempt
from pips.puzzle import Cell, Placement, Puzzle, Region


def parse_placements(text: str) -> list[Placement]:
    found = re.findall(r"(\d)-(\d) at r(\d+)c(\d+) r(\d+)c(\d+)", text)
    numbers = [[int(part) for part in parts] for parts in found]
    return [Placement(((c - 1, d - 1), (e - 1, f - 1)), (a, b)) for a, b, c, d, e, f in numbers]


def _puzzle(text: str, name: str) -> Puzzle:
    grid, rules, tray = text.strip("\n").split("\n\n")
    cells: dict[str, list[Cell]] = {}
    for row, line in enumerate(grid.split("\n")):
        for column, mark in enumerate(line):
            cells.setdefault(mark, []).append((row, column))
    regions = [Region([cell]) for cell in cells.get(".", [])]
    for label, rule in map(str.split, rules.split("\n")):
        kind = {"=": "equals", "!": "unequal", "<": "less", ">": "greater", "e": "empty"}.get(rule[0], "sum")
        regions.append(Region(cells[label], kind, int(re.sub(r"\D", "", rule) or 0), label))
    dominoes = [(int(a), int(b)) for a, b in re.findall(r"(\d)-(\d)", tray)]
    return Puzzle(dominoes, regions, parse_placements(tray), name)


def read_text(text: str, name: str) -> Iterator[Entry]:
    yield attempt(lambda: _puzzle(text, name), name, name)
