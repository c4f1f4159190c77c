"""Arguments from the dominoes that can cover one cell."""

from itertools import combinations

from pips.puzzle import Rule
from pips.reasoning.bits import (
    ANY_VALUE,
    IS_SINGLE,
    LOWEST,
    WITH_FIRST,
    WITH_SECOND,
    dominoes_of,
    each_bit,
    first_values,
    kinds_of,
    turned,
    union,
)
from pips.reasoning.knowledge import Finding, Knowledge, Pair, narrowing
from pips.reasoning.voice import Voice, agree, listed, range_phrase, value_phrase

_MOST_LISTED = 4


def only_fit(known: Knowledge, cell: int) -> Finding | None:
    """If one domino, lying one way, is all that can cover a cell, it goes there."""
    options = known.options(cell)
    if len(options) > 1 or not known.links[cell]:
        return None
    if not options:
        return Finding(lambda say: f"{_what_fits(say, cell)}.", absurd=True)
    ((other, ways),) = options.items()
    if ways & (ways - 1):
        return None

    def tell(say: Voice) -> str:
        say.question = (
            f"{_situation(say, cell)}. Which domino can cover {say.cell(cell)}, and which way round?"
        )
        if len(known.links[cell]) == 1 and IS_SINGLE[known.values[cell]] and IS_SINGLE[known.values[other]]:
            return f"{_situation(say, cell)}. So {say.move((cell, other, ways))}."
        return f"{_what_fits(say, cell)}, so {say.move((cell, other, ways))}."

    return Finding(tell, place=(cell, other, ways))


def only_partner(known: Knowledge, cell: int) -> Finding | None:
    """If the dominoes left can join a cell to just one of its neighbours, it pairs with that one."""
    if len(known.links[cell]) < 2 or len(options := known.options(cell)) != 1:
        return None
    (other,) = options
    return Finding(
        lambda say: f"{_misfits(say, cell)}, so {say.cell(cell)} pairs with {say.cell(other)}.",
        join=(cell, other),
    )


def no_fit(known: Knowledge, pair: Pair) -> Finding | None:
    """If no domino left suits two neighbouring cells, no domino covers both."""
    cell, other = pair
    if other not in known.links[cell] or other in known.options(cell):
        return None

    def tell(say: Voice) -> str:
        ways = known.tray & WITH_FIRST[known.values[cell]]
        return f"no domino left can join {say.noted(cell)} to {_partner(say, cell, other, ways)}."

    return Finding(tell, wall=pair)


def other_half(known: Knowledge, cell: int) -> Finding | None:
    """If only a few dominoes can cover a cell, it shows a half of one of them."""
    options = known.options(cell)
    ways = union(options.values())
    if not ways or kinds_of(ways).bit_count() > _MOST_LISTED:
        return None
    values = {cell: first_values(ways)}
    if len(options) == 1:
        values[next(iter(options))] = first_values(turned(ways))
    return narrowing(known, values, lambda say: f"{_what_fits(say, cell)}, so {say.outcome()}.")


def no_partner(known: Knowledge, subject: tuple[int, int]) -> Finding | None:
    """A cell cannot show a value if no domino with that value has a neighbour to take its other half."""
    cell, values = subject
    ways = known.tray & WITH_FIRST[values]
    if not known.links[cell] or not ways or union(known.options(cell).values()) & ways:
        return None

    def tell(say: Voice) -> str:
        partners = listed(
            (_partner(say, cell, other, ways) for other in say.in_order(known.links[cell])), "or"
        )
        halves = agree(ways.bit_count(), "half", "halves")
        return (
            f"a {value_phrase(values)} on {say.cell(cell)} would come from {say.dominoes(ways, 'or')}, "
            f"whose other {halves} can't go on {partners}. So {say.cell(cell)} isn't {value_phrase(values)}."
        )

    finding = narrowing(known, {cell: ANY_VALUE & ~values}, tell)
    return None if finding and finding.absurd else finding


def unsupported_values(known: Knowledge) -> list[tuple[int, int]]:
    in_tray = first_values(known.tray)
    return [
        (cell, value)
        for cell in known.open
        for value in each_bit(
            known.values[cell] & in_tray & ~first_values(union(known.options(cell).values()))
        )
    ]


