cimport cython

from pips.search.kernel cimport bits, native
from pips.search.kernel.bits cimport Word
from pips.search.kernel.position cimport Position

@cython.final
cdef class Tiling:
    cdef int[native.CELLS] mate, via
    cdef Word[native.CELLS] visited
    cdef Word visit

    cdef void reset(self, Position p) noexcept nogil
    @cython.locals(lights=int, cell=int)
    cdef bint exists(self, Position p) noexcept nogil
    @cython.locals(exits=int)
    cdef bint _pair_up(self, Position p, int dark) noexcept nogil
