"""Run a job for many seeds in other processes, and give the results in order."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from multiprocessing.pool import AsyncResult, Pool
from threading import current_thread, main_thread
from typing import TypeVar

from pips.errors import OutOfTime

_Result = TypeVar("_Result")
_QUEUED_PER_WORKER = 8
_START_UP_SECONDS = 30


def in_parallel(
    job: Callable[[int], _Result], seeds: Iterator[int], workers: int, timeout: float | None
) -> Iterator[_Result]:
    longest_wait = None if timeout is None else min(timeout + _START_UP_SECONDS, 10**6)
    with _pool(workers) as pool:
        queue: deque[AsyncResult[_Result]] = deque()
        while True:
            room = workers * _QUEUED_PER_WORKER - len(queue)
            queue.extend(pool.apply_async(job, (seed,)) for seed in islice(seeds, room))
            if not queue:
                return
            try:
                yield queue.popleft().get(longest_wait)
            except multiprocessing.TimeoutError:
                raise OutOfTime("a worker process stopped answering") from None


def _pool(workers: int) -> Pool:
    """Workers that leave Ctrl-C to this process, even while they start, since they inherit its handling."""
    usual = signal.getsignal(signal.SIGINT) if current_thread() is main_thread() else None
    try:
        if usual is not None:
            _ignore_interrupts()
        # Forking is unsafe beside threads, such as a progress bar's.
        return multiprocessing.get_context("spawn").Pool(workers, _ignore_interrupts)
    finally:
        if usual is not None:
            signal.signal(signal.SIGINT, usual)


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
