"""The API. Each route reads its options and its body, and hands them to a job."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Query, Request, Response

from pips import reports
from pips.formats import parse_date
from pips.limits import MAX_IMAGE_BYTES, MAX_PUZZLE_BYTES
from pips.reasoning import GRADES
from pips.search import COMPILED, STRATEGIES
from pips.web import jobs, limits, schemas
from pips.web.days import Days
from pips.web.dispatch import SMALL_BODY_BYTES, in_pool, in_thread, response
from pips.web.guards import document_policy, read_body
from pips.web.limits import DEFAULT_SECONDS, MAX_SECONDS
from pips.web.openapi import FILE_BODY, PUZZLE_BODY, described, json_body
from pips.web.replies import Job, json_reply

router = APIRouter(prefix="/api")

Timeout = Annotated[float, Query(gt=0, le=MAX_SECONDS, description="Seconds to search before giving up.")]
FileName = Annotated[str, Query(max_length=255, description="The file's name, for names and messages.")]

_ABOUT = {"version": version("pips-solver"), "compiled": COMPILED, "scan": find_spec("cv2") is not None}


@router.post("/solve", **described(schemas.Solved, PUZZLE_BODY))
async def solve(
    request: Request,
    strategy: Annotated[str, Query(json_schema_extra={"enum": list(STRATEGIES)})] = "default",
    timeout: Timeout = DEFAULT_SECONDS,
) -> Response:
    """Find a solution that keeps `placed`."""
    body = await read_body(request, MAX_PUZZLE_BYTES)
    worth_a_try = COMPILED and strategy == "default" and len(body) <= SMALL_BODY_BYTES
    if worth_a_try and (reply := await in_thread(partial(jobs.quick_solve, body))):
        return response(reply)
    job = partial(jobs.report, reports.solve_report, body, strategy=strategy, timeout=timeout)
    return await in_pool(request, job, timeout)


@router.post("/count", **described(schemas.Counted, PUZZLE_BODY))
async def count(request: Request, grids: bool = False, timeout: Timeout = DEFAULT_SECONDS) -> Response:
    """Count the solutions exactly or, with `grids`, their distinct grids of pips."""
    return await _report(request, reports.count_report, timeout, grids=grids)


@router.post("/solutions", **described(schemas.Solutions, PUZZLE_BODY))
async def solutions(
    request: Request,
    limit: Annotated[int, Query(ge=1, le=limits.MAX_LISTED)] = 20,
    offset: Annotated[int, Query(ge=0, le=limits.MAX_OFFSET)] = 0,
    timeout: Timeout = DEFAULT_SECONDS,
) -> Response:
    """List solutions, always in the same order."""
    return await _report(request, jobs.solutions_report, timeout, offset=offset, limit=limit)


@router.post("/survey", **described(schemas.Survey, PUZZLE_BODY))
async def survey(
    request: Request,
    limit: Annotated[int, Query(ge=1, le=limits.MAX_SURVEYED)] = 1000,
    timeout: Timeout = DEFAULT_SECONDS,
) -> Response:
    """Count the solutions up to `limit`, and find the cells where they differ."""
    return await _report(request, jobs.survey_report, timeout, limit=limit)


@router.post("/explain", **described(schemas.Argument, PUZZLE_BODY))
async def explain(request: Request, timeout: Timeout = DEFAULT_SECONDS) -> Response:
    """Argue step by step from `placed` to a solution."""
    return await _report(request, reports.explain_report, timeout)


@router.post("/hint", **described(schemas.Hint, PUZZLE_BODY))
async def hint(request: Request, timeout: Timeout = DEFAULT_SECONDS) -> Response:
    """Argue from `placed` up to the next placement."""
    return await _report(request, reports.hint_report, timeout)


@router.post("/check", **described(schemas.Checked, PUZZLE_BODY))
async def check(request: Request, timeout: Timeout = DEFAULT_SECONDS) -> Response:
    """Say whether `placed` is solved, on track or a dead end, and what to take back."""
    return await _report(request, reports.check_report, timeout)


@router.post("/diagnose", **described(schemas.Diagnosed, PUZZLE_BODY))
async def diagnose(request: Request, timeout: Timeout = DEFAULT_SECONDS) -> Response:
    """Say why there is no solution, and which single edits would give one."""
    return await _report(request, reports.diagnose_report, timeout)


@router.post("/rate", **described(schemas.Rated, PUZZLE_BODY))
async def rate(request: Request, timeout: Timeout = DEFAULT_SECONDS) -> Response:
    """Score and grade a puzzle's difficulty."""
    return await _report(request, reports.rate_report, timeout)


