"""From pictures to a Scan: the board, its position, regions and badges, the tray, and then the checks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pips.errors import ScanError
from pips.puzzle import Cell, Domino, Puzzle, Rule, counted, domino_kind
from pips.scanner.board import Board, find_board
from pips.scanner.border import Border, find_border
from pips.scanner.draft import BadgeChange, Change, Draft, Label, PipsChange, RegionChange
from pips.scanner.glyphs import label_costs
from pips.scanner.matching import matched
from pips.scanner.picture import Picture
from pips.scanner.pixels import inside_margins, opaque_pixels
from pips.scanner.position import Position, find_position
from pips.scanner.regions import Grouping, find_regions
from pips.scanner.repair import PLAUSIBLE, settle
from pips.scanner.result import Mark, PartialScan, Reading, Scan
from pips.scanner.tray import Tray, read_tray
from pips.sentence import cell_ref, sentence

_SMALLEST_SURE_CELL = 20
_BLURRED = 0.05
_COST_OF_A_MOVED_CELL = 2.0
_NOT_PIPS = (
    "no Pips board was found in the picture; "
    "use an upright screenshot of the game that shows the whole board and the tray"
)


@dataclass(frozen=True)
class _Screenshot:
    """All that was read from one picture that shows a board."""

    board: Board
    border: Border
    position: Position
    grouping: Grouping
    badges: dict[Cell, dict[Label, float]]
    tray: Tray

    @property
    def tray_size(self) -> float:
        """How many dominoes the tray must hold."""
        return len(self.board.squares) / 2 - len(self.position.placed)

    @property
    def labels(self) -> dict[Cell, Label]:
        return {cell: min(costs, key=costs.__getitem__) for cell, costs in self.badges.items()}


def read_pictures(pictures: Iterable[Picture], known: Sequence[Puzzle], name: str) -> Scan:
    """Read each picture, join the best board to its tray, and collect the doubts."""
    # Only one picture's pixels are held at a time.
    seen = list(map(_read_picture, pictures))
    trays = [one.tray if isinstance(one, _Screenshot) else one for one in seen]
    shot = _best_picture([one for one in seen if isinstance(one, _Screenshot)], trays)
    tray, dominoes = _dominoes(shot, trays)
    draft = Draft(shot.grouping.homes, shot.labels, dominoes)
    is_whole = len(draft.homes) == 2 * len(dominoes)
    marks = list(shot.position.maybe)
    if is_whole:
        options = [*_other_badges(shot.badges), *_other_regions(draft, shot.grouping)]
        draft, marks = settle(draft, [*options, *_other_pips(tray, shot.position, dominoes)])
    marks = [*_board_doubts(draft, shot), *_tray_doubts(tray), *shot.position.marks, *marks]
    reading = Reading(
        draft.dominoes, tuple(draft.regions()), shot.position.placed, tuple(dict.fromkeys(marks))
    )
    if match := matched(reading, known):
        return match
    if not is_whole:
        raise PartialScan(_why_incomplete(shot, tray), reading.to_json())
    return Scan(draft.puzzle(name).with_placed(reading.placed), reading.marks)


def _read_picture(picture: Picture) -> _Screenshot | Tray:
    whole = opaque_pixels(picture)
    box = inside_margins(whole)
    pixels = whole[box]
    board = find_board(pixels)
    if board is None:
        return read_tray(pixels)
    position = find_position(pixels, board)
    return _Screenshot(
        board,
        find_border(whole, box, board),
        position,
        find_regions(pixels, board, position.covered),
        {cell: label_costs(pixels, badge.centre, badge.radius) for cell, badge in board.badges.items()},
        read_tray(pixels, board, len(board.squares) // 2 - len(position.placed)),
    )


def _best_picture(shots: Sequence[_Screenshot], trays: Sequence[Tray]) -> _Screenshot:
    """The picture with the most of the board, and then with the most dominoes on it."""
    if not shots:
        dominoes = max((tray.dominoes for tray in trays), key=len)
        if len(dominoes) < 2:
            raise ScanError(_NOT_PIPS)
        raise PartialScan(
            f"the picture shows a tray of {len(dominoes)} dominoes, but no Pips board was found; "
            "give a picture of the whole board with it",
            Reading(dominoes).to_json(),
        )
    whole = [shot for shot in shots if shot.tray_size == len(shot.tray.dominoes) and not shot.border.cut]
    if any(shot.labels != whole[0].labels for shot in whole):
        raise ScanError("the pictures show different puzzles; scan them one at a time")
    return max(shots, key=lambda one: (len(one.board.squares), not one.border.cut, len(one.position.placed)))


def _dominoes(shot: _Screenshot, trays: Sequence[Tray]) -> tuple[Tray, tuple[Domino, ...]]:
    """The tray that goes with the board, and the whole set."""
    played = tuple(placement.pips for placement in shot.position.placed)
    trays = [shot.tray, *trays]
    for tray in trays:
        if len(tray.dominoes) == shot.tray_size:
            return tray, tray.dominoes + played
    for tray in trays:
        # The other picture may be from before the game began.
        is_full = 2 * len(tray.dominoes) == len(shot.board.squares) and tray is not shot.tray
        if is_full and Counter(map(domino_kind, played)) <= Counter(map(domino_kind, tray.dominoes)):
            return tray, tray.dominoes
    tray = max(trays, key=lambda tray: len(tray.dominoes))
    return tray, tray.dominoes + played


def _other_badges(badges: Mapping[Cell, Mapping[Label, float]]) -> Iterator[Change]:
    for cell, costs in badges.items():
        least = min(costs.values())
        for label, cost in costs.items():
            # Dropping a rule would make nearly any misreading solvable, so it is never a repair.
            if 0 < cost - least < PLAUSIBLE and label.rule is not Rule.EMPTY:
                yield BadgeChange(cost - least, cell, label)


def _other_pips(tray: Tray, position: Position, dominoes: Sequence[Domino]) -> Iterator[Change]:
    # A tray pictured before the game began holds the placed dominoes too. The board shows those, so they are
    # not open to change.
    fixed = {domino_kind(one.pips) for one in position.placed if len(dominoes) == len(tray.dominoes)}
    extra = tray.costs - tray.costs.min(axis=2, keepdims=True)
    for index, half, number in np.argwhere(extra < PLAUSIBLE).tolist():
        if number != dominoes[index][half] and domino_kind(dominoes[index]) not in fixed:
            yield PipsChange(float(extra[index, half, number]), index, half, number)


def _other_regions(draft: Draft, grouping: Grouping) -> Iterator[Change]:
    for edge in grouping.faint:
        for cell, other in (edge, edge[::-1]):
            if cell != draft.homes[cell]:
                yield RegionChange(_COST_OF_A_MOVED_CELL, cell, draft.homes[other])


def _board_doubts(draft: Draft, shot: _Screenshot) -> Iterator[Mark]:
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


def _tray_doubts(tray: Tray) -> Iterator[Mark]:
    if tray.is_cut:
        yield Mark(
            sentence("The tray runs off the picture, so dominoes may be missing or misread."), about="tray"
        )
    for index in tray.unclear:
        yield Mark(
            sentence(f"The pips of domino {index + 1} in the tray are unclear."), domino=index, about="tray"
        )


def _why_incomplete(shot: _Screenshot, tray: Tray) -> str:
    """The message for dominoes that do not fill the board: what was seen, why, and what to do."""
    found, played = len(tray.dominoes), len(shot.position.placed)
    board = f"the board has {counted(len(shot.board.squares), 'cell')}"
    if played:
        board += f" with {counted(played, 'domino')} on it"
    seen = f"{board}, but " + (f"the tray shows {counted(found, 'domino')}" if found else "no tray was found")
    if shot.border.blur > _BLURRED and not shot.border.cut:
        return f"{seen}; the picture is blurred, so use the screenshot itself, at its full size"
    if shot.border.cut or shot.tray_size % 1 or shot.tray_size < found:
        return f"{seen}; part of the board seems cut off or covered, so take a screenshot of all of it"
    if not found:
        return (
            f"{seen}; take a screenshot that shows the dominoes too, or give a picture of them with this one"
        )
    seen += f" of the {shot.tray_size:.0f} that it needs"
    if tray.is_cut:
        return (
            f"{seen}; the tray seems cut off, "
            "so scroll or zoom out until all of it shows and take the screenshot again"
        )
    return (
        f"{seen}; the tray seems cut off, or a domino in it is turned or covered, "
        "so let them all lie flat and in view, and take the screenshot again"
    )
