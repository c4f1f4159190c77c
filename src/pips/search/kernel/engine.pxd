cimport cython

from pips.search.kernel cimport native
from pips.search.kernel.bits cimport Word
from pips.search.kernel.loading cimport Loader
from pips.search.kernel.position cimport Position
from pips.search.kernel.walk cimport Walk

cdef list _idle

@cython.final
cdef class Engine:
    cdef Loader loader
    cdef Walk walk
    cdef object puzzle, timeout
    cdef double deadline
    cdef Word max_nodes, slice
    cdef bint is_possible

    cdef void _begin(self, object without, int goal, Word limit, int width) except *
    cdef int _advance(self) except -1
    cpdef object first(self, object without)
    cpdef void close(self)

@cython.locals(engine=Engine)
cpdef Engine engine_for(object puzzle, object timeout, object max_nodes)
