"""Fit the weights that rank repairs, and write them to src/pips/diagnosis/weights.py.

Run as `python -m tools.fit_repairs`. It makes random slips in the published puzzles that are not held out,
and finds the weights under which the true repairs are likeliest (a conditional logit, by Newton's method).
The rough weights are fitted to all repairs, and the close ones to those that the rough ones put first.
It also prints how a fit to two thirds of those days ranks the slips of the other third, each in turn.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks import DAYS
from pips import Puzzle
from pips.diagnosis import weights
from pips.diagnosis.likelihood import Cure, Traits, close_traits, rough_traits
from pips.diagnosis.repairs import SHORTLIST, cures, glancing
from pips.diagnosis.shape import shape_fault
from pips.search.deadline import Deadline
from tests.boards.slips import RELEASE_SLIPS, SLIPS, essence, real_puzzles, slipped

# Pulls weights toward 0, so that a trait seen in a few puzzles cannot count for much.
_SHRINKAGE = 20.0
# These hold of any puzzle, whoever set it, and are pulled far less.
_GENERAL = ("slip", "twin", "region in pieces", "idle", "solutions")
_FOLDS = 3
_STEPS = 12
_MOST_TRAITS = 192
Table = NDArray[np.float32]
Weights = NDArray[np.float64]


class Slip(NamedTuple):
    """A puzzle as it was typed, with its repairs. The true one is first."""

    kind: str
    day: str
    typed: Puzzle
    repairs: list[Cure]


def slips(puzzles: Sequence[Puzzle], seeds: int) -> Iterator[Slip]:
    for kind in SLIPS:
        for puzzle, typed in slipped(puzzles, kind, seeds):
            suspects = None if shape_fault(typed.cells) else range(len(typed.regions))
            found, true = list(cures(typed, suspects, Deadline(None))), essence(puzzle)
            at = next(at for at, cure in enumerate(found) if essence(cure.solution.puzzle) == true)
            yield Slip(kind, puzzle.name.partition("/")[0], typed, [found.pop(at), *found])


def tabled(made: Sequence[Slip], describe: Callable[[Puzzle, Cure], Traits]) -> tuple[list[str], list[Table]]:
    """The traits' names, and for each slip a row for each repair: its traits, less those of the true one."""
    columns = {"confusion": 0}
    tables = []
    for slip in made:
        table = np.zeros((len(slip.repairs), _MOST_TRAITS), np.float32)
        for row, cure in zip(table, slip.repairs, strict=True):
            traits = describe(slip.typed, cure)
            row[[columns.setdefault(name, len(columns)) for name in traits]] = list(traits.values())
        tables.append(table - table[0])
    return list(columns), [table[:, : len(columns)] for table in tables]


def shortlisted(made: Sequence[Slip], tables: Sequence[Table], rough: Weights) -> Iterator[Slip]:
    """The slips whose true repair gets a close look, with the repairs that do."""
    for slip, table in zip(made, tables, strict=True):
        best = sorted(np.argsort(-table @ rough)[:SHORTLIST])
        if best[0] == 0:
            yield slip._replace(repairs=[slip.repairs[at] for at in best])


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
    """How many slips of the first six kinds a fit to other days repairs within the first three."""
    days = sorted({slip.day for slip in made})
    pairs = list(zip(made, tables, strict=True))
    hits = 0
    for fold in range(_FOLDS):
        unseen = set(days[fold::_FOLDS])
        fitted = fit(names, [table for slip, table in pairs if slip.day not in unseen])
        # The true repair scores 0, and ties count against it.
        hits += sum(
            bool((table @ fitted > -1e-6).sum() <= 3)
            for slip, table in pairs
            if slip.day in unseen and slip.kind in RELEASE_SLIPS
        )
    return hits


def written(title: str, names: Sequence[str], fitted: Weights) -> str:
    pairs = sorted(zip(names[1:], fitted[1:], strict=True))
    lines = "".join(f'    "{name}": {weight:.2f},\n' for name, weight in pairs if abs(weight) >= 0.005)
    return f"\n{title} = {{\n{lines}}}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=Path, default=DAYS, help="a folder of NYT days")
    parser.add_argument("--seeds", type=int, default=5, help="slips of each kind in each puzzle")
    options = parser.parse_args()
    made = list(slips(real_puzzles(options.days, held_out=False), options.seeds))
    rough_names, tables = tabled(made, rough_traits)
    rough = fit(rough_names, tables)
    best = list(shortlisted(made, tables, rough))
    names, tables = tabled(best, lambda typed, cure: close_traits(typed, cure, glancing(Deadline(None))))
    trials = sum(slip.kind in RELEASE_SLIPS for slip in made)
    share = cross_validated(names, best, tables) / trials
    print(f"The true repair gets a close look in {len(best) / len(made):.1%} of {len(made):,} slips")
    print(f"Cross-validated, the first six kinds: {share:.1%} of {trials:,} in the first three")
    Path(weights.__file__).write_text(
        '"""What each trait adds to the log odds of a repair. Written by tools/fit_repairs.py."""\n'
        + written("ROUGH", rough_names, rough)
        + written("CLOSE", names, fit(names, tables))
    )


if __name__ == "__main__":
    main()
