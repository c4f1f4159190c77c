"""Run a command over every puzzle of its sources, one at a time."""

import inspect
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import wraps
from itertools import chain
from typing import Any, NoReturn, Protocol, TypeVar

import click

from pips.cli.output import complain, emit, note, say, warn
from pips.cli.sources import Found, read_sources, refuse_printing_to, with_date_joined
from pips.cli.status import Exit, exit_for_error, exit_for_status
from pips.errors import InvalidRequest, PipsError
from pips.formats import LEVELS, Entry, MissingLevel, parse_placements, printable
from pips.formats.entry import attempt, located
from pips.formats.text.writer import DOUBT
from pips.puzzle import Placement, Puzzle
from pips.service.replies import TimedOut, json_line

OUT_OF_TIME = "Out of time, which says nothing about whether there is a solution. Try a longer --timeout."
_SETTLING_A_PICTURE = "`pips scan` prints the reading as text that you can correct and solve."
_SETTLING_A_FILE = (
    f'Correct the puzzle, and then delete each line that starts "{DOUBT}" (in JSON, the key "doubts").'
)
_ACCEPTING = "If it is right as it is, add --accept-doubts."


class _HasStatus(Protocol):
    @property
    def status(self) -> str: ...


_Result = TypeVar("_Result", bound=_HasStatus)


@dataclass
class Batch:
    """The sources and shared options of one command, and the highest exit status so far."""

    sources: tuple[str, ...]
    level: str | None = None
    as_json: bool = False
    timeout: float | None = None
    placed: tuple[Placement, ...] = ()
    refresh: bool = False
    accept_doubts: bool = False
    status: Exit = Exit.DONE
    taken: int = 0
    invalid: int = 0
    doubted: int = 0
    _doubts: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        refuse_printing_to(self.sources)

    @property
    def has_folder(self) -> bool:
        return any(map(os.path.isdir, self.sources))

    def at_most(self, seconds: float, spent: float = 0) -> float:
        """The time for an extra, such as a count beside a solution: never more than is left of --timeout."""
        return seconds if self.timeout is None else min(seconds, max(self.timeout - spent, 0))

    def run(
        self, operation: Callable[[Puzzle], _Result | TimedOut], show: Callable[[Puzzle, _Result], None]
    ) -> NoReturn:
        """Perform an operation on each puzzle, and exit. Without --json, `show` prints each result."""

        def answer(puzzle: Puzzle) -> None:
            result = operation(puzzle)
            self.record(result.status)
            if self.as_json:
                self.emit(json_line(puzzle.name, result))
            elif isinstance(result, TimedOut):
                say(OUT_OF_TIME)
            else:
                show(puzzle, result)

        self.each(answer)
        self.finish()

    def each(self, answer: Callable[[Puzzle], None]) -> None:
        """Let `answer` print for each puzzle, under the puzzle's name unless the output is JSON."""
        for index, puzzle in enumerate(self.puzzles()):
            try:
                if self.as_json:
                    answer(puzzle)
                else:
                    say(("\n" if index else "") + printable(puzzle.name), bold=True)
                    answer(puzzle)
                    self._recall_doubts()
            except PipsError as error:
                self.reject(puzzle.name, located(error, puzzle.name))

    def read(self) -> Iterator[Found]:
        return read_sources(self.sources, level=self.level, refresh=self.refresh)

    def puzzles(self, already_read: Iterable[Found] | None = None) -> Iterator[Puzzle]:
        """Each good puzzle, as it is read. The bad ones are reported on the way."""
        for found in self.read() if already_read is None else already_read:
            name, content, _ = self._with_placed(found.entry)
            if isinstance(content, Puzzle):
                if self.admits(content, found):
                    self._doubts = content.doubts if found.scan or content.doubts else None
                    self.taken += 1
                    yield content.accepted()
            elif isinstance(content, MissingLevel) and not self.level:
                warn(f"{content}; skipped")
            else:
                self.reject(name, content)

    def admits(self, puzzle: Puzzle, found: Found) -> bool:
        """Whether to answer a puzzle. A doubted reading is reported instead, unless doubts are accepted."""
        name = printable(puzzle.name)
        if self.accept_doubts or not puzzle.doubts:
            for doubt in puzzle.doubts:
                warn(f"{name}: {doubt}")
            return True
        self.doubted += 1
        self.record("doubted")
        if self.as_json:
            emit({"name": puzzle.name, "status": "doubted", "doubts": puzzle.doubts})
        complain(f"{name}: the picture was not read for sure, so there is no answer.")
        for line in (*puzzle.doubts, _SETTLING_A_PICTURE if found.scan else _SETTLING_A_FILE, _ACCEPTING):
            note(f"  {line}")
        return False

    def emit(self, line: Mapping[str, object]) -> None:
        """Print a JSON line of the current puzzle, and record its status."""
        emit(line if self._doubts is None else {**line, "doubts": self._doubts})
        self.record(line.get("status"))

    def record(self, status: object) -> None:
        self.status = max(self.status, exit_for_status(status))

    def reject(self, name: str, error: PipsError) -> None:
        self.status = max(self.status, exit_for_error(error))
        self.invalid += 1
        if self.as_json:
            emit({"name": name, "status": "invalid", "error": str(error)})
        complain(str(error))

    def finish(self) -> NoReturn:
        raise click.exceptions.Exit(self.status)

    def _with_placed(self, entry: Entry) -> Entry:
        puzzle = entry.content
        if not self.placed or not isinstance(puzzle, Puzzle):
            return entry
        if entry.level and not self.level:
            raise InvalidRequest("--place is for one puzzle; pick it from the day with --level")
        return attempt(lambda: puzzle.with_placed(puzzle.placed + self.placed), entry.name, entry.name)

    def _recall_doubts(self) -> None:
        """Repeat the doubts under the answer, since the warnings may have scrolled away or gone to a file."""
        if self._doubts:
            say("This may be wrong, since the picture was not read for sure:", bold=True)
            for doubt in self._doubts:
                say(f"  {doubt}")


