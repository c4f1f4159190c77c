"""An answer in any of its forms, as placements. Nothing here knows whether it is right."""

import json
import re
import reprlib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, islice, product
from operator import index
from typing import Any, NamedTuple

from pips.errors import InvalidRequest
from pips.limits import MAX_CELLS
from pips.puzzle import Cell, Placement, Puzzle, counted

# The last three are where a chat message keeps its words.
_WRAPPERS = ("answer", "solution", "placements", "placed", "message", "content", "text")

_UNCLEAR = "the text leaves unclear which list is final"

_END_OF_THINKING = re.compile(r"</think(?:ing)?>")
_START_OF_THINKING = re.compile(r"<think(?:ing)?>")
_ANSWER_HEADING = re.compile(
    r"<answer>|(?:final (?:answer|solution|placements?)|^\W{0,9}answer)(?: is)? ?(?::|$)", re.MULTILINE
)
_STRUCK_OUT = re.compile(r"~~[^~\n]*~~")
_GIVING_UP = re.compile(
    r"\W*+(?:none\b|.*\b(?:no (?:valid )?solution|unsolvable|impossible|give up|unable|cannot|can.t)\b)"
)
_CORRECTION = re.compile(r"\W*correct(?:ion|ed)\b")
_HYPOTHETICAL = re.compile(
    r"(?!.*\b(?:actually|wait)\b)"
    r".*\b(?:would|could|might|if|suppose|alternatively|cannot|fails|(?:not|n.t) work)\b"
)
_OFFERS_A_CHOICE = re.compile(
    r"\b(?:alternativ|also works?|(?:an)?other (?:valid )?solution|(?:option|solution) (?:2|b)\b"
    r"|for comparison|would (?:fail|be wrong|not)|(?:rejected|failed|earlier|first) (?:attempt|try)\W*$)"
    r"|^\W*or\b"
)
_RETRACTION = re.compile(
    r"\W*(?:(?:no|wait|hmm|but|oops)\W+)*(?:that|this|it) (?:fails|breaks|is wrong|does ?n.t work)"
)
_ANNOTATION = re.compile(r"[ (\[]|\W*$")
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
_NAMED_CELL = re.compile(r"\br(?:ow)? ?(\d{1,3}),? ?c(?:ol(?:umn)?)? ?(\d{1,3})(?!\d)")
_BARE_CELL = re.compile(r"[(\[] ?(\d{1,2}) ?, ?(\d{1,2}) ?[)\]]")
_CELL = r"r(\d{1,4})c(\d{1,4})(?!\d)"
_DOMINO = r"(?<![\w+])(\d{1,2}) ?(?:--?|[|/:,x]) ?(\d{1,2})(?!\w)"
_JOINERS = (
    "at|on|onto|in|into|to|from|and|across|over|is|as|goes|go|lies|sits|covers?|covering|occupies|spans|"
    "spanning|placed|domino|tile|cells?|squares?|positions?|horizontal(?:ly)?|vertical(?:ly)?"
)
_GAP = rf"(?:[^\w.;\n]|\b(?:{_JOINERS})\b){{1,24}}"
_DOMINO_FIRST = re.compile(rf"{_DOMINO}{_GAP}{_CELL}{_GAP}{_CELL}(?! ?= ?\d(?! ?-))")
_CELLS_FIRST = re.compile(rf"{_CELL}{_GAP}{_CELL}{_GAP}{_DOMINO}")
_HALF_FIRST = re.compile(
    rf"(?<![\w|/-])(\d)(?: (?:half|end|side|pips?))? ?(?:goes )?(?:at|on|in|@|->) ?\(?{_CELL}"
)
_HALF_LAST = re.compile(rf"{_CELL}\)? ?(?:[=:(|]|->|gets|shows|is) ?(\d)(?![\d-])")
_ONE_HALF = r"[^\w\n]*(?:\d \w+ )?r\d+c\d+[^\w\n]*+\d?[^\w\n]*+"
_HALVES_BELOW = re.compile(rf"(?<=\d)[^\w\n]*\n({_ONE_HALF})\n({_ONE_HALF})$", re.MULTILINE)
_AS_ASKED = re.compile(r"\d-\d at r\d+c\d+ r\d+c\d+")
_LIST_ITEM = re.compile(
    rf"\W*(?:(?:\d+[.):]|\d+ \||place|put|the|domino(?: \d+:)?)\W+){{0,4}}(?:{_DOMINO}|{_CELL})"
)


