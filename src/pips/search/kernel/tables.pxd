from pips.search.kernel cimport bits
from pips.search.kernel.bits cimport Word

cdef int[128] LEAST, MOST, BOUNDS, IS_SINGLE, FROM_SIX
cdef int[896] ABOVE_LEAST, BELOW_MOST
cdef Word[128] WITH_DARK, WITH_LIGHT, TALLY, TALLY_IF_SURE
cdef Word[14] TOTAL_BELOW
cdef int[63] VALUE_SETS
cdef Word EVERY_BIT, ANY_WAY, DOUBLES, KINDS
cdef int[64] TURNED, KIND
