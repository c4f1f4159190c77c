"""Every single edit of a puzzle: a target, a rule's kind, half a domino, or a cell's region."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from pips.diagnosis import likelihood
from pips.limits import MAX_PIPS
from pips.puzzle import Cell, Domino, Puzzle, Region, Rule, cell_name, domino_kind, domino_name, neighbours
from pips.wording import mention

EditKind: TypeAlias = Literal["target", "rule", "domino", "cell", "take-back"]


class Edit(NamedTuple):
    """A change to try. A large board has thousands, so `apply` builds the puzzle only when asked."""

    kind: EditKind
    template: str
    surprise: float
    apply: Callable[[], Puzzle]
    cells: tuple[Cell, ...] = ()
    domino: int | None = None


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
                    yield Edit(
                        "domino",
                        f"Change the domino {domino_name(old)} to {domino_name(new)}.",
                        likelihood.half_surprise(old[side], pips) + likelihood.tray_surprise(tray, old, new),
                        partial(_with_domino, puzzle, index, new),
                        domino=index,
                    )


def rule_edits(puzzle: Puzzle, index: int) -> Iterator[Edit]:
    """Each other target of a region, and each other kind of rule."""
    old = puzzle.regions[index]
    for rule, target in _other_rules(old):
        # A badge does not depend on the cells, and one of them is quicker to check than all.
        badge = Region(old.cells[:1], rule, target).badge
        yield Edit(
            "target" if rule is old.rule else "rule",
            f"Change {mention(index)} from {old.badge} to {badge or 'no rule'}.",
            likelihood.rule_surprise(old, rule, target),
            partial(_with_rule, puzzle, index, rule, target),
            old.cells,
        )


def cell_edits(puzzle: Puzzle, clash: Collection[int]) -> Iterator[Edit]:
    """Each move of a cell into a touching region or out of every rule, where it alters the clash."""
    region_of = puzzle.region_of()
    ruled = [region.rule is not Rule.EMPTY for region in puzzle.regions]
    for cell, source in sorted(region_of.items()):
        touching = sorted({region_of[other] for other in neighbours(cell) if other in region_of} - {source})
        homes: list[int | None] = [index for index in touching if ruled[index]]
        if ruled[source] and len(puzzle.regions[source].cells) > 1:
            homes.append(next((index for index in touching if not ruled[index]), None))
        for home in homes:
            if source in clash or home in clash:
                joined = None if home is None else puzzle.regions[home]
                yield Edit(
                    "cell",
                    _move_sentence(puzzle, cell, source, home),
                    likelihood.move_surprise(cell, puzzle.regions[source], joined),
                    partial(_with_cell_moved, puzzle, cell, source, home),
                    (cell,),
                )


def _other_rules(region: Region) -> Iterator[tuple[Rule, int]]:
    size = len(region.cells)
    for rule in Rule:
        if not rule.has_target:
            # On one cell, = and ≠ say no more than no rule does.
            if rule is not region.rule and (size > 1 or rule is Rule.EMPTY):
                yield rule, 0
        elif region.rule.has_target and rule is not region.rule:
            yield rule, region.target
        else:
            # `<7` on one cell is the last target that differs from the one before it.
            for target in range(MAX_PIPS * size + 1 + (rule is Rule.LESS)):
                if (rule, target) != (region.rule, region.target):
                    yield rule, target


def _move_sentence(puzzle: Puzzle, cell: Cell, source: int, home: int | None) -> str:
    name = cell_name(cell)
    if home is None or puzzle.regions[home].rule is Rule.EMPTY:
        return f"Take {name} out of {mention(source)}, so that it has no rule."
    if puzzle.regions[source].rule is Rule.EMPTY:
        return f"Add {name} to {mention(home)}."
    if len(puzzle.regions[source].cells) == 1:
        return f"Add {name} to {mention(home)}, and drop {mention(source)}."
    return f"Move {name} from {mention(source)} to {mention(home)}."


def _with_domino(puzzle: Puzzle, index: int, domino: Domino) -> Puzzle:
    return replace(puzzle, dominoes=(*puzzle.dominoes[:index], domino, *puzzle.dominoes[index + 1 :]))


def _with_rule(puzzle: Puzzle, index: int, rule: Rule, target: int) -> Puzzle:
    changed = replace(puzzle.regions[index], rule=rule, target=target)
    return replace(puzzle, regions=(*puzzle.regions[:index], changed, *puzzle.regions[index + 1 :]))


def _with_cell_moved(puzzle: Puzzle, cell: Cell, source: int, home: int | None) -> Puzzle:
    regions = list(puzzle.regions)
    if home is None:
        regions.append(Region([cell]))
    else:
        regions[home] = replace(regions[home], cells=(*regions[home].cells, cell))
    if rest := tuple(other for other in regions[source].cells if other != cell):
        regions[source] = replace(regions[source], cells=rest)
    else:
        del regions[source]
    return replace(puzzle, regions=tuple(regions))
