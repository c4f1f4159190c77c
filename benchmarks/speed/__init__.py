"""Our strategies beside the compiled classic search and CP-SAT: `python -m benchmarks.speed`."""
