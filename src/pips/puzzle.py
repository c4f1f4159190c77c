"""The vocabulary of the game. Every value is immutable, and a Puzzle that exists is valid."""

from __future__ import annotations

import reprlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias, TypeVar, overload

from pips.errors import DoubtedReading, InvalidPuzzle, InvalidRequest, LimitExceeded
from pips.limits import MAX_CELLS, MAX_PIPS, MAX_SIDE, MAX_TARGET

Cell: TypeAlias = tuple[int, int]
Domino: TypeAlias = tuple[int, int]
_Item = TypeVar("_Item")
_set = object.__setattr__


class MissingTray(InvalidPuzzle):
    """The board was read, but its tray is absent or too short. A draft may go on from what there is."""

    def __init__(self, message: str, regions: Iterable[Region] = (), dominoes: Iterable[Domino] = ()) -> None:
        super().__init__(message)
        self.regions, self.dominoes = tuple(regions), tuple(dominoes)


def cell_name(cell: Cell) -> str:
    """A cell as people read it, counted from 1: `r2c3`."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def domino_name(domino: Domino) -> str:
    return f"{domino[0]}-{domino[1]}"


def domino_kind(domino: Domino) -> Domino:
    """The same value for 2-5 and 5-2."""
    return domino if domino[0] <= domino[1] else (domino[1], domino[0])


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The four touching positions in reading order, whether on the board or not."""
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def islands(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The groups of cells that touch, in reading order."""
    unseen = set(cells)
    found = []
    for start in sorted(unseen):
        if start in unseen:
            unseen.remove(start)
            island = [start]
            for cell in island:
                touching = [other for other in neighbours(cell) if other in unseen]
                unseen.difference_update(touching)
                island += touching
            found.append(sorted(island))
    return found


def counted(number: int, noun: str) -> str:
    """A number with its noun: `1 cell`, `7 dominoes`."""
    ending = "" if number == 1 else "es" if noun.endswith("domino") else "s"
    return f"{number:,} {noun}{ending}"


class Rule(StrEnum):
    """What a region asks of its cells. The values are the NYT's own names."""

    SUM = "sum"
    LESS = "less"
    GREATER = "greater"
    EQUALS = "equals"
    UNEQUAL = "unequal"
    EMPTY = "empty"

    @classmethod
    def _missing_(cls, value: object) -> None:
        raise InvalidPuzzle(f"unknown rule {reprlib.repr(value)}; use one of {', '.join(cls)}")

    @property
    def has_target(self) -> bool:
        return self in _WITH_TARGET


_WITH_TARGET = frozenset({Rule.SUM, Rule.LESS, Rule.GREATER})
_RULES: dict[str, Rule] = {rule.value: rule for rule in Rule}
_BADGES = {
    Rule.SUM: "{}",
    Rule.LESS: "<{}",
    Rule.GREATER: ">{}",
    Rule.EQUALS: "=",
    Rule.UNEQUAL: "≠",
    Rule.EMPTY: "",
}


@dataclass(frozen=True, slots=True)
class Region:
    """Cells under one rule. `target` is 0 for a rule that has none; `name` is what the user called it."""

    cells: tuple[Cell, ...]
    rule: Rule
    target: int
    name: str = field(default="", compare=False)

    def __init__(
        self, cells: Iterable[Cell], rule: Rule | str = Rule.EMPTY, target: int | None = None, name: str = ""
    ) -> None:
        known = (_RULES.get(rule) if isinstance(rule, str) else None) or Rule(rule)
        checked = _pairs(cells, "a region's cells", MAX_SIDE, _checked_cell)
        if not checked:
            raise InvalidPuzzle("a region needs at least one cell")
        if known not in _WITH_TARGET:
            target = 0
        elif type(target) is not int or not -MAX_TARGET <= target <= MAX_TARGET:
            raise _target_fault(known, target)
        checked.sort()
        _set_cells(self, tuple(checked))
        _set_rule(self, known)
        _set_target(self, target)
        _set_name(self, name if type(name) is str else _as_name(name))

    @property
    def badge(self) -> str:
        """The rule as the game shows it: `11`, `<4`, `>4`, `=`, `≠`, or nothing."""
        return _BADGES[self.rule].format(self.target)


# A frozen class refuses assignment, so Region sets its slots through their descriptors. That is quicker than
# object.__setattr__, and a large batch makes regions by the million.
_set_cells, _set_rule, _set_target, _set_name = (vars(Region)[each.name].__set__ for each in fields(Region))


class Placement(NamedTuple):
    """One domino on two touching cells. The first cell shows the first number."""

    cells: tuple[Cell, Cell]
    pips: Domino

    def flipped(self) -> Placement:
        """The same placement, written from its other end."""
        return Placement((self.cells[1], self.cells[0]), (self.pips[1], self.pips[0]))

    def turned(self) -> Placement:
        """The domino turned round on the same cells."""
        return Placement(self.cells, (self.pips[1], self.pips[0]))

    def normalized(self) -> Placement:
        """The same placement with its cells in reading order, for comparing."""
        return self if self.cells[0] < self.cells[1] else self.flipped()

    def to_json(self) -> dict[str, object]:
        (first, second), pips = self
        return {"cells": [[*first], [*second]], "pips": [*pips]}

    def __str__(self) -> str:
        return f"{domino_name(self.pips)} at {cell_name(self.cells[0])} {cell_name(self.cells[1])}"


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A board, a tray that fills it exactly, and any placements that a player has made."""

    dominoes: tuple[Domino, ...]
    regions: tuple[Region, ...]
    placed: tuple[Placement, ...] = ()
    name: str = field(default="", compare=False)
    doubts: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """What is unsure about it, if it was read from a picture. It gets no answer until it is `accepted`."""

    def __init__(
        self,
        dominoes: Iterable[Domino],
        regions: Iterable[Region],
        placed: Iterable[Placement] = (),
        name: str = "",
        doubts: Iterable[str] = (),
    ) -> None:
        _set(self, "doubts", _items(doubts, "the doubts") if doubts else ())
        _set(self, "dominoes", tuple(_pairs(dominoes, "the tray", MAX_PIPS + 1, _checked_domino)))
        _set(self, "regions", _items(regions, "the regions"))
        _set(self, "placed", checked_placements(placed) if placed != () else ())
        _set(self, "name", name if type(name) is str else _as_name(name))
        board = _checked_board(self.regions)
        if len(board) != 2 * len(self.dominoes):
            cause = _mismatch(len(board), len(self.dominoes))
            short = len(board) > 2 * len(self.dominoes)
            raise MissingTray(cause, self.regions, self.dominoes) if short else InvalidPuzzle(cause)
        if self.placed:
            _check_placed(self.placed, self.dominoes, board)

    @property
    def cells(self) -> list[Cell]:
        """Every cell, in reading order."""
        return sorted(cell for region in self.regions for cell in region.cells)

    def region_of(self) -> dict[Cell, int]:
        """Each cell's index into `regions`."""
        return {cell: index for index, region in enumerate(self.regions) for cell in region.cells}

    def region_names(self) -> list[str]:
        """What each region is called: the user's own names, else A to Z, A1 to Z1... No rule, no name."""
        given = [region.name for region in self.regions if region.rule is not Rule.EMPTY]
        if not all(given) or len(set(given)) < len(given):
            given = [f"{chr(ord('A') + index % 26)}{index // 26 or ''}" for index in range(len(given))]
        names = iter(given)
        return ["" if region.rule is Rule.EMPTY else next(names) for region in self.regions]

    def with_placed(self, placed: Iterable[Placement]) -> Puzzle:
        return replace(self, placed=checked_placements(placed))

    def accepted(self) -> Puzzle:
        """The puzzle as it was read, with its doubts set aside."""
        return replace(self, doubts=()) if self.doubts else self


@dataclass(frozen=True, slots=True, eq=False)
class Solution(Sequence[Placement]):
    """Placements in tray order that cover `puzzle`. Solutions with the same placements are equal."""

    puzzle: Puzzle = field(repr=False)
    placements: tuple[Placement, ...]

    @property
    def grid(self) -> dict[Cell, int]:
        """The pips on each cell, without the outlines."""
        return grid_of(self)

    def to_json(self) -> list[dict[str, object]]:
        return [placement.to_json() for placement in self.placements]

    @overload
    def __getitem__(self, index: int) -> Placement: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Placement, ...]: ...
    def __getitem__(self, index: int | slice) -> Placement | tuple[Placement, ...]:
        return self.placements[index]

    def __iter__(self) -> Iterator[Placement]:
        return iter(self.placements)

    def __len__(self) -> int:
        return len(self.placements)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Solution) and self._as_set() == other._as_set()

    def __hash__(self) -> int:
        return hash(self._as_set())

    def _as_set(self) -> frozenset[Placement]:
        return frozenset(placement.normalized() for placement in self)


