"""Check each sentence of a hint's idea against the board as the player sees it.

Like `claims`, this shares nothing with the reasoner. Every sentence that asserts something must match one of
the judges here, so an idea can't be added without its check.
"""

import re
from itertools import product

from pips.puzzle import Placement, Rule, domino_kind, neighbours
from pips.search import solve
from tests.reasoning.claims import (
    ANY,
    CELL,
    COUNT,
    DOMINO,
    NUMBERS,
    REGION,
    Pencil,
    can_meet,
    cells_in,
    kinds_in,
    regions_in,
    some,
    values_in,
)

PAIR = rf"{CELL}–{CELL}"
ONLY = rf"only ({COUNT}) (?:domino(?:es)?|kinds? of domino)"
BOUND = "at least |at most |less than |more than "
# A question or an instruction claims nothing, and nor do two remarks that hold on any board.
NO_CLAIM = (
    r".*\?|(?:see what|take away|count the cells|count the halves|count what|try the) .*"
    r"|.* would bring the rest of its domino\.|no short argument was found here.*"
)
JUDGES = {}
number = NUMBERS.index


def judges(pattern):
    """The function is given the position and the pattern's groups, and says whether the sentence is true."""
    return lambda judge: JUDGES.setdefault(pattern, judge)


def false_ideas(puzzle, template):
    """The sentences of an idea that are false of the position, or that no judge understands."""
    seen, wrong = Position(puzzle), []
    for said in re.findall(r"[^.?\s][^.?]*[.?]", template):
        words = said[0].lower() + said[1:]
        matches = ((judge, re.fullmatch(pattern, words[:-1])) for pattern, judge in JUDGES.items())
        verdicts = [judge(seen, *found.groups()) for judge, found in matches if found]
        if not (all(verdicts) if verdicts else re.fullmatch(NO_CLAIM, words)):
            wrong.append(said)
    return wrong


class Position(Pencil):
    def __init__(self, puzzle):
        super().__init__(puzzle)
        self.puzzle = puzzle

    def region(self, name):
        return self.regions[regions_in(name)[0]]

    def open_in(self, name):
        return self.open & set(self.region(name).cells)

    def allows(self, region, shown):
        return can_meet(region, [self.marks[cell] & shown.get(cell, ANY) for cell in region.cells])

    def moves(self, cell):
        """The placements on a cell that leave the rules of their own regions within reach."""
        ways = {way for kind in self.tray for way in (kind, kind[::-1])}
        return [
            Placement((cell, other), way)
            for other, way in product(self.partners(cell), ways)
            if all(
                self.allows(self.regions[self.region_of[each]], {cell: {way[0]}, other: {way[1]}})
                for each in (cell, other)
            )
        ]

    def kinds(self, names):
        return {domino_kind(move.pips) for cell in cells_in(names) for move in self.moves(cell)}


def cell_in(name):
    return cells_in(name)[0]


def tileable(cells):
    first = min(cells, default=None)
    return not cells or any(tileable(cells - {first, other}) for other in neighbours(first) if other in cells)


@judges(rf"the rule of ({REGION}) can no longer be met")
def broken(seen, name):
    return not seen.allows(seen.region(name), {})


@judges(rf"none of the dominoes left can cover ({CELL})")
def uncoverable(seen, name):
    return not seen.kinds(name)


@judges(r"one domino is left, (and there is one place for it|so see which way round it goes)")
def last_domino(seen, task):
    return len(seen.open) == 2 and ("round" in task) == all(first != second for first, second in seen.tray)


@judges(rf"the domino on ({CELL}) lies wholly inside ({REGION}), so it must (be a double|suit its total)")
def wholly_inside(seen, cell, name, need):
    is_equal = seen.region(name).rule is Rule.EQUALS
    return seen.partners(cell_in(cell)) <= seen.open_in(name) and ("double" in need) == is_equal


@judges(rf"{ONLY} has the number that ({CELL}) needs")
@judges(rf"{ONLY} has a number that suits ({CELL})")
def one_source(seen, count, name):
    return sum(bool(seen.possible(cell_in(name)) & set(kind)) for kind in seen.tray) <= number(count)


@judges(rf"({CELL}) has just one neighbour to pair with, and {ONLY} suits both")
def one_neighbour_one_domino(seen, name, count):
    return len(seen.partners(cell_in(name))) == 1 and len(seen.kinds(name)) <= number(count)


@judges(rf"try ({CELL}) with each of its neighbours: {ONLY} suits any of them")
def several_neighbours_one_domino(seen, name, count):
    return len(seen.partners(cell_in(name))) > 1 and len(seen.kinds(name)) <= number(count)


@judges(rf"({CELL}) has (?:just )?(one|no) neighbour to pair with")
def neighbours_left(seen, name, count):
    return len(seen.partners(cell_in(name))) == number(count)


@judges(rf"({CELL}) has just one neighbour to pair with, and that fixes ({COUNT}) more pairs?")
def corridor(seen, name, more):
    left, fixed = set(seen.open), -1
    lone = cells_in(name) if len(seen.partners(cell_in(name))) == 1 else []
    while lone:
        left -= {lone[0], *seen.partners(lone[0])}
        fixed += 1
        lone = [cell for cell in sorted(left) if len(seen.partners(cell) & left) == 1]
    # If the cells can't be tiled, how many pairs there are depends on their order.
    return fixed >= (number(more) if tileable(seen.open) else 1)


