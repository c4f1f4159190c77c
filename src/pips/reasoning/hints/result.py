"""A hint as callers see it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pips.puzzle import Cell, Domino, Placement, Puzzle
from pips.reasoning import notebook
from pips.reasoning.core.arguments import Inference
from pips.reasoning.lessons import LESSON_OF
from pips.reasoning.steps import Step
from pips.reasoning.topics import Topic
from pips.reasoning.wording.writer import Writer
from pips.results import Hidden, Result
from pips.sentence import Sentence, by_colour, sentence

Status = Literal["on-track", "solved", "dead-end", "unsolvable", "timeout"]
STRENGTHS = ("where", "idea", "why", "move")


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Hint(Result):
    """Help with the next domino, in four strengths: `where`, `idea`, `why` and `move`."""

    status: Status
    where: Sentence
    """Where to look."""
    idea: Sentence
    """What to think about, with no answer."""
    why: Sentence
    """The reasoning, short of the move."""
    move: Sentence
    """The domino to place or, at a dead end, those to take back."""
    lesson: str | None = None
    """The lesson that teaches `idea`, if any."""
    lesson_title: str | None = None
    """That lesson's name, as a heading."""
    fact: Sentence = field(default_factory=Sentence)
    """The start of `why`, if it proves something worth stopping at. `where` and `idea` then point at that."""
    fact_steps: int = 0
    """How many of `steps` make up `fact`."""
    mistake: Sentence = field(default_factory=Sentence)
    """At a dead end, the start of `why`: the domino that is wrong, and which others play a part."""
    question: Sentence = field(default_factory=Sentence)
    """The end of `why`: the question that it leaves to the player or, at a dead end, the contradiction."""
    steps: tuple[Step, ...] = ()
    """The whole argument, up to the placement or the contradiction."""
    cells: tuple[Cell, ...] = ()
    """The cells that `where` and `idea` point at."""
    regions: tuple[int, ...] = ()
    """The regions that `where` and `idea` point at, by index."""
    dominoes: tuple[Domino, ...] = ()
    """The dominoes that `where` and `idea` point at."""
    why_cells: tuple[Cell, ...] = ()
    """The cells that `why` speaks of."""
    question_cells: tuple[Cell, ...] = ()
    """The cells that `question` speaks of."""
    place: tuple[Placement, ...] = ()
    """The placement that `move` gives away."""
    remove: tuple[Placement, ...] = ()
    """At a dead end, the fewest placements to take back."""
    turn: bool = False
    """Whether it is enough to turn each of `remove` round where it lies."""
    about: Topic | None = None
    """The cell, domino or region that was asked about."""
    early: bool = False
    """Whether what was asked about can't be covered or placed yet, so that `move` is another one."""
    options: tuple[Placement, ...] = ()
    """The placements that fit what was asked about, at a glance."""
    answer: Sentence = field(default_factory=Sentence)
    """The start of `where`: how things stand with what was asked about."""
    puzzle: Hidden[Puzzle | None] = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Hint {self.status}: {self.where}>"

    def _repr_html_(self) -> str:
        more = [name for name in STRENGTHS[1:] if getattr(self, name) != self.where]
        body = "".join(notebook.folded(name.capitalize(), getattr(self, name)) for name in more)
        return notebook.beside_board(self.puzzle, notebook.paragraph(self.where) + body, highlight=self.cells)


def plain_hint(status: Status, markup: str, puzzle: Puzzle) -> Hint:
    """A hint that has only one thing to say, and says it at every strength."""
    said = sentence(markup, puzzle, by_colour())
    return Hint(status=status, where=said, idea=said, why=said, move=said, puzzle=puzzle)


def pointing(opening: Inference, focus: Writer) -> dict[str, Any]:
    """The fields that go with `where` and `idea`: the lesson of their step, and all that they name."""
    lesson = LESSON_OF.get(opening.technique.name)
    return {
        "lesson": lesson.name if lesson else None,
        "lesson_title": lesson.title if lesson else None,
        "cells": tuple(sorted(focus.named_cells)),
        "regions": tuple(sorted(focus.named_regions)),
        "dominoes": tuple(sorted(focus.named_dominoes)),
    }
