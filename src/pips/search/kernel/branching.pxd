cimport cython

from pips.search.kernel cimport bits, native, tables
from pips.search.kernel.bits cimport Word
from pips.search.kernel.position cimport Position

@cython.final
cdef class Chooser:
    cdef int* moves
    cdef int top
    cdef Word random
    cdef int[native.CELLS] options
    cdef int[64] homes

    @cython.locals(kinds=Word, best_kind=int, ways=Word, best=int, fewest=int, weight=int, w=int, options=int)
    cdef void push_fewest(self, Position p, bint weighted) noexcept nogil
    cdef void _push_ways(self, int edge, Word ways) noexcept nogil
    @cython.locals(exits=int)
    cdef void _push_cell(self, Position p, int cell, Word ways) noexcept nogil
    @cython.locals(first=int)
    cdef int push_sweep(self, Position p) noexcept nogil
    @cython.locals(first=int)
    cdef bint push_values(self, Position p) noexcept nogil
    cdef void shuffle(self, int start) noexcept nogil