@judges(rf"({PAIR}) is the only link between two areas")
def only_link(seen, pair):
    first, second = cells_in(pair)
    side = [first]
    for cell in side:
        side += seen.partners(cell) - {*side, second}
    return seen.partners(second) & set(side) == {first}


@judges(rf"a domino across ({PAIR}) would leave cells that can't all pair up")
@judges(r"()the open cells can't all pair up")
def untileable(seen, taken):
    return not tileable(seen.open - set(cells_in(taken)))


@judges(
    rf"({some(REGION)}) (?:needs|each need)(?: at least)? ({COUNT}) equal halves"
    rf"(?:, and (?:only )?({COUNT}) numbers? appears? that often in the tray)?"
)
def equal_halves(seen, names, size, count):
    smallest = min(len(seen.open_in(name)) for name in re.findall(REGION, names))
    plenty = sum(seen.halves({value}) >= number(size) for value in ANY)
    return smallest == number(size) and count in (None, NUMBERS[plenty])


@judges(r"the tray has no two dominoes alike")
def no_twins(seen):
    return max(seen.tray.values()) == 1


@judges(
    rf"({REGION}) needs ({BOUND})?(\d+)(?: more)? from ({COUNT} cells|{some(CELL)})"
    r"(?:, and (one domino covers) two of them)?"
)
def total_needed(seen, name, bound, total, source, inside):
    region = seen.region(name)
    cells = set(cells_in(source) or region.cells)
    has = sum(min(seen.possible(cell), default=0) for cell in set(region.cells) - cells)
    step = {"at least ": 1, "at most ": -1, None: -(region.rule is Rule.LESS)}.get(bound, 0)
    shapes = {
        None: True,
        "one domino covers": any(seen.partners(cell) <= cells for cell in cells),
    }
    counted = cells_in(source) or len(cells) == number(source.split()[0])
    return counted and shapes[inside] and int(total) == region.target - has + step


@judges(r"the tray has no (\ds.*) left")
def run_out(seen, values):
    return not seen.halves(values_in(values))


def fewest_needed(seen, region, cells, wanted):
    """The fewest of some cells that must show a wanted value, for their region's rule to be met."""
    counts = [
        shown.count(wanted)
        for shown in product((wanted, ANY - wanted), repeat=len(cells))
        if seen.allows(region, dict(zip(cells, shown, strict=True)))
    ]
    return min(counts, default=len(cells))


@judges(
    rf"count the (odd|even|\ds[^:]*)(?: halves)?: the tray has (none|{COUNT})"
    rf"(?:, and ({some(f'{CELL}|{REGION}')}|the board) (?:still )?needs? "
    rf"(it|both|them all|{COUNT})(?: between them)?)?"
)
def supply_and_demand(seen, values, count, who, share):
    wanted = values_in(values)
    if seen.halves(wanted) != (supply := number(count.replace("none", "no"))):
        return False
    if not who:
        return True
    cells = set(cells_in(who)).union(*map(seen.open_in, re.findall(REGION, who))) or seen.open
    demand = sum(
        fewest_needed(seen, region, sorted(cells & set(region.cells)), wanted)
        for region in seen.regions
        if region.rule is not Rule.EMPTY
    )
    return demand >= (number(share) if share in NUMBERS else supply)


@judges(r"the tray holds (\d+) pips")
def tray_total(seen, total):
    return sum(map(sum, seen.tray.elements())) == int(total)


@judges(rf"the dominoes left can join ({CELL}) to only one of its neighbours")
def one_partner(seen, name):
    return len({move.cells for move in seen.moves(cell_in(name))}) <= 1 < len(seen.partners(cell_in(name)))


@judges(rf"none of the dominoes left suits both cells of ({PAIR})")
def no_fit(seen, pair):
    return all(list(move.cells) != cells_in(pair) for move in seen.moves(cell_in(pair)))


@judges(
    rf"{ONLY} can cover ({some(CELL)})"
    r"(?:, so (?:it is|they are) not free to go anywhere else|, and those cells need one each)?"
)
def few_dominoes(seen, count, names):
    return len(seen.kinds(names)) <= number(count)


@judges(rf"only ({COUNT}) moves can cover ({CELL})")
def few_moves(seen, count, name):
    return len(seen.moves(cell_in(name))) <= number(count)


@judges(rf"every domino must be used, and ({DOMINO}) (?:fits nowhere|can be laid in only ({COUNT}) ways?)")
def few_places(seen, domino, count):
    everywhere = {move.normalized() for cell in seen.open for move in seen.moves(cell)}
    return sum(domino_kind(move.pips) in kinds_in(domino) for move in everywhere) <= number(count or "no")


@judges(rf"every move that fits at ({CELL}) works, so you are free to choose")
def free_choice(seen, name):
    moves, puzzle = seen.moves(cell_in(name)), seen.puzzle
    return len(moves) > 1 and all(solve(puzzle.with_placed([*puzzle.placed, move])) for move in moves)
