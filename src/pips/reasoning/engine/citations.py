"""Which rules and earlier steps each step rests on.

A step cites all that its words name. To find what else it needs, its argument is tried again on a board with
no rules, to which the other rules and steps are added until it reaches the same conclusion.
"""

from dataclasses import replace

from pips.reasoning.core.arguments import Inference
from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.core.numbering import Board, RuledRegion
from pips.reasoning.engine.trimming import needed
from pips.reasoning.wording.writer import Writer
from pips.search.deadline import Deadline

_Ground = RuledRegion | int
"""A region's rule, or the index of an earlier step."""


class Citations:
    """The steps of one explanation so far."""

    def __init__(self, board: Board, deadline: Deadline) -> None:
        self._board, self._deadline = board, deadline
        self._bare = Knowledge.without_rules(board)
        self._stated: list[Finding] = []
        self._choices: list[_Ground] = []
        self.met: set[int] = set()
        """The regions that have been named."""

    def add(self, inference: Inference, say: Writer) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Take in the next step, and give the regions and the earlier steps that it needs, by index."""
        kind = inference.technique.kind
        values = {
            cell: shown & inference.before.values[cell] for cell, shown in inference.finding.values.items()
        }
        stated = replace(inference.finding, values=values)
        grounds: list[_Ground]
        if kind == "search":
            grounds = [*self._board.regions, *self._choices]
        else:
            grounds = self._grounds(inference, say, stated)
        if kind == "choice":
            self._choices.append(len(self._stated))
        self._stated.append(stated)
        self.met |= say.named_regions
        regions = sorted(ground.index for ground in grounds if isinstance(ground, RuledRegion))
        return tuple(regions), tuple(sorted(ground for ground in grounds if isinstance(ground, int)))

    def _grounds(self, inference: Inference, say: Writer, stated: Finding) -> list[_Ground]:
        named: list[_Ground] = [region for region in self._board.regions if region.index in say.named_regions]
        unsourced = set(say.quoted)
        for index in reversed(range(len(self._stated))):
            earlier = self._stated[index]
            # The latest step to speak of a cell gives all that is known of it.
            cells = earlier.place[:2] if earlier.place else earlier.values
            if not unsourced.isdisjoint(cells):
                named.append(index)
                unsourced.difference_update(cells)
        # `needed` prefers earlier items, so a step cites a placement sooner than a deduction or a rule.
        steps = sorted(range(len(self._stated)), key=lambda index: not self._stated[index].place)
        every: list[_Ground] = [*steps, *self._board.regions]
        others = [ground for ground in every if ground not in named]
        starts = [self._given(self._bare, named)]

        def enough(count: int, kept: list[int]) -> bool:
            while len(starts) <= count:
                starts.append(self._given(starts[-1], [others[len(starts) - 1]]))
            known = self._given(starts[count], [others[index] for index in kept]) if kept else starts[count]
            found = inference.argument.tried_on(known)
            return found is not None and _shows(known, found, stated)

        return named + [others[index] for index in needed(len(others), enough, self._deadline)]

    def _given(self, known: Knowledge, grounds: list[_Ground]) -> Knowledge:
        return known.given([self._stated[each] if isinstance(each, int) else each for each in grounds])


def _shows(known: Knowledge, found: Finding, stated: Finding) -> bool:
    """Whether what was found with less known still gives all that the step stated."""
    if found.contradiction or stated.contradiction:
        return found.contradiction
    if found.place != stated.place or not {*stated.joins, *stated.walls} <= {*found.joins, *found.walls}:
        return False
    if not stated.values and not stated.bans:
        return True
    known = known.after(found)
    return not any(known.values[cell] & ~values for cell, values in stated.values.items()) and not any(
        known.fits(*pair) & ways for pair, ways in stated.bans.items()
    )
