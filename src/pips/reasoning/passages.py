"""The argument for a whole puzzle, as one passage for each domino placed."""

from collections.abc import Iterator

from pips.puzzle import Solution
from pips.reasoning.beyond import leap
from pips.reasoning.board import Board
from pips.reasoning.knowledge import Knowledge
from pips.reasoning.proof import Argument, Clock, Link, deductions, trimmed
from pips.reasoning.what_if import shortest_what_if
from pips.reasoning.witness import Witness

_PLACEMENTS_COMPARED = 6
_MOST_WHAT_IFS = 12
# With more open cells than this, a player makes a free choice sooner than try what-ifs.
_MOST_CELLS_TO_PONDER = 60


def passages(
    board: Board, solution: Solution, clock: Clock, *, what_ifs: bool = True
) -> Iterator[list[Link]]:
    """Each passage ends with a placement and holds only what that needs. The rest is found again if wanted."""
    known, witness = Knowledge.at_start(board), Witness(board, solution, clock)
    recent: tuple[int, ...] = ()
    while known.open:
        passage = _next_passage(known, recent, witness, clock, _MOST_WHAT_IFS if what_ifs else 0)
        yield passage
        move = passage[-1].finding.place
        assert move is not None
        witness.record(move)
        known, recent = passage[-1].after(), move[:2]


def _next_passage(
    known: Knowledge, recent: tuple[int, ...], witness: Witness, clock: Clock, what_ifs: int
) -> list[Link]:
    trail: list[Link] = []
    while True:
        for link in deductions(trail[-1].after() if trail else known, clock):
            if link.finding.place:
                return _easiest(trail, link, recent, clock)
            trail.append(link)
        stuck = trail[-1].after() if trail else known
        verdicts = (witness.forces(move) for move in witness.remaining())
        if len(known.open) > _MOST_CELLS_TO_PONDER and False in verdicts:
            return [leap(known, stuck, witness, nothing_forced=False)]
        if all(witness.forces(move) is False for move in witness.remaining()):
            return [leap(known, stuck, witness, nothing_forced=True)]
        refutation = shortest_what_if(stuck, witness, clock) if what_ifs else None
        if refutation is None:
            return [leap(known, stuck, witness, nothing_forced=False)]
        trail.append(refutation)
        what_ifs -= 1


def _easiest(trail: list[Link], first: Link, recent: tuple[int, ...], clock: Clock) -> list[Link]:
    """Of the placements that are in reach together, the one with the lightest argument; then the nearest."""
    known, technique = first.before, first.argument.technique
    endings = [
        Link(Argument(technique, subject), known, finding)
        for subject in technique.subjects(known)
        if (finding := technique.argue(known, subject))
    ]

    def awkwardness(ending: Link) -> tuple[int, bool]:
        cell, other, _ = ending.finding.place or (0, 0, 0)
        beside = any(near in recent for near in known.board.touching[cell] + known.board.touching[other])
        return len(ending.before.links[cell]), not beside

    endings.sort(key=awkwardness)
    options = [trimmed([*trail, ending], clock) for ending in endings[: _PLACEMENTS_COMPARED if trail else 1]]
    return min(
        options,
        key=lambda links: (sum(link.argument.technique.effort for link in links), awkwardness(links[-1])),
    )