class Unreadable(InvalidRequest):
    """The answer is text, but it gives no placements, or leaves unclear which of them it stands by."""


class _Line(NamedTuple):
    text: str
    placements: list[Placement]
    is_list_item: bool = False
    says_which_way: bool = False

    @property
    def is_hypothetical(self) -> bool:
        """It says what might be. A note after a placement, such as `(or B fails)`, does not count."""
        return _HYPOTHETICAL.match(re.sub(r"(?<=\d) ?\([^()]*\)", "", self.text)) is not None


class _FullList(NamedTuple):
    """Placements that use the whole tray, and the lines `[start:end]` that gave them."""

    placements: list[Placement]
    start: int
    end: int


def read_answer(puzzle: Puzzle, answer: object) -> list[Placement]:
    """The placements that an answer gives. Raises InvalidRequest for a value that is no form of answer."""
    if isinstance(answer, str):
        with suppress(ValueError, RecursionError):
            if isinstance(data := json.loads(answer), list | dict):
                return read_answer(puzzle, data)
        return _from_text(puzzle, answer)
    if isinstance(answer, Mapping):
        key = next((key for key in _WRAPPERS if key in answer), None)
        is_placement = key is None or "cells" in answer
        return [_placement(puzzle, answer, 0)] if is_placement else read_answer(puzzle, answer[key])
    if isinstance(answer, Placement):
        return [_placement(puzzle, answer, 0)]
    if answer is None:
        return []
    if not isinstance(answer, Iterable) or isinstance(answer, bytes):
        raise InvalidRequest(f"an answer is a list of placements, or text, not {reprlib.repr(answer)}")
    items = answer if isinstance(answer, list | tuple) else list(islice(answer, MAX_CELLS))
    if items and all(isinstance(item, str) for item in items):
        return _from_text(puzzle, "\n".join(items))
    if items and all(_is_chat(item) for item in items):
        return _from_chat(puzzle, items)
    return [_placement(puzzle, item, position) for position, item in enumerate(items[:MAX_CELLS])]


def _is_chat(item: object) -> bool:
    return (
        isinstance(item, Mapping)
        and "cells" not in item
        and not item.keys().isdisjoint({"role", "type", "text"})
    )


def _from_chat(puzzle: Puzzle, items: Sequence[Mapping[str, Any]]) -> list[Placement]:
    """A conversation's last reply, or the text blocks of one message. Blocks of thinking do not count."""
    if replies := [item for item in items if item.get("role") == "assistant"]:
        return read_answer(puzzle, replies[-1])
    texts = [item.get("text") for item in items if item.get("type") not in ("thinking", "reasoning")]
    return _from_text(puzzle, "\n".join(text for text in texts if isinstance(text, str)))


def _placement(puzzle: Puzzle, item: Any, position: int) -> Placement:
    """One item of a list: ours, or the NYT's two cells for the domino at this position in the tray."""
    try:
        cells, pips = (item["cells"], item["pips"]) if isinstance(item, Mapping) else item
        if not hasattr(cells[0], "__index__"):
            first, second = map(_cell, cells)
            return Placement((first, second), _two_numbers(pips))
        pair = _two_numbers(cells), _two_numbers(pips)
    except (TypeError, ValueError, LookupError):
        pair = None
    if pair is None or isinstance(item, Mapping):
        raise InvalidRequest(
            f'placement {position + 1} must be like {{"cells": [[0, 0], [1, 0]], "pips": [3, 5]}}, '
            f"not {reprlib.repr(item)}"
        )
    if position >= len(puzzle.dominoes):
        raise InvalidRequest(
            f"the list has more pairs of cells than the tray's {counted(position, 'domino')}"
        )
    return Placement(pair, puzzle.dominoes[position])


def _cell(value: Any) -> Cell:
    if isinstance(value, str) and (name := _NAMED_CELL.fullmatch(value.lower())):
        return int(name[1]) - 1, int(name[2]) - 1
    return _two_numbers(value)


def _two_numbers(value: Any) -> tuple[int, int]:
    first, second = map(index, value)
    return first, second


