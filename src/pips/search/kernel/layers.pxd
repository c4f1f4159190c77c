cimport cython

from pips.search.kernel cimport bits, native, tables
from pips.search.kernel.bits cimport Word

@cython.locals(total=int)
cpdef int state_after(int rule, int state, int value, int left, int low, int high) noexcept nogil

@cython.final
cdef class Layers:
    cdef int dominoes, cap, old_room, new_room, barred, due, most_due, target_count, transition_count, slots
    cdef readonly int length
    cdef readonly Word work
    cdef int[20] kind, earlier_twin
    cdef int[10] halves
    cdef Word* old
    cdef Word* new
    cdef Word* target_keys
    cdef Word* counts
    cdef int* target_at
    cdef int* target_slots
    cdef int* last_transitions
    cdef int* transitions
    cdef int* touched

    cpdef int follow(self, int start, int end, Word ways, int weight, tuple halves) except -1
    @cython.locals(key=Word, other=Word)
    cdef void _follow_group(self, int group, Word ways, int weight) noexcept nogil
    @cython.locals(side=int, at=int, value=int, state=int)
    cdef Word _key_after(self, Word key, int way) noexcept nogil
    cdef void _double_slots(self) noexcept nogil
    @cython.locals(slot=int)
    cdef int _slot_of(self, Word key) noexcept nogil
    @cython.locals(slot=int, at=int)
    cdef void _add_transition(self, Word key, int group, int domino, int weight) noexcept nogil
    @cython.locals(needed=int, room=int, fits=bint)
    cpdef int gather(self, int most_entries, Word work) except -1
    cdef void _drop_target(self) noexcept nogil
    @cython.locals(touched=int, weights=Word)
    cdef bint _make_group(self, int target) noexcept nogil
    @cython.locals(laid=int, end=int, index=int, fits=Word, used=Word)
    cdef int _add_up(self, int group, int domino, int weight, int touched) noexcept nogil
    @cython.locals(end=int, common=int, carried=int)
    cdef int _write_digits(self, Word key, int touched) noexcept nogil
    @cython.locals(total=object, digit=object, place=object, group=int)
    cpdef object total(self)
