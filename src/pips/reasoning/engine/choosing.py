"""Going on where no move is proved: by a free choice if there is one, or else on the solver's word."""

from collections.abc import Callable, Iterator

from pips.reasoning.core.arguments import Argument, Inference, Proof, replayed
from pips.reasoning.core.knowledge import Knowledge
from pips.reasoning.core.numbering import Move
from pips.reasoning.engine.oracle import Oracle
from pips.reasoning.techniques import CHOICE, SEARCH
from pips.reasoning.techniques.choices import Choice, Lookup

_VAST = 36
_CELLS_TRIED_IF_VAST = 16


def is_vast(known: Knowledge) -> bool:
    """Whether so many cells are open that it would take too long to ask the solver about them all."""
    return len(known.open) > _VAST


def free_choices(
    oracle: Oracle, known: Knowledge, wanted: Callable[[Move], bool] | None = None
) -> Iterator[Inference]:
    """A choice at each cell where several moves are open and all of them work, fewest moves first."""
    cells = [
        cell
        for cell in _by_fewest_moves(known)
        if known.count_moves(cell) > 1 and (wanted is None or any(map(wanted, known.moves(cell))))
    ]
    for cell in cells[: _CELLS_TRIED_IF_VAST if is_vast(known) else None]:
        if oracle.allows_all(moves := known.moves(cell)):
            if wanted:
                moves.sort(key=wanted, reverse=True)
            yield from replayed(known, [Argument(CHOICE, Choice(cell, tuple(moves)))])


def by_search(known: Knowledge, stuck: Knowledge, oracle: Oracle) -> Proof:
    """A search step, and then a choice if it leaves several moves.

    `stuck` is all that could be deduced from `known`. It points to a cell that has few moves left.
    """
    answer = {cell: move for move in oracle.remaining() for cell in move[:2]}
    cells = _by_fewest_moves(stuck)[: _CELLS_TRIED_IF_VAST if is_vast(known) else None]
    if (cell := next((cell for cell in cells if oracle.forces(answer[cell])), None)) is not None:
        return replayed(known, [Argument(SEARCH, Lookup(cell, (answer[cell],)))])
    clear = (cell for cell in cells if all(oracle.allows(move) is not None for move in stuck.moves(cell)))
    cell = next(clear, cells[0])
    workable = tuple(move for move in stuck.moves(cell) if oracle.allows(move, unlimited=True))
    lookup, choice = Argument(SEARCH, Lookup(cell, workable)), Argument(CHOICE, Choice(cell, workable))
    if len(workable) == 1:
        return replayed(known, [lookup])
    return replayed(known, [choice]) or replayed(known, [lookup, choice])


def dead_end_by_search(known: Knowledge) -> Proof:
    """For a position that the solver can't finish, though no argument shows why."""
    return replayed(known, [Argument(SEARCH, Lookup(_by_fewest_moves(known)[0], ()))])


def _by_fewest_moves(known: Knowledge) -> list[int]:
    return sorted(known.open, key=known.count_moves)
