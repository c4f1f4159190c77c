"""Drills, from the library and the command."""

import json
import re

import pytest

import pips
from pips.generator.drills import DRILLS_A_LEVEL, LEVELS
from pips.reasoning import LESSONS
from pips.reasoning.core.arguments import findings
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Board
from pips.reasoning.techniques import TECHNIQUES
from tests.cli.running import run
from tests.support import ROOT

NAMES = [lesson.name for lesson in LESSONS]
COURSE = (ROOT / "src/pips/page/js/screens/lessons/course.js").read_text(encoding="utf-8")
# Drills of these lessons take longer to find. `python -m benchmarks.drills` tries more seeds.
SEEDS = {"doubles": 4, "other-half": 8, "counting": 8, "homes": 4, "total": 8, "what-if": 4}


def earlier_lessons_place_a_domino(puzzle, wanted):
    names = {name for lesson in LESSONS[: NAMES.index(wanted)] for name in lesson.techniques}
    techniques = [technique for technique in TECHNIQUES if technique.name in names]
    known = Knowledge.at_start(Board(puzzle))
    while found := next((each for technique in techniques for each in findings(technique, known)), None):
        if found.finding.place:
            return True
        known = found.after()
    return False


@pytest.mark.parametrize("lesson", NAMES)
def test_a_drill_needs_its_lesson_and_its_hint_uses_it(lesson):
    for seed in range(SEEDS.get(lesson, 24)):
        (drill,) = pips.practice(lesson, seed=seed, level=1 + seed % LEVELS)
        puzzle = pips.from_json(drill.to_json())
        hint = pips.hint(puzzle)
        assert hint.lesson == lesson
        assert max(NAMES.index(step.lesson) for step in hint.steps) == NAMES.index(lesson)
        assert pips.count(puzzle.with_placed([])) == 1
        assert pips.is_solution(puzzle, drill.solution)
        assert not earlier_lessons_place_a_domino(puzzle, lesson)


def test_the_first_drills_on_doubles_leave_out_twins():
    for drill in pips.practice("doubles", count=2, seed=1):
        assert "twins" not in [step.technique for step in drill.hint.steps]


def test_drills_grow_harder_and_differ():
    drills = pips.practice("sums", count=11, seed=3)
    assert [drill.level for drill in drills] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4]
    assert all(len(drill.puzzle.dominoes) - len(drill.placed) >= drill.level + 2 for drill in drills)
    assert len({drill.puzzle.regions for drill in drills}) == len(drills)
    assert pips.practice("sums", seed=drills[-1].seed, level=4) == drills[-1:]


def test_the_command_gives_the_librarys_drills():
    drills = pips.practice("only-fit", count=2, seed=7)
    arguments = ("practice", "only-fit", "--count", "2", "--seed", "7")
    lines = [json.loads(line) for line in run(*arguments, "--json").out.splitlines()]
    assert lines == [{"name": drill.puzzle.name, **drill.to_json()} for drill in drills]
    assert all({"lesson", "dominoes", "regions", "placed"} <= line.keys() for line in lines)
    assert [pips.hint(each).steps[-1].lesson for each in pips.parse(run(*arguments).out)] == ["only-fit"] * 2


def test_the_list_is_in_teaching_order():
    lines = [json.loads(line) for line in run("practice", "--list", "--json").out.splitlines()]
    assert [(line["lesson"], line["title"]) for line in lines] == [each[:2] for each in LESSONS]


@pytest.mark.parametrize(
    ("lesson", "options", "cause"),
    [
        ("summs", {}, "unknown lesson 'summs'; use one of only-fit"),
        (None, {}, "unknown lesson"),
        ("sums", {"count": 0}, "count"),
        ("sums", {"level": 5}, "level must be from 1 to 4"),
        ("sums", {"seed": "x"}, "seed"),
    ],
)
def test_a_bad_request_names_its_cause(lesson, options, cause):
    with pytest.raises(pips.InvalidRequest, match=cause):
        pips.practice(lesson, **options)


def test_the_page_has_the_same_lessons_and_levels():
    assert re.findall(r'name: "(.*)",\s+title: "(.*)"', COURSE) == [each[:2] for each in LESSONS]
    assert f"LEVELS = {LEVELS};" in COURSE
    assert f"DRILLS_A_LEVEL = {DRILLS_A_LEVEL};" in COURSE


def test_each_worked_board_needs_its_lesson_and_has_a_short_argument():
    links = re.findall(r'worked: "(.*)"', COURSE)
    for lesson, link in zip(NAMES, links, strict=True):
        (puzzle,) = pips.parse(link)
        hint = pips.hint(puzzle)
        assert (hint.lesson, pips.count(puzzle)) == (lesson, 1)
        assert len(hint.steps) <= 2
        assert not earlier_lessons_place_a_domino(puzzle, lesson)
