"""The Worker and the server answer alike.

The site ships only the modules that its build finds a use for, so this also shows that none is missing.
"""

import codecs
import json
from dataclasses import replace

import pytest

import pips
from pips.service.operations import OPERATIONS
from pips.service.writing import FORMATS
from tests.boards.hardest import hardest_board
from tests.site.asking import ask
from tests.support import EXAMPLE, ROOT, SHARED, needs_shared, real_puzzles

QUESTIONS = [
    "solve",
    "count",
    "solutions",
    "survey",
    "explain",
    "hint",
    "check",
    "diagnose",
    "rate",
    "regions",
]


def requests():
    for puzzle in real_puzzles()[::31]:
        first, *rest = puzzle.dominoes
        slipped = replace(puzzle, dominoes=(((first[0] + 1) % 7, first[1]), *rest))
        right = pips.solve(puzzle)[:2]
        turned = [pips.Placement(right[0].cells, right[0].pips[::-1])]
        for name in QUESTIONS:
            yield name, pips.to_json(puzzle.with_placed(right)), {}
        for name in ("hint", "check"):
            yield name, pips.to_json(puzzle.with_placed(turned)), {}
        moves = [{"place": turned[0].to_json()}, {"lift": turned[0].to_json()}, {"place": right[0].to_json()}]
        yield "review", {**pips.to_json(puzzle), "moves": moves}, {}
        yield "diagnose", pips.to_json(slipped), {}
        yield "parse", pips.to_text(puzzle), {"name": "mine.pips"}
    # Loose boards take the kernel's other ways of counting, and pass 32 bits.
    for puzzle in [each for each in real_puzzles() if len(each.dominoes) == 10][:4]:
        regions = [pips.Region(each.cells) if at % 2 else each for at, each in enumerate(puzzle.regions)]
        for grids in (False, True):
            yield "count", pips.to_json(replace(puzzle, regions=regions)), {"grids": grids}
        yield "count", pips.to_json(replace(puzzle, regions=[pips.Region(puzzle.cells)])), {}
    for line in (SHARED / "boards" / "slow.jsonl").read_text().splitlines():
        if (board := json.loads(line)).get("solvable") is False:
            yield "solve", board, {}
    for form in FORMATS.keys() - {"png"}:  # The page makes its PNG on a canvas.
        yield "convert", pips.to_json(EXAMPLE), {"to": form, "base": "https://pips.example/"}
    for path in sorted([*(SHARED / "cases" / "typed").iterdir(), *(SHARED / "cases" / "as-found").iterdir()]):
        yield "parse", path.read_bytes(), {"name": path.name}
    for grade in ("easy", "medium", "hard"):
        yield "generate", {"grade": grade, "seed": 5}, {}
    yield "practice", None, {"lesson": "sums", "level": 2, "seed": 5}
    yield "generate", {"draft": pips.to_json(EXAMPLE), "seed": 5}, {}
    yield "sheet", None, {"grade": "easy", "seed": 5}
    yield "hint", pips.to_json(EXAMPLE), {"about": "r1c2"}
    yield "count", pips.to_json(EXAMPLE), {"grids": True}
    yield "tray", "3x5 1-2", {}
    yield "parse", "Pips #58 Hard", {}
    yield "solve", {"dominoes": []}, {}
    yield "day", "2025-10-14", {}
    yield "day", "2025-10-15", {}
    picture = ROOT / "examples" / "screenshot.png"
    reading = pips.scan(picture)
    yield "scan", picture.read_bytes(), {}
    yield (
        "match",
        {"reading": reading.to_json(), "puzzles": [{"name": "x", **pips.to_json(reading.puzzle)}]},
        {},
    )


