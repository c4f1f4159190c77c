"""What each release offered still works, and what it stored still opens. See also tests/browser."""

import inspect
import json
import re
import shutil
from datetime import date
from functools import cache
from pkgutil import resolve_name

import click
import pytest

import pips
from pips.cli.app import group
from pips.web.openapi import openapi
from tests.cli.running import run
from tests.support import EXAMPLE, SHARED, needs_shared

RELEASES = sorted((SHARED / "released").glob("*")) or [SHARED / "released"]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)

UNSOLVABLE = "ABC\nACC\n\nA =\nB 1\nC 12\n\n3-3 5-1 2-4"
NAMED_IN_THE_FIRST_MANUAL = """
    daily.load_day daily.endpoint.REPLY_SECONDS daily.endpoint.MAX_WAIT_SECONDS diagnosis.region_states
    scanner.PartialScan search.search web.app.create_app reasoning.deducible
    reasoning.rate_within
    limits.MAX_PIPS limits.MAX_CELLS limits.MAX_SIDE limits.MAX_TARGET limits.MAX_MEMO_BYTES
    limits.MAX_FILE_BYTES limits.MAX_PUZZLE_BYTES limits.MAX_TEXT_CHARACTERS limits.MAX_NESTING
    limits.MAX_LINK_CHARACTERS limits.MAX_IMAGE_BYTES limits.MAX_IMAGE_PIXELS
    web.limits.MAX_OVERRUN_SECONDS
    web.limits.JOB_MEMORY_BYTES web.limits.MAX_WAITING_JOBS web.limits.MAX_WAITING_SECONDS
    web.limits.MAX_WAITING_DATES web.limits.MAX_HELD_BYTES
    web.limits.MAX_UPLOAD_SECONDS
"""


def offered(release, kind):
    lines = (release / "surface.txt").read_text().splitlines()
    found = [line.removeprefix(f"{kind} ") for line in lines if line.startswith(f"{kind} ")]
    assert found
    return found


@cache
def results():
    """An object for each name whose attributes were released."""
    functions = ("check", "diagnose", "explain", "hint", "rate", "solve")
    return {name: getattr(pips, name)(EXAMPLE) for name in functions} | {
        "step": pips.explain(EXAMPLE).steps[0],
        "Puzzle": EXAMPLE,
        "Region": EXAMPLE.regions[0],
        "Placement": pips.solve(EXAMPLE)[0],
    }


def has_python(entry):
    name, position, argument = re.fullmatch(r"([\w.]+)(?:\((?:(\d+): )?(\w+)\))?", entry).groups()
    owner, _, attribute = name.partition(".")
    if attribute and owner in results():
        return hasattr(results()[owner], attribute)
    found = resolve_name(f"pips.{name}")
    if not argument:
        return True
    parameters = inspect.signature(found).parameters
    if position:
        parameter = list(parameters.values())[int(position)]
        return (parameter.name, parameter.kind) == (argument, parameter.POSITIONAL_OR_KEYWORD)
    return argument in parameters


def key_paths(value, path):
    yield path
    for key, inner in value.items() if isinstance(value, dict) else []:
        yield from key_paths(inner, f"{path}.{key}")
    for inner in value if isinstance(value, list) else []:
        yield from key_paths(inner, path)


@pytest.mark.parametrize("name", NAMED_IN_THE_FIRST_MANUAL.split())
def test_a_name_that_the_first_manual_gave_can_be_imported(name):
    assert resolve_name(f"pips.{name}") is not None


@needs_shared
@each_release
def test_python_names_and_arguments(release):
    assert [entry for entry in offered(release, "python") if not has_python(entry)] == []


@needs_shared
@each_release
def test_flags(release):
    context = click.Context(group)
    flags = {
        f"{name} {flag}"
        for name in group.list_commands(context)
        for parameter in group.get_command(context, name).get_params(context)
        for flag in parameter.opts + parameter.secondary_opts
    }
    assert set(offered(release, "command")) <= flags


@needs_shared
@each_release
def test_json_keys(release):
    wanted = set(offered(release, "json"))
    found = set()
    for command in {path.split(".")[0] for path in wanted}:
        source = [] if command == "generate" else ["-"]
        for text in (pips.to_text(EXAMPLE), UNSOLVABLE):
            found.update(key_paths(run(command, *source, "--json", stdin=text).lines, command))
    assert wanted - found == set()


@needs_shared
@each_release
def test_routes(release):
    routes = set()
    for path, methods in openapi()["paths"].items():
        for method, route in methods.items():
            routes |= {
                f"{method} {path}",
                *(f"{method} {path}?{p['name']}" for p in route.get("parameters", [])),
            }
    assert set(offered(release, "route")) <= routes


@needs_shared
@each_release
def test_stored_files_open_whole(release):
    stored = pips.from_json(json.loads((release / "puzzle.json").read_bytes()))
    files = sorted((release / "files").iterdir())
    assert files
    for path in files:
        (read,) = pips.load(path)
        assert (read.dominoes, read.cells) == (stored.dominoes, stored.cells), path.name
        assert {each.normalized() for each in read.placed} == {each.normalized() for each in stored.placed}
        assert {r for r in read.regions if r.badge} == {r for r in stored.regions if r.badge}, path.name


@needs_shared
@each_release
def test_the_cache_opens_offline(release, monkeypatch, tmp_path):
    monkeypatch.setenv("PIPS_CACHE_DIR", str(tmp_path))
    (path,) = (release / "cache").iterdir()
    shutil.copyfile(path, tmp_path / path.name)
    day = pips.daily.load_day(date.fromisoformat(path.stem))
    assert list(day.puzzles.values()) == pips.load(path)
