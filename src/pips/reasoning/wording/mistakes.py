"""Words for what a wrong domino has done, to lead into the argument against it."""

from collections.abc import Sequence

from pips.puzzle import Placement
from pips.reasoning.core.arguments import Inference, Proof, replayed
from pips.reasoning.core.bitsets import dominoes_of, kinds_of, turned
from pips.reasoning.core.knowledge import Finding
from pips.reasoning.wording.phrases import agree, halves_phrase
from pips.reasoning.wording.pointing import look_at, places_for, places_of_cells
from pips.reasoning.wording.registry import written
from pips.reasoning.wording.writer import Writer
from pips.sentence import domino_ref, placement_ref
from pips.wording import listed

_MOST_NAMED = 3
_FROM_THE_SHAPE = "only-neighbour", "corridor", "narrow-neck", "cut-off", "untileable"


def where(say: Writer, opening: Inference, wrong: list[Placement]) -> str:
    """That it is a dead end, with the places of the wrong dominoes and of the trouble that they cause."""
    cells = [say.known.board.number[cell] for each in wrong for cell in each.cells]
    look = look_at(places_of_cells(say, cells), places_for(say, opening))
    return f"this is a dead end: the dominoes on the board can't be completed to a solution. {look}"


def idea(say: Writer, wrong: list[Placement]) -> str:
    """The idea that `say` holds, with the dominoes to start from."""
    names = listed(domino_ref(each.pips) for each in wrong)
    return f"see what follows from your {names}. {say.markup}"


def take_back(remove: Sequence[Placement], *, turn: bool) -> str:
    other_way = f", and lay {agree(len(remove), 'it', 'each')} the other way round" * turn
    return f"take back {listed(placement_ref(each, '–') for each in remove)}{other_way}."


def mistake(proof: Proof, wrong: list[Placement], others: list[Placement], needed_at: int | None) -> Writer:
    """Name the wrong domino, say how it bears on the proof, and say how few others the proof needs."""
    say = Writer(proof[0].before, Finding(None))
    say.named_cells.update(cell for each in wrong for cell in each.cells)
    names = listed(placement_ref(each, "–") for each in wrong)
    if wrong[1:]:
        say.markup = f"your {names} can't {'both' if len(wrong) == 2 else 'all'} stay."
    elif needed_at is not None:
        say.markup = f"you used {names}, and it is needed for {say.cell(needed_at)}."
    else:
        say.markup = f"your {names} can't stay{_effect(say, proof, wrong[0])}."
    if len(others) <= _MOST_NAMED and len(wrong) + len(others) < len(say.known.board.puzzle.placed):
        say.markup += f" {agree(len(wrong), 'it', 'that')} would be wrong even {_with_only(say, others)}."
    return say


def _effect(say: Writer, proof: Proof, wrong: Placement) -> str:
    """What the domino does to the things that the proof speaks of."""
    known, board = say.known, say.known.board
    said = Writer(known, Finding(None))
    for inference in proof:
        said.include(written(inference))
    first, second, way = board.move(wrong)
    halves = list(zip((first, second), dominoes_of(way)[0], strict=True))
    effects = []
    for region in dict.fromkeys(known.region_of[cell] for cell, _ in halves):
        if region and region.index in said.named_regions:
            put = [value for cell, value in halves if cell in region.members]
            effects.append(f"{_halves(put)} in {say.region(region)}")
    if effects:
        return f": it puts {listed(effects)}"
    near = {cell for half in (first, second) for cell in board.touching[half] if known.is_open(cell)}
    hemmed = [cell for cell in near if board.cells[cell] in said.named_cells and not known.partners[cell]]
    if hemmed:
        return f": it shuts in {say.cells(hemmed)}"
    if all(inference.technique.name in _FROM_THE_SHAPE for inference in proof):
        return ": no domino can lie on those two cells"
    counted = proof[-1].argument.subject if proof[-1].technique.subject_type == "values" else 0
    if used := [value for _, value in halves if counted >> value & 1]:
        return f": it uses up {_halves(used)}"
    return ": the tray can't spare it" if _is_missed(proof, way) else ": it covers cells that others need"


def _is_missed(proof: Proof, way: int) -> bool:
    """Whether the proof would fail if the tray had another domino like this one."""
    known, kind = proof[0].before.given([]), kinds_of(way)
    known.tray |= kind | turned(kind)
    known.copies = known.copies | {kind: known.copies.get(kind, 0) + 1}
    known.halves = [count + dominoes_of(way)[0].count(value) for value, count in enumerate(known.halves)]
    return not any(each.finding.contradiction for each in replayed(known, [each.argument for each in proof]))


def _halves(values: list[int]) -> str:
    """`a 2 and a 5`, `two 6s`."""
    return listed(halves_phrase(values.count(value), value) for value in dict.fromkeys(values))


def _with_only(say: Writer, others: Sequence[Placement]) -> str:
    if not others:
        return "with no other domino laid"
    say.named_cells.update(cell for each in others for cell in each.cells)
    return f"with nothing else laid but {listed(say.domino(each.pips) for each in others)}"
