"""Measure the scanner: how often it is exact, whether it is ever wrong in silence, its time and memory."""

import argparse
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks import DAYS
from pips.errors import ScanError
from pips.formats import load
from pips.limits import MAX_IMAGE_PIXELS
from pips.puzzle import Puzzle, domino_kind
from pips.scanner import scan
from tests.scanner.drawing import Look, played_look, screenshot, varied_look
from tests.scanner.positions import composite, played
from tests.scanner.scoring import PICTURES, is_exact, real_screenshots
from tests.scanner.sharing import WAYS, cropped, narrowed, saved
from tests.scanner.spoiling import ACCIDENTS, photographed

COLUMNS = ("exact", "with doubts", "wrong, said so", "wrong in silence", "refused")
# ru_maxrss would count this process too, since a child inherits it.
ONE_SCAN = """
import sys, time, pathlib, pips.scanner
pips.scanner.scan(sys.argv[1])
print(time.process_time(), pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


def outcomes(picture: bytes, truth: Puzzle) -> tuple[tuple[str, ...], str]:
    """The columns that a reading counts in, and what the scanner said."""
    try:
        reading = scan(picture)
    except ScanError as error:
        return ("refused",), str(error)
    said = " ".join(reading.doubts)
    if is_exact(reading.puzzle, truth):
        return ("exact", "with doubts") if said else ("exact",), said
    return ("wrong, said so" if said else "wrong in silence",), said


def report(title: str, pictures: Iterable[tuple[bytes, Puzzle]], keep: Path | None) -> None:
    results: list[str] = []
    seconds = []
    for index, (picture, truth) in enumerate(pictures):
        start = time.process_time()
        columns, said = outcomes(picture, truth)
        seconds.append(time.process_time() - start)
        results += columns
        if keep and columns != ("exact",):
            keep.mkdir(parents=True, exist_ok=True)
            path = keep / f"{title} {index}.{str(Image.open(BytesIO(picture)).format).lower()}"
            path.write_bytes(picture)
            print(f"{path.name}: {columns[-1]}: {said}", file=sys.stderr)
    row(title, len(seconds), *map(results.count, COLUMNS), f"{median(seconds):.2f}", f"{max(seconds):.2f}")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def drawn(
    every: int, seed: int, scene: Callable[[Puzzle, random.Random], tuple[Puzzle, Look]]
) -> Iterator[tuple[bytes, Puzzle]]:
    """The real puzzles, each drawn in a look of its own, and half of them as JPEG."""
    puzzles = load(DAYS)
    for index in range(seed % every, len(puzzles), every):
        chance = random.Random(seed * len(puzzles) + index)
        puzzle, look = scene(puzzles[index], chance)
        yield maybe_compressed(screenshot(puzzle, look), chance), puzzle


def maybe_compressed(picture: Image.Image, chance: random.Random) -> bytes:
    return saved(picture, "JPEG", quality=chance.randint(70, 90)) if chance.random() < 0.5 else saved(picture)


def cleared(puzzle: Puzzle, chance: random.Random) -> tuple[Puzzle, Look]:
    return puzzle, varied_look(chance)


def in_play(puzzle: Puzzle, chance: random.Random) -> tuple[Puzzle, Look]:
    return played(puzzle, chance), played_look(chance)


def with_one_selected(puzzle: Puzzle, chance: random.Random) -> tuple[Puzzle, Look]:
    puzzle, look = in_play(puzzle, chance)
    lifted = puzzle.placed[0]
    index = list(map(domino_kind, puzzle.dominoes)).index(domino_kind(lifted.pips))
    look = replace(look, selected=index, zoom=chance.uniform(1.05, 1.25), turned=chance.random() < 0.6)
    return puzzle.with_placed(puzzle.placed[1:]), look


def with_red_dots(puzzle: Puzzle, chance: random.Random) -> tuple[Puzzle, Look]:
    puzzle, look = played(puzzle, chance, full=True), played_look(chance)
    return puzzle, replace(look, dot=chance.choice(((0.2, -0.2), (0.28, -0.28), (0, -0.36), (0.36, 0))))


def composites(count: int, seed: int) -> Iterator[tuple[bytes, Puzzle]]:
    for index in range(count):
        chance = random.Random(seed * count + index)
        picture, puzzle = composite(chance)
        yield maybe_compressed(narrowed(picture, chance.randint(450, 1200)), chance), puzzle


def crops(real: Iterable[tuple[Path, Puzzle]], seed: int) -> Iterator[tuple[bytes, Puzzle]]:
    """Each picture with up to 45% cut from each of its sides in turn."""
    chance = random.Random(seed)
    for path, truth in real:
        picture = Image.open(path).convert("RGB")
        for side in range(4):
            yield saved(cropped(picture, side, chance.uniform(0.03, 0.45)), "BMP"), truth


def spoiled(
    real: Sequence[tuple[Path, Puzzle]], accident: str, count: int, seed: int
) -> Iterator[tuple[bytes, Puzzle]]:
    """Half are real pictures, and the rest are games in progress: composite or drawn."""
    puzzles = load(DAYS)
    for index in range(count):
        chance = random.Random(f"{seed} {accident} {index}")
        if index % 2 == 0:
            path, truth = chance.choice(real)
            picture = Image.open(path).convert("RGB")
        elif index % 4 == 1:
            picture, truth = composite(chance)
        else:
            truth, look = in_play(chance.choice(puzzles), chance)
            picture = screenshot(truth, look)
        picture = narrowed(picture, min(picture.width, chance.randint(600, 900)))
        yield saved(ACCIDENTS[accident](picture, chance), "BMP"), truth


def photos(real: Iterable[tuple[Path, Puzzle]], seed: int) -> Iterator[tuple[bytes, Puzzle]]:
    """A simulated photo of each picture. About one in five is on its side."""
    for path, truth in real:
        chance = random.Random(f"{seed} {path.name}")
        photo = photographed(Image.open(path).convert("RGB"), chance)
        yield saved(photo.rotate(chance.choice((0,) * 8 + (90, 270)), expand=True), "JPEG", quality=88), truth


def report_memory(paths: Iterable[Path]) -> None:
    heading("one scan in a new process", "CPU seconds", "peak MB")
    largest = max(paths, key=lambda path: Image.open(path).width * Image.open(path).height)
    image = Image.open(largest).convert("RGB")
    scale = (MAX_IMAGE_PIXELS / (image.width * image.height)) ** 0.5
    image = image.resize((int(image.width * scale), int(image.height * scale)))
    files = {
        "the largest screenshot": largest.read_bytes(),
        "50 megapixels, PNG": saved(image),
        **{f"50 megapixels, {way}": WAYS[way](image) for way in ("JPEG at quality 70", "WebP", "HEIC")},
    }
    with TemporaryDirectory() as folder:
        for title, data in files.items():
            (path := Path(folder, "picture")).write_bytes(data)
            seconds, kilobytes = subprocess.check_output([sys.executable, "-c", ONE_SCAN, path]).split()
            row(title, f"{float(seconds):.2f}", int(kilobytes) // 1024)


def main() -> None:
    parts = "real shared crops cleared played selected dots composites spoiled photos memory".split()  # noqa: SIM905
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", default=parts, help="memory needs Linux")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth picture")
    parser.add_argument("--count", type=int, default=2250, help="how many spoiled pictures")
    parser.add_argument("--seed", type=int, default=0, help="another seed gives other pictures")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="save those that are not exact and sure")
    options = parser.parse_args()
    every, seed, keep = options.every, options.seed, options.keep
    everything = {**real_screenshots(), **real_screenshots(PICTURES)}
    whole = [(path, truth) for path, truth in everything.items() if "-only-" not in path.name]
    real = whole[seed % every :: every]
    rows = {
        "real": ("real pictures", ((path.read_bytes(), truth) for path, truth in real)),
        "crops": ("real, cropped", crops(real, seed)),
        "photos": ("simulated photos", photos(real, seed)),
        "composites": ("composite positions", composites(100 // every, seed)),
        "cleared": ("drawn, cleared", drawn(every, seed, cleared)),
        "played": ("drawn positions", drawn(every, seed, in_play)),
        "selected": ("drawn, one turned or enlarged", drawn(5 * every, seed, with_one_selected)),
        "dots": ("drawn, red dots", drawn(5 * every, seed, with_red_dots)),
    }
    heading("pictures", "number", *COLUMNS, "median CPU s", "most CPU s")
    for part, (title, pictures) in rows.items():
        if part in options.only:
            report(title, pictures, keep)
    if "shared" in options.only:
        for title, share in WAYS.items():
            report(title, ((share(Image.open(path).convert("RGB")), truth) for path, truth in real), keep)
    if "spoiled" in options.only:
        for accident in ACCIDENTS:
            report(accident, spoiled(whole, accident, options.count // len(ACCIDENTS), seed), keep)
    if "memory" in options.only:
        report_memory(path for path, _ in whole)


if __name__ == "__main__":
    main()