@router.post("/regions", **described(schemas.Progress, PUZZLE_BODY))
async def regions(request: Request) -> Response:
    """Say of each region whether `placed` meets it, breaks it or leaves it open."""
    body = await read_body(request, MAX_PUZZLE_BYTES)
    return await _without_search(request, partial(jobs.report, jobs.regions_report, body), body)


@router.post("/convert", **described(schemas.Puzzle, PUZZLE_BODY, "text/plain", "image/svg+xml"))
async def convert(
    request: Request,
    to: Literal["json", "text", "link", "svg"] = "json",
    base: Annotated[str, Query(max_length=2048, description="A link's address; else this server's.")] = "",
) -> Response:
    """Write a puzzle in another format. A picture shows `placed`."""
    body = await read_body(request, MAX_PUZZLE_BYTES)
    return await _without_search(
        request, partial(jobs.convert, body, to, base or str(request.base_url)), body
    )


@router.post("/parse", **described(schemas.Puzzles, FILE_BODY))
async def parse(request: Request, name: FileName = "") -> Response:
    """Read the puzzles in a file, pasted text or a link."""
    body = await read_body(request, MAX_PUZZLE_BYTES)
    return await in_pool(request, partial(jobs.read, body, name), DEFAULT_SECONDS)


@router.post("/scan", **described(schemas.Scanned, FILE_BODY))
async def scan(request: Request, name: FileName = "") -> Response:
    """Read a puzzle from a screenshot. The picture is not kept."""
    body = await read_body(request, MAX_IMAGE_BYTES)
    return await in_pool(request, partial(jobs.scan, body, name), MAX_SECONDS)


@router.post("/generate", **described(schemas.Generated, json_body(schemas.Wishes)))
async def generate(request: Request, timeout: Timeout = MAX_SECONDS) -> Response:
    """Make a puzzle that has one solution and needs no guess."""
    body = await read_body(request, limits.MAX_OPTIONS_BYTES)
    wishes = schemas.Wishes.model_validate_json(body.strip() or b"{}")
    return await in_pool(request, partial(jobs.generate, **dict(wishes), timeout=timeout), timeout)


@router.get("/sheet", **described(None, None, "text/html"))
async def sheet(
    request: Request,
    grade: Annotated[str | None, Query(json_schema_extra={"enum": list(GRADES)})] = None,
    dominoes: int | None = None,
    count: Annotated[int, Query(ge=1, le=limits.MAX_SHEET_PUZZLES)] = 6,
    seed: int | None = None,
    timeout: Timeout = MAX_SECONDS,
) -> Response:
    """Make a page of new puzzles to print, with their answers on another."""
    page = await in_pool(request, partial(jobs.sheet, grade, dominoes, count, seed, timeout), timeout)
    page.headers["Content-Security-Policy"] = document_policy(bytes(page.body))
    return page


@router.get("/daily/{date:path}", **described(schemas.Day, None, fetches=True))
async def daily(request: Request, date: Annotated[str, Path(examples=["2025-10-14"])]) -> Response:
    """Get the NYT's puzzles for a date, through the server's cache."""
    days: Days = request.state.days
    return response(await days.reply(parse_date(date)))


@router.head("/health", include_in_schema=False)
@router.get("/health", responses={200: {"model": schemas.Health}})
async def health(request: Request) -> Response:
    """Say that the server is up, and how full its pool is."""
    pool = request.state.pool
    load = {"size": pool.size, "running": pool.running, "waiting": pool.waiting}
    return response(json_reply({"status": "ok", **_ABOUT, "pool": load}))


async def _report(
    request: Request, command: Callable[..., reports.Report], timeout: float, **options: Any
) -> Response:
    body = await read_body(request, MAX_PUZZLE_BYTES)
    return await in_pool(request, partial(jobs.report, command, body, timeout=timeout, **options), timeout)


async def _without_search(request: Request, job: Job, body: bytes) -> Response:
    """A player's moves should not queue behind other people's searches."""
    if len(body) <= SMALL_BODY_BYTES:
        return response(await in_thread(job))
    return await in_pool(request, job, DEFAULT_SECONDS)
