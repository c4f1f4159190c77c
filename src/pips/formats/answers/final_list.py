"""Which of the placements in a text its writer stands by, when it also holds attempts and remarks."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from pips.errors import InvalidRequest
from pips.formats.answers.lines import AnswerLine
from pips.puzzle import Cell, Placement

_UNCLEAR = "the text leaves unclear which list is final"
_CORRECTION = re.compile(r"\W*correct(?:ion|ed)\b")
_OFFERS_A_CHOICE = re.compile(
    r"\b(?:alternativ|also works?|(?:an)?other (?:valid )?solution|(?:option|solution) (?:2|b)\b"
    r"|for comparison|would (?:fail|be wrong|not)|(?:rejected|failed|earlier|first) (?:attempt|try)\W*$)"
    r"|^\W*or\b"
)
_RETRACTION = re.compile(
    r"\W*(?:(?:no|wait|hmm|but|oops)\W+)*(?:that|this|it) (?:fails|breaks|is wrong|does ?n.t work)"
)
_ANNOTATION = re.compile(r"[ (\[]|\W*$")


class Unreadable(InvalidRequest):
    """The answer is text, but it gives no placements, or leaves unclear which of them it stands by."""


class _FullList(NamedTuple):
    """Placements that use the whole tray, and the lines `[start:end]` that gave them."""

    placements: list[Placement]
    start: int
    end: int


def final_list(lines: list[AnswerLine], size: int) -> list[Placement]:
    """The last list that uses the whole tray, if nothing round it casts doubt on it."""
    lists = list(_full_lists(lines, size))
    if not lists:
        return _short_list(lines)
    last = lists.pop()
    placements = last.placements
    for earlier in reversed(lists):
        # A closing checklist may name each domino's two cells in either order. If it agrees with an earlier
        # list apart from that, the earlier list says which way round each domino lies.
        is_checklist = not _says_which_way(lines[last.start : last.end])
        is_exact = _says_which_way(lines[earlier.start : earlier.end])
        if is_checklist and is_exact and _unoriented(earlier.placements) == _unoriented(placements):
            placements = earlier.placements
            break
    if lists and _oriented(lists[-1].placements) != _oriented(placements):
        _refuse_a_choice(lines[lists[-1].end : last.start], lines[last.start : last.end])
    return _corrected(placements, lines[last.start :], lines[last.end :])


def _short_list(lines: list[AnswerLine]) -> list[Placement]:
    """Every placement of a text that never uses the whole tray, unless it holds several attempts."""
    everything = _distinct(lines)
    filled = [at for at, line in enumerate(lines) if line.placements]
    is_one_list = all(
        line.placements or _ANNOTATION.match(line.text) for line in lines[filled[0] : filled[-1]]
    )
    if not is_one_list and _overruled(everything) != everything:
        raise Unreadable(f"{_UNCLEAR}: it tries several, and finishes none")
    return everything


def _full_lists(lines: list[AnswerLine], size: int) -> Iterator[_FullList]:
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


def _passages(lines: list[AnswerLine]) -> list[tuple[int, int]]:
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


def _whole_tray(passage: list[AnswerLine], size: int) -> list[Placement] | None:
    """The items of a list are taken as they stand, slips and all. In prose, later words overrule earlier."""
    items = [line for line in passage if line.is_list_item]
    for chosen in ([line for line in items if not line.is_hypothetical], items):
        if len(placements := _distinct(chosen)) >= size:
            return placements
    kept = _overruled(_distinct(passage))
    return kept if len(kept) == size else None


def _refuse_a_choice(between: list[AnswerLine], later: list[AnswerLine]) -> None:
    """Of two different lists the later one stands, if the words between them lead from one to the other."""
    words = "\n".join(line.text for line in between).strip()
    lead_in = re.split(r"\n|[.!?] +(?=\w)", words)[-1] if later[0].is_list_item else later[0].text
    is_aside = all(line.is_hypothetical for line in later if line.placements)
    if not lead_in or is_aside or _OFFERS_A_CHOICE.search(lead_in):
        raise Unreadable(f"{_UNCLEAR}: it gives two different ones")


def _corrected(
    placements: list[Placement], onward: list[AnswerLine], after: list[AnswerLine]
) -> list[Placement]:
    """The list with each `Correction:` applied. Any other change of mind leaves it in doubt."""
    corrections = _distinct(line for line in onward if _CORRECTION.match(line.text))
    if corrections:
        placements = _overruled([each for each in placements if each not in corrections] + corrections)
    elif any(_RETRACTION.match(line.text) for line in [line for line in after if line.text.strip()][:1]):
        raise Unreadable(f"{_UNCLEAR}: it takes back the last one")
    for line in after:
        alike = _oriented if line.says_which_way else _unoriented
        is_aside = line.is_hypothetical and len(line.placements) < len(placements)
        if not is_aside and not alike(line.placements) <= alike(placements):
            raise Unreadable(f"{_UNCLEAR}: {line.placements[-1]} comes after the last whole one")
    return placements


def _says_which_way(lines: list[AnswerLine]) -> bool:
    return all(line.says_which_way for line in lines if line.placements)


def _oriented(placements: list[Placement]) -> set[object]:
    return {placement.normalized() for placement in placements}


def _unoriented(placements: list[Placement]) -> set[object]:
    """Where each domino lies, whichever way round."""
    return {(frozenset(cells), frozenset(pips)) for cells, pips in placements}


def _distinct(lines: Iterable[AnswerLine]) -> list[Placement]:
    """A placement that is said twice counts once, where it was said last."""
    said = [placement for line in lines for placement in line.placements]
    return list({placement.normalized(): placement for placement in reversed(said)}.values())[::-1]


def _overruled(placements: list[Placement]) -> list[Placement]:
    """Those that no later one overlaps."""
    last = {cell: at for at, placement in enumerate(placements) for cell in placement.cells}
    return [each for at, each in enumerate(placements) if all(last[cell] == at for cell in each.cells)]