def grid_of(placements: Iterable[Placement]) -> dict[Cell, int]:
    """The pips on each covered cell."""
    return {cell: pips for cells, halves in placements for cell, pips in zip(cells, halves, strict=True)}


def require_puzzle(value: object, *, allow_doubts: bool = False) -> None:
    """For public functions, which are easily handed the list that `load` returns, or a doubted reading."""
    if not isinstance(value, Puzzle):
        raise InvalidRequest(f"expected one Puzzle, not a {type(value).__name__}")
    if value.doubts and not allow_doubts:
        raise DoubtedReading(
            "the picture was not read for sure, so check the reading and then correct or accept it. "
            + " ".join(value.doubts),
            value.doubts,
        )


def require_text(value: object, what: str) -> None:
    if not isinstance(value, str):
        raise InvalidRequest(f"{what} must be text, not {reprlib.repr(value)}")


def number_pairs(values: Iterable[tuple[int, int]], what: str) -> list[tuple[int, int]]:
    """Cells or dominoes as tuples, whatever their range."""
    return [_two_numbers(value, what) for value in _items(values, "cells or dominoes")]


def checked_placements(values: Iterable[Placement]) -> tuple[Placement, ...]:
    """Placements of the right shape and range, which may not fit any one puzzle."""
    return tuple(map(_checked_placement, _items(values, "placed")))


