"""Tray lines: `3-5 4|4`, `[3,5] [4,4]`, `35 44`, `5-1 at r2c2 r1c2`."""

import re
from typing import NamedTuple

from pips.errors import InvalidPuzzle
from pips.formats.entry import printable
from pips.formats.lines import plain
from pips.puzzle import Cell, Domino, Placement

_FIRST_TILES = (0x1F031, 0x1F063)  # Unicode's 49 dominoes lying down, and the 49 standing up.
_TILE = re.compile("[\U0001f031-\U0001f061\U0001f063-\U0001f093]")
_HALF_WORDS = {"blank": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_HALF_WORD = re.compile(rf"\b(?:{'|'.join(_HALF_WORDS)})\b")
_DOUBLE = re.compile(r"\bdouble[ -]?([0-9])\b")
_LEAD = re.compile(r"[-*•] |[0-9]+[.)] (?=\W?[0-9] ?[-|/:,x]? ?[0-9]\W?(?:$| at ))")
_BETWEEN = re.compile(r"(?:[ ,;.&+|/()\[\]{}<>'\"]|and\b)*")
_DOMINO = re.compile(
    r"([0-9]{1,2}) ?(?:--?|[|/\\:x*_]) ?([0-9]{1,2})(?![0-9])"
    r"|([0-9])(?: ?[,;.] ?| )?([0-9])(?![0-9]| ?[-:x])"
)
_CELL = r"r ?([0-9]{1,3}) ?c ?([0-9]{1,3})(?![0-9])"
_WHERE = re.compile(rf"[)\]]? ?(?:at|on|in|@|:)? ?\(?{_CELL} ?(?:[-,/&+]|->|and|to)? ?{_CELL}")


class TypedDomino(NamedTuple):
    pips: Domino
    cells: tuple[Cell, Cell] | None


def dominoes_in(text: str) -> list[TypedDomino]:
    """The dominoes on a line, or none unless all of it is dominoes."""
    dominoes, rest = leading_dominoes(text)
    return [] if rest else dominoes


def leading_dominoes(text: str) -> tuple[list[TypedDomino], str]:
    """The dominoes that a line starts with, and the rest of it."""
    text = _in_digits(" ".join(text.lower().split()))
    lead = _LEAD.match(text)
    position = _next_mark(text, lead.end() if lead else 0)
    dominoes = []
    while domino := _DOMINO.match(text, position):
        first, second = (int(half) for half in domino.groups() if half)
        where = _WHERE.match(text, domino.end())
        dominoes.append(TypedDomino((first, second), _cells(where) if where else None))
        position = _next_mark(text, (where or domino).end())
    return dominoes, text[position:]


def parse_placements(text: str) -> list[Placement]:
    """Placed dominoes as the tray writes them: `5-1 at r2c2 r1c2, 3-3 at r1c1 r2c1`."""
    dominoes = dominoes_in(plain(text))
    placements = [Placement(cells, pips) for pips, cells in dominoes if cells]
    if not placements or len(placements) < len(dominoes):
        raise InvalidPuzzle(f"cannot read '{printable(text, 60)}'; write a placed domino as 5-1 at r2c2 r1c2")
    if any(min(cell) < 0 for placement in placements for cell in placement.cells):
        raise InvalidPuzzle("rows and columns count from 1, so the top left cell is r1c1")
    return placements


def _cells(where: re.Match[str]) -> tuple[Cell, Cell]:
    row, column, other_row, other_column = (int(number) - 1 for number in where.groups())
    return (row, column), (other_row, other_column)


def _in_digits(text: str) -> str:
    text = _TILE.sub(_tile_in_digits, text)
    text = _HALF_WORD.sub(lambda word: str(_HALF_WORDS[word[0]]), text)
    return _DOUBLE.sub(r"\1-\1", text)


def _tile_in_digits(tile: re.Match[str]) -> str:
    code = ord(tile[0])
    first, second = divmod(code - _FIRST_TILES[code >= _FIRST_TILES[1]], 7)
    return f"[{first}-{second}]"


def _next_mark(text: str, position: int) -> int:
    between = _BETWEEN.match(text, position)
    return between.end() if between else position
