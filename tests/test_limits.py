"""docs/limits.md says what the code does."""

import re
from pkgutil import resolve_name

import pytest

from tests.support import ROOT

UNITS = {"": 1, "s": 1, "KB": 2**10, "MB": 2**20}
PAGE = (ROOT / "docs" / "limits.md").read_text("utf-8")
ROWS = re.findall(r"^\|.+\| ([\d,.]+) ?(\w*) \| `([\w.]+)` \|$", PAGE, re.MULTILINE)


@pytest.mark.parametrize(("number", "unit", "name"), ROWS)
def test_a_stated_limit_is_the_codes(number, unit, name):
    assert resolve_name(f"pips.{name}") == float(number.replace(",", "")) * UNITS[unit]


@pytest.mark.parametrize("module", ["limits", "web.limits"])
def test_every_limit_is_stated_once(module):
    defined = [f"{module}.{name}" for name in vars(resolve_name(f"pips.{module}")) if name.isupper()]
    assert sorted(name for _, _, name in ROWS if name.startswith(f"{module}.")) == sorted(defined)
