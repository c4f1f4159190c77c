"""Play the published hard puzzles by hints, and print how the hints, dead ends and answers turn out.

Run as `python -m benchmarks.hints`. docs/hints.md has the figures. Times are CPU time.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean, median

from benchmarks.hard_puzzles import chosen_hard_puzzles
from benchmarks.reasoning import row, timed
from pips.diagnosis import region_states
from pips.puzzle import Placement, Puzzle, neighbours
from pips.reasoning import Hint, hint
from pips.search import solve

_LONG = 200
_FAR = 100


def played(puzzle: Puzzle) -> Iterator[Hint]:
    """Each hint of a game that does as the hints say."""
    while (found := hint(puzzle)).place:
        yield found
        puzzle = puzzle.with_placed(puzzle.placed + found.place)


def with_a_mistake(puzzle: Puzzle, share: float) -> Iterator[Puzzle]:
    """A share of a solution's dominoes and, if there is one, a wrong one that breaks no rule."""
    chance, solution = Random(puzzle.name), list(solve(puzzle) or ())
    right = chance.sample(solution, int(share * len(solution)))
    bare = set(puzzle.cells).difference(*(each.cells for each in right))
    spots = [(cell, other) for cell in sorted(bare) for other in neighbours(cell) if other in bare]
    moves = [Placement(spot, each.pips) for spot in spots for each in solution if each not in right]
    chance.shuffle(moves)
    for position in (puzzle.with_placed([*right, move]) for move in moves):
        if "broken" not in region_states(position) and solve(position) is None:
            yield position
            return


def is_argued_briefly(found: Hint) -> bool:
    return all(step.kind != "search" for step in found.steps) and len(found.why.split()) <= _LONG


def about_a_cell(puzzle: Puzzle) -> Hint:
    return hint(puzzle, about=Random(puzzle.name).choice(sorted(puzzle.cells)))


def main() -> None:
    puzzles = chosen_hard_puzzles(__doc__)
    far = [found for puzzle in puzzles for found in played(puzzle) if len(found.why.split()) > _FAR]
    facts = [len(found.fact.split()) for found in far if found.fact]
    row(f"Hints of over {_FAR} words, of {len(far)}, that lead with a fact", f"{len(facts) / len(far):.1%}")
    row("Median words in that fact", f"{median(facts):.0f}")
    wrong = [each for puzzle in puzzles for share in (0, 0.3, 0.6) for each in with_a_mistake(puzzle, share)]
    brief = fmean(map(is_argued_briefly, timed("Dead end", hint, wrong)))
    row(
        f"Dead ends, of {len(wrong)}, argued in {_LONG} words or fewer, with no search", f"{brief:.1%}", "95%"
    )
    answers = timed("Question about a cell", about_a_cell, puzzles)
    row(
        f"Of {len(answers)} such questions, answered with a domino there",
        f"{fmean(not each.early for each in answers):.1%}",
    )
    partly = fmean(each.early and " now" in each.answer for each in answers)
    row("Answered with the cell's number, its partner, or a few numbers", f"{partly:.1%}")


if __name__ == "__main__":
    main()
