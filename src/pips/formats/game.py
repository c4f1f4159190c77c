"""A game: a JSON puzzle with the `moves` that a player made, starting from its `placed`."""

import reprlib
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pips.errors import InvalidPuzzle, LimitExceeded, PipsError
from pips.formats.entry import located
from pips.formats.keys import folded
from pips.formats.nyt import placement_from_json
from pips.limits import MAX_MOVES
from pips.puzzle import Placement, Puzzle, checked_placements

# About 30 years. It keeps out infinity, and a timestamp given in place of a duration.
_LONGEST_SECONDS = 10**9


class Move(NamedTuple):
    action: Literal["place", "lift"]
    placement: Placement
    seconds: float | None
    guess: bool
    after: Puzzle


def played(puzzle: Puzzle, moves: object) -> Iterator[Move]:
    """Each move of a JSON list, with the position that it leaves. An error gives the move's number."""
    if moves is None:
        raise InvalidPuzzle('no moves were recorded; a game is a JSON puzzle with a list of "moves"')
    if not isinstance(moves, list | tuple):
        raise InvalidPuzzle(f'"moves" must be a list, not {reprlib.repr(moves)}')
    if len(moves) > MAX_MOVES:
        raise LimitExceeded(f"the game has {len(moves):,} moves, past the limit of {MAX_MOVES:,}")
    for number, data in enumerate(moves, 1):
        try:
            move = _move(puzzle, data)
        except PipsError as error:
            raise located(error, f"move {number}") from None
        puzzle = move.after
        yield move


def _move(before: Puzzle, data: object) -> Move:
    fields = folded(data)
    if ("place" in fields) == ("lift" in fields):
        raise InvalidPuzzle(f'a move has either "place" or "lift", unlike {reprlib.repr(data)}')
    action: Literal["place", "lift"] = "place" if "place" in fields else "lift"
    given, seconds, guess = fields[action], fields.get("seconds"), fields.get("guess") or False
    (placement,) = checked_placements([given if isinstance(given, Placement) else placement_from_json(given)])
    if seconds is not None and not (type(seconds) in (int, float) and 0 <= seconds < _LONGEST_SECONDS):
        raise InvalidPuzzle(f'"seconds" must be a number of seconds, not {reprlib.repr(seconds)}')
    if not isinstance(guess, bool):
        raise InvalidPuzzle(f'"guess" must be true or false, not {reprlib.repr(guess)}')
    if action == "place":
        return Move(action, placement, seconds, guess, before.with_placed([*before.placed, placement]))
    left = [each for each in before.placed if each.normalized() != placement.normalized()]
    if len(left) == len(before.placed):
        raise InvalidPuzzle(f"{placement} is not on the board, so it cannot be lifted")
    return Move(action, placement, seconds, guess, before.with_placed(left))
