"""The rounded outline of any set of cells, as an SVG path."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from pips.puzzle import Cell

# Corners of the grid and directions are both (x, y), with y downwards.
_Point: TypeAlias = tuple[int, int]
# An edge of a cell is the corner at which it starts, and its direction.
_Edge: TypeAlias = tuple[_Point, _Point]


def outline(cells: Iterable[Cell], size: float, inset: float, radius: float) -> str:
    """Cells are `size` wide. The path runs `inset` inside their edge, or outside it if that is negative."""
    return "".join(_rounded(loop, size, inset, radius) for loop in _loops(set(cells)))


def _loops(cells: set[Cell]) -> Iterator[list[_Edge]]:
    """Each closed walk along the edge, with the cells on its right."""
    edges = {
        (start, (dx, dy))
        for y, x in cells
        for start, (dx, dy) in (
            ((x, y), (1, 0)),
            ((x + 1, y), (0, 1)),
            ((x + 1, y + 1), (-1, 0)),
            ((x, y + 1), (0, -1)),
        )
        if (y - dx, x + dy) not in cells
    }
    unwalked = set(edges)
    for edge in sorted(edges):
        loop = []
        while edge in unwalked:
            unwalked.remove(edge)
            loop.append(edge)
            edge = _following(edge, edges)
        if loop:
            yield loop


def _following(edge: _Edge, edges: set[_Edge]) -> _Edge:
    """The next edge: to the right, else ahead, else left. So cells that touch only at a corner stay apart."""
    (x, y), (dx, dy) = edge
    end = (x + dx, y + dy)
    return next((end, heading) for heading in ((-dy, dx), (dx, dy), (dy, -dx)) if (end, heading) in edges)


def _rounded(loop: list[_Edge], size: float, inset: float, radius: float) -> str:
    path = ""
    for (_, (in_x, in_y)), ((x, y), (out_x, out_y)) in zip([loop[-1], *loop], loop, strict=False):
        # The cross product is 1 at an outer corner, -1 at an inner one, and 0 where the edge runs straight.
        cross = in_x * out_y - in_y * out_x
        if not cross:
            continue
        at_x, at_y = x * size - inset * (in_y + out_y), y * size + inset * (in_x + out_x)
        bend = radius if cross > 0 else radius / 2
        path += (
            f"{'L' if path else 'M'}{at_x - bend * in_x:g} {at_y - bend * in_y:g}"
            f"A{bend:g} {bend:g} 0 0 {int(cross > 0)} {at_x + bend * out_x:g} {at_y + bend * out_y:g}"
        )
    return path + "Z"
