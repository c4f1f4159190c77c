"""Draft puzzles until one has a single solution, looks real, and rates as asked."""

import reprlib
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from pips.errors import InvalidRequest, OutOfTime
from pips.formats import to_json
from pips.generator.draft import first_draft
from pips.generator.grading import graded
from pips.generator.order import Order, checked_order
from pips.generator.shapes import contacts, random_shape
from pips.generator.unique import made_unique
from pips.puzzle import Cell, Puzzle, Solution, counted
from pips.search.deadline import Deadline

DEFAULT_TIMEOUT = 60.0
SEED_BITS = 32


@dataclass(frozen=True, slots=True)
class Generated:
    """A new puzzle and its only solution. The same request with `seed` makes it again."""

    puzzle: Puzzle
    solution: Solution
    grade: str
    score: float
    seed: int

    @property
    def caption(self) -> str:
        return f"{self.grade.capitalize()}, {counted(len(self.solution), 'domino')}, seed {self.seed}"

    def to_json(self) -> dict[str, object]:
        return {**to_json(self.puzzle), "grade": self.grade, "score": self.score, "seed": self.seed}


def generate(
    grade: str | None = None,
    *,
    dominoes: int | None = None,
    shape: str | Iterable[Cell] | None = None,
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Puzzle:
    """A new puzzle with exactly one solution, which can be reasoned out without search.

    `shape` is the board's cells, or text with `#` for a cell and `.` for a gap. The same arguments and seed
    give the same puzzle. Raises InvalidRequest for what cannot be made, and OutOfTime at the time limit.
    """
    return generate_rated(grade, dominoes=dominoes, shape=shape, seed=seed, timeout=timeout).puzzle


def generate_rated(
    grade: str | None = None,
    *,
    dominoes: int | None = None,
    shape: str | Iterable[Cell] | None = None,
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Generated:
    """Like `generate`, with the solution, the rating and the seed."""
    return make(checked_order(grade, dominoes, shape), checked_seed(seed), timeout)


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbits(SEED_BITS)
    if type(seed) is not int:
        raise InvalidRequest(f"a seed must be a whole number, not {reprlib.repr(seed)}")
    return seed


def make(order: Order, seed: int, timeout: float | None) -> Generated:
    """The clock can only stop this. It never steers it, so the seed alone decides the puzzle."""
    deadline = Deadline(timeout)
    rng = Random(f"{order.grade} {seed:x}")
    size = order.size(rng)
    try:
        while True:
            deadline.left()
            draft = made_unique(first_draft(_shape(order, size, rng), rng), rng)
            if draft and (found := graded(draft, order, rng, deadline)):
                puzzle = replace(found.solution.puzzle, name=f"{found.grade}-{seed}")
                solution = replace(found.solution, puzzle=puzzle)
                return Generated(puzzle, solution, found.grade, found.score, seed)
    except OutOfTime:
        wanted = f"{order.grade or 'new'} puzzle of {size} dominoes{' on this shape' if order.cells else ''}"
        raise OutOfTime(
            f"found no {wanted} in {timeout:g} s; allow more time, or ask for another grade or size"
        ) from None


def _shape(order: Order, size: int, rng: Random) -> list[Cell]:
    """Narrow shapes are easier and solid ones harder, which helps at a size that is unusual for the grade."""
    if order.cells:
        return list(order.cells)
    stretch = order.stretch if order.grade else max(order.stretch, 0) // 4
    shapes = [random_shape(size, rng) for _ in range(1 + min(2 * abs(stretch), 8))]
    return min(shapes, key=lambda cells: stretch * contacts(cells))
