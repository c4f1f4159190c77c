"""The page's game core, in JavaScript, must say what Python says."""

import json
import shutil
import subprocess
from dataclasses import replace
from random import Random

import pytest

import pips
from pips import Placement, find_fault
from pips.colours import region_colours
from pips.daily import read_day
from pips.diagnosis import region_states
from pips.errors import PipsError
from pips.formats.link import fragment_of, from_link, numbers_of, to_link
from pips.service.days import puzzles_of
from tests.boards.impossible import IMPOSSIBLE
from tests.boards.loose import LOOSE
from tests.boards.planted import disguised, planted, slipped
from tests.support import EXAMPLE, ROOT, SHARED, needs_shared, real_puzzles

CASES = json.loads((ROOT / "tests" / "game_cases.json").read_bytes())
NAME_CHARACTERS = "ab/ .-_~!'()*%&#+=é🁫\n\x00\x85\xa0\u200b\u2028"


def in_page(job, items):
    command = [shutil.which("node"), ROOT / "tests" / "page" / "answer-python.js", job]
    done = subprocess.run(command, input=json.dumps(items).encode(), check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)


def named_json(puzzle):
    return pips.to_json(puzzle) | {"name": puzzle.name}


def described(puzzle):
    return {
        "verdicts": list(region_states(puzzle)),
        "won": find_fault(puzzle, puzzle.placed) is None,
        "colours": region_colours(puzzle),
        "link": to_link(puzzle, "", named=True),
    }


def part_played(puzzle, random):
    """Some or all of a solution, with a domino turned round now and then."""
    solution = list(pips.solve(puzzle) or ())
    laid = random.sample(solution, random.choice([len(solution), random.randint(0, len(solution))]))
    return puzzle.with_placed(each.turned() if random.random() < 0.15 else each for each in laid)


def random_boards():
    random = Random(1)
    kinds = [planted, *LOOSE.values(), lambda size, random: slipped(planted(size, random), random)]
    boards = [kind(random.randint(1, 8), random) for kind in kinds for _ in range(40)]
    boards += [kind(6, random) for kind in IMPOSSIBLE.values() for _ in range(3)]
    names = ("".join(random.choices(NAME_CHARACTERS, k=random.choice([0, 5, 100, 101]))) for _ in boards)
    return [replace(disguised(board, random), name=name) for board, name in zip(boards, names, strict=True)]


@pytest.fixture(
    scope="module",
    params=[random_boards, pytest.param(real_puzzles, marks=needs_shared)],
    ids=["random", "real"],
)
def positions(request):
    random = Random(2)
    return [*request.param(), *(part_played(puzzle, random) for puzzle in request.param())]


def test_python_meets_the_shared_cases():
    for case in CASES["positions"]:
        puzzle = pips.from_json(case["puzzle"])
        found = described(puzzle) | {"solvable": pips.solve(puzzle) is not None}
        assert case | found == case
        assert named_json(from_link(case["link"], "")) == named_json(puzzle)
    for case in CASES["damaged_links"]:
        with pytest.raises(PipsError):
            from_link(case["link"])


def test_rules_colours_and_links_are_the_same(positions):
    wanted = [described(puzzle) for puzzle in positions]
    assert in_page("described", [named_json(puzzle) for puzzle in positions]) == wanted
    links = [each["link"] for each in wanted]
    assert in_page("link", links) == [named_json(from_link(link)) for link in links]


def test_the_search_settles_each_position_as_python_does(positions):
    outcomes = in_page("searched", [pips.to_json(puzzle) for puzzle in positions])
    assert {outcome["status"] for outcome in outcomes} == {"solved", "unsolvable"}
    for puzzle, outcome in zip(positions, outcomes, strict=True):
        if outcome["status"] == "solved":
            laid = [Placement(each["cells"], each["pips"]) for each in outcome["solution"]]
            assert find_fault(puzzle, laid) is None
        else:
            assert pips.solve(puzzle) is None


def or_none(read, text):
    try:
        return read(text)
    except PipsError:
        return None


def test_a_link_with_one_number_changed_is_read_alike_or_refused_alike():
    numbers = list(numbers_of(EXAMPLE.with_placed(pips.solve(EXAMPLE)[:2])))
    links = [
        fragment_of([*numbers[:at], other, *numbers[at + 1 :]])
        for at in range(len(numbers))
        for other in (*range(13), 48, 49, 200, 2 * 10**9, 2 * 10**9 + 2)
    ]
    assert in_page("link", links) == [
        or_none(lambda text: named_json(from_link(text)), link) for link in links
    ]


def day_in_python(text):
    return puzzles_of(read_day(json.loads(text)["printDate"], text.encode())).to_json()


@needs_shared
def test_every_real_day_is_read_alike():
    texts = [path.read_text(encoding="utf-8") for path in sorted((SHARED / "nyt" / "days").glob("*.json"))]
    assert in_page("day", texts) == [day_in_python(text) for text in texts]


def test_an_odd_day_is_left_to_python():
    level = pips.to_json(EXAMPLE)
    first, *others = level["regions"]
    odd_levels = [
        level | {"placed": pips.solve(EXAMPLE).to_json()},
        level | {"dominoes": [["3", 3], [5, 1], [2, 4]]},
        level | {"dominoes": None},
        level | {"regions": others},
        *(level | {"regions": [first | change, *others]} for change in ({"target": 3}, {"type": "sum"})),
        level | {"regions": [None]},
        "soon",
    ]
    days = [{"printDate": "2025-10-14", "easy": level, "hard": hard} for hard in (None, *odd_levels)]
    good, *odd = [json.dumps(day) for day in days]
    odd += ["404 page not found", "null", "[]", '{"status": "ERROR"}', '{"printDate": "2025-10-14"}']
    assert in_page("day", [good, *odd]) == [day_in_python(good), *[None] * len(odd)]
