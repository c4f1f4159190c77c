"""The second strength of a hint: the idea behind a step, stopping short of its conclusion.

An idea is made from the step's own facts. It is given only for a step that needs no other before it, so what
it says is true of the board as the player sees it. tests/reasoning/idea_claims.py checks each claim.
"""

from collections.abc import Callable, Iterable

from pips.puzzle import Rule
from pips.reasoning.core.arguments import Inference
from pips.reasoning.core.bitsets import ANY_VALUE, DOUBLES, IS_SINGLE, VALUES, kinds_of
from pips.reasoning.core.knowledge import Pair
from pips.reasoning.core.numbering import RuledRegion
from pips.reasoning.techniques.cases import Cases
from pips.reasoning.techniques.counting import SpokenFor
from pips.reasoning.techniques.equal import EnoughHalves, dominoes_left, with_enough
from pips.reasoning.techniques.fitting import NoPartner, Reserved
from pips.reasoning.techniques.joint import Joint
from pips.reasoning.techniques.places import Places
from pips.reasoning.techniques.room import Room
from pips.reasoning.techniques.sums import MakeUps, TightSum, sums_from
from pips.reasoning.techniques.supply import claims, fewest_set_aside
from pips.reasoning.techniques.total import Total, TotalMakeUps
from pips.reasoning.wording.phrases import agree, number, plurals, several
from pips.reasoning.wording.pointing import halves_named, places_for
from pips.reasoning.wording.registry import Words, written
from pips.reasoning.wording.sums import need_of
from pips.reasoning.wording.writer import Writer
from pips.wording import listed

_MOST_NAMED = 3


def idea_of(inference: Inference) -> Writer:
    """The idea's words, with all that they point at."""
    say = Writer(inference.before, inference.finding)
    if words := IDEAS.get(inference.technique.name):
        say.markup = words(say, inference.finding.facts)
    else:
        say.markup = f"see what you can tell from {listed(places_for(say, inference))}."
    if not say.named_cells:
        # An idea about the tray names no cell, so light those that its step counts on.
        say.named_cells |= written(inference).named_cells
    return say


def _only(say: Writer, ways: int) -> str:
    """`only two dominoes`. Copies of a domino count as one kind."""
    kinds = kinds_of(ways).bit_count()
    if dominoes_left(say.known, ways) > kinds:
        return f"only {several(kinds, 'kind')} of domino"
    return f"only {several(kinds, 'domino')}"


def _only_fit(say: Writer, cell: int) -> str:
    known, name = say.known, say.cell(cell)
    others, region = list(known.partners[cell]), known.region_of[cell]
    if not known.options(cell):
        return f"none of the dominoes left can cover {name}."
    only = _only(say, known.covers(cell))
    if len(known.open) == 2:
        task = "there is one place for it" if known.tray & DOUBLES else "see which way round it goes"
        return f"one domino is left, {'and' if known.tray & DOUBLES else 'so'} {task}."
    if region and region.rule is not Rule.UNEQUAL and {known.region_of[each] for each in others} == {region}:
        need = "be a double" if region.rule is Rule.EQUALS else "suit its total"
        return f"the domino on {name} lies wholly inside {say.region(region)}, so it must {need}."
    if kinds_of(known.suited(cell)).bit_count() == 1 and known.values[cell] != ANY_VALUE:
        half = (
            f"the number that {name} needs"
            if IS_SINGLE[known.values[cell]]
            else f"a number that suits {name}"
        )
        return f"{only} has {half}."
    if len(others) == 1:
        return f"{name} has just one neighbour to pair with, and {only} suits both."
    return f"try {name} with each of its neighbours: {only} suits any of them."


def _only_neighbour(say: Writer, cell: int) -> str:
    return f"{say.cell(cell)} has {'just one' if say.known.partners[cell] else 'no'} neighbour to pair with."


def _corridor(say: Writer, run: list[Pair]) -> str:
    more = several(len(run) - 1, "more pair")
    return f"{say.cell(run[0][0])} has just one neighbour to pair with, and that fixes {more}."


