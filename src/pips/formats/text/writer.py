"""Write the text format, so that reading it back gives the same puzzle."""

import re
from collections.abc import Iterator
from itertools import count

from pips.formats.text.grid import FREE, HOLE, with_free_cells
from pips.puzzle import Placement, Puzzle, Region, Rule, domino_kind, domino_name, require_puzzle

DOUBT = "Check against the picture:"
"""What a line starts with if it holds one of a scan's doubts."""
_DOMINOES_PER_LINE = 20


def to_text(puzzle: Puzzle) -> str:
    """The board, the rules and the tray, under a line for each doubt."""
    require_puzzle(puzzle, allow_doubts=True)
    doubts = [f"{DOUBT} {' '.join(doubt.split())}" for doubt in puzzle.doubts]
    marks = region_marks(puzzle)
    rules = [
        f"{mark} {_rule(region)}" for mark, region in zip(marks, puzzle.regions, strict=True) if mark != FREE
    ]
    sections = (doubts, board_lines(board_rows(puzzle, marks)), rules, _tray_lines(puzzle))
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"


def region_marks(puzzle: Puzzle) -> list[str]:
    """The mark that stands for each region on the board.

    A dot reads back as a region of one cell, placed in reading order. So a region with no rule is drawn as
    a dot only if that gives the same puzzle again. Otherwise it gets a name, and the rule `empty`.
    """
    names = puzzle.region_names()
    if not all(re.fullmatch("[A-Za-z0-9]{0,3}", name) for name in names):
        spare = _spare_names(set())
        names = [name and next(spare) for name in names]
    single = [region.rule is Rule.EMPTY and len(region.cells) == 1 for region in puzzle.regions]
    named = [region for region, alone in zip(puzzle.regions, single, strict=True) if not alone]
    free = [region.cells[0] for region, alone in zip(puzzle.regions, single, strict=True) if alone]
    dots = tuple(with_free_cells(named, free)) == puzzle.regions
    spare = _spare_names({name.upper() for name in names})
    return [
        name or (FREE if dots and alone else next(spare)) for name, alone in zip(names, single, strict=True)
    ]


def board_rows(puzzle: Puzzle, marks: list[str]) -> list[list[str]]:
    """The marks of each row, up to its last cell."""
    rows = [[HOLE] for _ in range(puzzle.cells[-1][0] + 1)]
    for (row, column), index in puzzle.region_of().items():
        rows[row] += [HOLE] * (column + 1 - len(rows[row]))
        rows[row][column] = marks[index]
    return rows


def tray_items(puzzle: Puzzle) -> list[tuple[str, str]]:
    """Each domino in tray order, and ` at r2c2 r1c2` if it is placed."""
    waiting = list(puzzle.placed)
    items = []
    for domino in puzzle.dominoes:
        placement = next((each for each in waiting if domino_kind(each.pips) == domino_kind(domino)), None)
        if placement:
            waiting.remove(placement)
        items.append((domino_name(domino), _where(placement, domino) if placement else ""))
    return items


def _where(placement: Placement, domino: tuple[int, int]) -> str:
    turned = placement if placement.pips == domino else placement.flipped()
    return str(turned).removeprefix(domino_name(domino))


def _spare_names(taken: set[str]) -> Iterator[str]:
    names = (f"{chr(ord('A') + index % 26)}{index // 26 or ''}" for index in count())
    return (name for name in names if name not in taken)


def _rule(region: Region) -> str:
    if region.rule is Rule.SUM and region.target < 0:
        return f"sum {region.target}"
    return region.badge.replace("≠", "!=") or "empty"


def board_lines(rows: list[list[str]], *, spaced: bool = False) -> list[str]:
    width = max(len(mark) for row in rows for mark in row)
    if width == 1 and not spaced:
        return ["".join(row) for row in rows]
    return [" ".join(mark.ljust(width) for mark in row).rstrip() for row in rows]


def _tray_lines(puzzle: Puzzle) -> list[str]:
    items = [domino + where for domino, where in tray_items(puzzle)]
    step = 1 if puzzle.placed else _DOMINOES_PER_LINE
    return [" ".join(items[start : start + step]) for start in range(0, len(items), step)]
