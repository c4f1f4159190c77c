"""`pips fetch`."""

from collections import Counter
from datetime import date

import click

from pips.cli.output import complain, emit, examples, progress, say, warn
from pips.cli.status import Exit, exit_for_error
from pips.daily import NotPublished, cache_folder, days_between
from pips.errors import FetchError, PipsError
from pips.formats import parse_date
from pips.puzzle import counted
from pips.service.days import fetch


@click.command(epilog=examples("pips fetch today", "pips fetch 2025-10-01 2025-10-31"))
@click.argument("first", metavar="DATE")
@click.argument("last", metavar="[DATE]", required=False)
@click.option("--refresh", is_flag=True, help="Fetch again the days that are in the cache.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line per day.")
def command(first: str, last: str | None, refresh: bool, as_json: bool) -> None:
    """Download a day, or a range of days, for use offline.

    Days that are in the cache are skipped, so a range that was cut short goes on where it stopped.
    One that lacks a level, or was fetched before its date, is fetched again.
    """
    days = days_between(parse_date(first), parse_date(last or first))
    tally: Counter[str] = Counter()
    status = Exit.DONE
    with progress("Fetching", len(days)) as advance:
        for day in days:
            line, error = _fetched(day, refresh)
            tally[line["status"]] += 1
            if as_json:
                emit(line)
            if error:
                complain(str(error))
                status = max(status, exit_for_error(error))
            # With no network, or past the last day that is out, each further day would fail as well.
            if isinstance(error, FetchError) and (day > date.today() or not isinstance(error, NotPublished)):
                break
            advance()
    if not as_json and (len(days) > 1 or not status):
        tally["not tried"] = len(days) - tally.total()
        outcomes = ", ".join(f"{number:,} {word}" for word, number in tally.items() if number)
        say(f"{counted(len(days), 'day')}: {outcomes}. The cache is in {cache_folder()}")
    raise click.exceptions.Exit(status)


def _fetched(day: date, refresh: bool) -> tuple[dict[str, str], PipsError | None]:
    try:
        loaded = fetch(day, refresh=refresh)
    except PipsError as error:
        return {"name": str(day), "status": "failed", "error": str(error)}, error
    for warning in loaded.warnings:
        warn(warning)
    return {"name": str(day), "status": "cached" if loaded.cached else "fetched"}, None
