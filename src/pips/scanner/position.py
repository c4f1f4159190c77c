"""Find the dominoes that lie on the board: which cells they pair, and the pips on each half.

A domino shows in several weak ways: pips, a pale face, a rim round two cells with none between them, and a
lip along the bottom. Each sign is counted as log odds, so that the signs add up to a gain for each pair of
cells. The dominoes are the pairs that gain most together. The puzzle's rules play no part, since the player
may have broken them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import product
from typing import NamedTuple

import numpy as np

from pips.puzzle import Cell, Placement, neighbours
from pips.scanner.board import Board, Edge
from pips.scanner.faces import ILLEGIBLE, PATTERNS, number_costs
from pips.scanner.result import Mark
from pips.scanner.sampling import Array, brightness, colourfulness, distance, window
from pips.sentence import cell_ref, domino_ref, sentence

# A cell is resampled to 53 by 53 points. `_PLACES` are their distances from its centre, in cells, and the
# masks below pick out the bands where the bottom rim and the lip would be.
_STEP = 0.02
_PLACES = np.linspace(-0.52, 0.52, 53)
_ALONG = np.abs(_PLACES) < 0.31
_RIM = _PLACES > 0.43
_LIP = (_PLACES > 0.37) & (_PLACES < 0.43)
# The ways that the 3 by 3 places for pips may lie, in steps: how far the middle one is right of and below the
# cell's centre, then the spacing across and down.
_LAYOUTS = np.array(list(product(range(-2, 3), range(-3, 2), (10, 11, 12), (10, 11, 12))))
_SPOT = np.array(list(product(range(-2, 3), repeat=2)))

_MOST_EVIDENCE = 3.0
"""The most that one rim, lip or colour counts for, since any one of them can mislead."""
_EVIDENCE_OF_PIPS = 10.0
# A reading that beats the next best by less than this is reported as a doubt.
_CLOSE = 2.5
_DARK_RIM = 0.35
_MOST_STATES = 100


@dataclass(frozen=True)
class Position:
    placed: tuple[Placement, ...]
    marks: tuple[Mark, ...]
    maybe: tuple[Mark, ...]
    """Doubts about open cells that look like a double blank. A tray that adds up settles them."""
    costs: Mapping[Cell, Array]
    """How unlikely each number is on each covered cell."""

    @property
    def covered(self) -> set[Cell]:
        return {cell for placement in self.placed for cell in placement.cells}


class _Choice(NamedTuple):
    gain: float
    pairs: frozenset[Edge]
    contested: frozenset[Edge]
    """Pairs that a choice with nearly the same gain does without."""


@dataclass(frozen=True)
class _Closeup:
    shade: Array
    """How much darker than the cell's own colour each point is, from 0 to 1. NaN under a badge."""
    foreign: Array
    """Points in a colour that no pip has."""

    def line(self, band: Array, turns: int = 0) -> tuple[float, float]:
        """The shade of the darkest unbroken line in a band along the bottom, and the length that shows.

        `turns` quarter turns bring another side to the bottom. The shade is -1 if badges hide the band.
        """
        rows = np.sort(np.rot90(self.shade, turns)[band][:, _ALONG])
        seen = np.isfinite(rows).sum(axis=1)
        # Each row is judged by one of its palest points, so that a region's dashed outline is not taken for a
        # domino's solid rim.
        shades = np.where(seen > 1, rows[np.arange(len(rows)), seen // 8], -1)
        return float(shades.max()), float(seen[shades.argmax()] * _STEP)


def find_position(pixels: Array, board: Board) -> Position:
    closeups = {cell: _closeup(pixels, board, cell) for cell in board.squares}
    gains = _pair_evidence(board, closeups)
    best = _best_pairs(gains)
    pairs = sorted(best.pairs)
    covered = {cell for pair in pairs for cell in pair}
    costs = {cell: _pip_costs(closeups[cell]) for cell in covered}
    placed = [Placement(pair, (int(costs[pair[0]].argmin()), int(costs[pair[1]].argmin()))) for pair in pairs]
    marks = []
    for placement in placed:
        read_as = f"{domino_ref(placement.pips)} at {' '.join(map(cell_ref, placement.cells))}"
        if placement.cells in best.contested or _may_be_a_gap(board, closeups, placement):
            marks.append(_mark(f"The outline of the domino read as {read_as} is unclear.", *placement.cells))
        elif any(_is_unclear(costs[cell]) for cell in placement.cells):
            marks.append(_mark(f"The pips of the domino read as {read_as} are unclear.", *placement.cells))
    marks += [
        _mark(f"Something lies on {cell_ref(cell)} that was not read as a domino.", cell)
        for cell, square in board.squares.items()
        if cell not in covered and (square.is_marked or square.is_white)
    ]
    maybe = [
        _mark(f"A domino may lie on {cell_ref(pair[0])} and {cell_ref(pair[1])}.", *pair)
        for pair in gains
        if covered.isdisjoint(pair)
    ]
    return Position(tuple(placed), tuple(marks), tuple(maybe), costs)


def _mark(text: str, *cells: Cell) -> Mark:
    return Mark(sentence(text), cells, about="position")


def _may_be_a_gap(board: Board, closeups: Mapping[Cell, _Closeup], placement: Placement) -> bool:
    """Two cells of page can pass for a white double blank, but the board's rim is paler than a domino's."""
    if placement.pips != (0, 0) or not all(board.squares[cell].is_white for cell in placement.cells):
        return False
    shades = [closeups[cell].line(_RIM, turns)[0] for cell in placement.cells for turns in range(4)]
    return bool(np.median(shades) < _DARK_RIM)


def _is_unclear(costs: Array) -> bool:
    best, second = np.sort(costs)[:2]
    return bool(best > ILLEGIBLE / 2 or second - best < 2 * _CLOSE)


def _closeup(pixels: Array, board: Board, cell: Cell) -> _Closeup:
    square, size = board.squares[cell], len(_PLACES)
    colours = window(pixels, square.centre, (size * _STEP * board.pitch,) * 2, (size, size))
    xs, ys = (middle + board.pitch * _PLACES for middle in square.centre)
    shade = 1 - brightness(colours) / max(float(brightness(square.colour)), 1)
    shade[board.under_badges(cell, xs[np.newaxis], ys[:, np.newaxis], 1.03)] = np.nan
    return _Closeup(shade, colourfulness(colours - square.colour) > 50)


def _pair_evidence(board: Board, closeups: Mapping[Cell, _Closeup]) -> dict[Edge, float]:
    """The evidence for a domino on each pair of cells that could hold one."""
    sides = {
        (cell, other): _rim_evidence(*closeup.line(_RIM, turns))
        for cell, closeup in closeups.items()
        for other, turns in zip(neighbours(cell), (2, 1, 3, 0), strict=True)
    }
    rims = {edge: max(evidence, sides.get(edge[::-1], -_MOST_EVIDENCE)) for edge, evidence in sides.items()}
    lips = {cell: _bounded((closeup.line(_LIP)[0] - 0.07) / 0.02) for cell, closeup in closeups.items()}
    middles = _middle_evidence(board, rims)
    has_gap = {cell for (cell, _), evidence in rims.items() if evidence == -_MOST_EVIDENCE}
    gains = {}
    for pair in rims:
        first, second = pair
        is_parted = rims[pair] == _MOST_EVIDENCE and has_gap.issuperset(pair)
        if first < second and second in closeups and not is_parted:
            around = [(cell, other) for cell in pair for other in neighbours(cell) if other not in pair]
            # A missing rim counts against the pair. A rim that is there counts for it only at the edge of the
            # board, since elsewhere it may belong to the domino next door.
            outline = sum(
                min(rims[edge], 0 if edge[1] in closeups else _MOST_EVIDENCE / 3) for edge in around
            )
            lip = lips[second] + (lips[first] if first[0] == second[0] else 0)
            gains[pair] = middles[first] + middles[second] + outline + lip / 2 - 2 * max(rims[pair], 0)
    return {pair: gain for pair, gain in gains.items() if gain > -_CLOSE}


def _rim_evidence(shade: float, length: float) -> float:
    if not length or shade == -1:
        return 0
    # Between two badges so little shows that one dash can pass for a rim.
    return min(_bounded((shade - 0.24) / 0.04), _MOST_EVIDENCE * length / 0.3)


def _bounded(evidence: float) -> float:
    return max(-_MOST_EVIDENCE, min(evidence, _MOST_EVIDENCE))


def _middle_evidence(board: Board, rims: Mapping[Edge, float]) -> dict[Cell, float]:
    """The evidence, from its middle alone, that each cell is covered.

    Pips settle it. A cell with none may be open or a blank half, so it is judged by the other cells of the
    same colour: whether they have pips, or are plainly open.
    """
    squares = board.squares
    colours = np.array([square.colour for square in squares.values()])
    marked = np.array([square.is_marked for square in squares.values()])
    # A covered cell lacks a rim on one side only.
    gaps = np.array(
        [sum(rims[cell, other] < -_MOST_EVIDENCE / 2 for other in neighbours(cell)) for cell in squares]
    )
    middles = {}
    for cell, square in squares.items():
        alike = distance(colours, square.colour) < 7
        is_pale = square.is_white or (alike & marked & (gaps < 2)).any()
        is_bare = (alike & ~marked & (gaps > 1)).any()
        middles[cell] = (
            _EVIDENCE_OF_PIPS if square.is_marked else _MOST_EVIDENCE * (int(is_pale) - int(is_bare))
        )
    return middles


def _best_pairs(gains: Mapping[Edge, float]) -> _Choice:
    """The set of pairs that share no cell and gain the most.

    This is dynamic programming over the pairs in reading order. Only the best few states are kept.
    """
    # For each set of cells ahead that are taken, the best choice so far.
    states: dict[frozenset[Cell], _Choice] = {frozenset(): _Choice(0, frozenset(), frozenset())}
    for pair in sorted(gains):
        following: dict[frozenset[Cell], _Choice] = {}
        for taken, so_far in states.items():
            ahead = frozenset(cell for cell in taken if cell >= pair[0])
            options = [(ahead, so_far)]
            if ahead.isdisjoint(pair):
                more = _Choice(so_far.gain + gains[pair], so_far.pairs | {pair}, so_far.contested)
                options.append((ahead.union(pair), more))
            for cells, choice in options:
                following[cells] = _better(choice, following[cells]) if cells in following else choice
        states = dict(sorted(following.items(), key=lambda state: -state[1].gain)[:_MOST_STATES])
    return reduce(_better, states.values())


def _better(first: _Choice, second: _Choice) -> _Choice:
    best, other = (first, second) if first.gain >= second.gain else (second, first)
    if best.gain - other.gain >= _CLOSE:
        return best
    return best._replace(contested=best.contested | other.contested | (best.pairs - other.pairs))


def _pip_costs(closeup: _Closeup) -> Array:
    """The cost of each number on a covered cell, under the layout of pips that fits it best."""
    ink = np.where(closeup.foreign, np.nan, closeup.shade)
    shifted = np.stack([np.roll(ink, step, (0, 1)) for step in _SPOT])
    seen = np.isfinite(shifted).mean(axis=0)
    spots = np.nan_to_num(shifted).mean(axis=0) / np.maximum(seen, 0.01)
    rows, columns = np.divmod(np.arange(9), 3)
    right, down, across_step, down_step = _LAYOUTS.T[..., np.newaxis]
    middle = len(_PLACES) // 2
    places = middle + down + (rows - 1) * down_step, middle + right + (columns - 1) * across_step
    best = ((spots[places] - 0.25) * seen[places] @ PATTERNS.T).max(axis=1).argmax()
    shades = spots[places][best]
    return number_costs(shades / max(shades.max(), 0.4), np.minimum(2 * seen[places][best], 1))
