"""Reasons for having no solution that a person can check by counting. Each gives a template."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement

from pips.diagnosis.states import total_range
from pips.limits import MAX_PIPS
from pips.puzzle import Puzzle, Region, Rule, counted
from pips.wording import listed_briefly, mention

# Narrow ranges first, since "too few 5s" is plainer than "too few halves from 3 to 6".
_PIP_RANGES = sorted(
    combinations_with_replacement(range(MAX_PIPS + 1), 2), key=lambda ends: ends[1] - ends[0]
)


def counting_cause(puzzle: Puzzle, indices: Sequence[int]) -> str | None:
    """Why these regions cannot all be met, if counting pips shows it."""
    halves = sorted(half for domino in puzzle.dominoes for half in domino)
    regions = [puzzle.regions[index] for index in indices]
    who = named_rules(puzzle, indices)
    if len(regions) == 1 and (cause := _out_of_reach(regions[0], who) or _bad_set(regions[0], who, halves)):
        return cause
    return _too_few_halves(regions, who, halves) or _wrong_total(regions, who, halves)


def total_cause(puzzle: Puzzle) -> str | None:
    """Why the rules as a whole cannot hold the tray's pips, if they cannot."""
    tray = sum(map(sum, puzzle.dominoes))
    least, most = map(sum, zip(*map(total_range, puzzle.regions), strict=True))
    if least <= tray <= most:
        return None
    wanted = least if least == most else f"at least {least}" if tray < least else f"at most {most}"
    return f"The regions add up to {wanted}, but the tray holds {tray}."


def shortage(puzzle: Puzzle) -> list[int] | None:
    """Regions that between them need more halves of some sort than the tray has, if there are any."""
    ranges = {i: _cell_range(region) for i, region in enumerate(puzzle.regions) if region.rule.has_target}
    for low, high in _PIP_RANGES:
        fussy = [index for index, (least, most) in ranges.items() if low <= least and most <= high]
        there = sum(low <= half <= high for domino in puzzle.dominoes for half in domino)
        if sum(len(puzzle.regions[index].cells) for index in fussy) > there:
            return fussy
    return None


def named_rules(puzzle: Puzzle, indices: Sequence[int]) -> str:
    return listed_briefly(f"{mention(index)} ({puzzle.regions[index].badge})" for index in indices)


def _out_of_reach(region: Region, who: str) -> str | None:
    least, most = total_range(region)
    size = len(region.cells)
    if most < 0:
        return f"No total is below 0, so {who} cannot be met."
    if least > most:
        return f"With {counted(size, 'cell')}, {who} holds at most {MAX_PIPS * size} pips, but needs {least}."
    return None


def _bad_set(region: Region, who: str, halves: list[int]) -> str | None:
    tally = Counter(halves)
    size = len(region.cells)
    if region.rule is Rule.EQUALS and size > max(tally.values()):
        return (
            f"It takes {size} equal halves to fill {who}, "
            f"but no number is on more than {max(tally.values())} of the tray's halves."
        )
    if region.rule is Rule.UNEQUAL and size > len(tally):
        return f"It takes {size} different numbers to fill {who}, but the tray has only {len(tally)}."
    return None


def _too_few_halves(regions: list[Region], who: str, halves: list[int]) -> str | None:
    ranges = [_cell_range(region) for region in regions]
    for low, high in _PIP_RANGES:
        if all(low <= least and most <= high for least, most in ranges):
            needed = sum(len(region.cells) for region in regions)
            there = sum(low <= half <= high for half in halves)
            if needed > there:
                what = "half" if needed == 1 else "halves"
                showing = low if low == high else f"{low} {'or' if high == low + 1 else 'to'} {high}"
                has = f"only {there}" if there else "none"
                return f"It takes {needed} {what} showing {showing} to fill {who}, but the tray has {has}."
    return None


def _cell_range(region: Region) -> tuple[int, int]:
    """The least and the most that any one cell of the region can show."""
    least, most = total_range(region)
    return max(least - MAX_PIPS * (len(region.cells) - 1), 0), min(most, MAX_PIPS)


def _wrong_total(regions: list[Region], who: str, halves: list[int]) -> str | None:
    size = sum(len(region.cells) for region in regions)
    least, most = map(sum, zip(*map(total_range, regions), strict=True))
    lowest, highest = sum(halves[:size]), sum(halves[-size:])
    if least > highest:
        bound, which, total = f"at least {least}", "highest", highest
    elif most < lowest:
        bound, which, total = f"at most {most}", "lowest", lowest
    else:
        return None
    return f"The {size} cells of {who} must total {bound}, but the tray's {size} {which} halves make {total}."
