import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

import pips
from pips import Placement, Puzzle, Region
from pips.service.pictures import hint_view
from tests.cli.running import run
from tests.support import EXAMPLE, ROOT

SMALL = ROOT / "examples" / "example.pips"
STARTED = EXAMPLE.with_placed([Placement(((0, 0), (1, 0)), (3, 3))])
WRONG = EXAMPLE.with_placed([Placement(((0, 1), (1, 1)), (5, 1))])


@pytest.fixture(autouse=True)
def _small_pictures(monkeypatch):
    monkeypatch.setattr("pips.render.png._LONGEST_SIDE", 300)


def picture(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def test_a_png_is_whole_and_opens_again_with_its_name_and_position():
    data = pips.to_png(replace(STARTED, name="Rätsel ≠"))
    Image.open(io.BytesIO(data)).verify()
    assert max(picture(data).size) == 300
    (back,) = pips.parse(data)
    assert (back, back.name) == (STARTED, "Rätsel ≠")


def test_every_sign_of_a_badge_has_a_shape_of_its_own():
    """A sign that the font lacks would be drawn as nothing, or as the same box as any other."""
    board = Puzzle([(1, 2)], [Region([(0, 0), (0, 1)])])
    drawn = [picture(pips.to_png(board, title=sign)).tobytes() for sign in "=≠<>-0123456789 \u4e00"]
    assert len(set(drawn[:-2])) == len(drawn) - 2
    assert set(drawn[:-2]).isdisjoint(drawn[-2:])


@pytest.mark.parametrize("show", ["where", "idea", "why"])
def test_a_weak_hint_does_not_draw_or_carry_the_move(show):
    hint = pips.hint(STARTED)
    assert hint_view(STARTED, hint, show).placements is None
    svg = pips.draw(STARTED, "hint", to="svg", show=show)
    assert str(hint.place[0].normalized()) not in svg.decode()
    assert str(hint.place[0].normalized()) in pips.draw(STARTED, "hint", to="svg").decode()
    assert pips.parse(svg) == [STARTED]


def test_a_solution_and_a_check_are_drawn():
    assert all(
        str(each.normalized()).encode() in pips.draw(EXAMPLE, "solution", to="svg")
        for each in pips.solve(EXAMPLE)
    )
    assert b">No solution<" in pips.draw(WRONG, "solution", to="svg")
    assert b">On track<" in pips.draw(STARTED, "check", to="svg")
    unlit = pips.to_png(WRONG, title="Dead end", labels=True)
    assert ImageChops.difference(picture(pips.draw(WRONG, "check")), picture(unlit)).getbbox()


@pytest.mark.parametrize("wrong", [{"subject": "answer"}, {"to": "gif"}, {"show": None}])
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(pips.InvalidRequest, match="must be one of"):
        pips.draw(EXAMPLE, **wrong)


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr("pips.render.png.find_spec", lambda _: None)
    with pytest.raises(pips.PipsError, match=r'pip install "\.\[png\]"'):
        pips.to_png(EXAMPLE)


def test_the_command_replaces_only_its_own_png(tmp_path):
    ours, photo = tmp_path / "board.png", tmp_path / "photo.png"
    for more in ((), ("--draw", "hint", "--show", "where")):
        assert run("convert", SMALL, "-o", ours, *more) == (0, "", "")
    assert run("count", ours, "--json").lines[0]["count"] == 4
    Image.new("RGB", (9, 9)).save(photo)
    assert "left as it is" in run("convert", SMALL, "-o", photo).err
    assert Image.open(photo).size == (9, 9)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("convert", SMALL, SMALL, "-o"), "holds one puzzle"),
        (("convert", SMALL, "--to", "svg", "-o"), "would be no picture"),
        (("convert", SMALL, "--show", "idea", "-o"), "for --draw hint"),
        (("solve", SMALL, "--svg"), "--draw solution"),
    ],
)
def test_what_a_png_cannot_hold_is_refused(tmp_path, arguments, cause):
    outcome = run(*arguments, tmp_path / "y.png")
    assert (outcome.status, list(tmp_path.iterdir())) == (2, [])
    assert cause in outcome.err
