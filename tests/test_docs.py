"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from datetime import date

import pytest

import pips
from tests.cli.running import run
from tests.nyt_stand_in import StandIn
from tests.support import EXAMPLE, ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    return [code for name, code in found if name == language]


def page_name(page):
    return page.name


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")], ids=page_name)
def test_python_examples_print_what_they_show(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize(
    "command",
    [line for code in blocks(README, "sh") for line in code.splitlines() if line.startswith("pips ")],
)
def test_the_readme_commands_succeed(command, monkeypatch):
    with StandIn() as endpoint:
        endpoint.publish(date.today())
        monkeypatch.setenv("PIPS_NYT_URL", endpoint.url)
        outcome = run(*shlex.split(command, comments=True)[1:])
    assert outcome.status == 0, outcome.err
    assert outcome.out


def test_the_readme_puzzle_reads():
    assert pips.parse(blocks(README, "")[0]) == [EXAMPLE]


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
