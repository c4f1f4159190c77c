"""The server's way to the daily puzzles: however many clients ask for a date, it is fetched once."""

import asyncio
import logging
import threading
from concurrent.futures import Future
from datetime import date
from http import HTTPStatus

from pips.daily import cached_day, load_day
from pips.daily.day import check_date
from pips.errors import PipsError
from pips.service.days import puzzles_of
from pips.web.limits import MAX_WAITING_DATES
from pips.web.replies import Busy, Reply, error_reply, json_reply

# How long the outcome of a fetch is reused, by its HTTP status. Without this, a server that cannot write
# its cache would ask the NYT again for every client.
_REMEMBER_SECONDS: dict[int, float] = {HTTPStatus.OK: 300, HTTPStatus.NOT_FOUND: 10}
_log = logging.getLogger(__name__)


class Days:
    def __init__(self) -> None:
        self._fetches: dict[date, asyncio.Future[Reply]] = {}

    async def reply(self, day: date) -> Reply:
        check_date(day)
        if (found := await asyncio.to_thread(cached_day, day)) and found.settled:
            return json_reply(puzzles_of(found).to_json())
        if day not in self._fetches:
            self._start(day)
        # One client that leaves must not cancel the fetch for the others.
        return await asyncio.shield(self._fetches[day])

    def _start(self, day: date) -> None:
        if sum(not fetch.done() for fetch in self._fetches.values()) >= MAX_WAITING_DATES:
            raise Busy
        result: Future[Reply] = Future()
        # A daemon thread, since an executor's would keep a stopped server alive through its retries.
        threading.Thread(target=_fetch, args=(day, result), daemon=True).start()
        self._fetches[day] = asyncio.wrap_future(result)
        self._fetches[day].add_done_callback(lambda fetch: self._forget_later(day, fetch))

    def _forget_later(self, day: date, fetch: "asyncio.Future[Reply]") -> None:
        seconds = 0 if fetch.exception() else _REMEMBER_SECONDS.get(fetch.result().status, 0)
        fetch.get_loop().call_later(seconds, self._fetches.pop, day)


def _fetch(day: date, result: "Future[Reply]") -> None:
    try:
        found = load_day(day)
    except PipsError as error:
        result.set_result(error_reply(error))
    except Exception as error:
        result.set_exception(error)
    else:
        for note in found.notes:
            _log.warning(note)  # It names a folder of this machine, so it is not for the client.
        result.set_result(json_reply(puzzles_of(found).to_json()))
