import json
from random import Random

import pytest

from pips import InvalidRequest, PipsError, find_fault, is_solution, solve
from pips.formats.answers.marking import Mark, mark
from pips.formats.answers.reader import read_answer
from tests.support import EXAMPLE, SHARED, needs_shared, plain_puzzle, real_levels

LIST = "3-3 at r1c1 r2c1\n5-1 at r2c2 r1c2\n2-4 at r1c3 r2c3"
WRONG = LIST.replace("5-1", "1-5")
RECAP = "Each is used once:\n- 3-3 (r1c1, r2c1)\n- 5-1 (r1c2, r2c2)\n- 2-4 (r1c3, r2c3)"
PLACEMENTS = read_answer(EXAMPLE, LIST)
OURS = [placement.to_json() for placement in PLACEMENTS]
NYT = [placement["cells"] for placement in OURS]

STYLES = [
    "{a}-{b} at r{r}c{c} r{R}c{C}",
    "{n}. **{a}–{b}** at `R{r}C{c}`–`R{R}C{C}`",
    "- Domino [{a}|{b}]: r{r}c{c}, r{R}c{C}",
    "Domino {n}: ({a},{b}) → (r{r}c{c}, r{R}c{C})",
    "| {n} | {a}-{b} | r{r}c{c} | r{R}c{C} |",
    "Then I place the {a}-{b} domino vertically on cells r{r}c{c} and r{R}c{C}.",
    "{a}/{b} covers row {r}, column {c} and row {R}, column {C}",
    "Place {b}-{a} with the {a} on r{r}c{c} and the {b} on r{R}c{C}.",
    "{b}-{a}: r{r}c{c} = {a}, r{R}c{C} = {b}",
    "{b}-{a} at r{r}c{c} ({a}) and r{R}c{C} ({b})",
    "r{r}c{c}={a}, r{R}c{C}={b}",
    "r{r}c{c}-r{R}c{C}: {a}-{b}",
    r"\text{{{a}-{b} at }} r_{r}c_{c}\ r_{R}c_{C} \\",
    r"{a}\text{{-}}{b} \text{{ at }} r_{{{r}}}c_{{{c}}} \; r{R}c{C}",
    r"{a}\-{b} at r{r}c{c} r{R}c{C}",
    "{b}-{a} at r{r}c{c} r{R}c{C}, with the {a} on r{r}c{c}",
    "Place {a}-{b} on r{r}c{c} and r{R}c{C} with the {b} in r{R}c{C}.",
    "{a}-{b} at r{r}c{c} r{R}c{C} ({a}+6 is too much)",
    "{n}. {b}-{a}\n   - r{r}c{c}: {a}\n   - r{R}c{C}: {b}",
    "| r{r}c{c} | {a} | r{R}c{C} | {b} |",
    "{a}-{b} at ({r},{c}) ({R},{C})",
    "({a}, {b}) at ({r0}, {c0}) and ({R0}, {C0})",
    '{{"pips": [{a}, {b}], "cells": ["r{r}c{c}", "r{R}c{C}"]}},',
    "Placement(cells=(({r0}, {c0}), ({R0}, {C0})), pips=({a}, {b}))",
]


def written(placements, style):
    return [
        style.format(n=n, a=a, b=b, r=r + 1, c=c + 1, R=R + 1, C=C + 1, r0=r, c0=c, R0=R, C0=C)
        for n, (((r, c), (R, C)), (a, b)) in enumerate(placements, 1)
    ]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("between", ["\n", "\r\n\r\n"])
def test_each_style_of_line_is_read_the_right_way_round(style, between):
    text = f"Sure! Here it is:\n\n{between.join(written(PLACEMENTS, style))}\n\nAll 3 rules hold: 2+4+5 = 11."
    assert read_answer(EXAMPLE, text) == PLACEMENTS