def _items(values: Iterable[_Item], what: str) -> tuple[_Item, ...]:
    try:
        return tuple(values)
    except TypeError:
        raise InvalidPuzzle(f"{what} must be a list, not {reprlib.repr(values)}") from None


def _as_name(name: object) -> str:
    return "" if name is None else str(name)


def _pairs(
    values: Iterable[Any], what: str, bound: int, check: Callable[[object], tuple[int, int]]
) -> list[tuple[int, int]]:
    """Pairs of numbers below `bound`, as tuples.

    Reading a batch spends its time here, so a plainly good pair is accepted in place. Anything else goes to
    `check`, which accepts it or raises the error that names the fault.
    """
    pairs = []
    for value in values if type(values) is list else _items(values, what):
        if (type(value) is list or type(value) is tuple) and len(value) == 2:
            first, second = value
            if type(first) is type(second) is int and 0 <= first < bound and 0 <= second < bound:
                pairs.append((first, second))
                continue
        pairs.append(check(value))
    return pairs


def _two_numbers(value: object, what: str) -> tuple[int, int]:
    if isinstance(value, tuple | list) and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value[0], value[1]
    raise InvalidPuzzle(f"{what} must be two whole numbers, not {reprlib.repr(value)}")


def _checked_cell(value: object) -> Cell:
    row, column = cell = _two_numbers(value, "a cell")
    if row < 0 or column < 0:
        raise InvalidPuzzle(f"cell {reprlib.repr([row, column])} is negative; rows and columns count from 0")
    if row >= MAX_SIDE or column >= MAX_SIDE:
        raise LimitExceeded(
            f"cell {reprlib.repr([row, column])} lies outside the limit of {MAX_SIDE} rows and columns"
        )
    return cell


