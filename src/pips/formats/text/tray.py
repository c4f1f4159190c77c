"""Tray lines: `3-5 4|4`, `[3,5] [4,4]`, `35 44`, `5-1 at r2c2 r1c2`."""

import re
from typing import NamedTuple

from pips.errors import InvalidPuzzle, LimitExceeded
from pips.formats.entry import printable
from pips.formats.lines import past, plain
from pips.limits import MAX_PIPS, MAX_TEXT_CHARACTERS
from pips.puzzle import Cell, Domino, Placement, domino_name

_FIRST_TILES = (0x1F031, 0x1F063)  # Unicode's 49 dominoes lying down, and the 49 standing up.
_TILE = "[\U0001f031-\U0001f061\U0001f063-\U0001f093]"
_HALF_WORDS = {"blank": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_HALF_WORD = rf"\b(?:{'|'.join(_HALF_WORDS)})\b"
_DOUBLE = r"\bdouble[ -]?([0-9])\b"
_BULLET = r"[-*•] |[0-9]+[.)] (?=\W?[0-9] ?[-|/:,x]? ?[0-9]\W?(?:$| at ))"
_BETWEEN = r"(?:[ ,;.&+|/()\[\]{}<>'\"]|and\b)*"
# Two halves with a sign between them, or two single digits that are not the start of something longer.
_DOMINO = (
    r"([0-9]{1,2}) ?(?:--?|[|/\\:x*_]) ?([0-9]{1,2})(?![0-9])"
    r"|([0-9])(?: ?[,;.] ?| )?([0-9])(?![0-9]| ?[-:x])"
)
_CELL = r"r ?([0-9]{1,3}) ?c ?([0-9]{1,3})(?![0-9])"
# The cells after a placed domino: ` at r2c2 r1c2`.
_WHERE = rf"[)\]]? ?(?:at|on|in|@|:)? ?\(?{_CELL} ?(?:[-,/&+]|->|and|to)? ?{_CELL}"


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
    position = past(_BETWEEN, text, past(_BULLET, text, 0))
    dominoes = []
    while domino := re.compile(_DOMINO).match(text, position):
        first, second = (int(half) for half in domino.groups() if half)
        where = re.compile(_WHERE).match(text, domino.end())
        dominoes.append(TypedDomino((first, second), _cells(where) if where else None))
        position = past(_BETWEEN, text, (where or domino).end())
    return dominoes, text[position:]


def parse_tray(text: str) -> list[Domino]:
    """A tray by itself, in any spelling that a typed puzzle may use, or as digits run together: `354406`."""
    if len(text) > MAX_TEXT_CHARACTERS:
        raise LimitExceeded(f"a typed tray is past the limit of {MAX_TEXT_CHARACTERS:,} characters")
    tray = []
    for line in plain(text).splitlines():
        paired = re.sub(r"\b(?:[0-9]{2}){2,}\b", lambda run: " ".join(re.findall("..", run[0])), line)
        dominoes, rest = leading_dominoes(paired)
        if re.fullmatch(r"[0-9]\W*x?", rest):
            raise InvalidPuzzle("the last domino has only one half; a blank half is 0")
        if rest:
            raise InvalidPuzzle(
                f"cannot read the tray from '{printable(rest, 20)}'; write a domino as 35 or 3-5"
            )
        for pips, cells in dominoes:
            if cells:
                raise InvalidPuzzle(
                    f"{domino_name(pips)} is given with its cells; list only the dominoes here"
                )
            check_pips(pips)
            tray.append(pips)
    return tray


def check_pips(pips: Domino) -> None:
    if max(pips) > MAX_PIPS:
        raise InvalidPuzzle(
            f"domino {domino_name(pips)} has a {max(pips)}, but a half shows 0 to {MAX_PIPS} pips"
        )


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
    text = re.sub(_TILE, _tile_in_digits, text)
    text = re.sub(_HALF_WORD, lambda word: str(_HALF_WORDS[word[0]]), text)
    return re.sub(_DOUBLE, r"\1-\1", text)


def _tile_in_digits(tile: re.Match[str]) -> str:
    code = ord(tile[0])
    first, second = divmod(code - _FIRST_TILES[code >= _FIRST_TILES[1]], 7)
    return f"[{first}-{second}]"