@pytest.mark.parametrize(
    "answer",
    [
        PLACEMENTS,
        OURS,
        NYT,
        LIST.splitlines(),
        {"name": "example", "status": "solved", "solution": OURS},
        json.dumps({"solution": NYT}),
        f"Here:\n```json\n{json.dumps(OURS, indent=2)}\n```\nDone.",
        f"In the NYT's form: {NYT}.",
        f"I get {LIST.replace(chr(10), ', ')}.",
        f"First try:\n{WRONG}\nThat breaks B. Again:\n{LIST}",
        f"<think>{WRONG}</think>{LIST}",
        f"Suppose 1-5 at r2c2 r1c2. No.\n{LIST}\nNote that 1-5 at r2c2 r1c2 would fail.",
        f"{WRONG}\n**Final answer:** {LIST}",
        f"{LIST}\n\nCheck:\nA: r1c1=3, r2c1=3\n5-1 at r2c2 r1c2 gives B its 1.",
        f"Final answer:\n{LIST}\n\n{RECAP}",
        f"{LIST}\nFinal answer: see above.",
        f"{WRONG}\nCorrection: 5-1 at r2c2 r1c2",
        LIST.replace("\n", r"\n"),
        r"$$\boxed{\begin{array}{l}" + LIST.replace("\n", r"\\ ") + r"\end{array}}$$",
        f"{LIST}\n(4-2 at r1c3 r2c3 would also work.)",
        f"{WRONG}\nFinal answer:\n{LIST}\n\nIf you had 1-5 at r2c2 r1c2, B would be 5.",
        [{"type": "thinking", "thinking": WRONG}, {"type": "text", "text": LIST}],
        {"role": "assistant", "content": LIST},
        [
            {"role": "user", "content": WRONG},
            {"role": "assistant", "content": [{"type": "text", "text": LIST}]},
        ],
        [*WRONG.splitlines(), *["Hmm."] * 500, *LIST.splitlines()],
        f"~~1-5 at r2c2 r1c2~~\n{LIST}",
        "Try 1-5 at r2c2 r1c2? No: 5-1 at r2c2 r1c2.\n\nSo 3-3 at r1c1 r2c1.\n\nLast, 2-4 at r1c3 r2c3.",
    ],
)
def test_right_answers(answer):
    assert is_solution(EXAMPLE, answer)
    assert mark(EXAMPLE, answer) == Mark("right")


@pytest.mark.parametrize(
    ("answer", "status", "fault"),
    [
        (WRONG, "wrong", "region B (1) shows 5"),
        (f"{LIST}\nNo, wait.\n{WRONG}", "wrong", "region B (1) shows 5"),
        (f"1-5 at r2c2 r1c2\n{LIST}", "wrong", "overlaps 1-5 at r2c2 r1c2"),
        (f"{WRONG}\n\n{RECAP.replace('r1c2, r2c2', 'r2c2, r1c2')}", "wrong", "region B (1) shows 5"),
        (f"{LIST}\n\nCorrection: 1-5 at r2c2 r1c2", "wrong", "region B (1) shows 5"),
        (LIST.replace("r1c2", "r1c2, with the 5 on r1c2"), "wrong", "region B (1) shows 5"),
        (f"Try:\n{LIST}\nThat fails.\nFinal answer: no solution exists.", "unreadable", "no placement"),
        (f"<think>Try\n{LIST}\nHmm, region C is", "unreadable", "no placement"),
        ("1-5 at r2c2 r1c2", "wrong", "region B (1) shows 5"),
        (LIST.replace("2-4", "6-6"), "wrong", "the tray has no 6-6"),
        (LIST.replace("2-4", "2-7"), "wrong", "has a 7"),
        (LIST.replace("r1c1", "r0c1"), "wrong", "r0c1 is not on the board"),
        (LIST.replace("r2c1", "r2c3"), "wrong", "do not touch"),
        (OURS[:2], "incomplete", "1 domino of 3 not placed"),
        (NYT[:1], "incomplete", "2 dominoes of 3 not placed"),
        (f"{LIST}\nFinal answer:\n3-3 at r1c1 r2c1", "incomplete", "2 dominoes"),
        ("I cannot solve this.", "unreadable", "holds no placement"),
        (None, "missing", "no answer"),
    ],
)
def test_answers_that_are_not_right(answer, status, fault):
    marked = mark(EXAMPLE, answer)
    assert marked.status == status
    assert fault in marked.fault
    assert find_fault(EXAMPLE, answer)


