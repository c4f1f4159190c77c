"""Can the open cells still be paired off, whatever the dominoes show?

This is bipartite matching of dark cells with light ones. One matching is kept from node to node, and mended
by augmenting paths where a move has broken it, which is far less work than starting afresh.
"""

from pips.search.kernel import bits, native
from pips.search.kernel.position import Position


class Tiling:
    def __init__(self) -> None:
        self.mate = native.zeros(native.CELLS)  # each cell's partner, or -1
        self.via = native.zeros(native.CELLS)  # the exit that leads to it
        self.visited = native.zeros(native.CELLS)  # the number of the last path search that reached it
        self.visit = 0

    def reset(self, p: Position) -> None:
        for cell in range(p.cell_count):
            self.mate[cell] = -1

    def exists(self, p: Position) -> bool:
        lights = 0
        for index in range(p.open_count):
            cell = p.open_cells[index]
            mate = self.mate[cell]
            lights += p.is_light[cell]
            if mate >= 0 and not (self.mate[mate] == cell and p.state[cell] & p.state[mate] & self.via[cell]):
                self.mate[cell] = -1
        if 2 * lights != p.open_count:
            return False
        for index in range(p.open_count):
            cell = p.open_cells[index]
            if self.mate[cell] < 0 and not p.is_light[cell]:
                self.visit += 1
                if not self._pair_up(p, cell):
                    p.failures[cell] += 1
                    return False
        return True

    def _pair_up(self, p: Position, dark: int) -> bool:
        """Find a dark cell a partner. It may take another cell's, if that cell can then find a new one."""
        exits = p.state[dark] >> native.EXIT_SHIFT
        while exits:
            edge = p.edge_at[4 * dark + bits.lowest(exits)]
            exits &= exits - 1
            light = p.light[edge]
            if self.visited[light] == self.visit or not p.state[light] & p.exit[edge]:
                continue
            self.visited[light] = self.visit
            if self.mate[light] < 0 or self._pair_up(p, self.mate[light]):
                self.mate[dark], self.mate[light] = light, dark
                self.via[dark] = self.via[light] = p.exit[edge]
                return True
        return False
