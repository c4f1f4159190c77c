cimport cython

from pips.search.kernel cimport bits, native, tables
from pips.search.kernel.bits cimport Word
from pips.search.kernel.position cimport Position

cdef object _SUM, _LESS, _GREATER, _EQUALS, _UNEQUAL, _Placement, _Solution
cdef object _cells, _rule, _target
cdef list _CELL_PAIRS

@cython.final
cdef class Loader:
    cdef Position position
    cdef list region_cells
    cdef int[native.CELLS] spot, darks
    cdef int[native.SPOTS] cell_at
    cdef int[64] next_of_kind
    cdef int[native.DOMINOES] dominoes, later_move, is_turned

    @cython.locals(index=int, regions=tuple, dominoes=tuple, placed=tuple)
    cdef bint load(self, object puzzle, tuple without, bint use_symmetry) except -1
    @cython.locals(cell=tuple, target=int, low=int, high=int, row=int, column=int, size=int)
    @cython.locals(is_free=bint, kind=int, values=int)
    cdef void _add_region(self, object region, tuple cells) except *
    @cython.locals(darks=int, edges=int)
    cdef void _add_edges(self, bint use_symmetry) noexcept
    @cython.locals(top=int, bottom=int, left=int, right=int, is_wide=bint, along=int, across=int, rank=int, line=int, step=int, cell=int)
    cdef void rank_for_sweep(self) noexcept
    cdef int _list_edge(self, int edge, int dark, int spot, int direction) noexcept
    @cython.locals(same_region=bint, same_values=bint, direction=int)
    cdef void _add_edge(self, int edge, bint use_symmetry) noexcept
    @cython.locals(domino=tuple, number=int, first=int, second=int)
    cdef void _fill_tray(self, tuple dominoes) except *
    @cython.locals(first=int, second=int, first_pips=int, second_pips=int)
    cdef int _move_of(self, object placement) except -2
    cdef int _index_of(self, object cell) except -2
    cdef bint turn_symmetric(self) noexcept
    @cython.locals(number=int, first=int, second=int, starts_light=bint, dominoes=tuple)
    cdef object solution(self, object puzzle)

@cython.locals(step=int, direction=int)
cdef object _cell_pair(int one, int other)
cdef object cell_on(int spot)
