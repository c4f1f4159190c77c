# bits.py in C. That file says what each function means.
from libc.stdint cimport int64_t, uint64_t

ctypedef int64_t Word

cdef enum:
    ALL_VALUES = 0x7F

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int pips_lowest(unsigned __int64 x) { unsigned long i; _BitScanForward64(&i, x); return (int)i; }
    #else
    #define pips_lowest __builtin_ctzll
    #endif
    """
    int lowest "pips_lowest" (Word members) noexcept nogil

cdef inline Word bit(int index) noexcept nogil:
    return <Word>(<uint64_t>1 << index)

cdef inline int values(int state) noexcept nogil:
    return state & ALL_VALUES

cdef inline int size(uint64_t members) noexcept nogil:
    # Not every x86-64 has a popcount instruction. So count the bits of each pair, each four and each byte,
    # and add up the bytes with one product.
    members -= members >> 1 & 0x5555555555555555ULL
    members = (members & 0x3333333333333333ULL) + (members >> 2 & 0x3333333333333333ULL)
    return <int>(((members + (members >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56)

cdef inline int dark_values(uint64_t ways) noexcept nogil:
    # Adding 0x7F to a row sets its top bit unless the row is empty. The product then shifts those eight
    # top bits, each by its own amount, into the highest byte.
    return <int>(((ways + 0x7F7F7F7F7F7F7F7FULL) & 0x8080808080808080ULL) * 0x0002040810204081ULL >> 56)

cdef inline int light_values(Word ways) noexcept nogil:
    ways |= ways >> 32
    ways |= ways >> 16
    return <int>((ways | ways >> 8) & ALL_VALUES)

cdef inline Word turned(Word ways) noexcept nogil:
    cdef Word swap = (ways ^ ways >> 7) & 0x00AA00AA00AA00AALL
    ways ^= swap | swap << 7
    swap = (ways ^ ways >> 14) & 0x0000CCCC0000CCCCLL
    ways ^= swap | swap << 14
    swap = (ways ^ ways >> 28) & 0x00000000F0F0F0F0LL
    return ways ^ (swap | swap << 28)

cdef inline Word scrambled(uint64_t word) noexcept nogil:
    word *= 0x9E3779B97F4A7C15ULL
    return <Word>((word ^ word >> 32) & 0x3FFFFFFFFFFFFFFFULL)
