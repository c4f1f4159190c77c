"""The questions that the reasoner puts to the solver. It asks only whether a move can be completed."""

from collections.abc import Iterable

from pips.errors import OutOfTime
from pips.puzzle import Placement, Solution
from pips.reasoning.core.knowledge import Knowledge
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
        self._verdicts: dict[Move, bool | None] = {}
        """What `allows` has said of each move."""

    def record(self, move: Move) -> None:
        """Make a move, which must be in one of the solutions seen."""
        self._placed.append(self._board.placement(move))
        self._seen = [moves for moves in self._seen if ordered(move) in moves]
        # A move that failed still does, but one that worked may not any more.
        self._verdicts = {move: False for move, works in self._verdicts.items() if works is False}

    def remaining(self) -> list[Move]:
        """The moves of one solution that are still to be made."""
        made = {ordered(self._board.move(placement)) for placement in self._placed}
        return sorted(self._seen[0] - made)

    def allows(self, move: Move, *, unlimited: bool = False) -> bool | None:
        """Whether some solution has this move; None if that is too hard to tell."""
        move = ordered(move)
        if move not in self._verdicts or (unlimited and self._verdicts[move] is None):
            self._verdicts[move] = any(move in moves for moves in self._seen) or self._finds(
                [self._board.placement(move)], [], None if unlimited else _MOST_NODES
            )
        return self._verdicts[move]

    def allows_all(self, moves: list[Move]) -> bool:
        """Whether each of these moves is sure to be in some solution."""
        none_has_failed = all(self._verdicts.get(ordered(move), True) for move in moves)
        return none_has_failed and all(map(self.allows, moves))

    def workable(self, known: Knowledge) -> list[Move]:
        """Every move that is still open and is sure to be in some solution."""
        moves = {ordered(move) for cell in known.open for move in known.moves(cell)}
        return [move for move in sorted(moves) if self.allows(move)]

    def forces(self, move: Move) -> bool | None:
        """Whether every solution has this move of `remaining`; None if that is too hard to tell."""
        if move in self._forced:
            return True
        if any(move not in moves for moves in self._seen):
            return False
        found = self._finds([], [self._board.placement(move)], _MOST_NODES)
        if found is False:
            self._forced.add(move)
        return None if found is None else not found

    def has_several(self) -> bool:
        """Whether the position is known to have more than one solution."""
        return len(self._seen) > 1 or any(self.forces(move) is False for move in self.remaining())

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
