"""Solve, count, explain, scan and generate Pips puzzles."""

from pips.errors import (
    FetchError,
    InvalidPuzzle,
    InvalidRequest,
    LimitExceeded,
    OutOfTime,
    PipsError,
    ScanError,
)
from pips.puzzle import Cell, Domino, Placement, Puzzle, Region, Rule, Solution
