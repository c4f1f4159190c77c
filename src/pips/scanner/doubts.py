"""Put into words what could not be seen, and give each doubt what a player needs to settle it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from pips.puzzle import Cell, Domino, Region, Rule, counted
from pips.scanner.draft import BadgeChange, Draft, Label
from pips.scanner.repair import may_be_solvable
from pips.scanner.result import Mark, View
from pips.scanner.sampling import Array
from pips.scanner.screenshot import Screenshot, TrayShot
from pips.scanner.tray import Tray
from pips.sentence import cell_ref, domino_ref, sentence

_SMALLEST_SURE_CELL = 20
_SPOILED = "it is covered or smudged"
_MOST_CHOICES = 3
_MOST_LABELS_TRIED = 12


def board_doubts(draft: Draft, shot: Screenshot) -> Iterator[Mark]:
    """Doubts about what could not be seen of the board."""
    board, grouping = shot.board, shot.grouping
    if cut := shot.border.cut:
        yield Mark(
            sentence(f"The board is cut off or covered beside {cell_ref(cut[0])}, so cells may be missing."),
            (*cut,),
        )
    for home in sorted(set(draft.homes.values()) - grouping.free):
        if draft.labels.get(home, Label(Rule.EMPTY)).rule is Rule.EMPTY:
            text = f"The region at {cell_ref(home)} has no legible badge, so it was left without a rule."
            yield draft.mark(text, home)
    for cell in board.clipped:
        yield draft.mark(f"The badge at {cell_ref(cell)} is cut off by the edge of the picture.", cell)
    for cell in shot.blemishes.badges:
        text = f"The badge at {cell_ref(cell)} was read as {draft.labels[cell]}, but {_SPOILED}."
        yield draft.mark(text, cell)
    for edge in grouping.crossed:
        first, second = map(cell_ref, edge)
        yield Mark(
            sentence(f"Cells {first} and {second} were read as one region, but an outline may part them."),
            edge,
        )
    if board.strays:
        yield Mark(sentence(f"The picture shows {counted(board.strays, 'badge')} on no cell of the board."))
    if board.pitch < _SMALLEST_SURE_CELL:
        yield Mark(sentence("The board is very small in this picture. Check the badges and the tray."))


def position_doubts(shot: Screenshot) -> Iterator[Mark]:
    yield from shot.position.marks
    blemished = set(shot.blemishes.cells)
    for cells, pips in shot.position.placed:
        if not blemished.isdisjoint(cells):
            where = " ".join(map(cell_ref, cells))
            text = f"The domino at {where} was read as {domino_ref(pips)}, but it is covered or smudged."
            yield Mark(sentence(text), cells, about="position")
    if bare := sorted(blemished - shot.position.covered):
        text = f"Something lies on {cell_ref(bare[0])} that was not read as a domino."
        yield Mark(sentence(text), (*bare,), about="position")


def tray_doubts(tray: Tray) -> Iterator[Mark]:
    if tray.is_cut:
        yield Mark(
            sentence("The tray runs off the picture, so dominoes may be missing or misread."), about="tray"
        )
    for index in tray.unclear:
        yield Mark(
            sentence(f"The pips of domino {index + 1} in the tray are unclear."), domino=index, about="tray"
        )


def as_questions(marks: Iterable[Mark], draft: Draft, shot: Screenshot, tray: TrayShot) -> tuple[Mark, ...]:
    """The first doubt about each spot, with its part of the picture and the likeliest other readings."""
    firsts: dict[object, Mark] = {}
    for mark in marks:
        spot = (mark.about, mark.cells, mark.domino) if mark.cells or mark.domino is not None else mark.text
        firsts.setdefault(spot, mark)
    return tuple(_as_question(mark, draft, shot, tray) for mark in firsts.values())


def _as_question(mark: Mark, draft: Draft, shot: Screenshot, tray: TrayShot) -> Mark:
    if mark.domino is not None:
        box = tray.tray.boxes[mark.domino]
        others = _other_pips(tray.tray.costs[mark.domino], draft.dominoes[mark.domino])
        return replace(mark, view=tray.frame.view(box.centre, 0.7 * box.long), other_pips=others)
    if not mark.cells:
        return replace(mark, view=tray_view(tray) if mark.about == "tray" else board_view(shot, margin=0.7))
    centres = [shot.board.squares[cell].centre for cell in mark.cells]
    mark = replace(mark, view=shot.frame.view(centres, 1.1 * shot.board.pitch))
    home = draft.homes[mark.cells[0]]
    if mark.region is not None and list(mark.cells) == draft.cells_with(home) and home in shot.badges:
        badge = shot.board.badges[home]
        view = shot.frame.view(badge.centre, 2.5 * badge.radius)
        return replace(mark, view=view, other_rules=_other_rules(draft, shot, home))
    pips = {placement.cells: placement.pips for placement in shot.position.placed}
    # A tray that was pictured before the game began shows the placed dominoes too, so it settles their pips.
    if mark.about == "position" and mark.cells in pips and len(draft.dominoes) > len(tray.tray.dominoes):
        costs = np.stack([shot.position.costs[cell] for cell in mark.cells])
        return replace(mark, other_pips=_other_pips(costs, pips[mark.cells[0], mark.cells[1]]))
    return mark


def _other_rules(draft: Draft, shot: Screenshot, home: Cell) -> tuple[Region, ...]:
    """The likeliest labels, but first those that leave a solution, as every published puzzle has one."""
    costs, is_whole = shot.badges[home], len(draft.homes) == 2 * len(draft.dominoes)
    labels = [label for label in costs if label != draft.labels[home] and label.rule is not Rule.EMPTY]
    labels = sorted(labels, key=costs.__getitem__)[:_MOST_LABELS_TRIED]
    if is_whole:
        labels.sort(key=lambda label: not may_be_solvable(BadgeChange(0, home, label).applied(draft)))
    return tuple(label.on(draft.cells_with(home)) for label in labels[:_MOST_CHOICES])


def _other_pips(costs: Array, read: Domino) -> tuple[Domino, ...]:
    others = [(left, right) for left, right in product(range(7), repeat=2) if (left, right) != read]
    return tuple(sorted(others, key=lambda pips: costs[0, pips[0]] + costs[1, pips[1]])[:_MOST_CHOICES])


def board_view(shot: Screenshot, margin: float = 0) -> View:
    """The box around the board's cells, with a margin of so many cells."""
    centres = [square.centre for square in shot.board.squares.values()]
    return shot.frame.view(centres, (0.5 + margin) * shot.board.pitch)


def tray_view(shot: TrayShot) -> View | None:
    boxes = shot.tray.boxes
    return shot.frame.view([box.centre for box in boxes], 0.7 * boxes[0].long) if boxes else None
