"""Proofs of facts that fall short of a placement, such as "this region is all 0s"."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pips.reasoning.core.arguments import Inference, Proof, findings, replayed
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.engine.shortest import EVERY_TECHNIQUE
from pips.reasoning.engine.trimming import needed, said_once
from pips.reasoning.wording.registry import words_in
from pips.search.deadline import Deadline

Fact = Callable[[Knowledge], bool]
"""Whether some knowledge includes the fact."""

# A domino whose proof takes more words than this is far off.
_FAR = 60
# A fact's words are multiplied by one of these, so a better fact is worth a longer argument.
_SETTLES_A_VALUE, _JOINS_A_PAIR, _LEAVES_TWO_VALUES = 1, 8, 4


class Staged(NamedTuple):
    """The proof of a placement, whose first `fact_steps` inferences prove a fact worth stopping at."""

    proof: Proof
    fact_steps: int = 0


def short_of_placing(known: Knowledge, deadline: Deadline) -> list[Inference]:
    """All that can be deduced without placing a domino. What needs fewest steps before it comes first."""
    trail: list[Inference] = []
    while True:
        deadline.left()
        found = (each for technique in EVERY_TECHNIQUE for each in findings(technique, known))
        if not (layer := replayed(known, [each.argument for each in found if not each.finding.place])):
            return trail
        trail += layer
        known = layer[-1].after()


def proof_of(fact: Fact, trail: Sequence[Inference], deadline: Deadline) -> Proof:
    """Those inferences of a trail that a fact needs. It is empty if the fact needs none, or never follows."""
    count = next((index + 1 for index, each in enumerate(trail) if fact(each.after())), 0)
    if not count:
        return []

    def enough(start: int, kept: list[int]) -> bool:
        known = trail[start].before
        again = replayed(known, [trail[index].argument for index in kept])
        return fact(again[-1].after() if again else known)

    indices = sorted(needed(count, enough, deadline))
    proof = replayed(trail[0].before, [trail[index].argument for index in indices])
    shorter = said_once(proof)
    return shorter if shorter and fact(shorter[-1].after()) else proof


def with_first_fact(proof: Proof, deadline: Deadline) -> Staged:
    """If the domino is far off, bring to the front the fact on the way that gives most for fewest words."""
    if words_in(proof) <= _FAR:
        return Staged(proof)
    leads = []
    for index, inference in enumerate(proof[:-1]):
        if worth := _worth(inference):
            weight, fact = worth
            if lead := proof_of(fact, proof[: index + 1], deadline):
                leads.append((weight * words_in(lead), lead))
    return leading_with(min(leads, key=lambda each: each[0])[1], proof) if leads else Staged(proof)


def leading_with(lead: Proof, proof: Proof) -> Staged:
    """A placement's proof with the proof of a fact put first. Steps that it makes needless drop out."""
    if lead:
        rest = replayed(lead[-1].after(), [each.argument for each in proof])
        if [each.finding.place for each in rest if each.finding.place] == [proof[-1].finding.place]:
            return Staged(lead + rest, len(lead))
    return Staged(proof)


def opened_with(opening: Inference, staged: Staged) -> Staged:
    """The same proof with its `way_in` first, so that the reasons start where the idea does."""
    proof, fact_steps = staged
    if opening.argument == proof[0].argument:
        return staged
    lead = replayed(opening.before, [opening.argument, *(each.argument for each in proof[:fact_steps])])
    moved = leading_with(lead, proof)
    if not moved.fact_steps or (fact_steps and lead[-1].argument != proof[fact_steps - 1].argument):
        return staged
    return moved if fact_steps else Staged(moved.proof)


def way_in(proof: Proof) -> Inference:
    """The hardest step that a player can see on the board as it stands, with no other step taken first."""
    start, openings = proof[0].before, [proof[0]]
    for inference in proof[1:]:
        if inference.technique.kind == "deduction" and _holds_alone(inference, start):
            openings += replayed(start, [inference.argument])
    return max(openings, key=lambda inference: inference.technique.effort)


def is_paired(known: Knowledge, cell: int) -> bool:
    """Whether a cell and one neighbour have only each other to pair with."""
    partners = known.partners
    return len(partners[cell]) == 1 and all(len(partners[other]) == 1 for other in partners[cell])


def _holds_alone(inference: Inference, start: Knowledge) -> bool:
    then, now = inference.finding, inference.argument.tried_on(start)
    if now is None or (now.place, now.joins, now.walls) != (then.place, then.joins, then.walls):
        return False
    if now.contradiction or then.contradiction:
        return now.contradiction == then.contradiction
    known, before = start.after(now), inference.before
    return not any(known.values[cell] & before.values[cell] & ~shown for cell, shown in then.values.items())


def _worth(inference: Inference) -> tuple[int, Fact] | None:
    """What a step gives that a player could pencil in, with its weight."""
    after, found = inference.after().values, inference.finding

    def down_to(most: int) -> Fact | None:
        cells = [cell for cell in found.values if after[cell].bit_count() <= most]
        return (lambda known: all(known.values[cell] == after[cell] for cell in cells)) if cells else None

    if fact := down_to(1):
        return _SETTLES_A_VALUE, fact
    # That a cell with one neighbour pairs with it is no news to a player.
    if found.joins and inference.technique.name != "only-neighbour":
        return _JOINS_A_PAIR, lambda known: all(is_paired(known, cell) for cell, _ in found.joins)
    return (_LEAVES_TWO_VALUES, fact) if (fact := down_to(2)) else None
