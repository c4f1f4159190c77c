"""Finding arguments, and keeping only those that a conclusion needs."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any, NamedTuple

from pips.reasoning.engine.knowledge import Finding, Knowledge
from pips.reasoning.engine.numbering import Area
from pips.reasoning.engine.phrases import Voice
from pips.reasoning.techniques import TIERS, Technique
from pips.search.deadline import Deadline


class Argument(NamedTuple):
    """A technique aimed at one subject. It can be tried again on any knowledge."""

    technique: Technique
    subject: Any
    unsaid: frozenset[int] = frozenset()
    """The cells about which it is to conclude nothing, since nothing later needs that."""

    def tried_on(self, known: Knowledge) -> Finding | None:
        # A rule that has been set aside gives no argument.
        if isinstance(self.subject, Area) and self.subject is not known.area_of[self.subject.cells[0]]:
            return None
        finding = self.technique.argue(known, self.subject)
        if not self.unsaid or finding is None or finding.absurd:
            return finding
        values = {cell: shown for cell, shown in finding.values.items() if cell not in self.unsaid}
        return replace(finding, values=values) if values else None


@dataclass(slots=True, eq=False)
class Link:
    """An argument that worked: what was known before it, and what it found."""

    argument: Argument
    before: Knowledge
    finding: Finding
    _voice: Voice | None = None

    def after(self) -> Knowledge:
        return self.before.after(self.finding)

    def worded(self) -> Voice:
        if self._voice is None:
            self._voice = Voice(self.before, self.finding).speak()
        return self._voice


def findings(technique: Technique, known: Knowledge) -> Iterator[Link]:
    """All that one technique finds at once, with none built on another."""
    known.board.work += len(known.open)
    for subject in technique.subjects(known):
        if finding := technique.argue(known, subject):
            yield Link(Argument(technique, subject), known, finding)


def deductions(known: Knowledge, deadline: Deadline, tiers: int = len(TIERS)) -> Iterator[Link]:
    """All that follows, easiest first, each built on those before it. Stop reading at an absurd one."""
    tier = 0
    while tier < tiers:
        start = known
        for technique in TIERS[tier]:
            deadline.left()
            known.board.work += len(known.open)
            for subject in technique.subjects(known):
                if finding := technique.argue(known, subject):
                    yield Link(Argument(technique, subject), known, finding)
                    known = known.after(finding)
        tier = tier + 1 if known is start else 0


def replayed(known: Knowledge, arguments: Sequence[Argument]) -> list[Link]:
    """The arguments that still work, in turn, as far as any contradiction."""
    links = []
    for argument in arguments:
        if finding := argument.tried_on(known):
            links.append(Link(argument, known, finding))
            if finding.absurd:
                break
            known = known.after(finding)
    return links


def needed(count: int, enough: Callable[[int, list[int]], bool], deadline: Deadline) -> Iterator[int]:
    """The indices of a few of `count` items that are enough, last first; earlier items are preferred.

    `enough(start, kept)` says whether the first `start` items will do along with those kept, and holds for
    all the items. Each round bisects for the shortest start that will do, whose last item is needed.
    """
    kept: list[int] = []
    in_a_run = False
    while count:
        deadline.left()
        # Needed items often come in runs, such as every placement so far.
        if in_a_run and not enough(count - 1, kept):
            shortest = count
        elif enough(0, kept):
            return
        else:
            shortest = bisect_left(range(count), True, 1, key=lambda start: enough(start, kept))
        in_a_run, count = shortest == count, shortest - 1
        kept.insert(0, count)
        yield count


def trimmed(trail: Sequence[Link], most_words: float, deadline: Deadline) -> list[Link]:
    """The same ending, a placement or a contradiction, with only the links that it needs.

    It is empty if those are likely to take more than `most_words`.
    """
    last = trail[-1]

    def enough(start: int, kept: list[int]) -> bool:
        known = trail[start].before
        for index in kept:
            finding = trail[index].argument.tried_on(known)
            if finding is None or finding.absurd:
                return finding is not None
            known = known.after(finding)
        finding = last.argument.tried_on(known)
        return finding is not None and (finding.absurd if last.finding.absurd else finding.place is not None)

    links = [last]
    for index in needed(len(trail) - 1, enough, deadline):
        links.insert(0, trail[index])
        if most_words < inf and words_in(links) > most_words:
            return []
    return links if len(links) == len(trail) else replayed(trail[0].before, [link.argument for link in links])


def words_in(links: Iterable[Link]) -> int:
    """How long an argument is to read. A region's name is three words."""
    sentences = [link.worded().template for link in links]
    return sum(sentence.count(" ") + 1 + 2 * sentence.count("{region:") for sentence in sentences)
