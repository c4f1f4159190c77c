import asyncio
import os
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from pips import OutOfTime
from pips.web.pool import Pool
from pips.web.replies import Busy, Failed, Refusal
from tests.web.talking import eventually, has_ended

FOR_EVER = partial(time.sleep, 600)


def with_pool(**limits):
    """Run an async test on a pool of one worker."""

    def decorate(scenario):
        async def main():
            with closing(Pool(1, **limits)) as pool:
                await scenario(pool)

        return lambda: asyncio.run(main())

    return decorate


async def worker_of(pool):
    return psutil.Process(await pool.run(os.getpid, 60))


async def started(pool, job):
    task = asyncio.create_task(pool.run(job, 60))
    await asyncio.sleep(0)
    return task


@with_pool()
async def test_a_worker_is_used_again_and_may_print(pool):
    worker = await worker_of(pool)
    assert await pool.run(partial(os.write, 1, b"noise\n"), 60) == 6
    assert await worker_of(pool) == worker != psutil.Process()


@with_pool()
async def test_a_job_that_overruns_is_killed(pool):
    worker = await worker_of(pool)
    with pytest.raises(OutOfTime):
        await pool.run(FOR_EVER, 0.05)
    eventually(lambda: has_ended(worker))
    assert await worker_of(pool) != worker


@with_pool(memory=100 * 2**20)
async def test_a_job_that_takes_too_much_memory_is_killed(pool):
    worker = await worker_of(pool)
    with pytest.raises(Refusal, match="memory limit of 100 MB"):
        await pool.run(partial(exec, "import time; held = b'x' * 2**27; time.sleep(600)"), 60)
    eventually(lambda: has_ended(worker))


@with_pool()
async def test_a_crash_costs_only_its_own_job(pool):
    with pytest.raises(Failed):
        await pool.run(partial(os._exit, 1), 60)
    assert await pool.run(partial(abs, -2), 60) == 2


def test_the_log_says_that_a_worker_was_killed(caplog):
    @with_pool()
    async def kill(pool):
        with pytest.raises(Failed):
            await pool.run(partial(os.kill, (await worker_of(pool)).pid, 9), 60)

    kill()
    assert "killed by signal 9" in caplog.text


@with_pool()
async def test_a_worker_that_died_while_idle_is_replaced(pool):
    worker = await worker_of(pool)
    worker.kill()
    eventually(lambda: has_ended(worker))
    assert await worker_of(pool) != worker


@with_pool(queue=1, longest_wait=60)
async def test_a_full_queue_refuses_at_once_and_a_waiting_job_gets_its_turn(pool):
    running, waiting = await started(pool, FOR_EVER), await started(pool, partial(abs, -2))
    with pytest.raises(Busy):
        await pool.run(os.getpid, 60)
    assert (pool.running, pool.waiting) == (1, 1)
    running.cancel()
    assert await waiting == 2
    assert (pool.running, pool.waiting) == (0, 0)


@with_pool(longest_wait=0.05)
async def test_a_job_does_not_wait_for_ever(pool):
    running = await started(pool, FOR_EVER)
    with pytest.raises(Busy):
        await pool.run(os.getpid, 60)
    running.cancel()
    await asyncio.wait([running])
