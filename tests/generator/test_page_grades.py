import re

from pips.generator.request import POSSIBLE_DOMINOES
from tests.support import ROOT


def test_the_editor_offers_each_grade_at_the_sizes_that_it_can_have():
    source = (ROOT / "src/pips/page/js/screens/edit/finish.js").read_text("utf-8")
    offered = re.findall(r"(\w+): \[(\d+), (\d+)\]", source)
    assert {grade: range(int(least), int(most) + 1) for grade, least, most in offered} == POSSIBLE_DOMINOES
