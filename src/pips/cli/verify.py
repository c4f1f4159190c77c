"""`pips verify`."""

import io
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any, cast

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import complain, emit, examples, note, say, warn
from pips.cli.scores import FIGURES, Scores
from pips.cli.status import Exit
from pips.cli.table import csv_printer
from pips.errors import InvalidRequest, LimitExceeded
from pips.formats import located, opened, printable
from pips.formats.answers.file import Answer, read_answers
from pips.formats.answers.store import AnswerStore
from pips.formats.inputs import text_pieces
from pips.puzzle import Puzzle, counted
from pips.service.marking import Marker
from pips.wording import listed_briefly

# For a puzzle's grade and for an answer's partial credit. Marking itself needs no search.
_SEARCH_SECONDS = 5.0
_MARK_KEYS = ("status", "fault", "right_dominoes", "level", "grade")


@click.command(
    epilog=examples(
        "pips verify set.jsonl --answers answers.jsonl --by model",
        "pips verify set.jsonl --answers answers.jsonl --by model --summary --csv > scores.csv",
        "pips solve today --json | pips verify today --answers -",
    )
)
@batch_options
@click.option("--answers", "file", metavar="FILE", required=True, help="JSON Lines of name and answer, or -.")
@click.option(
    "--by", metavar="KEY", multiple=True, help="Also sum up by grade, or by an answer's key such as model."
)
@click.option("--summary", is_flag=True, help="Print only the scores, and no line for each answer.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
def command(batch: Batch, file: str, by: tuple[str, ...], summary: bool, as_csv: bool) -> None:
    """Mark every answer, and sum up by level.

    An answer is a list of placements, the NYT's solution list, or text that holds lines such as
    "5-1 at r2c2 r1c2". The exit status is 1 unless all are right.
    """
    if as_csv and batch.as_json:
        raise click.UsageError("--json and --csv ask for different formats; give one.")
    for_a_program = as_csv or batch.as_json
    with closing(AnswerStore()) as answers:
        _read(file, answers, batch)
        keys = list(dict.fromkeys(["name", *answers.other_keys, *_MARK_KEYS]))
        _check_keys(by, keys)
        scores = Scores(by)
        columns = [*scores.keys, *FIGURES] if summary else keys
        write: Callable[[Mapping[str, Any]], None]
        write = csv_printer(columns) if as_csv else batch.emit if batch.as_json else _say_mark
        for line in _marked(answers, batch, graded="grade" in by or (for_a_program and not summary)):
            batch.record(line["status"])
            scores.add(line)
            if not summary:
                write(line)
    if summary and for_a_program:
        for row in scores.rows():
            (write if as_csv else emit)(row)
    else:
        show = note if for_a_program else say
        if batch.taken and not summary:
            show("")
        scores.show(show)
    batch.finish()


def _check_keys(by: tuple[str, ...], keys: list[str]) -> None:
    for key in by:
        if key in FIGURES:
            raise InvalidRequest(f'--by: "{key}" is a column of the scores; rename that key of the answers')
        if key not in keys:
            known = ", ".join(printable(each, 40) for each in keys[:30])
            raise InvalidRequest(f'--by: no answer has the key "{printable(key)}"; use one of {known}')


def _say_mark(line: Mapping[str, Any]) -> None:
    fault = f" ({line['fault']})" if line["fault"] else ""
    say(f"{printable(line['name'])}: {line['status']}{fault}")


def _marked(answers: AnswerStore, batch: Batch, graded: bool) -> Iterator[dict[str, Any]]:
    """A line for each answer, in the order of the puzzles."""
    seconds = _SEARCH_SECONDS if batch.timeout is None else batch.timeout
    found = list(batch.read())
    namesakes = Counter(each.entry.name for each in found if isinstance(each.entry.content, Puzzle))
    for puzzle in batch.puzzles(found):
        try:
            own = answers.take(puzzle.name, namesakes[puzzle.name])
        except InvalidRequest as error:
            batch.reject(puzzle.name, located(error, puzzle.name))
            continue
        namesakes[puzzle.name] -= 1
        marker = Marker(puzzle, graded=graded, timeout=seconds)
        for answer in own:
            yield {"name": puzzle.name, **answer.other_keys, **marker.verify(answer.content).to_json()}
    if unused := {name: count for name, count in answers.counts.items() if name not in namesakes}:
        names = listed_briefly(map(printable, unused))
        warn(f"there is no puzzle for {counted(sum(unused.values()), 'answer')}: {names}")


def _read(file: str, answers: AnswerStore, batch: Batch) -> None:
    """A bad line is reported, and the rest still count. A file with no good line is one error."""
    if file == "-" and ("-" in batch.sources or sys.stdin is None):
        raise InvalidRequest("standard input can hold the puzzles or the answers, but not both")
    faults = []
    with nullcontext(sys.stdin.buffer) if file == "-" else opened(Path(file), any_size=True) as stream:
        try:
            for answer in read_answers(text_pieces(cast(io.BufferedReader, stream))):
                if isinstance(answer, Answer):
                    answers.add(answer)
                else:
                    faults.append(f"{printable(file)}: {answer}")
        except LimitExceeded as error:
            raise located(error, file) from None
    if faults and not answers.counts:
        raise InvalidRequest(faults[0])
    for fault in faults:
        complain(fault)
        batch.status = Exit.BAD_INPUT
