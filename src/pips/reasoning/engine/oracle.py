"""The questions that the reasoner puts to the solver. It asks only whether a move can be completed."""

from collections.abc import Iterable

from pips.errors import OutOfTime
from pips.puzzle import Placement, Solution
from pips.reasoning.core.numbering import Board, Move, ordered
from pips.search import solve
from pips.search.deadline import Deadline

# Real puzzles need far fewer. On a huge board, a question that takes more is left open.
_MOST_NODES = 20_000


class Oracle:
    """Answers for the position so far. It keeps the solutions seen, which settle many a question at once."""

    def __init__(self, board: Board, solution: Solution, deadline: Deadline) -> None:
        self._board, self._deadline = board, deadline
        self._placed = list(board.puzzle.placed)
        self._seen = [self._moves(solution)]
        self._forced: set[Move] = set()

    def record(self, move: Move) -> None:
        """Make a move, which must be in one of the solutions seen."""
        self._placed.append(self._board.placement(move))
        self._seen = [moves for moves in self._seen if ordered(move) in moves]

    def remaining(self) -> list[Move]:
        """The moves of one solution that are still to be made."""
        made = {ordered(self._board.move(placement)) for placement in self._placed}
        return sorted(self._seen[0] - made)

    def allows(self, move: Move) -> bool | None:
        """Whether some solution has this move; None if that is too hard to tell."""
        seen = any(ordered(move) in moves for moves in self._seen)
        return seen or self._finds([self._board.placement(move)], [], _MOST_NODES)

    def forces(self, move: Move, *, unlimited: bool = False) -> bool | None:
        """Whether every solution has this move of `remaining`; None if that is too hard to tell."""
        if move in self._forced:
            return True
        if any(move not in moves for moves in self._seen):
            return False
        found = self._finds([], [self._board.placement(move)], None if unlimited else _MOST_NODES)
        if found is False:
            self._forced.add(move)
        return None if found is None else not found

    def forces_nothing(self) -> bool:
        """Whether each move of `remaining` is missing from some solution."""
        moves = self.remaining()
        return self._forced.isdisjoint(moves) and all(self.forces(move) is False for move in moves)

    def _finds(self, placed: list[Placement], without: Iterable[Placement], nodes: int | None) -> bool | None:
        puzzle = self._board.puzzle.with_placed(self._placed + placed)
        try:
            solution = solve(puzzle, without=without, timeout=self._deadline.left(), max_nodes=nodes)
        except OutOfTime:
            if nodes is None:
                raise
            self._deadline.left()
            return None
        if solution is not None:
            self._seen.append(self._moves(solution))
        return solution is not None

    def _moves(self, solution: Solution) -> frozenset[Move]:
        return frozenset(ordered(self._board.move(placement)) for placement in solution)
