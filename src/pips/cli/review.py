"""`pips review`."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

import click

from pips.cli.batch import Batch, Seconds
from pips.cli.output import examples, say
from pips.errors import InvalidRequest, PipsError
from pips.formats import decode, files_in, located, opened, printable
from pips.formats.entry import within
from pips.formats.json_text import json_values, looks_like_json
from pips.reasoning import Review
from pips.service.reviewing import Game, review

_ENDINGS = {
    "unsolvable": "There is no solution, so no move could be right. `pips diagnose` looks for the slip.",
    "timeout": "Out of time before the review was finished. Try a longer --timeout.",
}


@click.command(epilog=examples("pips review game.json", "pips review games/ --json"))
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line per game.")
@click.option("--timeout", type=Seconds(), help="Give up on a game after this long.")
def command(sources: tuple[str, ...], as_json: bool, timeout: float | None) -> None:
    """Judge each move of a game, and find where it turned.

    A game is a JSON puzzle with "moves": a list of {"place": placement} and {"lift": placement}.
    SOURCE is a file of games, a folder of such files, or - for stdin.
    """
    batch = Batch(sources, as_json=as_json)
    for name, place, game in (each for source in sources for each in _games(source, batch)):
        try:
            if not isinstance(game, dict):
                raise InvalidRequest("a game must be a JSON object")
            result = review(cast(Game, game), timeout=timeout)
        except PipsError as error:
            batch.reject(name, located(error, within(name, place)))
            continue
        batch.record(result.review.status)
        if as_json:
            batch.emit(result.to_json() | {"name": result.name or name})
        else:
            say("\n" * bool(batch.taken) + printable(result.name or name), bold=True)
            _show(result.review)
        batch.taken += 1
    batch.finish()


def _games(source: str, batch: Batch) -> Iterator[tuple[str, str, object]]:
    """Each game, with its file's name and its place there. A file that cannot be read is reported."""
    name = "stdin" if source == "-" else Path(source).name
    try:
        if os.path.isdir(source):  # noqa: PTH112 (Path raises on a name that is too long)
            for path in files_in(Path(source), frozenset({".json", ".jsonl", ".ndjson"})):
                yield from _games(str(path), batch)
            return
        if source == "-":
            data = sys.stdin.buffer.read() if sys.stdin else b""
        else:
            with opened(Path(source)) as stream:
                data = stream.read()
    except PipsError as error:
        batch.reject(name, error)
        return
    try:
        if not looks_like_json(text := decode(data)):
            raise InvalidRequest('this holds no moves; a game is a JSON puzzle with a list of "moves"')
        yield from ((name, place.replace("puzzle", "game"), game) for place, game in json_values(text))
    except PipsError as error:
        batch.reject(name, located(error, name))


def _show(result: Review) -> None:
    width = len(str(len(result.moves)))
    for number, move in enumerate(result.moves, 1):
        action = f"Place {move.place}" if move.place else f"Lift {move.lift}"
        time = "" if move.seconds is None else f", {move.seconds:,.0f} s"
        say(
            f"{number:>{width}}. {action}: {move.verdict}{' (a guess)' * move.guess}{time}",
            bold=bool(move.why),
        )
        if move.why:
            say(" " * (width + 2) + move.why, hang=width + 2)
    if crux := result.crux:
        lesson = f" The lesson is {crux.lesson_title} ({crux.lesson})." if crux.lesson else ""
        say(f"The game turned on move {crux.move + 1}. {crux.idea}{lesson}", hang=0)
    elif result.status in _ENDINGS:
        say(_ENDINGS[result.status], hang=0)
    else:
        say("No move was a mistake." if result.moves else "No move was made.")
