from dataclasses import replace
from xml.etree import ElementTree

from hypothesis import given

from pips import Placement, Puzzle, Region, solve
from pips.colours import region_colours
from pips.puzzle import neighbours
from pips.render.outline import outline
from pips.render.svg import to_svg
from tests.formats.strategies import puzzles
from tests.support import EXAMPLE, needs_shared, real_puzzles


def elements(svg, name):
    return ElementTree.fromstring(svg).findall(f".//{{*}}{name}")


def texts(svg):
    return sorted(element.text for element in elements(svg, "text"))


def test_numbers_rules_and_tray():
    pictures = [to_svg(EXAMPLE), to_svg(EXAMPLE, solve(EXAMPLE)), to_svg(EXAMPLE, tray=False)]
    assert [len(elements(svg, "circle")) for svg in pictures] == [18, 18, 0]
    assert [texts(svg) for svg in pictures] == [["1", "11", "="]] * 3
    assert {"A", "C", "r2", "c3"} < set(texts(to_svg(EXAMPLE, labels=True)))


def test_a_face_turns_with_its_domino_and_the_tint_lies_over_it():
    for cells, columns in [(((0, 0), (0, 1)), 3), (((0, 0), (1, 0)), 2)]:
        svg = to_svg(Puzzle([(6, 0)], [Region(cells, "sum", 6)]), [Placement(cells, (6, 0))])
        assert len({pip.get("cx") for pip in elements(svg, "circle")}) == columns
        assert svg.rindex("<circle") < svg.index("fill-opacity")


def test_highlights():
    def glows(**options):
        return to_svg(EXAMPLE, **options).count("#ffd60a")

    assert (glows(), glows(highlight=[(0, 0)]), glows(highlight_dominoes=[(1, 5), (3, 3)])) == (0, 1, 2)


def test_a_name_stays_text():
    name = '</title><script>"&\x1b\ud800'
    svg = to_svg(replace(EXAMPLE, name=name), title=name)
    assert not elements(svg, "script")
    assert '</title><script>"&\ufffd\ufffd' in texts(svg)


def test_notebooks():
    solution = solve(EXAMPLE)
    assert (EXAMPLE._repr_svg_(), solution._repr_svg_()) == (to_svg(EXAMPLE), to_svg(EXAMPLE, solution))


def test_outlines_go_round_holes_and_keep_corners_apart():
    ring = [(row, column) for row in range(3) for column in range(3) if (row, column) != (1, 1)]
    assert outline(ring, 10, 1, 2).count("Z") == outline([(0, 0), (1, 1)], 10, 1, 2).count("Z") == 2
    assert outline([(0, 0)], 10, 1, 2).startswith("M1 3A2 2 0 0 1 3 1L7 1")


@given(puzzles())
def test_any_puzzle_shows_its_rules(puzzle):
    assert {region.badge for region in puzzle.regions} - {""} <= set(texts(to_svg(puzzle, labels=True)))


@needs_shared
def test_neighbours_differ_in_colour():
    for puzzle in real_puzzles():
        colours, region_of = region_colours(puzzle), puzzle.region_of()
        for cell, index in region_of.items():
            others = {region_of.get(other, index) for other in neighbours(cell)} - {index}
            assert not colours[index] or colours[index] not in [colours[other] for other in others]


def test_badges_have_the_games_colours_and_corners():
    diamonds = [path for path in elements(to_svg(EXAMPLE), "path") if path.get("stroke-linejoin")]
    assert [(path.get("fill"), path.get("d").partition("l")[0]) for path in diamonds] == [
        ("#8f51c6", "M64 105"),
        ("#db137a", "M128 41"),
        ("#008293", "M192 105"),
    ]
