"""Decode a picture file into upright pixels of a workable size."""

import warnings
from io import BytesIO
from math import ceil, sqrt

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps
from pillow_heif import register_heif_opener

from pips.errors import ScanError
from pips.limits import MAX_IMAGE_PIXELS
from pips.scanner.arrays import Array

_WORKING_PIXELS = 5_000_000
_SHORTEST_SIDE = 64
_BAND_ROWS = 256
_MOST_MARGINS = 3
_MARGIN_NOISE = 24
_TOO_LARGE = f"the picture has more than {MAX_IMAGE_PIXELS // 10**6} megapixels; crop it or scale it down"

register_heif_opener()


def decode(data: bytes) -> Array:
    """Rows of 8-bit RGB."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return np.asarray(_opaque(_upright(data)))
    except (ScanError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise ScanError(_TOO_LARGE) from None
    except Exception as error:  # Decoders report bad bytes with errors of a dozen kinds.
        raise ScanError("the picture is damaged or incomplete; save or send the screenshot again") from error


def without_margins(pixels: Array) -> Array:
    """Cut away plain borders, one inside another. Around a tight crop they would pass for the board."""
    for _ in range(_MOST_MARGINS):
        corner = pixels[0, 0].astype(float)
        plain = cv2.inRange(pixels, corner - _MARGIN_NOISE, corner + _MARGIN_NOISE)
        left, top, width, height = cv2.boundingRect(cv2.bitwise_not(plain))
        if not width:
            break
        pixels = pixels[top : top + height, left : left + width]
    return np.ascontiguousarray(pixels)


def _upright(data: bytes) -> Image.Image:
    image = Image.open(BytesIO(data))
    if image.width * image.height > MAX_IMAGE_PIXELS:
        raise ScanError(_TOO_LARGE)
    if min(image.size) < _SHORTEST_SIDE:
        raise ScanError("the picture is too small to show a puzzle; use the full-size screenshot")
    factor = _shrink_factor(image)
    image.draft(None, (image.width // factor, image.height // factor))
    small = _shrunk_webp(data, factor) if image.format == "WEBP" and factor > 2 else _shrunk(image)
    small.info["exif"] = _orientation_only(image)
    return ImageOps.exif_transpose(small)


def _shrink_factor(image: Image.Image) -> int:
    return ceil(sqrt(image.width * image.height / _WORKING_PIXELS))


def _shrunk_webp(data: bytes, factor: int) -> Image.Image:
    """Pillow holds four full-size copies of a WebP picture as it decodes, and OpenCV one."""
    whole = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
    if whole is None:
        raise OSError("not a WebP picture")
    small = cv2.resize(whole, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
    return Image.fromarray(cv2.cvtColor(small, cv2.COLOR_BGR2RGBA))


def _shrunk(image: Image.Image) -> Image.Image:
    """As RGBA. Converting a band at a time keeps a second full-size copy out of memory."""
    factor = _shrink_factor(image)
    small = Image.new("RGBA", (ceil(image.width / factor), ceil(image.height / factor)))
    for row in range(0, small.height, _BAND_ROWS):
        band = image.crop((0, row * factor, image.width, min((row + _BAND_ROWS) * factor, image.height)))
        small.paste(band.convert("RGBA").reduce(factor), (0, row))
    return small


def _orientation_only(image: Image.Image) -> bytes:
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    return exif.tobytes()


def _opaque(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
