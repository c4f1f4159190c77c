"""The sectioned text of prb/pips-solver: `board:`, `pieces:`, `constraints:`. Points are (column, row)."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pips.errors import InvalidPuzzle, InvalidRequest, LimitExceeded
from pips.formats.entry import printable
from pips.formats.lines import Line
from pips.formats.text.grid import with_free_cells
from pips.formats.text.tray import dominoes_in
from pips.limits import MAX_SIDE, MAX_TEXT_CHARACTERS
from pips.puzzle import Cell, Domino, Puzzle, Region, Rule, require_puzzle

_WORDS = {
    Rule.SUM: "Exactly",
    Rule.LESS: "LessThan",
    Rule.GREATER: "MoreThan",
    Rule.EQUALS: "AllSame",
    Rule.UNEQUAL: "AllDifferent",
}
_RULES = {word.lower(): rule for rule, word in _WORDS.items()}
_HEADING = r"(?i)\s*(board|pieces|constraints) ?(?::|$)(.*)"
_REMARK = r"\s*(?://|# .*[a-zA-Z])"
_SIGNATURE = r"(?im)^[ \t]*+board ?:?\s*+(?://.*\s*+)*#[# ._\t]*$"
_CONSTRAINT = r"([a-z]+)(?:\{((?:[0-6],?)*)\}|\(?(-?\d{1,18})\)?)?\{((?:\(\d{1,4},\d{1,4}\),?)+)\}"
# A piece of any size: its squares, its shape, its pips, and perhaps a turn.
_SHAPED = r"(?i)\b([1-9][a-z][+-]?):([0-9]+)(?::[0-9]+)?"
# What a line of each section looks like. That solver prints its results below the puzzle, so whatever
# follows the last such line of a file is skipped.
_BELONGS = {
    "board": r"[ ._\t]*#",
    "pieces": r"[\s\[(]*\d",
    "constraints": rf"\W*(?:{'|'.join(_RULES)})|.*(?:\{{\s*[(\d]|[(\[]\s*\d+ ?, ?\d+\s*[)\]])",
}
_CONSTRAINT_FIX = f"Write it as Exactly 5 {{(0,0),(1,0)}}, with one of {', '.join(_WORDS.values())}."


def looks_sectioned(text: str) -> bool:
    return re.search(_SIGNATURE, text) is not None and re.search(r"(?i)pieces", text) is not None


def from_sectioned(lines: Iterable[Line], name: str) -> Puzzle:
    sections = _sections(lines)
    free = _board(sections["board"])
    regions = []
    for line in filter(_has_text, sections.get("constraints", [])[1:]):
        with _on(line, _CONSTRAINT_FIX):
            regions += _constraint(line.text, free)
    pieces = [line for line in sections["pieces"] if _has_text(line)] or sections["pieces"]
    dominoes = [domino for line in pieces for domino in _pieces(line)]
    with _on(pieces[-1], "Check the pieces, and that the board has a # for each cell."):
        return Puzzle(dominoes, with_free_cells(regions, free), name=name)


def to_sectioned(puzzle: Puzzle) -> str:
    """The format has no place for placed dominoes, and does not group the cells that have no rule."""
    require_puzzle(puzzle)
    if puzzle.placed:
        raise InvalidRequest("the sectioned format cannot hold placed dominoes; use text, json or link")
    cells = set(puzzle.cells)
    rows, columns = (range(1 + max(side)) for side in zip(*cells, strict=True))
    board = ["".join("#" if (row, column) in cells else " " for column in columns) for row in rows]
    pieces = ",".join(f"{first}{second}" for first, second in puzzle.dominoes)
    constraints = [_written(region) for region in puzzle.regions if region.rule is not Rule.EMPTY]
    return "\n".join(["board:", *board, "", "pieces:", pieces, "", "constraints:", *constraints, ""])


def _written(region: Region) -> str:
    argument = {Rule.EQUALS: "None", Rule.UNEQUAL: "{}"}.get(region.rule, region.target)
    points = ",".join(f"({column},{row})" for row, column in region.cells)
    return f"{_WORDS[region.rule]} {argument} {{{points}}}"


def _has_text(line: Line) -> bool:
    return bool(line.text.strip())


@contextmanager
def _on(line: Line, fix: str) -> Iterator[None]:
    try:
        yield
    except InvalidPuzzle as error:
        raise line.blamed(error, fix) from None


def _sections(lines: Iterable[Line]) -> dict[str, list[Line]]:
    """Each section's lines. The first is its heading, with only what follows the colon as its text."""
    sections: dict[str, list[Line]] = {}
    current: list[Line] = []
    size = 0
    for line in lines:
        text = line.text.partition("//")[0].rstrip()
        if len(sections) == len(_BELONGS) and re.fullmatch(r"(?i)\s*(?:game|solutions?)\b.*:", text):
            break
        size += len(line.text) + 1
        if size > MAX_TEXT_CHARACTERS:
            raise LimitExceeded(f"a typed puzzle is past the limit of {MAX_TEXT_CHARACTERS:,} characters")
        if heading := re.match(_HEADING, text):
            if heading[1].lower() in sections:
                raise line.fault("this section comes twice", "Keep one puzzle in a file.")
            current = sections[heading[1].lower()] = [line._replace(text="")]
            current += [line._replace(text=heading[2])] if heading[2].strip() else []
        elif not sections and re.fullmatch(_CONSTRAINT, _squeezed(text)):
            raise line.fault("this constraint is above the board", "Move it below 'constraints:'.")
        elif not re.match(_REMARK, line.text):
            current.append(line._replace(text=text))
    for needed in ("board", "pieces"):
        if needed not in sections:
            raise InvalidPuzzle(f"the section '{needed}:' is missing")
    # A constraint under a misspelt heading must not pass for a remark.
    belongs = f"{_BELONGS['constraints']}|{_BELONGS[next(reversed(sections))]}"
    while len(current) > 1 and not re.match(belongs, current[-1].text.lower()):
        current.pop()
    return sections


