cimport cython

from pips.search.kernel cimport bits, native, rules, tables
from pips.search.kernel.bits cimport Word
from pips.search.kernel.position cimport Position

@cython.locals(rounds=int)
cdef bint propagate(Position p) noexcept nogil
@cython.locals(once=Word, twice=Word, kept=int, direction=int, ways=Word)
cdef Word _find_ways(Position p) noexcept nogil
@cython.locals(kept=int, changes=int, cornered=int, stuck=int, is_open=int)
cdef int _settle_cells(Position p) noexcept nogil
@cython.locals(is_taken=int, is_forced=bint)
cdef bint _join_cornered_cells(Position p) noexcept nogil
cdef bint _lay_in_only_places(Position p, Word only_places) noexcept nogil
