"""The placements on one line of an answer in words, however they are phrased or marked up."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from pips.formats.answers.values import NAMED_CELL, placement_from
from pips.puzzle import Cell, Placement, Puzzle

# Markdown and LaTeX.
_STRUCK_OUT = re.compile(r"~~[^~\n]*~~")
_ESCAPED_BREAK = re.compile(r"\\\\|\\n")
_MARKUP = re.compile(r"\\begin(?:\{\w+\})+|\\(?:text|math|boxed)[a-z]*|\\(?=[-|])|[*_`${}\u200b\ufeff]")
_SPACE = re.compile(r"(?:[^\S\n]|\\[,;! ]|\\q?quad)+")
_DASH = re.compile(r"[‐-―−→]|\\(?:to|rightarrow)\b")

# JSON inside prose, where cells count from 0.
_PUNCTUATION = r"""[\s\[\](),:="']+"""
_NUMBERS = rf"\d{{1,3}}{_PUNCTUATION}\d{{1,3}}"
_JSON_CELL = rf"(?:{_NUMBERS}|r\d{{1,3}}c\d{{1,3}})"
_JSON_CELLS = rf"cells{_PUNCTUATION}({_JSON_CELL}){_PUNCTUATION}({_JSON_CELL})"
_JSON_PIPS = rf"(?:pips|domino){_PUNCTUATION}(\d{{1,3}})(?:{_PUNCTUATION}|-)(\d{{1,3}})"
_JSON_PLACEMENT = re.compile(
    rf"(?:{_JSON_CELLS}{_PUNCTUATION}{_JSON_PIPS}|{_JSON_PIPS}{_PUNCTUATION}{_JSON_CELLS})(?:{_PUNCTUATION})?"
)
_PAIR = r"\[\s*\d{1,3}\s*,\s*\d{1,3}\s*\]"
_TWO_PAIRS = rf"\[\s*{_PAIR}\s*,\s*{_PAIR}\s*\]"
_NYT_LIST = re.compile(rf"\[\s*{_TWO_PAIRS}(?:\s*,\s*{_TWO_PAIRS})*\s*\]")

# Words, where cells count from 1.
_BARE_CELL = re.compile(r"[(\[] ?(\d{1,2}) ?, ?(\d{1,2}) ?[)\]]")
_CELL = r"r(\d{1,4})c(\d{1,4})(?!\d)"
_DOMINO = r"(?<![\w+])(\d{1,2}) ?(?:--?|[|/:,x]) ?(\d{1,2})(?!\w)"
_JOINERS = (
    "at|on|onto|in|into|to|from|and|across|over|is|as|goes|go|lies|sits|covers?|covering|occupies|spans|"
    "spanning|placed|domino|tile|cells?|squares?|positions?|horizontal(?:ly)?|vertical(?:ly)?"
)
_GAP = rf"(?:[^\w.;\n]|\b(?:{_JOINERS})\b){{1,24}}"
# The four phrasings: `5-1 at r2c2 r1c2`, `r2c2 r1c2: 5-1`, `the 5 on r2c2` and `r2c2 = 5`.
_DOMINO_FIRST = re.compile(rf"{_DOMINO}{_GAP}{_CELL}{_GAP}{_CELL}(?! ?= ?\d(?! ?-))")
_CELLS_FIRST = re.compile(rf"{_CELL}{_GAP}{_CELL}{_GAP}{_DOMINO}")
_HALF_FIRST = re.compile(
    rf"(?<![\w|/-])(\d)(?: (?:half|end|side|pips?))? ?(?:goes )?(?:at|on|in|@|->) ?\(?{_CELL}"
)
_HALF_LAST = re.compile(rf"{_CELL}\)? ?(?:[=:(|]|->|gets|shows|is) ?(\d)(?![\d-])")
_ONE_HALF = r"[^\w\n]*(?:\d \w+ )?r\d+c\d+[^\w\n]*+\d?[^\w\n]*+"
# A domino with each of its halves on a line of its own below it.
_HALVES_BELOW = re.compile(rf"(?<=\d)[^\w\n]*\n({_ONE_HALF})\n({_ONE_HALF})$", re.MULTILINE)
# The form that `to_prompt` asks for, in which the order of the cells is known to matter.
_AS_ASKED = re.compile(r"\d-\d at r\d+c\d+ r\d+c\d+")
_LIST_ITEM = re.compile(
    rf"\W*(?:(?:\d+[.):]|\d+ \||place|put|the|domino(?: \d+:)?)\W+){{0,4}}(?:{_DOMINO}|{_CELL})"
)
_HYPOTHETICAL = re.compile(
    r"(?!.*\b(?:actually|wait)\b)"
    r".*\b(?:would|could|might|if|suppose|alternatively|cannot|fails|(?:not|n.t) work)\b"
)


class AnswerLine(NamedTuple):
    text: str
    placements: list[Placement]
    is_list_item: bool = False
    """It starts with its placement, perhaps after a bullet or a number, as prose would not."""
    says_which_way: bool = False
    """It says which half lies on which cell. `5-1 (r1c2, r2c2)` may only be naming the two cells."""

    @property
    def is_hypothetical(self) -> bool:
        """It says what might be. A note after a placement, such as `(or B fails)`, does not count."""
        return _HYPOTHETICAL.match(re.sub(r"(?<=\d) ?\([^()]*\)", "", self.text)) is not None


def read_line(line: str, loosely: bool) -> AnswerLine:
    """With `loosely`, two halves such as `r1c1 = 3, r2c1 = 3` are a placement though no domino is named."""
    if not re.search(_CELL, line):
        return AnswerLine(line, [])
    # Halves that are spelled out say which way round a domino lies, however it was named.
    halves = [(int(pips), _at(row, column)) for pips, row, column in _HALF_FIRST.findall(line)]
    if len(halves) != 2:
        halves = [(int(pips), _at(row, column)) for row, column, pips in _HALF_LAST.findall(line)]
    found = [_whole(*numbers) for numbers in _DOMINO_FIRST.findall(line)]
    backwards = [_whole(*numbers[4:], *numbers[:4]) for numbers in _CELLS_FIRST.findall(line)]
    found = max(found, backwards, key=len)
    if len(halves) == 2 and len(found) < 2:
        (first, cell), (second, other) = halves
        named = [sorted(map(int, domino)) for domino in re.findall(_DOMINO, line)]
        if sorted((first, second)) in named or (loosely and not found):
            found = [Placement((cell, other), (first, second))]
    # `1-5 at r2c2 r1c2, with the 5 on r2c2` spells out one half, and that overrules the order.
    if len(found) == 1 and (whole := _DOMINO_FIRST.search(line)):
        turned = found[0].turned()
        match _HALF_FIRST.findall(line, whole.end()):
            case [(pips, row, column)] if (_at(row, column), int(pips)) in zip(*turned, strict=True):
                found = [turned]
    return AnswerLine(
        line,
        found,
        is_list_item=bool(found and _LIST_ITEM.match(line)),
        says_which_way=bool(halves or _AS_ASKED.search(line)),
    )


def _whole(first: str, second: str, *at: str) -> Placement:
    return Placement((_at(*at[:2]), _at(*at[2:])), (int(first), int(second)))


def _at(row: str, column: str) -> Cell:
    return int(row) - 1, int(column) - 1


def in_plain_words(puzzle: Puzzle, text: str) -> str:
    """Lower case with no markup, every cell as `r2c3`, and any JSON as lines of placements."""
    text = _STRUCK_OUT.sub("", unicodedata.normalize("NFKC", text).lower())
    text = _SPACE.sub(" ", _DASH.sub("-", _MARKUP.sub("", _ESCAPED_BREAK.sub("\n", text))))
    text = _JSON_PLACEMENT.sub(_json_as_a_line, text)
    text = _NYT_LIST.sub(lambda match: _nyt_as_lines(puzzle, match[0]), text)
    text, named = NAMED_CELL.subn(r"r\1c\2", text)
    return _HALVES_BELOW.sub(r": \1, \2", text) if named else _with_bare_cells_named(puzzle, text)


def _json_as_a_line(match: re.Match[str]) -> str:
    groups = match.groups()
    *cells, first, second = groups[:4] if groups[0] else (*groups[6:], *groups[4:6])
    names = (
        cell if cell[0] == "r" else "r{}c{}".format(*(int(n) + 1 for n in re.findall(r"\d+", cell)))
        for cell in cells
    )
    return f"{first}-{second} at {' '.join(names)}\n"


def _nyt_as_lines(puzzle: Puzzle, text: str) -> str:
    with suppress(ValueError):
        placements = (
            placement_from(puzzle, item, position) for position, item in enumerate(json.loads(text))
        )
        return "".join(f"\n{placement}" for placement in placements) + "\n"
    return text


def _with_bare_cells_named(puzzle: Puzzle, text: str) -> str:
    """`5-1 at (2,2) (1,2)` may count from 0 or from 1. It is read in the way that better fits the board."""
    two_cells = re.compile(rf"{_BARE_CELL.pattern}({_GAP})?{_BARE_CELL.pattern}(?!(?:{_GAP})?[(\[] ?\d+ ?,)")
    cells = {(int(m[at]), int(m[at + 1])) for m in two_cells.finditer(text) for at in (1, 4)}
    from_0, from_1 = (len(cells & {(r + base, c + base) for r, c in puzzle.cells}) for base in (0, 1))
    if from_0 == from_1:
        return text
    shift = from_0 > from_1
    return two_cells.sub(
        lambda m: " ".join(f" r{int(m[at]) + shift}c{int(m[at + 1]) + shift}" for at in (1, 4)), text
    )
