"""Words for the arguments from the total of the whole tray."""

from collections import defaultdict

from pips.puzzle import Rule, counted
from pips.reasoning.core.bitsets import ANY_VALUE
from pips.reasoning.techniques.supply import Block, fewest_set_aside, unclaimed
from pips.reasoning.techniques.total import (
    MOST_COMBINED,
    Account,
    Part,
    Total,
    TotalMakeUps,
    distinct,
    fillings_of,
)
from pips.reasoning.wording.phrases import joined, number, plurals, several, value_note
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.supply import set_aside
from pips.reasoning.wording.writer import Writer
from pips.wording import listed

_MOST_NAMED = 5


@wording("total")
def the_total(say: Writer, facts: Total) -> str:
    account, least, most = facts
    opening, parts, left = _opening(account), account.parts, account.left
    if left < 0 or not parts:
        reasons = _takers(account) + (["no other cell is left"] if left > 0 else [])
        return f"the dominoes left hold {counted(account.tray, 'pip')}, but {listed(reasons)}."
    cells = [cell for part in parts for cell in part.cells]
    if len(cells) == 1 and not say.finding.contradiction:
        return f"{opening}, which leaves {left} for the one other cell, so {say.outcome()}."
    rest = f"{opening}. That leaves {left} for" if left != account.tray else f"{opening}. They go to"
    rest += f" {_named(say, parts)}"
    if left < least:
        return f"{rest}, but that part needs at least {least}."
    if left > most:
        return f"{rest}, but that part holds at most {most}."
    if say.finding.contradiction:
        return f"{rest}, where it cannot be made."
    slack, side, end = min((left - least, "above", "least"), (most - left, "short of", "most"))
    if (len(parts) > MOST_COMBINED or not slack) and len(parts) > 1 and (least or end == "most"):
        rest += f", which is {f'{slack} {side} ' if slack else ''}the {end} they can hold"
    return f"{rest}, so {say.outcome(cells)}."


@wording("total-make-ups")
def total_make_ups(say: Writer, facts: TotalMakeUps) -> str:
    known, (account, blocks, found) = say.known, facts
    left = account.left
    halves, taken = fewest_set_aside(
        known, unclaimed(known), lambda free: fillings_of(blocks, left, tuple(free))
    )
    # What is known of a part is said only if it makes a difference.
    said = blocks
    for index, (size, _) in enumerate(blocks):
        looser = (*said[:index], (size, ANY_VALUE), *said[index + 1 :])
        said = looser if fillings_of(looser, left, tuple(halves)) == found else said
    named = _listed(say, account.parts, [values for _, values in said])
    rest = f"{_opening(account)}, which leaves {left} for {named}"
    aside = set_aside(say, None, taken)
    if not found:
        return f"{rest}, and {aside}the halves left can't make that."
    sums = listed((_added_up(blocks, picks) for picks in distinct(blocks, found)), "or")
    return f"{rest}. {aside}the tray offers only {sums}, so {say.outcome()}."


def _opening(account: Account) -> str:
    tray, takers = account.tray, _takers(account)
    return f"of the tray's {tray} pips, {listed(takers)}" if takers else f"the tray holds {tray} pips"


def _takers(account: Account) -> list[str]:
    _, for_sums, for_cells, _ = account
    takers = [f"the sums need {for_sums}"] if for_sums else []
    return takers + ([f"{'other' if for_sums else 'the'} known cells take {for_cells}"] if for_cells else [])


def _added_up(blocks: tuple[Block, ...], picks: tuple[int, ...]) -> str:
    """`3×4+1`."""
    terms = zip(blocks, picks, strict=True)
    return "+".join(f"{size}×{value}" if size > 1 else str(value) for (size, _), value in terms)


def _named(say: Writer, parts: list[Part]) -> str:
    if len(parts) <= _MOST_NAMED:
        return _listed(say, parts, [say.known.values[part.cells[0]] for part in parts])
    cells = [cell for part in parts for cell in part.cells]
    say.quoted.update(say.known.open)
    say.light(cells)
    return f"{'all' if len(cells) == len(say.known.open) else 'the other'} {several(len(cells), 'cell')}"


def _listed(say: Writer, parts: list[Part], said: list[int]) -> str:
    """The parts, with these values for each. Regions that are alike share one note."""
    say.quoted.update(say.known.open)
    regions: dict[str, list[str]] = defaultdict(list)
    noted: list[int] = []
    bare: list[int] = []
    for (cells, region, totals), values in zip(parts, said, strict=True):
        if region is None:
            (bare if values == ANY_VALUE else noted).append(cells[0])
        elif region.rule is Rule.EQUALS:
            few = values.bit_count() <= 3
            note = f"{number(len(cells))} {plurals(values) if few else 'equal cells'}"
            if not few and values != ANY_VALUE:
                note += f", {value_note(values)}"
            regions[note].append(say.region(region))
        else:
            rest = "" if len(cells) == len(region.cells) else "the rest of "
            regions[f"{totals[0]} to {totals[-1]} in all"].append(rest + say.region(region))
    names = [f"{listed(alike)} ({'each ' * (len(alike) > 1)}{note})" for note, alike in regions.items()]
    names += [*say.with_notes(noted), *map(say.cell, say.in_order(bare))]
    return joined(names) if any(" and " in name for name in names) else listed(names)
