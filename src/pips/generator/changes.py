"""How a finished puzzle differs from its draft, in sentences."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from heapq import merge
from itertools import count as counting
from typing import NamedTuple

from pips.generator.draft import Draft
from pips.puzzle import Cell, Puzzle, Region, Rule, cell_name, counted
from pips.sentence import Sentence, by_letter, domino_ref, region_ref, sentence
from pips.wording import listed, listed_briefly

_MOST_TOLD_ONE_BY_ONE = 3


class Change(NamedTuple):
    text: Sentence
    cells: tuple[Cell, ...] = ()


class _Redrawing(NamedTuple):
    """Given regions, and what now covers their cells."""

    old: list[Region]
    new: list[Region]


def compared(draft: Draft, puzzle: Puzzle) -> tuple[Puzzle, list[Change]]:
    """The puzzle with its regions in the draft's order and under its names, and what changed."""
    puzzle = replace(puzzle, regions=_in_order(draft, puzzle.regions))

    def name(region: Region) -> str:
        return region_ref(puzzle.regions.index(region))

    changes = [
        Change(
            sentence(_markup(redrawing, name), puzzle, _by_letter_rule_and_place),
            tuple(cell for region in redrawing.new for cell in region.cells),
        )
        for redrawing in _redrawings(draft, puzzle)
    ]
    if dealt := puzzle.dominoes[len(draft.dominoes) :]:
        text = f"Dealt a tray of {counted(len(dealt), 'domino')}."
        text = f"Added {listed(map(domino_ref, dealt))} to the tray." if draft.dominoes else text
        changes.insert(0, Change(sentence(text)))
    return puzzle, changes


def _by_letter_rule_and_place(puzzle: Puzzle, index: int) -> str:
    """`region D (7, from r2c1)`, since the draft's maker has not seen a new region's letter before."""
    region = puzzle.regions[index]
    where = f"{'at' if len(region.cells) == 1 else 'from'} {cell_name(region.cells[0])}"
    return f"{by_letter(puzzle, index)} ({region.badge}, {where})"


def _in_order(draft: Draft, regions: Sequence[Region]) -> tuple[Region, ...]:
    """The largest piece of a given region takes its place and its name. New ruled regions come last."""
    rest = sorted((each for each in regions if each.rule is not Rule.EMPTY), key=lambda each: each.cells)
    if set(rest) == set(draft.ruled):
        return draft.regions
    blank = {cell for region in regions if region.rule is Rule.EMPTY for cell in region.cells}
    ordered, blanks = [], [Region([cell]) for cell in blank.difference(draft.free)]
    for old in draft.regions:
        if old.rule is Rule.EMPTY:
            blanks += [replace(old, cells=cells)] if (cells := tuple(blank & set(old.cells))) else []
        elif pieces := [region for region in rest if region.cells[0] in old.cells]:
            heir = max(pieces, key=lambda region: len(region.cells))
            rest.remove(heir)
            ordered.append(replace(heir, name=old.name))
    taken = {region.name.casefold() for region in draft.ruled}
    letters = (f"{chr(ord('A') + index % 26)}{index // 26 or ''}" for index in counting())
    unused = (name for name in letters if name.casefold() not in taken)
    ordered += [replace(region, name="" if "" in taken else next(unused)) for region in rest]
    # Cells with no rule go where a typed board has them, so that they are written as dots.
    blanks.sort(key=lambda region: region.cells)
    return tuple(merge(ordered, blanks, key=lambda region: region.cells[0]))


def _redrawings(draft: Draft, puzzle: Puzzle) -> Iterator[_Redrawing]:
    lost = [region for region in draft.ruled if region not in puzzle.regions]
    fresh = [
        region
        for region in puzzle.regions
        if region not in draft.ruled and (region.rule is not Rule.EMPTY or region.cells[0] not in draft.free)
    ]
    redrawings = []
    while lost:
        redrawing = _Redrawing([lost.pop(0)], [])
        for old in redrawing.old:
            pieces = _taken(fresh, [old])
            redrawing.new.extend(pieces)
            redrawing.old.extend(_taken(lost, pieces))
        redrawings.append(redrawing)
    if len(fresh) > _MOST_TOLD_ONE_BY_ONE:
        yield _Redrawing([], fresh)
    else:
        yield from (_Redrawing([], [region]) for region in fresh)
    yield from redrawings


def _taken(regions: list[Region], under: list[Region]) -> list[Region]:
    """Removes and returns those that share a cell with any of `under`."""
    cells = {cell for region in under for cell in region.cells}
    taken = [region for region in regions if not cells.isdisjoint(region.cells)]
    regions[:] = [region for region in regions if region not in taken]
    return taken


def _markup(redrawing: _Redrawing, name: Callable[[Region], str]) -> str:
    old, new = redrawing
    if not old:
        what = name(new[0]) if len(new) == 1 else counted(len(new), "region")
        return f"Added {what} where there was no rule."
    ruled = [region for region in new if region.rule is not Rule.EMPTY]
    was = listed(f"the {len(region.cells)}-cell region marked {region.badge}" for region in old)
    if not ruled:
        return f"Took away {was}."
    if len(old) == len(new) == 1 and old[0].cells == new[0].cells:
        return f"Changed the rule of {name(new[0])}, which was {old[0].badge}."
    blanks = len(new) - len(ruled)
    now = listed_briefly(
        [*map(name, ruled), *([f"{counted(blanks, 'cell')} with no rule"] if blanks else [])]
    )
    is_split = len(old) == 1 and len(old[0].cells) == sum(len(region.cells) for region in new)
    return f"Split {was} into {now}." if is_split else f"Redrew {was} as {now}."
