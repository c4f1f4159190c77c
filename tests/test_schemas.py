"""A result is declared once, and its schema and the page's types follow from that declaration."""

import ast
from dataclasses import dataclass, make_dataclass
from typing import Literal

import pytest

from pips import Cell, Puzzle
from pips.results import Hidden, Inline, OmitEmpty, Result
from pips.sentence import Sentence
from pips.service.schemas import Schemas
from tests.support import ROOT
from tools.page_types import TYPES_FILE, declarations


@dataclass(frozen=True)
class Tip(Result):
    """A tip."""

    status: Literal["good", "bad"]
    """How it stands."""
    where: Sentence
    board: Inline[Puzzle]
    secret: Hidden[int]
    cell: OmitEmpty[Cell | None] = None


def test_a_schema_has_the_keys_types_and_descriptions_of_the_declaration():
    schemas = Schemas()
    assert schemas.of(Tip) == {"$ref": "#/$defs/Tip"}
    tip = schemas.definitions["Tip"]
    assert tip["description"] == "A tip."
    assert tip["required"] == ["status", "where", "where_parts", "where_template", "dominoes", "regions"]
    assert tip["properties"].keys() - set(tip["required"]) == {"name", "placed", "doubts", "cell"}
    status, cell = tip["properties"]["status"], tip["properties"]["cell"]
    assert status == {"type": "string", "enum": ["good", "bad"], "description": "How it stands."}
    assert cell == {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}


def test_a_type_that_cannot_be_described_is_refused():
    schemas = Schemas()
    schemas.of(Tip)
    with pytest.raises(TypeError, match="two classes"):
        schemas.of(make_dataclass("Tip", [], bases=(Result,)))
    with pytest.raises(TypeError, match="no JSON schema"):
        schemas.of(set[int])


def test_the_pages_types_are_up_to_date():
    assert TYPES_FILE.read_text("utf-8") == declarations(), "run: python -m tools.page_types"


@pytest.mark.parametrize("path", sorted((ROOT / "src/pips/cli").glob("*.py")), ids=lambda path: path.name)
def test_a_command_does_its_work_through_the_service(path):
    """From the packages that do the work, a command may import classes and constants, but no operation."""
    workers = (
        "pips.search",
        "pips.reasoning",
        "pips.diagnosis",
        "pips.generator",
        "pips.scanner",
        "pips.formats.answers.marking",
    )
    imports = [
        node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.ImportFrom)
    ]
    names = {alias.name for node in imports if node.module.startswith(workers) for alias in node.names}
    assert {name for name in names if name.islower()} <= {"is_picture"}
