"""Review a game."""

from dataclasses import dataclass
from typing import TypedDict

from pips import reasoning
from pips.formats import from_json
from pips.puzzle import Domino, Placement, Region
from pips.reasoning import Review
from pips.results import Inline, Result
from pips.service.options import Timeout


class GameMove(TypedDict, total=False):
    """A move has either `place` or `lift`."""

    place: Placement
    lift: Placement
    seconds: float
    """How long the player took over it."""
    guess: bool
    """Whether the player marked it as a guess."""


class Game(TypedDict, total=False):
    """A puzzle with the moves that a player made. It needs `dominoes`, `regions` and `moves`."""

    name: str
    dominoes: list[Domino]
    regions: list[Region]
    placed: list[Placement]
    """The position before the first move."""
    moves: list[GameMove]


@dataclass(frozen=True, slots=True)
class ReviewedGame(Result):
    name: str
    review: Inline[Review]


def review(game: Game, *, timeout: Timeout = None) -> ReviewedGame:
    """Give each move of a game a verdict, say why each mistake is one, and find where the game turned."""
    return ReviewedGame(from_json(game).name, reasoning.review(game, timeout=timeout))
