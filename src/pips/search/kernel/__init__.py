"""The fast search. Each module is plain Python; the .pxd beside it gives Cython its C types."""
