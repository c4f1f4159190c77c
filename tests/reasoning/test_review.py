import json
import random

import pytest
from hypothesis import given, settings

import pips
from pips import Placement
from pips.limits import MAX_MOVES
from pips.puzzle import neighbours
from pips.service.operations import OPERATIONS
from tests.boards.hardest import hardest_board
from tests.cli.running import run
from tests.search.brute_force import all_solutions, as_set, small_puzzles
from tests.support import EXAMPLE, ROOT

DOUBLE = Placement(((0, 0), (1, 0)), (3, 3))
RIGHT = Placement(((1, 1), (0, 1)), (5, 1))
LAST = Placement(((0, 2), (1, 2)), (2, 4))
WRONG = RIGHT.turned()


def legal_placements(position):
    for cell in position.cells:
        for other in neighbours(cell):
            for domino in position.dominoes:
                try:
                    position.with_placed([*position.placed, Placement((cell, other), domino)])
                except pips.InvalidPuzzle:
                    continue
                yield Placement((cell, other), domino)


def test_every_verdict_agrees_with_brute_force():
    seen = set()

    @settings(max_examples=35)
    @given(small_puzzles(most=3))
    def play(puzzle):
        solutions, chance = all_solutions(puzzle.with_placed(())), random.Random(str(puzzle))
        position, moves, expected = puzzle, [], []
        for _ in range(10):
            before = [each for each in solutions if as_set(position.placed) <= each]
            legal = list(legal_placements(position))
            good = [move for move in legal if any(move.normalized() in each for each in before)]
            if position.placed and (not legal or chance.random() < 0.35):
                move = chance.choice(position.placed)
                moves.append({"lift": move.flipped().to_json()})
                position = position.with_placed(each for each in position.placed if each != move)
                mended = any(as_set(position.placed) <= each for each in solutions)
                expected.append("lifted" if before else "recovered" if mended else "lost")
            elif legal:
                move = chance.choice(good if good and chance.random() < 0.6 else legal)
                moves.append({"place": move.to_json()})
                position = position.with_placed([*position.placed, move])
                after = [each for each in before if move.normalized() in each]
                kept = "forced" if after == before else "fine"
                expected.append(kept if after else "mistake" if before else "lost")
        result = pips.review({**pips.to_json(puzzle), "moves": moves})
        assert [move.verdict for move in result.moves] == expected
        assert [bool(move.why) for move in result.moves] == [each == "mistake" for each in expected]
        assert result.status == ("reviewed" if solutions else "unsolvable")
        seen.update(expected)

    play()
    assert len(seen) == 6


def game(*moves):
    """Each move is an action, a placement and its seconds."""
    listed = [{action: placement.to_json(), "seconds": seconds} for action, placement, seconds in moves]
    return {**pips.to_json(EXAMPLE), "moves": listed}


SLIP = ("place", WRONG, 1), ("lift", WRONG, 2)
LONG_SLIP = ("place", WRONG, 1), ("place", DOUBLE, 50), ("lift", WRONG, 2)


@pytest.mark.parametrize(
    ("moves", "crux"),
    [
        ((*SLIP, *LONG_SLIP, *SLIP), 2),
        ((*LONG_SLIP, SLIP[0]), 3),
        ((("place", DOUBLE, 3), ("place", RIGHT, 40), ("place", LAST, 1)), 1),
        ((("place", DOUBLE, None), ("place", RIGHT, None)), None),
        ((), None),
    ],
)
def test_the_crux_is_the_costliest_mistake_or_else_the_longest_think(moves, crux):
    found = pips.review(game(*moves)).crux
    assert (found and found.move) == crux


def test_the_crux_has_the_idea_for_the_position_before_it():
    crux = pips.review(EXAMPLE, [{"place": DOUBLE}, {"place": WRONG}]).crux
    hint = pips.hint(EXAMPLE.with_placed([DOUBLE]))
    assert (crux.idea, crux.lesson) == (hint.idea, hint.lesson)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ({"place": DOUBLE}, "overlaps"),
        ({"lift": RIGHT}, "is not on the board"),
        ({"place": {"cells": [[0, 1]], "pips": [5, 1]}}, "two cells"),
        ({"lift": {"cells": [[0, 1], "a"], "pips": [5, 1]}}, "two whole numbers"),
        ({"place": RIGHT, "lift": DOUBLE}, "either"),
        ("5-1", "either"),
        ({"place": RIGHT, "seconds": float("nan")}, "seconds"),
        ({"place": RIGHT, "guess": "no"}, "true or false"),
    ],
)
def test_a_move_that_cannot_be_made_is_named_by_its_number(move, cause):
    with pytest.raises(pips.InvalidPuzzle, match=f"^move 2: .*{cause}"):
        pips.review(EXAMPLE, [{"place": DOUBLE}, move])


def test_limits():
    with pytest.raises(pips.LimitExceeded, match="2,001 moves"):
        pips.review(EXAMPLE, [{}] * (MAX_MOVES + 1))
    assert pips.review(hardest_board(), [], timeout=1e-6).status == "timeout"


def test_the_command_prints_the_services_line_and_goes_on_past_a_bad_game():
    good = json.dumps({"id": "mine", **game(*LONG_SLIP)})
    outcome = run("review", "-", "--json", stdin=f"{json.dumps(pips.to_json(EXAMPLE))}\n{good}\n")
    assert outcome.status == 2
    assert "no moves were recorded" in outcome.lines[0]["error"]
    assert outcome.lines[1] == OPERATIONS["review"].perform(good, {})
    assert "holds no moves" in run("review", ROOT / "examples" / "example.pips").err
    shown = run("review", "-", stdin=good).out
    assert "1. Place 1-5 at r2c2 r1c2: mistake, 1 s" in shown
    assert "The game turned on move 1." in shown
