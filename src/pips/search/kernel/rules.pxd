cimport cython

from pips.search.kernel cimport bits, native, tables
from pips.search.kernel.bits cimport Word
from pips.search.kernel.position cimport Position

@cython.locals(holds=int)
cdef bint apply_rules(Position p) noexcept nogil
@cython.locals(bounds=int, least=int, most=int, seen=int, low=int, high=int)
cdef bint _apply_total(Position p, int region) noexcept nogil
@cython.locals(both=int, others=int)
cdef void _keep_partners(Position p, int region, int target) noexcept nogil
cdef int _room(int room) noexcept nogil
cdef Word _totals(int low, int high) noexcept nogil
@cython.locals(common=int)
cdef bint _apply_equal(Position p, int region) noexcept nogil
@cython.locals(taken=int, seen=int)
cdef bint _apply_unequal(Position p, int region) noexcept nogil
@cython.locals(possible=Word, sure=Word, used_up=int, needed=int, bounds=int, spare_halves=int, spare_cells=int, cell=int, values=int, keep=int)
cdef bint share_halves(Position p) noexcept nogil
cdef int _counter(Word tally, int value) noexcept nogil
