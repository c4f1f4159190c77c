"""How to say which dominoes can cover a cell, and why the others cannot."""

from collections import defaultdict
from collections.abc import Container, Iterable

from pips.limits import MAX_PIPS
from pips.puzzle import Rule
from pips.reasoning.core.bitsets import (
    ANY_VALUE,
    ANY_WAY,
    DOUBLES,
    IS_SINGLE,
    LOWEST,
    WITH_SECOND,
    dominoes_of,
    each_bit,
    kinds_of,
    union,
)
from pips.reasoning.core.knowledge import Pair
from pips.reasoning.wording.phrases import agree, goal, range_phrase
from pips.reasoning.wording.writer import Writer
from pips.wording import listed


def all_to_see(say: Writer, cell: int) -> str:
    """The `situation` at a cell and what earlier steps have barred there, but not what fits."""
    seen, barred = situation(say, cell), exclusions(say, cell, say.known.partners[cell])
    return f"{seen}, and {barred}" if barred else seen


def what_fits(say: Writer, cell: int) -> str:
    """Why the cell's options are what they are, in a sentence or two that a conclusion can end."""
    options, partners, ways = say.known.options(cell), say.known.partners[cell], say.known.suited(cell)
    fitting = union(options.values())
    if not ways:
        return f"{needs(say, cell)}, and the tray has no {_half(say.known.values[cell])} left"
    if not options:
        return cannot_join(say, cell, list(partners))
    if len(options) == len(partners) > 1 and fitting == ways and say.known.values[cell] != ANY_VALUE:
        exits = {say.known.region_of[other] for other in partners}
        if set(say.finding.values) <= {cell} or len(exits) > 1:
            return sole_source(say, cell, ways)
    across = f", with {say.cell(*options)}" if len(options) == 1 < len(partners) else ""
    return f"{situation(say, cell)}. {only_these_fit(say, cell)}{across}"


def situation(say: Writer, cell: int) -> str:
    """What a player sees at a cell: `r1c1 must be 3 for region B and pair with r2c1 (5 or 6)`."""
    known, others = say.known, list(say.known.partners[cell])
    if not _own_value_matters(say, cell, others):
        subject, ways, must = say.cell(cell), known.tray, "must "
    elif known.values[cell] == known.stated[cell]:
        subject, ways, must = say.noted(cell), known.suited(cell), "must "
    else:
        subject, ways = f"{say.cell(cell)} {say.must_be(cell)} and", known.suited(cell)
        must = "" if " must " in subject else "must "
    return f"{subject} {must}pair with {neighbours_noted(say, cell, others, ways)}"


def sole_source(say: Writer, cell: int, ways: int) -> str:
    """`r1c1 needs a 1, which only 5-1 has`."""
    values, verb = say.known.values[cell], agree(kinds_of(ways).bit_count(), "has", "have")
    if values == ANY_VALUE:
        return f"the tray has only {say.dominoes(ways)} left for {say.cell(cell)}"
    if IS_SINGLE[values]:
        return f"{needs(say, cell)}, which only {say.dominoes(ways)} {verb}"
    return f"{needs(say, cell)}, and only {say.dominoes(ways)} {verb} such a half"


def cannot_join(say: Writer, cell: int, others: list[int]) -> str:
    """Why no domino covers the cell and any of these neighbours."""
    known, ways = say.known, say.known.suited(cell)
    if barred := exclusions(say, cell, others):
        subject = say.noted(cell)
        return f"{barred}, and no other domino joins {subject} to {neighbours_noted(say, cell, others, ways)}"
    if ways.bit_count() == 1:
        first, second = dominoes_of(ways)[0]
        source = sole_source(say, cell, ways)
        half = f"other {second}" if first == second else second
        return f"{source}. Its {half} can't go on {neighbours_noted(say, cell, others, ways)}"
    region = known.region_of[cell]
    if region and not known.tray & DOUBLES and all(known.inside(cell, other) == DOUBLES for other in others):
        names = f"{say.cells(others, 'or')} inside {say.region(region)}"
        return f"the tray has no double to join {say.cell(cell)} to {names}"
    matters = _own_value_matters(say, cell, others)
    subject, ways = (say.noted(cell), ways) if matters else (say.cell(cell), known.tray)
    return f"no domino left joins {subject} to {neighbours_noted(say, cell, others, ways)}"


def neighbours_noted(
    say: Writer, cell: int, others: list[int], ways: int, described: Container[int] = ()
) -> str:
    """`r1c2 (5 or 6) or r2c1`: some neighbours, each with whatever stops some of these ways from reaching it.

    Those that the step has `described` already get no note.
    """
    stops = {
        other: _stops(say, cell, other, 0 if other in described else ways) for other in say.in_order(others)
    }
    # Neighbours that are limited in the same way share one note.
    groups: dict[object, list[int]] = defaultdict(list)
    for other, (by_value, by_rule) in stops.items():
        total = say.known.inside(cell, other) if by_rule else None
        values, source = say.known.values[other], say.known.region_of[other]
        source = source if values != say.known.stated[other] else None
        groups[(values, source) if by_value else None, total].append(other)
    names: list[str] = []
    # Those with no note come last, where they can't be taken to share one.
    for group in sorted(groups.values(), key=lambda group: not any(stops[group[0]])):
        by_value, by_rule = stops[group[0]]
        rule = [_together(say, cell, group[0], len(group))] if by_rule else []
        value = [say.shared_note(group) if group[1:] else say.note(group[0])] if by_value else []
        names += map(say.cell, group)
        names[-1] += f" ({'; '.join(value + rule)})" * (by_value or by_rule)
    return listed(names, "or")