def reserved(known: Knowledge, cells: tuple[int, ...]) -> Finding | None:
    """If some cells can be covered by only as many dominoes, those dominoes go nowhere else."""
    if any(other in known.links[cell] for cell, other in combinations(cells, 2)):
        return None
    each = [_kinds_for(known, cell) for cell in cells]
    kinds = union(each)
    supply = sum(known.spare[kind] for kind in each_bit(kinds))
    if supply > len(cells) or not all(each):
        return None

    def tell(say: Voice) -> str:
        if len(cells) == 1:
            return (
                f"{_what_fits(say, cells[0])}, so {say.dominoes(kinds)} is reserved for {say.cell(cells[0])}."
            )
        reasons = "; ".join(_fits_in_brief(say, cell) for cell in say.in_order(cells))
        if supply < len(cells):
            return f"{reasons}. That is too few dominoes to go round."
        return f"{reasons}. Between them they use up {say.dominoes(kinds)}, which can go nowhere else."

    if supply < len(cells):
        return Finding(tell, absurd=True)
    ways = kinds | turned(kinds)
    bans = {
        (cell, other): fitting & ways
        for cell in known.open
        if cell not in cells
        for other, fitting in known.options(cell).items()
        if fitting & ways and cell < other and other not in cells
    }
    return Finding(tell, bans=bans) if bans else None


def choosy_cells(known: Knowledge) -> list[tuple[int, ...]]:
    return [(cell,) for cell in known.open if _kinds_for(known, cell).bit_count() == 1]


def choosy_groups(known: Knowledge) -> list[tuple[int, ...]]:
    """Two or three cells that have no more kinds of domino between them than that."""
    kinds = {cell: found for cell in known.open if (found := _kinds_for(known, cell)).bit_count() <= 3}
    groups: list[tuple[int, ...]] = []
    for first, second in combinations(kinds, 2):
        both = kinds[first] | kinds[second]
        if not kinds[first] & kinds[second] or second in known.links[first]:
            continue
        if both.bit_count() <= 2:
            groups.append((first, second))
        elif both.bit_count() == 3:
            groups += [
                (first, second, third) for third in kinds if third > second and not kinds[third] & ~both
            ]
    return sorted(groups, key=len)


def _kinds_for(known: Knowledge, cell: int) -> int:
    return kinds_of(union(known.options(cell).values()))


def _situation(say: Voice, cell: int) -> str:
    """What a player sees at a cell: `r1c1 must be 3 for region B and pairs with r2c1, which is 5 or 6`."""
    known = say.known
    own = say.must_be(cell)
    if len(known.links[cell]) > 1:
        return f"{say.cell(cell)} {own or 'can pair with ' + say.cells(known.links[cell], 'or')}"
    (other,) = known.links[cell]
    verb = "pairs with" if len(known.links[other]) == 1 else "can pair only with"
    situation = f"{say.cell(cell)} {own + ' and ' if own else ''}{verb} {say.cell(other)}"
    if theirs := say.must_be(other):
        situation += f", which {theirs}"
    ways = known.tray & WITH_FIRST[known.values[cell]] & WITH_SECOND[known.values[other]]
    if ways & ~known.inside(cell, other):
        situation += f"; together they must {_together(say, cell, other)}"
    return situation


def _together(say: Voice, cell: int, other: int) -> str:
    area = say.known.area_of[cell]
    assert area is not None
    if area.rule is Rule.EQUALS:
        return f"be a double for {say.region(area)}"
    total = range_phrase(*say.known.share(area, cell, other), 12)
    if len(area.cells) == 2:
        return f"make {say.goal(area)} for {say.region(area)}"
    return f"make {total} to bring {say.region(area)} to {say.goal(area)}"


def _partner(say: Voice, cell: int, other: int, ways: int) -> str:
    """A neighbour, with whatever stops some of these ways from reaching it."""
    known = say.known
    notes = []
    by_value, by_rule = WITH_SECOND[known.values[other]], known.inside(cell, other)
    if ways & by_rule & ~by_value or (ways & ~by_value and not ways & by_value & ~by_rule):
        notes.append(say.noted(other).partition(" (")[2].removesuffix(")"))
    if ways & by_value & ~by_rule:
        notes.append(f"the two must {_together(say, cell, other)}")
    if banned := ways & by_value & by_rule & ~known.links[cell][other]:
        notes.append(_ruled_out(say, banned, known.fits(cell, other)))
    return f"{say.cell(other)} ({'; '.join(notes)})" if notes else say.cell(other)


