"""Read puzzles in every form that people give them, and write them back."""

from pips.formats.dates import looks_like_date, parse_date, parse_level
from pips.formats.entry import LEVELS, Entry, MissingLevel, printable
from pips.formats.json_stream import decode_json
from pips.formats.link import from_link, to_link
from pips.formats.nyt import from_json, to_json
from pips.formats.reading import load, parse, read_content, read_path
from pips.formats.sectioned import to_sectioned
from pips.formats.spreadsheet import csv_text, to_csv
from pips.formats.text.tray import parse_placements
from pips.formats.text.writer import to_text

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
