"""`pips practice`."""

import sys

import click

from pips.cli.batch import Seconds
from pips.cli.output import emit, examples, say, show_board
from pips.formats import to_link, to_text
from pips.generator.drills import LEVELS
from pips.generator.generation import DEFAULT_TIMEOUT
from pips.reasoning.lessons import LESSONS, LESSONS_BY_NAME
from pips.service.practising import practice_several
from pips.service.replies import json_line


@click.command(
    epilog=examples(
        "pips practice --list",
        "pips practice counting --count 5",
        "pips practice doubles --seed 7 > drill.pips && pips hint drill.pips",
    )
)
@click.argument("lesson", required=False)
@click.option("--list", "listing", is_flag=True, help="List the lessons, in teaching order.")
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="How many drills.")
@click.option("--seed", type=int, metavar="N", help="The same options and seed give the same drills.")
@click.option(
    "--level", type=click.IntRange(1, LEVELS), help="How hard. By default, 1, and one more every third drill."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line per drill or lesson.")
@click.option(
    "--timeout", type=Seconds(), default=DEFAULT_TIMEOUT, show_default=True, help="The limit for each drill."
)
def command(
    lesson: str | None,
    listing: bool,
    count: int,
    seed: int | None,
    level: int | None,
    as_json: bool,
    timeout: float,
) -> None:
    """Make drills: small positions whose next domino takes one lesson."""
    if listing and lesson is None:
        return _list_lessons(as_json)
    if listing or lesson is None:
        raise click.UsageError("Give either a LESSON, or --list to see their names.")
    drills = practice_several(lesson, count=count, seed=seed, level=level, timeout=timeout)
    for index, drill in enumerate(drills):
        puzzle = drill.puzzle
        if as_json:
            emit(json_line(puzzle.name, drill))
        elif sys.stdout.isatty():
            wanted = LESSONS_BY_NAME[drill.lesson]
            say(
                ("\n" if index else "") + f"{wanted.title}, level {drill.level}, seed {drill.seed}", bold=True
            )
            say(f"{wanted.advice} Which domino can you be sure of?")
            show_board(puzzle)
            say(f"With `pips serve` running, play it at {to_link(puzzle)}", dim=True)
        else:
            say(("---\n" if index else "") + f"# name: {puzzle.name}\n{to_text(puzzle).rstrip()}")
    return None


def _list_lessons(as_json: bool) -> None:
    width = max(len(lesson.name) for lesson in LESSONS)
    for lesson in LESSONS:
        if as_json:
            emit({"lesson": lesson.name, "title": lesson.title, "advice": lesson.advice})
        else:
            say(f"{lesson.name:{width}}  {lesson.title}")
