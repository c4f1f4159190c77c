"""Carry a Puzzle into a Position, and a Solution back out.

A *spot* is a square of the largest grid, numbered row by row. That grid has an empty border, so the four
neighbours of any cell are at -STRIDE, -1, +1 and +STRIDE, with no test for the rim.

A real puzzle is solved in microseconds, so reading it and building its answer are much of the work. That is
why both go through the shortcuts in native.py.
"""

from pips.limits import MAX_SIDE
from pips.puzzle import Cell, Domino, Placement, Puzzle, Region, Rule, Solution
from pips.search.kernel import bits, native, propagation, tables
from pips.search.kernel.position import Position
from pips.search.remainder import OpenCell, Remainder

# Compiled, these are C variables, which are quicker to reach than a module's globals or a class's attributes.
_SUM, _LESS, _GREATER, _EQUALS, _UNEQUAL = Rule.SUM, Rule.LESS, Rule.GREATER, Rule.EQUALS, Rule.UNEQUAL
_cells, _rule, _target = vars(Region)["cells"], vars(Region)["rule"], vars(Region)["target"]
_Placement, _Solution = Placement, Solution
# The coordinates of two touching cells never change, so all answers share one tuple for them.
_CELL_PAIRS: list[tuple[Cell, Cell] | None] = [None] * (4 * native.SPOTS)


