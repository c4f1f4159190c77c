"""Every single edit of a puzzle: a target, a rule's kind, half a domino, a cell's region or its place."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from pips.diagnosis.shape import mend_shape, mending_gaps
from pips.limits import MAX_PIPS, MAX_SIDE
from pips.puzzle import Cell, Domino, Puzzle, Region, Rule, domino_kind, neighbours
from pips.sentence import cell_ref, domino_ref, region_ref
from pips.wording import listed

EditKind: TypeAlias = Literal["target", "rule", "domino", "cell", "move", "swap", "take-back"]

_AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


class EditedRegion(NamedTuple):
    """A region as an edit leaves it. A large board has thousands of edits, so it is not validated yet."""

    cells: tuple[Cell, ...]
    rule: Rule = Rule.EMPTY
    target: int = 0


class Edit(NamedTuple):
    """A change to try."""

    kind: EditKind
    markup: str
    """The sentence that tells a person to make it."""
    cells: tuple[Cell, ...]
    """The cells that it touches. For a move: the old place, and then the new."""
    regions: Mapping[int, EditedRegion]
    """New regions by index. An index past the end adds a region, and a region with no cells is dropped."""
    domino: tuple[int, Domino] | None = None
    """An index into the tray, and the domino that goes there."""
    distance: int = 1
    """By how much a number changes. Small changes are tried first."""

    @property
    def shift(self) -> Cell:
        """How far the board must slide to make room for a cell that moves above it or to its left."""
        if self.kind != "move":
            return 0, 0
        row, column = self.cells[1]
        return max(-row, 0), max(-column, 0)

    def applied(self, board: Puzzle) -> Puzzle:
        tray = list(board.dominoes)
        if self.domino:
            tray[self.domino[0]] = self.domino[1]
            return unchecked_copy(board, tray, board.regions)
        regions = dict(enumerate(board.regions))
        shift = self.shift
        for index in range(len(regions)) if any(shift) else self.regions:
            old = regions.get(index)
            new = self.regions.get(index) or regions[index]
            if cells := shifted(new.cells, shift) if any(shift) else new.cells:
                regions[index] = Region(cells, new.rule, new.target, old.name if old else "")
            else:
                del regions[index]
        return unchecked_copy(board, tray, regions.values())


def unchecked_copy(puzzle: Puzzle, dominoes: Iterable[Domino], regions: Iterable[Region]) -> Puzzle:
    """The puzzle with other parts that are known to be valid. Validating takes longer than solving does."""
    made, fill = object.__new__(Puzzle), object.__setattr__
    fill(made, "dominoes", tuple(dominoes))
    fill(made, "regions", tuple(regions))
    fill(made, "placed", puzzle.placed)
    fill(made, "name", puzzle.name)
    fill(made, "doubts", ())
    return made


def with_region(puzzle: Puzzle, index: int, region: Region) -> Puzzle:
    """The puzzle with another rule on the cells of one region."""
    return unchecked_copy(
        puzzle, puzzle.dominoes, (*puzzle.regions[:index], region, *puzzle.regions[index + 1 :])
    )


def shifted(cells: Collection[Cell], shift: Cell) -> tuple[Cell, ...]:
    return tuple((row + shift[0], column + shift[1]) for row, column in cells)


def domino_edits(puzzle: Puzzle) -> Iterator[Edit]:
    """Each other number on each half. Edits that give the same tray come once."""
    tray = list(map(domino_kind, puzzle.dominoes))
    for index, old in enumerate(puzzle.dominoes):
        if tray[index] in tray[index + 1 :]:
            continue
        for side in range(len(set(old))):
            for pips in range(MAX_PIPS + 1):
                new = (old[0], pips) if side else (pips, old[1])
                if new != old:
                    markup = f"Change the domino {domino_ref(old)} to {domino_ref(new)}."
                    yield Edit("domino", markup, (), {}, (index, new), abs(pips - old[side]))


def rule_edits(puzzle: Puzzle, index: int, *, guess_targets: bool) -> Iterator[Edit]:
    """Each other target of a region, and each other kind of rule.

    A new kind of rule keeps the old target. A = or ≠ has none, so it becomes a sum, a < or a > only with
    `guess_targets`, which tries every target.
    """
    old = puzzle.regions[index]
    change = f"Change {region_ref(index)} from {old.badge} to"
    for rule, target in _other_rules(old, guess_targets):
        yield Edit(
            "target" if rule is old.rule else "rule",
            f"{change} {_badge(rule, target)}.",
            old.cells,
            {index: EditedRegion(old.cells, rule, target)},
            distance=abs(target - old.target) if rule is old.rule or not old.rule.has_target else 1,
        )


def cell_edits(puzzle: Puzzle, conflict: Collection[int]) -> Iterator[Edit]:
    """Each move of a cell into a touching region or out of its own, if either is in the conflict."""
    region_of = puzzle.region_of()
    ruled = [region.rule is not Rule.EMPTY for region in puzzle.regions]
    for cell, source in sorted(region_of.items()):
        touching = sorted({region_of[other] for other in neighbours(cell) if other in region_of} - {source})
        destinations: list[int | None] = [index for index in touching if ruled[index]]
        if ruled[source] and len(puzzle.regions[source].cells) > 1:
            destinations.append(next((index for index in touching if not ruled[index]), None))
        for destination in destinations:
            if source in conflict or destination in conflict:
                changed = {source: _with_cells(puzzle.regions[source], cell, None)}
                if destination is None:
                    changed[len(ruled)] = EditedRegion((cell,))
                else:
                    changed[destination] = _with_cells(puzzle.regions[destination], None, cell)
                yield Edit("cell", _border_sentence(puzzle, cell, source, destination), (cell,), changed)


def swap_edits(puzzle: Puzzle, conflict: Collection[int]) -> Iterator[Edit]:
    """Each two cells, side by side or corner to corner, trading regions, if either is in the conflict."""
    region_of = puzzle.region_of()
    for cell, index in sorted(region_of.items()):
        for other in shifted(_AROUND, cell):
            other_index = region_of.get(other, index)
            if other < cell or other_index == index or not (index in conflict or other_index in conflict):
                continue
            first, second = puzzle.regions[index], puzzle.regions[other_index]
            if first.badge != second.badge or len(first.cells + second.cells) > 2:
                yield Edit(
                    "swap",
                    f"Swap {_cell_of(puzzle, cell, index)} with {_cell_of(puzzle, other, other_index)}.",
                    (cell, other),
                    {index: _with_cells(first, cell, other), other_index: _with_cells(second, other, cell)},
                )


def move_edits(puzzle: Puzzle, *, tileable: bool) -> Iterator[Edit]:
    """Each move of a cell, with its rule, to an empty square that leaves a shape that dominoes can cover.

    On a `tileable` shape a cell goes one square. On any other it may go two, or anywhere beside its region,
    or however far it takes to leave the smoothest outline.
    """
    region_of = puzzle.region_of()
    bottom, side = map(max, zip(*region_of, strict=True))
    smoothest = None if tileable else mend_shape(region_of)
    for cell, index in sorted(region_of.items()):
        region = puzzle.regions[index]
        for gap in shifted(_AROUND, cell) if tileable else mending_gaps(region_of.keys() - {cell}):
            down, right = gap[0] - cell[0], gap[1] - cell[1]
            # A domino covers one black and one white square of a chessboard. A tileable shape therefore has
            # as many of each, and stays tileable only if the cell keeps its colour.
            if gap in region_of or (tileable and (down + right) % 2):
                continue
            near = max(abs(down), abs(right)) <= 2 or any(region_of.get(c) == index for c in neighbours(gap))
            if (near or smoothest == ((gap,), (cell,))) and max(
                *gap, bottom - gap[0], side - gap[1]
            ) < MAX_SIDE:
                markup = f"Move {_cell_of(puzzle, cell, index)} {_direction(down, right)}."
                yield Edit("move", markup, (cell, gap), {index: _with_cells(region, cell, gap)})


def _other_rules(region: Region, guess_targets: bool) -> Iterator[tuple[Rule, int]]:
    size = len(region.cells)
    for rule in Rule:
        if not rule.has_target:
            # On one cell, = and ≠ say no more than no rule does.
            if rule is not region.rule and (size > 1 or rule is Rule.EMPTY):
                yield rule, 0
        elif region.rule.has_target and rule is not region.rule:
            yield rule, region.target
        elif region.rule.has_target or guess_targets:
            # `<7` on one cell is the last target that differs from the one before it.
            for target in range(MAX_PIPS * size + 1 + (rule is Rule.LESS)):
                if (rule, target) != (region.rule, region.target):
                    yield rule, target


@lru_cache(maxsize=512)
def _badge(rule: Rule, target: int) -> str:
    return Region([(0, 0)], rule, target).badge or "no rule"


def _with_cells(region: Region, lost: Cell | None, gained: Cell | None) -> EditedRegion:
    cells = [cell for cell in (*region.cells, gained) if cell and cell != lost]
    return EditedRegion(tuple(cells), region.rule, region.target)


def _border_sentence(puzzle: Puzzle, cell: Cell, source: int, destination: int | None) -> str:
    name = cell_ref(cell)
    if destination is None or puzzle.regions[destination].rule is Rule.EMPTY:
        return f"Take {name} out of {region_ref(source)}, so that it has no rule."
    if puzzle.regions[source].rule is Rule.EMPTY:
        return f"Add {name} to {region_ref(destination)}."
    if len(puzzle.regions[source].cells) == 1:
        return f"Add {name} to {region_ref(destination)}, and drop {region_ref(source)}."
    return f"Move {name} from {region_ref(source)} to {region_ref(destination)}."


def _cell_of(puzzle: Puzzle, cell: Cell, index: int) -> str:
    if puzzle.regions[index].rule is Rule.EMPTY:
        return f"the rule-free cell {cell_ref(cell)}"
    return f"{cell_ref(cell)} of {region_ref(index)}"


def _direction(down: int, right: int) -> str:
    steps = {"down" if down > 0 else "up": abs(down), "right" if right > 0 else "left": abs(right)}
    return listed(
        f"{'one square' if length == 1 else f'{length} squares'} {heading}"
        for heading, length in steps.items()
        if length
    )
