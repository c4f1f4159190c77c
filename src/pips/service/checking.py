"""Judge a player's position, or a puzzle that may have been entered wrongly."""

from dataclasses import dataclass
from typing import Annotated

from pips import diagnosis
from pips.colours import region_colours
from pips.diagnosis import Check, Diagnosis, RegionState
from pips.errors import OutOfTime
from pips.puzzle import Placement, Puzzle
from pips.results import Result
from pips.service.options import Option, Timeout
from pips.service.replies import TimedOut


@dataclass(frozen=True, slots=True)
class CheckTimedOut(TimedOut):
    remove: tuple[Placement, ...] = ()
    """Always empty."""


def check(
    puzzle: Puzzle,
    *,
    brief: Annotated[bool, Option("Leave out `why`, which takes longer than the verdict.")] = False,
    timeout: Timeout = None,
) -> Check | CheckTimedOut:
    """Say whether `placed` is solved, on track or a dead end, what to take back, and why."""
    try:
        if brief:
            return diagnosis.check(puzzle, timeout=timeout)
        # The reasoner is slow to import, and the other operations here do without it.
        from pips import reasoning

        return reasoning.check(puzzle, timeout=timeout)
    except OutOfTime:
        return CheckTimedOut()


def diagnose(
    puzzle: Puzzle,
    *,
    thorough: Annotated[bool, Option("Try every edit, even where hundreds would do.")] = False,
    timeout: Timeout = None,
) -> Diagnosis:
    """Say why there is no solution, and which single edits would give one."""
    return diagnosis.diagnose(puzzle, timeout=timeout, thorough=thorough)


@dataclass(frozen=True, slots=True)
class RegionStates(Result):
    regions: tuple[RegionState, ...]
    solved: bool
    colours: list[str]
    """The game's colour for each region."""


def regions(puzzle: Puzzle) -> RegionStates:
    """Say of each region whether `placed` meets it, breaks it or leaves it open, and give its colour."""
    states = diagnosis.region_states(puzzle)
    solved = len(puzzle.placed) == len(puzzle.dominoes) and "broken" not in states
    return RegionStates(states, solved, region_colours(puzzle))
