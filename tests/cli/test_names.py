"""A puzzle's name is the user's text, and stays text in every output."""

import csv
import json
import re

import pytest

from pips import parse, to_json
from pips.service.writing import FORMATS
from tests.cli.running import run
from tests.support import EXAMPLE

HOSTILE = "\x1b]0;title\x07\x9b31m\x7f\x00\u202e\ud800\r\nZZ"
COMMANDS = [
    *([name] for name in ("solve", "count", "explain", "hint", "check", "diagnose", "rate")),
    ["solve", "--json"],
    ["rate", "--csv"],
    ["rate", "--sort", "name"],
    *(["convert", "--to", form] for form in FORMATS if form not in ("sectioned", "png")),
    *(["generate", "--to", form, "--from"] for form in ("board", "text", "json", "link")),
]


def named(name):
    return json.dumps({"name": name, **to_json(EXAMPLE)}) + "\n"


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_no_output_has_a_control_character(command):
    outcome = run(*command, "-", stdin=named(HOSTILE) * 2)
    assert outcome.status == 0
    assert (outcome.out + outcome.err).replace("\n", "").isprintable()
    assert "\nZZ" not in outcome.out


def test_a_name_adds_no_row_to_a_finished_draft():
    (finished,) = parse(run("generate", "--from", "-", stdin=named("a\nAAA")).out)
    assert finished.cells == EXAMPLE.cells


@pytest.mark.parametrize("command", [["rate", "--csv"], ["convert", "--to", "csv"]], ids=" ".join)
@pytest.mark.parametrize(
    "name", ["=1", " +1", "a;=4+4", "a,-1", "a\t@b", 'a;"=1', "a\n=1", "a\r=1", "a|+1", "a =1", "a;\uff1d1"]
)
def test_no_field_is_a_formula_whichever_separator_splits_it(command, name):
    lines = run(*command, "-", stdin=named(name) * 2).out.splitlines()
    for separator in ",;\t| ":
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
            fields = [
                field for row in csv.reader(lines, delimiter=separator, quoting=quoting) for field in row
            ]
            assert not [field for field in fields if re.match('[ "]*[-=+@\uff1d][0-9b]', field)]
