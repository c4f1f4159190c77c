import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from pips import FetchError
from pips.daily import cache_folder, load_day
from pips.daily.day import read_day
from tests.nyt_stand_in import day_json
from tests.support import EXAMPLE, SHARED, needs_shared, real_puzzles

DAY = date(2025, 10, 14)


def cached_files():
    return {path.name: path.read_bytes() for path in cache_folder().glob("*")}


def test_a_day_is_kept_as_it_came_and_fetched_once(nyt):
    content = json.dumps(day_json(DAY), indent=3).encode()
    nyt.publish(DAY, content)
    assert load_day(DAY).level("easy") == load_day(DAY).level("easy") == EXAMPLE
    assert cached_files() == {"2025-10-14.json": content}
    assert len(nyt.requests) == 1


def test_refresh_takes_a_revised_day(nyt):
    nyt.publish(DAY, day_json(hard=None))
    load_day(DAY)
    nyt.publish(DAY)
    assert "hard" not in load_day(DAY).puzzles
    assert "hard" in load_day(DAY, refresh=True).puzzles
    assert "hard" in load_day(DAY).puzzles


def test_a_failed_refresh_leaves_the_old_day(nyt):
    nyt.publish(DAY)
    load_day(DAY)
    before = cached_files()
    nyt.publish(DAY, "<html>")
    with pytest.raises(FetchError):
        load_day(DAY, refresh=True)
    assert cached_files() == before


def test_a_day_with_an_unreadable_level_is_used_but_not_kept(nyt):
    published = day_json()
    published["hard"]["regions"][0]["type"] = "product"
    nyt.publish(DAY, published)
    day = load_day(DAY)
    assert list(day.puzzles) == ["easy", "medium"]
    assert "unknown rule 'product'" in day.warnings[0]
    assert cached_files() == {}


@pytest.mark.parametrize("damage", [b"", b"\0" * 99, json.dumps(day_json()).encode()[:-40], b"[]"])
def test_a_damaged_file_is_replaced(nyt, damage):
    nyt.publish(DAY)
    cache_folder().mkdir()
    (cache_folder() / f"{DAY}.json").write_bytes(damage)
    assert not load_day(DAY).cached
    assert load_day(DAY).cached


def test_a_cache_that_cannot_be_made_is_only_a_warning(nyt):
    nyt.publish(DAY)
    cache_folder().write_text("a file stands where the folder should")
    day = load_day(DAY)
    assert len(day.puzzles) == 3
    assert "could not be saved" in day.warnings[0]


def test_a_full_disk_leaves_the_old_file_and_no_other(nyt, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    nyt.publish(DAY, day_json(hard=None))
    load_day(DAY)
    before = cached_files()
    nyt.publish(DAY)
    monkeypatch.setattr(os, "fsync", no_room)
    assert "no space left" in load_day(DAY, refresh=True).warnings[0]
    assert cached_files() == before


def test_many_threads_make_one_fetch(nyt):
    nyt.publish(DAY, delay=0.1)
    with ThreadPoolExecutor(12) as threads:
        assert all(len(day.puzzles) == 3 for day in threads.map(load_day, [DAY] * 12))
    assert len(nyt.requests) == 1


def test_the_usual_folder_is_the_platforms(monkeypatch):
    monkeypatch.delenv("PIPS_CACHE_DIR")
    assert "pips-solver" in cache_folder().parts


@needs_shared
def test_every_real_day_reads():
    paths = sorted((SHARED / "nyt" / "days").glob("*.json"))
    days = [read_day(date.fromisoformat(path.stem), path.read_bytes()) for path in paths]
    assert all(day.parses for day in days)
    assert [puzzle for day in days for puzzle in day.puzzles.values()] == real_puzzles()
