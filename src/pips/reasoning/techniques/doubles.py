"""Arguments from the dominoes inside equal regions, which are doubles, and those that bridge two of them."""

from typing import NamedTuple

from pips.reasoning.core.bitsets import DOUBLES, first_values
from pips.reasoning.core.knowledge import Finding, Knowledge, Pair, narrowing
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques.equal import equal_regions


class DoubleInside(NamedTuple):
    """The cell is on one of these doubles, inside its equal region."""

    cell: int
    region: RuledRegion
    doubles: int


class OneDouble(NamedTuple):
    """The cell is on its region's double. `inside` is given if that also narrows the region's value."""

    cell: int
    region: RuledRegion
    inside: DoubleInside | None


def double_inside(known: Knowledge, cell: int) -> Finding | None:
    """A domino wholly inside an equal region is a double. So if a cell can pair only within its equal
    region, the region shows the value of one of the doubles left.
    """
    region = _enclosing(known, cell)
    if region is None:
        return None
    doubles = known.suited(cell) & DOUBLES
    if not doubles or first_values(doubles) == known.values[cell]:
        return None
    values = dict.fromkeys(region.cells, first_values(doubles))
    finding = narrowing(known, values, DoubleInside(cell, region, doubles))
    return None if finding and finding.contradiction else finding


def one_double(known: Knowledge, cell: int) -> Finding | None:
    """If a cell can pair only within its equal region, the double of the region's value lies there. A double
    that reached in from outside would be that same double, so none does unless the tray has two.
    """
    region = _enclosing(known, cell)
    if region is None:
        return None
    lone_doubles = known.without_twin() & DOUBLES
    bans = {
        (inner, outer): ways & lone_doubles
        for inner in region.cells
        for outer, ways in known.options(inner).items()
        if ways & lone_doubles and outer not in region.cells
    }
    if not bans:
        return None
    if inside := double_inside(known, cell):
        return Finding(OneDouble(cell, region, inside.facts), inside.values, bans)
    return Finding(OneDouble(cell, region, None), bans=bans)


def twins(known: Knowledge, pairs: tuple[Pair, ...]) -> Finding | None:
    """Two dominoes that bridge the same two equal regions, or lie inside the same one, would be identical.
    So if the tray has no two alike, no domino lies where it would force a second such domino.
    """
    if max(known.copies.values(), default=0) > 1:
        return None
    forced = {pair: cell for pair in pairs if (cell := _forced_twin(known, pair)) is not None}
    return Finding(forced, walls=tuple(forced)) if forced else None


def equal_pairs(known: Knowledge) -> list[tuple[Pair]]:
    """Each pair, from either end, whose cells both lie in equal regions."""
    cells = [cell for region in equal_regions(known) for cell in region.cells]
    return [((cell, other),) for cell in cells for other in known.partners[cell] if other in cells]


def _enclosing(known: Knowledge, cell: int) -> RuledRegion | None:
    """The cell's region, if the cell is open and can pair only within it."""
    region, partners = known.region_of[cell], known.partners[cell]
    return region if region and partners and partners.keys() <= region.members else None


def _forced_twin(known: Knowledge, pair: Pair) -> int | None:
    """A cell that a domino on this pair would leave with only the same two regions to join."""
    near, far = known.region_of[pair[0]], known.region_of[pair[1]]
    if near and far and pair[1] in known.partners[pair[0]]:
        for cell in near.cells:
            left = [other for other in known.partners[cell] if other not in pair]
            if cell not in pair and left and all(known.region_of[other] is far for other in left):
                return cell
    return None
