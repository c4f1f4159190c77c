"""The argument that every half must go somewhere."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pips.puzzle import Rule
from pips.reasoning.engine.bitsets import ANY_VALUE, LOWEST, between, union
from pips.reasoning.engine.knowledge import Finding, Knowledge, narrowing
from pips.reasoning.engine.numbering import Area
from pips.reasoning.engine.phrases import Voice, agree, number, several
from pips.reasoning.techniques.supply import Claim, claimant, claims, unclaimed
from pips.wording import listed

_MOST_TAKERS = 6


class _Room(NamedTuple):
    """Where the halves of one value can go, beside the cells that are `sure` to take one."""

    sure: list[int]
    left: int
    blocks: list[list[int]]
    """Single cells and equal regions, which take a half for every cell or none."""
    too_large: bool
    """Whether some equal region has more cells than there are halves left."""
    claims: list[Claim]


def nowhere_else(known: Knowledge, wanted: int) -> Finding | None:
    """Every half goes somewhere. If those of one value can be shared out in few ways, that settles cells."""
    if unclaimed(known)[LOWEST[wanted]] <= 0:
        return None
    room = _room(known, wanted)
    roomy = [claim for claim in room.claims if claim.most]
    if room.left <= 0 or len(room.blocks) + len(roomy) > _MOST_TAKERS:
        return None
    amounts: list[Sequence[int]] = [(0, len(cells)) for cells in room.blocks]
    shares = _shares(amounts + [range(claim.fewest, claim.most + 1) for claim in roomy], room.left)
    if not any(shares):
        return Finding(lambda say: _tell(say, wanted, room), absurd=True)
    values: dict[int, int] = {}
    for cells, share in zip(room.blocks, shares, strict=False):
        if len(share) == 1:
            values |= dict.fromkeys(cells, wanted if share[0] else ANY_VALUE & ~wanted)
    for (area, cells, fewest, _), share in zip(roomy, shares[len(room.blocks) :], strict=True):
        if share == [0]:
            values |= dict.fromkeys(cells, ANY_VALUE & ~wanted)
        elif share[0] > fewest and len(cells) == 2 and area.rule is Rule.SUM:
            other = known.rest(area).low - LOWEST[wanted]
            values |= dict.fromkeys(cells, wanted | between(other, other))
    return narrowing(known, values, lambda say: _tell(say, wanted, room))


def _room(known: Knowledge, wanted: int) -> _Room:
    found, singles = claims(known, wanted)
    sure = []
    takers: dict[Area | int, list[int]] = defaultdict(list)
    for cell in singles:
        if known.values[cell] == wanted:
            sure.append(cell)
        elif known.values[cell] & wanted:
            area = known.area_of[cell]
            takers[area if area and area.rule is Rule.EQUALS else cell].append(cell)
    left = known.halves[LOWEST[wanted]] - len(sure)
    blocks = [cells for cells in takers.values() if len(cells) <= left]
    return _Room(sure, left, blocks, len(blocks) < len(takers), found)


def _shares(amounts: list[Sequence[int]], total: int) -> list[list[int]]:
    """Of the amounts that each taker could have, those that the others can bring up to the total."""
    shares = []
    for index, own in enumerate(amounts):
        reached = 1  # A bit for each total that the others can take.
        for other in amounts[:index] + amounts[index + 1 :]:
            reached = union([reached << amount for amount in other])
        shares.append([amount for amount in own if amount <= total and reached >> (total - amount) & 1])
    return shares


def _tell(say: Voice, wanted: int, room: _Room) -> str:
    known = say.known
    say.light_halves(wanted)
    say.quoted.update(known.open)
    has = f"the tray has {several(room.left + len(room.sure), str(LOWEST[wanted]))}"
    they = agree(room.left, "it", "they")
    if room.sure:
        has += f", {number(len(room.sure))} for {listed(say.groups(room.sure))}"
        they = agree(room.left, "the other", f"the other {number(room.left)}")
    larger = f" of more than {number(room.left)} cells" if any(cells[1:] for cells in room.blocks) else ""
    barred = [f"fill an equal region{larger}"] if room.too_large else []
    shut = [
        claimant(say, claim)
        for claim in room.claims
        if not claim.most and any(known.values[cell] & wanted for cell in claim.cells)
    ]
    barred += [f"help {listed(shut, 'or')}"] if shut else []
    opening = f"{has}. {they} " + (f"can't {listed(barred, 'or')}, and " if barred else "")
    if not (places := _places(say, room)):
        return f"{opening}can go nowhere{' else' if barred or room.sure else ''}."
    ending = "which doesn't add up" if say.finding.absurd else f"so {say.outcome()}"
    return f"{opening}can go only {listed(places, 'or')}, {ending}."


def _places(say: Voice, room: _Room) -> list[str]:
    singles = [cells[0] for cells in room.blocks if len(cells) == 1]
    places = [f"on {say.cells(singles, 'or')}"] if singles else []
    regions = [cells for cells in room.blocks if len(cells) > 1]
    for size in sorted(set(map(len, regions))):
        names = say.groups(cell for cells in regions if len(cells) == size for cell in cells)
        places.append(f"in {listed(names, 'or')} ({number(size)} or none{' each' if names[1:] else ''})")
    return places + [f"in {_with_share(say, claim)}" for claim in room.claims if claim.most]


def _with_share(say: Voice, claim: Claim) -> str:
    """`region B's 11 (at most one)`, `region C (<7, so at most three)`."""
    if claim.area.rule is Rule.UNEQUAL and not claim.fewest:
        return f"{say.about(claim.area)} (all different, so at most one)"
    if claim.area.rule in (Rule.LESS, Rule.GREATER):
        return f"{say.about(claim.area)} ({claim.area.badge}, so {_how_many(claim)})"
    name, share = claimant(say, claim), _how_many(claim)
    return f"{name[:-1]}, so {share})" if name.endswith(")") else f"{name} ({share})"


def _how_many(claim: Claim) -> str:
    if claim.fewest == claim.most:
        return f"exactly {number(claim.most)}"
    return (
        f"{number(claim.fewest)} to {number(claim.most)}" if claim.fewest else f"at most {number(claim.most)}"
    )
