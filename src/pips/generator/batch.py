"""Many puzzles from one seed, on several cores. The puzzles do not depend on how many."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from multiprocessing.pool import AsyncResult, Pool
from random import Random
from threading import current_thread, main_thread

from pips.errors import InvalidRequest, OutOfTime
from pips.generator.making import DEFAULT_TIMEOUT, SEED_BITS, Generated, checked_seed, make
from pips.generator.order import checked_order
from pips.puzzle import Cell

_QUEUED_PER_WORKER = 8
_START_UP_SECONDS = 30


def generate_many(
    count: int,
    grade: str | None = None,
    *,
    dominoes: int | None = None,
    shape: str | Iterable[Cell] | None = None,
    seed: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    workers: int = 1,
) -> Iterator[Generated]:
    """`count` puzzles, in order, as they are made. `timeout` is for each.

    Each has a seed of its own that makes it again. With several `workers`, which are processes, a script
    needs the usual `if __name__ == "__main__"` guard.
    """
    for name, number in (("count", count), ("workers", workers)):
        if type(number) is not int or number < 1:
            raise InvalidRequest(f"{name} must be a whole number, 1 or more, not {number!r}")
    job = partial(make, checked_order(grade, dominoes, shape), timeout=timeout)
    seeds = _seeds(checked_seed(seed), count)
    if min(workers, count) == 1:
        return map(job, seeds)
    return _in_parallel(job, seeds, min(workers, count), timeout)


def _seeds(first: int, count: int) -> Iterator[int]:
    """Not first + 1, first + 2..., or the batches of neighbouring seeds would share their puzzles."""
    yield first
    rng = Random(f"batch {first}")
    for _ in range(count - 1):
        yield rng.getrandbits(SEED_BITS)


def _in_parallel(
    job: Callable[[int], Generated], seeds: Iterator[int], workers: int, timeout: float | None
) -> Iterator[Generated]:
    patience = None if timeout is None else min(timeout + _START_UP_SECONDS, 10**6)
    with _pool(workers) as pool:
        queue: deque[AsyncResult[Generated]] = deque()
        while True:
            room = workers * _QUEUED_PER_WORKER - len(queue)
            queue.extend(pool.apply_async(job, (seed,)) for seed in islice(seeds, room))
            if not queue:
                return
            try:
                yield queue.popleft().get(patience)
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
