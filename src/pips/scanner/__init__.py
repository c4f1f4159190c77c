"""Read a puzzle from a screenshot. Importing this needs only the standard library."""

from importlib.util import find_spec
from os import PathLike

from pips.errors import ScanError
from pips.scanner.files import PICTURE_SUFFIXES, is_picture, picture_bytes
from pips.scanner.result import Mark, PartialScan, Scan

__all__ = ["PICTURE_SUFFIXES", "Mark", "PartialScan", "Scan", "is_picture", "scan"]

_EXTRA = ("numpy", "cv2", "PIL", "pillow_heif")


def scan(image: str | PathLike[str] | bytes) -> Scan:
    """The puzzle in a screenshot, given as a path or as the file's bytes.

    Whatever is unsure is in the result's `doubts`. Raises ScanError, which says what to do, when the
    picture does not show a cleared board and its whole tray.
    """
    if not all(map(find_spec, _EXTRA)):
        raise ScanError(
            'reading a screenshot needs the scan extra; in the project\'s folder, run: pip install ".[scan]"'
        )
    data, name = picture_bytes(image)
    from pips.scanner.reader import read_screenshot

    return read_screenshot(data, name)
