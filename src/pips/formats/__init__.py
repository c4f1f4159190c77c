"""Read puzzles in every form that people give them, and write them back."""

from importlib import import_module
from typing import TYPE_CHECKING

from pips.formats.entry import LEVELS, Entry, MissingLevel, printable
from pips.formats.json_stream import decode_json
from pips.formats.nyt import from_json, to_json
from pips.formats.reading import load, parse, read_content, read_path

# The rest load on first use, so that a command that reads JSON starts quickly.
_LATE = {
    "dates": ("looks_like_date", "parse_date", "parse_level"),
    "link": ("from_link", "to_link"),
    "sectioned": ("to_sectioned",),
    "spreadsheet": ("csv_text", "to_csv"),
    "text.tray": ("parse_placements",),
    "text.writer": ("to_text",),
}

if TYPE_CHECKING:
    from pips.formats.dates import looks_like_date, parse_date, parse_level
    from pips.formats.link import from_link, to_link
    from pips.formats.sectioned import to_sectioned
    from pips.formats.spreadsheet import csv_text, to_csv
    from pips.formats.text.tray import parse_placements
    from pips.formats.text.writer import to_text
else:

    def __getattr__(name: str) -> object:
        for module, names in _LATE.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "LEVELS",
    "Entry",
    "MissingLevel",
    "csv_text",
    "decode_json",
    "from_json",
    "from_link",
    "load",
    "looks_like_date",
    "parse",
    "parse_date",
    "parse_level",
    "parse_placements",
    "printable",
    "read_content",
    "read_path",
    "to_csv",
    "to_json",
    "to_link",
    "to_sectioned",
    "to_text",
]
