"""A bounded set of worker processes, with a short queue and a time and memory limit on each job."""

import asyncio
import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from pips.errors import OutOfTime
from pips.web.limits import JOB_MEMORY_BYTES, MAX_WAITING_JOBS, MAX_WAITING_SECONDS
from pips.web.replies import Busy, Failed, Job, Refusal, Reply
from pips.web.worker import Worker

_WATCH_EVERY_SECONDS = 0.05
_log = logging.getLogger(__name__)


class Pool:
    """Workers start when first needed. Cancelling `run` kills the one that has the job."""

    def __init__(
        self,
        size: int,
        *,
        queue: int = MAX_WAITING_JOBS,
        longest_wait: float = MAX_WAITING_SECONDS,
        memory: int = JOB_MEMORY_BYTES,
    ) -> None:
        self.size = size
        self.running = 0
        self.waiting = 0
        self._queue = queue
        self._longest_wait = longest_wait
        self._memory = memory
        self._places = asyncio.Semaphore(size)
        self._idle = [Worker()]
        # Threads do the blocking pipe work, since not every event loop on Windows has subprocesses.
        self._threads = ThreadPoolExecutor(size, "pool")

    async def run(self, job: Job, seconds: float) -> Reply:
        await self._wait_for_place()
        self.running += 1
        try:
            return await self._run_on(self._take_worker(), job, seconds)
        finally:
            self.running -= 1
            self._places.release()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
        self._threads.shutdown(wait=False)

    async def _wait_for_place(self) -> None:
        if self._places.locked() and self.waiting >= self._queue:
            raise Busy
        self.waiting += 1
        try:
            async with asyncio.timeout(self._longest_wait):
                await self._places.acquire()
        except TimeoutError:
            raise Busy from None
        finally:
            self.waiting -= 1

    def _take_worker(self) -> Worker:
        while self._idle:
            if (worker := self._idle.pop()).alive:
                return worker
            worker.close()
        try:
            return Worker()
        except OSError:
            raise Busy from None  # The machine is out of processes, files or memory.

    async def _run_on(self, worker: Worker, job: Job, seconds: float) -> Reply:
        call = asyncio.wrap_future(self._threads.submit(worker.call, job))
        reusable = False
        try:
            await self._watch(worker, call, seconds)
            if (reply := call.result()) is None:
                _log.error("A worker %s.", await asyncio.to_thread(worker.ending))
                raise Failed
            # A worker that still holds much memory is replaced, or its next job could be killed for it.
            reusable = worker.memory() < self._memory // 2
            return reply
        finally:
            if reusable:
                self._idle.append(worker)
            else:
                worker.kill()
                threading.Thread(target=worker.close).start()

    async def _watch(self, worker: Worker, call: "asyncio.Future[Reply | None]", seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while True:
            await asyncio.wait([call], timeout=_WATCH_EVERY_SECONDS)
            if call.done():
                return
            if time.monotonic() > deadline:
                raise OutOfTime("the work was stopped at the server's time limit")
            if worker.memory() > self._memory:
                message = f"the work was stopped at the server's memory limit of {self._memory // 2**20:,} MB"
                raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, message)