def _board(section: list[Line]) -> set[Cell]:
    heading, *rows = section
    indent = len(heading.typed) - len(heading.typed.lstrip())
    cells: set[Cell] = set()
    for row, line in enumerate(rows):
        if line.text.strip("# ._\t"):
            raise line.fault("this is not a row of the board", "Draw a cell as # and a hole as a space.")
        columns = [at for at, mark in enumerate(line.text[indent:]) if mark == "#"]
        if columns and max(row, columns[-1]) >= MAX_SIDE:
            raise line.blamed(LimitExceeded(f"the board is past the limit of {MAX_SIDE} rows and columns"))
        cells.update((row, column) for column in columns)
    return cells


def _pieces(line: Line) -> list[Domino]:
    for piece in re.finditer(_SHAPED, line.text):
        if piece[1].upper() != "2I" or len(piece[2]) != 2:
            cause = f"piece {printable(piece[0], 20)} is not a domino"
            raise line.fault(cause, "Pips has only dominoes, written as 01 or 2I:01.")
    bare = re.sub(_SHAPED, r"\2", line.text)
    dominoes = dominoes_in(bare)
    if _has_text(line) and (not dominoes or any(domino.cells for domino in dominoes)):
        raise line.fault("cannot read the pieces", "Write them as 22,23,52.")
    return [domino.pips for domino in dominoes]


def _squeezed(constraint: str) -> str:
    return "".join(constraint.lower().split()).replace("none{", "{")


def _constraint(text: str, free: set[Cell]) -> list[Region]:
    """The regions of one constraint, whose cells are taken out of `free`.

    `AllSame 3` gives several: no one rule of Pips says that, but a sum of 3 on each cell does.
    """
    match = re.fullmatch(_CONSTRAINT, _squeezed(text))
    if not match or match[1].removesuffix("some") not in _RULES:
        raise InvalidPuzzle("cannot read this constraint")
    rule = _RULES[match[1].removesuffix("some")]
    target = None if match[3] is None else int(match[3])
    cells = [(int(row), int(column)) for column, row in re.findall(r"(\d+),(\d+)", match[4])]
    for row, column in cells:
        if (row, column) not in free:
            raise InvalidPuzzle(f"point ({column},{row}), as (column,row), is off the board or already used")
        free.remove((row, column))
    if rule is Rule.UNEQUAL and target is not None:
        raise InvalidPuzzle("AllDifferent takes no number")
    if match[2]:
        raise InvalidPuzzle(
            f"Pips has no rule that bars or asks for the values {{{printable(match[2], 20)}}}"
        )
    if rule is Rule.EQUALS and target is not None:
        return [Region([cell], Rule.SUM, target) for cell in cells]
    return [Region(cells, rule, target)]
