"""Lessons and reviews, with the real solver and no network."""

import re

from playwright.sync_api import expect

import pips
from pips.puzzle import Placement, neighbours
from tests.site.asking import settle
from tests.support import EXAMPLE

KEPT_DRILL = "JSON.parse(sessionStorage['pips.v3.tab']).slices.lessons.exercise.drill"


def a_wrong_move(puzzle):
    right = {placement.normalized() for placement in pips.solve(puzzle)}
    bare = set(puzzle.cells) - {cell for placement in puzzle.placed for cell in placement.cells}
    spots = [(cell, other) for cell in sorted(bare) for other in neighbours(cell) if other in bare]
    moves = [Placement(spot, move.pips) for move in moves_left(puzzle) for spot in spots]
    return next(move for move in moves if move.normalized() not in right)


def moves_left(puzzle):
    """The rest of the solution, with each domino written as it is in the tray."""
    laid = {placement.normalized() for placement in puzzle.placed}
    left = [move for move in pips.solve(puzzle) if move.normalized() not in laid]
    return [move if move.pips in puzzle.dominoes else move.flipped() for move in left]


def test_a_lesson_and_a_review_need_no_network(phone, host):
    settle(phone.open().page)
    host.stop()
    phone.open().press(re.compile("ten short lessons"), re.compile("Make the sum"), "See it on a board")
    expect(phone.message).to_contain_text("Example: Where to look")
    phone.press("Read the lesson", "Practise")
    expect(phone.message).to_contain_text("Your move")
    phone.page.reload()
    drill = pips.from_json(phone.page.evaluate(KEPT_DRILL))
    phone.lay(a_wrong_move(drill))
    phone.press("Check")
    expect(phone.message).to_contain_text("That can’t be right")
    phone.keys("Control+z")
    phone.lay(moves_left(drill)[0])
    phone.press("Check")
    expect(phone.message).to_contain_text("1 solved")
    phone.press("Next drill")
    expect(phone.message).to_contain_text("Your move")

    phone.open(EXAMPLE, "Play")
    phone.lay(Placement(((0, 1), (1, 1)), (5, 1)))
    phone.press("Menu", "Give up and review", "Give up")
    expect(phone.message).to_contain_text("with 1 mistake")
    phone.press("Next mistake", "Why?", "Show a move")
    expect(phone.message).to_contain_text("can be finished after this move")
