"""The search beside CP-SAT and the classic search in C: `python -m benchmarks.speed`."""
