"""Review made-up games of the published hard puzzles, and compare the time with their explanation.

Run as `python -m benchmarks.review`. docs/review.md has the figures. Times are CPU time.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from benchmarks import DAYS
from benchmarks.reasoning import clear_caches, row, wrong_moves
from pips.formats import load
from pips.puzzle import Placement, Puzzle
from pips.reasoning import explain, review
from pips.search import solve


def game_of(puzzle: Puzzle) -> list[dict[str, Placement]]:
    """Two mistakes that break no rule, each lifted again, and then a solution in a random order."""
    mistakes = [position.placed[0] for position in wrong_moves(puzzle)]
    solution = list(solve(puzzle) or ())
    Random(puzzle.name).shuffle(solution)
    moves = [{action: mistake} for mistake in mistakes for action in ("place", "lift")]
    return moves + [{"place": placement} for placement in solution]


def seconds_for(work: Callable[[], object]) -> float:
    clear_caches()
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth day")
    paths = sorted(DAYS.glob("*.json"))[:: parser.parse_args().every]
    puzzles = [puzzle for path in paths for puzzle in load(path) if puzzle.name.endswith("hard")]
    if not puzzles:
        parser.error(f"there are no days in {DAYS}")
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
