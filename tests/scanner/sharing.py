"""What sharing does to a picture. Each function gives the bytes of the file that arrives."""

from collections.abc import Callable
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageOps
from pillow_heif import from_pillow

# Linear Display P3 to linear sRGB. A viewer that drops or misreads a profile is off by this or its inverse.
_P3_TO_SRGB = np.array([[1.2249, -0.2247, 0], [-0.0420, 1.0419, 0], [-0.0197, -0.0786, 1.0979]], np.float32)


def saved(image: Image.Image, kind: str = "PNG", **options: object) -> bytes:
    file = BytesIO()
    if kind == "HEIF":
        # Registered as a plugin, this encoder would also take over from the decoder that the scanner uses.
        from_pillow(image).save(file, **options)
    else:
        image.save(file, kind, **({"compress_level": 1} if kind == "PNG" else {}), **options)
    return file.getvalue()


def narrowed(image: Image.Image, width: int = 600) -> Image.Image:
    return image.resize((width, round(image.height * width / image.width)), Image.Resampling.LANCZOS)


def cropped(image: Image.Image, side: int, share: float) -> Image.Image:
    """Without this share of its left, top, right or bottom: sides 0 to 3."""
    borders = [0, 0, 0, 0]
    borders[side] = round(share * image.size[side % 2])
    return image.crop((borders[0], borders[1], image.width - borders[2], image.height - borders[3]))


def recoloured(image: Image.Image, *, vivid: bool, gamma: float = 2.2) -> Image.Image:
    matrix = _P3_TO_SRGB if vivid else np.linalg.inv(_P3_TO_SRGB)
    linear = (np.linspace(0, 1, 256, dtype=np.float32) ** 2.2)[np.asarray(image)]
    return Image.fromarray(np.rint(255 * np.clip(linear @ matrix.T, 0, 1) ** (1 / gamma)).astype(np.uint8))


def warmed(image: Image.Image) -> Image.Image:
    return image.point([round(level * gain) for gain in (1, 0.96, 0.88) for level in range(256)])


def framed(image: Image.Image, colour: str) -> Image.Image:
    return ImageOps.expand(image, (image.width // 7, image.height // 11, image.width // 12, 61), colour)


def in_a_viewer(image: Image.Image, colour: str) -> Image.Image:
    """In a photo viewer: smaller, under a title bar, with thumbnails beside it and below it."""
    screen = Image.new("RGB", image.size, colour)
    width, height = image.size
    screen.paste(narrowed(image, width * 3 // 4), (width // 5, height // 11))
    for index in range(12):
        screen.paste(narrowed(image, width // 14), (index * width // 12, height * 9 // 10))
    for index in range(4):
        screen.paste(narrowed(image, width // 6), (width // 60, height // 11 + index * height // 5))
    screen.paste((90, 90, 96), (0, 0, width, height // 14))
    return screen


def sideways(image: Image.Image, kind: str = "JPEG") -> bytes:
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(image.transpose(Image.Transpose.ROTATE_90), kind, quality=90, exif=exif.tobytes())


WAYS: dict[str, Callable[[Image.Image], bytes]] = {
    "JPEG at quality 70": lambda image: saved(image, "JPEG", quality=70),
    "600 px wide": lambda image: saved(narrowed(image)),
    "600 px wide, JPEG 70": lambda image: saved(narrowed(image), "JPEG", quality=70),
    "vivid profile, gamma 1.8": lambda image: saved(recoloured(image, vivid=True, gamma=1.8)),
    "dull profile, gamma 2.6": lambda image: saved(recoloured(image, vivid=False, gamma=2.6)),
    "warm white": lambda image: saved(warmed(image)),
    "black margins": lambda image: saved(framed(image, "black")),
    "white margins": lambda image: saved(framed(image, "white")),
    "coloured margins": lambda image: saved(framed(image, "steelblue")),
    "in a dark photo viewer": lambda image: saved(in_a_viewer(image, "black")),
    "in a light photo viewer": lambda image: saved(in_a_viewer(image, "whitesmoke")),
    "WebP": lambda image: saved(image, "WEBP", quality=75, method=0),
    "HEIC": lambda image: saved(image, "HEIF", quality=50, enc_params={"preset": "ultrafast"}),
    "EXIF rotation": sideways,
    "profile, margins, 600 px, JPEG 70": lambda image: saved(
        narrowed(framed(recoloured(image, vivid=True), "grey")), "JPEG", quality=70
    ),
}
