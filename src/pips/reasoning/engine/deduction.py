"""Drawing every conclusion that follows, with no thought for how long it would be to read."""

from collections.abc import Iterator

from pips.reasoning.core.arguments import Argument, Inference
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.techniques import TIERS
from pips.search.deadline import Deadline


def deductions(known: Knowledge, deadline: Deadline, tiers: int = len(TIERS)) -> Iterator[Inference]:
    """All that the first `tiers` can find, easiest first. The caller must stop at a contradiction."""
    tier = 0
    while tier < tiers:
        start = known
        for technique in TIERS[tier]:
            deadline.left()
            known.board.work += len(known.open)
            for subject in technique.subjects(known):
                if finding := technique.argue(known, subject):
                    yield Inference(Argument(technique, subject), known, finding)
                    known = known.after(finding)
        tier = tier + 1 if known is start else 0