@pytest.mark.parametrize("between", ["\n", "\n\n", "\n   (checked)\n", " (or B fails)\n", "\nThat fits.\n"])
@pytest.mark.parametrize("tried", [2, 3])
@pytest.mark.parametrize(("first", "final", "status"), [(WRONG, LIST, "right"), (LIST, WRONG, "wrong")])
def test_the_final_list_is_marked_however_it_is_spaced(between, tried, first, final, status):
    for gap in ("\n", between):
        attempt = gap.join(first.splitlines()[:tried])
        text = f"Attempt 1:\n{attempt}\nB fails. So the solution is:\n\n{between.join(final.splitlines())}"
        assert mark(EXAMPLE, text).status == status


@pytest.mark.parametrize(
    "text",
    [
        "{one}\n\n{other}",
        "{one}\nAlternatively:\n{other}",
        "{one}\nFor comparison, my first attempt:\n{other}",
        "{one}\nIt could be {other_in_a_row}.",
        "{one}\nB fails. Again:\n3-3 at r1c1 r2c1\n{other_b}",
        "{one}\nActually, I would put {other_b}.",
        "{one}\nNo, that fails. Let me think",
        "{one_b}\nB fails. Again:\n{other_b}",
    ],
)
@pytest.mark.parametrize(("one", "other"), [(WRONG, LIST), (LIST, WRONG)])
def test_an_unclear_final_list_is_not_guessed(text, one, other):
    parts = {"one_b": one.splitlines()[1], "other_b": other.splitlines()[1]}
    answer = text.format(one=one, other=other, other_in_a_row=other.replace("\n", ", "), **parts)
    assert mark(EXAMPLE, answer).status == "unreadable"
    assert "unclear which list is final" in find_fault(EXAMPLE, answer)


@needs_shared
def test_answers_with_abandoned_attempts():
    for line in (SHARED / "cases" / "faults" / "answers.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        assert mark(EXAMPLE, case["answer"]).status == case["expected"], case["case"]


@pytest.mark.parametrize(
    "junk", [7, 1.5, b"3-3", {}, [None], [[1, 2]], [{"cells": [0, 0], "pips": [3, 3]}], NYT * 2, EXAMPLE]
)
def test_what_is_no_answer_is_refused_or_marked_unreadable(junk):
    assert mark(EXAMPLE, junk).status == "unreadable"
    with pytest.raises(InvalidRequest):
        is_solution(EXAMPLE, junk)


@pytest.mark.parametrize("function", [mark, is_solution, find_fault])
def test_a_wrong_puzzle_argument(function):
    with pytest.raises(PipsError, match="expected one Puzzle"):
        function([EXAMPLE], LIST)


def test_mangled_text_is_always_marked():
    rng = Random(1)
    texts = ["\n".join(written(PLACEMENTS, style)) for style in STYLES] + [str(NYT), json.dumps(OURS)]
    for text in texts * 30:
        at = rng.randrange(len(text))
        mangled = text[:at] + rng.choice(["", "0", "-", "999", "[", "٣", "\n", '"']) + text[at + 1 :]
        assert (mark(EXAMPLE, mangled).status == "right") == is_solution(EXAMPLE, mangled)


@needs_shared
def test_real_puzzles_in_the_published_form_and_in_words():
    published = [level for level in real_levels().values() if level.get("solution")]
    assert len(published) > 300
    for number, level in enumerate(published):
        puzzle = plain_puzzle(level)
        assert is_solution(puzzle, level)
        assert is_solution(puzzle, "\n".join(written(solve(puzzle), STYLES[number % len(STYLES)])))


@pytest.mark.parametrize("written", [float, str])
def test_whole_numbers_may_have_a_point_or_quotes(written):
    ours = [
        {"cells": [list(map(written, cell)) for cell in cells], "pips": list(map(written, pips))}
        for cells, pips in solve(EXAMPLE)
    ]
    assert mark(EXAMPLE, ours).status == mark(EXAMPLE, [each["cells"] for each in ours]).status == "right"
