cimport cython

from pips.search.kernel cimport bits, native
from pips.search.kernel.bits cimport Word

@cython.final
cdef class Counters:
    cdef Word* digits
    cdef int width
    cdef bint overflowed

    cdef void set(self, int counter, int value) noexcept nogil
    cdef bint is_zero(self, int counter) noexcept nogil
    @cython.locals(carry=Word)
    cdef void add(self, int counter, int other) noexcept nogil
    @cython.locals(carry=Word)
    cdef void multiply(self, int counter, int factor) noexcept nogil
    @cython.locals(rest=Word)
    cdef void divide(self, int counter, int divisor) noexcept nogil
    @cython.locals(total=object)
    cdef object value(self, int counter)
