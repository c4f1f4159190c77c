import pytest

from pips import InvalidPuzzle, LimitExceeded
from pips.formats import from_link, parse, parse_placements, to_link
from tests.support import EXAMPLE

FRAGMENT = "#v1.ddyKsjadacbmwcefa4c"


def test_version_one_never_changes():
    assert to_link(EXAMPLE) == f"http://127.0.0.1:8000/{FRAGMENT}"
    game = EXAMPLE.with_placed(parse_placements("5-1 at r2c2 r1c2"))
    assert (
        to_link(game, "https://example.org/pips/#old")
        == "https://example.org/pips/#v1.ddyKsjadacbmwcefbKeb7f"
    )


@pytest.mark.parametrize(
    "form",
    [
        "{}",
        " https://example.org/a?b=c{}\n",
        "<http://localhost{}>",
        "localhost:8000/{}&play",
        "http://a/{}.",
    ],
)
def test_any_base_is_read(form):
    link = form.format(FRAGMENT)
    assert from_link(link) == from_link(link.replace("#", "%23")) == EXAMPLE
    assert parse(link) == [EXAMPLE]


def test_a_file_of_links():
    assert parse(f"{to_link(EXAMPLE)}\n\n{to_link(EXAMPLE)}\n") == [EXAMPLE, EXAMPLE]


def test_a_cut_or_changed_link_is_never_another_puzzle():
    cut = [FRAGMENT[:end] for end in range(4, len(FRAGMENT))]
    changed = [FRAGMENT[:at] + "Z" + FRAGMENT[at + 1 :] for at in range(4, len(FRAGMENT))]
    for link in (*cut, *changed, FRAGMENT.lower()):
        with pytest.raises(InvalidPuzzle, match="cut short or damaged"):
            from_link(link)


def test_other_refusals():
    with pytest.raises(InvalidPuzzle, match="version 2"):
        from_link("#v2.abc")
    with pytest.raises(InvalidPuzzle, match="holds no puzzle"):
        parse("https://example.org/games/pips")
    with pytest.raises(LimitExceeded, match="8,192"):
        parse("http://a/#v1." + "a" * 9000)
