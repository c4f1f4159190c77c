import re

from pips.generator import generate_many
from pips.render.sheet import STYLE, SheetEntry, to_sheet
from pips.render.svg import to_svg
from pips.search import solve
from tests.support import EXAMPLE


def test_every_puzzle_comes_before_any_answer_and_never_on_its_page():
    made = list(generate_many(7, "easy", seed=1))
    pages = to_sheet([SheetEntry(each.solution, each.caption) for each in made]).split("<section>")[1:]
    assert [re.findall(r"<b>(\d+)</b>", page) for page in pages] == [list("123456"), ["7"], list("1234567")]
    for index, each in enumerate(made):
        answer = to_svg(each.puzzle, each.solution, tray=False)
        assert [answer in page for page in pages] == [False, False, True]
        assert to_svg(each.puzzle, (), tray=True) in pages[index // 6]


def test_words_stay_text():
    sheet = to_sheet([SheetEntry(solve(EXAMPLE), "<script>x</script>")])
    assert "<script" not in sheet
    assert "&lt;script&gt;x" in sheet


def test_a_puzzle_with_no_solution_is_printed_without_an_answer():
    pages = to_sheet([SheetEntry(EXAMPLE), SheetEntry(solve(EXAMPLE))]).split("<section>")[1:]
    assert [re.findall(r"<b>(\d+)</b>", page) for page in pages] == [["1", "2"], ["2"]]


def test_there_is_one_constant_style():
    sheet = to_sheet([SheetEntry(solve(EXAMPLE))])
    assert "style" not in sheet.replace(f"<style>{STYLE}</style>", "")
