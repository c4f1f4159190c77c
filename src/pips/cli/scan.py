"""`pips scan`."""

import os
import sys
from pathlib import Path

import click

from pips.cli.batch import Batch
from pips.cli.output import emit, examples, say, warn
from pips.cli.sources import Screenshot, with_screenshots_read
from pips.errors import InvalidRequest, PipsError
from pips.formats import Entry, files_in, printable, to_text
from pips.limits import MAX_IMAGE_BYTES
from pips.scanner import PICTURE_SUFFIXES
from pips.service.replies import json_line


@click.command(
    epilog=examples(
        "pips scan examples/screenshot.png",
        "pips scan screenshot.png > today.pips",
        "pips scan board.png tray.png",
    )
)
@click.argument("images", metavar="IMAGE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line per picture.")
def command(images: tuple[str, ...], as_json: bool) -> None:
    """Read a puzzle from a screenshot of the game.

    IMAGE is a PNG, JPEG, WebP or HEIC file, a folder of them, or - for stdin. It must show the whole board,
    which may have dominoes on it. The tray may be in the next picture, or be left out if the day is in the
    cache. The puzzle is printed as text that you can save, correct and solve. Whatever is unsure is listed
    above it, and the text gets no answer until you have checked those lines and deleted them.
    """
    batch = Batch(images, as_json=as_json)
    divider = ""
    for (name, content, _), scan in with_screenshots_read(
        each for image in images for each in _pictures(image)
    ):
        if scan is None:
            assert isinstance(content, PipsError)
            batch.reject(name, content)
            continue
        if as_json:
            emit(json_line(name, scan))
        else:
            say(f"{divider}# name: {printable(name)}\n{to_text(scan.puzzle).rstrip()}")
            divider = "---\n"
        for doubt in scan.doubts:
            warn(f"{printable(name)}: {doubt}")
    batch.finish()


def _pictures(source: str) -> list[Screenshot | Entry]:
    if source == "-":
        return [Screenshot("stdin", sys.stdin.buffer.read(MAX_IMAGE_BYTES + 1) if sys.stdin else b"")]
    is_folder = os.path.isdir(source)  # noqa: PTH112 (Path raises on a name that is too long)
    try:
        paths = files_in(Path(source), PICTURE_SUFFIXES) if is_folder else [Path(source)]
    except PipsError:
        return [Entry(source, InvalidRequest(f"{printable(source)}: the folder holds no pictures"))]
    return [Screenshot(path.name, path) for path in paths]