def _ruled_out(say: Voice, banned: int, fitting: int) -> str:
    verb = agree(kinds_of(banned).bit_count(), "is", "are")
    return f"{say.dominoes(banned)} {verb} ruled out {'that way round' if kinds_of(banned) & kinds_of(fitting) else 'there'}"


def _misfits(say: Voice, cell: int) -> str:
    """Why the cell cannot pair with those of its neighbours that no domino reaches."""
    known = say.known
    ways = known.tray & WITH_FIRST[known.values[cell]]
    closed = [other for other in say.in_order(known.links[cell]) if other not in known.options(cell)]
    partners = listed((_partner(say, cell, other, ways) for other in closed), "or")
    if ways.bit_count() == 1:
        return f"{_sole_source(say, cell, ways)}. Its {_other_half(ways)} can't go on {partners}"
    if own := say.must_be(cell):
        return f"{say.cell(cell)} {own}. No domino left can join it to {partners}"
    return f"no domino left can join {say.cell(cell)} to {partners}"


def _other_half(ways: int) -> str:
    first, second = dominoes_of(ways)[0]
    return f"other {second}" if first == second else str(second)


def _sole_source(say: Voice, cell: int, ways: int) -> str:
    values = say.known.values[cell]
    if values == ANY_VALUE:
        return f"only {say.dominoes(ways)} is left for {say.cell(cell)}"
    source = f"the only {LOWEST[values]} left is on" if IS_SINGLE[values] else "the only such half left is on"
    if first_values(ways) == first_values(turned(ways)):
        source = "the only domino left for that is"
    return f"{say.cell(cell)} {say.must_be(cell)}, and {source} {say.dominoes(ways)}"


def _what_fits(say: Voice, cell: int) -> str:
    """Why the cell's options are what they are, in a sentence or two that the conclusion can end."""
    known = say.known
    options, links = known.options(cell), known.links[cell]
    ways = known.tray & WITH_FIRST[known.values[cell]]
    fitting = union(options.values())
    if not ways:
        return f"{say.cell(cell)} {say.must_be(cell)}, and no such half is left"
    if len(links) == 1:
        (other,) = links
        banned = ways & WITH_SECOND[known.values[other]] & known.inside(cell, other) & ~fitting
        aside = f"{_ruled_out(say, banned, fitting)}, and " if banned else ""
        return f"{_situation(say, cell)}. {aside}{_only(say, fitting, bool(banned))}"
    if len(options) < len(links) and (not options or ways.bit_count() == 1):
        return _misfits(say, cell)
    if fitting == ways:
        if ways.bit_count() == 1:
            return _sole_source(say, cell, ways)
        return f"{_situation(say, cell)}. {_only(say, ways, False)}"
    reached = [
        f"with {_partner(say, cell, other, ways)} {_only(say, options[other], False)}"
        for other in say.in_order(options)
    ]
    if len(options) < len(links):
        return f"{_misfits(say, cell)}; {listed(reached)}"
    return f"{_situation(say, cell)}. {listed(reached)}"


def _only(say: Voice, ways: int, after_others: bool) -> str:
    if not ways:
        return "nothing else fits" if after_others else "no domino left fits"
    count = kinds_of(ways).bit_count()
    return f"only {say.dominoes(ways)} {agree(count, 'fits', 'fit')}"


def _fits_in_brief(say: Voice, cell: int) -> str:
    known = say.known
    ways = known.tray & WITH_FIRST[known.values[cell]]
    fitting = union(known.options(cell).values())
    takes = f"can take only {say.dominoes(fitting, 'or')}"
    if kinds_of(fitting) == kinds_of(ways):
        return f"{say.noted(cell)} {takes}"
    partners = listed((_partner(say, cell, other, ways) for other in say.in_order(known.links[cell])), "or")
    return f"{say.noted(cell)}, paired with {partners}, {takes}"
