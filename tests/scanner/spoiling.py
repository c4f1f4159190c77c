"""The accidents that befall a screenshot. Each function gives a spoiled copy of a picture."""

import random
from collections.abc import Callable
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from tests.scanner.sharing import cropped, narrowed, saved

_INKS = ((255, 45, 45), (0, 122, 255), (20, 20, 20), (255, 255, 255), (255, 204, 0), (52, 199, 89))
_PLASTICS = ((255, 255, 255), (235, 235, 235), (128, 128, 128), (40, 40, 40), (0, 122, 255))


def _busy_spot(image: Image.Image, chance: random.Random) -> tuple[int, int]:
    """A point on something that is drawn, such as a badge or a pip, since a mark elsewhere tests nothing."""
    detail = np.asarray(image.convert("L").reduce(4).filter(ImageFilter.FIND_EDGES))[2:-2, 2:-2]
    row, column = chance.choice(np.argwhere(detail > 100).tolist())
    return 4 * column + 10, 4 * row + 10


def cut(image: Image.Image, chance: random.Random) -> Image.Image:
    return cropped(image, chance.randrange(4), chance.uniform(0.02, 0.35))


def pen_mark(image: Image.Image, chance: random.Random) -> Image.Image:
    """A ring or a stroke."""
    marked, (x, y), side = image.copy(), _busy_spot(image, chance), min(image.size)
    pen, ink = ImageDraw.Draw(marked), chance.choice(_INKS)
    width, reach = round(side * chance.uniform(0.005, 0.016)), side * chance.uniform(0.02, 0.12)
    step = reach * np.exp(2j * np.pi * chance.random())
    if chance.random() < 0.5:
        pen.circle((x + step.real, y + step.imag), reach, None, ink, width)
    else:
        pen.line((x - step.real, y - step.imag, x + step.real, y + step.imag), ink, width)
    return marked


def _stroke(
    image: Image.Image, chance: random.Random, ink: tuple[int, ...], width: float, reach: float
) -> Image.Image:
    """With round ends. `width` and `reach` are shares of the picture's shorter side."""
    layer, spot, side = Image.new("RGBA", image.size), complex(*_busy_spot(image, chance)), min(image.size)
    step = side * reach * np.exp(2j * np.pi * chance.random())
    for point in np.linspace(spot - step, spot + step * chance.random(), 200):
        ImageDraw.Draw(layer).circle((point.real, point.imag), side * width / 2, ink)
    return Image.alpha_composite(image.convert("RGBA"), layer).convert("RGB")


def dab(image: Image.Image, chance: random.Random) -> Image.Image:
    """A short stroke in a colour that passes for a pip, a domino's face or a badge's writing."""
    ink = chance.choice(((0, 0, 0), (60, 60, 60), (235, 235, 235), (255, 255, 255), (255, 255, 255)))
    return _stroke(image, chance, ink, chance.uniform(0.004, 0.025), chance.uniform(0.005, 0.06))


def highlighter(image: Image.Image, chance: random.Random) -> Image.Image:
    ink = (*chance.choice(_INKS), chance.randint(60, 150))
    return _stroke(image, chance, ink, chance.uniform(0.025, 0.08), chance.uniform(0.05, 0.25))


def button(image: Image.Image, chance: random.Random) -> Image.Image:
    """A floating button, which may be a little transparent."""
    marked, (x, y) = image.copy(), _busy_spot(image, chance)
    fill = (*chance.choice(_PLASTICS), chance.choice((255, 255, 200)))
    ImageDraw.Draw(marked, "RGBA").circle((x, y), min(image.size) * chance.uniform(0.025, 0.07), fill)
    return marked


def banner(image: Image.Image, chance: random.Random) -> Image.Image:
    marked, (_, y), (width, _) = image.copy(), _busy_spot(image, chance), image.size
    pen, reach = ImageDraw.Draw(marked), min(image.size) * chance.uniform(0.03, 0.09)
    margin = width * chance.uniform(0.02, 0.3)
    pen.rounded_rectangle((margin, y - reach, width - margin, y + reach), reach / 2, chance.choice(_PLASTICS))
    pen.text((width / 2, y), "New message", (110, 110, 110), anchor="mm", font_size=0.6 * reach)
    return marked