def _from_text(puzzle: Puzzle, text: str) -> list[Placement]:
    """What a writer ends up with, less the working: what follows the last heading that has placements."""
    text = _START_OF_THINKING.split(_END_OF_THINKING.split(text)[-1])[0]
    sections = _ANSWER_HEADING.split(_in_plain_words(puzzle, text))
    if sections[1:] and _GIVING_UP.match(sections[-1]):
        sections = sections[-1:]
    # `r1c1 = 3, r2c1 = 3` may be a check of a region, so it counts only where there is nothing better.
    for loosely, section in product((False, True), reversed(sections)):
        lines = [_read_line(line, loosely) for line in section.splitlines()]
        if any(line.placements for line in lines):
            return _final_list(lines, len(puzzle.dominoes))
    raise Unreadable("the text holds no placement such as 5-1 at r2c2 r1c2")


def _final_list(lines: list[_Line], size: int) -> list[Placement]:
    """The last list that uses the whole tray, if nothing round it casts doubt on it."""
    lists = list(_full_lists(lines, size))
    if not lists:
        return _short_list(lines)
    last = lists.pop()
    placements = last.placements
    for earlier in reversed(lists):
        # A checklist names each domino's cells again, but in any order, so it turns no domino round.
        is_checklist = not _says_which_way(lines[last.start : last.end])
        is_exact = _says_which_way(lines[earlier.start : earlier.end])
        if is_checklist and is_exact and _spots(earlier.placements) == _spots(placements):
            placements = earlier.placements
            break
    if lists and _normal(lists[-1].placements) != _normal(placements):
        _refuse_a_choice(lines[lists[-1].end : last.start], lines[last.start : last.end])
    return _corrected(placements, lines[last.start :], lines[last.end :])


def _short_list(lines: list[_Line]) -> list[Placement]:
    """Every placement of a text that never uses the whole tray, unless it holds several attempts."""
    everything = _distinct(lines)
    filled = [at for at, line in enumerate(lines) if line.placements]
    is_one_list = all(
        line.placements or _ANNOTATION.match(line.text) for line in lines[filled[0] : filled[-1]]
    )
    if not is_one_list and _overruled(everything) != everything:
        raise Unreadable(f"{_UNCLEAR}: it tries several, and finishes none")
    return everything


def _full_lists(lines: list[_Line], size: int) -> Iterator[_FullList]:
    """Each time that the writer has used the whole tray: in one passage, or step by step over several."""
    steps: list[Placement] = []
    first = 0
    found_one = False
    for start, end in _passages(lines):
        passage = lines[start:end]
        whole = _whole_tray(passage, size)
        is_aside = all(line.is_hypothetical for line in passage if line.placements)
        if found_one and is_aside and not whole and not steps:
            continue
        first = first if steps else start
        steps = _overruled(steps + _distinct(passage))
        if whole:
            # A remark may follow the list with no gap.
            end = 1 + max(
                at for at in range(start, end) if any(each is whole[-1] for each in lines[at].placements)
            )
            yield _FullList(whole, start, end)
        elif len(steps) >= size:
            yield _FullList(steps, first, end)
        else:
            continue
        steps, found_one = [], True


def _passages(lines: list[_Line]) -> list[tuple[int, int]]:
    """Where each stretch of placements starts and ends.

    Prose ends one. A blank line or a note such as `(checked)` ends one only if what follows it
    covers a cell again.
    """
    passages: list[tuple[int, int]] = []
    covered: set[Cell] = set()
    start = 0
    for has_placements, group in groupby(lines, key=lambda line: bool(line.placements)):
        run = list(group)
        end = start + len(run)
        if has_placements:
            cells = {cell for placement in _distinct(run) for cell in placement.cells}
            if covered and covered.isdisjoint(cells):
                passages[-1], covered = (passages[-1][0], end), covered | cells
            else:
                passages.append((start, end))
                covered = cells
        elif not all(_ANNOTATION.match(line.text) for line in run):
            covered = set()
        start = end
    return passages


