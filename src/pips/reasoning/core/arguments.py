"""A technique, an argument made with it, and the inference that results."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.core.numbering import RuledRegion

Kind = Literal["deduction", "what-if", "search", "choice"]
SubjectType = Literal[
    "cell", "cells", "pair", "pairs", "region", "regions", "values", "domino", "move", "shape", "tray"
]


@dataclass(frozen=True, slots=True, eq=False)
class Technique:
    """One pattern of reasoning, such as "a cell with one neighbour left pairs with it"."""

    name: str
    effort: float
    """How hard it is to spot, from 1. Ratings add these up, and a hint gives the hardest step's idea."""
    argue: Callable[[Knowledge, Any], Finding | None]
    """Tries it on one subject. It is also replayed with less known, so it must check all that it assumes."""
    subject_type: SubjectType
    """What sort of thing a subject is, so that a hint can point at it."""
    subjects: Callable[[Knowledge], Iterable[object]] = lambda _: ()
    """The subjects that are worth a try."""
    kind: Kind = "deduction"

    @property
    def title(self) -> str:
        words = self.name.replace("-", " ").replace("what if", "what-if").replace("make ups", "make-ups")
        return words.capitalize()


class Argument(NamedTuple):
    """A technique aimed at one subject. It can be tried again on any knowledge."""

    technique: Technique
    subject: Any
    unsaid: frozenset[int] = frozenset()
    """The cells about which it is to conclude nothing, since nothing later needs that."""

    def tried_on(self, known: Knowledge) -> Finding | None:
        # To learn which rules a step rests on, it is tried without some. A missing rule gives no argument.
        subject = self.subject
        if isinstance(subject, RuledRegion) and subject is not known.region_of[subject.cells[0]]:
            return None
        finding = self.technique.argue(known, subject)
        if not self.unsaid or finding is None or finding.contradiction:
            return finding
        values = {cell: shown for cell, shown in finding.values.items() if cell not in self.unsaid}
        return replace(finding, values=values) if values else None


@dataclass(slots=True, eq=False)
class Inference:
    """An argument that worked: what was known before it, and what it found. Worded, it is a step."""

    argument: Argument
    before: Knowledge
    finding: Finding
    writer: Any = None
    """Kept here by `wording.registry.written`, as the search measures one inference's words many times."""

    @property
    def technique(self) -> Technique:
        return self.argument.technique

    def after(self) -> Knowledge:
        return self.before.after(self.finding)


Proof = list[Inference]
"""Inferences, each built on those before it, that end in one placement or in a contradiction."""


def findings(technique: Technique, known: Knowledge) -> Iterator[Inference]:
    """All that one technique finds at once, with none built on another."""
    known.board.work += len(known.open)
    for subject in technique.subjects(known):
        if finding := technique.argue(known, subject):
            yield Inference(Argument(technique, subject), known, finding)


def replayed(known: Knowledge, arguments: Sequence[Argument]) -> list[Inference]:
    """The arguments that still work, each built on those before it, as far as any contradiction."""
    inferences = []
    for argument in arguments:
        if finding := argument.tried_on(known):
            inferences.append(Inference(argument, known, finding))
            if finding.contradiction:
                break
            known = known.after(finding)
    return inferences
