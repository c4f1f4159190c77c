"""Answer one call of a tool."""

import json
from base64 import b64encode
from collections.abc import Mapping
from typing import Any, NamedTuple

from pips.diagnosis import Check, Diagnosis
from pips.errors import InvalidRequest, OutOfTime, PipsError
from pips.formats import from_json, parse_placements, to_text
from pips.mcp.sources import puzzle_of, quoting_nothing, scan_of, source_of
from pips.mcp.summaries import summary
from pips.mcp.tools import TOOLS, is_within
from pips.puzzle import Puzzle
from pips.reasoning import Explanation, Hint
from pips.search import SearchResult
from pips.service.failure import Failure
from pips.service.operations import Operation
from pips.service.pictures import View, check_view, hint_view
from pips.service.replies import Document, json_line
from pips.service.scanning import Scanned
from pips.web.replies import Reply, json_reply


class Answer(NamedTuple):
    """`png` is in base64."""

    line: dict[str, Any]
    text: str
    png: str = ""
    is_error: bool = False

    @staticmethod
    def of_error(error: PipsError) -> "Answer":
        status = "timeout" if isinstance(error, OutOfTime) else "invalid"
        return Answer({"status": status, **Failure.of(error).to_json()}, str(error), is_error=True)


def reply_to(name: str, arguments: Mapping[str, Any], settings: dict[str, Any]) -> Reply:
    """The pool's job, whose body is the Answer as JSON. `settings` are the options, already checked."""
    try:
        return json_reply(_answer(name, arguments, settings))
    except PipsError as error:
        return json_reply(Answer.of_error(error))


def _answer(name: str, arguments: Mapping[str, Any], settings: dict[str, Any]) -> Answer:
    operation = TOOLS[name].operation
    own = {option: value for option, value in settings.items() if option in operation.options}
    result: object = None
    if name == "generate":
        request = json.dumps({key: value for key, value in arguments.items() if key not in settings})
        if len(request) > operation.max_bytes:
            raise InvalidRequest(f"the request is past the limit of {operation.max_bytes // 2**10} KB")
        line = _performed(operation, request, own)
        puzzle = from_json(line)
    elif name == "review":
        source = source_of(arguments.get("puzzle"))
        with quoting_nothing(source, "a game"):
            line = _performed(operation, source.text, own)
        line["name"] = line["name"] or source.file_name
    elif name == "scan":
        scan = scan_of(source_of(arguments.get("puzzle")))
        puzzle, line = scan.puzzle.accepted(), Scanned.of(scan, scan.puzzle.name).to_json()
    else:
        puzzle = puzzle_of(source_of(arguments.get("puzzle")), settings["level"])
        if puzzle.doubts and not settings["accept_doubts"]:
            return _doubted(puzzle)
        doubts = {"doubts": puzzle.doubts} if puzzle.doubts else {}
        added = parse_placements(settings["place"]) if settings["place"] else ()
        puzzle = puzzle.accepted().with_placed([*puzzle.placed, *added])
        result = operation.function(puzzle, **own)
        if isinstance(result, Document):
            return _document(puzzle, result, settings["to"])
        line = json_line(puzzle.name, result)
        if name == "hint":
            line = {key: value for key, value in line.items() if is_within(settings["show"], key)}
        line |= doubts
    timed_out = line.get("status") == "timeout"
    answer = Answer(line, summary(name, line, settings), is_error=timed_out)
    if timed_out or not settings.get("picture"):
        return answer
    try:
        return answer._replace(png=b64encode(_view(puzzle, result, settings).drawn(puzzle, "png")).decode())
    except InvalidRequest as error:
        return answer._replace(text=f"{answer.text}\nThere is no picture: {error}")


def _performed(operation: Operation, body: str, settings: dict[str, Any]) -> dict[str, Any]:
    line = operation.perform(body, settings)
    assert not isinstance(line, Document)
    return line


def _doubted(puzzle: Puzzle) -> Answer:
    text = (
        "The picture was not read for sure, so there is no answer. The reading follows, with its doubts. "
        "Settle each with the user. Then give the corrected text, less its doubts, as `puzzle`; or, if the "
        f"reading is right, call again with `accept_doubts`.\n\n{to_text(puzzle)}"
    )
    return Answer({"name": puzzle.name, "status": "doubted", "doubts": puzzle.doubts}, text, is_error=True)


def _document(puzzle: Puzzle, document: Document, form: str) -> Answer:
    if isinstance(document.content, bytes):
        return Answer({"name": puzzle.name}, "A picture of the board.", b64encode(document.content).decode())
    line = json_line(puzzle.name, puzzle if form == "json" else {form: document.content})
    return Answer(line, document.content)


def _view(puzzle: Puzzle, result: object, settings: dict[str, Any]) -> View:
    match result:
        case SearchResult():
            return View(result.solution)
        case Hint():
            return hint_view(puzzle, result, settings["show"])
        case Check():
            return check_view(result)
        case Explanation():
            return View(
                [*puzzle.placed, *(each for step in result.steps for each in step.place)], labels=True
            )
        case Diagnosis():
            return View(highlight=result.cells, labels=True)
    return View(labels=True)
