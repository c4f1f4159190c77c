cimport cython

from pips.search.kernel cimport bits, native, tables
from pips.search.kernel.bits cimport Word
from pips.search.kernel.position cimport Position

@cython.locals(rounds=int)
cdef bint narrow(Position p) noexcept nogil
cdef int _between(int low, int high) noexcept nogil
cdef bint _blame(Position p, int region) noexcept nogil
@cython.locals(holds=int)
cdef bint _apply_rules(Position p) noexcept nogil
@cython.locals(least=int, most=int, seen=int, values=int, low=int, high=int, both=int)
cdef bint _apply_total(Position p, int region) noexcept nogil
@cython.locals(common=int)
cdef bint _apply_equal(Position p, int region) noexcept nogil
@cython.locals(sure=Word, seen=int, values=int)
cdef bint _apply_unequal(Position p, int region) noexcept nogil
@cython.locals(homes=Word, sure=Word, least=int, most=int, used_up=int, needed=int, values=int, keep=int, low=int, high=int)
cdef bint _share_halves(Position p) noexcept nogil
@cython.locals(once=Word, twice=Word, kept=int, direction=int, ways=Word)
cdef Word _find_ways(Position p) noexcept nogil
@cython.locals(kept=int, changes=int, stuck=int, cell=int, is_open=int)
cdef int _settle_cells(Position p) noexcept nogil
cdef bint _place_last_homes(Position p, Word lone) noexcept nogil
