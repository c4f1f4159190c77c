"""What a scan gives back."""

from collections.abc import Sequence
from dataclasses import dataclass

from pips.errors import ScanError
from pips.formats.nyt import region_to_json
from pips.puzzle import Cell, Domino, Puzzle, Region


@dataclass(frozen=True, slots=True)
class Mark:
    """One doubt and where it lies: `region` indexes the regions, and `domino` the tray."""

    text: str
    cells: tuple[Cell, ...] = ()
    region: int | None = None
    domino: int | None = None

    def to_json(self) -> dict[str, object]:
        # A doubt names cells and never a region's letter, so its template has nothing to fill in.
        return {
            "text": self.text,
            "template": self.text,
            "cells": [list(cell) for cell in self.cells],
            "region": self.region,
            "domino": self.domino,
        }


@dataclass(frozen=True, slots=True)
class Scan:
    """The puzzle in a picture, and whatever about it is unsure."""

    puzzle: Puzzle
    marks: tuple[Mark, ...] = ()

    @property
    def doubts(self) -> tuple[str, ...]:
        """A sentence for each mark. Empty when the reading is sure."""
        return tuple(mark.text for mark in self.marks)

    def to_json(self) -> dict[str, object]:
        return reading_json(self.puzzle.dominoes, self.puzzle.regions, self.marks)


class PartialScan(ScanError):
    """The board was read, but the tray does not fill it. `reading` has the shape of `Scan.to_json()`."""

    def __init__(self, message: str, reading: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.reading = reading or reading_json((), (), ())


def reading_json(
    dominoes: Sequence[Domino], regions: Sequence[Region], marks: Sequence[Mark]
) -> dict[str, object]:
    return {
        "dominoes": [list(domino) for domino in dominoes],
        "regions": [region_to_json(region) for region in regions],
        "doubts": [mark.text for mark in marks],
        "marks": [mark.to_json() for mark in marks],
    }
