"""Review made-up games of the published hard puzzles, and compare the time with their explanation.

Run as `python -m benchmarks.review`. docs/review.md has the figures. Times are CPU time.
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from benchmarks.hard_puzzles import chosen_hard_puzzles
from benchmarks.reasoning import clear_caches, row
from pips.diagnosis import region_states
from pips.puzzle import Placement, Puzzle, neighbours
from pips.reasoning import explain, review
from pips.search import solve


def game_of(puzzle: Puzzle) -> list[dict[str, Placement]]:
    """A solution in a random order. Twice in its first half, a mistake is made and lifted again."""
    chance = Random(puzzle.name)
    solution = chance.sample(list(solve(puzzle) or ()), len(puzzle.dominoes))
    slips = chance.sample(range(len(solution) // 2), 2)
    moves = []
    for index, placement in enumerate(solution):
        if index in slips and (mistake := mistake_in(puzzle, solution[:index], solution[index:], chance)):
            moves += [{"place": mistake}, {"lift": mistake}]
        moves.append({"place": placement})
    return moves


def mistake_in(
    puzzle: Puzzle, laid: list[Placement], left: list[Placement], chance: Random
) -> Placement | None:
    """A placement that breaks no rule, and leads to no solution."""
    bare = [cell for placement in left for cell in placement.cells]
    spots = [(cell, other) for cell in bare for other in neighbours(cell) if other in bare]
    moves = [Placement(spot, placement.pips) for spot in spots for placement in left]
    for move in chance.sample(moves, len(moves)):
        position = puzzle.with_placed([*laid, move])
        if "broken" not in region_states(position) and solve(position) is None:
            return move
    return None


def seconds_for(work: Callable[[], object]) -> float:
    clear_caches()
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    puzzles = chosen_hard_puzzles(__doc__)
    times = [
        (seconds_for(partial(review, puzzle, game_of(puzzle))), seconds_for(partial(explain, puzzle)))
        for puzzle in puzzles
    ]
    reviews, explanations = zip(*times, strict=True)
    ratios = [reviewed / explained for reviewed, explained in times]
    row(f"Review of {len(puzzles)} hard games, median ms", f"{1000 * median(reviews):.0f}")
    row("All reviews, over all explanations", f"{sum(reviews) / sum(explanations):.2f}", "3")
    row("One game's ratio, median and worst", f"{median(ratios):.2f}, {max(ratios):.1f}")
    row("Games with a ratio over 3", str(sum(ratio > 3 for ratio in ratios)))


if __name__ == "__main__":
    main()
