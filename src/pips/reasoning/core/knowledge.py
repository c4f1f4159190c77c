"""What a player knows at one moment, and the findings that add to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from pips.limits import MAX_PIPS
from pips.puzzle import Rule
from pips.reasoning.core.bitsets import (
    ANY_VALUE,
    ANY_WAY,
    DOUBLES,
    IS_SINGLE,
    LOWEST,
    PIPS,
    WITH_FIRST,
    WITH_SECOND,
    between,
    dominoes_of,
    each_bit,
    kinds_of,
    short_of,
    totalling,
    turned,
    union,
    way_of,
)
from pips.reasoning.core.numbering import Board, Move, RuledRegion

# Past this many cells, working out which options a finding changes is slower than forgetting them all.
_FEW_CELLS = 4
# What copying costs for each open cell, in the unit of `Board.work`: one technique's look at one cell.
_WORK_A_COPY = 3

Pair = tuple[int, int]


@dataclass(slots=True)
class Finding:
    """What one argument concludes, and the facts behind it."""

    facts: Any
    """What the technique worked out, for its wording: a named tuple of its own, or just its subject."""
    values: dict[int, int] = field(default_factory=dict)
    """For some cells, the only values that they may show."""
    bans: dict[Pair, int] = field(default_factory=dict)
    """For some pairs, the ways that are ruled out there."""
    walls: tuple[Pair, ...] = ()
    """Pairs that no one domino covers."""
    joins: tuple[Pair, ...] = ()
    """Pairs that one domino covers."""
    place: Move | None = None
    contradiction: bool = False
    """Whether it shows that the position can't be finished."""
    reserved: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """The kinds of domino that `bans` keeps for certain cells, with those cells."""


class Rest(NamedTuple):
    """A region's unsettled cells, their values, and the least and the most that they must total."""

    cells: list[int]
    values: tuple[int, ...]
    low: int
    high: int


