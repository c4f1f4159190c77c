"""Words for the arguments from what a few cases have in common."""

from pips.puzzle import Rule
from pips.reasoning.techniques.cases import Cases
from pips.reasoning.techniques.places import Places
from pips.reasoning.wording.covering import all_to_see
from pips.reasoning.wording.places import can_go_only_at
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


@wording("either-way")
def either_way(say: Writer, cases: Cases) -> str:
    moves = listed((say.move(move, "at") for move in cases.moves), "or")
    return f"{all_to_see(say, cases.subject)}. That leaves {moves}, and {_in_every_case(say, cases)}."


@wording("either-place")
def either_place(say: Writer, cases: Cases) -> str:
    opening = can_go_only_at(say, Places(cases.subject, cases.moves))
    return f"{opening} {listed(map(say.spot, cases.moves), 'or')}, and {_in_every_case(say, cases)}."


def _in_every_case(say: Writer, cases: Cases) -> str:
    outcome = f"{'either way' if len(cases.moves) == 2 else 'in each case'} {say.outcome()}"
    rules = [
        say.region(region)
        for region in cases.regions
        if region.rule is not Rule.EQUALS and not say.finding.values.keys().isdisjoint(region.cells)
    ]
    return f"{outcome} for {listed(rules)}" if rules else outcome