def _whole_tray(passage: list[_Line], size: int) -> list[Placement] | None:
    """The items of a list are taken as they stand, slips and all. In prose, later words overrule earlier."""
    items = [line for line in passage if line.is_list_item]
    for chosen in ([line for line in items if not line.is_hypothetical], items):
        if len(placements := _distinct(chosen)) >= size:
            return placements
    kept = _overruled(_distinct(passage))
    return kept if len(kept) == size else None


def _refuse_a_choice(between: list[_Line], later: list[_Line]) -> None:
    """Of two different lists the later one stands, if the words between them lead from one to the other."""
    words = "\n".join(line.text for line in between).strip()
    lead_in = re.split(r"\n|[.!?] +(?=\w)", words)[-1] if later[0].is_list_item else later[0].text
    is_aside = all(line.is_hypothetical for line in later if line.placements)
    if not lead_in or is_aside or _OFFERS_A_CHOICE.search(lead_in):
        raise Unreadable(f"{_UNCLEAR}: it gives two different ones")


def _corrected(placements: list[Placement], onward: list[_Line], after: list[_Line]) -> list[Placement]:
    """The list with each `Correction:` applied. Any other change of mind leaves it in doubt."""
    corrections = _distinct(line for line in onward if _CORRECTION.match(line.text))
    if corrections:
        placements = _overruled([each for each in placements if each not in corrections] + corrections)
    elif any(_RETRACTION.match(line.text) for line in [line for line in after if line.text.strip()][:1]):
        raise Unreadable(f"{_UNCLEAR}: it takes back the last one")
    for line in after:
        alike = _normal if line.says_which_way else _spots
        is_aside = line.is_hypothetical and len(line.placements) < len(placements)
        if not is_aside and not alike(line.placements) <= alike(placements):
            raise Unreadable(f"{_UNCLEAR}: {line.placements[-1]} comes after the last whole one")
    return placements


def _says_which_way(lines: list[_Line]) -> bool:
    return all(line.says_which_way for line in lines if line.placements)


def _normal(placements: list[Placement]) -> set[object]:
    return {placement.normalized() for placement in placements}


def _spots(placements: list[Placement]) -> set[object]:
    return {(frozenset(cells), frozenset(pips)) for cells, pips in placements}


def _distinct(lines: Iterable[_Line]) -> list[Placement]:
    """A placement that is said twice counts once, where it was said last."""
    said = [placement for line in lines for placement in line.placements]
    return list({placement.normalized(): placement for placement in reversed(said)}.values())[::-1]


def _overruled(placements: list[Placement]) -> list[Placement]:
    """Those that no later one overlaps."""
    last = {cell: at for at, placement in enumerate(placements) for cell in placement.cells}
    return [each for at, each in enumerate(placements) if all(last[cell] == at for cell in each.cells)]


def _read_line(line: str, loosely: bool) -> _Line:
    if not re.search(_CELL, line):
        return _Line(line, [])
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
    if len(found) == 1 and (whole := _DOMINO_FIRST.search(line)):
        turned = found[0].turned()
        match _HALF_FIRST.findall(line, whole.end()):
            case [(pips, row, column)] if (_at(row, column), int(pips)) in zip(*turned, strict=True):
                found = [turned]
    return _Line(
        line,
        found,
        is_list_item=bool(found and _LIST_ITEM.match(line)),
        says_which_way=bool(halves or _AS_ASKED.search(line)),
    )


def _whole(first: str, second: str, *at: str) -> Placement:
    return Placement((_at(*at[:2]), _at(*at[2:])), (int(first), int(second)))


def _at(row: str, column: str) -> Cell:
    return int(row) - 1, int(column) - 1


def _in_plain_words(puzzle: Puzzle, text: str) -> str:
    """Lower case with no markup, every cell as `r2c3`, and any JSON as lines of placements."""
    text = _STRUCK_OUT.sub("", unicodedata.normalize("NFKC", text).lower())
    text = _SPACE.sub(" ", _DASH.sub("-", _MARKUP.sub("", _ESCAPED_BREAK.sub("\n", text))))
    text = _JSON_PLACEMENT.sub(_json_as_a_line, text)
    text = _NYT_LIST.sub(lambda match: _nyt_as_lines(puzzle, match[0]), text)
    text, named = _NAMED_CELL.subn(r"r\1c\2", text)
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
        placements = (_placement(puzzle, item, position) for position, item in enumerate(json.loads(text)))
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
