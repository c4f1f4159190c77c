"""Read puzzles in every form that people give them, and write them back.

Every command imports this package, and few use more than one of its readers. So its regular expressions are
kept as strings, which `re` compiles on first use. `answers` is imported only by those who mark answers.
"""

from pips.formats.dates import looks_like_date, named_day, parse_date, parse_level
from pips.formats.entry import LEVELS, Entry, MissingLevel, OnlyNamesADay, located, printable
from pips.formats.inputs import (
    PUZZLE_SUFFIXES,
    decode,
    files_in,
    load,
    opened,
    parse,
    read_content,
    read_path,
    read_stream,
)
from pips.formats.json_text import decode_json
from pips.formats.link import DEFAULT_BASE, carried_puzzle, from_link, to_link
from pips.formats.nyt import from_json, to_json
from pips.formats.prompt import to_prompt
from pips.formats.sectioned import to_sectioned
from pips.formats.spreadsheet import csv_text, to_csv
from pips.formats.text.tray import parse_placements, parse_tray
from pips.formats.text.writer import to_text
from pips.puzzle import MissingTray

__all__ = [
    "DEFAULT_BASE",
    "LEVELS",
    "PUZZLE_SUFFIXES",
    "Entry",
    "MissingLevel",
    "MissingTray",
    "OnlyNamesADay",
    "carried_puzzle",
    "csv_text",
    "decode",
    "decode_json",
    "files_in",
    "from_json",
    "from_link",
    "load",
    "located",
    "looks_like_date",
    "named_day",
    "opened",
    "parse",
    "parse_date",
    "parse_level",
    "parse_placements",
    "parse_tray",
    "printable",
    "read_content",
    "read_path",
    "read_stream",
    "to_csv",
    "to_json",
    "to_link",
    "to_prompt",
    "to_sectioned",
    "to_text",
]
