"""The steps of an explanation as callers see them: worded, and with what each rests on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pips.puzzle import Cell, Domino, Placement
from pips.reasoning.bits import ANY_VALUE, VALUES, each_bit
from pips.reasoning.board import Area
from pips.reasoning.knowledge import Finding, Knowledge
from pips.reasoning.proof import Clock, Link, needed
from pips.reasoning.techniques import Kind
from pips.reasoning.voice import Voice, plain_text, polish


@dataclass(frozen=True, slots=True, kw_only=True)
class Statement:
    """A sentence or two, the cells and dominoes that they speak of, and what they conclude."""

    text: str
    template: str
    cells: tuple[Cell, ...]
    dominoes: tuple[Domino, ...]
    place: tuple[Placement, ...]
    rule_out: tuple[Placement, ...]
    pips: tuple[tuple[Cell, tuple[int, ...]], ...]
    joins: tuple[tuple[Cell, Cell], ...]
    walls: tuple[tuple[Cell, Cell], ...]

    def to_json(self) -> dict[str, object]:
        conclusions = {
            "place": [placement.to_json() for placement in self.place],
            "rule_out": [placement.to_json() for placement in self.rule_out],
            "pips": [{"cell": list(cell), "values": list(values)} for cell, values in self.pips],
            "joins": [[list(cell) for cell in pair] for pair in self.joins],
            "walls": [[list(cell) for cell in pair] for pair in self.walls],
        }
        return {
            "text": self.text,
            "template": self.template,
            "cells": [list(cell) for cell in self.cells],
            "dominoes": [list(domino) for domino in self.dominoes],
            **{key: found for key, found in conclusions.items() if found},
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Step(Statement):
    """One step. It follows from the rules of `regions` and the conclusions of the steps in `after`.

    A what-if's `chain` runs from its supposition to the contradiction; nothing in it is a conclusion.
    """

    technique: str
    title: str
    kind: Kind
    regions: tuple[int, ...]
    after: tuple[int, ...]
    chain: tuple[Statement, ...]

    def to_json(self) -> dict[str, object]:
        return {
            "technique": self.technique,
            "title": self.title,
            "kind": self.kind,
            "regions": list(self.regions),
            "after": list(self.after),
            **Statement.to_json(self),
            **({"chain": [statement.to_json() for statement in self.chain]} if self.chain else {}),
        }


def worded(link: Link) -> Voice:
    return Voice(link.before, link.finding).speak()


def step_for(link: Link, earlier: Sequence[Link], clock: Clock) -> Step:
    say, technique = worded(link), link.argument.technique
    regions, after = _grounds(link, earlier, clock)
    return Step(
        technique=technique.name,
        title=technique.title,
        kind=technique.kind,
        regions=tuple(sorted(regions | say.named_regions)),
        after=tuple(after),
        chain=tuple(Statement(**_statement(aside)) for aside in say.asides),
        **_statement(say),
    )


def _statement(say: Voice) -> dict[str, Any]:
    known, board = say.known, say.known.board
    found = Finding(say.finding.tell) if say.finding.absurd else say.finding
    moves = [(*pair, lie) for pair, ways in found.bans.items() for lie in each_bit(ways)]
    place = (board.placement(found.place),) if found.place else ()

    def pairs(pair: tuple[int, int] | None) -> tuple[tuple[Cell, ...], ...]:
        return (tuple(sorted(board.cells[cell] for cell in pair)),) if pair else ()

    return {
        "text": plain_text(say.template, board.puzzle),
        "template": polish(say.template),
        "cells": tuple(sorted(say.named_cells)),
        "dominoes": tuple(sorted(say.named_dominoes)),
        "place": place,
        "rule_out": tuple(sorted(set(map(board.placement, moves)))),
        "pips": tuple(
            (board.cells[cell], VALUES[known.values[cell] & found.values[cell] & ANY_VALUE])
            for cell in say.in_order(found.values)
        ),
        "joins": pairs(found.join),
        "walls": pairs(found.wall),
    }


def _grounds(link: Link, earlier: Sequence[Link], clock: Clock) -> tuple[set[int], list[int]]:
    """The regions and earlier steps from which the same argument reaches the same conclusions."""
    board, kind = link.before.board, link.argument.technique.kind
    if kind == "choice":
        return set(), []
    if kind == "search":
        choices = [index for index, step in enumerate(earlier) if step.argument.technique.kind == "choice"]
        return {area.index for area in board.areas}, choices

    def given(known: Knowledge, ground: Area | int) -> Knowledge:
        return known.with_rule(ground) if isinstance(ground, Area) else known.after(_stated(earlier[ground]))

    grounds: list[Area | int] = [*board.areas, *range(len(earlier))]
    starts = [Knowledge.without_rules(board)]
    for ground in grounds:
        starts.append(given(starts[-1], ground))
    conclusion = _stated(link)

    def enough(count: int, kept: list[Area | int]) -> bool:
        known = starts[count]
        for ground in kept:
            known = given(known, ground)
        found = link.argument.tried_on(known)
        return found is not None and not found.absurd and _shows(known.after(found), found, conclusion)

    kept = needed(grounds, enough, clock)
    return {area.index for area in kept if isinstance(area, Area)}, [
        step for step in kept if isinstance(step, int)
    ]


def _stated(link: Link) -> Finding:
    """A finding as its step states it: each cell's values in full, not just the news."""
    found = link.finding
    values = {cell: allowed & link.before.values[cell] for cell, allowed in found.values.items()}
    return Finding(found.tell, values, found.bans, found.wall, found.join, found.place)


def _shows(known: Knowledge, found: Finding, conclusion: Finding) -> bool:
    return (
        (found.place, found.join, found.wall) == (conclusion.place, conclusion.join, conclusion.wall)
        and not any(known.values[cell] & ~values for cell, values in conclusion.values.items())
        and not any(known.fits(*pair) & ways for pair, ways in conclusion.bans.items())
    )