class Knowledge:
    """What is known of a position. Treat it as immutable: `after` and `given` return a new one.

    Some things take no step of their own, since a player sees them at a glance: what is placed, what a
    region's rule allows a cell once its settled cells are counted, the other half of a sum of two, and what
    `inside` says of a domino wholly within a region. A sentence that uses one names the region.
    """

    __slots__ = (
        "_options",
        "_rests",
        "board",
        "broken",
        "copies",
        "halves",
        "open",
        "partners",
        "region_of",
        "regions",
        "reserved",
        "stated",
        "tray",
        "values",
    )

    board: Board
    regions: tuple[RuledRegion, ...]
    region_of: list[RuledRegion | None]
    open: list[int]
    """The cells that are not covered."""
    values: list[int]
    """For each cell, the values that it may show."""
    stated: list[int]
    """The same, as far as a placement or a step has said so. What a rule adds to that has yet to be said."""
    broken: tuple[RuledRegion, ...]
    """The regions whose rule plainly can't be met."""
    partners: list[dict[int, int]]
    """For each cell, the neighbours that it may pair with, and the ways not ruled out there."""
    reserved: dict[int, tuple[int, ...]]
    """The kinds of domino that are kept for certain cells."""
    copies: dict[int, int]
    """How many dominoes of each kind are left."""
    tray: int
    """The ways that those dominoes can way."""
    halves: list[int]
    """How many halves of each value are left."""
    _options: dict[int, dict[int, int]]
    _rests: dict[RuledRegion | None, Rest]

    @classmethod
    def without_rules(cls, board: Board) -> Knowledge:
        """The shape, the tray and the player's own placements."""
        known = cls()
        dominoes = board.puzzle.dominoes
        known.board, known.regions, known._options, known._rests = board, (), {}, {}
        known.region_of = [None] * len(board.cells)
        known.open = list(range(len(board.cells)))
        known.values = [ANY_VALUE] * len(board.cells)
        known.stated, known.broken, known.reserved = known.values.copy(), (), {}
        known.partners = [dict.fromkeys(others, ANY_WAY) for others in board.touching]
        known.copies = dict(Counter(sorted(way_of(*sorted(domino)) for domino in dominoes)))
        known.tray = sum(kind | turned(kind) for kind in known.copies)
        halves = [half for domino in dominoes for half in domino]
        known.halves = [halves.count(value) for value in PIPS]
        for placement in board.puzzle.placed:
            known._place(board.move(placement))
        return known

    @classmethod
    def at_start(cls, board: Board) -> Knowledge:
        return cls.without_rules(board).given(board.regions)

    def given(self, grounds: Iterable[RuledRegion | Finding]) -> Knowledge:
        """With these rules and findings too."""
        known = self._copy()
        for ground in grounds:
            if isinstance(ground, RuledRegion):
                known._adopt(ground)
            else:
                known._learn(ground)
        return known

    def after(self, finding: Finding) -> Knowledge:
        """With this finding too."""
        known = self._copy()
        known._learn(finding)
        if not finding.place and not finding.bans and len(finding.values) <= _FEW_CELLS:
            # The options that were worked out far from a small change still hold.
            options = known._options = self._options.copy()
            for cell in chain(finding.values, *finding.walls, *finding.joins):
                for near in self.board.affected[cell]:
                    if near in options:
                        del options[near]
        return known

    def fits(self, cell: int, other: int) -> int:
        """The ways that a domino from the tray can lie on two cells."""
        return self.options(cell).get(other, 0)

    def options(self, cell: int) -> dict[int, int]:
        """Each neighbour that a domino can reach from this cell, with the ways that fit."""
        options = self._options.get(cell)
        if options is None:
            options = self._options[cell] = {}
            values, region_of = self.values, self.region_of
            suited, region = self.tray & WITH_FIRST[values[cell]], region_of[cell]
            for other, ways in self.partners[cell].items():
                ways &= suited & WITH_SECOND[values[other]]
                if ways and region is region_of[other] and region:
                    ways &= self.inside(cell, other)
                if ways:
                    options[other] = ways
        return options

    def covers(self, cell: int) -> int:
        """The ways that a domino can lie from this cell, to whichever neighbour."""
        ways = 0
        for fitting in self.options(cell).values():
            ways |= fitting
        return ways

    def suited(self, cell: int) -> int:
        """The ways from the tray that suit the cell's own values, whatever its neighbours."""
        return self.tray & WITH_FIRST[self.values[cell]]

    def without_twin(self) -> int:
        """The kinds of which exactly one domino is left."""
        return union(kind for kind, copies in self.copies.items() if copies == 1)

    def is_needed_elsewhere(self, kind: int, cell: int, other: int) -> bool:
        """Whether a domino is reserved, and for neither of these cells."""
        return kind in self.reserved and {cell, other}.isdisjoint(self.reserved[kind])

    def moves(self, cell: int) -> list[Move]:
        return [(cell, other, way) for other, ways in self.options(cell).items() for way in each_bit(ways)]

    def count_moves(self, cell: int) -> int:
        return sum(map(int.bit_count, self.options(cell).values()))

    def inside(self, cell: int, other: int) -> int:
        """The ways that a region plainly allows a domino inside it: a double, or what suits its total."""
        region = self.region_of[cell]
        if region is None or region is not self.region_of[other]:
            return ANY_WAY
        if not region.adds_up:
            return DOUBLES if region.rule is Rule.EQUALS else ANY_WAY & ~DOUBLES
        return totalling(*self.pair_total(region, cell, other))

    def pair_total(self, region: RuledRegion, cell: int, other: int) -> tuple[int, int]:
        """The least and the most that two cells of a region may total."""
        cells, _, low, high = self.rest(region)
        own, others = 0, len(cells)
        for each in cell, other:
            if each in cells:
                others -= 1
            else:
                own += LOWEST[self.values[each]]
        return low + own - MAX_PIPS * others, high + own

    def pairs(self) -> list[Pair]:
        """Every two cells that one domino may yet cover."""
        return [(cell, other) for cell in self.open for other in self.partners[cell] if cell < other]

    def is_open(self, cell: int) -> bool:
        return bool(self.partners[cell]) or cell in self.open

    def rest(self, region: RuledRegion) -> Rest:
        """What remains of a region once its settled cells are counted."""
        rest = self._rests.get(region)
        if rest is None:
            cells, shown, has = [], [], 0
            for cell in region.cells:
                values = self.values[cell]
                if IS_SINGLE[values]:
                    has += LOWEST[values]
                else:
                    cells.append(cell)
                    shown.append(values)
            rest = self._rests[region] = Rest(cells, tuple(shown), region.low - has, region.high - has)
        return rest

    def alike(self, cell: int) -> tuple[int, ...]:
        """The cell, with any that must match it."""
        region = self.region_of[cell]
        return region.cells if region and region.rule is Rule.EQUALS else (cell,)

    def unknown(self, cells: Iterable[int]) -> list[int]:
        """Those of the cells whose value is not settled."""
        return [cell for cell in cells if not IS_SINGLE[self.values[cell]]]

    def settled_total(self, cells: Iterable[int]) -> int:
        return sum(LOWEST[self.values[cell]] for cell in cells if IS_SINGLE[self.values[cell]])

    def _copy(self) -> Knowledge:
        """Most fields are shared with the copy, so a method that changes one must replace it first."""
        self.board.work += _WORK_A_COPY * len(self.open)
        known = Knowledge()
        known.board, known.regions, known.region_of, known.open = (
            self.board,
            self.regions,
            self.region_of,
            self.open,
        )
        known.copies, known.tray, known.halves = self.copies, self.tray, self.halves
        known.values, known.stated, known.partners = (
            self.values.copy(),
            self.stated.copy(),
            self.partners.copy(),
        )
        known.broken, known.reserved = self.broken, self.reserved
        known._options, known._rests = {}, self._rests.copy()
        return known

    def _learn(self, finding: Finding) -> None:
        if finding.values:
            self._narrow(finding.values)
        for (cell, other), ways in finding.bans.items():
            self._ban(cell, other, ways)
        if finding.reserved:
            self.reserved = self.reserved | finding.reserved
        for pair in finding.walls:
            self._wall(*pair)
        for pair in finding.joins:
            self._wall_off(*pair)
        if finding.place:
            self._place(finding.place)

    def _narrow(self, shown: dict[int, int]) -> None:
        changed = []
        for cell, values in shown.items():
            self.stated[cell] = self.values[cell] & values
            if self.values[cell] & ~values:
                self.values[cell] &= values
                region = self.region_of[cell]
                if region not in changed:
                    changed.append(region)
        for region in changed:
            if region:
                self._apply_rule(region)

    def _adopt(self, region: RuledRegion) -> None:
        self.regions += (region,)
        self.region_of = self.region_of.copy()
        for cell in region.cells:
            self.region_of[cell] = region
        self._apply_rule(region)

    def _apply_rule(self, region: RuledRegion) -> None:
        """Give a region's unsettled cells what its rule allows them, again if that settles one."""
        values, settling = self.values, True
        while settling:
            self._rests.pop(region, None)
            cells, shown, low, high = self.rest(region)
            allowed = self._allowed(region, len(cells), low, high)
            narrowed = [allowed & each for each in shown]
            if len(cells) == 2 and region.rule is Rule.SUM:
                narrowed = [narrowed[0] & short_of(low, shown[1]), narrowed[1] & short_of(low, shown[0])]
            if not allowed or 0 in narrowed:
                self.broken += (region,) * (region not in self.broken)
                return
            settling = False
            for cell, left in zip(cells, narrowed, strict=True):
                if values[cell] != left:
                    values[cell] = left
                    settling |= IS_SINGLE[left] and region.rule is not Rule.EQUALS
                    self._rests.pop(region, None)

    def _allowed(self, region: RuledRegion, unsettled: int, low: int, high: int) -> int:
        """The values that a rule allows each of so many unsettled cells; none if the rule is broken."""
        if region.adds_up:
            if not unsettled:
                return ANY_VALUE * (low <= 0 <= high)
            return between(low - MAX_PIPS * (unsettled - 1), high)
        allowed = ANY_VALUE
        for cell in region.cells:
            values = self.values[cell]
            if region.rule is Rule.EQUALS:
                allowed &= values
            elif IS_SINGLE[values]:
                if not allowed & values:
                    return 0
                allowed &= ~values
        # An unequal region that shows all seven values has none left, but is met if it has no cell to fill.
        return allowed if unsettled or region.rule is Rule.EQUALS else ANY_VALUE

    def _ban(self, cell: int, other: int, ways: int) -> None:
        if other in self.partners[cell]:
            self.partners[cell] = {**self.partners[cell], other: self.partners[cell][other] & ~ways}
            self.partners[other] = {**self.partners[other], cell: self.partners[other][cell] & ~turned(ways)}

    def _wall(self, cell: int, other: int) -> None:
        if other in self.partners[cell]:
            self.partners[cell], self.partners[other] = (
                self.partners[cell].copy(),
                self.partners[other].copy(),
            )
            del self.partners[cell][other], self.partners[other][cell]

    def _wall_off(self, first: int, second: int) -> None:
        """Leave two cells with only each other to pair with."""
        for cell, partner in (first, second), (second, first):
            for other in self.partners[cell]:
                if other != partner:
                    self._wall(cell, other)

    def _place(self, move: Move) -> None:
        first, second, way = move
        self._wall_off(first, second)
        self._wall(first, second)
        self.open = self.open.copy()
        self.open.remove(first)
        self.open.remove(second)
        self.halves, self.copies = self.halves.copy(), self.copies.copy()
        one, other = dominoes_of(way)[0]
        self._narrow({first: 1 << one, second: 1 << other})
        self.halves[one] -= 1
        self.halves[other] -= 1
        kind = kinds_of(way)
        self.copies[kind] -= 1
        if not self.copies[kind]:
            del self.copies[kind]
            self.tray &= ~(kind | turned(kind))


def narrowing(known: Knowledge, values: dict[int, int], facts: object) -> Finding | None:
    """The finding that these cells show only these values; None if that is no news."""
    before = known.values
    news = {cell: allowed for cell, allowed in values.items() if before[cell] & ~allowed}
    if not news:
        return None
    return Finding(facts, news, contradiction=0 in [before[cell] & allowed for cell, allowed in news.items()])
