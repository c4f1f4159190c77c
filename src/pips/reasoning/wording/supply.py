"""Words for the halves that regions are sure to need."""

from collections import defaultdict
from collections.abc import Sequence

from pips.reasoning.core.bitsets import ANY_VALUE, HIGHEST, LOWEST, VALUES, between, union
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques.supply import Claim, claims
from pips.reasoning.wording.phrases import halves_phrase, joined, number
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


def set_aside(say: Writer, apart_from: RuledRegion | None, values: Sequence[int]) -> str:
    """Who has first call on these values: `once r1c1 takes a 6 and region B two 5s, `; or nothing."""
    takes: dict[str, list[str]] = defaultdict(list)
    known = say.known
    for value in values:
        if cells := [cell for cell in known.open if known.values[cell] == 1 << value]:
            takes[listed(say.groups(cells))].append(halves_phrase(len(cells), value))
        for claim in claims(known, 1 << value)[0]:
            if claim.fewest and claim.region is not apart_from:
                takes[claimant(say, claim)].append(halves_phrase(claim.fewest, value))
    clauses = [
        f"{who} {'' if index else 'take ' if ' and ' in who else 'takes '}{listed(what)}"
        for index, (who, what) in enumerate(takes.items())
    ]
    plain = not any(" and " in clause for clause in clauses)
    return f"once {listed(clauses) if plain else joined(clauses)}, " if clauses else ""


def claimant(say: Writer, claim: Claim) -> str:
    """A region with the rule that gives it a claim: `region B's 11`."""
    if claim.region.adds_up:
        return say.with_badge(claim.region)
    return f"{say.about(claim.region)} ({different_values(say, claim)})"


def different_values(say: Writer, claim: Claim) -> str:
    """What an unequal region needs: `three different values out of 0 to 4`."""
    offered = union(say.known.values[cell] for cell in claim.cells)
    low, high = LOWEST[offered], HIGHEST[offered]
    a_run = offered == between(low, high) and offered.bit_count() > 3
    choice = f"{low} to {high}" if a_run else listed(VALUES[offered], "or")
    return f"{number(len(claim.cells))} different values" + f" out of {choice}" * (offered != ANY_VALUE)
