"""Fit the weights that rank repairs, and write them to src/pips/diagnosis/weights.py.

Run as `python -m tools.fit_repairs`. It makes random slips in the published puzzles that are not held out,
and finds the weights under which the true repairs are likeliest (a conditional logit, by Newton's method).
It also prints how a fit to two thirds of those days ranks the slips of the other third, each in turn.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks import DAYS
from pips import Puzzle
from pips.diagnosis import weights
from pips.diagnosis.likelihood import WorkingEdit, features_of
from pips.diagnosis.repairs import working_edits
from pips.diagnosis.shape import shape_fault
from pips.search.deadline import Deadline
from tests.boards.slips import SLIPS, essence, real_puzzles, slipped

# Pulls weights toward 0, so that a feature seen in a few puzzles cannot count for much.
_SHRINKAGE = 20.0
# These hold of any puzzle, whoever set it, and are pulled far less.
_GENERAL = ("slip", "repeat", "region in pieces", "idle", "solutions")
_FOLDS = 3
_STEPS = 12
_MOST_FEATURES = 96
Table = NDArray[np.float32]
Weights = NDArray[np.float64]


class Slip(NamedTuple):
    """A puzzle as it was typed, with its repairs. The true one is first."""

    day: str
    typed: Puzzle
    repairs: list[WorkingEdit]


def slips(puzzles: Sequence[Puzzle], seeds: int) -> Iterator[Slip]:
    for kind in SLIPS:
        for puzzle, typed in slipped(puzzles, kind, seeds):
            suspects = None if shape_fault(typed.cells) else range(len(typed.regions))
            found, true = list(working_edits(typed, suspects, Deadline(None))), essence(puzzle)
            at = next(at for at, repair in enumerate(found) if essence(repair.repaired) == true)
            yield Slip(puzzle.name.partition("/")[0], typed, [found.pop(at), *found])


def tabled(made: Sequence[Slip]) -> tuple[list[str], list[Table]]:
    """The features' names, and for each slip a row for each repair: its features, less the true one's."""
    columns = {"confusion": 0}
    tables = []
    for slip in made:
        table = np.zeros((len(slip.repairs), _MOST_FEATURES), np.float32)
        for row, repair in zip(table, slip.repairs, strict=True):
            features = features_of(slip.typed, repair)
            row[[columns.setdefault(name, len(columns)) for name in features]] = list(features.values())
        tables.append(table - table[0])
    return list(columns), [table[:, : len(columns)] for table in tables]


def fit(names: Sequence[str], tables: Sequence[Table]) -> Weights:
    pull = np.array([1.0 if name.startswith(_GENERAL) else _SHRINKAGE for name in names])
    fitted = np.zeros(len(names))
    for step in range(_STEPS):
        slope, curve = pull * fitted, np.diag(pull)
        for table in tables:
            scores = table @ fitted.astype(np.float32)
            odds = np.exp(scores - scores.max())
            weighted = table.T * (odds / odds.sum())
            mean = weighted.sum(axis=1)
            slope += mean
            curve += weighted @ table - np.outer(mean, mean)
        # Half steps at first, where a whole one overshoots. The weight of confusion is not fitted.
        fitted[1:] -= np.linalg.solve(curve[1:, 1:], slope[1:]) * (0.5 if step < _STEPS // 2 else 1)
    fitted[0] = 1
    return fitted


def cross_validated(names: Sequence[str], made: Sequence[Slip], tables: Sequence[Table]) -> int:
    """How many slips a fit to other days repairs within the first three."""
    days = sorted({slip.day for slip in made})
    pairs = list(zip(made, tables, strict=True))
    hits = 0
    for fold in range(_FOLDS):
        unseen = set(days[fold::_FOLDS])
        fitted = fit(names, [table for slip, table in pairs if slip.day not in unseen])
        # The true repair scores 0, and ties count against it.
        hits += sum(bool((table @ fitted > -1e-6).sum() <= 3) for slip, table in pairs if slip.day in unseen)
    return hits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=Path, default=DAYS, help="a folder of NYT days")
    parser.add_argument("--seeds", type=int, default=5, help="slips of each kind in each puzzle")
    options = parser.parse_args()
    made = list(slips(real_puzzles(options.days, held_out=False), options.seeds))
    names, tables = tabled(made)
    share = cross_validated(names, made, tables) / len(made)
    print(f"Cross-validated, the true repair is in the first three for {share:.1%} of {len(made):,} slips")
    pairs = sorted(zip(names[1:], fit(names, tables)[1:], strict=True))
    lines = "".join(f'    "{name}": {weight:.2f},\n' for name, weight in pairs if abs(weight) >= 0.005)
    Path(weights.__file__).write_text(
        '"""What each feature adds to the log odds of a repair. Written by tools/fit_repairs.py."""\n'
        f"\nWEIGHTS = {{\n{lines}}}\n"
    )


if __name__ == "__main__":
    main()
