"""The outline of a new board: drawn at random, or given by the user."""

from collections.abc import Callable, Iterable
from math import ceil, sqrt
from random import Random

from pips.diagnosis.shape import mend_shape, shape_fault, tiling
from pips.errors import InvalidPuzzle, InvalidRequest
from pips.limits import MAX_SIDE
from pips.puzzle import Cell, Region, cell_name, counted, islands, neighbours
from pips.sentence import paragraph

MIN_DOMINOES = 3
MAX_DOMINOES = 28  # a full set, since no domino is used twice

_GAPS = "._-·0"
_LONGEST_DRAWING = 4 * MAX_SIDE**2
_Mirror = Callable[[int, int, int, int], Cell]
_SYMMETRIES: dict[_Mirror, float] = {
    lambda row, column, height, width: (row, column): 0.58,
    lambda row, column, height, width: (row, width - 1 - column): 0.27,
    lambda row, column, height, width: (height - 1 - row, column): 0.05,
    lambda row, column, height, width: (height - 1 - row, width - 1 - column): 0.1,
}
_TRIES = 12
_STROKES = 60


def checked_shape(shape: str | Iterable[Cell]) -> list[Cell]:
    """The cells of a user's shape in reading order, or InvalidRequest with the reason that it will not do."""
    try:
        given = _typed_cells(shape) if isinstance(shape, str) else list(shape)
        cells = sorted(set(Region(given).cells)) if given else []
    except TypeError:
        raise InvalidRequest("a shape is text, or a list of cells") from None
    except InvalidPuzzle as error:
        raise InvalidRequest(f"in the shape, {error}") from None
    if not 2 * MIN_DOMINOES <= len(cells) <= 2 * MAX_DOMINOES:
        raise InvalidRequest(
            f"the shape has {counted(len(cells), 'cell')}, but a new puzzle needs {2 * MIN_DOMINOES} to "
            f"{2 * MAX_DOMINOES}, for {MIN_DOMINOES} to {MAX_DOMINOES} different dominoes"
        )
    require_tileable(cells)
    return cells


def require_tileable(cells: list[Cell]) -> None:
    if fault := shape_fault(cells):
        mend = mend_shape(cells)
        raise InvalidRequest(paragraph([fault.reason, mend.text]) if mend else fault.reason)


def _typed_cells(text: str) -> list[Cell]:
    """One character a cell, and a line or a `/` a row. As in a puzzle's text, a grid may be spaced out."""
    if len(text) > _LONGEST_DRAWING:
        raise InvalidRequest(f"the shape is drawn with more than {_LONGEST_DRAWING:,} characters")
    rows = text.removeprefix("\ufeff").replace("/", "\n").splitlines()
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row.rstrip())}
    for cell, mark in marks.items():
        if not mark.isprintable() and mark != "\xa0":
            raise InvalidRequest(
                f"the shape has a tab or a control character at {cell_name(cell)}; "
                "type # for a cell and . for a gap"
            )
    inked = {cell: mark for cell, mark in marks.items() if mark.strip()}
    cells = [cell for cell, mark in inked.items() if mark not in _GAPS]
    # A drawing with no other mark means its dots as cells, as a puzzle's text does.
    cells = cells or [cell for cell, mark in inked.items() if mark == "."]
    spaced_out = len({column % 2 for _, column in inked}) == 1
    return _in_the_corner([(row, column // 2) for row, column in cells] if spaced_out else cells)


def _in_the_corner(cells: list[Cell]) -> list[Cell]:
    top = min((row for row, _ in cells), default=0)
    left = min((column for _, column in cells), default=0)
    return sorted((row - top, column - left) for row, column in cells)


def random_shape(dominoes: int, rng: Random) -> list[Cell]:
    """A compact shape that can be tiled, built from bars and frames, and often symmetric."""
    while True:
        (mirror,) = rng.choices(list(_SYMMETRIES), list(_SYMMETRIES.values()))
        parts = 2 if dominoes >= 9 and rng.random() < 0.18 else 1
        framed = dominoes >= 5 and rng.random() < min(0.035 * dominoes, 0.4)
        # Some of these traits are slow to combine, and some cannot be, so they get only so many tries.
        for _ in range(_TRIES):
            area = 2 * dominoes / rng.uniform(0.5, 0.7)
            width = max(round(sqrt(area * rng.uniform(0.65, 1.25))), 2)
            cells = _drawn(2 * dominoes, ceil(area / width), width, mirror, parts, framed, rng)
            if len(cells) == 2 * dominoes and len(islands(cells)) == parts:
                return _in_the_corner(list(cells))


def _drawn(
    size: int, height: int, width: int, mirror: _Mirror, parts: int, framed: bool, rng: Random
) -> set[Cell]:
    cells: set[Cell] = set()
    hole: set[Cell] = set()
    for _ in range(_STROKES):
        if framed and not cells:
            stroke, hole = _frame(height, width, rng)
            hole |= {mirror(*cell, height, width) for cell in hole}
        else:
            stroke = _bar(height, width, size // 2, rng)
        grown = (cells | stroke | {mirror(*cell, height, width) for cell in stroke}) - hole
        if len(cells) < len(grown) <= size and len(islands(grown)) <= parts and not shape_fault(grown):
            cells = grown
            if len(cells) == size:
                break
    return cells


def _bar(height: int, width: int, most_cells: int, rng: Random) -> set[Cell]:
    thick = rng.choice((1, 1, 2, 2, 3) if most_cells > 8 else (1, 1, 1, 2))
    long = min(rng.randint(2, max(height, width)), max(most_cells // thick, 2))
    rows, columns = (thick, long) if rng.random() < 0.5 else (long, thick)
    return _rectangle(min(rows, height), min(columns, width), height, width, rng)


def _frame(height: int, width: int, rng: Random) -> tuple[set[Cell], set[Cell]]:
    """A rectangle, and the hole inside its border."""
    rows, columns = (min(rng.randint(3, 5), side) for side in (height, width))
    block = _rectangle(rows, columns, height, width, rng)
    return block, {cell for cell in block if block.issuperset(neighbours(cell))}


def _rectangle(rows: int, columns: int, height: int, width: int, rng: Random) -> set[Cell]:
    top, left = rng.randint(0, height - rows), rng.randint(0, width - columns)
    return {(top + row, left + column) for row in range(rows) for column in range(columns)}


def random_tiling(
    cells: list[Cell], rng: Random, shunned: Callable[[Cell, Cell], bool] = lambda *_: False
) -> list[tuple[Cell, Cell]]:
    """Pairs that are `shunned` are tried last."""

    def around(cell: Cell) -> list[Cell]:
        return sorted(rng.sample(neighbours(cell), 4), key=lambda other: shunned(cell, other))

    partner = tiling(rng.sample(cells, len(cells)), around)
    return sorted(pair for pair in partner.items() if pair[0] < pair[1])
