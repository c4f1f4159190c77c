import gc
import os
import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A background job starts with SIGINT ignored, and would hand that on to the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Every core already has a test to run, so NumPy's own threads would only spin while they wait for one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def _away_from_the_real_world(monkeypatch, tmp_path):
    """No test reaches the real endpoint or the user's own cache."""
    monkeypatch.setenv("PIPS_NYT_URL", "unset://a-test-must-start-its-own-stand-in")
    monkeypatch.setenv("PIPS_NYT_PAUSE", "0")
    monkeypatch.setenv("PIPS_CACHE_DIR", str(tmp_path / "cache"))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test of the page or the server often has to wait."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """What has been imported stays to the end, so the garbage collector need not search it again."""
    gc.freeze()


def pytest_sessionfinish(session):
    """In CI a skipped test is a failure, since it would hide missing data or a missing browser."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
