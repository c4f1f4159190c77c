"""The published hard puzzles, for a benchmark whose only option is how many of them to take."""

import argparse

from benchmarks import DAYS
from pips import Puzzle, load


def chosen_hard_puzzles(description: str | None) -> list[Puzzle]:
    """Those that the command line's `--every` picks. `description` is for its `--help`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth day")
    paths = sorted(DAYS.glob("*.json"))[:: parser.parse_args().every]
    puzzles = [puzzle for path in paths for puzzle in load(path) if puzzle.name.endswith("hard")]
    if not puzzles:
        parser.error(f"there are no days in {DAYS}")
    return puzzles
