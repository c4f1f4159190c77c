"""Read a picture as a screenshot and, if that goes badly, as a photo of a screen or as one on its side."""

import numpy as np

from pips.scanner.doubts import board_doubts, position_doubts, tray_doubts
from pips.scanner.draft import Draft
from pips.scanner.photo import as_screenshots, squared, turned
from pips.scanner.picture import Picture
from pips.scanner.pixels import opaque_pixels
from pips.scanner.sampling import Array, brightness
from pips.scanner.screenshot import Frame, Screenshot, TrayShot, read_screenshot

# So many clear badges and level dominoes show that a picture is the right way up.
_LEAST_UPRIGHT = 3


def read_picture(picture: Picture, index: int) -> TrayShot:
    """The best of the attempts. A plain screenshot takes only one, and no picture more than five."""
    pixels = opaque_pixels(picture)
    frame = Frame(index, (pixels.shape[1], len(pixels)), np.eye(3))
    best = read_screenshot(pixels, frame)
    if _is_sure(best):
        return best
    tried = []
    for mended, matrix in as_screenshots(pixels):
        shot = _read(mended, frame.after(matrix))
        tried.append((bool(shot.tray.boxes), mended, frame.after(matrix)))
        best = max(best, shot, key=_merit)
        if _is_sure(best) or (isinstance(shot, Screenshot) and brightness(shot.board.page) > 128):
            break
    # Only one view is turned. Even on its side, the right one shows a domino.
    _, pixels, frame = max(tried, key=lambda view: view[0], default=(False, pixels, frame))
    # One of the two turns is upside down, where the tray still reads well, so only a board ends the search.
    for turns in (1, 3) if _merit(best)[1] < _LEAST_UPRIGHT else ():
        upright, matrix = turned(pixels, turns)
        best = max(best, _read(upright, frame.after(matrix)), key=_merit)
        if _is_sure(best):
            break
    return best


def _read(pixels: Array, frame: Frame) -> TrayShot:
    if frame.is_photo and (square := squared(pixels)):
        pixels, frame = square[0], frame.after(square[1])
    return read_screenshot(pixels, frame)


def _doubts(shot: Screenshot) -> int:
    draft = Draft(shot.grouping.homes, shot.labels, ())
    return len([*board_doubts(draft, shot), *position_doubts(shot), *tray_doubts(shot.tray)])


def _merit(shot: TrayShot) -> tuple[bool, int]:
    """A reading that adds up is best, and then the one that explains the most."""
    level = sum(not box.is_turned for box in shot.tray.boxes) - len(shot.tray.unclear)
    if not isinstance(shot, Screenshot):
        return False, level
    return shot.tray_size == len(shot.tray.dominoes), level + len(shot.badges) - _doubts(shot)


def _is_sure(shot: TrayShot) -> bool:
    return (
        isinstance(shot, Screenshot) and not _doubts(shot) and len(shot.tray.dominoes) in (0, shot.tray_size)
    )
