"""Read puzzles in every form that people give them, and write them back."""

from pips.formats.dates import looks_like_date, parse_date, parse_level
from pips.formats.entry import LEVELS, Entry, MissingLevel, printable
from pips.formats.json_stream import decode_json
from pips.formats.nyt import from_json, to_json
from pips.formats.reading import load, parse, read_content, read_path
from pips.formats.text import parse_placements

__all__ = [
    "LEVELS",
    "Entry",
    "MissingLevel",
    "decode_json",
    "from_json",
    "load",
    "looks_like_date",
    "parse",
    "parse_date",
    "parse_level",
    "parse_placements",
    "printable",
    "read_content",
    "read_path",
    "to_json",
]
