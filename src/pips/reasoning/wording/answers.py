"""Words for how things stand with the cell, domino or region that a player asks about."""

from typing import Literal

from pips.reasoning.core.arguments import Kind
from pips.reasoning.core.bitsets import ANY_VALUE, kinds_of, union
from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.core.numbering import Move
from pips.reasoning.topics import Topic
from pips.reasoning.wording.phrases import agree, number, several, value_phrase
from pips.reasoning.wording.pointing import around
from pips.reasoning.wording.writer import Writer
from pips.wording import listed

Learnt = Literal["value", "partner", "values"]
"""What can be worked out short of a domino: a cell's number, its partner, or a few numbers to choose from."""

_MOST_NAMED = 4
_MOST_PLACES = 2
_OF_A_CELL = {
    "value": "the number on {} can be worked out now",
    "partner": "which neighbour {} pairs with can be worked out now",
    "values": "{} can be narrowed to a few numbers now",
}
_OF_A_REGION = {
    "value": "a number in {} can be worked out now",
    "partner": "where one domino lies in {} can be worked out now",
    "values": "the numbers in {} can be narrowed down now",
}


def done(topic: Topic) -> str:
    return f"{topic.ref} is already {'placed' if topic.domino else 'covered'}, and can stay as it is."


def ready(topic: Topic, kind: Kind) -> str:
    """For a hint whose move answers the question, by a last step of this kind."""
    if kind == "search":
        return f"{_every_solution(topic)}, though no short argument shows it."
    if topic.domino:
        return f"{topic.ref} can be placed now."
    return f"a domino can be placed {_at(topic)} now."


def partly(known: Knowledge, topic: Topic, learnt: Learnt, waits_for: list[Move]) -> str:
    now = (_OF_A_CELL if topic.region is None else _OF_A_REGION)[learnt].format(topic.ref)
    if waits_for:
        return f"{now}. {_waits(known, topic, waits_for)}"
    return f"{now}, but not yet which domino goes there."


def waiting(known: Knowledge, topic: Topic, fitting: list[Move], waits_for: list[Move]) -> str:
    return f"{_at_a_glance(known, topic, fitting)}. {_waits(known, topic, waits_for)}"


def out_of_reach(known: Knowledge, topic: Topic, fitting: list[Move], *, agreed: bool | None) -> str:
    """For what plain deduction does not settle. `agreed` is None if the solver could not tell."""
    if agreed is None:
        outlook = "no short argument settles it yet"
    elif agreed:
        outlook = f"{_every_solution(topic)}, but no short argument shows it until more are laid"
    else:
        outlook = "the puzzle has several solutions, which differ on this, so it depends on what you choose"
    return f"{_at_a_glance(known, topic, fitting)}. {outlook}."


def _at(topic: Topic) -> str:
    return f"{'on' if topic.region is None else 'in'} {topic.ref}"


def _every_solution(topic: Topic) -> str:
    if topic.domino:
        return f"every solution has {topic.ref} in the same place"
    shared = "the same domino" if topic.region is None else "one domino in common"
    return f"every solution has {shared} {_at(topic)}"


def _waits(known: Knowledge, topic: Topic, waits_for: list[Move]) -> str:
    """`its domino follows from two others, at region A and r2c3.`"""
    say, count = Writer(known, Finding(None)), len(waits_for)
    subject = "its place" if topic.domino else "its domino" if topic.region is None else "its first domino"
    others = f"{number(count)} {agree(count, 'other', 'others')}"
    if topic.domino:
        others = several(count, "other domino")
    places = list(dict.fromkeys(around(say, move[0]) for move in waits_for))
    where = (
        f"at {listed(places)}"
        if len(places) <= _MOST_PLACES
        else f"the last at {around(say, waits_for[-1][0])}"
    )
    return f"{subject} follows from {others}, {where}."


def _at_a_glance(known: Knowledge, topic: Topic, fitting: list[Move]) -> str:
    say = Writer(known, Finding(None))
    if topic.domino:
        spots = sorted({(min(first, second), max(first, second)) for first, second, _ in fitting})
        if len(spots) > _MOST_NAMED:
            return f"{topic.ref} still fits in {several(len(spots), 'place')}"
        return f"{topic.ref} fits only at {listed((say.pair(*spot) for spot in spots), 'or')}"
    kinds = kinds_of(union(way for _, _, way in fitting))
    count = kinds.bit_count()
    dominoes = f"only {say.dominoes(kinds)}" if count <= _MOST_NAMED else several(count, "domino")
    values = known.values[known.board.number[topic.cells[0]]] if topic.region is None else ANY_VALUE
    shows = f", which must be {value_phrase(values)}" * (values != ANY_VALUE)
    return f"so far {dominoes} {agree(count, 'fits', 'fit')} {_at(topic)}{shows}"
