"""Decode a picture file into upright pixels of a workable size."""

import warnings
from io import BytesIO
from math import ceil, sqrt

import numpy as np
from PIL import ExifTags, Image, ImageOps
from pillow_heif import register_heif_opener

from pips.errors import ScanError
from pips.limits import MAX_IMAGE_PIXELS
from pips.scanner.arrays import Array

_WORKING_PIXELS = 5_000_000
_BAND_ROWS = 256
_TOO_LARGE = f"the picture has more than {MAX_IMAGE_PIXELS // 10**6} megapixels; crop it or scale it down"

register_heif_opener()


def decode(data: bytes) -> Array:
    """Rows of 8-bit RGB."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return np.asarray(_opaque(_upright(Image.open(BytesIO(data)))))
    except ScanError:
        raise
    except Image.DecompressionBombError:
        raise ScanError(_TOO_LARGE) from None
    except Exception as error:  # Decoders report bad bytes with errors of a dozen kinds.
        raise ScanError("the picture is damaged or incomplete; save or send the screenshot again") from error


def _upright(image: Image.Image) -> Image.Image:
    if image.width * image.height > MAX_IMAGE_PIXELS:
        raise ScanError(_TOO_LARGE)
    small = _shrunk(image, ceil(sqrt(image.width * image.height / _WORKING_PIXELS)))
    small.info["exif"] = _orientation_only(image)
    return ImageOps.exif_transpose(small)


def _shrunk(image: Image.Image, factor: int) -> Image.Image:
    """As RGBA. Converting a band at a time keeps a second full-size copy out of memory."""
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
