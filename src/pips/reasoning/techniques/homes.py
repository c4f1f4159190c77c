"""Arguments from the places where one domino can go."""

from pips.reasoning.bits import WITH_FIRST, WITH_SECOND, dominoes_of, first_values, turned, union
from pips.reasoning.board import Move
from pips.reasoning.knowledge import Finding, Knowledge
from pips.reasoning.voice import Voice, agree, listed, number

_MOST_NAMED = 5


def last_home(known: Knowledge, kind: int) -> Finding | None:
    """Every domino goes somewhere. If it fits in one place only, it goes there."""
    copies = known.spare.get(kind, 0)
    homes = homes_of(known, kind)
    if not copies or len(homes) > copies:
        return None
    if len(homes) < copies:
        return Finding(lambda say: f"{_where_it_fits(say, kind, homes)}.", absurd=True)

    def tell(say: Voice) -> str:
        say.question = f"every domino has to go somewhere. Where can {say.dominoes(kind)} still fit?"
        return f"{_where_it_fits(say, kind, homes)}, so {say.move(homes[0])}."

    return Finding(tell, place=homes[0])


def pinned_domino(known: Knowledge, kind: int) -> Finding | None:
    """If every place where a domino fits includes the same cell, that cell takes that domino."""
    homes = homes_of(known, kind)
    if kind not in known.spare or not 1 < len(homes) <= 4:
        return None
    common = sorted(set.intersection(*({first, second} for first, second, _ in homes)))
    ways = kind | turned(kind)
    bans = {
        (cell, other): fitting & ~ways
        for cell in common
        for other, fitting in known.options(cell).items()
        if fitting & ~ways
    }
    values = {
        cell: first_values(union(lie if first == cell else turned(lie) for first, _, lie in homes))
        for cell in common
    }
    values = {cell: shown for cell, shown in values.items() if known.values[cell] & ~shown}
    if not bans and not values:
        return None

    def tell(say: Voice) -> str:
        way = "either way" if len(homes) == 2 else "whichever it is,"
        shows = f", so {say.outcome()}" if values else ""
        return f"{_where_it_fits(say, kind, homes)}. {way} it covers {say.cells(common)}{shows}."

    return Finding(tell, values, bans, join=(common[0], common[1]) if len(common) == 2 else None)


def homes_of(known: Knowledge, kind: int) -> list[Move]:
    """Each place where a domino fits, from the cell that takes its lower half."""
    low, high = dominoes_of(kind)[0]
    return [
        (cell, other, kind)
        for cell in known.open
        if known.values[cell] >> low & 1
        for other, ways in known.options(cell).items()
        if ways & kind and (low != high or cell < other)
    ]


def _where_it_fits(say: Voice, kind: int, homes: list[Move]) -> str:
    """Why the domino has just these homes: from the cells that can take its scarcer half, if they are few."""
    known = say.known
    domino, copies = say.dominoes(kind), known.spare[kind]
    hosts = {
        value: [cell for cell in known.open if known.values[cell] >> value & 1]
        for value in dominoes_of(kind)[0]
    }
    scarce = min(hosts, key=lambda value: len(hosts[value]))
    other = sum(dominoes_of(kind)[0]) - scarce
    subject = domino if copies == 1 else f"each of the {number(copies)} {domino} dominoes"
    if not hosts[scarce]:
        return f"{subject} has nowhere to go, since no open cell can be {scarce}"
    shows = f"both be {scarce}" if other == scarce else f"be {scarce} and {other}"
    reason = f"{subject} needs two neighbours that can {shows}"
    if len(hosts[scarce]) <= _MOST_NAMED and len(hosts[scarce]) < len(known.open):
        reason += f", and only {say.cells(hosts[scarce])} can be {scarce}"
    places = sorted({say.pair(first, second) for first, second, _ in homes})
    left = f"only {listed(places)} {agree(len(places), 'is', 'are')} left" if places else "no place is left"
    if blocked := _blocked(say, kind, homes):
        return f"{reason}. {listed(blocked)}; {left}"
    return f"{reason}. " + (
        f"the only such {agree(len(places), 'pair is', 'pairs are')} {listed(places)}"
        if places
        else "there is no such pair"
    )


def _blocked(say: Voice, kind: int, homes: list[Move]) -> list[str]:
    """What stops the domino in places whose cells could show its values."""
    known = say.known
    open_homes = {frozenset(home[:2]) for home in homes}
    reasons: dict[str, set[str]] = {}
    for cell in known.open:
        for other in known.board.touching[cell]:
            suits = kind & WITH_FIRST[known.values[cell]] & WITH_SECOND[known.values[other]]
            if not suits or not known.is_open(other) or (cell, other, kind) in homes:
                continue
            if kind == turned(kind) and frozenset((cell, other)) in open_homes:
                continue
            area = known.area_of[cell]
            if area and not kind & known.inside(cell, other):
                reasons.setdefault(f"would break {say.region(area)}", set()).add(say.pair(cell, other))
            elif other in known.links[cell]:
                turn = " the other way round" if frozenset((cell, other)) in open_homes else ""
                reasons.setdefault(f"is ruled out{turn}", set()).add(say.pair(cell, other))
    return [
        f"it {reason} at {listed(sorted(pairs))}"
        if len(pairs) <= 2
        else f"it {reason} in {number(len(pairs))} places"
        for reason, pairs in reasons.items()
    ]
