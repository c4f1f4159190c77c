"""Arguments from what a few cases have in common. Unlike a what-if, they rule out none of the cases."""

from typing import NamedTuple

from pips.reasoning.core.bitsets import union
from pips.reasoning.core.knowledge import Finding, Knowledge, narrowing
from pips.reasoning.core.numbering import Move, RuledRegion
from pips.reasoning.techniques.places import places_of

_MOST_CASES = 3


class Cases(NamedTuple):
    """All the moves for one cell or one kind of domino, and the regions that every one of them reaches."""

    subject: int
    moves: list[Move]
    regions: list[RuledRegion]


def either_way(known: Knowledge, cell: int) -> Finding | None:
    """If only two or three moves can cover a cell, try each and see what it leaves for a region that they
    all reach. A value that none of them leaves for a cell of that region is ruled out.
    """
    options = known.options(cell)
    if len(options) < 2 or sum(map(int.bit_count, options.values())) > _MOST_CASES:
        return None
    return _in_every_case(known, cell, known.moves(cell))


def either_place(known: Knowledge, kind: int) -> Finding | None:
    """If a domino has only two or three places, try each and see what it leaves for a region that they all
    reach. A value that none of them leaves for a cell of that region is ruled out.
    """
    moves = places_of(known, kind)
    if known.copies.get(kind) != 1 or not 1 < len(moves) <= _MOST_CASES:
        return None
    return _in_every_case(known, kind, moves)


def _in_every_case(known: Knowledge, subject: int, moves: list[Move]) -> Finding | None:
    reached = set.intersection(*({known.region_of[cell] for cell in move[:2]} for move in moves))
    regions = [region for region in known.regions if region in reached and len(region.cells) > 1]
    if not regions:
        return None
    outcomes = [known.after(Finding(None, place=move)).values for move in moves]
    values = {cell: union(each[cell] for each in outcomes) for region in regions for cell in region.cells}
    return narrowing(known, values, Cases(subject, moves, regions))
