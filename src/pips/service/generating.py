"""Make new puzzles, and sheets of them to print."""

import os
import reprlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from pips.colours import region_colours
from pips.errors import InvalidRequest
from pips.generator import Generated, generate_many, generate_rated
from pips.generator.generation import batch_seeds
from pips.limits import MAX_SHEET_PUZZLES
from pips.puzzle import Cell
from pips.render.sheet import SheetEntry, to_sheet
from pips.results import Inline, Result
from pips.search.deadline import Deadline
from pips.service.options import Option, Timeout
from pips.service.replies import Document

# Below this many puzzles of a grade, starting other processes takes longer than it saves.
_WORTH_WORKERS: dict[str | None, int] = {"hard": 6, "expert": 2}
_WORTH_WORKERS_OTHERWISE = 16


class GenerateRequest(TypedDict, total=False):
    """What to generate. The same request and seed give the same puzzle. No other key is allowed."""

    grade: str | None
    """`easy`, `medium`, `hard` or `expert`."""
    dominoes: int | None
    seed: int | None
    shape: list[Cell] | str | None
    """The board's cells, or a drawing of them such as ####/#..#/####."""
    draft: dict[str, Any] | str | None
    """A puzzle to finish, whose tray may be missing."""


@dataclass(frozen=True, slots=True)
class NewPuzzle(Result):
    name: str
    generated: Inline[Generated]
    colours: list[str]
    """The game's colour for each region."""


def generate(request: GenerateRequest, *, timeout: Timeout = None) -> NewPuzzle:
    """Make a puzzle that has one solution and needs no guess, or finish a `draft` to one."""
    (made,) = generate_several(request, count=1, timeout=timeout)
    return NewPuzzle(made.puzzle.name, made, region_colours(made.puzzle))


def generate_several(
    request: Mapping[str, Any], *, count: int, timeout: Timeout, workers: int | None = 1
) -> Iterator[Generated]:
    """Puzzles for a GenerateRequest, as they are made. With `workers` None, all cores work if that pays."""
    known = GenerateRequest.__annotations__
    if unknown := sorted(request.keys() - known):
        raise InvalidRequest(f"{reprlib.repr(unknown[0])} is not one of {', '.join(known)}")
    # A number may come as text, such as "8".
    numbers = {
        key: Option(kind=int).read(key, request[key]) for key in ("dominoes", "seed") if request.get(key)
    }
    if workers is None:
        workers = (
            _cores() if count >= _WORTH_WORKERS.get(request.get("grade"), _WORTH_WORKERS_OTHERWISE) else 1
        )
    return generate_many(count, **{**request, **numbers}, timeout=timeout, workers=workers)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def sheet(
    *,
    grade: Annotated[str | None, Option("easy, medium, hard or expert. By default, any.")] = None,
    dominoes: Annotated[int | None, Option("How large.")] = None,
    count: Annotated[int, Option("How many puzzles.", 1, MAX_SHEET_PUZZLES)] = 6,
    seed: Annotated[int | None, Option("The same options and seed give the same sheet.")] = None,
    timeout: Timeout = None,
) -> Annotated[Document, "text/html"]:
    """Make a page of new puzzles to print, with their answers on another."""
    # The time limit is for the whole sheet, which `generate_many` would allow to each puzzle.
    deadline, seeds = Deadline(timeout), batch_seeds(seed, count)
    made = [generate_rated(grade, dominoes=dominoes, seed=each, timeout=deadline.left()) for each in seeds]
    return Document(sheet_of(made), "text/html")


def sheet_of(made: Iterable[Generated]) -> str:
    return to_sheet([SheetEntry(generated.solution, generated.caption) for generated in made])
