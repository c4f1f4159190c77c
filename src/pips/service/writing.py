"""Write puzzles in another format. This holds the one list of formats."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Annotated, NamedTuple

from pips import formats, search
from pips.errors import InvalidRequest
from pips.limits import MAX_PICTURES
from pips.puzzle import Placement, Puzzle
from pips.service import pictures
from pips.service.options import Option, Timeout
from pips.service.replies import Document, json_line


class Format(NamedTuple):
    media_type: str
    endings: tuple[str, ...] = ()


FORMATS = {
    "text": Format("text/plain"),
    "json": Format("application/json", (".json", ".jsonl", ".ndjson")),
    "svg": Format("image/svg+xml", (".svg",)),
    "png": Format("image/png", (".png",)),
    "link": Format("text/plain"),
    "csv": Format("text/csv", (".csv",)),
    "sectioned": Format("text/plain"),
    "prompt": Format("text/plain"),
    "sheet": Format("text/html", (".html", ".htm")),
}
_MEDIA_TYPES = sorted({form.media_type for form in FORMATS.values()})


def convert(
    puzzle: Puzzle,
    *,
    to: Annotated[str, Option("The format.", choices=tuple(FORMATS))] = "json",
    base: Annotated[str, Option("The address that a link opens.", most=2048)] = "",
    named: Annotated[bool, Option("Whether a link carries the puzzle's name.")] = False,
    draw: Annotated[str, pictures.SUBJECT] = "position",
    show: Annotated[str, pictures.STRENGTH] = "move",
    about: Annotated[str | None, Option("The cell (r2c3) or the domino (5-1) that a hint is about.")] = None,
    timeout: Timeout = None,
) -> Annotated[Document, *_MEDIA_TYPES]:
    """Write a puzzle in another format. A picture shows `placed`, or what `draw` asks for."""
    if to == "png" or draw != "position":
        drawn = pictures.draw(puzzle, draw, to=to, show=show, about=about, timeout=timeout)
        return Document(drawn if to == "png" else drawn.decode(), FORMATS[to].media_type)
    text = "".join(written([puzzle], to, base or formats.DEFAULT_BASE, timeout, named=named))
    return Document(text.strip() if to == "link" else text, FORMATS[to].media_type)


def written(
    puzzles: Iterable[Puzzle], form: str, base: str, timeout: float | None, *, named: bool = False
) -> Iterator[str]:
    """One text that holds all the puzzles, in pieces as they are read."""
    match form:
        case "json":
            yield from json_lines(map(puzzle_line, puzzles))
        case "link":
            yield from (formats.to_link(puzzle, base, named=named) + "\n" for puzzle in puzzles)
        case "svg":
            if boards := [(puzzle, puzzle.placed) for puzzle in islice(puzzles, MAX_PICTURES)]:
                yield picture(boards)
        case "sheet":
            if first := list(islice(puzzles, MAX_PICTURES)):
                yield _sheet_of(first, timeout)
        case "sectioned":
            if len(first := list(islice(puzzles, 2))) > 1:
                raise InvalidRequest("a sectioned file holds one puzzle; give one, or one level of a day")
            yield from map(formats.to_sectioned, first)
        case "prompt":
            yield from _divided(puzzles, formats.to_prompt, "---")
        case "csv":
            yield from _divided(puzzles, formats.to_csv, "***", _csv_comment)
        case _:
            yield from _divided(puzzles, formats.to_text, "---")


def puzzle_line(puzzle: Puzzle) -> dict[str, object]:
    return json_line(puzzle.name, puzzle)


def prompt_line(puzzle: Puzzle) -> dict[str, object]:
    return {"name": puzzle.name, "prompt": formats.to_prompt(puzzle)}


def json_lines(lines: Iterable[dict[str, object]]) -> Iterator[str]:
    return (json.dumps(line) + "\n" for line in lines)


def picture(boards: Sequence[tuple[Puzzle, Iterable[Placement]]]) -> str:
    """One SVG of all the boards."""
    # Drawing is slow to load, and most conversions are to text or a link.
    from pips.render.scene import Scene
    from pips.render.svg import draw, gallery

    drawn = [
        draw(Scene(puzzle, placements, (), None), title=puzzle.name if len(boards) > 1 else "")
        for puzzle, placements in boards
    ]
    return gallery(drawn).to_svg() + "\n"


def _sheet_of(puzzles: list[Puzzle], timeout: float | None) -> str:
    from pips.render.sheet import SheetEntry, to_sheet

    empty = [puzzle.with_placed(()) for puzzle in puzzles]
    return to_sheet([SheetEntry(search.solve(each, timeout=timeout) or each, each.name) for each in empty])


def _csv_comment(name: str) -> str:
    """A comment is not quoted, so it may hold no separator, which would start another field."""
    return formats.csv_text(formats.printable(name).translate(dict.fromkeys(map(ord, ',;"'), " ")))


def _divided(
    puzzles: Iterable[Puzzle],
    write: Callable[[Puzzle], str],
    divider: str,
    clean: Callable[[str], str] = formats.printable,
) -> Iterator[str]:
    """Several puzzles get their names, and a line between them."""
    first = list(islice(puzzles := iter(puzzles), 2))
    for index, puzzle in enumerate(chain(first, puzzles)):
        name = clean(puzzle.name)
        yield f"\n{divider}\n\n" * (index > 0) + f"# name: {name}\n" * (len(first) > 1) + write(puzzle)
