"""The argument that every half must go somewhere."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pips.puzzle import Rule
from pips.reasoning.core.bitsets import ANY_VALUE, LOWEST, between, union
from pips.reasoning.core.knowledge import Finding, Knowledge, narrowing
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques.supply import Claim, claims, unclaimed

_MOST_TAKERS = 6


class Room(NamedTuple):
    """Where the halves of the `wanted` value can go."""

    wanted: int
    sure: list[int]
    """The cells that are known to take one."""
    left: int
    """How many halves remain after those."""
    blocks: list[list[int]]
    """Single cells and equal regions, which take a half for every cell or none."""
    too_large: bool
    """Whether some equal region has more cells than there are halves left."""
    claims: list[Claim]


def nowhere_else(known: Knowledge, wanted: int) -> Finding | None:
    """Every half must go somewhere. List the cells and regions that could take the halves of one value, and
    how many each could take. If the count comes out right only when a cell takes one, or only when it takes
    none, that is settled. For example, three 5s with only three possible cells fill them all.
    """
    if unclaimed(known)[LOWEST[wanted]] <= 0:
        return None
    room = _room(known, wanted)
    roomy = [claim for claim in room.claims if claim.most]
    if room.left <= 0 or len(room.blocks) + len(roomy) > _MOST_TAKERS:
        return None
    amounts: list[Sequence[int]] = [(0, len(cells)) for cells in room.blocks]
    shares = _shares(amounts + [range(claim.fewest, claim.most + 1) for claim in roomy], room.left)
    if not any(shares):
        return Finding(room, contradiction=True)
    values: dict[int, int] = {}
    for cells, share in zip(room.blocks, shares, strict=False):
        if len(share) == 1:
            values |= dict.fromkeys(cells, wanted if share[0] else ANY_VALUE & ~wanted)
    for (region, cells, fewest, _), share in zip(roomy, shares[len(room.blocks) :], strict=True):
        if share == [0]:
            values |= dict.fromkeys(cells, ANY_VALUE & ~wanted)
        elif share[0] > fewest and len(cells) == 2 and region.rule is Rule.SUM:
            other = known.rest(region).low - LOWEST[wanted]
            values |= dict.fromkeys(cells, wanted | between(other, other))
    return narrowing(known, values, room)


def _room(known: Knowledge, wanted: int) -> Room:
    found, singles = claims(known, wanted)
    sure = []
    takers: dict[RuledRegion | int, list[int]] = defaultdict(list)
    for cell in singles:
        if known.values[cell] == wanted:
            sure.append(cell)
        elif known.values[cell] & wanted:
            region = known.region_of[cell]
            takers[region if region and region.rule is Rule.EQUALS else cell].append(cell)
    left = known.halves[LOWEST[wanted]] - len(sure)
    blocks = [cells for cells in takers.values() if len(cells) <= left]
    return Room(wanted, sure, left, blocks, len(blocks) < len(takers), found)


def _shares(amounts: list[Sequence[int]], total: int) -> list[list[int]]:
    """Of the amounts that each taker could have, those that the others can bring up to the total."""
    shares = []
    for index, own in enumerate(amounts):
        reached = 1  # A bit for each total that the others can take.
        for other in amounts[:index] + amounts[index + 1 :]:
            reached = union([reached << amount for amount in other])
        shares.append([amount for amount in own if amount <= total and reached >> (total - amount) & 1])
    return shares
