"""The fast search. Each module is plain Python, and the .pxd beside it gives Cython its C types.

To read it, go in this order:

    bits, tables        how values and dominoes are held as bits
    position, loading   the board as flat arrays, and how a Puzzle gets in and a Solution out
    rules, propagation  crossing out what cannot be, and laying what is forced
    branching           choosing what to guess
    depth_first         the search loop
    engine              the door to Python: limits, Ctrl-C and the reuse of memory

The rest serve longer work. `tiling` and `distribution` find dead ends early, `memo` remembers positions,
`counters` holds large counts, `diagram` counts grids, and `layers` counts loose boards. `native` is what
has to be written twice, once for C and once for Python.

The hot loops make no Python objects, which is why they use indices and flat arrays throughout.
"""
