import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from pips import InvalidRequest, Placement, Puzzle, Region, Rule
from pips.diagnosis import check, diagnose, region_states
from pips.diagnosis.conflict import with_only
from pips.formats import from_json, parse
from pips.search import count, solve
from tests.boards.slips import SLIPS, essence
from tests.diagnosis.boards import planted, scrambled, strip
from tests.support import EXAMPLE, needs_shared, real_puzzles

DOUBLE = Placement(((0, 0), (1, 0)), (3, 3))
MISTYPED = replace(EXAMPLE, regions=[*EXAMPLE.regions[:2], replace(EXAMPLE.regions[2], target=12)])


def unsolvable_puzzles(number, seed):
    rng = Random(seed)
    found = []
    while len(found) < number:
        if not solve(puzzle := scrambled(rng, rng.randint(3, 5))):
            found.append(puzzle)
    return found


def test_a_solvable_puzzle_is_told_how_many_solutions_it_has():
    diagnosis = diagnose(EXAMPLE)
    assert (diagnosis.status, diagnosis.conflict, diagnosis.repairs) == ("solvable", (), ())
    assert diagnosis.solutions == 4
    assert "has 4 solutions" in diagnosis.reason
    assert "finishing it" in diagnosis.reason
    assert diagnose(strip([(1, 2)], (1, "sum", 1))).reason.startswith("Nothing is wrong")


@pytest.mark.parametrize("wrong", [1, "3", [], None, [EXAMPLE]])
@pytest.mark.parametrize("function", [check, diagnose])
def test_wrong_arguments_raise_our_own_error(function, wrong):
    with pytest.raises(InvalidRequest):
        function(wrong)
    with pytest.raises(InvalidRequest):
        function(EXAMPLE, timeout=[wrong])


@pytest.mark.parametrize("wrong", [None, "3", {}])
def test_region_states_needs_a_puzzle(wrong):
    with pytest.raises(InvalidRequest):
        region_states(wrong)


def test_a_cell_painted_one_square_off_is_moved_back():
    regions = [*EXAMPLE.regions[:2], Region([(0, 2), (1, 1), (1, 3)], "sum", 11)]
    diagnosis = diagnose(Puzzle(EXAMPLE.dominoes, regions, [DOUBLE]))
    best = diagnosis.repairs[0]
    assert (diagnosis.cause, best.kind, best.text) == (
        "shape",
        "move",
        "Move r2c4 of region C one square left.",
    )
    assert (best.cells, best.changed) == (((1, 3), (1, 2)), ((1, 2),))
    assert best.puzzle == EXAMPLE.with_placed([DOUBLE])


def test_the_board_and_its_dominoes_slide_when_a_cell_moves_past_the_edge():
    regions = [Region([(0, 0), (0, 1), (0, 2)], "equals"), Region([(1, 1)], "sum", 1)]
    puzzle = Puzzle([(2, 2), (1, 2)], regions, [Placement(((0, 1), (0, 2)), (2, 2))])
    repair = {repair.text: repair for repair in diagnose(puzzle).repairs}[
        "Move r2c2 of region B 2 squares up and one square left."
    ]
    assert (repair.cells, repair.changed) == (((1, 1),), ((0, 0),))
    assert repair.puzzle.placed == (Placement(((1, 1), (1, 2)), (2, 2)),)


def test_every_repair_marks_just_what_it_changes():
    def badges(puzzle):
        return {cell: region.badge for region in puzzle.regions for cell in region.cells}

    kinds = set()
    for puzzle in unsolvable_puzzles(30, seed=4):
        for repair in diagnose(puzzle).repairs:
            kinds.add(repair.kind)
            trays = enumerate(zip(puzzle.dominoes, repair.puzzle.dominoes, strict=True))
            assert repair.domino == next((index for index, (old, new) in trays if old != new), None)
            assert bool(repair.cells) == bool(repair.changed) == (repair.domino is None)
            assert set(repair.changed) <= set(repair.puzzle.cells)
            if repair.kind != "move":
                assert {cell for cell, _ in badges(puzzle).items() ^ badges(repair.puzzle).items()} <= set(
                    repair.cells
                )
    assert kinds == {"target", "rule", "domino", "cell", "move", "swap"}


