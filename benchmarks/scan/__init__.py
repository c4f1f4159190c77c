"""How well and how fast screenshots are read. Run it as `python -m benchmarks.scan`."""
