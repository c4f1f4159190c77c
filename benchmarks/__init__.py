"""The measurements of docs/benchmarks.md. Real puzzles are read from beside the checkout."""

from pathlib import Path

SHARED = Path(__file__).resolve().parents[2] / "shared"
DAYS = SHARED / "nyt" / "days"
