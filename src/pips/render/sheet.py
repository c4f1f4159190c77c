"""A sheet to print: the puzzles, then their answers on pages of their own."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from pips.formats import printable
from pips.puzzle import Puzzle, Solution
from pips.render.svg import to_svg

_HEAD = '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
_RULES = (
    "Cover the board with the dominoes, turning them as you like. A number is what the pips of its region "
    "add up to, and with < or > they add up to less or more. Under = all halves are alike, and under ≠ all "
    "differ. A cell with no outline takes anything."
)

# A page is sized to fit both A4 and US Letter. This is the sheet's only style and it never varies, so
# the app's Content-Security-Policy can allow it by its hash.
STYLE = """
@page { margin: 12mm; }
* { box-sizing: border-box; margin: 0; }
html { color: #222; background: #fff; font: 10pt/1.35 system-ui, sans-serif; print-color-adjust: exact; }
section { display: flex; flex-direction: column; gap: 4mm; width: 186mm; height: 252mm; margin: auto; }
section + section { break-before: page; }
header { display: flex; gap: 8mm; align-items: center; padding-bottom: 2mm; border-bottom: 0.4mm solid; }
h1 { flex: none; font-size: 20pt; }
header p { color: #555; font-size: 8pt; }
.boards { display: grid; flex: 1; gap: 6mm 10mm; min-height: 0;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr)); }
.rows-1 { --rows: 1; } .rows-2 { --rows: 2; } .rows-3 { --rows: 3; } .rows-4 { --rows: 4; }
.columns-1 { --columns: 1; } .columns-2 { --columns: 2; } .columns-3 { --columns: 3; }
figure { display: flex; flex-direction: column; gap: 2mm; min-height: 0; }
figcaption { color: #555; }
figcaption b { margin-right: 1mm; color: #222; font-size: 12pt; }
svg { flex: 1; width: 100%; height: 0; min-height: 0; }
@media screen { section { margin: 12mm auto 24mm; } }
"""


class SheetEntry(NamedTuple):
    """A solution, or a puzzle to print with no answer, and the words to go above it."""

    solution: Solution | Puzzle
    caption: str = ""

    @property
    def puzzle(self) -> Puzzle:
        return self.solution.puzzle if isinstance(self.solution, Solution) else self.solution


def to_sheet(entries: Sequence[SheetEntry]) -> str:
    """One self-contained HTML page, which a browser prints or saves as a PDF."""
    puzzles = [
        _figure(number, entry.caption, to_svg(entry.puzzle, (), tray=True))
        for number, entry in enumerate(entries, 1)
    ]
    answers = [
        _figure(number, "", to_svg(solution.puzzle, solution.placements, tray=False))
        for number, (solution, _) in enumerate(entries, 1)
        if isinstance(solution, Solution)
    ]
    puzzle_grid, answer_grid = _grids(entries)
    pages = [*_pages("Pips", _RULES, puzzles, *puzzle_grid), *_pages("Answers", "", answers, *answer_grid)]
    return (
        f"{_HEAD}<title>Pips</title>\n<style>{STYLE}</style>\n</head>\n"
        f"<body>\n{''.join(pages)}</body>\n</html>\n"
    )


def is_our_sheet(start: bytes) -> bool:
    """Whether a file that starts with these bytes is a sheet, and not just any page that shows a board."""
    return start.startswith(_HEAD.encode()) and b'<div class="boards rows-' in start


def _grids(entries: Sequence[SheetEntry]) -> tuple[tuple[int, int], tuple[int, int]]:
    """Rows and columns for a page of puzzles and of answers, so that a cell has room for a pencil."""
    dominoes = max((len(entry.puzzle.dominoes) for entry in entries), default=0)
    if dominoes > 18:
        return (1, 1), (2, 2)
    if len(entries) <= 2:
        return (2, 1), (3, 2)
    return ((2, 2), (3, 2)) if dominoes > 9 else ((3, 2), (4, 3))


def _figure(number: int, caption: str, picture: str) -> str:
    return (
        f"<figure><figcaption><b>{number}</b> {escape(printable(caption))}</figcaption>{picture}</figure>\n"
    )


def _pages(heading: str, note: str, figures: list[str], rows: int, columns: int) -> Iterator[str]:
    for start in range(0, len(figures), rows * columns):
        yield (
            f"<section>\n<header><h1>{escape(heading)}</h1><p>{escape(note)}</p></header>\n"
            f'<div class="boards rows-{rows} columns-{columns}">\n'
            f"{''.join(figures[start : start + rows * columns])}</div>\n</section>\n"
        )