def awkward_requests():
    """Refusals and rare readers, which import what nothing else does."""
    puzzle, text = pips.to_json(EXAMPLE), f"# Café\n{pips.to_text(EXAMPLE)}"
    huge = "9" * 7000
    for name, operation in OPERATIONS.items():
        if name != "scan":
            for body in ("", "{", "[1]", "[" * 5000, f'{{"seed": {huge}}}', b"\xff\x00\x81", {"regoins": 1}):
                if operation.takes is not None:
                    yield name, body, {}
            for option in operation.options.keys() - {"name", "base"}:
                yield name, None if operation.takes is None else puzzle, {option: "?"}
    for encoding in ("utf-8-sig", "utf-16", "utf-32", "cp1252"):
        yield "parse", text.encode(encoding, "replace"), {"name": "saved.pips"}
    yield "parse", codecs.BOM_UTF16_BE + text.encode("utf-16-be"), {"name": "saved.pips"}
    for form in sorted(FORMATS.keys() - {"png"}):
        written = OPERATIONS["convert"].perform(
            json.dumps(puzzle), OPERATIONS["convert"].settings({"to": form})
        )
        for part in (written.content, written.content[: len(written.content) // 2]):
            yield "parse", part, {"name": "saved"}
    for body in (
        "https://pips.example/#v1.%FF",
        "2025-13-45",
        "A≠ \N{SNOWMAN}",
        b"PK\x03\x04",
        b"\x89PNG\r\n\x1a\n",
    ):
        yield "parse", body, {}
    yield "hint", puzzle, {"about": "r99c99"}
    yield "generate", {"grade": "esay"}, {}
    yield "match", {"reading": {}, "puzzles": [puzzle]}, {}


@pytest.fixture
def both(new_app, phone):
    pages = [app.open().page for app in (new_app(), phone)]

    def replies(name, body, /, **options):
        found = [ask(page, name, body, **options)["reply"] for page in pages]
        return [reply | {"seconds": 0} if isinstance(reply, dict) else reply for reply in found]

    return replies


@needs_shared
def test_every_operation(both, host, nyt):
    day = (SHARED / "nyt" / "days" / "2025-10-14.json").read_bytes()
    nyt.publish("2025-10-14", day)
    (host.folder / "days").mkdir()
    (host.folder / "days" / "2025-10-14.json").write_bytes(day)
    # The page leaves a day with a broken level to Python.
    broken = json.loads(day) | {"printDate": "2025-10-15"}
    broken["hard"]["dominoes"].pop()
    nyt.publish("2025-10-15", json.dumps(broken).encode())
    (host.folder / "days" / "2025-10-15.json").write_text(json.dumps(broken))
    answered = set()
    for name, body, options in requests():
        served, worked = both(name, body, **options)
        if name == "day":  # The page works out colours itself, so its own reader of days gives none.
            for level in [*served["puzzles"], *worked["puzzles"]]:
                level.pop("colours", None)
        assert worked == served, (name, options)
        if isinstance(served, str) or "error" not in served:
            answered.add(name)
    assert answered == {*OPERATIONS, "day"}


def test_every_refusal_and_rare_reader(both):
    # No picture is read first, so none of this can lean on the scanner's download.
    differing = []
    for name, body, options in awkward_requests():
        served, worked = both(name, body, **options)
        # Some bodies are a fair request for a puzzle, and with no seed each is different.
        is_random = name == "generate" and "seed" in served and "seed" in worked
        if worked != served and not is_random:
            differing.append(f"{name} {options} {body!r:.60}: {worked!r:.200}, not {served!r:.200}")
    assert not differing, "\n".join(differing)
    for name, operation in OPERATIONS.items():
        if operation.takes is pips.Puzzle and "timeout" in operation.options:
            worked = both(name, pips.to_json(hardest_board()), timeout=0.01)[1]
            assert "stopped unexpectedly" not in str(worked), name
    assert "PNG needs" in both("convert", pips.to_json(EXAMPLE), to="png")[1]["error"]
    assert "cannot open the picture" in both("scan", b"not a picture")[1]["error"]


@needs_shared
@pytest.mark.parametrize("folder", ["screenshots", "pictures"])
def test_every_real_picture(both, folder):
    paths = [path for path in sorted((SHARED / folder).iterdir()) if path.suffix != ".json"]
    assert paths
    for path in paths:
        served, worked = both("scan", path.read_bytes())
        assert json.dumps(worked, sort_keys=True) == json.dumps(served, sort_keys=True), path.name
