"""The two steps that are not deductions: a free choice, and an answer taken from the search."""

from pips.reasoning.bits import each_bit, kinds_of
from pips.reasoning.board import Move
from pips.reasoning.knowledge import Finding, Knowledge
from pips.reasoning.proof import Argument, Link
from pips.reasoning.techniques import Technique
from pips.reasoning.voice import Voice
from pips.reasoning.witness import Witness

_MOST_TRIED = 8


def choice(known: Knowledge, moves: tuple[Move, Move, bool]) -> Finding:
    """When two different moves can both be completed, either will do."""
    move, other, nothing_forced = moves

    def tell(say: Voice) -> str:
        opening = "nothing more is forced" if nothing_forced else "no short argument places another domino"
        say.question = f"{opening}, and more than one move works at {say.cell(move[0])}. The choice is yours."
        if move[1] == other[1] and kinds_of(move[2]) == kinds_of(other[2]):
            both = f"{say.dominoes(move[2])} can lie across {say.pair(move[0], move[1])} either way round"
            return f"{opening}: {both}, and either way works. Choose {say.move(move, 'at')}."
        both = f"{say.move(move, 'at')} or {say.move(other, 'at')}"
        return f"{opening}: you can play {both}, and either way works. Choose the first."

    return Finding(tell, place=move)


def search(known: Knowledge, move: Move) -> Finding:
    """When no argument gets further, the search can still say what every solution has."""

    def tell(say: Voice) -> str:
        say.question = "no argument short enough to follow was found here, so this move comes from a search."
        return (
            "no argument short enough to follow was found here. "
            f"A computer search, not a deduction, shows that {say.move(move)}."
        )

    return Finding(tell, place=move)


CHOICE = Technique("choice", "A free choice", 0.5, choice, lambda _: (), "choice")
SEARCH = Technique("search", "Found by search", 60, search, lambda _: (), "search")


def leap(known: Knowledge, stuck: Knowledge, witness: Witness, *, nothing_forced: bool) -> Link:
    """A choice if there is one, else a search step, at a cell that has few options once `stuck` is known."""
    options = {
        cell: [(cell, other, lie) for other, ways in stuck.options(cell).items() for lie in each_bit(ways)]
        for cell in stuck.open
    }
    answer = {cell: move for move in witness.remaining() for cell in move[:2]}
    cells = sorted(options, key=lambda cell: len(options[cell]))
    cell = next((cell for cell in cells if witness.forces(answer[cell]) is False), cells[0])
    if witness.forces(answer[cell], patient=True):
        return Link(Argument(SEARCH, answer[cell]), known, search(known, answer[cell]))
    workable: list[Move] = []
    for tried, move in enumerate(options[cell]):
        if len(workable) < 2 and (witness.allows(move) if tried < _MOST_TRIED else witness.has_seen(move)):
            workable.append(move)
    moves = workable[0], workable[1], nothing_forced
    return Link(Argument(CHOICE, moves), known, choice(known, moves))
