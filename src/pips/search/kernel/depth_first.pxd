cimport cython

from pips.search.kernel cimport bits, propagation, native, tables
from pips.search.kernel.bits cimport Word
from pips.search.kernel.branching cimport Brancher
from pips.search.kernel.counters cimport Counters
from pips.search.kernel.distribution cimport Distributor
from pips.search.kernel.diagram cimport Diagram
from pips.search.kernel.memo cimport Memo
from pips.search.kernel.position cimport Position
from pips.search.kernel.tiling cimport Tiling

@cython.final
cdef class DepthFirstSearch:
    cdef Position position
    cdef Brancher brancher
    cdef Tiling tiling
    cdef Counters counts
    cdef Distributor distributor
    cdef Memo memo
    cdef Diagram diagram
    cdef int goal, depth, key_length, restarts
    cdef bint at_new_node, has_solution, may_restart
    cdef Word nodes, restart_at, restart_gap, limit, full_check_at
    cdef int* saved_states
    cdef Word* keys
    cdef int[native.DEPTHS] first_guess, moves_before, move_count, open_count, live_count, symmetric_before, symmetric_after, only_tilings, has_key, wants_one
    cdef Word[native.DEPTHS] entered_at

    cdef void begin(self, int goal, Word limit, int width) except *
    cdef void reserve(self, Word nodes) except *
    cdef int run(self, Word pause_at) noexcept nogil
    cdef bint _enter(self) noexcept nogil
    @cython.locals(thorough=bint)
    cdef bint _may_be_finished(self) noexcept nogil
    @cython.locals(is_known=int)
    cdef bint _recall(self) noexcept nogil
    cdef void _push_guesses(self) noexcept nogil
    cdef void _save(self) noexcept nogil
    cdef void _restore(self) noexcept nogil
    cdef bint _try_next_guess(self) noexcept nogil
    @cython.locals(parent=int, is_dead_end=int, guess_was_symmetric=int)
    cdef void _leave(self) noexcept nogil
    @cython.locals(cells=int)
    cdef void _draw_moves(self, int depth, int start, int end) noexcept nogil
    cdef int _drawn(self, int cell, int value) noexcept nogil
    cdef void _merge_into_parent(self, int depth) noexcept nogil
    @cython.locals(laid=int)
    cdef void _multiply_by_symmetries(self, int depth) noexcept nogil
    @cython.locals(total=Word)
    cdef bint _reached_limit(self) noexcept nogil
    cdef void _restart(self) noexcept nogil
