"""Words for the argument that every half must go somewhere."""

from pips.puzzle import Rule
from pips.reasoning.core.bitsets import LOWEST
from pips.reasoning.techniques.room import Room
from pips.reasoning.techniques.supply import Claim
from pips.reasoning.wording.phrases import agree, number, several
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.supply import claimant, different_values
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


@wording("nowhere-else")
def nowhere_else(say: Writer, room: Room) -> str:
    known = say.known
    say.light_halves(room.wanted)
    say.quoted.update(known.open)
    has = f"the tray has {several(room.left + len(room.sure), str(LOWEST[room.wanted]))}"
    they = agree(room.left, "it", "they")
    if room.sure:
        has += f", {number(len(room.sure))} for {listed(say.groups(room.sure))}"
        they = agree(room.left, "the other", f"the other {number(room.left)}")
    larger = f" of more than {number(room.left)} cells" if any(cells[1:] for cells in room.blocks) else ""
    barred = [f"fill an equal region{larger}"] if room.too_large else []
    shut = [
        claimant(say, claim)
        for claim in room.claims
        if not claim.most and any(known.values[cell] & room.wanted for cell in claim.cells)
    ]
    barred += [f"help {listed(shut, 'or')}"] if shut else []
    opening = f"{has}. {they} " + (f"can't {listed(barred, 'or')}, and " if barred else "")
    if not (places := _places(say, room)):
        return f"{opening}can go nowhere{' else' if barred or room.sure else ''}."
    ending = "which doesn't add up" if say.finding.contradiction else f"so {say.outcome()}"
    return f"{opening}can go only {listed(places, 'or')}, {ending}."


def _places(say: Writer, room: Room) -> list[str]:
    singles = [cells[0] for cells in room.blocks if len(cells) == 1]
    places = [f"on {say.cells(singles, 'or')}"] if singles else []
    regions = [cells for cells in room.blocks if len(cells) > 1]
    for size in sorted(set(map(len, regions))):
        names = say.groups(cell for cells in regions if len(cells) == size for cell in cells)
        places.append(f"in {listed(names, 'or')} ({number(size)} or none{' each' if names[1:] else ''})")
    return places + [f"in {_with_share(say, claim)}" for claim in room.claims if claim.most]


def _with_share(say: Writer, claim: Claim) -> str:
    """`region B's 11 (at most one)`, `region C (<7, so at most three)`."""
    region, _, fewest, most = claim
    if fewest == most:
        share = f"exactly {number(most)}"
    else:
        share = f"{number(fewest)} to {number(most)}" if fewest else f"at most {number(most)}"
    if region.rule is Rule.SUM:
        return f"{say.with_badge(region)} ({share})"
    rule = region.badge if region.adds_up else different_values(say, claim) if fewest else "all different"
    return f"{say.about(region)} ({rule}, so {share})"
