"""Recognise a reading as a puzzle that is known already. This needs only the standard library."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice, permutations, product

from pips.errors import InvalidRequest
from pips.puzzle import Cell, Domino, Placement, Puzzle, Region, Rule, cell_name, domino_kind, islands
from pips.scanner.result import Mark, Reading, Scan, View, without_markup
from pips.sentence import Sentence, cell_ref, domino_ref, sentence

_MOST_ALIGNMENTS = 120
_MOST_SLIPS = 2
# Small boards differ little, so a near miss must agree in this many rules and dominoes for each slip.
_AGREED_PER_SLIP = 4


def match_reading(reading: Mapping[str, object], known: Iterable[Puzzle]) -> Scan | None:
    """The one known puzzle that a reading shows, with the position as read, or None.

    `reading` is `Scan.to_json()` or `PartialScan.reading`. Whatever was read for sure must agree with the
    puzzle, which then settles the spots that were in doubt.
    """
    return matched(Reading.from_json(reading), checked_known(known))


def checked_known(known: Iterable[Puzzle]) -> list[Puzzle]:
    puzzles = list(known) if isinstance(known, Iterable) else None
    if puzzles is None or not all(isinstance(puzzle, Puzzle) for puzzle in puzzles):
        raise InvalidRequest("known must be a list of puzzles")
    return puzzles


def matched(reading: Reading, known: Iterable[Puzzle]) -> Scan | None:
    """The reading as the known puzzle that it fits. None if none fits, or two different ones do."""
    found = []
    for puzzle in known:
        scans = (_as_known(reading, puzzle, moved) for moved in _alignments(reading, puzzle))
        found += sorted(filter(None, scans), key=lambda scan: len(scan.marks))[:1]
    if not found or len({_rules_and_tray(scan.puzzle) for scan in found}) > 1:
        return None
    return found[0]


def with_near_misses(reading: Reading, known: Iterable[Puzzle]) -> Reading:
    """The reading with a doubt at each spot where it differs from a known puzzle, if there are one or two.

    The game does not repeat a puzzle with one change, so such a difference is more likely a misreading.
    """
    near = []
    for puzzle in known:
        for moved in _alignments(reading, puzzle):
            slips = [*_rule_slips(reading, puzzle, moved), *_domino_slips(reading, puzzle)]
            agreed = len(_rules(reading.regions)) + len(reading.dominoes) - len(slips)
            if len(slips) <= min(_MOST_SLIPS, agreed / _AGREED_PER_SLIP):
                near.append(slips)
    slips = min(near, key=len, default=[])
    spots = {(slip.region, slip.domino) for slip in slips}
    kept = (mark for mark in reading.marks if (mark.region, mark.domino) not in spots)
    return replace(reading, marks=(*slips, *kept))


def _rule_slips(reading: Reading, puzzle: Puzzle, moved: Mapping[Cell, Cell]) -> Iterator[Mark]:
    theirs = {cell: region for region in _rules(puzzle.regions) for cell in region.cells}
    for index, region in enumerate(reading.regions):
        read = Region(map(moved.__getitem__, region.cells), region.rule, region.target)
        other = next((theirs[cell] for cell in read.cells if cell in theirs), None)
        if other == read or (other is None and read.rule is Rule.EMPTY):
            continue
        start, name = f"The region at {cell_ref(region.cells[-1])}", _name_of(puzzle)
        if other and other.cells == read.cells:
            text = f"{start} was read as {read.badge or 'blank'}, but is {other.badge} in {name}"
            rules: tuple[Region, ...] = (Region(region.cells, other.rule, other.target),)
        else:
            text, rules = f"{start} has other cells in {name}", ()
        said = sentence(f"{text}, which is nearly this puzzle.")
        yield Mark(said, region.cells, index, view=_view_of(reading, region.cells), other_rules=rules)


def _view_of(reading: Reading, cells: tuple[Cell, ...]) -> View | None:
    """These cells and a margin of one more, as their share of the box around the board."""
    if reading.board_view is None:
        return None
    left, top, width, _ = reading.board_view.box
    pitch = width / (1 + max(column for region in reading.regions for _, column in region.cells))
    rows, columns = zip(*cells, strict=True)
    x, y = (round(start + pitch * (min(each) - 1)) for start, each in ((left, columns), (top, rows)))
    across, down = (round(pitch * (max(each) - min(each) + 3)) for each in (columns, rows))
    return reading.board_view._replace(box=(x, y, across, down))


def _domino_slips(reading: Reading, puzzle: Puzzle) -> Iterator[Mark]:
    ours, theirs = (Counter(map(domino_kind, each.dominoes)) for each in (reading, puzzle))
    extra, lacking = ours - theirs, tuple(theirs - ours)
    for index, domino in enumerate(reading.dominoes):
        if extra[kind := domino_kind(domino)]:
            extra[kind] -= 1
            text = f"A domino was read as {domino_ref(domino)}, but is not in {_name_of(puzzle)}"
            is_placed = any(placement.pips == domino for placement in reading.placed)
            yield Mark(
                sentence(f"{text}, which is nearly this puzzle."),
                domino=index,
                about="tray",
                view=reading.board_view if is_placed else reading.tray_view,
                other_pips=tuple(_turned_like(other, domino) for other in lacking[:_MOST_SLIPS]),
            )


def _turned_like(domino: Domino, read: Domino) -> Domino:
    """The way round that agrees with the half that was read rightly."""
    first, second = domino
    return domino if first == read[0] or second == read[1] else (second, first)


def _rules_and_tray(puzzle: Puzzle) -> object:
    return _rules(puzzle.regions), tuple(sorted(map(domino_kind, puzzle.dominoes)))


def _rules(regions: Iterable[Region]) -> frozenset[Region]:
    """A picture cannot show how rule-free cells are grouped, so they are left out."""
    return frozenset(region for region in regions if region.rule is not Rule.EMPTY)


def _alignments(reading: Reading, puzzle: Puzzle) -> Iterator[dict[Cell, Cell]]:
    """Each mapping from the cells that were read to the cells of a known puzzle.

    The game spaces a board's islands as it likes, so only their shapes must agree. Islands of one shape can
    be matched in any order, which is why there may be several mappings.
    """
    cells = [cell for region in reading.regions for cell in region.cells]
    if not 2 * len(puzzle.dominoes) == len(cells) >= 2 * len(reading.dominoes):
        return
    here, there = _by_shape(cells), _by_shape(puzzle.cells)
    if {shape: len(here[shape]) for shape in here} != {shape: len(there[shape]) for shape in there}:
        return
    starts = [cell for shape in here for island in here[shape] for cell in island]
    orders = product(*(islice(permutations(there[shape]), _MOST_ALIGNMENTS) for shape in here))
    for order in islice(orders, _MOST_ALIGNMENTS):
        yield dict(zip(starts, (cell for alike in order for island in alike for cell in island), strict=True))


def _by_shape(cells: list[Cell]) -> dict[tuple[Cell, ...], list[list[Cell]]]:
    shapes: dict[tuple[Cell, ...], list[list[Cell]]] = {}
    for island in islands(cells):
        top, side = island[0]
        shapes.setdefault(tuple((row - top, column - side) for row, column in island), []).append(island)
    return shapes


def _as_known(reading: Reading, puzzle: Puzzle, moved: Mapping[Cell, Cell]) -> Scan | None:
    placed = [Placement((moved[first], moved[second]), pips) for (first, second), pips in reading.placed]
    of_rules = _rule_doubts(reading, puzzle, moved)
    if of_rules is None or not _holds_dominoes(reading, puzzle):
        return None
    marks = [_moved(mark, moved) for mark in reading.marks if mark.about == "position"]
    return Scan(puzzle.with_placed(placed), (*of_rules, *marks), puzzle.name)


def _moved(mark: Mark, moved: Mapping[Cell, Cell]) -> Mark:
    """The same doubt, with its cells named as they are on the known puzzle's board."""
    names = {cell_name(cell): cell_name(moved[cell]) for cell in mark.cells}
    rename = partial(re.sub, r"r\d+c\d+", lambda name: names.get(name[0], name[0]))
    text = Sentence(rename(mark.text), rename(mark.text.markup))
    return replace(mark, text=text, cells=tuple(moved[cell] for cell in mark.cells), other_pips=())


