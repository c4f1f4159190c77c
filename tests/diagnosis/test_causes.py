"""Counting reasons are read back from their words, and checked against every way to deal the halves."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from pips import Rule, check, diagnose, hint
from pips.diagnosis.causes import plain_cause
from pips.sentence import sentence
from pips.verify import rule_holds
from tests.diagnosis.boards import strip

WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def fillings(region, halves):
    return {
        hand for hand in combinations(sorted(halves), len(region.cells)) if rule_holds(region, list(hand))
    }


def can_deal(regions, halves):
    return not regions or any(
        can_deal(regions[1:], list((Counter(halves) - Counter(hand)).elements()))
        for hand in fillings(regions[0], halves)
    )


def small_board(rng):
    numbers = rng.sample(range(7), rng.randint(2, 5))
    tray = [(rng.choice(numbers), rng.choice(numbers)) for _ in range(rng.randint(2, 5))]
    kinds = rng.choice([["equals"], ["unequal"], ["sum"], ["equals", "sum", "empty"], list(Rule)])
    sizes = rng.choice([[2], [3], [2, 4], [1, 2, 3]])
    rules, left = [], 2 * len(tray)
    while left:
        size = min(rng.choice(sizes), left)
        rules.append((size, rng.choice(kinds), sum(rng.choices(numbers, k=size))))
        left -= size
    return strip(tray, *rules)


def check_count(board, halves, sentence):
    """Assert what a sentence that starts with a count says, and give its form."""
    number, what, claim = re.fullmatch(
        r"There \w+ (\w+) (.*?), (?:an odd number, )?(?:and|but) (.*)\.", sentence
    ).groups()
    values = {1, 3, 5} if "odd" in what else set(map(int, re.findall(r"\d", what))) or {0}
    have = sum(half in values for half in halves)
    assert have == WORDS.index(number)
    takes = [{sum(half in values for half in hand) for hand in fillings(r, halves)} for r in board.regions]
    totals = {0}
    for amounts in takes:
        totals = {total + amount for total in totals for amount in amounts}
    said = [WORDS.index(word) for word in re.findall(r"\w+", claim) if word in WORDS]
    assert have not in totals
    assert have % 2 or "an odd number," not in sentence
    if "one each" in claim:
        ruled = [
            max(t, default=0) for t, r in zip(takes, board.regions, strict=True) if r.rule is not Rule.EMPTY
        ]
        assert max(ruled, default=0) <= 1
        assert max(totals, default=0) <= sum(said[:-1]) < have
        return "one each"
    if "room" in claim or "no cell" in claim:
        assert max(totals, default=0) <= said[0] < have
        for share, index in re.findall(r"(\w+) in \{region:(\d+)", claim):
            assert max(takes[int(index)], default=0) <= WORDS.index(share)
        return "room"
    if "at least" in claim:
        named = [takes[int(index)] for index in re.findall(r"region:(\d+)", claim)]
        assert have < said[-1] <= sum(min(amounts, default=99) for amounts in named) or "more" in claim
        return "too few"
    if "in pairs" in claim:
        assert not any(amount % 2 for amounts in takes for amount in amounts)
        return "pairs"
    if "in all" in claim:
        assert all(total % 2 == ("odd" in claim) for total in totals)
        return "parity"
    assert all(total % said[0] == 0 for total in totals) if "multiple" in claim else said[-1] == have
    return "other"


def test_every_plain_cause_is_true():
    rng = Random(1)
    forms = Counter()
    for _ in range(2500):
        board = small_board(rng)
        if not (cause := plain_cause(board)):
            continue
        halves = [half for domino in board.dominoes for half in domino]
        assert not can_deal(board.regions, halves), cause
        if cause.startswith("There "):
            forms[check_count(board, halves, cause)] += 1
        elif total := re.fullmatch(r"The regions add up to (.*?)(\d+), but the tray holds (\d+)\.", cause):
            sums = [[sum(hand) for hand in fillings(region, halves)] for region in board.regions]
            assert int(total[3]) == sum(halves)
            if all(sums):
                assert total[1] == "at most " or sum(map(min, sums)) >= int(total[2])
                assert total[1] == "at least " or sum(map(max, sums)) <= int(total[2])
            forms["total"] += 1
        elif sets := re.match(r"The = regions need (\d+) (?:pairs|sets of (\w+)).* only (\d+)", cause):
            each = WORDS.index(sets[2] or "two")
            equal = [len(region.cells) // each for region in board.regions if region.rule is Rule.EQUALS]
            assert int(sets[1]) == sum(equal) > int(sets[3]) == sum(halves.count(n) // each for n in range(7))
            forms["sets"] += 1
    assert set(forms) == {"one each", "room", "too few", "pairs", "parity", "other", "total", "sets"}


SIXES = strip(
    [(0, 4), (6, 1), (6, 2), (6, 3), (6, 4), (6, 5), (6, 6), (0, 1), (2, 3), (4, 5), (0, 2), (1, 3)],
    *[(4, "unequal")] * 6,
)
PAIRS = strip([(1, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6)], *[(2, "equals")] * 6)
ODD_ONES = strip([(1, 1), (1, 2), (3, 0), (5, 5)], *[(2, "equals")] * 3)


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        (SIXES, "There are seven 6s, and only six regions that can take one each."),
        (PAIRS, "There are three 1s, an odd number, but the regions can take them only in pairs."),
        (
            ODD_ONES,
            "The = regions need 3 pairs of equal halves, but the tray makes only 2: "
            "a blank, a 1, a 2 and a 3 are left over.",
        ),
    ],
)
def test_diagnose_check_and_hint_give_the_count(board, reason):
    assert diagnose(board).reason.endswith(reason)
    position = check(board)
    assert (position.solvable, position.reason) == (False, reason)
    assert reason in position.text == sentence(position.template, board)
    assert reason in hint(board).why


def test_a_board_that_a_count_rules_out_gets_a_few_repairs_unless_all_are_asked_for():
    some, every = diagnose(SIXES), diagnose(SIXES, thorough=True)
    assert (some.complete, every.complete, every.smallest) == (False, True, True)
    assert set() < {repair.text for repair in some.repairs} < {repair.text for repair in every.repairs}
