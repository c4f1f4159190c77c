cimport cython

from pips.search.kernel cimport bits, native, tables
from pips.search.kernel.bits cimport Word
from pips.search.kernel.memo cimport Memo
from pips.search.kernel.position cimport Position

@cython.final
cdef class Distributor:
    cdef int bins, pip_total
    cdef Word pool, steps
    cdef int[native.CELLS] order, cell, rule, size, values, low, high
    cdef int[native.CELLS + 1] rest_low, rest_high
    cdef Word* rest_takes
    cdef Word[native.CELLS + 1] sums
    cdef int[native.SETS + 1] credit
    cdef Memo dead_pools
    cdef Word[1] key

    @cython.locals(values=int)
    cdef void read(self, Position p) noexcept nogil
    @cython.locals(low=int, high=int)
    cdef void _add_bin(self, Position p, int cell, int rule, int size, int values) noexcept nogil
    cdef int _freedom(self, int bin) noexcept nogil
    cdef int find_miscount(self) noexcept nogil
    cdef void reset_credit(self) noexcept nogil
    @cython.locals(is_read=bint)
    cdef bint finds_shortage(self, Position p, bint thorough) noexcept nogil
    cdef bint _has_total(self) noexcept nogil
    @cython.locals(together=Word)
    cdef bint _is_countable(self, int index) noexcept nogil
    cdef bint _has_room(self, int rank, int index, Word pool) noexcept nogil
    @cython.locals(least=int, most=int)
    cdef Word takes(self, int bin, int values) noexcept nogil
    @cython.locals(takes=Word, wanted=Word)
    cdef Word _total_takes(self, int bin, int inside, int outside) noexcept nogil
    cdef bint refutes(self, Word steps) except -1
    cdef bint _distribute(self, int rank, Word pool, int pips) noexcept nogil
    @cython.locals(later=int)
    cdef bint _fill(self, int rank, int left, int values, int total, Word pool, int pips) noexcept nogil

cdef int halves_among(Word pool, int values) noexcept nogil
@cython.locals(sums=Word)
cdef Word _sums_of(Word few, Word many) noexcept nogil
@cython.locals(stepped=Word, step=int)
cdef Word _stepped(Word totals, int values, bint downward) noexcept nogil
