"""The kernel's door to Python. It runs a search in slices, and between them checks the limits and Ctrl-C.

When the kernel is compiled, all its modules become this one (see setup.py). So code outside the kernel
imports its classes from here.
"""

from collections.abc import Callable, Iterator
from time import monotonic

from pips.errors import OutOfTime
from pips.puzzle import Cell, Placement, Puzzle, Solution
from pips.search.kernel import bits, distribution, loading, native, propagation
from pips.search.kernel.counters import WIDEST
from pips.search.kernel.depth_first import DepthFirstSearch
from pips.search.kernel.distribution import Distributor
from pips.search.kernel.layers import Half as Half
from pips.search.kernel.layers import Layers as Layers
from pips.search.kernel.layers import state_after as state_after
from pips.search.kernel.loading import Loader
from pips.search.kernel.position import Position
from pips.search.remainder import Remainder

COMPILED = bool(native.COMPILED)

# Whether an engine's puzzle has a solution, if other means can tell in about the time of so many nodes.
SecondOpinion = Callable[["Engine", int], bool | None]

# Most puzzles end within this many nodes: too soon to need a memo, or to release the GIL.
_QUICK_NODES = 32
# A search that has found nothing by now asks for a second opinion, and again each time its nodes triple.
_LONG_NODES = 4096
# Nodes times cells between two looks at the clock; a few milliseconds on either path.
_SLICE_WORK = 2**17 if COMPILED else 2**10
# A count stops early only at a limit below this. If it overflows one digit, it has surely passed that limit.
_LARGEST_EARLY_STOP = 2**40
_NO_NODE_LIMIT = 2**62
# The distributor gets so many steps for each node of the search, which shares the time about evenly.
_STEPS_A_NODE = 16

# Making an engine's arrays takes far longer than solving a puzzle, so engines are used again.
_idle: list["Engine"] = []
_MOST_IDLE = 8