class Seconds(click.types.FloatParamType):
    """A time limit."""

    name = "seconds"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        seconds: float = super().convert(value, param, ctx)
        if not seconds >= 0:
            self.fail(f"{value} is not a number of seconds.", param, ctx)
        return seconds


accept_doubts_option = click.option(
    "--accept-doubts", is_flag=True, help="Take a picture as it was read, even if that is in doubt."
)
_SHARED = (
    click.argument("sources", metavar="SOURCE...", nargs=-1, required=True),
    click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), help="Pick one level of a day."),
    click.option(
        "--place",
        metavar="DOMINO",
        multiple=True,
        help='A domino that is on the board, such as "5-1 at r2c2 r1c2". Repeat it, or list several.',
    ),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON line per puzzle."),
    click.option("--timeout", type=Seconds(), help="Give up on a puzzle after this long."),
    click.option("--refresh", is_flag=True, help="Fetch a date again, even if it is in the cache."),
    accept_doubts_option,
)
_ABOUT_SOURCES = "SOURCE is a file, a folder, a screenshot, a link, a date, today, yesterday, or - for stdin."


def batch_options(function: Callable[..., object]) -> Callable[..., object]:
    """Give a command SOURCE and the shared options. It gets them as its first argument, a Batch."""

    @wraps(function)
    def with_batch(
        sources: tuple[str, ...],
        level: str | None,
        place: tuple[str, ...],
        as_json: bool,
        timeout: float | None,
        refresh: bool,
        accept_doubts: bool,
        **own: object,
    ) -> object:
        batch = Batch(
            with_date_joined(sources), level, as_json, timeout, _placements(place), refresh, accept_doubts
        )
        return function(batch, **own)

    with_batch.__doc__ = f"{inspect.cleandoc(function.__doc__ or '')}\n\n{_ABOUT_SOURCES}"
    decorated: Callable[..., object] = with_batch
    for option in reversed(_SHARED):
        decorated = option(decorated)
    return decorated


def _placements(texts: tuple[str, ...]) -> tuple[Placement, ...]:
    try:
        return tuple(chain.from_iterable(map(parse_placements, texts)))
    except PipsError as error:
        raise located(error, "--place") from None
