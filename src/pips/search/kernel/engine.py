"""The kernel's door to Python. It runs a walk in slices, and between them minds the clock and Ctrl-C."""

from collections.abc import Collection, Iterator
from time import monotonic

from pips.errors import InvalidRequest, OutOfTime
from pips.limits import MAX_MEMO_BYTES
from pips.puzzle import Placement, Puzzle, Solution
from pips.search.kernel import native
from pips.search.kernel.counters import WIDEST
from pips.search.kernel.loading import Loader
from pips.search.kernel.position import Position
from pips.search.kernel.walk import Walk

COMPILED = bool(native.COMPILED)

# Making an engine's arrays takes far longer than solving a puzzle, so engines are used again.
_idle: list["Engine"] = []


class Engine:
    """Working memory for one search at a time. Get one from `engine_for`, and close it afterwards."""

    def __init__(self) -> None:
        position = Position()
        self.loader = Loader(position)
        self.walk = Walk(position)
        self.puzzle: Puzzle
        self.timeout: float | None = None
        self.deadline = 0.0
        self.max_nodes = self.slice = 0
        self.is_possible = False

    @property
    def nodes(self) -> int:
        return self.walk.nodes

    def first(self, without: Collection[Placement]) -> Solution | None:
        self._begin(without, native.FIRST, 0, 1)
        return self.loader.solution(self.puzzle) if self._advance() == native.FOUND else None

    def every(self) -> Iterator[Solution]:
        self._begin((), native.EVERY, 0, 1)
        while self._advance() == native.FOUND:
            yield self.loader.solution(self.puzzle)

    def count(
        self, without: Collection[Placement], grids: bool, limit: int | None, memo_bytes: int = MAX_MEMO_BYTES
    ) -> int:
        """Count with short numbers, and again with longer ones if those overflow."""
        early_stop = limit if limit is not None and limit < 2**40 else 0
        for width in (1, 4, 12, WIDEST):
            self._begin(without, native.GRIDS if grids else native.COUNT, early_stop, width)
            self.walk.memo.cap = memo_bytes // 8
            outcome = self._advance()
            if outcome != native.OVERFLOWED:
                break
            if early_stop:
                return early_stop
        total = early_stop if outcome == native.FOUND else self.walk.counts.value(0)
        return total if limit is None else min(total, limit)

    def close(self) -> None:
        self.walk.memo.clear()
        _idle.append(self)

    def _begin(self, without: Collection[Placement], goal: int, limit: int, width: int) -> None:
        self.is_possible = self.loader.load(
            self.puzzle, without, goal == native.FIRST or goal == native.COUNT
        )
        self.walk.begin(goal, limit, width)
        self.walk.memo.cap = MAX_MEMO_BYTES // 8
        self.slice = 32

    def _advance(self) -> int:
        if not self.is_possible:
            return native.FINISHED
        # Most puzzles end within these few microseconds: too soon to need a memo, or to hand over the GIL.
        outcome = (
            self.walk.run(min(32, self.max_nodes - self.walk.nodes))
            if self.walk.nodes < 32
            else native.PAUSED
        )
        while outcome == native.PAUSED:
            if self.walk.nodes >= self.max_nodes:
                raise OutOfTime(f"the search gave up after {self.max_nodes:,} nodes")
            if self.timeout is not None and monotonic() >= self.deadline:
                raise OutOfTime(f"out of time after {self.timeout:g} s")
            self.slice = min(max(self.walk.nodes, 128), 4096)
            self.walk.reserve(self.slice)
            nodes = min(self.slice if native.COMPILED else 16, self.max_nodes - self.walk.nodes)
            thread = native.let_other_threads_run()
            outcome = self.walk.run(nodes)
            native.return_to_python(thread)
        return outcome


def engine_for(puzzle: Puzzle, timeout: float | None, max_nodes: int | None) -> Engine:
    if type(puzzle) is not Puzzle and not isinstance(puzzle, Puzzle):
        raise InvalidRequest(f"expected a Puzzle, not {type(puzzle).__name__}")
    try:
        engine = _idle.pop()
    except IndexError:
        engine = Engine()
    engine.puzzle, engine.timeout = puzzle, timeout
    engine.max_nodes = 2**62 if max_nodes is None else max_nodes
    if timeout is not None:
        engine.deadline = monotonic() + timeout
    return engine
