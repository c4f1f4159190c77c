"""Decode a picture file into upright pixels. Nothing else in the scanner needs Pillow."""

import warnings
from io import BytesIO

from pi_heif import register_heif_opener
from PIL import ExifTags, Image, ImageOps

from pips.errors import ScanError
from pips.scanner.picture import TOO_MANY_PIXELS, Picture, check_size, shrink_factor

_BAND_ROWS = 256

register_heif_opener()


def decode(data: bytes) -> Picture:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _upright(data)
            return image.width, image.height, image.tobytes()
    except (ScanError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise ScanError(TOO_MANY_PIXELS) from None
    except Exception as error:  # Decoders report bad bytes with errors of a dozen kinds.
        raise ScanError("the picture is damaged or incomplete; save or send the screenshot again") from error


def _upright(data: bytes) -> Image.Image:
    image = Image.open(BytesIO(data))
    check_size(*image.size)
    factor = shrink_factor(*image.size)
    image.draft(None, (image.width // factor, image.height // factor))
    image.load()
    small = _shrunk(image)
    small.info["exif"] = _orientation_only(image)
    ImageOps.exif_transpose(small, in_place=True)
    return small


def _shrunk(image: Image.Image) -> Image.Image:
    """As RGBA. Converting a band at a time keeps a second full-size copy out of memory."""
    factor = shrink_factor(*image.size)
    if factor == 1:
        return image.convert("RGBA")
    small = Image.new("RGBA", (image.width // factor, image.height // factor))
    for row in range(0, small.height, _BAND_ROWS):
        band = image.crop((0, row * factor, image.width, min((row + _BAND_ROWS) * factor, image.height)))
        small.paste(band.convert("RGBA").reduce(factor), (0, row))
    return small


def _orientation_only(image: Image.Image) -> bytes:
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    return exif.tobytes()
