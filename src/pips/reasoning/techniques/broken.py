"""The plainest contradiction: a region whose rule can't be met."""

from pips.reasoning.core.knowledge import Finding, Knowledge
from pips.reasoning.core.numbering import RuledRegion


def broken_rule(known: Knowledge, region: RuledRegion) -> Finding | None:
    """What a region's cells show already can put its rule out of reach, as a 6 does in a sum of 5. The
    position is then a dead end.
    """
    return Finding(region, contradiction=True) if region in known.broken else None
