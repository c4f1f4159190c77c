"""Files that a command writes. Each is checked before any work, so that a slip destroys nothing."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pips.cli.sources import input_named
from pips.daily import cache_folder
from pips.errors import InvalidRequest
from pips.files import is_stream, replacing
from pips.render.png import is_our_png
from pips.render.sheet import is_our_sheet
from pips.render.svg import is_our_picture
from pips.scanner import PICTURE_SUFFIXES

_OTHER_ENDINGS = (".pdf", ".doc", ".docx", ".rtf", ".xls", ".xlsx", ".ods", ".tsv", ".zip", ".gz")
# Enough to pass the title of the largest board, which lists every placed domino.
_BYTES_TO_RECOGNISE = 2**15


def check_output(path: Path, form: str, sources: Iterable[str]) -> None:
    """Raise InvalidRequest unless a document of the format `form`, made from `sources`, may go to `path`."""
    _check_ending(path, form)
    with _writing(path):
        target = Path(os.path.realpath(path))
        if target.match("????-??-??.json") and target.parent == Path(os.path.realpath(cache_folder())):
            raise InvalidRequest(f"{path} is where the cache keeps that day; choose another folder")
        if path.is_file() and (name := input_named(path.stat(), sources)):
            raise InvalidRequest(f"writing {path} would replace the input ({name}); choose another name")
        if is_stream(path):
            return
        if form in ("svg", "png", "sheet") and path.exists() and not _is_empty_or_drawn_by_us(path):
            raise InvalidRequest(
                f"{path} exists, and is not a picture or a sheet that pips wrote, so it was left as it is; "
                f"give a new name, such as {'puzzles.html' if form == 'sheet' else f'answer.{form}'}"
            )
        if not target.parent.is_dir():
            raise InvalidRequest(f"cannot write {path}: there is no folder {target.parent}")
        # Renaming a new file over the old one would succeed even where the old one is read-only.
        if not all(os.access(each, os.W_OK) for each in (target.parent, target) if each.exists()):
            raise InvalidRequest(f"cannot write {path}: permission denied")


def save(path: Path, content: str) -> None:
    """Write a file that `check_output` has passed. If that fails, the old one stays whole."""
    with saving(path) as write:
        write(content)


@contextmanager
def saving(path: Path) -> Iterator[Callable[[str | bytes], object]]:
    """Like `save`, a piece at a time."""
    with _writing(path), replacing(path) as file:
        yield lambda piece: file.write(piece.encode() if isinstance(piece, str) else piece)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InvalidRequest(f"cannot write {path}: {(error.strerror or str(error)).lower()}") from None


def _is_empty_or_drawn_by_us(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(_BYTES_TO_RECOGNISE)
    return not start or is_our_picture(start) or is_our_png(start) or is_our_sheet(start)


def _check_ending(path: Path, form: str) -> None:
    """Refuse a name that promises a picture or a document which the file would not be."""
    ending = path.suffix.lower()
    never_written = ending in {*PICTURE_SUFFIXES, *_OTHER_ENDINGS}
    if form == "sheet" and (never_written or ending == ".svg"):
        raise InvalidRequest(
            f"a sheet is an HTML page: write {path.with_suffix('.html')}, and print it from a browser"
        )
    if ending == ".svg" and form != "svg":
        raise InvalidRequest(f"{form} in an .svg file would be no picture; choose another ending")
    if ending == ".png" and form != "png":
        raise InvalidRequest(
            f"{form} in a .png file would be no picture; `pips convert --output {path.name}` writes a PNG, "
            "and with `--draw solution` it shows the answer"
        )
    if never_written and ending != ".png":
        raise InvalidRequest(
            f"cannot write a {path.suffix} file; use .svg or .png for a picture, .html for a sheet to print, "
            "or .pips, .json or .csv for the puzzle"
        )
