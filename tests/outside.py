"""The real puzzles and pictures, which are kept beside the checkout. Benchmarks read them without pytest."""

import csv
from pathlib import Path

SHARED = Path(__file__).resolve().parents[2] / "shared"


def published_counts() -> dict[str, int]:
    """The number of solutions of every real puzzle, by name, as an independent solver counted them."""
    with (SHARED / "nyt" / "counts.csv").open() as file:
        return {f"{row['date']}/{row['level']}": int(row["solutions"]) for row in csv.DictReader(file)}