def fits_in_brief(say: Writer, cell: int) -> str:
    """`r1c1 (a 5) can take only 5-1 or 5-2`, as one clause."""
    known, ways = say.known, say.known.suited(cell)
    fitting = known.covers(cell)
    takes = f"can take only {say.dominoes(fitting, 'or')}"
    if kinds_of(fitting) == kinds_of(ways):
        return f"{say.noted(cell)} {takes}"
    seen = f"{say.noted(cell)}, with {neighbours_noted(say, cell, list(known.partners[cell]), ways)}, {takes}"
    return f"{seen}, as {barred}" if (barred := exclusions(say, cell, known.partners[cell])) else seen


def _stops(say: Writer, cell: int, other: int, ways: int) -> tuple[bool, bool]:
    """Whether a neighbour's value stops some of these ways, and whether a shared region does."""
    known = say.known
    by_value, by_rule = WITH_SECOND[known.values[other]], known.inside(cell, other)
    stopped = ways & by_value & ~by_rule
    # Where either would do, a value that comes from the shared region is better put as the region's rule.
    if not ways & by_rule & ~by_value and ways & ~by_rule and not IS_SINGLE[known.values[other]]:
        return False, True
    return bool(ways & ~by_value & (by_rule if stopped else ways)), bool(stopped)


def _own_value_matters(say: Writer, cell: int, others: list[int]) -> bool:
    """Whether the words need what is known of the cell itself, or its neighbours alone limit what fits."""
    known = say.known
    suited = known.suited(cell)
    for other in others:
        by_value, by_rule = WITH_SECOND[known.values[other]], known.inside(cell, other)
        if known.tray & ~suited & by_value & by_rule:
            return True
    # It is not needed. Still, a settled value is quickly said, and may save saying the neighbours'.
    if IS_SINGLE[known.values[cell]] and any(all(_stops(say, cell, other, known.tray)) for other in others):
        return True
    return IS_SINGLE[known.stated[cell]] and any(
        _stops(say, cell, other, suited) != _stops(say, cell, other, known.tray) for other in others
    )


def needs(say: Writer, cell: int) -> str:
    """`r1c1 needs a 3 for region B`, `r1c1 is 5 or 6`."""
    values = say.known.values[cell]
    if IS_SINGLE[values]:
        return f"{say.cell(cell)} needs a {LOWEST[values]}{say.reason(cell)}"
    return f"{say.cell(cell)} {say.must_be(cell)}"


def _half(values: int) -> str:
    return str(LOWEST[values]) if IS_SINGLE[values] else "such half"


def _together(say: Writer, cell: int, other: int, cases: int) -> str:
    """What a region asks of a domino wholly inside it."""
    region = say.known.region_of[cell]
    assert region is not None
    name, each = say.about(region), "either way " * (cases > 1)
    if not region.adds_up:
        return f"{each}{'a' if region.rule is Rule.EQUALS else 'no'} double, inside {name}"
    if len(region.cells) == 2:
        return f"together {goal(region)} for {name}"
    low, high = say.known.pair_total(region, cell, other)
    total = range_phrase(low, None if low < 2 * MAX_PIPS <= high else high)
    total = f"{low} to {high}" if 0 < low < high < 2 * MAX_PIPS else total
    return f"{each}together {total} for {say.with_badge(region)}"


def exclusions(say: Writer, cell: int, others: Iterable[int], ways: int = ANY_WAY) -> str:
    """What earlier steps have barred from joining a cell to these neighbours; nothing if that is nothing."""
    return exclusions_at(say, [(cell, other) for other in say.in_order(others)], ways)


def exclusions_at(say: Writer, pairs: list[Pair], ways: int = ANY_WAY) -> str:
    """`5-1 is needed elsewhere and 2-2 is ruled out at r1c1–r1c2`, for ways that would otherwise fit."""
    known, kept, clauses = say.known, 0, []
    usable = kinds_of(union(known.covers(cell) for cell, _ in pairs))
    for cell, other in pairs:
        suited = ways & known.suited(cell) & WITH_SECOND[known.values[other]] & known.inside(cell, other)
        banned, fitting = suited & ~known.partners[cell][other], kinds_of(known.fits(cell, other))
        whole = 0
        for way in each_bit(banned):
            if known.is_needed_elsewhere(kinds_of(way), cell, other) and not kinds_of(way) & usable:
                kept |= kinds_of(way)
            elif kinds_of(way) & fitting:
                clauses.append(f"{say.move((cell, other, way), 'is ruled out at')} that way round")
            else:
                whole |= kinds_of(way)
        if whole:
            verb = agree(whole.bit_count(), "is", "are")
            clauses.append(f"{say.dominoes(whole)} {verb} ruled out at {say.pair(cell, other)}")
    if kept:
        clauses.insert(0, f"{say.dominoes(kept)} {agree(kept.bit_count(), 'is', 'are')} needed elsewhere")
    return listed(clauses)


def only_these_fit(say: Writer, cell: int) -> str:
    """`only 5-1 fits`, after anything that earlier steps have barred."""
    ways, barred = say.known.covers(cell), exclusions(say, cell, say.known.partners[cell])
    only = f"only {say.dominoes(ways)} {agree(kinds_of(ways).bit_count(), 'fits', 'fit')}"
    return f"{barred}, and {only}" if barred else only
