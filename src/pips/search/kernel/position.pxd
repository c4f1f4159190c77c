cimport cython

from pips.search.kernel cimport bits, native, tables
from pips.search.kernel.bits cimport Word

@cython.final
cdef class Position:
    cdef int cell_count, edge_count, region_count
    cdef bint has_repeats, is_restricted
    cdef int[native.CELLS] region_of, is_light, is_free, in_total, sweep_rank
    cdef int[4 * native.CELLS] edge_at
    cdef int[native.EDGES] dark, light, exit, inside, is_symmetric
    cdef Word[native.EDGES] allowed
    cdef int[native.REGIONS] rule, start, end

    cdef int[native.CELLS] state, is_open, open_cells
    cdef int[native.EDGES] live_edges
    cdef int open_count, live_count
    cdef int[native.REGIONS] unfilled, at_least, at_most, shown
    cdef Word tray, pool
    cdef int pip_total
    cdef int[64] copies
    cdef int[native.DOMINOES] moves
    cdef int move_count, symmetric_moves
    cdef Word[7] covered

    cdef Word[native.EDGES] ways
    cdef Word[native.CELLS] reach
    cdef int[native.CELLS] exits, cornered
    cdef Word[native.REGIONS] pair_ways
    cdef int cornered_count, room_above, room_below, least_in_totals, most_in_totals
    cdef int[native.CELLS] failures
    cdef int[64] kind_failures

    cdef bint place(self, int edge, int way) noexcept nogil
    cdef bint _fill(self, int cell, int value) noexcept nogil
    cdef void fix(self, int cell, int value) noexcept nogil
    cdef void take_back_to(self, int move_count) noexcept nogil
    cdef void _empty(self, int cell, int value) noexcept nogil
    cdef bint is_bound(self, int cell) noexcept nogil
    @cython.locals(end=int, word=Word)
    cdef int write_key(self, Word* key, int at, bint with_values) noexcept nogil
    cdef void write_shape_key(self, Word* key, int at, int length) noexcept nogil
    cdef int _write_covered(self, Word* key, int at) noexcept nogil
    cdef int _still_asked(self, int region) noexcept nogil
