"""Review: a verdict on each move of a game, and the move on which the game turned."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from typing import Any, Literal

from pips.errors import OutOfTime
from pips.formats import from_json
from pips.formats.game import Move, played
from pips.formats.keys import folded
from pips.puzzle import Placement, Puzzle, require_puzzle
from pips.reasoning.hints import Hint, hint
from pips.results import OmitEmpty, Result
from pips.search import solve
from pips.search.deadline import Deadline
from pips.sentence import Sentence

Verdict = Literal["forced", "fine", "mistake", "lost", "recovered", "lifted"]


@dataclass(frozen=True, slots=True)
class ReviewedMove(Result):
    verdict: Verdict
    place: OmitEmpty[Placement | None]
    lift: OmitEmpty[Placement | None]
    seconds: float | None
    """How long the player took over it, if the game says."""
    guess: OmitEmpty[bool]
    """Whether the player marked it as a guess."""
    why: OmitEmpty[Sentence | None] = None
    """For a mistake, why the position that it leaves cannot be finished."""


@dataclass(frozen=True, slots=True)
class Crux(Result):
    """The move on which a game turned."""

    move: int
    """Its index into `moves`."""
    idea: Sentence
    """What to think about in the position before it."""
    lesson: str | None
    """The lesson that teaches `idea`, if any."""
    lesson_title: str | None


@dataclass(frozen=True, slots=True)
class Review(Result):
    status: Literal["reviewed", "unsolvable", "timeout"]
    """`unsolvable` if even the empty board has no solution, so that every move is `lost`."""
    moves: tuple[ReviewedMove, ...]
    """One for each move of the game. If time ran out, those that were judged by then."""
    crux: Crux | None = None
    """The costliest mistake or, with none, the longest think. Null with no mistake and no times."""


def review(
    game: Puzzle | Mapping[str, Any],
    moves: Sequence[Mapping[str, Any]] | None = None,
    *,
    timeout: float | None = None,
) -> Review:
    """Judge each move of a game, given as its JSON object or as a puzzle and a list of moves."""
    if isinstance(game, Mapping):
        game, moves = from_json(game), folded(game).get("moves") if moves is None else moves
    require_puzzle(game)
    deadline = Deadline(timeout)
    made = list(played(game, moves))
    positions = [game, *(move.after for move in made)]

    @cache  # Players often come back to a position.
    def hint_at(position: Puzzle) -> Hint:
        if (found := hint(position, timeout=deadline.left())).status == "timeout":
            raise OutOfTime
        return found

    judged: list[ReviewedMove] = []
    try:
        # Every verdict comes before any reason, since the reasons take far longer.
        for move, verdict in zip(made, _verdicts(game, made, deadline), strict=True):
            place, lift = (move.placement, None) if move.action == "place" else (None, move.placement)
            judged.append(ReviewedMove(verdict, place, lift, move.seconds, move.guess))
        if all(each.verdict == "lost" for each in judged) and deadline.solve(game.with_placed(())) is None:
            return Review("unsolvable", tuple(judged))
        for index, each in enumerate(judged):
            if each.verdict == "mistake":
                judged[index] = replace(each, why=hint_at(positions[index + 1]).why)
        if (turn := _turning_point(judged)) is None:
            return Review("reviewed", tuple(judged))
        way = hint_at(positions[turn])
    except OutOfTime:
        return Review("timeout", tuple(judged))
    return Review("reviewed", tuple(judged), Crux(turn, way.idea, way.lesson, way.lesson_title))


def _verdicts(before: Puzzle, moves: Iterable[Move], deadline: Deadline) -> Iterator[Verdict]:
    on_track = deadline.solve(before) is not None
    for move in moves:
        if move.action == "lift" and on_track:
            yield "lifted"
        elif move.action == "lift":
            on_track = deadline.solve(move.after) is not None
            yield "recovered" if on_track else "lost"
        elif not on_track:
            yield "lost"
        elif on_track := deadline.solve(move.after) is not None:
            another = solve(before, without=[move.placement], timeout=deadline.left())
            yield "forced" if another is None else "fine"
        else:
            yield "mistake"
        before = move.after


def _turning_point(moves: Sequence[ReviewedMove]) -> int | None:
    """The index of the costliest mistake or, if there was none, of the placement that took longest."""

    def cost(index: int) -> tuple[bool, float, int]:
        """Whether the mistake was never put right, and the seconds and moves from it to the recovery."""
        lost = len(list(takewhile(lambda move: move.verdict == "lost", moves[index + 1 :])))
        spent = moves[index : index + lost + 2]
        return spent[-1].verdict != "recovered", sum(move.seconds or 0 for move in spent), len(spent)

    if mistakes := [index for index, move in enumerate(moves) if move.verdict == "mistake"]:
        return max(mistakes, key=cost)
    timed = [index for index, move in enumerate(moves) if move.verdict in ("forced", "fine") and move.seconds]
    return max(timed, key=lambda index: moves[index].seconds or 0, default=None)
