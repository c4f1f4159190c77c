"""A build of the site replaces the last build and nothing else."""

import json
from itertools import count
from pathlib import Path

import pytest

from tools.site.output import ENTRY_POINTS, RECORD, InTheWay, replace_build

THE_HOSTS = {
    ".git/config": b"git",
    "CNAME": b"pips.example",
    "_redirects": b"/old / 301",
    "app/notes.txt": b"notes",
    "app/aaaaaaaaaaaa/js/added.js": b"added",
    "days/2026-01-01.json": b"{}",
}


def build(letter):
    app = f"app/{letter * 12}"
    files = {f"{app}/index.html": app, f"{app}/js/main.js": "main", "engine/0123456789ab/lock.json": "{}"}
    version = {"page": f"{app}/index.html", "needed": list(files), "kept": [*files, f"{app}/snapshot"]}
    files |= {"service-worker.js": f"self.VERSION = {json.dumps(version)};\n// code"}
    return {name: text.encode() for name, text in {"index.html": app, "manifest.json": app, **files}.items()}


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("first_build", [replace_build, put], ids=["with a record", "with none"])
def test_the_hosts_files_stay_and_the_old_build_goes(tmp_path, first_build):
    first_build(tmp_path, build("a"))
    put(tmp_path, THE_HOSTS)
    replace_build(tmp_path, build("b") | {"days/2026-01-02.json": b"{}"})
    replace_build(tmp_path, build("c"))
    assert contents(tmp_path) == THE_HOSTS | build("c")
    assert not (tmp_path / "app/bbbbbbbbbbbb").exists()


@pytest.mark.parametrize("name", [*ENTRY_POINTS, "app/aaaaaaaaaaaa/index.html"])
@pytest.mark.parametrize("content", [b"mine", b'self.VERSION = {"page": "/", "kept": ["CNAME"]};\n', b"\xff"])
def test_a_file_that_no_build_wrote_is_never_replaced(tmp_path, name, content):
    put(tmp_path, THE_HOSTS | {name: content})
    with pytest.raises(InTheWay, match=Path(name).name):
        replace_build(tmp_path, build("a"))
    assert contents(tmp_path) == THE_HOSTS | {name: content}


def test_nothing_outside_the_folder_is_removed(tmp_path):
    replace_build(tmp_path / "site", build("a") | {"days/2026-01-01.json": b"{}"})
    (tmp_path / "site/days").rename(tmp_path / "archive")
    (tmp_path / "site/days").symlink_to(tmp_path / "archive")
    replace_build(tmp_path / "site", build("b"))
    assert (tmp_path / "archive/2026-01-01.json").is_file()


@pytest.mark.parametrize("step", ["write_bytes", "write_text", "replace", "unlink"])
def test_a_failure_at_any_step_leaves_a_whole_site_and_the_next_build_clears_up(tmp_path, monkeypatch, step):
    old, new, real = build("a"), build("b"), getattr(Path, step)

    def failing(*arguments, **options):
        if next(calls) == failing_call:
            raise OSError("No space left on device")
        return real(*arguments, **options)

    for failing_call in count():
        folder, calls = tmp_path / str(failing_call), count()
        replace_build(folder, old)
        with monkeypatch.context() as patch:
            patch.setattr(Path, step, failing)
            try:
                replace_build(folder, new)
                break
            except OSError:
                pass
        left = contents(folder)
        assert left == old or step != "write_bytes"
        for entry in ENTRY_POINTS:
            leads_to = old if left[entry] == old[entry] else new
            assert all(left[name] == leads_to[name] for name in leads_to if name not in ENTRY_POINTS)
        replace_build(folder, build("c"))
        assert contents(folder) == build("c")
    assert failing_call > 0
