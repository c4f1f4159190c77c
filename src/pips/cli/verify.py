"""`pips verify`."""

import json
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import click

from pips.cli.batch import Batch, batch_options
from pips.cli.output import complain, examples, note, say, warn
from pips.cli.status import Exit
from pips.errors import InvalidRequest, PipsError
from pips.formats import LEVELS, printable
from pips.formats.entry import located
from pips.formats.inputs import decode, opened
from pips.formats.keys import folded, misspellings, misspelt
from pips.puzzle import Puzzle, counted
from pips.service.marking import grade_of, verify
from pips.wording import listed_briefly

_GRADES = (*LEVELS, "expert", "ungraded")
_STATUSES = ("right", "wrong", "incomplete", "unreadable", "missing")
_RATING_SECONDS = 5.0
_FORM = '{"name": "2025-10-14/hard", "answer": "5-1 at r2c2 r1c2 ..."}'


class _Answer(NamedTuple):
    """`other_keys`, such as who gave the answer, are printed again beside its mark."""

    content: object
    other_keys: dict[str, object]


@click.command(
    epilog=examples(
        "pips verify set.jsonl --answers answers.jsonl",
        "pips solve today --json | pips verify today --answers -",
    )
)
@batch_options
@click.option("--answers", "file", metavar="FILE", required=True, help="JSON Lines of name and answer, or -.")
def command(batch: Batch, file: str) -> None:
    """Mark every answer, and sum up by grade.

    An answer is a list of placements, the NYT's solution list, or text that holds lines such as
    "5-1 at r2c2 r1c2". The exit status is 1 unless all are right.
    """
    answers = _answers(file, batch)
    found = list(batch.read())
    namesakes = Counter(each.entry.name for each in found if isinstance(each.entry.content, Puzzle))
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for puzzle in batch.puzzles(found):
        try:
            own = _take(answers[puzzle.name], namesakes[puzzle.name])
        except InvalidRequest as error:
            batch.reject(puzzle.name, located(error, puzzle.name))
            continue
        namesakes[puzzle.name] -= 1
        grade = grade_of(puzzle, timeout=batch.at_most(_RATING_SECONDS))
        for answer, other_keys in own:
            result = verify(puzzle, answer, grade)
            marked = result.mark
            tallies[grade][marked.status] += 1
            if batch.as_json:
                batch.emit({"name": puzzle.name, **other_keys, **result.to_json()})
            else:
                fault = f" ({marked.fault})" if marked.fault else ""
                say(f"{printable(puzzle.name)}: {marked.status}{fault}")
                batch.record(marked.status)
    if unused := [printable(name) for name, left in answers.items() if name not in namesakes for _ in left]:
        warn(f"there is no puzzle for {counted(len(unused), 'answer')}: {listed_briefly(unused)}")
    if tallies:
        _sum_up(tallies, note if batch.as_json else say)
    batch.finish()


def _take(waiting: deque[_Answer], puzzles_left: int) -> list[_Answer]:
    """The answers of the next puzzle with this name. Puzzles that share a name take one each, in order."""
    if not waiting:
        return [_Answer(None, {})]
    if puzzles_left == 1:
        return list(waiting)
    if puzzles_left == len(waiting):
        return [waiting.popleft()]
    raise InvalidRequest(
        f"{puzzles_left} puzzles share this name, so its {counted(len(waiting), 'answer')} cannot be "
        'matched to them; give each puzzle its own "id"'
    )


def _answers(file: str, batch: Batch) -> dict[str, deque[_Answer]]:
    """The answers under each name, in order. A bad line is reported, and the rest still count."""
    answers: dict[str, deque[_Answer]] = defaultdict(deque)
    faults = []
    for place, entry in _entries(_text(file, batch)):
        try:
            name, answer = _named_answer(entry)
            answers[name].append(answer)
        except InvalidRequest as error:
            faults.append(f"{printable(file)}: {place}{error}")
    if faults and not answers:
        raise InvalidRequest(faults[0])
    for fault in faults:
        complain(fault)
        batch.status = Exit.BAD_INPUT
    return answers


def _named_answer(entry: object) -> tuple[str, _Answer]:
    """`id` and `solution` serve too, so that what `pips solve --json` prints can be marked."""
    if not isinstance(entry, dict):
        raise InvalidRequest(f" is not a JSON object; write {_FORM}")
    fields = folded(entry)
    for ours, other in (("name", "id"), ("answer", "solution")):
        if ours not in fields and other not in fields and (keys := misspellings(fields, ours)):
            raise InvalidRequest(f": {misspelt(keys[0], ours)}")
    name, key = fields.get("name", fields.get("id")), "answer" if "answer" in fields else "solution"
    if not isinstance(name, str | int) or key not in fields:
        raise InvalidRequest(f' needs "name" and "answer"; write {_FORM}')
    others = {each: value for each, value in entry.items() if each.strip().lower() not in ("name", key)}
    return str(name).strip(), _Answer(fields[key], others)


def _text(file: str, batch: Batch) -> str:
    if file != "-":
        with opened(Path(file)) as stream:
            data = stream.read()
    elif "-" in batch.sources or sys.stdin is None:
        raise InvalidRequest("standard input can hold the puzzles or the answers, but not both")
    else:
        data = sys.stdin.buffer.read()
    try:
        return decode(data)
    except PipsError as error:
        raise located(error, printable(file)) from None


def _entries(text: str) -> Iterator[tuple[str, object]]:
    """The items of one JSON list or object, or else the lines. One that is not JSON is None."""
    whole = _parsed(text)
    if isinstance(whole, list | dict):
        items = whole if isinstance(whole, list) else [whole]
        yield from ((f"item {number}", item) for number, item in enumerate(items, 1))
        return
    # Not splitlines, which also breaks at characters that a JSON string may hold.
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line.strip() and not line.lstrip().startswith(("```", "#", "//")):
            yield f"line {number}", _parsed(line.strip().removesuffix(","))


def _parsed(text: str) -> object:
    try:
        return json.loads(text, strict=False, parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        return None


def _sum_up(tallies: dict[str, Counter[str]], write: Callable[[str], None]) -> None:
    rows = {grade: tallies[grade] for grade in _GRADES if grade in tallies}
    rows["all"] = sum(tallies.values(), Counter())
    write("\nGrade     Answers  " + "  ".join(map(str.capitalize, _STATUSES)) + "  Score")
    for grade, tally in rows.items():
        figures = "  ".join(f"{tally[status]:{len(status)}}" for status in _STATUSES)
        # Rounded down, so that 100% means all.
        write(f"{grade:8}  {tally.total():7}  {figures}  {100 * tally['right'] // tally.total():4}%")
