"""What a writer writes is read back the same, and damaged input gives a puzzle or a PipsError."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzz.targets import TARGETS, check_round_trip, seeds
from pips import Puzzle, Region, Rule
from pips.formats import load, parse, to_csv, to_json, to_link, to_sectioned, to_text
from tests.formats.strategies import puzzles
from tests.support import EXAMPLE, ROOT, SHARED, needs_shared, real_puzzles


def meaning(puzzle):
    """A puzzle less the order of its regions and the grouping of its free cells."""
    return (
        puzzle.dominoes,
        puzzle.cells,
        {region for region in puzzle.regions if region.rule is not Rule.EMPTY},
    )


def test_the_example_is_written_as_the_manual_shows_it():
    assert to_text(EXAMPLE) == "ABC\nACC\n\nA =\nB 1\nC 11\n\n3-3 5-1 2-4\n"
    assert load(ROOT / "examples" / "example.pips") == [EXAMPLE]


@needs_shared
@pytest.mark.parametrize("write", [to_text, to_csv, to_link, lambda puzzle: json.dumps(to_json(puzzle))])
def test_every_real_puzzle(write):
    for puzzle in real_puzzles():
        assert parse(write(puzzle)) == [puzzle], puzzle.name


@needs_shared
def test_every_real_puzzle_in_sections():
    for puzzle in real_puzzles():
        assert meaning(*parse(to_sectioned(puzzle))) == meaning(puzzle), puzzle.name


@needs_shared
def test_every_typed_case_reads_as_the_clean_one():
    folder = SHARED / "cases" / "typed"
    clean = meaning(*load(folder / "clean.json"))
    for path in folder.iterdir():
        assert meaning(*load(path)) == clean, path.name


@needs_shared
def test_real_sectioned_files_match_their_days():
    real = {puzzle.name: puzzle for puzzle in real_puzzles()}
    for path in (SHARED / "other-formats").iterdir():
        date, _, level = path.stem.removeprefix("sectioned-").rpartition("-")
        assert meaning(*load(path)) == meaning(real[f"{date}/{level}"])


@given(puzzles())
def test_any_puzzle(puzzle):
    check_round_trip(puzzle)
    assert meaning(*parse(to_sectioned(puzzle.with_placed(())))) == meaning(puzzle)


@pytest.mark.parametrize(("rows", "columns"), [(20, 20), (64, 1), (1, 64)])
def test_a_region_for_every_cell(rows, columns):
    regions = [Region([(row, column)], "less", 10**9) for row in range(rows) for column in range(columns)]
    check_round_trip(Puzzle([(1, 2)] * (len(regions) // 2), regions))


def test_a_region_across_a_blank_row():
    check_round_trip(Puzzle([(1, 2)], [Region([(0, 2), (2, 2)], "sum", 3)]))


@pytest.mark.parametrize(
    "names", [("x", "y", "z"), ("1", "2", "3"), ("a b", "#", "="), ("11", "1", "a"), ("a", "A", "eq")]
)
def test_any_names(names):
    regions = [
        Region(r.cells, r.rule, r.target, name) for r, name in zip(EXAMPLE.regions, names, strict=True)
    ]
    check_round_trip(Puzzle(EXAMPLE.dominoes, regions))


@pytest.mark.parametrize("name", TARGETS)
@settings(max_examples=100)
@given(st.data())
def test_damaged_input(name, data):
    content = data.draw(st.sampled_from(seeds(name)))
    pieces = st.binary(max_size=3) | st.sampled_from([word.encode() for word in TARGETS[name].words.split()])
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(content)))
        content = content[:start] + data.draw(pieces) + content[start + data.draw(st.integers(0, 4)) :]
    TARGETS[name].check(content)
