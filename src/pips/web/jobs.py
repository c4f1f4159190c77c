"""The work behind each route, from a request's bytes to a finished reply. Most of it runs in a worker."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from http import HTTPStatus
from itertools import islice
from typing import Any

from pips import reports
from pips.diagnosis import region_states
from pips.errors import OutOfTime, PipsError
from pips.formats import decode_json, from_json, read_content, to_link, to_text
from pips.puzzle import Cell, Puzzle, Solution
from pips.render.svg import to_svg
from pips.search import count, search, solutions, solve
from pips.search.deadline import Deadline
from pips.web.limits import MAX_LISTED
from pips.web.replies import Reply, json_reply, text_reply

_QUICK_DOMINOES = 32
_QUICK_NODES = 1000


def puzzle_in(body: bytes) -> Puzzle:
    return from_json(decode_json(body.decode(json.detect_encoding(body), "replace")))


def report(command: Callable[..., reports.Report], body: bytes, **options: Any) -> Reply:
    return json_reply(command(puzzle_in(body), **options))


def quick_solve(body: bytes) -> Reply | None:
    """The answer if it takes less work than handing the puzzle to a worker would, as real ones do."""
    puzzle = puzzle_in(body)
    if len(puzzle.dominoes) > _QUICK_DOMINOES:
        return None
    result = search(puzzle, max_nodes=_QUICK_NODES)
    return None if result.status == "timeout" else json_reply(reports.result_report(puzzle.name, result))


def solutions_report(puzzle: Puzzle, *, offset: int, limit: int, timeout: float) -> reports.Report:
    """A page of solutions. If time runs out, it has those found so far."""
    page: list[Solution] = []
    seen, timed_out = 0, True
    with suppress(OutOfTime):
        for solution in islice(_in_order(puzzle, Deadline(timeout)), offset + limit + 1):
            seen += 1
            if offset < seen <= offset + limit:
                page.append(solution)
        timed_out = False
    return {
        "name": puzzle.name,
        "status": "timeout" if timed_out and not page else "solved" if seen else "unsolvable",
        "solutions": [solution.to_json() for solution in page],
        "more": timed_out or seen > offset + limit,
    }


def survey_report(puzzle: Puzzle, *, limit: int, timeout: float) -> reports.Report:
    """How many solutions there are, up to `limit`, and where they differ."""
    deadline = Deadline(timeout)
    try:
        total = count(puzzle, limit=limit + 1, timeout=timeout)
        differing = _differing_cells(puzzle, deadline) if total > 1 else []
    except OutOfTime:
        return {"name": puzzle.name, "status": "timeout", "count": None, "capped": False, "differing": []}
    found = {"count": min(total, limit), "capped": total > limit, "differing": differing}
    return {"name": puzzle.name, "status": "counted", **found}


def regions_report(puzzle: Puzzle) -> reports.Report:
    states = region_states(puzzle)
    solved = len(puzzle.placed) == len(puzzle.dominoes) and "broken" not in states
    return {"name": puzzle.name, "regions": states, "solved": solved}


def convert(body: bytes, to: str, base: str) -> Reply:
    puzzle = puzzle_in(body)
    match to:
        case "json":
            return Reply(json.dumps(reports.puzzle_report(puzzle)).encode() + b"\n")
        case "svg":
            return text_reply(to_svg(puzzle, puzzle.placed), "image/svg+xml")
        case "link":
            return text_reply(to_link(puzzle, base), "text/plain")
    return text_reply(to_text(puzzle), "text/plain")


def read(body: bytes, name: str) -> Reply:
    """The puzzles of a file. A bad one is a warning, unless there is no good one."""
    entries = [entry.content for entry in islice(read_content(body, name), MAX_LISTED + 1)]
    puzzles = [reports.puzzle_report(entry) for entry in entries[:MAX_LISTED] if isinstance(entry, Puzzle)]
    faults = [entry for entry in entries[:MAX_LISTED] if isinstance(entry, PipsError)]
    if not puzzles:
        raise faults[0]
    warnings = [str(fault) for fault in faults]
    if len(entries) > MAX_LISTED:
        warnings.append(f"only the first {MAX_LISTED:,} puzzles were read")
    return json_reply({"puzzles": puzzles, "warnings": warnings})


def scan(image: bytes, name: str) -> Reply:
    from pips import scanner

    try:
        return json_reply(reports.result_report(name, scanner.scan(image)))
    except scanner.PartialScan as error:
        return json_reply({"error": str(error), "reading": error.reading}, HTTPStatus.UNPROCESSABLE_ENTITY)


def generate(**wishes: Any) -> Reply:
    from pips.generator import generate_rated

    made = generate_rated(**wishes)
    return json_reply(reports.result_report(made.puzzle.name, made))


def sheet(grade: str | None, dominoes: int | None, how_many: int, seed: int | None, timeout: float) -> Reply:
    from pips.generator import generate_many
    from pips.render.sheet import SheetEntry, to_sheet

    made = generate_many(how_many, grade, dominoes=dominoes, seed=seed, timeout=timeout)
    return text_reply(to_sheet([SheetEntry(each.solution, each.caption) for each in made]), "text/html")


def _in_order(puzzle: Puzzle, deadline: Deadline) -> Iterator[Solution]:
    """Every solution, starting with the one that `solve` gives."""
    if first := deadline.solve(puzzle):
        yield first
        yield from (other for other in solutions(puzzle, timeout=deadline.left()) if other != first)


def _differing_cells(puzzle: Puzzle, deadline: Deadline) -> list[Cell]:
    """Those under a placement of the first solution that some other solution does without."""
    first = deadline.solve(puzzle)
    undecided = {placement.normalized() for placement in first or ()}
    fixed = {placement.normalized() for placement in puzzle.placed}
    while undecided - fixed:
        placement = min(undecided - fixed)
        if other := solve(puzzle, without=[placement], timeout=deadline.left()):
            undecided &= {kept.normalized() for kept in other}
        else:
            fixed.add(placement)
    return sorted(set(puzzle.cells) - {cell for placement in fixed for cell in placement.cells})
