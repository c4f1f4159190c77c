"""The lessons, and drills for them."""

from collections.abc import Iterator
from typing import Annotated

from pips.generator import drills
from pips.generator.drills import LEVELS, Drill
from pips.reasoning import LESSONS
from pips.service.options import Option, Timeout

_NAMES = tuple(lesson.name for lesson in LESSONS)


def practice(
    *,
    lesson: Annotated[str, Option("The lesson to practise.", choices=_NAMES)] = _NAMES[0],
    level: Annotated[int, Option("How hard.", 1, LEVELS)] = 1,
    seed: Annotated[int | None, Option("The same options and seed give the same drill.")] = None,
    timeout: Timeout = None,
) -> Drill:
    """Make a small position in which a lesson is the next step, and no earlier lesson will do."""
    (drill,) = drills.practice(lesson, seed=seed, level=level, timeout=timeout)
    return drill


def practice_several(
    lesson: str, *, count: int, seed: int | None, level: int | None, timeout: float
) -> Iterator[Drill]:
    """Drills one at a time, as each is made. `timeout` is for each."""
    return drills.drills(lesson, count=count, seed=seed, level=level, timeout=timeout)
