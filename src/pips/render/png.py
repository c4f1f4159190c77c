"""The board as a PNG, for places that cannot show an SVG. The renderer and its font are an optional extra."""

from collections.abc import Iterable
from importlib.resources import files
from importlib.util import find_spec
from zlib import crc32

from pips.errors import InvalidRequest
from pips.formats import to_link
from pips.formats.link import PNG_SIGNATURE
from pips.puzzle import Cell, Domino, Placement, Puzzle
from pips.render.svg import to_svg

_LONGEST_SIDE = 1600
_CHUNK_START = b"tEXtpips\0"
# The signature and the IHDR chunk, which must come first.
_HEADER_BYTES = 33


def to_png(
    puzzle: Puzzle,
    placements: Iterable[Placement] | None = None,
    *,
    highlight: Iterable[Cell] = (),
    highlight_dominoes: Iterable[Domino] = (),
    tray: bool | None = None,
    title: str = "",
    labels: bool = False,
) -> bytes:
    """The picture of `to_svg`, as the bytes of a PNG file. It too carries the puzzle, and so opens again."""
    svg = to_svg(
        puzzle,
        placements,
        highlight=highlight,
        highlight_dominoes=highlight_dominoes,
        tray=tray,
        title=title,
        labels=labels,
    )
    png = _rendered(svg)
    chunk = _CHUNK_START + to_link(puzzle, "", named=True).encode("ascii")
    framed = (len(chunk) - len(b"tEXt")).to_bytes(4) + chunk + crc32(chunk).to_bytes(4)
    return png[:_HEADER_BYTES] + framed + png[_HEADER_BYTES:]


def is_our_png(start: bytes) -> bool:
    """Whether a file that starts with these bytes was drawn here or by the app."""
    return start.startswith(PNG_SIGNATURE) and start.startswith(_CHUNK_START, _HEADER_BYTES + 4)


def _rendered(svg: str) -> bytes:
    if not (find_spec("resvg_py") and find_spec("font_roboto")):
        raise InvalidRequest('a PNG needs the png extra; in the project\'s folder, run: pip install ".[png]"')
    from resvg_py import svg_to_bytes

    # The machine's own fonts are left out, so that the picture is the same everywhere.
    return svg_to_bytes(
        svg,
        width=_LONGEST_SIDE,
        height=_LONGEST_SIDE,
        skip_system_fonts=True,
        font_files=[str(files("font_roboto") / "files" / "Roboto-Bold.ttf")],
        sans_serif_family="Roboto",
    )
