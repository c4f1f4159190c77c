import pickle

from pips.formats import parse
from pips.puzzle import Placement
from pips.results import as_json
from pips.sentence import (
    Sentence,
    by_badge,
    by_colour,
    cell_ref,
    domino_ref,
    pair_ref,
    paragraph,
    placement_ref,
    region_ref,
    sentence,
    text_only,
)

(PUZZLE,) = parse("AB\n\nA 5\nB <2\n\n5-1")


def test_text_template_and_parts_come_from_one_value():
    region = region_ref(0) + text_only("'s 5")
    said = sentence(
        f"{region} needs {domino_ref((5, 1))}. {cell_ref((11, 0))} is in {pair_ref((11, 1), (11, 0))}.",
        PUZZLE,
    )
    assert said == "Region A's 5 needs 5-1. r12c1 is in r12c2–r12c1."
    assert said.template == "{region:0}'s 5 needs 5-1. r12c1 is in r12c2–r12c1."
    assert as_json(said.parts) == [
        {"region": 0, "capital": True},
        " needs ",
        {"domino": [5, 1]},
        ". ",
        {"cell": [11, 0], "capital": True},
        " is in ",
        {"pair": [[11, 1], [11, 0]]},
        ".",
    ]


def test_parts_start_with_a_capital_when_the_opening_words_are_left_out():
    placement = Placement(((0, 1), (0, 0)), (1, 5))
    said = sentence(f"{text_only('dead end: ')}take back {placement_ref(placement)}.")
    assert said == f"Dead end: take back {placement}."
    assert as_json(said.parts) == ["Take back ", {"placement": placement.to_json()}, "."]


def test_words_that_only_look_like_names_stay_words():
    assert sentence("try r1c1 with 5-1 or {this}.").parts == ("Try r1c1 with 5-1 or {this}.",)


def test_a_region_is_named_in_full_only_until_it_is_met():
    markup = f"{region_ref(0)}, {region_ref(1)} and {region_ref(0)}."
    assert sentence(markup, PUZZLE, by_colour()) == "Purple region A, pink region B and purple A."
    assert sentence(markup, PUZZLE, by_colour([1])) == "Purple region A, pink B and purple A."
    assert sentence(region_ref(1), PUZZLE, by_badge) == "The pink <2 (region B)"


def test_a_paragraph_keeps_its_references_between_processes():
    said = paragraph([sentence("look."), sentence(f"{region_ref(1)} is small.", PUZZLE)])
    copy = pickle.loads(pickle.dumps(said))
    assert copy == "Look. Region B is small."
    assert as_json(copy.parts) == ["Look. ", {"region": 1, "capital": True}, " is small."]
    assert Sentence().parts == ()
