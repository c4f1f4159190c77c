"""Why the tray's halves cannot go round a puzzle's regions, whatever its shape."""

from contextlib import closing
from dataclasses import dataclass, field
from math import gcd
from typing import Literal

from pips.puzzle import Puzzle
from pips.search.kernel.bits import ALL_VALUES
from pips.search.kernel.engine import engine_for


@dataclass(frozen=True, slots=True)
class Shortage:
    """The tray has `have` halves that show one of `values`, and the open cells cannot take just that many.

    They take from `least` to `most`, in steps of `step`, and `takes` gives each region's own bounds by its
    index. Seven sixes for six unequal regions is "too-many", with `values` (6,), `have` 7 and `most` 6.

    For "total-high" and "total-low" the figures are pips, not halves. "other" has no figures: a region or a
    placement breaks a rule by itself, or every distribution of the halves was tried and failed.
    """

    kind: Literal["too-many", "too-few", "parity", "total-high", "total-low", "other"]
    values: tuple[int, ...] = ()
    have: int = 0
    least: int = 0
    most: int = 0
    step: int = 1
    takes: dict[int, tuple[int, int]] = field(default_factory=dict)


def find_shortage(puzzle: Puzzle, steps: int = 50_000) -> Shortage | None:
    """The simplest such reason, with `puzzle.placed` kept. None does not mean that there is a solution.

    Where counting finds nothing, distributions are tried for so many `steps`, some 20,000 to the millisecond.
    """
    with closing(engine_for(puzzle)) as engine:
        found = engine.shortage(steps)
    if found is None:
        return None
    values, have, bins = found
    if not values or not all(amounts for _cell, amounts in bins):
        return Shortage("other")
    region_of = puzzle.region_of()
    takes: dict[int, tuple[int, int]] = {}
    for cell, amounts in bins:
        least, most = takes.get(region_of[cell], (0, 0))
        takes[region_of[cell]] = least + amounts[0], most + amounts[-1]
    least, most = map(sum, zip(*takes.values(), strict=True))
    if values == ALL_VALUES:
        return Shortage("total-high" if have > most else "total-low", (), have, least, most, 1, takes)
    numbers = tuple(value for value in range(7) if values >> value & 1)
    if not least <= have <= most:
        return Shortage("too-many" if have > most else "too-few", numbers, have, least, most, 1, takes)
    step = gcd(*(amount - amounts[0] for _cell, amounts in bins for amount in amounts))
    return Shortage("parity", numbers, have, least, most, step if (have - least) % step else 1, takes)
