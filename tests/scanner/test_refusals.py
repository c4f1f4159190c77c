"""Each picture that cannot be read gets a message of its own."""

import pickle
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from pips.errors import ScanError
from pips.limits import MAX_IMAGE_BYTES
from pips.scanner import PartialScan, is_picture, scan
from tests.scanner.pictures import read, ring_picture
from tests.scanner.sharing import narrowed, saved

KINDS = ["PNG", "JPEG", "WEBP", "HEIF", "AVIF", "GIF", "BMP", "TIFF"]


def shapes():
    picture = Image.new("RGB", (400, 400), "white")
    pen = ImageDraw.Draw(picture)
    pen.circle((100, 100), 40, "purple")
    pen.regular_polygon((250, 250, 40), 4, 45, "teal")
    pen.text((250, 250), "5", "white", anchor="mm", font_size=30)
    return picture


def noise():
    return Image.frombytes("RGB", (40, 40), random.Random(0).randbytes(4800)).resize((400, 400))


@pytest.mark.parametrize("picture", [Image.new("RGB", (300, 300), "white"), shapes(), noise()])
def test_not_pips(picture):
    with pytest.raises(ScanError, match="no Pips board"):
        read(picture)


def test_a_cut_off_tray_keeps_what_was_read():
    picture = ring_picture()
    with pytest.raises(PartialScan, match=r"4 dominoes of the 7 .* tray seems cut off") as refusal:
        read(picture.crop((0, 0, picture.width, picture.height - 60)))
    whole = read(picture).to_json()
    assert refusal.value.reading["regions"] == whole["regions"]
    assert (refusal.value.reading["dominoes"], refusal.value.reading["doubts"]) == (whole["dominoes"][:4], [])
    assert pickle.loads(pickle.dumps(refusal.value)).reading == refusal.value.reading


def test_no_tray():
    with pytest.raises(PartialScan, match="no tray was found"):
        read(ring_picture().crop((0, 0, ring_picture().width, 64 * 6)))


def test_a_cut_off_board():
    with pytest.raises(PartialScan, match="part of the board seems cut off"):
        read(ring_picture().crop((0, 140, *ring_picture().size)))


@pytest.mark.parametrize("kind", KINDS)
def test_half_a_file(kind):
    data = saved(narrowed(ring_picture(), 200), kind)
    assert is_picture(data[:32])
    with pytest.raises(ScanError, match="damaged"):
        scan(data[: len(data) // 2])


@settings(max_examples=40)
@given(st.sampled_from(KINDS[:3] + KINDS[5:]), st.integers(0, 200), st.binary(min_size=1, max_size=4))
def test_spoiled_bytes_raise_only_scan_errors(kind, place, garbage):
    data = bytearray(saved(Image.new("RGB", (70, 70), "teal"), kind))
    data[place : place + len(garbage)] = garbage
    with pytest.raises(ScanError):
        scan(bytes(data))


@pytest.mark.parametrize("size", [(7072, 7072), (14_000, 14_000)])
def test_too_many_pixels_are_refused_from_the_header(size):
    with pytest.raises(ScanError, match="more than 50 megapixels"):
        scan(saved(Image.new("1", size))[:200])


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (b"\x89PNG" + bytes(MAX_IMAGE_BYTES), "larger than 25 MB"),
        (saved(Image.new("RGB", (1, 5000))), "too small"),
        (b"", "empty"),
        (b"%PDF-1.7", "not a picture"),
        ("nowhere.png", "cannot read nowhere.png: No such file"),
        (None, "a path or as bytes"),
    ],
    ids=["large", "small", "empty", "other", "missing", "type"],
)
def test_bad_files(image, message):
    with pytest.raises(ScanError, match=message):
        scan(image)


@pytest.mark.parametrize("text", ["BM\nBM\n\nB 1", "GIF89a\nGIF89a", "II*\n", "RIFFABCDWEBP", "{}", ""])
def test_typed_boards_are_not_pictures(text):
    assert not is_picture(text.encode())


def test_without_the_extra_the_command_to_run_is_named():
    program = (
        "import sys; sys.modules.update(numpy=None, PIL=None)\n"
        "import pips.scanner; pips.scanner.scan(b'II*' + bytes(9))"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert "ScanError" in result.stderr
    assert 'pip install ".[scan]"' in result.stderr
