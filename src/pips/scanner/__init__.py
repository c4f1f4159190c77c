"""Read a puzzle and its position from a screenshot.

`reader.py` is the way in, and docs/screenshots.md walks through the steps. NumPy and Pillow are optional, so
the modules that need them are imported only when a picture is read.

The modules share a few words. The *page* is the background behind the board. The *pitch* is the distance in
pixels from one cell's centre to the next. A badge's *paint* is its fill colour. A *rim* is the line round the
board or round a domino, and a domino's *lip* is the darker strip that shows its thickness along the bottom. A
*cost* says how unlikely one reading is, as minus the log of its probability, so that costs add up.
"""

from collections.abc import Iterable
from importlib.util import find_spec
from os import PathLike

from pips.errors import ScanError
from pips.formats import carried_puzzle
from pips.puzzle import Puzzle
from pips.scanner.matching import checked_known, match_reading
from pips.scanner.picture import PICTURE_SUFFIXES, Picture, checked_picture, is_picture, picture_bytes
from pips.scanner.result import Mark, PartialScan, Scan

__all__ = [
    "PICTURE_SUFFIXES",
    "Mark",
    "PartialScan",
    "Scan",
    "is_picture",
    "match_reading",
    "scan",
    "scan_pixels",
]

_MOST_PICTURES = 4


def scan(
    image: str | PathLike[str] | bytes, *more: str | PathLike[str] | bytes, known: Iterable[Puzzle] = ()
) -> Scan:
    """The puzzle in a screenshot, given as a path or as the file's bytes, with the dominoes placed on it.

    The board and the tray may be in separate pictures. A board that is one of the `known` puzzles takes its
    name and tray from there. Whatever is unsure is in the result's `doubts`. Raises ScanError, which says
    what to do, when the pictures do not show a whole puzzle.
    """
    _check_count(1 + len(more))
    files = [picture_bytes(one) for one in (image, *more)]
    if not more and (puzzle := carried_puzzle(*files[0])):
        return Scan(puzzle)
    _require("numpy", "PIL", "pi_heif")
    from pips.scanner.decoding import decode
    from pips.scanner.reader import read_pictures

    return read_pictures((decode(data) for data, _ in files), checked_known(known), files[0][1])


def scan_pixels(*pictures: Picture, known: Iterable[Puzzle] = (), name: str = "") -> Scan:
    """As `scan`, for pictures that are decoded already: each is (width, height, RGBA bytes)."""
    _check_count(len(pictures))
    _require("numpy")
    from pips.scanner.reader import read_pictures

    return read_pictures(list(map(checked_picture, pictures)), checked_known(known), name)


def _require(*modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise ScanError(
            'reading a screenshot needs the scan extra; in the project\'s folder, run: pip install ".[scan]"'
        )


def _check_count(pictures: int) -> None:
    if not 1 <= pictures <= _MOST_PICTURES:
        raise ScanError(f"a scan takes 1 to {_MOST_PICTURES} pictures of one game, not {pictures}")
