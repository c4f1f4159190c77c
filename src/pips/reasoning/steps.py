"""The steps of an explanation as callers see them: worded, and with what each rests on."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from pips.puzzle import Cell, Domino, Placement
from pips.reasoning.core.arguments import Kind, Proof
from pips.reasoning.core.bitsets import VALUES, each_bit
from pips.reasoning.core.knowledge import Finding, Pair
from pips.reasoning.engine.citations import Citations
from pips.reasoning.lessons import LESSON_OF
from pips.reasoning.wording.registry import written
from pips.reasoning.wording.writer import Writer
from pips.results import OmitEmpty, Result
from pips.sentence import Sentence, by_colour, paragraph, sentence


class Candidates(NamedTuple):
    """A cell shows one of these values."""

    cell: Cell
    values: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Statement(Result):
    """A sentence or two, the cells and dominoes that they speak of, and what they conclude."""

    text: Sentence
    cells: tuple[Cell, ...]
    dominoes: tuple[Domino, ...]
    place: OmitEmpty[tuple[Placement, ...]]
    """The placements that are made."""
    rule_out: OmitEmpty[tuple[Placement, ...]]
    """The placements that can't be made."""
    pips: OmitEmpty[tuple[Candidates, ...]]
    """The values that cells are narrowed to."""
    joins: OmitEmpty[tuple[tuple[Cell, Cell], ...]]
    """Pairs of cells that one domino covers."""
    walls: OmitEmpty[tuple[tuple[Cell, Cell], ...]]
    """Pairs of cells that no one domino covers."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Step(Statement):
    """One step. It follows from the rules of `regions` and the conclusions of the steps in `after`."""

    technique: str
    title: str
    """The technique's name as a heading."""
    lesson: str | None
    """The name of the lesson that teaches the technique. A choice and a search step have none."""
    lesson_title: str | None
    """What a player calls that lesson."""
    kind: Kind
    regions: tuple[int, ...]
    """The regions whose rules it uses, by index."""
    after: tuple[int, ...]
    """The earlier steps that it rests on, by index."""
    choice_at: OmitEmpty[Cell | None]
    """For a choice, the cell at which every move that is still open can be completed."""
    chain: OmitEmpty[tuple[Statement, ...]]
    """A what-if, from its supposition to the contradiction. Its conclusions are only supposed."""
    conclusion: OmitEmpty[Sentence]
    """What a what-if's text says after its chain."""
    contradiction: OmitEmpty[bool]
    """True in the last step of a dead end, which concludes only that the position can't be finished."""


def steps_for(proof: Proof, citations: Citations) -> Iterator[Step]:
    """The steps for a proof. `citations` holds the steps before it, and is given these too."""
    for inference in proof:
        say, technique, board = written(inference), inference.technique, inference.before.board
        naming = by_colour(citations.met)
        regions, after = citations.add(inference, say)
        supposed = [sentence(each.markup, board.puzzle, naming) for each in say.chain]
        ending = sentence(say.conclusion or say.markup, board.puzzle, naming)
        lesson = LESSON_OF.get(technique.name)
        yield Step(
            text=paragraph([*supposed, ending]),
            technique=technique.name,
            title=technique.title,
            lesson=lesson.name if lesson else None,
            lesson_title=lesson.title if lesson else None,
            kind=technique.kind,
            regions=regions,
            after=after,
            choice_at=board.cells[inference.argument.subject.cell] if technique.kind == "choice" else None,
            chain=tuple(
                Statement(text=text, **_contents(each))
                for text, each in zip(supposed, say.chain, strict=True)
            ),
            conclusion=ending if supposed else Sentence(),
            contradiction=inference.finding.contradiction,
            **_contents(say),
        )


def _contents(say: Writer) -> dict[str, Any]:
    """The fields of a Statement other than its text."""
    known, finding, board = say.known, say.finding, say.known.board
    found = Finding(None) if finding.contradiction else finding
    moves = [(*pair, way) for pair, ways in found.bans.items() for way in each_bit(ways)]
    place = (board.placement(found.place),) if found.place else ()

    def pairs(found: tuple[Pair, ...]) -> tuple[tuple[Cell, ...], ...]:
        return tuple(tuple(sorted(board.cells[cell] for cell in pair)) for pair in found)

    return {
        "cells": tuple(sorted(say.named_cells)),
        "dominoes": tuple(sorted(say.named_dominoes)),
        "place": place,
        "rule_out": tuple(sorted(set(map(board.placement, moves)))),
        "pips": tuple(
            Candidates(board.cells[cell], VALUES[known.values[cell] & found.values[cell]])
            for cell in say.in_order(found.values)
        ),
        "joins": pairs(found.joins),
        "walls": pairs(found.walls),
    }