def _enough_halves(say: Writer, facts: EnoughHalves) -> str:
    regions, size, values, enough = facts
    sizes = {len(region.cells) for region in regions}
    verb = f"{agree(len(regions), 'needs', 'each need')}{' at least' * (len(sizes) > 1)}"
    need = f"{listed(map(say.about, regions))} {verb} {number(size)} equal halves"
    plenty = with_enough(say.known.halves, size, ANY_VALUE)
    if taken := VALUES[plenty & values & ~enough]:
        return f"{need}. Count what the tray can spare{_once(say, taken, None)}."
    count = plenty.bit_count()
    few = f"{'only ' * (0 < count <= _MOST_NAMED)}{several(count, 'number') if count else 'no number'}"
    return f"{need}, and {few} {'appear' if count > 1 else 'appears'} that often in the tray."


def _once(say: Writer, values: Iterable[int], apart_from: RuledRegion | None) -> str:
    """` once region A and r1c1 have what they need`, of those with first call on some values; or nothing."""
    known, names = say.known, []
    for value in values:
        names += say.groups(cell for cell in known.open if known.values[cell] == 1 << value)
        wanting = [claim.region for claim in claims(known, 1 << value)[0] if claim.fewest]
        names += [say.region(region) for region in wanting if region is not apart_from]
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_NAMED:
        return " once the other regions have what they need"
    return f" once {listed(names)} {agree(len(names), 'has what it needs', 'have what they need')}" * bool(
        names
    )


def _need(say: Writer, region: RuledRegion) -> str:
    return need_of(say, region, noted=False)


def _tight_sum(say: Writer, facts: TightSum) -> str:
    _, _, low, high = say.known.rest(facts.region)
    end = "small" if facts.most - low <= high - facts.least else "big"
    return f"{_need(say, facts.region)}. How {end} can any one of them be?"


def _make_ups(say: Writer, facts: MakeUps) -> str:
    region, values, free, _ = facts
    _, _, low, high = say.known.rest(region)
    _, taken = fewest_set_aside(say.known, free, lambda halves: sums_from(halves, values, low, high))
    return f"{_need(say, region)}. Which halves in the tray can make that{_once(say, taken, region)}?"


def _count(say: Writer, values: int) -> str:
    supply = sum(say.known.halves[value] for value in VALUES[values])
    return f"count {halves_named(say, values)}: the tray has {number(supply) if supply else 'none'}"


def _spoken_for(say: Writer, facts: SpokenFor) -> str:
    wanted, supply, demand, sure, wanting = facts
    names = [*say.groups(sure), *(say.region(claim.region) for claim in wanting)]
    still = "still " * (demand > supply)
    who = (
        f"{listed(names)} {still}{agree(len(names), 'needs', 'need')}"
        if len(names) <= _MOST_NAMED
        else f"the board {still}needs"
    )
    together = " between them" * (1 < len(names) <= _MOST_NAMED)
    share = number(demand) + together if demand > supply else {1: "it", 2: "both"}.get(supply, "them all")
    return f"{_count(say, wanted)}, and {who} {share}."


def _nowhere_else(say: Writer, room: Room) -> str:
    supply = room.left + len(room.sure)
    return f"{_count(say, room.wanted)}. Where is there room for {agree(supply, 'it', 'them')}?"


def _total(say: Writer, facts: Total | TotalMakeUps) -> str:
    account = facts.account
    if not account.for_sums:
        return f"the tray holds {account.tray} pips. How can the open cells share them out?"
    return f"the tray holds {account.tray} pips. Take away what the sums need, and see what is left."


def _other_half(say: Writer, cell: int) -> str:
    only = _only(say, say.known.covers(cell))
    whose = "it and its partner" if len(say.known.options(cell)) == 1 else "it"
    return f"{only} can cover {say.cell(cell)}. Which numbers does that leave for {whose}?"


def _no_partner(say: Writer, facts: NoPartner) -> str:
    half = f"a {listed(VALUES[facts.values], 'or')} on {say.cells(facts.cells, 'or')}"
    return f"{half} would bring the rest of its domino. Could any neighbour take that?"


def _reserved(say: Writer, facts: Reserved) -> str:
    cover = f"{_only(say, facts.kinds)} can cover {say.cells(facts.cells, 'or')}"
    if say.finding.contradiction:
        return f"{cover}, and those cells need one each."
    return f"{cover}, so {agree(facts.kinds.bit_count(), 'it is', 'they are')} not free to go anywhere else."


