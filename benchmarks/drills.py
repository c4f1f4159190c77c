"""Time the making of drills, and check that each one's hint opens with its lesson.

Run as `python -m benchmarks.drills`. docs/lessons.md has the figures. Times are CPU time.
"""

import argparse
import time
from statistics import median

from pips.generator.drills import LEVELS, practice
from pips.reasoning import LESSONS, hint


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seeds", type=int, default=40, help="drills for each lesson, spread over the levels"
    )
    seeds = parser.parse_args().seeds
    print("| Lesson | Median seconds | Slowest | Hints that open with the lesson |\n|---|--:|--:|--:|")
    for lesson in LESSONS:
        times, opening = [], 0
        for seed in range(seeds):
            start = time.process_time()
            (drill,) = practice(lesson.name, seed=seed, level=1 + seed % LEVELS)
            times.append(time.process_time() - start)
            opening += hint(drill.puzzle).lesson == lesson.name
        print(f"| {lesson.title} | {median(times):.2f} | {max(times):.1f} | {opening} of {seeds} |")


if __name__ == "__main__":
    main()