class Loader:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.region_cells: list[tuple[Cell, ...]] = [()] * native.CELLS
        self.spot = native.zeros(native.CELLS)  # by cell
        self.cell_at = native.zeros(native.SPOTS)  # by spot; -1 off the board
        for spot in range(native.SPOTS):
            self.cell_at[spot] = -1
        self.dominoes = native.zeros(native.DOMINOES)  # the tray in order, each as `8 * first + second`
        self.darks = native.zeros(native.CELLS)
        # For each kind, a chain of the moves that lay it: the first, and for each move the one after.
        self.next_of_kind = [0] * 64
        self.later_move = native.zeros(native.DOMINOES)
        self.is_turned = native.zeros(native.DOMINOES)  # by move: it is to be written end for end

    def load(self, puzzle: Puzzle, without: tuple[Placement, ...], use_symmetry: bool) -> bool:
        """Set the position up. False when a placement already made breaks a rule.

        With `use_symmetry`, a domino on a symmetric edge (see position.py) is tried one way round only.
        """
        p = self.position
        regions, dominoes, placed = puzzle.regions, puzzle.dominoes, puzzle.placed
        native.fetch_items(regions)
        native.fetch_items(dominoes)
        for cell in range(p.cell_count):
            self.cell_at[self.spot[cell]] = -1
        p.cell_count = p.move_count = p.symmetric_moves = 0
        p.region_count = 1
        p.unfilled[0] = p.at_least[0] = p.at_most[0] = 0
        p.pair_ways[0] = tables.ANY_WAY
        for index in range(7):
            p.covered[index] = 0
        for index in range(len(regions)):
            self.region_cells[index] = native.read(_cells, regions[index])
        for index in range(len(regions)):
            native.fetch_items(self.region_cells[index])
        self._fill_tray(dominoes)
        for index in range(len(regions)):
            self._add_region(regions[index], self.region_cells[index])
        p.open_count = p.cell_count
        for index in range(p.cell_count // 2):
            self.is_turned[index] = 0
        p.is_restricted = bool(without)
        # A placement that is ruled out may be allowed the other way round, which breaks the symmetry.
        self._add_edges(use_symmetry and not p.is_restricted)
        for placement in without:
            move = self._move_of(placement)
            if move >= 0:
                p.allowed[move >> 6] &= ~bits.bit(move & 63)
        for placement in placed:
            move = self._move_of(placement)
            p.is_symmetric[move >> 6] = 0
            if p.is_restricted and not p.allowed[move >> 6] >> (move & 63) & 1:
                return False
            if not p.place(move >> 6, move & 63):
                return False
        return True

    def _add_region(self, region: Region, cells: tuple[Cell, ...]) -> None:
        """Number a region's cells. They join region 0 unless the rule ties them to each other."""
        p = self.position
        rule = native.read(_rule, region)
        size = len(cells)
        low, high, kind = 0, 6 * size, native.TOTAL
        if rule is _SUM or rule is _LESS or rule is _GREATER:
            target = native.read(_target, region)
            if rule is not _LESS:
                low = max(low, target + (rule is _GREATER))
            if rule is not _GREATER:
                high = min(high, target - (rule is _LESS))
        elif size > 1 and (rule is _EQUALS or rule is _UNEQUAL):
            kind = native.EQUAL if rule is _EQUALS else native.UNEQUAL
        is_free = kind == native.TOTAL and low == 0 and high == 6 * size

        index, values = 0, bits.ALL_VALUES
        if low > high:
            values = 0
        elif size == 1:
            values = (2 << high) - (1 << low)  # the bits from low to high
        elif not is_free:
            index = p.region_count
            p.region_count += 1
            p.rule[index], p.unfilled[index], p.shown[index] = kind, size, 0
            p.start[index], p.end[index] = p.cell_count, p.cell_count + size
            p.at_least[index], p.at_most[index] = low, high

        for cell in cells:
            row, column = cell
            number = p.cell_count
            p.cell_count += 1
            self.spot[number] = native.STRIDE * (row + 1) + column + 1
            self.cell_at[self.spot[number]] = number
            p.region_of[number], p.is_free[number], p.is_light[number] = index, is_free, row + column & 1
            p.state[number], p.open_cells[number], p.failures[number] = values, number, 0
            p.in_total[number] = bits.ALL_VALUES if index and kind == native.TOTAL else 0
            p.reach[number] = p.exits[number] = 0
            p.is_open[number] = 1

    def _add_edges(self, use_symmetry: bool) -> None:
        p = self.position
        # Both loops write every candidate, and advance the count only past those to keep. That needs no
        # `if`, which the processor would often mispredict.
        darks = edges = 0
        for cell in range(p.cell_count):
            self.darks[darks] = cell
            darks += 1 - p.is_light[cell]
        for index in range(darks):
            cell = self.darks[index]
            spot = self.spot[cell]
            edges = self._list_edge(edges, cell, spot - native.STRIDE, 0)
            edges = self._list_edge(edges, cell, spot - 1, 1)
            edges = self._list_edge(edges, cell, spot + 1, 2)
            edges = self._list_edge(edges, cell, spot + native.STRIDE, 3)
        p.edge_count = edges
        for edge in range(edges):
            self._add_edge(edge, use_symmetry)
        p.live_count = p.edge_count

    def rank_for_sweep(self) -> None:
        """Order the cells line by line along the board's longer side.

        A count that covers them in this order has a short frontier between covered and open cells, so it
        meets few distinct positions.
        """
        p = self.position
        top = left = native.STRIDE
        bottom = right = 0
        for cell in range(p.cell_count):
            row, column = self.spot[cell] // native.STRIDE, self.spot[cell] % native.STRIDE
            top, bottom, left, right = min(top, row), max(bottom, row), min(left, column), max(right, column)
        is_wide = right - left > bottom - top
        along, across = 1 if is_wide else native.STRIDE, native.STRIDE if is_wide else 1
        rank = 0
        for line in range(max(right - left, bottom - top) + 1):
            for step in range(min(right - left, bottom - top) + 1):
                cell = self.cell_at[top * native.STRIDE + left + line * along + step * across]
                if cell >= 0:
                    p.sweep_rank[cell] = rank
                    rank += 1

    def _list_edge(self, edge: int, dark: int, spot: int, direction: int) -> int:
        """Return the number of edges, which grows only if there is a cell on the spot."""
        self.position.dark[edge], self.position.light[edge] = dark, self.cell_at[spot]
        self.position.exit[edge] = 1 << native.EXIT_SHIFT + direction
        return edge + (self.cell_at[spot] >= 0)

    def _add_edge(self, edge: int, use_symmetry: bool) -> None:
        p = self.position
        dark, light, direction = p.dark[edge], p.light[edge], bits.lowest(p.exit[edge]) - native.EXIT_SHIFT
        p.live_edges[edge] = p.edge_at[4 * dark + direction] = p.edge_at[4 * light + direction] = edge
        p.state[dark] |= p.exit[edge]
        p.state[light] |= p.exit[edge]
        same_region = p.region_of[dark] == p.region_of[light]
        same_values = (p.state[dark] ^ p.state[light]) & bits.ALL_VALUES == 0
        p.inside[edge] = p.region_of[dark] * same_region
        p.is_symmetric[edge] = use_symmetry & same_region & same_values
        p.allowed[edge] = tables.KINDS if p.is_symmetric[edge] else tables.ANY_WAY

    def _fill_tray(self, dominoes: tuple[Domino, ...]) -> None:
        p = self.position
        p.tray = p.pool = p.pip_total = 0
        p.has_repeats = False
        for kind in range(64):
            p.copies[kind] = p.kind_failures[kind] = 0
        for number in range(len(dominoes)):
            domino = dominoes[number]
            first, second = domino
            self.dominoes[number] = 8 * first + second
            kind = tables.KIND[8 * first + second]
            p.has_repeats |= p.copies[kind] > 0
            p.copies[kind] += 1
            p.tray |= bits.bit(kind) | bits.bit(tables.TURNED[kind])
            p.pool += bits.bit(9 * first) + bits.bit(9 * second)
            p.pip_total += first + second

    def _move_of(self, placement: Placement) -> int:
        """The move that makes a placement, or -1 when the board has no such place."""
        p = self.position
        first, second = self._index_of(placement.cells[0]), self._index_of(placement.cells[1])
        first_pips, second_pips = placement.pips
        if first < 0 or second < 0 or not (0 <= first_pips <= 6 and 0 <= second_pips <= 6):
            return -1
        if p.is_light[first]:
            first, second, first_pips, second_pips = second, first, second_pips, first_pips
        for direction in range(4):
            edge = p.edge_at[4 * first + direction]
            if edge < p.edge_count and p.dark[edge] == first and p.light[edge] == second:
                return edge << 6 | 8 * first_pips + second_pips
        return -1

    def _index_of(self, cell: Cell) -> int:
        row, column = cell
        if 0 <= row < MAX_SIDE and 0 <= column < MAX_SIDE:
            return self.cell_at[native.STRIDE * (row + 1) + column + 1]
        return -1

    def remainder(self) -> Remainder:
        """Lay the forced dominoes of the loaded position, and hand over what is left."""
        p = self.position
        allowed = [bits.values(p.state[cell]) for cell in range(p.cell_count)]
        propagation.propagate(p)
        self.rank_for_sweep()
        cells: list[OpenCell] = []
        number, edges = {}, []
        for _rank, cell in sorted(
            [(p.sweep_rank[cell], cell) for cell in range(p.cell_count) if p.is_open[cell]]
        ):
            number[cell], region = len(cells), p.region_of[cell]
            if region:
                low, high = p.at_least[region], p.at_most[region]
                cells.append(OpenCell(region, p.rule[region], bits.ALL_VALUES, low, high))
            else:
                cells.append(OpenCell(0, native.NO_RULE, allowed[cell], 0, 6))
        for index in range(p.live_count if cells else 0):
            edge = p.live_edges[index]
            edges.append((number[p.dark[edge]], number[p.light[edge]], p.ways[edge]))
        return Remainder([kind for kind in range(64) for _copy in range(p.copies[kind])], cells, edges)

    def turn_symmetric(self) -> bool:
        """Go on to the next solution that a full board stands for. False after the last.

        Each domino on a symmetric edge may be turned or not, so their flags are counted up as a binary
        number.
        """
        p = self.position
        for index in range(p.move_count):
            way = p.moves[index] & 63
            if p.is_symmetric[p.moves[index] >> 6] and way != tables.TURNED[way]:
                self.is_turned[index] ^= 1
                if self.is_turned[index]:
                    return True
        return False

    def solution(self, puzzle: Puzzle) -> Solution:
        """The full board's moves, in tray order and each with its halves in the tray's order."""
        p = self.position
        for index in range(p.move_count - 1, -1, -1):
            kind = tables.KIND[p.moves[index] & 63]
            self.later_move[index] = self.next_of_kind[kind]
            self.next_of_kind[kind] = index
        dominoes, placements = puzzle.dominoes, native.new_tuple(p.move_count)
        for number in range(p.move_count):
            first, second = self.dominoes[number] >> 3, self.dominoes[number] & 7
            kind = tables.KIND[self.dominoes[number]]
            index = self.next_of_kind[kind]
            self.next_of_kind[kind] = self.later_move[index]
            one, other = self.spot[p.dark[p.moves[index] >> 6]], self.spot[p.light[p.moves[index] >> 6]]
            # A double is written in reading order, and any other from the cell that shows its first half.
            starts_light = (p.moves[index] & 7 == first) != self.is_turned[index]
            if one > other if first == second else starts_light:
                one, other = other, one
            placement = native.new_pair(_Placement, _cell_pair(one, other), dominoes[number])
            native.set_item(placements, number, placement)
        # A frozen dataclass's own __init__ costs as much as solving an easy puzzle.
        solution = native.blank(_Solution)
        native.set_frozen(solution, "puzzle", puzzle)
        native.set_frozen(solution, "placements", native.finished_tuple(placements))
        return solution


def _cell_pair(one: int, other: int) -> tuple[Cell, Cell]:
    """The cells on two touching spots."""
    step = other - one
    direction = (step > -native.STRIDE) + (step > 0) + (step > 1)  # up, left, right, down
    pair = _CELL_PAIRS[4 * one + direction]
    if pair is None:
        pair = _CELL_PAIRS[4 * one + direction] = native.acyclic((cell_on(one), cell_on(other)))
    return pair


def cell_on(spot: int) -> Cell:
    return native.acyclic((spot // native.STRIDE - 1, spot % native.STRIDE - 1))