def _checked_domino(value: object) -> Domino:
    domino = _two_numbers(value, "a domino")
    for half in domino:
        if not 0 <= half <= MAX_PIPS:
            shown = "-".join(map(reprlib.repr, domino))
            raise InvalidPuzzle(
                f"domino {shown} has a {reprlib.repr(half)}, but a half shows 0 to {MAX_PIPS} pips"
            )
    return domino


def _target_fault(rule: Rule, target: object) -> InvalidPuzzle:
    if target is None:
        return InvalidPuzzle(f"a {rule} region needs a target")
    if type(target) is not int:
        return InvalidPuzzle(f"a target must be a whole number, not {reprlib.repr(target)}")
    return LimitExceeded(f"a target is past the limit of {MAX_TARGET:,}")


def _checked_placement(value: Placement) -> Placement:
    try:
        (first, second), pips = value
    except (TypeError, ValueError):
        raise InvalidPuzzle(f"a placement is two cells and their pips, not {reprlib.repr(value)}") from None
    return Placement((_checked_cell(first), _checked_cell(second)), _checked_domino(pips))


def _checked_board(regions: tuple[Region, ...]) -> set[Cell]:
    cells: list[Cell] = []
    for region in regions:
        if not isinstance(region, Region):
            number = [each is region for each in regions].index(True) + 1
            raise InvalidPuzzle(f"region {number} must be a Region, not {reprlib.repr(region)}")
        cells += region.cells
    board = set(cells)
    if len(board) < len(cells):
        raise _overlap(regions, Counter(cells).most_common(1)[0][0])
    if not board:
        raise InvalidPuzzle("the board has no cells")
    if len(board) > MAX_CELLS:
        raise LimitExceeded(f"the board has {len(board):,} cells, past the limit of {MAX_CELLS}")
    return board


def _overlap(regions: tuple[Region, ...], cell: Cell) -> InvalidPuzzle:
    first, second, *_ = (
        number for number, region in enumerate(regions, 1) for other in region.cells if other == cell
    )
    where = f"listed twice in region {first}" if first == second else f"in two regions, {first} and {second}"
    return InvalidPuzzle(f"cell {cell_name(cell)} is {where}")


def _mismatch(cells: int, dominoes: int) -> str:
    if cells % 2:
        return (
            f"the board has {counted(cells, 'cell')}, an odd number; "
            f"a tray of {counted(dominoes, 'domino')} covers {2 * dominoes}"
        )
    return f"{cells} cells need {counted(cells // 2, 'domino')}, but the tray has {dominoes}"


def _check_placed(placed: tuple[Placement, ...], dominoes: tuple[Domino, ...], board: set[Cell]) -> None:
    spare = Counter(map(domino_kind, dominoes))
    covered: dict[Cell, Placement] = {}
    for placement in placed:
        if placement.cells[1] not in neighbours(placement.cells[0]):
            raise InvalidPuzzle(f"{placement}: the two cells do not touch")
        for cell in placement.cells:
            if cell not in board:
                raise InvalidPuzzle(f"{placement}: {cell_name(cell)} is not on the board")
            if cell in covered:
                raise InvalidPuzzle(f"{placement} overlaps {covered[cell]}")
            covered[cell] = placement
        kind = domino_kind(placement.pips)
        if not spare[kind]:
            other = "other " if kind in spare else ""
            raise InvalidPuzzle(f"{placement}: the tray has no {other}{domino_name(placement.pips)}")
        spare[kind] -= 1
