cimport cython

from pips.search.kernel cimport bits, native
from pips.search.kernel.bits cimport Word

@cython.final
cdef class Memo:
    cdef Word* table
    cdef Word slots, stored, cap
    cdef int key_length, count_length, stride

    cdef void clear(self) except *
    cdef void make_room(self, int key_length, int count_length, Word entries) except *
    @cython.locals(mixed=Word)
    cdef Word _bucket(self, Word* key, int at) noexcept nogil
    @cython.locals(entry=Word, difference=Word)
    cdef bint recall(self, Word* key, int at, Word* counts, int count_at) noexcept nogil
    @cython.locals(entry=Word)
    cdef void store(self, Word* key, int at, Word* counts, int count_at, Word work) noexcept nogil