class Engine:
    """Working memory for one search at a time. Get one from `engine_for`, and close it afterwards."""

    def __init__(self) -> None:
        position = Position()
        self.loader = Loader(position)
        self.search = DepthFirstSearch(position)
        # A second copy of the starting position, for the checks that run while the search is elsewhere.
        self.root = Loader(Position())
        self.distributor = Distributor()
        self.has_counted_halves = self.can_distribute = False
        self.second_opinion: SecondOpinion | None = None
        self.ask_at = 0  # the node count at which to ask for it
        self.puzzle: Puzzle
        self.timeout: float | None = None
        self.deadline = 0.0
        self.max_nodes = 0  # the caller's limit, which raises OutOfTime
        self.give_up_at = 0  # the node count at which this search only returns PAUSED
        self.reserved_until = 0  # the node count up to which the memo has room
        self.spent = 0  # nodes used by earlier searches of this puzzle, and by work outside the kernel
        self.is_possible = False  # False once the puzzle is known to have no solution

    @property
    def nodes(self) -> int:
        return self.spent + self.search.nodes

    @property
    def has_solution(self) -> bool:
        return self.search.has_solution

    def first(self, without: tuple[Placement, ...]) -> Solution | None:
        self._begin(without, native.FIRST, 0, 1)
        return self.loader.solution(self.puzzle) if self._advance() == native.FOUND else None

    def every(self) -> Iterator[Solution]:
        """The same search as `first`, carried on."""
        self._begin((), native.EVERY, 0, 1)
        return iter(self._next_solution, None)

    def _next_solution(self) -> Solution | None:
        if self.search.has_solution and self.loader.turn_symmetric():
            self.search.nodes += 1
            if self.search.nodes >= _QUICK_NODES:
                self._check_limits()
        elif self._advance() != native.FOUND:
            return None
        return self.loader.solution(self.puzzle)

    def count(
        self, without: tuple[Placement, ...], limit: int | None, memory: int, give_up_at: int
    ) -> int | None:
        """The number of solutions, or any number from `limit` up. None if it takes over `give_up_at` nodes.

        `memory` is the most bytes that the memo may use.
        """
        return self._count(without, native.COUNT, limit, memory, give_up_at)

    def count_grids(self, without: tuple[Placement, ...], limit: int | None, memory: int) -> int:
        """Collect the grids in a diagram, starting again with a larger one whenever it fills up.

        If it will not fit in `memory` bytes, or `limit` asks for only a few, count the grids one by one.
        """
        capacity = 2**8  # in nodes, each of which is allowed 64 bytes
        while 64 * capacity <= memory and (limit is None or capacity < 16 * limit):
            self.search.diagram.reset(capacity)
            self._begin(without, native.DIAGRAM, 0, 1)
            self.search.memo.cap = memory // 8 // 4
            if self._advance() == native.FINISHED:
                return self.search.diagram.count(self.search.counts.digits[0], {})
            # Grow eightfold, but by doubling once that would pass the memory allowed.
            capacity *= 2 if 64 * capacity < memory < 512 * capacity else 8
        self.search.diagram.reset(2)
        # Grids seldom meet the same position twice, so a large memo would be wasted on them.
        return self._count(without, native.GRIDS, limit, memory // 4, _NO_NODE_LIMIT) or 0

    def _count(
        self, without: tuple[Placement, ...], goal: int, limit: int | None, memory: int, give_up_at: int
    ) -> int | None:
        """Count with short numbers, and again with longer ones if those overflow."""
        early_stop = limit if limit is not None and limit < _LARGEST_EARLY_STOP else 0
        for width in (1, 4, 12, WIDEST):
            self._begin(without, goal, early_stop, width)
            self.search.memo.cap, self.give_up_at = memory // 8, give_up_at
            outcome = self._advance()
            if outcome == native.PAUSED:
                self.search.memo.clear()
                return None
            if outcome == native.FINISHED:
                break
            if early_stop:
                return early_stop
        return self.search.counts.value(0)

    def remainder(self) -> Remainder:
        """What is left of a solvable puzzle once the forced dominoes are laid."""
        self.root.load(self.puzzle, (), False)
        return self.root.remainder()

    def spend(self, nodes: int) -> None:
        """Count work done elsewhere against the limits."""
        self.spent += nodes
        self._check_limits()

    def shortage(self, steps: int) -> tuple[int, int, list[tuple[Cell, list[int]]]] | None:
        """Why the halves cannot be distributed among the regions, or None if no reason is found.

        The reason is a set of values, how many halves show them, and for each bin one of its cells and the
        amounts that it can take. ALL_VALUES means that the total is wrong, and the figures are then pips.
        No values means that no count explains it. Nothing is propagated first, so that the reason rests on
        the rules alone. search/shortage.py puts this in a plainer form.
        """
        distributor = self.distributor
        if not self.root.load(self.puzzle, (), False):
            return 0, 0, []
        distributor.read(self.root.position)
        values = distributor.find_miscount()
        if not values:
            return (0, 0, []) if distributor.refutes(steps) else None
        bins = []
        for bin in range(distributor.bins):
            if values == bits.ALL_VALUES:
                is_possible = distributor.values[bin] and distributor.low[bin] <= distributor.high[bin]
                amounts = [distributor.low[bin], distributor.high[bin]] if is_possible else []
            else:
                takes = distributor.takes(bin, values)
                amounts = [amount for amount in range(63) if takes >> amount & 1]
            bins.append((loading.cell_on(self.root.spot[distributor.cell[bin]]), amounts))
        if values == bits.ALL_VALUES:
            return values, distributor.pip_total, bins
        return values, distribution.halves_among(distributor.pool, values), bins

    def close(self) -> None:
        self.search.memo.clear()
        self.distributor.dead_pools.clear()
        if self.search.diagram.capacity > 2:
            self.search.diagram.reset(2)
        if len(_idle) < _MOST_IDLE:
            _idle.append(self)

    def _begin(self, without: tuple[Placement, ...], goal: int, limit: int, width: int) -> None:
        self.is_possible = self.loader.load(self.puzzle, without, goal <= native.COUNT)
        if goal >= native.COUNT:
            self.loader.rank_for_sweep()
        self.spent += self.search.nodes
        self.search.begin(goal, limit, width)
        self.search.memo.cap = native.DEAD_END_WORDS
        self.reserved_until, self.give_up_at = _QUICK_NODES, _NO_NODE_LIMIT
        self.has_counted_halves = self.can_distribute = False
        self.ask_at = _LONG_NODES

    def _advance(self) -> int:
        """Run the search until it finds a solution, finishes, overflows or reaches `give_up_at`."""
        if not self.is_possible:
            return native.FINISHED
        outcome = native.PAUSED
        if self.search.nodes < _QUICK_NODES:
            outcome = self.search.run(min(_QUICK_NODES, self.max_nodes - self.spent))
        while outcome == native.PAUSED:
            self._check_limits()
            nodes = self.search.nodes
            if nodes >= self.give_up_at:
                break
            if nodes >= self.reserved_until:
                # These steps come at fixed node counts, not at the end of each slice. Slices are shorter
                # without a compiler, and the answers must be the same either way.
                # Once a count has a solution, the only step left is to grow the memo. That copies it,
                # so it is done in larger strides.
                stride = 4 if self.search.has_solution and self.search.goal == native.COUNT else 1
                self.reserved_until = nodes + min(max(stride * nodes, 32), 4096)
                if not self.search.has_solution and (self._cannot_distribute() or self._is_refuted()):
                    self.is_possible = False
                    return native.FINISHED
                self.search.reserve(self.reserved_until - nodes)
            pause_at = nodes + _SLICE_WORK // self.search.position.cell_count
            pause_at = min(pause_at, self.reserved_until, self.give_up_at, self.max_nodes - self.spent)
            thread = native.let_other_threads_run()
            outcome = self.search.run(pause_at)
            native.return_to_python(thread)
        return outcome

    def _cannot_distribute(self) -> bool:
        """Whether the halves cannot go round the regions. This waits until an easy board would be solved.

        The first call counts halves, and each later one tries for a while to distribute them.
        """
        nodes = self.search.nodes
        if self.can_distribute or nodes < max(2 * _QUICK_NODES, self.search.position.cell_count // 2):
            return False
        if not self.has_counted_halves:
            self.has_counted_halves = True
            self.root.load(self.puzzle, (), False)
            if not propagation.propagate(self.root.position):
                return True
            self.distributor.dead_pools.clear()
            self.distributor.read(self.root.position)
            return self.distributor.find_miscount() != 0
        is_refuted = self.distributor.refutes(_STEPS_A_NODE * (self.reserved_until - nodes))
        self.can_distribute = self.distributor.steps >= 0
        return is_refuted

    def _is_refuted(self) -> bool:
        """Now and then, let slower and stronger means look at a search that has found nothing."""
        if self.search.nodes < self.ask_at or self.second_opinion is None:
            return False
        verdict = self.second_opinion(self, self.search.nodes)
        self.ask_at = _NO_NODE_LIMIT if verdict else 3 * self.search.nodes
        return verdict is False

    def _check_limits(self) -> None:
        if self.spent + self.search.nodes >= self.max_nodes:
            raise OutOfTime(f"the search gave up after {self.max_nodes:,} nodes")
        if self.timeout is not None and monotonic() >= self.deadline:
            raise OutOfTime(f"out of time after {self.timeout:g} s")


def first_solution(
    puzzle: Puzzle,
    without: tuple[Placement, ...],
    timeout: float | None,
    max_nodes: int | None,
    second_opinion: SecondOpinion,
) -> Solution | None:
    """All of a solve in one call, since each call from Python is a fair share of an easy puzzle's time."""
    engine = engine_for(puzzle, timeout, max_nodes, second_opinion)
    try:
        return engine.first(without)
    finally:
        engine.close()


def engine_for(
    puzzle: Puzzle,
    timeout: float | None = None,
    max_nodes: int | None = None,
    second_opinion: SecondOpinion | None = None,
) -> Engine:
    """An idle engine or a new one. The limits cover all that it does until it is closed."""
    try:
        engine = _idle.pop()
    except IndexError:
        engine = Engine()
    engine.spent = engine.search.nodes = 0
    engine.puzzle, engine.timeout, engine.second_opinion = puzzle, timeout, second_opinion
    engine.max_nodes = _NO_NODE_LIMIT if max_nodes is None else min(max_nodes, _NO_NODE_LIMIT)
    if timeout is not None:
        engine.deadline = monotonic() + timeout
    return engine
