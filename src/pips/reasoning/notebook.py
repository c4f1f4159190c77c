"""How explanations and hints draw themselves in a notebook."""

from collections.abc import Iterable
from html import escape

from pips.puzzle import Cell, Placement, Puzzle
from pips.render.svg import to_svg


def beside_board(
    puzzle: Puzzle | None, body: str, place: Iterable[Placement] = (), highlight: Iterable[Cell] = ()
) -> str:
    board = to_svg(puzzle, [*puzzle.placed, *place], highlight=highlight, labels=True) if puzzle else ""
    side_by_side = "display:flex;flex-wrap:wrap;gap:1em;align-items:start"
    return f'<div style="{side_by_side}">{board}<div style="flex:20em">{body}</div></div>'


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def numbered(texts: Iterable[str]) -> str:
    return f"<ol>{''.join(f'<li>{escape(text)}</li>' for text in texts)}</ol>"


def folded(label: str, text: str) -> str:
    """Text that stays hidden until it is asked for."""
    return f"<details><summary>{label}</summary>{paragraph(text)}</details>"
