cimport cython

from pips.search.kernel cimport native
from pips.search.kernel.bits cimport Word
from pips.search.kernel.loading cimport Loader
from pips.search.kernel.position cimport Position
from pips.search.kernel.walk cimport Walk

cdef list _idle
cdef Word _QUICK_NODES, _SLICE_WORK, _NO_NODE_LIMIT, _DEAD_END_WORDS, _MOST_IDLE

@cython.final
cdef class Engine:
    cdef Loader loader
    cdef Walk walk
    cdef object puzzle, timeout
    cdef double deadline
    cdef Word max_nodes, reserved_until
    cdef bint is_possible

    cdef void _begin(self, object without, int goal, Word limit, int width) except *
    @cython.locals(outcome=int)
    cdef int _advance(self) except -1
    cdef void _check_limits(self) except *
    cpdef object first(self, object without)
    cpdef void close(self)

@cython.locals(engine=Engine)
cpdef Engine engine_for(object puzzle, object timeout, object max_nodes)
