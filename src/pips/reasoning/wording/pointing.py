"""The first and last strengths of a hint: where to look, and the move."""

from pips.puzzle import Placement, Puzzle
from pips.reasoning.core.arguments import Inference, Proof
from pips.reasoning.core.bitsets import EVEN, ODD
from pips.reasoning.wording.phrases import plurals
from pips.reasoning.wording.registry import written
from pips.reasoning.wording.writer import Writer
from pips.sentence import cell_ref, placement_ref
from pips.wording import listed


def places_for(say: Writer, inference: Inference) -> list[str]:
    """Where a player finds the subject of a step."""
    subject = inference.argument.subject
    match inference.technique.subject_type:
        case "cell":
            return [around(say, subject)]
        case "pair" | "cells":
            return places_of_cells(say, list(subject))
        case "pairs":
            return [around(say, subject[0][0])]
        case "region":
            return [say.region(subject)]
        case "regions":
            return [say.region(region) for region in subject]
        case "values":
            return [f"{halves_named(say, subject)} in the tray"]
        case "domino":
            return [f"{say.dominoes(subject)} in the tray"]
        case "move":
            return [around(say, subject.cell)]
        case "shape":
            return ["the shape of the open cells"]
        case "tray":
            return ["the whole tray"]


def around(say: Writer, cell: int) -> str:
    """The cell's region, or the cell itself if it has no rule."""
    region = say.known.region_of[cell]
    return say.region(region) if region else say.cell(cell)


def places_of_cells(say: Writer, cells: list[int]) -> list[str]:
    return [around(say, cell) for cell in say.in_order(cells)]


def halves_named(say: Writer, values: int) -> str:
    """`the 5s and 6s`, `the odd halves`."""
    say.light_halves(values)
    return {ODD: "the odd halves", EVEN: "the even halves"}.get(values) or f"the {plurals(values, 'and')}"


def look_at(first: list[str], then: list[str]) -> str:
    """`look at region A and region B, then at r2c3.` No place is named twice."""
    groups = first, [place for place in then if place not in first]
    return f"look at {', then at '.join(listed(dict.fromkeys(group)) for group in groups if group)}."


def where_to_look(say: Writer, opening: Inference, proof: Proof, fact_steps: int, *, asked: bool) -> str:
    """Where the argument starts, and where it ends: at its first fact if it has one, or else at the move."""
    argued = proof[:fact_steps] or proof
    last = argued[-1]
    # A player who asks where a domino goes has no need to be shown the domino.
    in_hand = asked and opening.finding.place and opening.technique.subject_type == "domino"
    places = [] if in_hand else places_for(say, opening)
    if fact_steps:
        ending = " You can work something out there before you place a domino." * (not asked)
        then = places_of_cells(say, _settled(last))
    else:
        ending = " More than one move works there." * (last.technique.kind == "choice")
        then = _landing(say, last)
    if any(inference.technique.kind == "what-if" for inference in argued):
        ending += " It takes a what-if: try something, and see it fail."
    return look_at(places, then) + ending


def _settled(inference: Inference) -> list[int]:
    """Of the cells that a step names, those that it tells most about."""
    known, named = inference.after(), written(inference).named_cells
    cells = [cell for cell in inference.finding.values if known.board.cells[cell] in named]
    fewest = min((known.values[cell].bit_count() for cell in cells), default=0)
    best = [cell for cell in cells if known.values[cell].bit_count() == fewest]
    return best if fewest <= 2 else []


def _landing(say: Writer, inference: Inference) -> list[str]:
    """Where a step places its domino."""
    move = inference.finding.place
    if move and inference.technique.subject_type == "domino":
        return [around(say, min(move[:2], key=lambda cell: say.known.region_of[cell] is None))]
    return places_for(say, inference)


def the_move(placement: Placement, puzzle: Puzzle) -> str:
    first, second = placement.pips
    way_round = f", with the {first} on {cell_ref(placement.cells[0])}" * (first != second)
    as_in_tray = placement if placement.pips in puzzle.dominoes else placement.flipped()
    return f"place {placement_ref(as_in_tray, '–')}{way_round}."
