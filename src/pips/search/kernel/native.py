"""The kernel's constants, and the few operations that differ between C and Python.

native.pxd has the same names in C, and replaces this file when the kernel is compiled. The docstrings here
say what the C versions are for, so some describe a saving that plain Python does not make.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from pips.limits import MAX_CELLS, MAX_SIDE

_Value = TypeVar("_Value")

COMPILED = False

# The lengths of arrays, which suit the largest board.
CELLS = MAX_CELLS
DOMINOES = CELLS // 2
EDGES = 2 * CELLS
REGIONS = CELLS // 2 + 1
DEPTHS = CELLS + DOMINOES + 2  # counting grids may guess every cell's value, then every domino
STRIDE = MAX_SIDE + 2  # the width of the bordered grid that loading.py describes
SPOTS = STRIDE * STRIDE
MOST_GUESSES = 4 * 49  # at one node: every way, on each edge of a cell
KEY_WORDS = 100  # the longest that Position.write_key can need
SETS = 63  # in tables.VALUE_SETS
DEAD_END_WORDS = 2**21  # the cap on a memo that holds only dead ends, which needs little room
TARGETS, TRANSITIONS = 2**17, 2**20  # the most that layers.py holds at once
SURELY_MET = 255  # in layers.py, the state of a total that no further halves can break

# Rules, as the kernel sees them. A total between two bounds covers sum, less and greater.
NO_RULE, TOTAL, EQUAL, UNEQUAL = range(4)
# A search's goal: one solution, all of them, their number, or their grids (one by one, or as a diagram).
FIRST, EVERY, COUNT, GRIDS, DIAGRAM = range(5)
# Why a piece of work stopped. OVERFLOWED means that a count or a table outgrew its room.
PAUSED, FOUND, FINISHED, OVERFLOWED = range(4)
# Where a cell's exits lie in its state, which position.py draws.
EXIT_SHIFT = 8
ALL_EXITS = 0xF00


def zeros(length: int) -> list[int]:
    """The starting value of an array whose length the .pxd fixes."""
    return [0] * length


def unset_ints(length: int) -> list[int]:
    """An array on the heap that is not cleared. It holds -1 here, so that relying on a 0 shows in tests."""
    return [-1] * length


def renewed_ints(_old: list[int], length: int) -> list[int]:
    """An array of zeros on the heap in place of an old one, which is released."""
    return [0] * length


# Arrays of zeros on the heap, whose pages cost nothing until they are used.
new_ints = new_words = zeros
# In C an int has 32 bits and a word 64.
unset_words, renewed_words = unset_ints, renewed_ints


def longer_words(old: list[int], old_length: int, length: int) -> list[int]:
    """The same array with more room. The new part is not cleared."""
    return old + [0] * (length - old_length)


def release(memory: list[int]) -> None:
    """Free an array on the heap."""


def copy_ints(target: list[int], target_at: int, source: list[int], source_at: int, length: int) -> None:
    target[target_at : target_at + length] = source[source_at : source_at + length]


def let_other_threads_run() -> object:
    """Release the GIL. No Python object may be touched until `return_to_python`."""
    return None


def return_to_python(_thread: object) -> None:
    """Take the GIL again and run any signal handlers, which is where Ctrl-C is raised."""


def fetch_items(_items: tuple[object, ...]) -> None:
    """Have the processor fetch a tuple's items from memory together, rather than wait for each."""


def read(field: Any, instance: object) -> Any:
    """An attribute by its descriptor, which saves looking up its name."""
    return field.__get__(instance)


def blank(kind: type[_Value]) -> _Value:
    """An instance whose `__init__` has not run, to be filled by `set_frozen`."""
    return object.__new__(kind)


def set_frozen(instance: object, name: str, value: object) -> None:
    object.__setattr__(instance, name, value)


def acyclic(numbers: _Value) -> _Value:
    """Hide a new tuple of numbers from the garbage collector, whose passes would cost more than solving."""
    return numbers


def new_pair(named_tuple: Callable[[Any, Any], _Value], first: object, second: object) -> _Value:
    """A named tuple of two, made without calling any Python code, and hidden as by `acyclic`."""
    return named_tuple(first, second)


def new_tuple(length: int) -> Any:
    """A tuple whose items must each be set by `set_item`, before `finished_tuple` hands it out."""
    return [None] * length


def set_item(unfinished: Any, index: int, item: object) -> None:
    unfinished[index] = item


def finished_tuple(unfinished: Any) -> tuple[Any, ...]:
    return tuple(unfinished)
