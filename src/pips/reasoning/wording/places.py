"""Words for the arguments from the places where one domino can go."""

from pips.reasoning.core.bitsets import WITH_FIRST, WITH_SECOND, dominoes_of
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.techniques.places import Places
from pips.reasoning.wording.phrases import number, value_phrase
from pips.reasoning.wording.registry import wording
from pips.reasoning.wording.writer import Writer
from pips.wording import listed

_MOST_NAMED = 8


def _last_home_question(say: Writer, places: Places) -> str:
    return last_home(say, places) if say.finding.contradiction else f"{_needs(say, places)}. Where can it go?"


@wording("last-home", question=_last_home_question)
def last_home(say: Writer, places: Places) -> str:
    moves = places.moves
    if not moves:
        return _nowhere(say, places)
    if say.finding.contradiction:
        return f"{can_go_only_at(say, places)} {_pairs(say, places)}, which is too few places."
    spots = f"{can_go_only_at(say, places)} {listed(map(say.spot, moves))}"
    return f"{spots}, one for each, so {say.move(moves[0])}." if moves[1:] else f"{spots}."


@wording("pinned-domino")
def pinned_domino(say: Writer, places: Places) -> str:
    common, values = places.common_cells, say.finding.values
    ending = ", one way round or the other"
    if len(common) == 1:
        ending = f", so it covers {say.cell(common[0])}"
        ending += f", which must be {value_phrase(values[common[0]])}" if values else ""
    return f"{can_go_only_at(say, places)} {_pairs(say, places)}{ending}."


def can_go_only_at(say: Writer, places: Places) -> str:
    """What holds a domino back, ending where its places can follow: `... So it can go only at`."""
    return f"{_needs(say, places)}. So it can go only at"


def _nowhere(say: Writer, places: Places) -> str:
    needs = _needs(say, places)
    _, other, cells = _scarce_half(say.known, places.kind)
    if cells and not any(_blocked(say, places)):
        return f"{needs}. No such cell can pair with a {other}, so it has nowhere to go."
    return f"{needs}. So it has nowhere to go."


def _scarce_half(known: Knowledge, kind: int) -> tuple[int, int, list[int] | None]:
    """The half that fewer cells can take, the other half, and those cells if they are few enough to name."""
    halves = dominoes_of(kind)[0]
    takers = {value: [cell for cell in known.open if known.values[cell] >> value & 1] for value in halves}
    scarce = min(takers, key=lambda value: len(takers[value]))
    few = len(takers[scarce]) <= min(_MOST_NAMED, len(known.open) - 1)
    return scarce, sum(halves) - scarce, takers[scarce] if few else None


def _needs(say: Writer, places: Places) -> str:
    """`5-1 needs a 5 beside a 1, and only r1c1 can take a 5`."""
    known, kind = say.known, places.kind
    say.quoted.update(known.open)
    scarce, other, cells = _scarce_half(known, kind)
    copies = known.copies[kind]
    subject = say.dominoes(kind) if copies == 1 else f"each of the {number(copies)} {say.dominoes(kind)}s"
    needs = f"{subject} needs a {scarce} beside {'another' if scarce == other else 'a'} {other}"
    if kind in known.reserved:
        needs += f", and is kept for {say.cells(known.reserved[kind], 'or')}"
    elif cells is not None:
        able = f"only {listed(say.groups(cells))}" if cells else "no open cell"
        needs += f", and {able} can take a {scarce}"
    breaking, ruled_out = _blocked(say, places)
    clauses = [f"is ruled out at {listed(ruled_out)}"] if ruled_out else []
    if breaking:
        clauses.append(f"can't lie inside {listed(breaking, 'or')}")
    return needs + (f"; it {listed(clauses)}" if clauses else "")


def _pairs(say: Writer, places: Places) -> str:
    return listed(sorted({say.pair(first, second) for first, second, _ in places.moves}), "or")


def _blocked(say: Writer, places: Places) -> tuple[list[str], list[str]]:
    """Of the pairs that could show a domino's values: where it breaks a region, and where it is ruled out."""
    known, (kind, moves) = say.known, places
    breaking, ruled_out = [], []
    for cell in say.in_order(known.open):
        for other in say.in_order(known.partners[cell]):
            suits = kind & WITH_FIRST[known.values[cell]] & WITH_SECOND[known.values[other]]
            if not suits or known.is_needed_elsewhere(kind, cell, other) or known.fits(cell, other) & kind:
                continue
            region = known.region_of[cell]
            if region and not kind & known.inside(cell, other):
                breaking.append((region, cell, other))
            else:
                one_way = f"{say.spot((cell, other, kind))} that way round"
                ruled_out.append(one_way if (other, cell, kind) in moves else say.pair(cell, other))
    # If the domino does fit inside a region somewhere, the words must say where in it the domino does not.
    region_of = known.region_of
    fits_inside = {region_of[one] for one, other, _ in moves if region_of[one] is region_of[other]}
    inside = [
        f"{say.region(region)} at {say.pair(cell, other)}" if region in fits_inside else say.region(region)
        for region, cell, other in breaking
    ]
    return list(dict.fromkeys(inside)), list(dict.fromkeys(ruled_out))
