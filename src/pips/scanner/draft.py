"""A first reading of the picture, and the small changes to it that the picture would also allow.

Each kind of change can apply itself to a draft, and has the words and the place for a doubt about it. Two
changes with the same `spot` are other readings of the same thing, so they exclude each other.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from pips.puzzle import Cell, Domino, Puzzle, Region, Rule
from pips.scanner.result import Mark
from pips.sentence import cell_ref, domino_ref, sentence


class Label(NamedTuple):
    """What a badge says."""

    rule: Rule
    target: int = 0

    def on(self, cells: list[Cell]) -> Region:
        return Region(cells, self.rule, self.target)

    def __str__(self) -> str:
        return self.on([(0, 0)]).badge or "blank"


@dataclass(frozen=True)
class Draft:
    homes: Mapping[Cell, Cell]
    """For each cell, the one that stands for its region: the cell with the badge, where there is one."""
    labels: Mapping[Cell, Label]
    """What each badge says, by the cell that it sits on."""
    dominoes: tuple[Domino, ...]

    def cells_with(self, cell: Cell) -> list[Cell]:
        return sorted(other for other, home in self.homes.items() if home == self.homes[cell])

    def regions(self) -> list[Region]:
        """In the reading order of their first cells."""
        members: dict[Cell, list[Cell]] = {}
        for cell in sorted(self.homes):
            members.setdefault(self.homes[cell], []).append(cell)
        return [self.labels.get(home, Label(Rule.EMPTY)).on(cells) for home, cells in members.items()]

    def puzzle(self, name: str = "") -> Puzzle:
        return Puzzle(self.dominoes, self.regions(), name=name)

    def mark(self, text: str, cell: Cell) -> Mark:
        """A doubt about the whole region that holds `cell`. `text` is markup, as `sentence` takes it."""
        homes = list(dict.fromkeys(self.homes[other] for other in sorted(self.homes)))
        return Mark(sentence(text), (*self.cells_with(cell),), homes.index(self.homes[cell]))


@dataclass(frozen=True)
class BadgeChange:
    cost: float
    cell: Cell
    label: Label

    @property
    def spot(self) -> object:
        return "badge", self.cell

    @property
    def subject(self) -> str:
        return f"The badge at {cell_ref(self.cell)}"

    def applied(self, draft: Draft) -> Draft:
        return replace(draft, labels={**draft.labels, self.cell: self.label})

    def shown(self, draft: Draft) -> str:
        return str(draft.labels[self.cell])

    def mark(self, text: str, draft: Draft) -> Mark:
        return draft.mark(text, self.cell)


@dataclass(frozen=True)
class PipsChange:
    cost: float
    index: int
    half: int
    number: int

    @property
    def spot(self) -> object:
        return "pips", self.index, self.half

    @property
    def subject(self) -> str:
        return f"Domino {self.index + 1} in the tray"

    def applied(self, draft: Draft) -> Draft:
        dominoes = list(draft.dominoes)
        left, right = dominoes[self.index]
        dominoes[self.index] = (left, self.number) if self.half else (self.number, right)
        return replace(draft, dominoes=tuple(dominoes))

    def shown(self, draft: Draft) -> str:
        return domino_ref(draft.dominoes[self.index])

    def mark(self, text: str, draft: Draft) -> Mark:
        return Mark(sentence(text), domino=self.index, about="tray")


@dataclass(frozen=True)
class RegionChange:
    cost: float
    cell: Cell
    home: Cell

    @property
    def spot(self) -> object:
        return "region", self.cell

    @property
    def subject(self) -> str:
        return f"Cell {cell_ref(self.cell)}"

    def applied(self, draft: Draft) -> Draft:
        return replace(draft, homes={**draft.homes, self.cell: self.home})

    def shown(self, draft: Draft) -> str:
        return f"part of the region at {cell_ref(draft.homes[self.cell])}"

    def mark(self, text: str, draft: Draft) -> Mark:
        return replace(draft.mark(text, self.cell), cells=(self.cell,))


Change: TypeAlias = BadgeChange | PipsChange | RegionChange
"""Another reading of one spot. A cost of c means that the first reading is e**c times as likely."""
