"""Arguments from counting the halves in the tray against the cells that want them."""

from pips.reasoning.bits import ANY_VALUE, EVEN, IS_SINGLE, ODD, VALUES
from pips.reasoning.knowledge import Finding, Knowledge, narrowing
from pips.reasoning.techniques.supply import Claim, cell_groups, claims
from pips.reasoning.voice import Voice, agree, listed, number, several, value_phrase


def spoken_for(known: Knowledge, wanted: int) -> Finding | None:
    """If some cells and regions need every half of certain values, no other cell has one."""
    supply = _supply(known, wanted)
    found, singles = claims(known, wanted)
    sure = [cell for cell in singles if not known.values[cell] & ~wanted]
    demand = len(sure) + sum(claim.fewest for claim in found)
    if demand < supply:
        return None
    others = [cell for cell in singles if known.values[cell] & ~wanted]
    for claim in found:
        loose = [cell for cell in claim.cells if known.values[cell] & ~wanted]
        if len(claim.cells) - len(loose) == claim.fewest:
            others += loose

    def tell(say: Voice) -> str:
        has = f"the tray has {'only ' if supply else ''}{_halves(supply, wanted)} left"
        if not demand:
            return f"{has}, so no open cell can be {value_phrase(wanted)}."
        needy = [claim for claim in found if claim.fewest]
        if demand > supply:
            return f"{has}, and {number(demand)} {agree(demand, 'is', 'are')} needed: {_shares(say, sure, needy)}."
        if not needy:
            owners = cell_groups(say, sure)
            them = {1: "it", 2: "both"}.get(supply, "them all")
            taken = f"{listed(owners)} {agree(len(owners), 'needs', 'need')} {them}"
        else:
            them = {1: "it is", 2: "both are"}.get(supply, "all are")
            taken = f"{them} spoken for: {_shares(say, sure, needy)}"
        return f"{has}, and {taken}. So no other cell can be {value_phrase(wanted)}."

    if demand > supply:
        return Finding(tell, absurd=True)
    return narrowing(known, dict.fromkeys(others, ANY_VALUE & ~wanted), tell)


def nowhere_else(known: Knowledge, wanted: int) -> Finding | None:
    """Every half goes somewhere. If there is only just room for those of some value, they fill it."""
    supply = _supply(known, wanted)
    found, singles = claims(known, wanted)
    able = [cell for cell in singles if known.values[cell] & wanted]
    room = len(able) + sum(claim.most for claim in found)
    if room > supply:
        return None

    def tell(say: Voice) -> str:
        has = f"the tray still has {_halves(supply, wanted)}"
        roomy = [claim for claim in found if claim.most]
        if not room:
            return f"{has}, and no open cell can be {value_phrase(wanted)}."
        if roomy:
            limits = [f"{number(claim.most)} in {say.region(claim.area)}" for claim in roomy]
            places = listed(
                [*limits, *([f"one {agree(len(able), 'on', 'each on')} {say.cells(able)}"] if able else [])]
            )
            fit = f"there is room for only {number(room)}: {places}"
        else:
            fit = f"only {say.cells(able)} can take {agree(supply, 'it', 'one')}"
        return f"{has}, and {fit}." + ("" if room < supply else f" So {say.outcome()}.")

    if room < supply:
        return Finding(tell, absurd=True)
    return narrowing(known, dict.fromkeys(able, wanted), tell)


def _supply(known: Knowledge, wanted: int) -> int:
    return sum(known.halves[value] for value in VALUES[wanted])


def _halves(count: int, wanted: int) -> str:
    """`three 6s`, `two odd halves`, `four halves that are 5 or 6`."""
    if IS_SINGLE[wanted] or wanted in (ODD, EVEN):
        return several(count, value_phrase(wanted) + ("" if IS_SINGLE[wanted] else " half"))
    return f"{several(count, 'half')} of {value_phrase(wanted)}"


def _shares(say: Voice, sure: list[int], needy: list[Claim]) -> str:
    """`two for r1c1 and r1c2, and one for region B to make 11`."""
    parts = [f"{number(len(sure))} for {listed(cell_groups(say, sure))}"] if sure else []
    for claim in needy:
        area = claim.area
        purpose = f"make {say.goal(area)}" if area.adds_up else "be all different"
        parts.append(f"{number(claim.fewest)} for {say.region(area)} to {purpose}")
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])}, and {parts[-1]}"
