# native.py in C. That file says what each name is for.
from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject, PyObject_GenericSetAttr
from cpython.pystate cimport PyThreadState
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_GET_ITEM, PyTuple_New, PyTuple_SET_ITEM
from libc.stdlib cimport calloc, free, malloc, realloc
from libc.string cimport memcpy

from pips.search.kernel.bits cimport Word

cdef enum:
    COMPILED = 1
    CELLS = 400
    DOMINOES = 200
    EDGES = 800
    REGIONS = 201
    DEPTHS = 602
    STRIDE = 66
    SPOTS = 4356
    MOST_GUESSES = 196
    KEY_WORDS = 100
    SETS = 63
    DEAD_END_WORDS = 2097152
    TARGETS = 131072
    TRANSITIONS = 1048576
    SURELY_MET = 255
    EXIT_SHIFT = 8
    ALL_EXITS = 0xF00
cdef enum:
    NO_RULE, TOTAL, EQUAL, UNEQUAL
cdef enum:
    FIRST, EVERY, COUNT, GRIDS, DIAGRAM
cdef enum:
    PAUSED, FOUND, FINISHED, OVERFLOWED

cdef extern from "Python.h":
    PyThreadState* let_other_threads_run "PyEval_SaveThread" ()
    ctypedef object (*descrgetfunc)(object field, object instance, PyObject* kind)
    int Py_tp_descr_get
    object PyType_GenericNew(type kind, PyObject* arguments, PyObject* keywords)
    void* PyType_GetSlot(type kind, int slot)
    void PyObject_GC_UnTrack(void* value)
    void PyEval_RestoreThread(PyThreadState* thread)

cdef extern from *:
    """
    #ifdef __GNUC__
    #define pips_prefetch(address) __builtin_prefetch(address, 1)
    #else
    #define pips_prefetch(address) ((void)(address))
    #endif
    """
    void pips_prefetch(void* address) noexcept nogil

cdef inline void fetch_items(tuple items) noexcept:
    cdef Py_ssize_t index
    for index in range(len(items)):
        pips_prefetch(PyTuple_GET_ITEM(items, index))
        pips_prefetch(<char*>PyTuple_GET_ITEM(items, index) + 32)  # it may straddle two cache lines

cdef inline object read(object field, object instance):
    return (<descrgetfunc>PyType_GetSlot(type(field), Py_tp_descr_get))(field, instance, NULL)

cdef inline object blank(object kind):
    return PyType_GenericNew(<type>kind, NULL, NULL)

cdef inline int set_frozen(object instance, str name, object value) except -1:
    return PyObject_GenericSetAttr(instance, name, value)

cdef inline list zeros(int length):
    return [0] * length

cdef inline void* zeroed(size_t length, size_t width) except NULL:
    cdef void* memory = calloc(length, width)
    if memory == NULL:
        raise MemoryError
    return memory

cdef inline int* new_ints(size_t length) except NULL:
    return <int*>zeroed(length, sizeof(int))

cdef inline Word* new_words(size_t length) except NULL:
    return <Word*>zeroed(length, sizeof(Word))

cdef inline int* unset_ints(size_t length) except NULL:
    cdef void* memory = malloc(length * sizeof(int))
    if memory == NULL:
        raise MemoryError
    return <int*>memory

cdef inline Word* unset_words(size_t length) except NULL:
    return <Word*>unset_ints(length * sizeof(Word) // sizeof(int))

cdef inline int* renewed_ints(int* old, size_t length) except NULL:
    cdef int* memory = new_ints(length)
    free(old)
    return memory

cdef inline Word* renewed_words(Word* old, size_t length) except NULL:
    cdef Word* memory = new_words(length)
    free(old)
    return memory

cdef inline Word* longer_words(Word* old, size_t old_length, size_t length) except NULL:
    cdef void* memory = realloc(old, length * sizeof(Word))
    if memory == NULL:
        raise MemoryError
    return <Word*>memory

cdef inline void release(void* memory) noexcept nogil:
    free(memory)

cdef inline void copy_ints(int* target, int target_at, int* source, int source_at, int length) noexcept nogil:
    memcpy(target + target_at, source + source_at, length * sizeof(int))

cdef inline int return_to_python(PyThreadState* thread) except -1:
    PyEval_RestoreThread(thread)
    return PyErr_CheckSignals()

cdef inline object acyclic(object numbers):
    PyObject_GC_UnTrack(<void*>numbers)
    return numbers

cdef extern from *:
    """
    static PyObject* pips_new_pair(PyObject* kind, PyObject* first, PyObject* second) {
    #if PY_VERSION_HEX < 0x030E0000
        /* Up to Python 3.13 a tuple holds only its items, so it can be allocated and filled in place. */
        PyObject* pair = (PyObject*)PyObject_GC_NewVar(PyTupleObject, (PyTypeObject*)kind, 2);
        if (!pair) return NULL;
        PyTuple_SET_ITEM(pair, 0, Py_NewRef(first));
        PyTuple_SET_ITEM(pair, 1, Py_NewRef(second));
    #else
        /* Later tuples also cache their hash, so tuple.__new__ must set them up. */
        PyObject* items = PyTuple_Pack(2, first, second);
        PyObject* arguments = items ? PyTuple_Pack(1, items) : NULL;
        Py_XDECREF(items);
        if (!arguments) return NULL;
        PyObject* pair = PyTuple_Type.tp_new((PyTypeObject*)kind, arguments, NULL);
        Py_DECREF(arguments);
        if (pair) PyObject_GC_UnTrack(pair);
    #endif
        return pair;
    }
    """
    object new_pair "pips_new_pair" (object named_tuple, object first, object second)

cdef inline object new_tuple(int length):
    return PyTuple_New(length)

cdef inline void set_item(object unfinished, int index, object item) noexcept:
    Py_INCREF(item)
    PyTuple_SET_ITEM(unfinished, index, item)

cdef inline object finished_tuple(object unfinished):
    return acyclic(unfinished)
