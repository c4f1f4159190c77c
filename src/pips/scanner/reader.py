"""From pictures to a Scan: the board, its position, regions and badges, the tray, and then the checks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

import numpy as np

from pips.errors import ScanError
from pips.puzzle import Cell, Domino, Puzzle, Rule, counted, domino_kind
from pips.scanner.attempts import read_picture
from pips.scanner.doubts import (
    as_questions,
    board_doubts,
    board_view,
    position_doubts,
    tray_doubts,
    tray_view,
)
from pips.scanner.draft import BadgeChange, Change, Draft, Label, PipsChange, RegionChange
from pips.scanner.matching import matched, with_near_misses
from pips.scanner.picture import Picture
from pips.scanner.position import Position
from pips.scanner.regions import Grouping
from pips.scanner.repair import PLAUSIBLE, settle
from pips.scanner.result import PartialScan, Reading, Scan
from pips.scanner.screenshot import Screenshot, TrayShot
from pips.scanner.tray import Tray

_BLURRED = 0.05
_COST_OF_A_MOVED_CELL = 2.0
_GOOD_PHOTO = "a sharp photo of the board and the tray, from straight in front and with no glare"
_NOT_PIPS = (
    "no Pips board was found in the picture; "
    f"use a screenshot of the game that shows the whole board and the tray, or {_GOOD_PHOTO}"
)


def read_pictures(pictures: Iterable[Picture], known: Sequence[Puzzle], name: str) -> Scan:
    """Read each picture, join the best board to its tray, and collect the doubts."""
    # Only one picture's pixels are held at a time.
    seen = list(map(read_picture, pictures, count()))
    shot = _best_picture(seen)
    of_tray, dominoes = _dominoes(shot, seen)
    tray = of_tray.tray
    draft = Draft(shot.grouping.homes, shot.labels, dominoes)
    is_whole = len(draft.homes) == 2 * len(dominoes)
    marks = list(shot.position.maybe)
    if is_whole:
        options = [*_other_badges(shot.badges), *_other_regions(draft, shot.grouping)]
        draft, marks = settle(draft, [*options, *_other_pips(tray, shot.position, dominoes)])
    marks = [*board_doubts(draft, shot), *tray_doubts(tray), *position_doubts(shot), *marks]
    questions, views = as_questions(marks, draft, shot, of_tray), (board_view(shot), tray_view(of_tray))
    reading = Reading(draft.dominoes, tuple(draft.regions()), shot.position.placed, questions, *views)
    if match := matched(reading, known):
        return match
    reading = with_near_misses(reading, known)
    if not is_whole:
        raise PartialScan(_why_incomplete(shot, tray), reading.to_json())
    return Scan(draft.puzzle(name).with_placed(reading.placed), reading.marks, views=views)


def _best_picture(seen: Sequence[TrayShot]) -> Screenshot:
    """The picture with the most of the board, and then with the most dominoes on it."""
    shots = [one for one in seen if isinstance(one, Screenshot)]
    if not shots:
        raise _no_board(max(seen, key=lambda one: len(one.tray.dominoes) - len(one.tray.unclear)))
    best = max(shots, key=lambda one: (len(one.board.squares), not one.border.cut, len(one.position.placed)))
    if not best.border.cut and not all(_is_part_of(shot, best) for shot in shots):
        raise ScanError("the pictures show different puzzles; scan them one at a time")
    return best


def _no_board(shot: TrayShot) -> ScanError:
    """Noise can hold a few boxes that pass for dominoes, but never clean ones."""
    tray = shot.tray
    if len(tray.dominoes) - len(tray.unclear) < max(2, len(tray.unclear)):
        return ScanError(_NOT_PIPS)
    return PartialScan(
        f"the picture shows a tray of {len(tray.dominoes)} dominoes, but no Pips board was found; "
        f"give {_GOOD_PHOTO if shot.frame.is_photo else 'a picture of the whole board with it'}",
        Reading(tray.dominoes).to_json(),
    )


def _is_part_of(shot: Screenshot, whole: Screenshot) -> bool:
    """Whether every badge that is clear in both pictures lies on the whole board too, after one shift."""
    ours, theirs = _clear_labels(shot), _clear_labels(whole)
    unclear = whole.labels.keys() - theirs.keys()
    return not ours or any(
        all(
            (moved := (row + down, column + right)) in unclear or theirs.get(moved) == label
            for (row, column), label in ours.items()
        )
        for down, right in np.subtract(list(whole.labels), next(iter(ours))).tolist()
    )


def _clear_labels(shot: Screenshot) -> dict[Cell, Label]:
    unclear = {*shot.board.clipped, *shot.blemishes.badges, *shot.border.cut}
    return {cell: label for cell, label in shot.labels.items() if cell not in unclear}


def _dominoes(shot: Screenshot, seen: Sequence[TrayShot]) -> tuple[TrayShot, tuple[Domino, ...]]:
    """The picture whose tray goes with the board, and the whole set."""
    played = tuple(placement.pips for placement in shot.position.placed)
    seen = [shot, *seen]
    for one in seen:
        if len(one.tray.dominoes) == shot.tray_size:
            return one, one.tray.dominoes + played
    for one in seen:
        # The other picture may be from before the game began.
        dominoes = one.tray.dominoes
        is_full = 2 * len(dominoes) == len(shot.board.squares) and one is not shot
        if is_full and Counter(map(domino_kind, played)) <= Counter(map(domino_kind, dominoes)):
            return one, dominoes
    most = max(seen, key=lambda one: len(one.tray.dominoes))
    return most, most.tray.dominoes + played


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


def _why_incomplete(shot: Screenshot, tray: Tray) -> str:
    """The message for dominoes that do not fill the board: what was seen, why, and what to do."""
    found, played = len(tray.dominoes), len(shot.position.placed)
    board = f"the board has {counted(len(shot.board.squares), 'cell')}"
    if played:
        board += f" with {counted(played, 'domino')} on it"
    seen = f"{board}, but " + (f"the tray shows {counted(found, 'domino')}" if found else "no tray was found")
    if shot.border.blur > _BLURRED and not shot.border.cut:
        advice = (
            f"take {_GOOD_PHOTO}" if shot.frame.is_photo else "use the screenshot itself, at its full size"
        )
        return f"{seen}; the picture is blurred, so {advice}"
    if shot.frame.is_photo:
        return f"{seen}; take {_GOOD_PHOTO}"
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
