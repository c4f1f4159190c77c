"""`pips scan`."""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from pips.cli.batch import Batch
from pips.cli.output import emit, examples, note, say, warn
from pips.errors import InvalidRequest, PipsError
from pips.formats import printable, to_text
from pips.formats.entry import located
from pips.formats.reading import files_in
from pips.limits import MAX_IMAGE_BYTES
from pips.reports import result_report
from pips.scanner import PICTURE_SUFFIXES, Scan, scan


@click.command(epilog=examples("pips scan screenshot.png", "pips scan screenshot.png > today.pips"))
@click.argument("images", metavar="IMAGE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line per picture.")
def command(images: tuple[str, ...], as_json: bool) -> None:
    """Read a puzzle from a screenshot of the game, and print it as text that you can save and correct.

    IMAGE is a PNG, JPEG, WebP or HEIC file, a folder of them, or - for stdin. It must show the cleared
    board and the whole tray. Whatever is unsure is listed as a warning.
    """
    batch = Batch(images, as_json=as_json)
    pictures = [picture for image in images for picture in _pictures(image)]
    for picture in pictures:
        name = "stdin" if picture is None else picture.name
        try:
            reading = scan(picture or click.get_binary_stream("stdin").read(MAX_IMAGE_BYTES + 1))
        except PipsError as error:
            batch.reject(name, located(error, name))
            continue
        if as_json:
            emit(result_report(name, reading))
        else:
            _show(name, reading, titled=len(pictures) > 1)
    batch.finish()


def _pictures(image: str) -> Iterator[Path | None]:
    if image == "-":
        yield None
    else:
        yield from files_in(Path(image), PICTURE_SUFFIXES) if os.path.isdir(image) else [Path(image)]


def _show(name: str, reading: Scan, *, titled: bool) -> None:
    if titled:
        say(printable(name), bold=True)
    say(to_text(reading.puzzle).rstrip("\n") + "\n" * titled)
    for doubt in reading.doubts:
        warn(f"{printable(name)}: {doubt}")
