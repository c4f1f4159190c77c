"""Coverage-guided fuzzing of the parsers. Run `python -m fuzz TARGET -max_total_time=600`."""
