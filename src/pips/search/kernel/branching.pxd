cimport cython

from pips.search.kernel cimport bits, native, tables
from pips.search.kernel.bits cimport Word
from pips.search.kernel.position cimport Position

@cython.final
cdef class Brancher:
    cdef int* guesses
    cdef int top
    cdef Word random
    cdef int[native.CELLS] moves_on_cell
    cdef int[64] moves_of_kind

    @cython.locals(best_kind=int, kinds=Word, best_cell=int, fewest=Word, best_weight=Word, weight=Word, can_guess=int, keeps_cell=bint)
    cdef void push_most_constrained(self, Position p, bint by_failures, bint is_early) noexcept nogil
    cdef bint push_tilings(self, Position p) noexcept nogil
    cdef bint push_values(self, Position p) noexcept nogil
    cdef void shuffle(self, int start) noexcept nogil
    cdef void _tally_cells(self, Position p) noexcept nogil
    @cython.locals(ways=Word)
    cdef Word _tally_kinds(self, Position p) noexcept nogil
    @cython.locals(is_begun=int)
    cdef int _weight_of_cell(self, Position p, int cell, int next_in_sweep) noexcept nogil
    cdef int _weight_of_kind(self, int kind) noexcept nogil
    @cython.locals(first=int)
    cdef int _next_in_sweep(self, Position p, bint skip_known) noexcept nogil
    @cython.locals(exits=int)
    cdef void _push_cell(self, Position p, int cell, Word ways) noexcept nogil
    cdef void _push_ways(self, int edge, Word ways) noexcept nogil
