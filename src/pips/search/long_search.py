"""What else to try once a search has gone on for some time.

The kernel knows nothing of this file. `api` hands it `is_solvable` as a second opinion, and calls
`finish_count` when a short count has not been enough.
"""

from pips.limits import MAX_MEMO_BYTES
from pips.puzzle import Placement
from pips.search.kernel.engine import Engine
from pips.search.layered_count import count_by_layers
from pips.search.layered_plan import Spend, make_plan
from pips.search.matching import lacks_dominoes
from pips.search.parity import breaks_parity

# A layered count does about this much work in the time of one node.
_WORK_A_NODE = 300
# A search stops so early at a limit below this that a layered count cannot compete.
_SMALL_LIMIT = 1000
# Matching and parity do not look at the clock. Up to so many dominoes they take some tens of milliseconds.
_MOST_UNTIMED = 40
_UNLIMITED = 2**62


def finish_count(engine: Engine, without: tuple[Placement, ...], limit: int | None) -> int:
    """Count by layers where that is possible, and otherwise search to the end.

    Layers suit a loose board and the search a tight one, and nothing tells them apart in advance. So the
    search first gets a 32nd of the time that the layers should take, if that is well above what it has had.
    """
    least_worth_trying = 4 * engine.nodes
    if not engine.has_solution and engine.first(without) is None:
        return 0
    total = None
    suits_layers = not without and (limit is None or limit > _SMALL_LIMIT)
    if suits_layers and (plan := make_plan(engine.remainder(), _UNLIMITED, _charged_to(engine))):
        if (nodes := int(min(plan.work / _WORK_A_NODE / 32, 2**20))) > least_worth_trying:
            total = engine.count((), limit, MAX_MEMO_BYTES, nodes)
        if total is None:
            total = count_by_layers(plan, MAX_MEMO_BYTES, _charged_to(engine))
    while total is None:
        total = engine.count(without, limit, MAX_MEMO_BYTES, _UNLIMITED)
    return total


def is_solvable(engine: Engine, nodes: int) -> bool | None:
    """Whether the puzzle has a solution, if other means can tell in about the time of so many nodes."""
    remainder = engine.remainder()
    dominoes = len(remainder.kinds)
    if dominoes <= _MOST_UNTIMED and lacks_dominoes(remainder):
        return False
    # The parity argument costs more on a larger board, so it waits until the search has spent about as much.
    if dominoes <= _MOST_UNTIMED and 8 * dominoes**2 <= nodes and breaks_parity(remainder):
        return False
    plan = make_plan(remainder, nodes * _WORK_A_NODE, _charged_to(engine))
    # A plan's estimate runs high, above all where there is no solution, so allow it eight times the work.
    if plan is None or plan.work > 8 * nodes * _WORK_A_NODE:
        return None
    # The paused search still holds its memo, so this gets half the memory.
    total = count_by_layers(plan, MAX_MEMO_BYTES // 2, _charged_to(engine))
    return None if total is None else total > 0


def _charged_to(engine: Engine) -> Spend:
    """Count work against the engine's limits, so that it too can raise OutOfTime."""
    return lambda work: engine.spend(work // _WORK_A_NODE)