def _fits_in(say: Writer, kind: int, moves: int) -> str:
    """A domino that fits both ways round on two cells has two ways."""
    room = f"can be laid in only {several(moves, 'way')}" if moves else "fits nowhere"
    return f"every domino must be used, and {say.dominoes(kind)} {room}"


def _pinned(say: Writer, places: Places) -> str:
    return f"{_fits_in(say, places.kind, len(places.moves))}. Which cell do they share?"


def _either_place(say: Writer, cases: Cases) -> str:
    return f"{_fits_in(say, cases.subject, len(cases.moves))}. What do they have in common?"


def _either_way(say: Writer, cases: Cases) -> str:
    moves = several(len(cases.moves), "move")
    return f"only {moves} can cover {say.cell(cases.subject)}. What do they have in common?"


def _joint(say: Writer, joint: Joint) -> str:
    return f"which dominoes can cover {say.cells(joint.cells)} together, and suit {say.region(joint.region)}?"


def _wholly_inside(ending: str) -> Callable[..., str]:
    return lambda say, facts: (
        f"the domino on {say.cell(facts.cell)} lies wholly inside {say.region(facts.region)}, {ending}"
    )


IDEAS: dict[str, Words] = {
    "broken-rule": lambda say, region: f"the rule of {say.region(region)} can no longer be met.",
    "only-fit": _only_fit,
    "only-neighbour": _only_neighbour,
    "corridor": _corridor,
    "narrow-neck": lambda say, pair: (
        f"{say.pair(*pair)} is the only link between two areas. Count the cells on each side."
    ),
    "cut-off": lambda say, pair: (
        f"a domino across {say.pair(*pair)} would leave cells that can't all pair up."
    ),
    "untileable": lambda *_: "the open cells can't all pair up.",
    "enough-halves": _enough_halves,
    "one-count": lambda say, facts: (
        f"which numbers have enough halves to fill {listed(map(say.region, facts.regions))} at the same time?"
    ),
    "usable-halves": lambda say, facts: (
        f"count the halves for {say.region(facts.region)}, leaving out any whose domino has nowhere to end."
    ),
    "double-inside": _wholly_inside("so it must be a double."),
    "one-double": _wholly_inside("so it must be a double. Could another double reach in?"),
    "twins": lambda say, forced: (
        f"the tray has no two dominoes alike. What would one across "
        f"{listed((say.pair(*pair) for pair in forced), 'or')} force beside it?"
    ),
    "tight-sum": _tight_sum,
    "make-ups": _make_ups,
    "inside-sum": lambda say, facts: (
        f"{_need(say, facts.region)}. What must a domino on {say.pair(*facts.pair)} total?"
    ),
    "third-half": lambda say, facts: (
        f"{_need(say, facts.region)}, and one domino covers two of them. Which totals do the dominoes have?"
    ),
    "none-left": lambda _, left: f"the tray has no {plurals(ANY_VALUE & ~left)} left.",
    "spoken-for": _spoken_for,
    "odd-halves": _spoken_for,
    "highs-and-lows": _spoken_for,
    "nowhere-else": _nowhere_else,
    "total": _total,
    "total-make-ups": _total,
    "only-partner": lambda say, pair: (
        f"the dominoes left can join {say.cell(pair[0])} to only one of its neighbours."
    ),
    "no-fit": lambda say, pair: f"none of the dominoes left suits both cells of {say.pair(*pair)}.",
    "other-half": _other_half,
    "no-partner": _no_partner,
    "reserved": _reserved,
    "reserved-group": _reserved,
    "last-home": lambda say, places: f"{_fits_in(say, places.kind, len(places.moves))}.",
    "pinned-domino": _pinned,
    "either-place": _either_place,
    "either-way": _either_way,
    "joint-fit": _joint,
    "joint-halves": _joint,
    "what-if": lambda say, facts: (
        f"try the possibilities at {say.cell(facts.guess.cell)} in turn, and follow each until one fails."
    ),
    "choice": lambda say, found: (
        f"every move that fits at {say.cell(found.cell)} works, so you are free to choose."
    ),
    "search": lambda say, found: (
        f"no short argument was found here, so this takes trial and error at {say.cell(found.cell)}."
    ),
}