def _rule_doubts(reading: Reading, puzzle: Puzzle, moved: Mapping[Cell, Cell]) -> list[Mark] | None:
    """The doubts about rules that the known puzzle does not settle.

    None means that it is not this puzzle: a region that was read for sure differs, or over half of them do.
    """
    read = _rules(Region(map(moved.__getitem__, one.cells), one.rule, one.target) for one in reading.regions)
    rules = _rules(puzzle.regions)
    unsure = {moved[cell] for mark in reading.marks if mark.about == "board" for cell in mark.cells}
    if any(unsure.isdisjoint(region.cells) for region in read ^ rules) or 2 * len(read & rules) < len(rules):
        return None
    # A region with an illegible badge is read as rule-free. If the known puzzle has no rule there either, the
    # two agree only by accident, so the doubt stays.
    doubted = {moved[cell] for mark in reading.marks if mark.region is not None for cell in mark.cells}
    differing = doubted.difference(*(region.cells for region in rules))
    return [
        Mark(
            sentence(
                f"The region at {cell_ref(region.cells[-1])} was not read clearly, so it was taken from "
                f"{_name_of(puzzle)}, where it is {region.badge or 'without a rule'}."
            ),
            region.cells,
            index,
        )
        for index, region in enumerate(puzzle.regions)
        if not differing.isdisjoint(region.cells)
    ]


def _holds_dominoes(reading: Reading, puzzle: Puzzle) -> bool:
    """Whether the known puzzle has every domino that is placed, or that was read for sure."""
    unsure = {mark.domino for mark in reading.marks}
    held = Counter(map(domino_kind, puzzle.dominoes))
    sure = Counter(
        domino_kind(domino) for index, domino in enumerate(reading.dominoes) if index not in unsure
    )
    return sure <= held and Counter(domino_kind(placement.pips) for placement in reading.placed) <= held


def _name_of(puzzle: Puzzle) -> str:
    return without_markup(puzzle.name) or "the known puzzle"
