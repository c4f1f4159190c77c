"""The functions that callers use.

The seed alone decides the puzzle. The time limit can stop the work, but never changes a choice.
"""

import reprlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count as counting
from random import Random, SystemRandom

from pips.diagnosis.shape import contacts
from pips.errors import InvalidRequest, OutOfTime
from pips.generator.changes import Change, compared
from pips.generator.draft import DraftSource
from pips.generator.finishing import finished
from pips.generator.grading import Graded, graded
from pips.generator.letters import random_lettering
from pips.generator.planting import new_planted
from pips.generator.request import Request, checked_request
from pips.generator.shapes import random_shape
from pips.generator.style import PLAIN, Style, random_style
from pips.generator.uniqueness import made_unique
from pips.puzzle import Cell, Puzzle, Solution, counted
from pips.reasoning.rating import Grade
from pips.render.svg import to_svg
from pips.results import Inline, Result
from pips.search.deadline import Deadline
from pips.sentence import Sentence

DEFAULT_TIMEOUT = 60.0
_SEED_BITS = 32
# Some styles cannot be had at some sizes and grades. After this many failures the plain style takes over.
_TRIES_IN_STYLE = 40


@dataclass(frozen=True, slots=True)
class Generated(Result):
    """A new puzzle, with its only solution and its rating."""

    puzzle: Inline[Puzzle]
    grade: Grade
    score: float
    seed: int
    """The same request with this seed makes the puzzle again."""
    solution: Solution
    techniques: dict[str, int] = field(hash=False)
    """How often its explanation uses each technique."""
    what_ifs: int
    changes: tuple[Sentence, ...]
    """How it differs from the draft, if there was one."""
    changed_cells: tuple[Cell, ...] = field(repr=False)

    @property
    def caption(self) -> str:
        return f"{self.grade.capitalize()}, {counted(len(self.solution), 'domino')}, seed {self.seed}"

    def _repr_svg_(self) -> str:
        return to_svg(self.puzzle, highlight=self.changed_cells, title=self.caption)


def generate(
    grade: str | None = None,
    *,
    dominoes: int | None = None,
    shape: str | Iterable[Cell] | None = None,
    draft: DraftSource | None = None,
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Puzzle:
    """A puzzle with exactly one solution. The same arguments and seed give the same puzzle.

    `shape` is the board's cells, or text with `#` for a cell and `.` for a gap. `draft` is a board to finish:
    a Puzzle, or its JSON or text, in which the tray may be short or missing.
    Raises InvalidRequest for what cannot be made, and OutOfTime at the time limit.
    """
    made = generate_rated(grade, dominoes=dominoes, shape=shape, draft=draft, seed=seed, timeout=timeout)
    return made.puzzle


def generate_rated(
    grade: str | None = None,
    *,
    dominoes: int | None = None,
    shape: str | Iterable[Cell] | None = None,
    draft: DraftSource | None = None,
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Generated:
    """Like `generate`, with the solution, the rating, the seed and what changed in a draft."""
    return _make(checked_request(grade, dominoes, shape, draft), _checked_seed(seed), timeout)


def generate_many(
    count: int,
    grade: str | None = None,
    *,
    dominoes: int | None = None,
    shape: str | Iterable[Cell] | None = None,
    draft: DraftSource | None = None,
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    workers: int = 1,
) -> Iterator[Generated]:
    """`count` puzzles, in order, as they are made. `timeout` is for each.

    Each has a seed of its own that makes it again. With several `workers`, which are processes, a script
    needs the usual `if __name__ == "__main__"` guard.
    """
    for name, number in (("count", count), ("workers", workers)):
        if type(number) is not int or number < 1:
            raise InvalidRequest(f"{name} must be a whole number, 1 or more, not {reprlib.repr(number)}")
    Deadline(timeout)  # A wrong one is refused now, not when the first puzzle is read.
    job = partial(_make, checked_request(grade, dominoes, shape, draft), timeout=timeout)
    seeds = batch_seeds(_checked_seed(seed), count)
    if min(workers, count) == 1:
        return map(job, seeds)
    # multiprocessing is slow to import, and is missing in a browser.
    from pips.generator.workers import in_parallel

    return in_parallel(job, seeds, min(workers, count), timeout)


def _checked_seed(seed: int | None) -> int:
    if seed is None:
        return SystemRandom().getrandbits(_SEED_BITS)
    if type(seed) is not int:
        raise InvalidRequest(f"a seed must be a whole number, not {reprlib.repr(seed)}")
    return seed


def batch_seeds(first: int | None, count: int) -> Iterator[int]:
    """A seed for each puzzle of a batch. Counting up would give the batches of 7 and 8 the same puzzles."""
    yield (first := _checked_seed(first))
    rng = Random(f"batch {first}")
    for _ in range(count - 1):
        yield rng.getrandbits(_SEED_BITS)


def _make(request: Request, seed: int, timeout: float | None) -> Generated:
    deadline = Deadline(timeout)
    rng = Random(f"{request.grade} {seed:x}")
    size = request.size(rng)
    try:
        draft = request.draft
        found = finished(draft, request, rng, deadline) if draft else _new(request, size, rng, deadline)
    except OutOfTime:
        source = " from this draft" if request.draft else " on this shape" if request.cells else ""
        raise OutOfTime(
            f"found no {request.grade or 'new'} puzzle of {size} dominoes{source} in {timeout:.4g} s; "
            "allow more time, or ask for another grade or size"
        ) from None
    puzzle = replace(found.solution.puzzle, name=f"{found.grade}-{seed}")
    changes: list[Change] = []
    if draft:
        puzzle, changes = compared(draft, puzzle)
    return Generated(
        puzzle,
        found.grade,
        found.score,
        seed,
        replace(found.solution, puzzle=puzzle),
        found.rating.techniques,
        found.rating.what_ifs,
        tuple(change.text for change in changes),
        tuple(sorted(cell for change in changes for cell in change.cells)),
    )


def _new(request: Request, size: int, rng: Random, deadline: Deadline) -> Graded:
    """Plant puzzles until one has a single solution, looks real, and rates as asked."""
    # Drawn once and not for each try, or the styles that are quickest to make would crowd out the rest.
    chosen = PLAIN if request.extra_dominoes else random_style(size, rng)
    tries = counting()
    while True:
        deadline.left()
        style = chosen if next(tries) < _TRIES_IN_STYLE else PLAIN
        planted = new_planted(_shape(request, size, style, rng), style, rng)
        unique = planted and made_unique(planted, rng, deadline)
        if unique and (found := graded(unique, request, rng, deadline)):
            return found


def _shape(request: Request, size: int, style: Style, rng: Random) -> list[Cell]:
    """The shape that was asked for, or a new one.

    A narrow shape has fewer tilings than a solid one, and so is easier. A board that is large for its grade
    therefore gets the narrowest of several shapes, and one that is small for it gets the most solid.
    """
    if request.cells:
        return list(request.cells)
    if style.lettered and (cells := random_lettering(size, rng)):
        return cells
    extra = request.extra_dominoes if request.grade else max(request.extra_dominoes, 0) // 4
    shapes = [random_shape(size, rng) for _ in range(1 + min(2 * abs(extra), 8))]
    return min(shapes, key=lambda cells: extra * contacts(cells))
