cimport cython

from pips.search.kernel cimport native
from pips.search.kernel.bits cimport Word
from pips.search.kernel.distribution cimport Distributor
from pips.search.kernel.loading cimport Loader
from pips.search.kernel.position cimport Position
from pips.search.kernel.depth_first cimport DepthFirstSearch

cdef list _idle
cdef Word _QUICK_NODES, _LONG_NODES, _SLICE_WORK, _NO_NODE_LIMIT, _STEPS_A_NODE, _MOST_IDLE

@cython.final
cdef class Engine:
    cdef Loader loader, root
    cdef Distributor distributor
    cdef DepthFirstSearch search
    cdef object puzzle, timeout, second_opinion
    cdef double deadline
    cdef Word max_nodes, reserved_until, give_up_at, spent, ask_at
    cdef bint is_possible, has_counted_halves, can_distribute

    cdef void _begin(self, object without, int goal, Word limit, int width) except *
    @cython.locals(outcome=int, pause_at=Word, stride=Word)
    cdef int _advance(self) except -1
    cdef bint _cannot_distribute(self) except -1
    cdef bint _is_refuted(self) except -1
    cdef void _check_limits(self) except *
    cpdef object first(self, object without)
    @cython.locals(early_stop=Word, width=int)
    cdef object _count(self, object without, int goal, object limit, Word memory, Word give_up_at)
    cpdef object count(self, object without, object limit, Word memory, Word give_up_at)
    cpdef void close(self)

@cython.locals(engine=Engine)
cpdef Engine engine_for(object puzzle, object timeout=*, object max_nodes=*, object second_opinion=*)
