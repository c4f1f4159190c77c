"""Judge an explanation by the search alone, from its JSON, sharing nothing with the reasoner."""

from pips import find_fault
from pips.puzzle import Placement, Puzzle, Region, neighbours
from pips.search import solve


def faults(puzzle, steps):
    """What is wrong with these steps, as a list of sentences."""
    found = []
    chosen = list(puzzle.placed)
    for index, step in enumerate(steps):
        problems = [] if all(0 <= earlier < index for earlier in step["after"]) else ["cites a later step"]
        position = puzzle.with_placed(chosen)
        if step["kind"] == "choice":
            (placement,) = placements(step, "place")
            chosen.append(placement)
            if solve(puzzle.with_placed(chosen)) is None:
                problems.append("chooses a dead end")
            if solve(position, without=[placement]) is None:
                problems.append("calls a forced move a choice")
        elif step.get("contradiction"):
            given = {move for earlier in step["after"] for move in excluded(puzzle, steps[earlier])}
            if solve(with_only(puzzle, step["regions"]), without=given) is not None:
                problems.append("does not follow from what it cites")
        else:
            if not any(key in step for key in ("place", "rule_out", "pips", "joins", "walls")):
                problems.append("concludes nothing")
            if can_fail(position, step, set()):
                problems.append("is false in some solution")
            given = {move for earlier in step["after"] for move in excluded(puzzle, steps[earlier])}
            if can_fail(with_only(puzzle, step["regions"]), step, given):
                problems.append("does not follow from what it cites")
        found += [f"{puzzle.name} step {index} {problem}: {step['text']}" for problem in problems]
    return found


def ending_fault(puzzle, steps):
    """Why the steps do not end in a solution with each domino placed once, or None."""
    return find_fault(
        puzzle, [*puzzle.placed, *(move for step in steps for move in placements(step, "place"))]
    )


def placements(step, key):
    return [Placement(tuple(map(tuple, move["cells"])), tuple(move["pips"])) for move in step.get(key, ())]


def with_only(puzzle, cited):
    regions = [
        region if index in cited else Region(region.cells) for index, region in enumerate(puzzle.regions)
    ]
    return Puzzle(puzzle.dominoes, regions, puzzle.placed)


def covering(puzzle, cell):
    """Every placement on a cell, written from that cell."""
    board = set(puzzle.cells)
    ways = {way for domino in puzzle.dominoes for way in (domino, domino[::-1])}
    return {Placement((cell, other), way) for other in neighbours(cell) if other in board for way in ways}


def claims(puzzle, step):
    """Each conclusion as a cell and the placements on it that the conclusion excludes."""
    for move in placements(step, "place"):
        yield move.cells[0], covering(puzzle, move.cells[0]) - {move}
    for move in placements(step, "rule_out"):
        yield move.cells[0], {move}
    for shown in step.get("pips", ()):
        cell = tuple(shown["cell"])
        yield cell, {move for move in covering(puzzle, cell) if move.pips[0] not in shown["values"]}
    for key, together in ("joins", True), ("walls", False):
        for cell, other in (map(tuple, pair) for pair in step.get(key, ())):
            yield cell, {move for move in covering(puzzle, cell) if (move.cells[1] == other) != together}


def excluded(puzzle, step):
    return {move for _, moves in claims(puzzle, step) for move in moves}


def can_fail(puzzle, step, given):
    """Whether some solution that avoids `given` uses a placement that the step excludes."""
    by_cell = {}
    for cell, moves in claims(puzzle, step):
        by_cell.setdefault(cell, set()).update(moves)
    return any(
        solve(puzzle, without=given | (covering(puzzle, cell) - moves)) is not None
        for cell, moves in by_cell.items()
    )