def uneven_light(image: Image.Image, chance: random.Random) -> Image.Image:
    across, down = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in image.size))
    shade = chance.uniform(-1, 1) * across + chance.uniform(-1, 1) * down
    shade += chance.uniform(0, 0.5) * (across**2 + down**2)
    light = 1 - chance.uniform(0.05, 0.3) * (shade - shade.min()) / np.ptp(shade)
    return Image.fromarray((np.asarray(image) * light[..., np.newaxis]).astype(np.uint8))


def blur(image: Image.Image, chance: random.Random) -> Image.Image:
    return image.filter(ImageFilter.GaussianBlur(min(image.size) * chance.uniform(0.001, 0.005)))


def compression(image: Image.Image, chance: random.Random) -> Image.Image:
    small = narrowed(image, round(image.width * chance.uniform(0.5, 1)))
    return Image.open(BytesIO(saved(small, "JPEG", quality=chance.randint(12, 50)))).convert("RGB")


def photographed(image: Image.Image, chance: random.Random) -> Image.Image:
    """On a screen in a dark frame on a desk, seen at a tilt, with shading, moiré, blur and grain."""
    screen = narrowed(image, round(image.width * chance.uniform(1100, 1500) / max(image.size)))
    across, down = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in screen.size))
    wave = np.exp(1j * np.pi * chance.random()) * 2 * np.pi / chance.uniform(5, 30)
    moire = 1 - chance.uniform(0.01, 0.04) * (1 + np.sin(across * wave.real + down * wave.imag))
    white = np.array([chance.uniform(205, 230) for _ in "rgb"], np.float32) / 255
    lit = chance.uniform(5, 25) + np.asarray(screen) * white * moire[..., np.newaxis]
    device = ImageOps.expand(Image.fromarray(lit.astype(np.uint8)), chance.randint(25, 70), (20, 20, 24))
    roll, pitch, yaw = (np.radians(chance.uniform(-15, 15)) for _ in range(3))
    x, y = (np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * device.size / 2).T
    depth = 1 + (x * np.sin(yaw) + y * np.sin(pitch)) / (1.5 * max(device.size))
    seen = (x * np.cos(yaw) + 1j * y * np.cos(pitch)) / depth * np.exp(1j * roll)
    seen += 60 - seen.real.min() + 1j * (60 - seen.imag.min())
    sources = np.column_stack([x - x.min(), y - y.min()])
    rows = [
        row
        for (u, v), a, b in zip(sources, seen.real, seen.imag, strict=True)
        for row in ((a, b, 1, 0, 0, 0, -u * a, -u * b), (0, 0, 0, a, b, 1, -v * a, -v * b))
    ]
    photo = device.transform(
        (round(seen.real.max() + 60), round(seen.imag.max() + 60)),
        Image.Transform.PERSPECTIVE,
        np.linalg.solve(rows, sources.ravel()).tolist(),
        Image.Resampling.BILINEAR,
        fillcolor=chance.choice(((30, 30, 30), (120, 90, 60), (200, 200, 195))),
    )
    photo = uneven_light(photo, chance).filter(ImageFilter.GaussianBlur(chance.uniform(0.4, 1.2)))
    grain = np.random.default_rng(chance.getrandbits(32)).integers(-3, 4, (*photo.size[::-1], 1), np.int16)
    return Image.fromarray((np.asarray(photo) + grain).clip(0, 255).astype(np.uint8))


ACCIDENTS: dict[str, Callable[[Image.Image, random.Random], Image.Image]] = {
    "a side cut off": cut,
    "a pen mark": pen_mark,
    "a black, grey or white dab": dab,
    "a highlighter": highlighter,
    "a button": button,
    "a banner": banner,
    "uneven light": uneven_light,
    "blur": blur,
    "heavy compression": compression,
}