@pytest.mark.parametrize(
    ("cells", "reason", "lit"),
    [
        ([(0, 0), (0, 1), (0, 2), (2, 2)], "Cell r3c3 touches no other cell", 1),
        (
            [(0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)],
            "The island at r1c1 has 3 cells, an odd number",
            3,
        ),
        (
            [(0, 0), (0, 1), (0, 2), (1, 1)],
            "need a partner each, and between them they touch only 1 (r1c2)",
            3,
        ),
        ([(1, 0), (1, 1), (1, 2), (1, 3), (0, 1), (2, 2)], "2 cells (r1c2 and r2c1) need a partner", 3),
    ],
)
def test_a_shape_that_cannot_be_tiled(cells, reason, lit):
    diagnosis = diagnose(Puzzle([(1, 2)] * (len(cells) // 2), [Region(cells)]))
    assert (diagnosis.status, diagnosis.cause, diagnosis.conflict) == ("unsolvable", "shape", ())
    assert reason in diagnosis.reason
    assert len(diagnosis.cells) == lit


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ([(2, "sum", 13)], "With 2 cells, region A (13) holds at most 12 pips, but needs 13."),
        ([(1, "greater", 6)], "With 1 cell, region A (>6) holds at most 6 pips, but needs 7 or more."),
        ([(1, "less", 0)], "No total is below 0, so region A (<0) cannot be met."),
        ([(1, "sum", 6)], "It takes 1 half showing 6 to fill region A (6), but the tray has none."),
        ([(3, "equals")], "It takes 3 equal halves to fill region A (=), but no number is on more than 2"),
        ([(6, "unequal")], "It takes 6 different numbers to fill region A (≠), but the tray has only 5."),
        ([(3, "sum", 13)], "must total at least 13, but the tray's 3 highest halves make 12."),
        ([(3, "less", 4)], "must total at most 3, but the tray's 3 lowest halves make 4."),
        ([(2, "equals")], "However the dominoes are laid, region A (=) cannot be met"),
        (
            [(1, "sum", 5), (1, "greater", 4)],
            "2 halves showing 5 or 6 to fill region A (5) and region B (>4)",
        ),
        ([(2, "sum", 3), (4, "sum", 14)], "The regions add up to 17, but the tray holds 16."),
        ([(1, "sum", 2), (1, "sum", 3)], "These 2 rules cannot all hold with this tray: region A (2) and"),
    ],
)
def test_the_simple_cause_is_given_with_its_numbers(rules, reason):
    assert reason in diagnose(strip([(1, 2), (1, 3), (4, 5)], *rules)).reason


def test_the_conflict_is_as_small_as_any():
    for puzzle in unsolvable_puzzles(60, seed=1):
        diagnosis = diagnose(puzzle)
        assert diagnosis.smallest
        assert not solve(with_only(puzzle, diagnosis.conflict))
        for fewer in combinations(range(len(puzzle.regions)), len(diagnosis.conflict) - 1):
            assert solve(with_only(puzzle, fewer))
        assert set(diagnosis.cells) == {cell for i in diagnosis.conflict for cell in puzzle.regions[i].cells}


def test_the_repairs_are_solvable_distinct_and_counted():
    for puzzle in unsolvable_puzzles(40, seed=2):
        repairs = diagnose(puzzle).repairs
        assert len({repair.text for repair in repairs}) == len(repairs)
        for repair in repairs:
            assert replace(repair.puzzle) == repair.puzzle  # which checks that it is valid
            solutions = count(repair.puzzle)
            assert solutions > 0
            assert repair.solutions == (solutions if solutions < 100 else None)


def test_no_random_edit_that_works_is_missing_from_the_repairs():
    rng = Random(3)
    worked = 0
    for puzzle in unsolvable_puzzles(30, seed=3):
        listed = [essence(repair.puzzle) for repair in diagnose(puzzle).repairs]
        for slip in list(SLIPS.values()) * 15:
            edited = slip(puzzle, rng)
            idle = edited and any(
                len(r.cells) == 1 and r.rule in (Rule.EQUALS, Rule.UNEQUAL) for r in edited.regions
            )
            if edited and not idle and solve(edited):
                worked += 1
                assert essence(edited) in listed
    assert worked > 100


@needs_shared
@pytest.mark.parametrize("kind", SLIPS)
def test_the_true_repair_of_a_real_puzzle_is_listed(kind):
    rng = Random(kind)
    tried = 0
    for puzzle in rng.sample(real_puzzles(), 30):
        slipped = SLIPS[kind](puzzle, rng)
        if slipped and not solve(slipped):
            tried += 1
            assert essence(puzzle) in [essence(repair.puzzle) for repair in diagnose(slipped).repairs]
    assert tried > 5


def test_the_reason_can_be_had_without_repairs():
    found = diagnose(MISTYPED, repairs=False)
    assert (found.reason, found.repairs, found.complete) == (diagnose(MISTYPED).reason, (), False)


def test_a_count_that_is_not_the_cause_of_the_conflict_is_set_apart():
    puzzle = strip([(6, 0), (6, 1), (3, 4)], (2, "less", 2), (1, "empty"), (1, "less", 1))
    assert (
        "even with no other rule. A count rules the puzzle out too. The regions add"
        in diagnose(puzzle).reason
    )


def test_a_small_change_comes_before_a_large_one():
    texts = [repair.text for repair in diagnose(MISTYPED).repairs]
    assert texts.index("Change region C from 12 to 11.") < texts.index("Change region C from 12 to no rule.")


def test_a_repeated_domino_is_the_first_suspect():
    puzzle = strip([(1, 2), (1, 2), (4, 4)], (2, "sum", 3), (2, "sum", 6), (2, "equals"))
    assert diagnose(puzzle).repairs[0].text.startswith("Change the domino 1-2 to")


def test_json_holds_whole_puzzles_and_templates():
    diagnosis = diagnose(MISTYPED)
    line = json.loads(json.dumps(diagnosis.to_json()))
    assert [from_json(repair["puzzle"]) for repair in line["repairs"]] == [
        r.puzzle for r in diagnosis.repairs
    ]
    assert "Change {region:2} from 12 to 11." in [repair["template"] for repair in line["repairs"]]
    assert "{region:2}" in line["reason_template"]
    assert "{" not in line["reason"]


def test_when_only_the_placed_dominoes_are_wrong_it_says_so():
    diagnosis = diagnose(EXAMPLE.with_placed([DOUBLE, Placement(((0, 1), (1, 1)), (5, 1))]))
    assert (diagnosis.status, diagnosis.cause) == ("unsolvable", "placed")
    assert [(repair.text, repair.puzzle) for repair in diagnosis.repairs] == [
        ("Take back 5-1 at r1c2 r2c2.", EXAMPLE.with_placed([DOUBLE]))
    ]


def test_a_repair_keeps_the_placed_dominoes_that_can_stay():
    repairs = {repair.text: repair.puzzle for repair in diagnose(MISTYPED.with_placed([DOUBLE])).repairs}
    assert repairs["Change region C from 12 to 11."] == EXAMPLE.with_placed([DOUBLE])
    assert all(map(solve, repairs.values()))
    for text, puzzle in repairs.items():
        assert text.endswith("This takes back 3-3 at r1c1 r2c1.") == (not puzzle.placed)


def test_with_no_time_nothing_is_claimed():
    diagnosis = diagnose(EXAMPLE, timeout=0)
    assert (diagnosis.status, diagnosis.complete) == ("timeout", False)


@pytest.mark.parametrize("placed", [[], [DOUBLE], [Placement(((0, 1), (1, 1)), (5, 1))]])
def test_wherever_time_runs_out_the_answer_is_true_and_says_what_it_lacks(placed, monkeypatch):
    puzzle = MISTYPED.with_placed(placed)
    whole = diagnose(puzzle)
    partial_lists = 0
    for ticks in range(0, 400, 3):
        monkeypatch.setattr("pips.search.deadline.monotonic", iter(range(10**6)).__next__)
        diagnosis = diagnose(puzzle, timeout=ticks)
        assert all(solve(repair.puzzle) for repair in diagnosis.repairs)
        if diagnosis.complete:
            assert len(diagnosis.repairs) == len(whole.repairs)
        if diagnosis.cause == "rules":
            assert not solve(with_only(MISTYPED, diagnosis.conflict))
        partial_lists += bool(diagnosis.repairs) and not diagnosis.complete
    assert partial_lists


def test_edits_that_are_slow_to_settle_get_another_round(monkeypatch):
    puzzle = planted(Random(5), 8)
    slipped = next(p for seed in range(99) if not solve(p := SLIPS["any half"](puzzle, Random(seed))))
    expected = {repair.text for repair in diagnose(slipped).repairs}
    monkeypatch.setattr("pips.diagnosis.repairs.QUICK", 1)
    assert {repair.text for repair in diagnose(slipped).repairs} == expected


def test_a_shortage_is_found_on_the_largest_board_even_with_no_time():
    cells = [(row, column) for row in range(20) for column in range(20)]
    regions = [Region([cell], "sum", 6) for cell in cells[:3]] + [Region(cells[3:], "greater", 9)]
    diagnosis = diagnose(Puzzle([(6, 6)] + [(1, 2)] * 199, regions), timeout=0)
    assert (diagnosis.status, diagnosis.conflict, diagnosis.complete) == ("unsolvable", (0, 1, 2), False)
    assert diagnosis.reason.startswith("It takes 3 halves showing 6")


def test_the_repr_is_short():
    found = diagnose(Puzzle([(1, 2)], [Region([(0, 0), (0, 1)], "sum", 4)]))
    assert repr(found) == f"<Diagnosis: unsolvable, {len(found.repairs)} repairs>"


def test_a_mended_shape_is_not_promised_to_have_a_solution():
    (puzzle,) = parse("AAAA_.\nAAAA\n_.\n\nA !=\n\n0-1 2-3 4-5 6-6 1-2")
    diagnosis = diagnose(puzzle)
    assert (diagnosis.cause, diagnosis.repairs) == ("shape", ())
    assert "would" not in diagnosis.reason


def test_a_cell_far_from_its_place_is_moved_back():
    (puzzle,) = parse("AAA_____.\nAA\n\nA >0\n\n0-1 2-3 4-5")
    (repair,) = diagnose(puzzle).repairs
    assert repair.changed == ((1, 2),)
    assert solve(repair.puzzle)


def test_parts_refer_to_what_a_sentence_names():
    line = diagnose(strip([(1, 2), (1, 3), (4, 5)], (1, "less", 0))).to_json()
    assert line["reason_parts"] == [
        "No total is below 0, so ",
        {"region": 0, "capital": False},
        " cannot be met.",
    ]
    (repair,) = diagnose(EXAMPLE.with_placed([wrong := Placement(((0, 1), (1, 1)), (5, 1))])).repairs
    assert repair.to_json()["parts"] == ["Take back ", {"placement": wrong.to_json()}, "."]
